#include "core/base/text.h"
#include "core/exporters/writers.h"

namespace arcsketch {

namespace {

bool has(const BakedClip& clip, Feature feature) {
    switch (feature) {
    case Feature::Sprite:
        return !clip.sprite.empty();
    case Feature::Events:
        return !clip.events.empty();
    case Feature::Spawns:
        return !clip.spawns.empty();
    case Feature::Aim:
        return clip.homing || clip.keep == Keep::Speed || clip.fit == Fit::Stretch || clip.fit == Fit::Turn;
    case Feature::After:
        return clip.after != After::Stop && !isPlainLoop(clip);
    case Feature::Loop:
        return isPlainLoop(clip);
    case Feature::Life:
        return clip.after != After::Continue && !clip.seeks && !clip.leavesStage &&
               clip.life != (clip.after == After::Stop ? clip.duration : endlessLife);
    case Feature::Invisible:
        return !clip.visible;
    case Feature::Steering:
        return clip.seeks;
    case Feature::LeavingStage:
        return clip.leavesStage;
    case Feature::Hits:
        return clip.hitRadius != usualRadius || clip.hitFrom != 0 || !clip.onHit.empty();
    case Feature::Data:
        return !clip.data.empty();
    case Feature::Height:
        return !clip.heights.empty();
    case Feature::Shadow:
        return clip.shadow;
    case Feature::Trail:
        return clip.trail.has_value();
    }
    Q_UNREACHABLE();
}

QString nameOf(Feature feature) {
    switch (feature) {
    case Feature::Sprite:
        return Text::tr("sprites");
    case Feature::Events:
        return Text::tr("events");
    case Feature::Spawns:
        return Text::tr("spawns");
    case Feature::Aim:
        return Text::tr("aim and homing");
    case Feature::After:
        return Text::tr("what happens after the end");
    case Feature::Loop:
        return Text::tr("looping");
    case Feature::Life:
        return Text::tr("the lifetime");
    case Feature::Invisible:
        return Text::tr("invisibility");
    case Feature::Steering:
        return Text::tr("steering");
    case Feature::LeavingStage:
        return Text::tr("ending off the stage");
    case Feature::Hits:
        return Text::tr("hits");
    case Feature::Data:
        return Text::tr("the game's data");
    case Feature::Height:
        return Text::tr("height");
    case Feature::Shadow:
        return Text::tr("shadows");
    case Feature::Trail:
        return Text::tr("trails and beams");
    }
    Q_UNREACHABLE();
}

} // namespace

void warnOfLeftOut(const ExportJob& job, std::initializer_list<Feature> features) {
    constexpr int mostNames = 5;
    std::vector<Feature> all(features);
    all.insert(all.end(), {Feature::Steering, Feature::LeavingStage, Feature::Hits, Feature::Data, Feature::Height,
                           Feature::Shadow, Feature::Trail});
    for (const Feature feature : all) {
        QStringList names;
        for (const auto& clip : job.baked.clips)
            if (has(*clip, feature))
                names << '"' + QString::fromStdString(clip->name) + '"';
        if (names.size() > mostNames)
            names = names.first(mostNames) << Text::tr("and %1 more").arg(names.size() - mostNames);
        if (!names.isEmpty())
            job.warnings << Text::tr("this format leaves out %1, used by %2").arg(nameOf(feature), names.join(", "));
    }
}

} // namespace arcsketch
