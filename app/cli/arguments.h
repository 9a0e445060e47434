#pragma once

#include "app/cli/console.h"
#include "core/model/field.h"

#include <QCommandLineParser>

namespace arcsketch {

/// A mistake in the command itself, rather than in a file.
class UsageError : public Error {
public:
    using Error::Error;
};

class Arguments;
using Options = QList<QCommandLineOption>;

struct Command {
    QString name;
    QString synopsis; ///< what follows the name
    QString summary;  ///< one short line
    QString details;
    Options options;
    void (*run)(const Arguments& arguments, Console& console) = nullptr;
};

/// `-o` and `--output`.
QCommandLineOption outputOption(const QString& help, const QString& valueName);

QString helpFor(const Command& command);

/// The value name of an option that means true when it is given alone.
constexpr auto truthValues = "true|false";

/// One command's arguments. Whatever is missing or malformed throws UsageError.
class Arguments {
public:
    Arguments(const Command& command, const QStringList& words);

    /// At least one. `what` names them in the error.
    QStringList operands(const QString& what) const;
    /// Exactly one.
    QString operand(const QString& what) const;

    bool has(const QString& option) const { return parser_.isSet(option); }
    /// Empty if it is not given.
    QString text(const QString& option) const;
    QString requiredText(const QString& option) const;
    /// Every number of every use of the option, which separates them with commas.
    std::vector<double> numbers(const QString& option, double min, double max) const;
    std::optional<double> number(const QString& option, double min, double max) const;
    std::optional<Vec2> point(const QString& option) const;
    /// As the field's `set` takes it.
    QVariant value(const QString& option, const FieldInfo& field) const;

private:
    QCommandLineParser parser_;
};

} // namespace arcsketch
