#include "core/model/fields.h"
#include "tests/core/project_file/fixtures.h"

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
    if (field.type == FieldType::Colour)
        return {{"$ref", "#/$defs/tint"}, {"default", "#ffffff"}};
    if (field.type == FieldType::ColourWithAlpha)
        return {{"$ref", "#/$defs/colour"}, {"default", usual.value<Rgba>().a == 1 ? "#ffffffff" : "#ffffff00"}};
    if (usual.isValid())
        schema["default"] = field.type == FieldType::Point ? QJsonArray{usual.toPointF().x(), usual.toPointF().y()}
                                                           : QJsonValue::fromVariant(usual);
    return schema;
}

template <class Owner>
void compareTable(const QString& definition) {
    const QJsonValue properties = QJsonValue(schemaDefinitions("project.schema.json"))[definition]["properties"];
    const QString manual = contentsOf(sourcePath("docs/project-file.md"));
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        QJsonObject stated = properties[field.key].toObject();
        if (stated.contains("anyOf")) // a number, or a word such as "forever"
            stated = stated["anyOf"].toArray()[0].toObject();
        stated.remove("description");
        const QJsonObject wanted = schemaOf(field, field.get(Owner()));
        QVERIFY2(stated == wanted, qPrintable(definition + '.' + field.key + ": " + QJsonDocument(wanted).toJson()));
        QVERIFY2(manual.contains('`' + field.key + '`'), qPrintable(field.key + " is not in docs/project-file.md"));
    }
}

} // namespace

class ProjectSchemaTest : public QObject {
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
        compareTable<Ramp>("ramp");
        compareTable<Seek>("seek");
        compareTable<Trail>("trail");
        compareTable<Target>("target");
        compareTable<Storyboard>("storyboard");
        compareTable<Step>("step");
        compareTable<Blend>("blend");
        compareTable<BlendPart>("part");
        compareTable<Encounter>("encounter");
        compareTable<Actor>("actor");
        compareTable<Event>("event");
        compareTable<Spawn>("spawn");
        QCOMPARE(QJsonValue(schemaDefinitions("project.schema.json"))["easing"]["anyOf"][0]["enum"].toArray(),
                 QJsonArray::fromStringList(Easing::names()));
    }
};

ARCSKETCH_TEST(ProjectSchemaTest)
#include "project_schema_test.moc"
