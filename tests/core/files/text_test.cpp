#include "core/files/encoding.h"
#include "core/files/json.h"
#include "core/files/notation.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

#include <QStringEncoder>

#include <bit>
#include <random>
#include <vector>

using namespace arcsketch;

class TextTest : public QObject {
    Q_OBJECT
private slots:
    void theMarkGivesTheEncoding() {
        using enum QStringConverter::Encoding;
        const QString text = "x,é,弹道\uFFFD\n";
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE})
            QCOMPARE(toUtf8(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text), BadBytes::Refuse),
                     text.toUtf8());
        QCOMPARE(toUtf8(text.toUtf8(), BadBytes::Refuse), text.toUtf8());
    }

    void noEncodingIsGuessed() {
        const QByteArray gbk = "{\r\n\"name\":\r\n\"\xb5\xaf\xb5\xc0\"}";
        for (const char* locale : {"zh_CN", "fr_FR", "C"}) {
            QLocale::setDefault(QLocale(locale));
            VERIFY_ERROR(JsonDocument{gbk}, "line 3: the text is not UTF-8; save the file as UTF-8");
        }
        VERIFY_ERROR(JsonDocument(QStringEncoder(QStringEncoder::Utf16LE)(u"{}")), "save the file as UTF-8");
        QCOMPARE(toUtf8("Trac\xe9 du tir\n1,2"), "Trac\uFFFD du tir\n1,2");
    }

    void aMergeConflictIsNamed() {
        VERIFY_ERROR(JsonDocument("{\n<<<<<<< HEAD\n\"a\": 1\n=======\n\"a\": 2\n>>>>>>> other\n}"),
                     "line 2: this is a merge conflict");
        VERIFY_ERROR(JsonDocument("{\r\n\"a\": 2\r\n>>>>>>> other\r\n}"), "line 3: this is a merge conflict");
        VERIFY_ERROR(JsonDocument("[\"<<<<<<< \",]"), "no comma");
    }

    void walksJson() {
        const JsonDocument document(
            "// a note\n{\"A\": [1, [2, 3], -2.5e1],\n \"b\": /* here */ \"弹\\n\", \"c\": true}");
        const JsonValue root = document.root();
        QCOMPARE(root.size(), 3U);
        QStringList seen;
        const JsonValue list = *root.find("a");
        for (const JsonValue item : list)
            seen << item.describe();
        QCOMPARE(seen, QStringList({"1", "a list", "-25"}));
        QCOMPARE(list.key(), "A");
        QCOMPARE(root.find("B")->text(), "弹\n");
        QCOMPARE(root.find("b")->place(), "line 3");
        QVERIFY(root.find("c")->flag());
        QVERIFY(!root.find("d"));
        QVERIFY(looksLikeJson(document.text()));
        QVERIFY(!looksLikeJson("// [\n1,2"));
    }

    void badJsonNamesItsPlace() {
        VERIFY_ERROR(JsonDocument("{\n  \"é\": [1,]\n}"), "line 2, column 11: not valid JSON: no comma may follow");
        VERIFY_ERROR(JsonDocument("[1,\r2,\r?]"), "line 3, column 1");
        VERIFY_ERROR(JsonDocument("{\"a\": [1, 2"), "unexpected end of input");
        VERIFY_ERROR(JsonDocument("[1e999]"), "overflow");
        VERIFY_ERROR(JsonDocument(""), "empty");
    }

    void refusesDeepJson() {
        const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
        QCOMPARE(JsonDocument(nested(64)).root().size(), 1U);
        VERIFY_ERROR(JsonDocument(nested(65)), "limit of 64");
        VERIFY_ERROR(JsonDocument(nested(1'000'000)), "limit of 64");
    }

    void exactNumbersReadBackBitForBit() {
        std::mt19937_64 random(1);
        std::vector<double> numbers{0.0, -0.0, 0.1, 1e6, 5e-324, 1e15, -123456789012345.0};
        while (numbers.size() < 3000) {
            if (const auto any = std::bit_cast<double>(random()); std::isfinite(any))
                numbers.push_back(any);
            numbers.push_back(std::uniform_real_distribution(-1e6, 1e6)(random));
        }
        for (const double number : numbers)
            QCOMPARE(std::bit_cast<quint64>(JsonDocument(exactNumber(number)).root().number()),
                     std::bit_cast<quint64>(number));
        QCOMPARE(exactNumber(1e6), "1000000");
        QCOMPARE(exactNumber(0.1), "0.1");
    }

    void roundedNumbersArePlain() {
        QCOMPARE(roundedNumber(1500), "1500");
        QCOMPARE(roundedNumber(822.87566), "822.876");
        QCOMPARE(roundedNumber(-0.0004), "0");
        QCOMPARE(roundedNumber(0.00001, 5), "0.00001");
    }

    void textStaysText() {
        const QString hostile = "\"</script>\\\n\t\x01\u2028弹";
        const QByteArray quoted = jsonString(hostile.toUtf8());
        QCOMPARE(quoted, "\"\\\"\\u003c/script>\\\\\\n\\u0009\\u0001\\u2028弹\"");
        QCOMPARE(JsonDocument(quoted).root().text(), hostile);
        QCOMPARE(csvCell("lob-2"), "lob-2");
        QCOMPARE(csvCell("=1+1"), "'=1+1");
        QCOMPARE(csvCell("a,\"b\"\n"), "\"a,\"\"b\"\"\n\"");
    }
};

ARCSKETCH_TEST(TextTest)
#include "text_test.moc"
