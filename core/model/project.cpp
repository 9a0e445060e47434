#include "core/model/project.h"

#include "core/base/error.h"
#include "core/base/messages.h"

namespace arcsketch {

QStringList Project::clipNames() const {
    QStringList names;
    for (const Shared<Clip>& clip : clips)
        names << clip->name;
    return names;
}

int Project::indexOf(const QString& clipName) const {
    const auto found = std::ranges::find_if(clips, [&](const Shared<Clip>& clip) { return clip->name == clipName; });
    return found == clips.end() ? -1 : static_cast<int>(found - clips.begin());
}

const Clip* Project::find(const QString& clipName) const {
    const int index = indexOf(clipName);
    return index < 0 ? nullptr : &*clips[index];
}

const Sprite* Project::findSprite(const QString& spriteName) const {
    const auto found = std::ranges::find(sprites, spriteName, &Sprite::name);
    return found == sprites.end() ? nullptr : &*found;
}

const Variant* Project::findVariant(const QString& variantName) const {
    const auto found = std::ranges::find(variants, variantName, &Variant::name);
    return found == variants.end() ? nullptr : &*found;
}

Clip& Project::edit(const QString& clipName) {
    const int index = indexOf(clipName);
    if (index < 0)
        throw Error(noClipNamed(clipName));
    return clips[index].edit();
}

} // namespace arcsketch
