#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "core/base/messages.h"
#include "core/base/text.h"

namespace arcsketch {

namespace {

std::vector<Command> commands() {
    return {exportCommand(), importCommand(), infoCommand(),  sampleCommand(),
            eventsCommand(), renderCommand(), dodgeCommand(), playerCommand()};
}

QString overview() {
    QString text = Text::tr("Usage: arcsketch-cli COMMAND [options]\n\n"
                            "Turns paths into timed keyframes for 2D games, and plays them.\n\nCommands:\n");
    for (const Command& command : commands())
        text += "  " + command.name.leftJustified(9) + command.summary + '\n';
    return text +
           Text::tr("\n`arcsketch-cli COMMAND --help` lists a command's options; `--version` gives the version.\n"
                    "Units: pixels with y down, milliseconds, degrees clockwise from +x.\n"
                    "Exit status: 0 done, 1 bad input, failed I/O or a failed --check, 2 bad usage.\n");
}

Command commandNamed(const QString& name) {
    QStringList names;
    for (const Command& command : commands()) {
        if (command.name == name)
            return command;
        names << command.name;
    }
    throw UsageError(notOneOf(name, names), Text::tr("command"));
}

/// Sets `helpTopic` once the command is known.
void dispatch(QStringList arguments, Console& console, QString& helpTopic) {
    if (arguments.isEmpty())
        throw UsageError(Text::tr("a command is needed"));
    const QString first = arguments.takeFirst();
    if (first == "--version" || first == "-v")
        return console.print("arcsketch-cli " ARCSKETCH_VERSION "\n");
    if (first == "--help" || first == "-h" || first == "help")
        return console.print((arguments.isEmpty() ? overview() : helpFor(commandNamed(arguments[0]))).toUtf8());

    const Command command = commandNamed(first);
    helpTopic += ' ' + command.name;
    const Arguments parsed(command, arguments);
    if (parsed.has("help"))
        return console.print(helpFor(command).toUtf8());
    command.run(parsed, console);
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, QIODevice& output, QIODevice& errors) {
    Console console(output, errors);
    QString helpTopic = "arcsketch-cli";
    try {
        dispatch(arguments, console, helpTopic);
        console.reportWarnings();
        return ExitStatus::Done;
    } catch (const UsageError& error) {
        console.reportError(Text::tr("%1 (see `%2 --help`)").arg(error.message(), helpTopic));
        return ExitStatus::BadUsage;
    } catch (const std::bad_alloc&) {
        console.reportError(Text::tr("there is not enough memory"));
    } catch (const std::exception& error) {
        console.reportError(QString::fromUtf8(error.what()));
    }
    return ExitStatus::Failed;
}

} // namespace arcsketch
