#pragma once

#include "core/model/easing.h"

#include <QPushButton>

namespace arcsketch {

/// A button that shows an easing, and opens a sheet of pictures and a cubic-bezier editor to choose another.
class EasingPicker : public QPushButton {
    Q_OBJECT
public:
    explicit EasingPicker(QWidget* parent = nullptr);

    void setEasing(const Easing& easing);

signals:
    void picked(const arcsketch::Easing& easing);

private:
    void openSheet();

    Easing easing_;
};

} // namespace arcsketch
