#pragma once

#include "app/stage/scenery.h"

#include <QThreadPool>

namespace arcsketch {

/// A picture of the scenery, painted on another thread, as hundreds of clips or one huge one take many frames.
/// Until the new one is here, the last one stands in, moved and scaled to the view.
class SceneryPicture : public QObject {
    Q_OBJECT
public:
    SceneryPicture();

    /// Of several that come while one is being painted, only the last is painted next.
    void setScenery(Scenery scenery);
    bool isUpToDate() const { return !painting_; }

    /// Fills `frame`, which has the size and the density of `ground`.
    void copyTo(QImage& frame, const Ground& ground) const;

signals:
    void painted();

private:
    /// The ground with the other clips, which outlasts the edits of the selected one.
    struct Backing {
        Ground ground;
        std::vector<OtherClip> clips;
        QImage picture;
    };

    void startPainting();
    /// On the other thread.
    void paint(const Scenery& scenery, QImage& target);

    std::optional<Scenery> wanted_;
    bool painting_ = false;
    bool isNewerWanted_ = false;
    QImage shown_;
    View shownView_;

    // The other thread's, while it paints.
    QImage next_;
    Backing backing_;

    QThreadPool thread_; ///< last, as its end waits for the painting
};

/// Gives `image` the size and the density of `ground`, unless it has them. Its pixels are then undefined.
void fitImage(QImage& image, const Ground& ground);

} // namespace arcsketch
