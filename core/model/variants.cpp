#include "core/model/variants.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/model/clip_values.h"

#include <QSet>

namespace arcsketch {

namespace {

using Values = std::vector<ClipValue>;

bool isOfPath(const QString& path) {
    return path.startsWith("nodes.") || path == "closed";
}

/// Nodes have no identity. They are taken for the same ones if there are as many, and one at most has moved.
bool keepsNodes(const Clip& before, const Clip& after) {
    const auto *old = before.as<Trajectory>(), *now = after.as<Trajectory>();
    if (!old || !now || old->path.nodes.size() != now->path.nodes.size())
        return false;
    int moved = 0;
    for (std::size_t index = 0; index < old->path.nodes.size(); ++index)
        moved += old->path.nodes[index].position != now->path.nodes[index].position;
    return moved <= 1;
}

/// From each path in `before` to where that value is in `after`: nowhere, one place, or several if it was copied.
QMultiHash<QString, QString> movedPaths(const Values& before, const Values& after, bool withNodes) {
    QHash<QString, QString> oldPaths;
    for (const ClipValue& value : before)
        oldPaths.insert(value.identity, value.path);
    QMultiHash<QString, QString> moved;
    for (const ClipValue& value : after)
        if (const auto old = oldPaths.constFind(value.identity);
            old != oldPaths.cend() && (withNodes || !value.path.startsWith("nodes.")))
            moved.insert(*old, value.path);
    return moved;
}

void followPaths(Project& project, const QString& clipName, const QMultiHash<QString, QString>& moved) {
    for (Variant& variant : project.variants) {
        std::vector<ValueChange> kept;
        for (const ValueChange& change : variant.changes) {
            for (const QString& path : change.clip == clipName ? moved.values(change.path) : QStringList{change.path})
                kept.push_back({change.clip, path, change.value});
        }
        variant.changes = std::move(kept);
    }
}

void sortKeys(Clip& clip) {
    const auto sort = []<class Value>(Track<Value>& track) {
        std::ranges::stable_sort(track, {}, &TrackKey<Value>::at);
    };
    for (Track<double>* track : {&clip.tracks.size, &clip.tracks.alpha, &clip.tracks.rotation, &clip.tracks.height})
        sort(*track);
    sort(clip.tracks.tint);
    if (auto* trajectory = clip.as<Trajectory>())
        sort(trajectory->progress);
}

Variant& variantNamed(Project& project, const QString& name) {
    return *std::ranges::find(project.variants, name, &Variant::name);
}

void swapIn(Project& project, const QString& name) {
    if (name.isEmpty())
        return;
    QHash<QString, QHash<QString, QVariant>> values; // by clip, then by path
    for (const ValueChange& change : variantNamed(project, name).changes)
        values[change.clip].insert(change.path, change.value);
    for (Shared<Clip>& clip : project.clips)
        if (const auto own = values.find(clip->name); own != values.end())
            swapValues(clip.edit(), *own);
    QSet<QString> retimed;
    for (ValueChange& change : variantNamed(project, name).changes) {
        change.value = values[change.clip][change.path];
        if (change.path.endsWith(".at"))
            retimed << change.clip;
    }
    for (const QString& clipName : std::as_const(retimed)) {
        Clip& clip = project.edit(clipName);
        const Values unsorted = valuesOf(clip);
        sortKeys(clip);
        followPaths(project, clipName, movedPaths(unsorted, valuesOf(clip), true));
    }
}

/// A plain size or colour is a track of one key, or of none while it is neutral. This gives the track the same one key
/// before and after an edit, so that a variant can have a value of its own there.
template <class Value>
void matchOnlyKeys(Track<Value>& before, Track<Value>& after, const Value& neutral, bool isVaried) {
    if (before.size() == 1 && after.size() == 1) {
        after.front().identity = before.front().identity;
    } else if (isVaried && before.empty() && after.size() == 1) {
        before = after;
        before.front().value = neutral;
    } else if (isVaried && before.size() == 1 && after.empty() && before.front().value != neutral) {
        after = before;
        after.front().value = neutral;
    }
}

void matchPlainLooks(Clip& before, Clip& after, const Project& project) {
    const auto isVaried = [&](const QString& path) {
        const auto isThere = [&](const ValueChange& change) {
            return change.clip == after.name && change.path == path;
        };
        return !project.shownVariant.isEmpty() || std::ranges::any_of(project.variants, [&](const Variant& variant) {
            return std::ranges::any_of(variant.changes, isThere);
        });
    };
    matchOnlyKeys(before.tracks.size, after.tracks.size, 1.0, isVaried("tracks.size.0.value"));
    matchOnlyKeys(before.tracks.tint, after.tracks.tint, Tint(), isVaried("tracks.tint.0.value"));
}

/// One clip that an edit has changed.
struct Edited {
    QString name;
    Values before;
    Values after;
    bool keepsNodes = false;

    bool onlySetsValues() const {
        const auto isSame = [](const ClipValue& old, const ClipValue& now) {
            return old.identity == now.identity && (!isOfPath(old.path) || old.value == now.value);
        };
        return std::ranges::equal(before, after, isSame);
    }
};

void noteValues(Variant& shown, const Edited& clip, bool isOwnEdit) {
    QHash<QString, const QVariant*> values;
    for (const ClipValue& value : clip.after)
        values.insert(value.path, &value.value);
    QSet<QString> noted{"hidden", "folder"}; // these two are the editor's, and no part of a difficulty
    std::erase_if(shown.changes, [&](const ValueChange& change) {
        if (change.clip != clip.name)
            return false;
        noted << change.path;
        return change.value == *values.value(change.path); // it is back at its usual value
    });
    for (std::size_t index = 0; isOwnEdit && index < clip.after.size(); ++index)
        if (const ClipValue& old = clip.before[index];
            old.value != clip.after[index].value && !noted.contains(old.path))
            shown.changes.push_back({clip.name, old.path, old.value});
}

/// What each clip was before an edit: itself, or the one that it is a copy of.
class Originals {
public:
    explicit Originals(const Project& before) {
        for (const Shared<Clip>& clip : before.clips) {
            byName_.insert(clip->name, &clip);
            byIdentity_.insert(clip->identity.number, &clip);
        }
    }

