#include "app/cli/commands.h"
#include "app/cli/input_options.h"
#include "app/render/pictures.h"
#include "core/bake/baker.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/notation.h"
#include "core/formats/exporting.h"
#include "core/formats/project_file.h"
#include "core/model/references.h"
#include "core/playback/scene.h"
#include "core/sprites/sheet.h"
#include "core/sprites/sprite_cache.h"

#include "core/base/limit_checks.h"
#include "core/base/messages.h"
#include <QFileInfo>

namespace arcsketch {

namespace {

constexpr double latestTime = 1e12; // ms; a double still resolves 0.001 ms there

/// The launch of one clip that the arguments describe.
class Shot {
public:
    Shot(const Arguments& arguments, Console& console) : path_(arguments.operand("INPUT")) {
        const auto caster = arguments.point("from"), target = arguments.point("to");
        const auto velocity = arguments.point("target-velocity");
        const auto bend = arguments.number("bend", -100, 100);
        input_ = openInputs({path_}, arguments, console.warnings())[0];

        namingFile(path_, console.warnings(), [&](Warnings&) {
            const QString name = chooseClip(arguments.text("clip"));
            const Library library(input_.baked);
            const BakedClip* clip = library.clip(name.toStdString());
            if (!clip)
                throw Error(noClipNamed(name));
            Launch launch{clip->name};
            if (caster || target || bend)
                launch.aim = Aim{caster.value_or(clip->from), target.value_or(clip->to), bend.value_or(1)};
            scene_ = Scene(library, {launch}, velocity ? TargetMotion::steady(*velocity) : TargetMotion());
        });
    }

    const QString& path() const { return path_; }
    const Scene& scene() const { return scene_; }
    const Stage& stage() const { return input_.project.stage; }

    SpriteSet loadSprites() const {
        return input_.source == Input::Source::Export ? loadSheets(input_.baked.sprites, folderOf(path_))
                                                      : SpriteCache().load(input_.project.sprites);
    }

private:
    /// Of a project, bakes that clip and keeps only what it needs.
    QString chooseClip(const QString& wish) {
        if (input_.source == Input::Source::Export && wish.isEmpty() && !input_.baked.clips.empty())
            return QString::fromStdString(input_.baked.clips[0]->name);
        QString name = chosenClip(input_.project, wish);
        if (input_.source != Input::Source::Export) {
            input_.project = extractClips(input_.project, {name});
            checkReferences(input_.project);
            input_.baked = Baker().withSpawns(input_.project, name);
        }
        return name;
    }

    QString path_;
    Input input_;
    Scene scene_;
};

void runSample(const Arguments& arguments, Console& console) {
    const std::vector<double> times = arguments.numbers("at", -latestTime, latestTime);
    const Shot shot(arguments, console);
    QByteArray rows = "t,clip,x,y,angle,size,alpha\n";
    std::vector<Body> bodies;
    for (const double time : times) {
        if (!shot.scene().bodiesAt(time, bodies, limits::liveBodies))
            throw tooManyBodiesAt(time).inFile(shot.path());
        for (const Body& body : bodies) {
            rows += roundedNumber(time) + ',' + csvCell(body.clip->name);
            for (const double value : {body.pose.x, body.pose.y, body.pose.angle, body.pose.size, body.pose.alpha})
                rows += ',' + roundedNumber(value);
            rows += '\n';
        }
        console.print(std::exchange(rows, {}));
    }
}

void runEvents(const Arguments& arguments, Console& console) {
    const std::vector<double> times = arguments.numbers("at", -latestTime, latestTime);
    const Shot shot(arguments, console);
    QByteArray rows = "t,clip,name\n";
    std::vector<FiredEvent> events;
    double previous = -1;
    for (const double time : times) {
        events.clear();
        if (time > previous && !shot.scene().eventsIn(previous, time, events))
            throw Error(
                Text::tr("one step has more events or launches than the limit of %1").arg(Scene::defaultEventLimit),
                Text::tr("at %1 ms").arg(roundedNumber(time)), shot.path());
        for (const FiredEvent& event : events)
            rows += roundedNumber(event.time) + ',' + csvCell(event.clip->name) + ',' + csvCell(event.name()) + '\n';
        console.print(std::exchange(rows, {}));
        previous = time;
    }
}

void runRender(const Arguments& arguments, Console& console) {
    const QString output = arguments.requiredText("output");
    const QString suffix = QFileInfo(output).suffix().toLower();
    if (suffix != "png" && suffix != "gif")
        throw UsageError(Text::tr("the file's name must end in .png or .gif"), "-o");
    const auto still = arguments.number("at", 0, latestTime);
    if (still && suffix == "gif")
        throw UsageError(Text::tr("a still is a .png file"), "--at");
    const Animation animation{arguments.number("fps", 0.01, 1000).value_or(Animation().fps),
                              arguments.number("length", 0.001, limits::duration).value_or(0)};

    const Shot shot(arguments, console);
    requireOtherFile(shot.path(), output);
    namingFile(shot.path(), console.warnings(), [&](Warnings& warnings) {
        const PictureSubject subject{shot.scene(), shot.loadSprites(), shot.stage(), &warnings};
        warnings << subject.sprites.warnings();
        if (still)
            writeStill(subject, *still, output);
        else if (suffix == "gif")
            writeGif(subject, animation, output);
        else
            writeSequence(subject, animation, output);
    });
}

Options withShotOptions(const Options& own) {
    const Options shot{
        {"clip", Text::tr("The clip to launch. Default: the first."), "NAME"},
        {"from", Text::tr("Where the caster is. Default: as the clip was drawn."), "X,Y"},
        {"to", Text::tr("Where the target is at the launch. Default: as the clip was drawn."), "X,Y"},
        {"target-velocity", Text::tr("Moves the target steadily, in px/s."), "X,Y"},
        {"bend", Text::tr("Scales the curve sideways: 0 is straight and -1 is mirrored. Default: 1."), "N"},
    };
    return own + shot + inputOptions();
}

QString anyInput() {
    return Text::tr("INPUT is a project, a JSON export, a point list or an SVG file.");
}

} // namespace

Command sampleCommand() {
    return {"sample",
            "INPUT --at T,T,... [--clip NAME] [--from X,Y] [--to X,Y]",
            Text::tr("Prints where every body is at given times, as CSV."),
            anyInput(),
            withShotOptions({{"at", Text::tr("Times since the launch, in ms."), "T,T,..."}}),
            runSample};
}

Command eventsCommand() {
    return {"events",
            "INPUT --at T,T,... [--clip NAME] [--from X,Y] [--to X,Y]",
            Text::tr("Steps through time and prints the events that fire, as CSV."),
            anyInput(),
            withShotOptions({{"at", Text::tr("The times to step to in turn, in ms since the launch."), "T,T,..."}}),
            runEvents};
}

Command renderCommand() {
    const Options own{
        {{"o", "output"}, Text::tr("A .png or .gif file. An animation as PNG is a numbered file a frame."), "OUT"},
        {"at", Text::tr("Draws a still at this time, in place of an animation."), "T"},
        {"fps", Text::tr("Frames a second; at most %1 in a GIF. Default: %2.").arg(maxGifFps).arg(Animation().fps),
         "N"},
        {"length", Text::tr("How long the animation is. Default: until all is over, or one loop."), "ms"},
    };
    return {"render",
            "INPUT -o OUT.png|OUT.gif [--at T] [--fps N]",
            Text::tr("Draws a still or an animation of the stage."),
            anyInput(),
            withShotOptions(own),
            runRender};
}

} // namespace arcsketch
