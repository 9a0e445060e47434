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
        return clip.after != After::Continue && clip.life != (clip.after == After::Stop ? clip.duration : endlessLife);
    case Feature::Invisible:
        return !clip.visible;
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
    }
    Q_UNREACHABLE();
}

} // namespace

void warnOfLeftOut(const ExportJob& job, std::initializer_list<Feature> features) {
    constexpr int mostNames = 5;
    for (const Feature feature : features) {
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
