#include "app/language/translation.h"
#include "core/base/text.h"
#include "tests/support/test.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <vector>

using namespace arcsketch;

namespace {

struct Entry {
    QString context, source, comment, translation;
};

std::vector<Entry> finishedEntries(const QString& path) {
    std::vector<Entry> entries;
    Entry entry;
    QXmlStreamReader xml(test::contentsOf(path));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            entry.context = xml.readElementText();
        else if (xml.name() == u"source")
            entry = {entry.context, xml.readElementText()};
        else if (xml.name() == u"comment")
            entry.comment = xml.readElementText();
        else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type"))
            entries.push_back({entry.context, entry.source, entry.comment, xml.readElementText()});
    }
    return entries;
}

QStringList placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?(\d+|n))");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheLanguages_data() {
        QTest::addColumn<QStringList>("languages");
        QTest::addColumn<QString>("label");
        QTest::newRow("China") << QLocale("zh_CN").uiLanguages() << "速度";
        QTest::newRow("Singapore") << QLocale("zh_SG").uiLanguages() << "速度";
        QTest::newRow("another script") << QStringList{"zh-TW"} << "Speed";
        QTest::newRow("English first") << QStringList{"en-GB", "zh-CN"} << "Speed";
        QTest::newRow("an unknown one first") << QStringList{"fr-FR", "zh-CN", "en"} << "速度";
        QTest::newRow("no locale") << QLocale::c().uiLanguages() << "Speed";
    }

    void followsTheLanguages() {
        QFETCH(const QStringList, languages);
        QFETCH(const QString, label);
        const Translation translation(languages);
        QCOMPARE(Text::tr("Speed"), label);
    }

    void translatesQtsOwnButtons() {
        const Translation chinese({"zh-CN"});
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QCOMPARE(buttons.button(QDialogButtonBox::Cancel)->text(), "取消");
    }

    void saysThatAMachineTranslatedIt() {
        QCOMPARE(translationCredits(), "");
        const Translation chinese({"zh-CN"});
        QVERIFY(translationCredits().contains("机器翻译"));
    }

    void everyFinishedEntryIsBuiltInAndKeepsItsPlaceholders() {
        const QFileInfoList files = QDir(test::sourcePath("resources/translations")).entryInfoList({"*.ts"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const Translation translation({file.baseName().section('_', 1)});
            const std::vector<Entry> entries = finishedEntries(file.filePath());
            QVERIFY(!entries.empty());
            for (const Entry& entry : entries) {
                QCOMPARE(
                    QCoreApplication::translate(entry.context.toUtf8(), entry.source.toUtf8(), entry.comment.toUtf8()),
                    entry.translation);
                QVERIFY2(placeholdersIn(entry.translation) == placeholdersIn(entry.source),
                         qUtf8Printable(entry.source));
            }
        }
    }
};

ARCSKETCH_TEST(TranslationTest)
#include "translation_test.moc"
