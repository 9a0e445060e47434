#pragma once

#include <QWidget>

#include <functional>

namespace arcsketch {

/// Returns the index of the chosen answer. The first is the default, and the last is what Escape chooses.
int askUser(QWidget* parent, const QString& question, const QStringList& answers);

/// Runs `work`. If it throws Error, says so in a dialog and returns false.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

} // namespace arcsketch
