#include "app/widgets/number_box.h"

#include "app/widgets/typed_number.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QToolTip>

#include <utility>

namespace arcsketch {

NumberBox::NumberBox(const FieldInfo& field, QWidget* parent) : QDoubleSpinBox(parent) {
    setObjectName(field.key);
    setAccessibleName(field.label);
    setToolTip(field.help);
    setDecimals(field.type == FieldType::Integer ? 0 : 3);
    setRange(field.min > 0 ? std::max(field.min, 0.001) : field.min, field.max);
    setSingleStep(field.step);
    if (!field.unit.isEmpty())
        setSuffix(field.unit == "°" ? field.unit : ' ' + field.unit);
    setSpecialValueText(field.minimumLabel);
    setButtonSymbols(NoButtons);
    lineEdit()->installEventFilter(this);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textEdited, this,
            [this](const QString& text) { hasTypedNumber_ = numberIn(text).has_value(); });
    connect(this, &NumberBox::valueChanged, this, [this] { hasTypedNumber_ = false; });
    connect(this, &NumberBox::editingFinished, this, [this] {
        lineEdit()->setModified(false);
        if (std::exchange(hasTypedNumber_, false))
            emit retyped();
    });
}

void NumberBox::display(double number) {
    const QSignalBlocker quiet(this);
    if (std::abs(number - value()) >= 0.0005) // or a refresh would wipe what is being typed
        setValue(number);
}

bool NumberBox::isBeingTyped() const {
    return lineEdit()->isModified();
}

QString NumberBox::textFromValue(double number) const {
    QLocale format = locale();
    format.setNumberOptions(QLocale::OmitGroupSeparator);
    return format.toString(number + 0.0, 'f', QLocale::FloatingPointShortest);
}

std::optional<double> NumberBox::numberIn(const QString& text) const {
    const QString bare = (text.endsWith(suffix()) ? text.chopped(suffix().size()) : text).trimmed();
    // Where 0 stands for "automatic" or the like, so does an empty field.
    const bool isSpecial = bare.isEmpty() ? minimum() == 0 : bare.compare(specialValueText(), Qt::CaseInsensitive) == 0;
    return isSpecial && !specialValueText().isEmpty() ? minimum() : typedNumber(bare, suffix().trimmed(), locale());
}

// Anything may be typed, as Qt would otherwise swallow keys: the last digit of a large number, or the * of "200*2".
QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    return numberIn(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

double NumberBox::valueFromText(const QString& text) const {
    const double steps = std::pow(10, decimals());
    return std::round(std::clamp(numberIn(text).value_or(value()), minimum(), maximum()) * steps) / steps;
}

void NumberBox::fixup(QString& /*text*/) const {
    constexpr int afterFocusMoves = 100; // ms; that would take the tip away again
    QTimer::singleShot(afterFocusMoves, this, [this] {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), tr("Type a number, or a sum such as 200*2."));
    });
}

QSize NumberBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00000" + suffix()) + 18, QDoubleSpinBox::sizeHint().height()};
}

QSize NumberBox::minimumSizeHint() const {
    return {40, sizeHint().height()};
}

void NumberBox::focusInEvent(QFocusEvent* event) {
    QDoubleSpinBox::focusInEvent(event);
    clickSelectsAll_ = event->reason() == Qt::MouseFocusReason;
    if (clickSelectsAll_)
        selectAll();
}

// The click that gave the focus must not then place the cursor. Selecting later instead would lose to queued keys.
bool NumberBox::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && std::exchange(clickSelectsAll_, false))
        return true;
    return QDoubleSpinBox::eventFilter(watched, event);
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        hasTypedNumber_ = false;
        const bool atSpecialValue = value() == minimum() && !specialValueText().isEmpty();
        lineEdit()->setText(atSpecialValue ? specialValueText() : prefix() + textFromValue(value()) + suffix());
    }
    QDoubleSpinBox::keyPressEvent(event);
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        lineEdit()->deselect();
        clearFocus(); // so that the one-letter shortcuts work again
        event->accept();
    }
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore(); // the panel scrolls instead
}

} // namespace arcsketch
