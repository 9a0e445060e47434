#include "core/model/project_checks.h"

#include "core/base/error.h"
#include "core/base/limit_checks.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/model/references.h"

#include <QHash>
#include <QSet>

namespace arcsketch {

namespace {

QString arrows(const QStringList& names) {
    return '"' + names.join("\" > \"") + '"';
}

/// The place for an error about a reference. It names the field if that is the clip's shape or onHit.
QString placeOfReference(const Clip& clip, const QString& name) {
    if (clip.as<Volley>() && clip.as<Volley>()->shape == name)
        return placeOfField(clip.name, "shape");
    return clip.onHit == name ? placeOfField(clip.name, "onHit") : placeOfClip(clip.name);
}

/// Visits each clip once, however many clips share it.
class ReferenceWalk {
public:
    explicit ReferenceWalk(const Project& project) {
        for (const Shared<Clip>& clip : project.clips)
            clips_.insert(clip->name, {&*clip});
    }

    /// Nothing where all that this clip names, directly or not, is sound.
    std::optional<Error> faultOf(const QString& name) {
        try {
            levelsIn(name);
            return std::nullopt;
        } catch (const Error& error) {
            chain_.clear();
            return error;
        }
    }

private:
    /// How many levels of clips lie inside this one.
    int levelsIn(const QString& name) {
        if (const qsizetype first = chain_.indexOf(name); first >= 0)
            throw Error(Text::tr("it contains itself, in a cycle: %1").arg(arrows(chain_.mid(first) << name)),
                        placeOfClip(name));
        const auto found = clips_.find(name);
        if (found == clips_.end())
            throw Error(noClipNamed(name), placeOfReference(*clips_[chain_.last()].clip, name));

        // A clip that is known to lie too deep here is walked again, so that the message has the whole chain.
        if (found->levels && chain_.size() + *found->levels <= limits::clipDepth)
            return *found->levels;
        chain_ << name;
        if (chain_.size() - 1 > limits::clipDepth)
            throw Error(
                Text::tr("clips are nested deeper than the limit of %1: %2").arg(limits::clipDepth).arg(arrows(chain_)),
                placeOfClip(chain_.first()));
        int levels = 0;
        for (const QString& inner : referencesOf(*found->clip))
            levels = std::max(levels, 1 + levelsIn(inner));
        const auto check = [&](const QString& inner) {
            if (!inner.isEmpty())
                checkMixable(name, *clips_[inner].clip);
        };
        if (const auto* storyboard = found->clip->as<Storyboard>())
            for (const Step& step : storyboard->steps)
                std::ranges::for_each(step.clips, check);
        if (const auto* blend = found->clip->as<Blend>())
            std::ranges::for_each(blend->parts, check, &BlendPart::clip);
        chain_.removeLast();
        found->levels = levels;
        return levels;
    }

    struct Visit {
        const Clip* clip = nullptr;
        std::optional<int> levels;
    };

    QHash<QString, Visit> clips_;
    QStringList chain_; ///< from the outermost clip to the one being visited
};

void claim(QSet<QString>& names, const QString& name, const QString& list) {
    if (name.isEmpty())
        throw Error(Text::tr("a name cannot be empty"), list);
    if (names.contains(name))
        throw Error(Text::tr("the name \"%1\" is used twice").arg(name), list);
    names << name;
}

void checkValues(const Clip& clip) {
    checkNameLength(clip.name);
    checkNameLength(clip.folder);
    for (const Event& event : clip.events)
        checkNameLength(event.name);
    checkData(clip.data);
    if (const auto* volley = clip.as<Volley>(); volley && volley->vary.size() > limits::ramps)
        throw Error(Text::tr("a volley cannot have more than the limit of %1 ramps").arg(limits::ramps));
    checkCoordinates(clip.from.value_or(Vec2()));
    checkCoordinates(clip.to.value_or(Vec2()));
    const auto* trajectory = clip.as<Trajectory>();
    if (!trajectory)
        return;
    for (const Node& node : trajectory->path.nodes)
        for (const Vec2 point : {node.position, node.in, node.out})
            checkCoordinates(point);
    for (const StrokePoint& point : *trajectory->stroke)
        checkCoordinates(point.position);
    checkStrokePoints(trajectory->stroke->size());
}

void checkNewReferences(const Project& before, const Project& after) {
    checkNames(after);
    ReferenceWalk old(before), now(after);
    for (std::size_t index = 0; index < after.clips.size(); ++index) {
        QString name = after.clips[index]->name;
        const std::optional<Error> fault = now.faultOf(name);
        if (!fault)
            continue;
        if (!before.find(name) && before.clips.size() == after.clips.size())
            name = before.clips[index]->name; // it was renamed
        if (!before.find(name) || !old.faultOf(name))
            throw Error(*fault);
    }
}

} // namespace

void checkData(const std::vector<Datum>& data) {
    if (data.size() > limits::data)
        throw Error(Text::tr("a clip cannot have more than the limit of %1 values").arg(limits::data));
    QSet<QString> names;
    for (const Datum& datum : data) {
        checkNameLength(datum.name);
        claim(names, datum.name, {});
        if (const auto* text = std::get_if<QString>(&datum.value); text && text->size() > limits::textLength)
            throw Error(Text::tr("a text cannot be longer than the limit of %1 characters").arg(limits::textLength));
    }
}

void checkMixable(const QString& outer, const Clip& inner) {
    if (inner.as<Encounter>())
        throw Error(
            Text::tr("the encounter \"%1\" cannot be in a storyboard or a blend; make it an actor of another encounter")
                .arg(inner.name),
            placeOfClip(outer));
}

void checkNames(const Project& project) {
    QSet<QString> clips, sprites, variants;
    for (const Variant& variant : project.variants)
        claim(variants, variant.name, "variants");
    for (const Shared<Clip>& clip : project.clips)
        claim(clips, clip->name, "clips");
    for (const Sprite& sprite : project.sprites)
        claim(sprites, sprite.name, "sprites");
}

void checkReferences(const Project& project) {
    checkNames(project);
    ReferenceWalk walk(project);
    for (const Shared<Clip>& clip : project.clips)
        if (const std::optional<Error> fault = walk.faultOf(clip->name))
            throw Error(*fault);
}

void checkEdit(const Project& before, const Project& after) {
    for (const Sprite& sprite : after.sprites)
        checkNameLength(sprite.name);
    for (const Variant& variant : after.variants)
        checkNameLength(variant.name);
    checkCoordinates(after.target.positionOn(after.stage));
    bool referencesChanged = false;
    for (std::size_t index = 0; index < after.clips.size(); ++index) {
        const Shared<Clip>& clip = after.clips[index];
        const bool isAdded = index >= before.clips.size();
        if (!isAdded && clip.isSameAs(before.clips[index]))
            continue;
        checkValues(*clip);
        referencesChanged |= referencesOf(*clip) != (isAdded ? QStringList() : referencesOf(*before.clips[index]));
    }
    if (referencesChanged)
        checkNewReferences(before, after);
}

} // namespace arcsketch
