#include "core/playback/export_fields.h"
#include "tests/core/project_file/fixtures.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// What the schema has to say of a field, besides its limits and description.
template <class Member>
QJsonObject schemaOf(const auto& field, const Member& usual) {
    QJsonObject schema;
    QJsonValue defaultValue;
    if constexpr (OptionalRecord<Member>) {
        schema["$ref"] = QString("#/$defs/") + field.key;
    } else if constexpr (RecordList<Member>) {
        schema["type"] = "array";
        defaultValue = QJsonArray();
    } else if constexpr (std::is_same_v<Member, std::string>) {
        schema["type"] = "string";
        defaultValue = QString::fromStdString(usual);
    } else if (!field.choices.empty()) {
        QJsonArray names;
        for (const std::string_view name : field.choices)
            names << QString::fromUtf8(name);
        schema["enum"] = names;
        defaultValue = names[static_cast<int>(usual)];
    } else if constexpr (std::is_arithmetic_v<Member>) {
        schema["type"] = std::is_same_v<Member, bool> ? "boolean" : std::is_same_v<Member, int> ? "integer" : "number";
        defaultValue = usual;
    }
    if (field.optional && !OptionalRecord<Member>)
        schema["default"] = defaultValue;
    return schema;
}

/// `released` is such a record as the first release wrote it, and `keys` are those that have no row in the table.
template <class Record>
void compareTable(const QString& definition, const QJsonValue& released, QStringList keys = {}) {
    const QJsonValue schema = schemaDefinitions("export.schema.json").value(definition);
    const QString manual = contentsOf(sourcePath("docs/export.md"));
    QStringList required = keys;
    const Record defaults{};
    forEachField(defaults, [&](const auto& field, const auto& usual) {
        keys << field.key;
        if (!field.optional)
            required << field.key;
        QJsonObject stated = schema["properties"][field.key].toObject();
        for (const char* extra : {"description", "minimum", "maximum", "minLength", "minItems", "items"})
            stated.remove(extra);
        const QJsonObject wanted = schemaOf(field, usual);
        QVERIFY2(stated == wanted, qPrintable(definition + '.' + field.key + ": " + QJsonDocument(wanted).toJson()));
        QVERIFY2(manual.contains('`' + keys.back() + '`'), qPrintable(keys.back() + " is not in docs/export.md"));
    });
    QCOMPARE(schema["required"].toVariant().toStringList(), required);
    keys.sort();
    required.sort();
    QCOMPARE(schema["properties"].toObject().keys(), keys);
    QCOMPARE(required, released.toObject().keys());
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT
private slots:
    void theSchemaAndManualFollowTheTablesWhichRequireJustWhatVersion1Wrote() {
        const QJsonValue root = objectIn(contentsOf(sourcePath("tests/release/games/shots.json")));
        const QJsonValue clip = root["clips"][0], sprite = root["sprites"][0];
        compareTable<Export>("export", root, {"format", "version"});
        compareTable<BakedSprite>("sprite", sprite);
        compareTable<SpriteFrame>("frame", sprite["frames"][0]);
        compareTable<BakedClip>("clip", clip);
        compareTable<Key>("key", clip["keys"][0]);
        compareTable<Look>("look", clip["looks"][0]);
        compareTable<BakedEvent>("event", clip["events"][0]);
        compareTable<BakedSpawn>("spawn", clip["spawns"][0]);
        compareTable<BakedDatum>("datum", QJsonObject{{"name", ""}, {"type", ""}}); // in a list that is optional
        compareTable<Height>("height", QJsonObject{{"t", 0}, {"z", 0}});
        QJsonObject trail;
        for (const QString& key : QString("length width endWidth r g b a endR endG endB endA additive head").split(' '))
            trail[key] = 0;
        compareTable<Trail>("trail", trail);
    }
};

ARCSKETCH_TEST(SchemaTest)
#include "schema_test.moc"
