#include "core/model/fields.h"
#include "tests/core/formats/fixtures.h"

using namespace arcsketch;
using namespace arcsketch::test;

namespace {

/// What the schema has to say of a field.
QJsonObject schemaOf(const FieldInfo& field, const QVariant& usual) {
    const QJsonObject range{{"type", field.type == FieldType::Integer ? "integer" : "number"},
                            {"minimum", field.min},
                            {"maximum", field.max}};
    QJsonObject schema{{"type", field.type == FieldType::Flag ? "boolean" : "string"}};
    if (field.type == FieldType::Number || field.type == FieldType::Integer)
        schema = range;
    else if (field.type == FieldType::Point)
        schema = {{"type", "array"}, {"items", range}, {"minItems", 2}, {"maxItems", 2}};
    else if (field.type == FieldType::Choice)
        schema = {{"enum", QJsonArray::fromStringList(keysOf(field.choices))}};
    else if (field.type == FieldType::Easing)
        schema = {{"$ref", "#/$defs/easing"}};
    if (usual.isValid())
        schema["default"] = field.type == FieldType::Point ? QJsonArray{usual.toPointF().x(), usual.toPointF().y()}
                                                           : QJsonValue::fromVariant(usual);
    return schema;
}

QJsonObject definitions(const QString& file) {
    return objectIn(contentsOf(sourcePath("resources/schemas/" + file)))["$defs"].toObject();
}

template <class Owner>
void compareTable(const QString& definition) {
    const QJsonValue properties = QJsonValue(definitions("project.schema.json"))[definition]["properties"];
    const QString manual = contentsOf(sourcePath("docs/project-file.md"));
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        QJsonObject stated = properties[field.key].toObject();
        if (stated.contains("anyOf")) // a count, or "forever"
            stated = stated["anyOf"].toArray()[0].toObject();
        stated.remove("description");
        const QJsonObject wanted = schemaOf(field, field.get(Owner()));
        QVERIFY2(stated == wanted, qPrintable(definition + '.' + field.key + ": " + QJsonDocument(wanted).toJson()));
        QVERIFY2(manual.contains('`' + field.key + '`'), qPrintable(field.key + " is not in docs/project-file.md"));
    }
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT
private slots:
    void theProjectsSchemaAndManualFollowTheFieldTables() {
        compareTable<Project>("project");
        compareTable<Stage>("stage");
        compareTable<ExportTarget>("export");
        compareTable<Sprite>("sprite");
        compareTable<SpriteStyle>("sprite");
        compareTable<Clip>("clip");
        compareTable<Trajectory>("trajectory");
        compareTable<Volley>("volley");
        compareTable<Storyboard>("storyboard");
        compareTable<Step>("step");
        compareTable<Blend>("blend");
        compareTable<BlendPart>("part");
        compareTable<Event>("event");
        compareTable<Spawn>("spawn");
        QCOMPARE(QJsonValue(definitions("project.schema.json"))["easing"]["anyOf"][0]["enum"].toArray(),
                 QJsonArray::fromStringList(Easing::names()));
    }

    void theExportsSchemaRequiresJustWhatIsWritten() {
        Workbench bench;
        bench.project = loadProject(fixture("version1.arcsketch"), bench.warnings);
        const QJsonValue root = objectIn(bench.text("json")), clip = root["clips"][0], sprite = root["sprites"][0];
        const QJsonValue schema = definitions("export.schema.json");
        const std::map<QString, QJsonValue> written{{"export", root},
                                                    {"sprite", sprite},
                                                    {"frame", sprite["frames"][0]},
                                                    {"clip", clip},
                                                    {"key", clip["keys"][0]},
                                                    {"look", clip["looks"][0]},
                                                    {"event", clip["events"][0]},
                                                    {"spawn", clip["spawns"][0]}};
        for (const auto& [name, object] : written) {
            QStringList required = schema[name]["required"].toVariant().toStringList();
            required.sort();
            QCOMPARE(required, object.toObject().keys());
            QCOMPARE(schema[name]["properties"].toObject().keys(), required);
        }
    }
};

ARCSKETCH_TEST(SchemaTest)
#include "schema_test.moc"