    const Shared<Clip>* of(const Clip& clip) const {
        const Shared<Clip>* namesake = byName_.value(clip.name);
        return namesake && (*namesake)->identity.number == clip.identity.number
                   ? namesake
                   : byIdentity_.value(clip.identity.number, namesake);
    }

private:
    QHash<QString, const Shared<Clip>*> byName_;
    QHash<std::uint64_t, const Shared<Clip>*> byIdentity_;
};

/// Gives each copy of a clip an identity of its own. Otherwise a rename could give it the changes of the original.
void separateCopiedClips(Project& project) {
    QSet<std::uint64_t> seen;
    for (Shared<Clip>& clip : project.clips) {
        if (seen.contains(clip->identity.number))
            clip.edit().identity = {};
        seen << clip->identity.number;
    }
}

/// Gives a copy the original's changes in each variant, unless it has some already, as a renamed or pasted clip does.
void copyChanges(Project& project, const QString& original, const QString& copy) {
    for (Variant& variant : project.variants) {
        if (std::ranges::count(variant.changes, copy, &ValueChange::clip) > 0)
            continue;
        for (std::size_t index = 0, count = variant.changes.size(); index < count; ++index)
            if (const ValueChange change = variant.changes[index]; change.clip == original)
                variant.changes.push_back({copy, change.path, change.value});
    }
}

} // namespace

void showVariant(Project& project, const QString& name) {
    if (!name.isEmpty() && !project.findVariant(name)) {
        QStringList names;
        for (const Variant& variant : project.variants)
            names << variant.name;
        throw Error(names.isEmpty() ? Text::tr("there is no variant named \"%1\", nor any other").arg(name)
                                    : notOneOf(name, names),
                    Text::tr("variant"));
    }
    if (name == project.shownVariant)
        return;
    swapIn(project, std::exchange(project.shownVariant, name));
    swapIn(project, project.shownVariant);
}

Project withVariant(Project project, const QString& name) {
    showVariant(project, name);
    return project;
}

void keepVariants(Project& after, const Project& before) {
    if (after.variants.empty())
        return;
    const Originals originals(before);
    // Adding, removing and renaming also change the names that other clips use.
    const auto isKept = [&](const Sprite& sprite) { return after.findSprite(sprite.name) != nullptr; };
    bool onlySetsValues = after.clipNames() == before.clipNames() && std::ranges::all_of(before.sprites, isKept);
    std::vector<Edited> edited;
    std::vector<Shared<Clip>*> unchecked; // for items that share an identity
    for (Shared<Clip>& clip : after.clips) {
        const Shared<Clip>* original = originals.of(*clip);
        const bool isSame = original && clip.isSameAs(*original);
        if (!isSame || before.variants.empty())
            unchecked.push_back(&clip);
        if (isSame || !original || after.shownVariant != before.shownVariant)
            continue;
        if ((*original)->name != clip->name)
            copyChanges(after, (*original)->name, clip->name);
        Clip old = **original;
        matchPlainLooks(old, clip.edit(), after);
        sortKeys(clip.edit()); // resetting a key's time may have taken it past another
        edited.push_back({clip->name, valuesOf(old), valuesOf(*clip), keepsNodes(old, *clip)});
        onlySetsValues = onlySetsValues && edited.back().onlySetsValues();
    }
    for (const Edited& clip : edited) {
        followPaths(after, clip.name, movedPaths(clip.before, clip.after, clip.keepsNodes));
        if (!after.shownVariant.isEmpty())
            noteValues(variantNamed(after, after.shownVariant), clip, onlySetsValues);
    }
    for (Shared<Clip>* clip : unchecked)
        if (Clip separated = **clip; separateCopiedItems(separated))
            *clip = std::move(separated);
    separateCopiedClips(after);
    const QStringList list = after.clipNames();
    const QSet<QString> names(list.begin(), list.end());
    for (Variant& variant : after.variants)
        std::erase_if(variant.changes, [&](const ValueChange& change) { return !names.contains(change.clip); });
}

const ValueChange* shownChange(const Project& project, const QString& clipName, const QString& path) {
    const Variant* shown = project.findVariant(project.shownVariant);
    if (!shown)
        return nullptr;
    const auto found = std::ranges::find_if(
        shown->changes, [&](const ValueChange& change) { return change.clip == clipName && change.path == path; });
    return found == shown->changes.end() ? nullptr : &*found;
}

void forEachNameInVariants(Project& project, FieldType type, const std::function<void(QVariant&)>& rename) {
    QHash<QString, Values> values;
    for (Variant& variant : project.variants) {
        for (ValueChange& change : variant.changes) {
            const Clip* clip = change.value.typeId() == QMetaType::QString ? project.find(change.clip) : nullptr;
            if (!clip)
                continue;
            Values& own = values[change.clip];
            if (own.empty())
                own = valuesOf(*clip);
            if (const auto found = std::ranges::find(own, change.path, &ClipValue::path);
                found != own.end() && found->field->type == type)
                rename(change.value);
        }
    }
}

} // namespace arcsketch
