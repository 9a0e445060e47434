#include "app/window/status_bar.h"

#include "app/widgets/controls.h"
#include "app/window/bake_indicator.h"

namespace arcsketch {

namespace {

QString figuresOf(const BakeResult& result) {
    const BakedClip* clip = result.clip.get();
    if (!clip)
        return {};
    const QString duration = StatusBar::tr("%L1 s").arg(clip->duration / 1000, 0, 'f', 2);
    if (!clip->spawns.empty() && clip->spawns.front().aim == SpawnAim::Actor)
        return StatusBar::tr("%1    entrances: %L2").arg(duration).arg(clip->spawns.size());
    if (!clip->visible)
        return StatusBar::tr("%1    shots: %L2").arg(duration).arg(clip->spawns.size());
    const int turn = qRound(clip->keys.back().angle - clip->keys.front().angle);
    return StatusBar::tr("%L1 px    %2    %L3 keys    %4°")
        .arg(qRound64(result.length))
        .arg(duration)
        .arg(clip->keys.size())
        .arg((turn > 0 ? "+" : "") + QString::number(turn));
}

} // namespace

StatusBar::StatusBar(Workspace& workspace, StageView& stage, QWidget* linkStatus) {
    setSizeGripEnabled(false);
    // Fixed widths, so that a new text lays nothing out again.
    const auto addLabel = [this](const char* name, const QString& widest) {
        QLabel* label = makeLabel({});
        label->setObjectName(name);
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setFixedSize(fontMetrics().horizontalAdvance(widest) + 14, fontMetrics().height() + 2);
        addPermanentWidget(label);
        return label;
    };
    QLabel* hint = makeLabel(withLocalKeyNames(stage.tools().current().hint()));
    hint->setObjectName("hint");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(hint, 1);
    addPermanentWidget(new BakeIndicator(workspace.document.baker()));
    addPermanentWidget(linkStatus);
    QLabel* figures = addLabel("figures", "00,000 px    00.00 s    0,000 keys    +0000°");
    QLabel* place = addLabel("place", "x -0000   y -0000");
    QLabel* zoom = addLabel("zoom", "0000%");
    figures->setToolTip(tr("The selected clip's length, duration, keyframes and total turn"));

    connect(&stage, &StageView::hintChanged, hint,
            [hint](const QString& text) { hint->setText(withLocalKeyNames(text)); });
    connect(&workspace.preview, &Preview::changed, figures,
            [&workspace, figures] { figures->setText(figuresOf(workspace.document.baked())); });
    connect(&stage, &StageView::pointerMoved, place, [place](Vec2 point) {
        place->setText(QString("x %1   y %2").arg(qRound64(point.x)).arg(qRound64(point.y)));
    });
    connect(&stage.view(), &Viewport::changed, zoom,
            [&stage, zoom] { zoom->setText(QString("%1%").arg(qRound(stage.view().zoom() * 100))); });
}

} // namespace arcsketch
