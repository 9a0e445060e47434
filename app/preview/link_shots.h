#pragma once

#include "core/playback/ribbons.h"
#include "core/playback/scene.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace arcsketch {

/// Shots that running games ask for. They fly over the stage in real time, and leave the designer's mode, selection
/// and playhead alone.
class LinkShots : public QObject {
    Q_OBJECT
public:
    LinkShots();

    void fire(const Library& library, const Launch& launch);
    /// Appends the live ones to `bodies` and `ribbons`. False where that would make more than `limit` bodies.
    bool addBodies(std::vector<Body>& bodies, Ribbons& ribbons, std::size_t limit) const;

signals:
    void moved();

private:
    struct LiveShot {
        Scene scene;
        double end = 0;
        QElapsedTimer age;
    };

    std::deque<LiveShot> shots_;
    QTimer timer_;
};

} // namespace arcsketch
