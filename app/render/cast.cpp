#include "app/render/cast.h"

#include "core/bake/root_target.h"
#include "core/playback/scene.h"

#include <set>

namespace arcsketch {

namespace {

/// Whether the clip, or any that it launches, passes the test.
bool leadsTo(const Library& library, const std::string& name, bool (*test)(const BakedClip&)) {
    std::set<const BakedClip*> seen;
    for (std::vector<const BakedClip*> waiting{library.clip(name)}; !waiting.empty();) {
        const BakedClip* clip = waiting.back();
        waiting.pop_back();
        if (!clip || !seen.insert(clip).second)
            continue;
        if (test(*clip))
            return true;
        waiting.push_back(library.clip(clip->onHit));
        for (const SpawnGroup& group : library.playable(clip->name).spawnGroups)
            waiting.push_back(&group.child->clip());
    }
    return false;
}

bool hasHeight(const BakedClip& clip) {
    return !clip.heights.empty();
}

Aim endsOf(const Launch& launch, const Library& library) {
    if (launch.aim && !launch.againstTarget)
        return *launch.aim;
    const BakedClip* clip = library.clip(launch.clip);
    const bool atRoot = launch.againstTarget || leadsTo(library, launch.clip, usesRootTarget);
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
    return {{hasCaster ? stage.casterSprite : QString(), ends.caster},
            {stage.targetSprite, target},
            time,
            leadsTo(scene.library(), latest->clip, hasHeight)};
}

void paintCast(ScenePainter& painter, QImage& target, const PaintView& view, const SpriteSet& sprites,
               const Cast& cast) {
    const auto paint = [&](const Figure& figure, const Figure& other) {
        if (figure.sprite.isEmpty())
            return;
        const BakedClip worn{.sprite = figure.sprite.toStdString()};
        const BakedSprite& art = sprites.find(worn.sprite).baked;
        const SpriteStyle& style = art.style;
        constexpr double soles = 0.92; // of the way down a frame
        const double lift =
            cast.areOnGround && style.flip && !art.frames.empty() ? (soles - style.pivot.y) * art.frames.front().h : 0;
        const bool turned = style.flip && unitAt(style.forward).x * (other.position.x - figure.position.x) < -1e-6;
        const Body body{
            .clip = &worn,
            .pose = {figure.position.x, figure.position.y - lift, turned ? 180 - style.forward : style.forward},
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
