#include "core/svg/path_data.h"

#include <QList>

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace arcsketch {

namespace {

struct PathCommand {
    char16_t letter;
    std::string_view arguments; // n for a number, f for a flag
    int points;
};

constexpr std::array<PathCommand, 10> commands{{{u'M', "nn", 1},
                                                {u'L', "nn", 1},
                                                {u'H', "n", 1},
                                                {u'V', "n", 1},
                                                {u'C', "nnnnnn", 3},
                                                {u'S', "nnnn", 3},
                                                {u'Q', "nnnn", 3},
                                                {u'T', "nn", 3},
                                                {u'A', "nnnffnn", 12},
                                                {u'Z', "", 2}}};

/// Takes one character off the front of `rest`, if it is among `choices`.
bool takeOneOf(QStringView& rest, QStringView choices) {
    const bool found = !rest.isEmpty() && choices.contains(rest.front());
    rest = rest.sliced(found ? 1 : 0);
    return found;
}

bool takeAllOf(QStringView& rest, QStringView choices) {
    bool found = false;
    while (takeOneOf(rest, choices))
        found = true;
    return found;
}

bool takeNumber(QStringView& rest) {
    constexpr QStringView digits = u"0123456789";
    takeOneOf(rest, u"+-");
    const bool hasWhole = takeAllOf(rest, digits);
    const bool hasFraction = takeOneOf(rest, u".") && takeAllOf(rest, digits);
    if (!hasWhole && !hasFraction)
        return false;
    if (!takeOneOf(rest, u"eE"))
        return true;
    takeOneOf(rest, u"+-");
    return takeAllOf(rest, digits);
}

/// Nothing where they are not all there.
std::optional<QList<QStringView>> takeArguments(QStringView& rest, const PathCommand& command) {
    QList<QStringView> arguments;
    for (const char kind : command.arguments) {
        takeAllOf(rest, u" ,");
        const QStringView from = rest;
        if (!(kind == 'f' ? takeOneOf(rest, u"01") : takeNumber(rest)))
            return std::nullopt;
        arguments << from.chopped(rest.size());
    }
    return arguments;
}

/// Qt Svg drops an arc with a radius of 0, which SVG defines as a straight line.
void append(QString& text, QChar letter, QList<QStringView> arguments) {
    if (letter.toUpper() == 'A' && (arguments[0].toDouble() == 0 || arguments[1].toDouble() == 0)) {
        letter = letter.isUpper() ? 'L' : 'l';
        arguments = arguments.last(2);
    }
    text += letter;
    for (const QStringView argument : std::as_const(arguments))
        text.append(argument).append(' ');
}

} // namespace

ValidPathData validPathData(QStringView data) {
    ValidPathData valid;
    const PathCommand* command = nullptr;
    QChar letter;
    for (QStringView rest = data; !rest.isEmpty() && valid.points <= longestPathData; takeAllOf(rest, u" ,")) {
        const auto named = std::ranges::find(commands, rest.front().toUpper().unicode(), &PathCommand::letter);
        if (named != commands.end()) {
            command = &*named;
            letter = rest.front();
            rest = rest.sliced(1);
        } else if (command && command->arguments.empty()) {
            command = nullptr; // more numbers repeat any command but Z
        } else if (letter.toUpper() == 'M') {
            letter = letter.isUpper() ? 'L' : 'l';
        }
        const std::optional<QList<QStringView>> arguments = command ? takeArguments(rest, *command) : std::nullopt;
        if (!arguments) {
            valid.isWhole = false;
            break;
        }
        append(valid.text, letter, *arguments);
        valid.points += command->points;
    }
    return valid;
}

} // namespace arcsketch
