#pragma once

#include "core/model/field.h"

#include <QDoubleSpinBox>

#include <optional>

namespace arcsketch {

/// A number with its unit. It reports a value on Enter, on leaving and on each step, not on each digit.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT
public:
    explicit NumberBox(const FieldInfo& field, QWidget* parent = nullptr);

    /// Shows a value without reporting it.
    void display(double number);

    QString textFromValue(double number) const override;
    QValidator::State validate(QString& text, int& position) const override;
    /// Works out a sum, and brings it into range.
    double valueFromText(const QString& text) const override;
    /// Says why the old value stays.
    void fixup(QString& text) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    /// Whether a text has been typed, and not yet entered.
    bool isBeingTyped() const;

signals:
    /// The number that it had already has been typed and entered.
    void retyped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::optional<double> numberIn(const QString& text) const;

    bool clickSelectsAll_ = false;
    bool hasTypedNumber_ = false;
};

} // namespace arcsketch
