#pragma once

#include "app/document/artwork.h"
#include "app/preview/preview.h"
#include "app/render/scene_painter.h"
#include "app/tools/tool.h"

namespace arcsketch {

/// Composes the stage from layers. Playing repaints only the bullets, and a drag only the selected clip as well.
class StagePicture : public QObject {
    Q_OBJECT
public:
    StagePicture(const ToolContext& context, Preview& preview, const Artwork& artwork);

    /// After a change that no signal tells of, such as to the options.
    void invalidate();
    const QImage& compose(const QWidget& widget, const Tool& tool);

signals:
    void stale();

private:
    void paintBodies();

    ToolContext context_;
    Preview& preview_;
    const Artwork& artwork_;
    ScenePainter scenePainter_;
    std::vector<Body> bodies_;
    bool overLimit_ = false;

    QImage ground_; ///< with the other clips
    QImage route_;  ///< the ground and the selected clip
    QImage frame_;
    bool groundIsStale_ = true;
    bool routeIsStale_ = true;
    Mode mode_ = Mode::Edit;
};

} // namespace arcsketch
