#include "app/cli/commands.h"
#include "app/cli/deferred_interrupt.h"
#include "core/base/messages.h"
#include "core/base/text.h"
#include "core/exporters/players.h"

namespace arcsketch {

namespace {

void runPlayer(const Arguments& arguments, Console& console) {
    const QString language = arguments.operand("LANGUAGE");
    if (const QStringList known = keysOf(playerLanguages()); !known.contains(language))
        throw UsageError(notOneOf(language, known), Text::tr("language"));
    const DeferredInterrupt untilWritten;
    for (const QString& path : writePlayer(language, arguments.requiredText("output")))
        console.print(path.toUtf8() + '\n');
}

} // namespace

Command playerCommand() {
    return {"player",
            "LANGUAGE -o DIR",
            Text::tr("Writes the code that plays exports in a game."),
            Text::tr("LANGUAGE is one of: %1.").arg(keysOf(playerLanguages()).join(", ")),
            {outputOption(Text::tr("The folder to write into. It is made if need be."), "DIR")},
            runPlayer};
}

} // namespace arcsketch
