#pragma once

#include <QCoreApplication>

namespace arcsketch {

/// The translation context of code outside a QObject: `Text::tr("...")`.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace arcsketch
