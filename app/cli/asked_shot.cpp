#include "app/cli/asked_shot.h"

#include "app/cli/input_options.h"
#include "app/cli/target_route.h"
#include "core/bake/baker.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/exporters/exporting.h"
#include "core/files/files.h"
#include "core/model/project_checks.h"
#include "core/model/references.h"
#include "core/project_file/project_file.h"
#include "core/sprites/sheet.h"
#include "core/sprites/sprite_cache.h"

#include <QDir>

namespace arcsketch {

Options AskedShot::options(const Options& own) {
    const Options shot{
        {"clip", Text::tr("The clip to launch. Default: the first."), "NAME"},
        {"from", Text::tr("Where the caster is. Default: as the clip was drawn."), "X,Y"},
        {"to", Text::tr("Where the target is at the launch. Default: as the clip was drawn."), "X,Y"},
        {"target-velocity", Text::tr("Moves the target steadily, in px/s."), "X,Y"},
        {"target-route", Text::tr("Plays the clip against a target that follows this list of points and times."),
         "FILE"},
        {"bend", Text::tr("Scales the curve sideways: 0 is straight and -1 is mirrored. Default: 1."), "N"},
    };
    return own + shot + inputOptions();
}

QString AskedShot::inputHelp() {
    return Text::tr("INPUT is a project, a JSON export, or any file that import takes.");
}

AskedShot::AskedShot(const Arguments& arguments, Console& console)
    : path_(arguments.operand("INPUT")), routePath_(arguments.text("target-route")) {
    const auto caster = arguments.point("from"), target = arguments.point("to");
    const auto velocity = arguments.point("target-velocity");
    const auto bend = arguments.number("bend", -100, 100);
    const bool hasRoute = arguments.has("target-route");
    if (hasRoute && (caster || target || velocity))
        throw UsageError(Text::tr("it takes the place of --from, --to and --target-velocity"), "--target-route");
    const std::vector<Key> route =
        hasRoute ? readTargetRoute(arguments.requiredText("target-route"), console.warnings()) : std::vector<Key>();
    input_ = openInputs({path_}, arguments, console.warnings())[0];

    namingFile(path_, console.warnings(), [&](Warnings&) {
        const QString name = chooseClip(arguments.text("clip"));
        if (hasRoute)
            input_.baked.target = route.front().position();
        const Library library(input_.baked);
        const BakedClip* clip = library.clip(name.toStdString());
        if (!clip)
            throw Error(noClipNamed(name));
        Launch launch{.clip = clip->name, .againstTarget = hasRoute};
        if (caster || target || bend)
            launch.aim = Aim{caster.value_or(clip->from), target.value_or(clip->to), bend.value_or(1)};
        scene_ = Scene(library, {launch}, velocity ? TargetMotion::steady(*velocity) : TargetMotion::along(route));
    });
}

SpriteSet AskedShot::loadSprites() const {
    if (input_.source != Input::Source::Export)
        return SpriteCache().load(shownSprites_);
    SpriteSet sprites = loadSheets(input_.baked.sprites, folderOf(path_));
    for (const Sprite& worn : input_.project.sprites) // by a flag; the export's own sprite of that name comes first
        if (std::ranges::count(input_.baked.sprites, worn.name.toStdString(), &BakedSprite::name) == 0)
            sprites.add(SpriteCache().load(worn));
    return sprites;
}

OutputGuard AskedShot::outputGuard() const {
    QStringList inputs{path_};
    if (!routePath_.isEmpty())
        inputs << routePath_;
    for (const BakedSprite& sprite : input_.baked.sprites)
        inputs << QDir(folderOf(path_)).filePath(QString::fromStdString(sprite.image));
    return OutputGuard(input_.project, inputs);
}

QString AskedShot::chooseClip(const QString& wish) {
    if (input_.source == Input::Source::Export && wish.isEmpty() && !input_.baked.clips.empty())
        return QString::fromStdString(input_.baked.clips[0]->name);
    QString name = chosenClip(input_.project, wish);
    if (input_.source != Input::Source::Export) {
        const Project needed = extractStaged(input_.project, {name});
        checkReferences(needed);
        input_.baked = Baker().withSpawns(needed, name);
        shownSprites_ = needed.sprites;
    }
    return name;
}

} // namespace arcsketch
