#pragma once

#include "core/bake/background_baker.h"

#include <QLabel>
#include <QProgressBar>
#include <QTimer>

namespace arcsketch {

/// Says which clip is being baked and how far it is. It shows only once a bake has taken a noticeable time.
class BakeIndicator : public QWidget {
    Q_OBJECT
public:
    explicit BakeIndicator(const BackgroundBaker& baker);

private:
    void showProgress();

    const BackgroundBaker& baker_;
    QLabel* label_;
    QProgressBar* bar_;
    QTimer poll_;
};

} // namespace arcsketch
