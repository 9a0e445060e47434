#include "app/document/staging_commands.h"

#include "core/base/text.h"
#include "core/edits/clip_edits.h"
#include "core/model/references.h"
#include "core/sprites/backdrop.h"
#include "core/sprites/builtins.h"

namespace arcsketch {

const std::vector<Staging>& stagings() {
    static const std::vector<Staging> all{{"none", Text::tr("Nobody"), {}, {}},
                                          {"characters", Text::tr("Wizard and skeleton"), "wizard", "skeleton"},
                                          {"ships", Text::tr("Enemy and hero's ship"), "enemy", "hero"}};
    return all;
}

const Staging* stagingOf(const Project& project) {
    const auto wears = [&](const QString& worn, const QString& builtin) {
        const Sprite* sprite = project.findSprite(worn);
        return builtin.isEmpty() ? worn.isEmpty() : sprite && sprite->source == builtinSprite(builtin).source;
    };
    for (const Staging& staging : stagings())
        if (wears(project.stage.casterSprite, staging.caster) && wears(project.stage.targetSprite, staging.target))
            return &staging;
    return nullptr;
}

void chooseStaging(Document& document, const Staging& staging) {
    document.edit(Text::tr("Change staging"), [&](Project& project, Selection& /*selection*/) {
        const auto adopted = [&](const QString& name) {
            return name.isEmpty() ? name : adoptSprite(project, builtinSprite(name));
        };
        const Stage before = project.stage;
        project.stage.casterSprite = adopted(staging.caster);
        project.stage.targetSprite = adopted(staging.target);
        std::erase_if(project.sprites, [&](const Sprite& sprite) {
            return isWorn(before, sprite.name) && !isWorn(project.stage, sprite.name) &&
                   std::ranges::count(builtinSprites(), sprite) > 0 && usersOfSprite(project, sprite.name).isEmpty();
        });
    });
}

void setFloor(Document& document, bool laid) {
    document.edit(Text::tr("Change backdrop"), [laid](Project& project, Selection& /*selection*/) {
        project.stage.backdrop = laid ? QString(builtinFloor) : QString();
    });
}

} // namespace arcsketch
