#include "app/widgets/number_box.h"

#include "app/widgets/typed_number.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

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
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void NumberBox::display(double number) {
    const QSignalBlocker quiet(this);
    if (std::abs(number - value()) >= 0.0005) // or a refresh would wipe what is being typed
        setValue(number);
}

QString NumberBox::textFromValue(double number) const {
    QLocale format = locale();
    format.setNumberOptions(QLocale::OmitGroupSeparator);
    return format.toString(number + 0.0, 'f', QLocale::FloatingPointShortest);
}

// Anything may be typed, as Qt would otherwise swallow keys: the last digit of a large number, or the * of "200*2".
QValidator::State NumberBox::validate(QString& text, int& position) const {
    QString tidied = text;
    int place = position;
    if (QDoubleSpinBox::validate(tidied, place) != QValidator::Acceptable)
        return QValidator::Intermediate;
    return QDoubleSpinBox::validate(text, position);
}

void NumberBox::fixup(QString& text) const {
    if (const std::optional<double> number = typedNumber(text, suffix().trimmed(), locale())) {
        const double steps = std::pow(10, decimals());
        text = textFromValue(std::round(std::clamp(*number, minimum(), maximum()) * steps) / steps) + suffix();
    }
}

QSize NumberBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00000" + suffix()) + 18, QDoubleSpinBox::sizeHint().height()};
}

QSize NumberBox::minimumSizeHint() const {
    return {40, sizeHint().height()};
}

void NumberBox::focusInEvent(QFocusEvent* event) {
    QDoubleSpinBox::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, &QDoubleSpinBox::selectAll);
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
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
