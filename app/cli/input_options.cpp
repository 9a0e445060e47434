#include "app/cli/input_options.h"

#include "core/base/text.h"
#include "core/edits/clip_edits.h"
#include "core/files/files.h"
#include "core/model/fields.h"
#include "core/model/variants.h"
#include "core/sprites/builtins.h"
#include "core/sprites/guess.h"

#include <QFileInfo>

namespace arcsketch {

namespace {

template <class Owner>
struct Flag {
    QString name;
    const Field<Owner>* field;
};

/// The field "turnTime" has the flag "turn-time".
template <class Owner>
std::vector<Flag<Owner>> flagsOf() {
    std::vector<Flag<Owner>> flags;
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        QString name = std::is_same_v<Owner, Stage> ? "stage-" : "";
        for (const QChar c : field.key)
            name += c.isUpper() ? '-' + QString(c.toLower()) : QString(c);
        // --from and --to aim a launch, and an import has no other clip to name.
        if (field.type != FieldType::Point && field.type != FieldType::ClipName)
            flags.push_back({name, &field});
    }
    return flags;
}

QCommandLineOption optionFor(const QString& name, const FieldInfo& field, const QVariant& usual) {
    QStringList help{field.help};
    QString valueName = field.unit.isEmpty() || field.unit == "×" ? "N" : field.unit;
    if (field.type == FieldType::Flag)
        valueName = truthValues;
    else if (field.type == FieldType::FilePath)
        valueName = "FILE";
    else if (field.type != FieldType::Number && field.type != FieldType::Integer)
        valueName = "NAME";

    if (field.type == FieldType::Choice)
        help << Text::tr("One of: %1.").arg(keysOf(field.choices).join(", "));
    if (field.type == FieldType::Easing)
        help << Text::tr("Such as outBounce or cubic-bezier(a,b,c,d). Implies --motion eased.");
    if (field.type == FieldType::SpriteName)
        help << Text::tr("A built-in sprite's name, or the path of some art.");
    if (!usual.toString().isEmpty())
        help << Text::tr("Default: %1.").arg(usual.toString());
    return {name, help.join(' '), valueName};
}

template <class Owner>
Options optionsOf() {
    Options options;
    for (const auto& [name, field] : flagsOf<Owner>())
        options << optionFor(name, *field, field->get(Owner()));
    return options;
}

Options trajectoryOptions() {
    return optionsOf<Trajectory>() << QCommandLineOption("closed", Text::tr("Joins a point list's end to its start."),
                                                         truthValues)
                                   << optionsOf<Clip>();
}

/// The flags that were given for one struct. Making it checks their values.
template <class Owner>
class GivenFlags {
public:
    explicit GivenFlags(const Arguments& arguments) {
        for (const Flag<Owner>& flag : flagsOf<Owner>())
            if (arguments.has(flag.name))
                given_.push_back({flag, arguments.value(flag.name, *flag.field)});
    }

    void applyTo(Owner& owner) const {
        for (const Given& given : given_)
            given.flag.field->set(owner, given.value);
    }

    void noteEffectsOn(const Owner& owner) {
        for (Given& given : given_)
            given.mattered = given.mattered || given.flag.field->matters(owner);
    }

    void warnOfIdle(Warnings& warnings) const {
        for (const Given& given : given_)
            if (!given.mattered)
                warnings << Text::tr("--%1 has no effect on this input with these options").arg(given.flag.name);
    }

private:
    struct Given {
        Flag<Owner> flag;
        QVariant value;
        bool mattered = false;
    };
    std::vector<Given> given_;
};

/// Gives the project the art that a flag asks for, and returns its name. Any other name is the game's own art.
QString addSprite(Project& project, const QString& wish) {
    const auto builtin = std::ranges::find_if(
        builtinSprites(), [&](const Sprite& sprite) { return sprite.name == wish || sprite.source == wish; });
    if (builtin != builtinSprites().end())
        return adoptSprite(project, *builtin);
    if (QFileInfo::exists(wish) || wish.contains('.'))
        return adoptSprite(project, guessSprite(QFileInfo(wish).absoluteFilePath()));
    return wish;
}

/// In each input that has it. If none has, the first is asked, and says so.
void showVariantIn(std::vector<Input>& inputs, const QStringList& paths, const QString& name, Warnings& warnings) {
    const auto hasIt = [&](const Input& input) { return input.project.findVariant(name) != nullptr; };
    const bool isFound = std::ranges::any_of(inputs, hasIt);
    for (qsizetype index = 0; index < paths.size(); ++index)
        if (!isFound || hasIt(inputs[index]))
            namingFile(paths[index], warnings, [&](Warnings&) { showVariant(inputs[index].project, name); });
}

void addWornSprites(Project& project, const Arguments& arguments) {
    for (const auto& [flag, worn] : {std::pair("stage-caster-sprite", &project.stage.casterSprite),
                                     std::pair("stage-target-sprite", &project.stage.targetSprite)})
        if (arguments.has(flag) && !project.findSprite(*worn))
            *worn = addSprite(project, *worn);
}

} // namespace

Options inputOptions() {
    return optionsOf<Project>() << QCommandLineOption("variant", Text::tr("Uses this variant of the project."), "NAME")
                                << optionsOf<Stage>() << trajectoryOptions();
}

std::vector<Input> openInputs(const QStringList& paths, const Arguments& arguments, Warnings& warnings) {
    GivenFlags<Project> projectFlags(arguments);
    const GivenFlags<Stage> stageFlags(arguments);
    GivenFlags<Trajectory> trajectoryFlags(arguments);
    GivenFlags<Clip> clipFlags(arguments);

    Trajectory settings{.motion = arguments.has("easing") ? Motion::Eased : Motion::Uniform};
    settings.path.closed = arguments.has("closed") && arguments.value("closed", {.type = FieldType::Flag}).toBool();
    trajectoryFlags.applyTo(settings);

    std::vector<Input> inputs;
    for (const QString& path : paths) {
        Input& input = inputs.emplace_back(openInput(path, warnings, settings));
        projectFlags.applyTo(input.project);
        stageFlags.applyTo(input.project.stage);
        addWornSprites(input.project, arguments);
        if (input.source != Input::Source::Export)
            projectFlags.noteEffectsOn(input.project);
        if (input.source != Input::Source::Import)
            continue;
        const QString sprite = addSprite(input.project, arguments.text("sprite"));
        for (Shared<Clip>& clip : input.project.clips) {
            clipFlags.applyTo(clip.edit());
            clip.edit().sprite = sprite;
            if (arguments.has("motion")) // even "uniform" overrides the speeds that a file brings
                clip.edit().as<Trajectory>()->motion = settings.motion;
            clipFlags.noteEffectsOn(*clip);
            trajectoryFlags.noteEffectsOn(*clip->as<Trajectory>());
        }
    }

    showVariantIn(inputs, paths, arguments.text("variant"), warnings);
    if (std::ranges::count(inputs, Input::Source::Import, &Input::source) == 0)
        for (const QCommandLineOption& option : trajectoryOptions())
            if (arguments.has(option.names()[0]))
                throw UsageError(Text::tr("it applies only to files that are imported"), "--" + option.names()[0]);
    projectFlags.warnOfIdle(warnings);
    trajectoryFlags.warnOfIdle(warnings);
    clipFlags.warnOfIdle(warnings);
    return inputs;
}

Project openProject(const QString& path, const Arguments& arguments, Warnings& warnings) {
    return openInputs({path}, arguments, warnings)[0].requireProject(path);
}

} // namespace arcsketch
