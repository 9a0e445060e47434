#pragma once

#include "core/base/error.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QTimer>

#include <functional>

namespace arcsketch {

/// A message that floats over the stage, and never blocks the work.
class Notice : public QFrame {
    Q_OBJECT
public:
    explicit Notice(const QString& name, QWidget* parent = nullptr);

    /// Goes away by itself.
    void tell(const QString& text);
    /// Stays until it is closed. Does nothing without warnings.
    void warn(const Warnings& warnings);
    /// Stays until one of `answers` is chosen or it is closed.
    void ask(const QString& text, const std::vector<std::pair<QString, std::function<void()>>>& answers = {});

    QString text() const { return isHidden() ? QString() : label_->text(); }

private:
    QLabel* label_;
    QHBoxLayout* answers_;
    QTimer timeout_;
};

} // namespace arcsketch
