#include "app/render/cast.h"

#include "core/bake/root_target.h"
#include "core/playback/scene.h"

#include <set>

namespace arcsketch {

namespace {

bool leadsToRootTarget(const Library& library, const BakedClip* clip, std::set<const BakedClip*>& seen) {
    if (!clip || !seen.insert(clip).second)
        return false;
    const auto leads = [&](const std::string& name) { return leadsToRootTarget(library, library.clip(name), seen); };
    return usesRootTarget(*clip) || leads(clip->onHit) || std::ranges::any_of(clip->spawns, leads, &BakedSpawn::clip);
}

Aim endsOf(const Launch& launch, const Library& library) {
    if (launch.aim && !launch.againstTarget)
        return *launch.aim;
    const BakedClip* clip = library.clip(launch.clip);
    std::set<const BakedClip*> seen;
    const bool atRoot = launch.againstTarget || leadsToRootTarget(library, clip, seen);
    return {clip->from, atRoot ? library.content().target : clip->to};
}

} // namespace

Cast castOf(const Stage& stage, const Scene& scene, double time) {
    if (scene.launches().empty() || (stage.casterSprite.isEmpty() && stage.targetSprite.isEmpty()))
        return {};
    const Launch* latest = &scene.launches().front();
    for (const Launch& launch : scene.launches())
        latest = launch.time <= time ? &launch : latest;
    const Aim ends = endsOf(*latest, scene.library());
    const Vec2 target = ends.target + scene.targetMotion().at(time) - scene.targetMotion().at(latest->time);
    const bool goesNowhere = ends.caster == ends.target && !scene.targetMotion().position;
    const bool hasCaster = !goesNowhere && !hasActors(*scene.library().clip(latest->clip));
    return {{hasCaster ? stage.casterSprite : QString(), ends.caster}, {stage.targetSprite, target}, time};
}

void paintCast(ScenePainter& painter, QImage& target, const PaintView& view, const SpriteSet& sprites,
               const Cast& cast) {
    const auto paint = [&](const Figure& figure, const Figure& other) {
        if (figure.sprite.isEmpty())
            return;
        const BakedClip worn{.sprite = figure.sprite.toStdString()};
        const SpriteStyle& style = sprites.find(worn.sprite).baked.style;
        const bool turned = style.flip && unitAt(style.forward).x * (other.position.x - figure.position.x) < -1e-6;
        const Body body{.clip = &worn,
                        .pose = {figure.position.x, figure.position.y, turned ? 180 - style.forward : style.forward},
                        .age = cast.time,
                        .side = turned ? -1 : 1};
        painter.paint(target, view, {&body, 1}, sprites, PaintQuality::Smooth);
    };
    const bool casterInFront = cast.caster.position.y > cast.target.position.y;
    const Figure &behind = casterInFront ? cast.target : cast.caster,
                 &inFront = casterInFront ? cast.caster : cast.target;
    paint(behind, inFront);
    paint(inFront, behind);
}

} // namespace arcsketch
