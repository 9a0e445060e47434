#include "app/cli/arguments.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sprites/builtins.h"

#include <QFileInfo>

namespace arcsketch {

namespace {

void addOptions(QCommandLineParser& parser, const Command& command) {
    parser.addOption({{"h", "help"}, Text::tr("Shows this help.")});
    parser.addOptions(command.options);
}

bool isTruth(const QString& word) {
    return word == "true" || word == "false";
}

/// Turns a lone `--closed` into `--closed=true`, since QCommandLineParser has no optional values.
QStringList withTruthsSpelled(QStringList words, const Options& options) {
    for (qsizetype i = 0; i < words.size() && words[i] != "--"; ++i)
        for (const QCommandLineOption& option : options)
            if (option.valueName() == truthValues && words[i] == "--" + option.names()[0] &&
                !isTruth(words.value(i + 1)))
                words[i] += "=true";
    return words;
}

QVariant parsed(const QString& text, const QString& option, const FieldInfo& field) {
    QVariant value = text;
    QString objection;
    if (field.type == FieldType::Number || field.type == FieldType::Integer) {
        bool isNumber = false;
        value = text.toDouble(&isNumber);
        if (!isNumber || std::isnan(value.toDouble()))
            objection = Text::tr("\"%1\" is not a number").arg(text);
    } else if (field.type == FieldType::Flag) {
        value = text == "true";
        if (!isTruth(text))
            objection = Text::tr("\"%1\" is neither true nor false").arg(text);
    } else if (field.type == FieldType::FilePath && !isBuiltin(text)) {
        value = QFileInfo(text).absoluteFilePath();
    }
    if (objection.isEmpty())
        objection = field.objection(value);
    if (!objection.isEmpty())
        throw UsageError(objection, "--" + option);
    return value;
}

} // namespace

QCommandLineOption outputOption(const QString& help, const QString& valueName) {
    return {{"o", "output"}, help, valueName};
}

QString helpFor(const Command& command) {
    QCommandLineParser parser;
    addOptions(parser, command);
    const QString optionList = parser.helpText().section("\n\n", 1);
    return Text::tr("Usage: arcsketch-cli %1 %2\n\n%3\n%4\n\n%5")
        .arg(command.name, command.synopsis, command.summary, command.details, optionList);
}

Arguments::Arguments(const Command& command, const QStringList& words) {
    addOptions(parser_, command);
    if (!parser_.parse(QStringList(command.name) << withTruthsSpelled(words, command.options)))
        throw UsageError(parser_.errorText());
}

QStringList Arguments::operands(const QString& what) const {
    if (parser_.positionalArguments().isEmpty())
        throw UsageError(Text::tr("%1 is missing").arg(what));
    return parser_.positionalArguments();
}

QString Arguments::operand(const QString& what) const {
    const QStringList all = operands(what);
    if (all.size() > 1)
        throw UsageError(Text::tr("only one %1 is taken, but \"%2\" is a second").arg(what, all[1]));
    return all[0];
}

QString Arguments::text(const QString& option) const {
    if (has(option) && parser_.value(option).isEmpty())
        throw UsageError(Text::tr("its value is empty"), "--" + option);
    return parser_.value(option);
}

QString Arguments::requiredText(const QString& option) const {
    if (!has(option))
        throw UsageError(Text::tr("--%1 is missing").arg(option));
    return text(option);
}

std::vector<double> Arguments::numbers(const QString& option, double min, double max) const {
    requiredText(option);
    std::vector<double> all;
    for (const QString& part : parser_.values(option).join(',').split(','))
        all.push_back(parsed(part, option, {.min = min, .max = max}).toDouble());
    return all;
}

std::optional<double> Arguments::number(const QString& option, double min, double max) const {
    if (!has(option))
        return std::nullopt;
    return value(option, {.min = min, .max = max}).toDouble();
}

std::optional<Vec2> Arguments::point(const QString& option) const {
    if (!has(option))
        return std::nullopt;
    const std::vector<double> both = numbers(option, -limits::coordinate, limits::coordinate);
    if (both.size() != 2)
        throw UsageError(Text::tr("expected one X,Y"), "--" + option);
    return Vec2{both[0], both[1]};
}

QVariant Arguments::value(const QString& option, const FieldInfo& field) const {
    return parsed(text(option), option, field);
}

} // namespace arcsketch
