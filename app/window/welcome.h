#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace arcsketch {

/// What an empty stage says, and its offer of the examples. Only the buttons take the pointer, so a drag draws.
class Welcome : public QVBoxLayout {
    Q_OBJECT
public:
    explicit Welcome(QWidget* examples);

    void setShown(bool shown);

private:
    QWidgetList parts_;
};

} // namespace arcsketch
