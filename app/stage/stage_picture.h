#pragma once

#include "app/document/artwork.h"
#include "app/render/scene_painter.h"
#include "app/stage/dodge_marks.h"
#include "app/stage/scenery_picture.h"
#include "app/tools/toolbox.h"

namespace arcsketch {

/// Composes each frame of the stage: the picture of the scenery, then the bullets, then the tool's marks.
class StagePicture : public QObject {
    Q_OBJECT
public:
    StagePicture(const QWidget& widget, const ToolContext& context, Preview& preview, const DodgeCheck& dodge,
                 const Artwork& artwork);

    /// After a change to the scenery that no signal tells of, such as to the options or the size.
    void invalidate();
    /// Leads to `stale`: at once, or a moment later where that lets the frame show the new scenery too.
    void requestFrame();
    bool isUpToDate() const { return !submit_.isActive() && !sceneryWait_.isActive() && scenery_.isUpToDate(); }

    /// Where a click would select a bullet, which is then ringed and named.
    void setPickPoint(std::optional<Vec2> point) { pickPoint_ = point; }

    const QImage& compose(Toolbox& tools);

signals:
    void stale();

private:
    Ground ground() const;
    PaintView paintView() const;
    void expectScenery();
    void submitScenery();
    void stopWaiting();
    void paintBodies();
    void paintCompared();
    void dimOutside(QPainter& painter) const;
    void paintBulletMarks(QPainter& painter) const;
    /// On each body of the selected clip, once its hits have been added.
    void paintHitCircles(QPainter& painter) const;
    void paintAllHitCircles(QPainter& painter) const;

    const QWidget& widget_;
    ToolContext context_;
    Preview& preview_;
    const Artwork& artwork_;
    DodgeMarks dodgeMarks_;
    ScenePainter scenePainter_;
    std::vector<Body> bodies_;
    Ribbons ribbons_;
    std::vector<Body> comparedBodies_;
    Ribbons comparedRibbons_;
    std::optional<Vec2> pickPoint_;
    bool overLimit_ = false;

    SceneryPicture scenery_;
    QTimer submit_;      ///< gathers the changes of one event
    QTimer sceneryWait_; ///< holds the next frame back
    QImage frame_;
};

} // namespace arcsketch
