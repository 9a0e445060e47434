#pragma once

#include <QAction>
#include <QBoxLayout>

namespace arcsketch {

/// What an empty stage says, and its offer of the examples. Only the buttons take the pointer, so a drag draws.
class Welcome : public QVBoxLayout {
    Q_OBJECT
public:
    explicit Welcome(const QList<QAction*>& examples);

    void setShown(bool shown);

private:
    QWidgetList parts_;
};

} // namespace arcsketch
