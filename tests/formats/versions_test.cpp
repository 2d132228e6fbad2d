#include "support/checks.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/to_layout.h>

using namespace kerf;

// The files in version1/ use every key of their format. They are never edited: a later format version adds a folder.
class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void aVersion1LevelOpensWhole()
    {
        const QString path = "tests/formats/version1/level.kerf";
        const LoadedLevel loaded = loadLevel(path);
        QVERIFY(loaded.repairs.empty());
        QCOMPARE(levelBytes(loaded.level), readFile(path));

        // A key that is no longer understood would still be written back, as one of the user's own.
        QCOMPARE(loaded.level.settings.unknown.size(), 1);
        forEachKind(loaded.level, [](const auto& objects) {
            QVERIFY(!objects.empty());
            for (const auto& object : objects)
                QVERIFY(object->unknown.empty());
        });
        for (const auto& body : loaded.level.bodies)
            QVERIFY(std::ranges::all_of(body->shapes, [](const Shape& shape) { return shape.unknown.empty(); }));
    }

    void aVersion1LevelStillMeansTheSame()
    {
        const Layout stored = parseLayout(readFile("tests/formats/version1/layout.json").toStdString()).layout.value();
        FixtureCache fixtures;
        const Layout built = buildLayout(loadLevel("tests/formats/version1/level.kerf").level, fixtures).layout;
        QCOMPARE(built.bodies.size(), stored.bodies.size());
        for (size_t i = 0; i < stored.bodies.size(); ++i) {
            QCOMPARE(built.bodies[i].name, stored.bodies[i].name);
            QCOMPARE(built.bodies[i].pieces.size(), stored.bodies[i].pieces.size());
            KERF_COMPARE_NEAR(built.bodies[i].mass.mass, stored.bodies[i].mass.mass, 1e-9);
            KERF_COMPARE_NEAR(built.bodies[i].pose.position, stored.bodies[i].pose.position, 1e-9);
        }
        QVERIFY(built.joints == stored.joints && built.markers == stored.markers && built.images == stored.images);
    }

    void aVersion1LayoutLoadsWhole()
    {
        const QByteArray bytes = readFile("tests/formats/version1/layout.json");
        const ParsedLayout parsed = parseLayout(bytes.toStdString());
        QCOMPARE(parsed.error, "");
        QCOMPARE(findExporter("layout")->write({.layout = *parsed.layout, .level = Level()}).bytes, bytes);
    }
};

QTEST_GUILESS_MAIN(VersionsTest)
#include "versions_test.moc"
