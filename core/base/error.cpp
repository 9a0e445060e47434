#include "core/base/error.h"

namespace arcsketch {

namespace {

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(": ");
}

} // namespace

Error::Error(const QString& cause, const QString& place, const QString& file)
    : std::runtime_error(joined({file, place, cause}).toStdString()), cause_(cause), place_(place), file_(file) {}

QString Error::message() const {
    return QString::fromUtf8(what());
}

Error Error::at(const QString& place) const {
    return Error(cause_, place_.isEmpty() ? place : place_, file_);
}

Error Error::inFile(const QString& file) const {
    return Error(cause_, place_, file_.isEmpty() ? file : file_);
}

} // namespace arcsketch
