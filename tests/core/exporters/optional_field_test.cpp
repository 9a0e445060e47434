#include "core/exporters/table_writer.h"
#include "core/files/notation.h"
#include "core/playback_json/object_reader.h"
#include "tests/support/test.h"

using namespace arcsketch;

namespace {

/// A record with one required field, and an optional one of each type.
struct Mine {
    double t = 0;
    double radius = 6;
    bool armed = true;
    Fit fit = Fit::Turn;
    std::string sound;
    std::vector<BakedEvent> events;

    bool operator==(const Mine&) const = default;
};

} // namespace

template <>
constexpr auto arcsketch::exportFields<Mine> = std::tuple{
    ExportField<&Mine::t>{.key = "t"},
    ExportField<&Mine::radius>{.key = "radius", .scaled = true, .optional = true},
    ExportField<&Mine::armed>{.key = "armed", .optional = true},
    ExportField<&Mine::fit>{.key = "fit", .optional = true, .choices = fitNames},
    ExportField<&Mine::sound>{.key = "sound", .optional = true},
    ExportField<&Mine::events>{.key = "events", .optional = true},
};

namespace {

QByteArray written(const Mine& mine) {
    TableWriter writer({"\"", "\":", '[', ']', jsonString, false}, 4);
    writer.writeFields(mine);
    return writer.text();
}

Mine parsed(const QByteArray& fields) {
    const auto object = nlohmann::json::parse('{' + fields.toStdString() + '}');
    Mine mine;
    ObjectReader(object).read(mine);
    return mine;
}

} // namespace

class OptionalFieldTest : public QObject {
    Q_OBJECT
private slots:
    void aDefaultIsNotWrittenAndIsReadBack() {
        QCOMPARE(written({}), R"("t":0)");
        QVERIFY(parsed(R"("t":0)") == Mine());
    }

    void anyOtherValueIsWrittenAndReadBack() {
        const Mine mine{1, 0.0625, false, Fit::Scale, "zap", {{2, "beep"}}};
        const QByteArray text =
            R"("t":1,"radius":0.0625,"armed":false,"fit":"scale","sound":"zap","events":[{"t":2,"name":"beep"}])";
        QCOMPARE(written(mine), text);
        QVERIFY(parsed(text) == mine);
    }

    void aWrongValueOrAMissingRequiredFieldIsRefused() {
        QVERIFY_THROWS_EXCEPTION(BadExport, parsed(R"("t":0,"radius":null)"));
        QVERIFY_THROWS_EXCEPTION(BadExport, parsed(R"("radius":1)"));
    }
};

ARCSKETCH_TEST(OptionalFieldTest)
#include "optional_field_test.moc"
