#include "app/language/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace arcsketch {

namespace {

/// The end of a catalogue's name, such as "zh_CN"; empty for English. QTranslator's own search would pass over
/// English, which has no catalogue, and would offer Singapore none although it reads the same script as China.
QString chooseCatalogue(const QStringList& languages) {
    const QFileInfoList catalogues = QDir(":/translations").entryInfoList();
    for (const QString& language : languages) {
        const QLocale wanted(language);
        if (wanted.language() == QLocale::English)
            break;
        for (const QFileInfo& catalogue : catalogues) {
            QString name = catalogue.baseName().section('_', 1);
            if (const QLocale offered(name);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return name;
        }
    }
    return {};
}

} // namespace

Translation::Translation(const QStringList& languages) {
    const QString name = chooseCatalogue(languages);
    if (name.isEmpty())
        return;
    if (qt_.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt_);
    if (editor_.load(":/translations/arcsketch_" + name))
        QCoreApplication::installTranslator(&editor_);
}

QString translationCredits() {
    //: Not to be translated: say here who or what made this translation. The About box shows it.
    const QString credits = QCoreApplication::translate("Translation", "translator-credits");
    return credits == "translator-credits" ? QString() : credits;
}

} // namespace arcsketch
