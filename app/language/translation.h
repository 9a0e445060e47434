#pragma once

#include <QStringList>
#include <QTranslator>

namespace arcsketch {

/// While this lives, `tr()` and Qt's own dialogs speak the first of the languages that the editor knows, or English.
/// Make it before any text is asked for: the field tables keep their first labels.
class Translation {
public:
    /// Names such as "zh-CN", the most wanted first, as from `QLocale::uiLanguages()`.
    explicit Translation(const QStringList& languages);

private:
    QTranslator editor_;
    QTranslator qt_;
};

/// How the translation in use was made, in its own words. Empty in English.
QString translationCredits();

} // namespace arcsketch
