#include "tests/core/exporters/workbench.h"

using namespace arcsketch;
using namespace arcsketch::test;

class SchemaTest : public QObject {
    Q_OBJECT
private slots:
    void theExportsSchemaRequiresJustWhatIsWritten() {
        Workbench bench;
        bench.project = loadProject(fixture("version1.arcsketch"), bench.warnings);
        const QJsonValue root = objectIn(bench.text("json")), clip = root["clips"][0], sprite = root["sprites"][0];
        const QJsonValue schema = schemaDefinitions("export.schema.json");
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
