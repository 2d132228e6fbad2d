#include "cli/stored_levels.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

// The keys that have come since the stored level of version 1.
constexpr const char* levelWithLaterKeys = R"({"format": "kerf-level", "version": 1, "bodies": [{
    "ancestors": ["wall"],
    "shapes": [{"id": "slab", "outline": [[0, 0], [2, 0], [2, 2], [0, 2]]}],
    "breakable": {"steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 4, "shapes": ["slab"], "basis": {
        "frame": [[0, 0], [1, 0], [0, 1]],
        "outlines": [{"index": 1, "outline": [[0, 0], [3, 0], [3, 2], [0, 2]]}]}}]}},
    {"name": "pane", "type": "static", "position": [5, 0], "shapes": [
        {"outline": [[0, 0], [1, 0], [1, 1], [0, 1]], "tensileStrength": 9, "compressiveStrength": 8},
        {"outline": [[1, 0], [2, 0], [2, 1], [1, 1]], "toughness": 4, "debrisLife": 2, "debrisIgnores": 6}],
     "breakable": {"tensileStrength": 7, "reinforce": false, "fallsWhole": true, "onImpact": {"minArea": 0.1},
        "regions": [{"type": "weak", "strength": 0.1, "outline": [[0, 0], [2, 0], [0, 2]]},
                    {"type": "strong", "outline": [[2, 1], [1, 1], [2, 0]]},
                    {"type": "anchor", "outline": [[0, 0], [1, 0], [0, 1]]}]}},
    {"name": "bob", "position": [9, 0], "shapes": [{"radius": 1}]}],
    "markers": [{"class": "enemy", "group": "inner", "hidden": true, "locked": true}],
    "groups": [{"id": "outer", "name": "camp"}, {"id": "inner", "parent": "outer"}],
    "classes": [{"name": "enemy", "icon": "flag.png", "color": "#ff0000", "fields": [
        {"name": "mood", "choices": ["calm", "angry"], "default": "calm", "declaredType": "Mood"}]}],
    "joints": [{"type": "weld", "bodyA": "pane", "bodyB": "bob", "breakForce": 5, "breakTorque": 6}]})";

// What `faultsOf` says of keys that no file uses. Each place is given without its "/properties" parts.
QStringList unusedKeysIn(QString faults)
{
    return faults.remove("no file uses /").remove("$defs/").remove("properties/").split('\n', Qt::SkipEmptyParts);
}

QString faultsOf(const QString& kind, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("/usr/bin/python3",
                  QStringList{"tests/cli/validate_schema", "resources/schemas/" + kind + ".schema.json"} + arguments);
    return process.waitForFinished(120'000) ? process.readAll() : process.errorString();
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private slots:
    void initTestCase()
    {
        addStoredLevels(m_shell);
        m_shell.write("awkward.kerf", levelBytes(loadLevel(m_shell.path("awkward.kerf")).level));
        m_shell.write("later.kerf", levelBytes(parseLevel(levelWithLaterKeys).level));
        runKerf(m_shell, "export level.kerf -o layout.json");
        runKerf(m_shell, "export awkward.kerf -o awkward.json");
        runKerf(m_shell, "export later.kerf -o later.json");
        m_shell.write("dressed.kerf", readFile("tests/engines/levels/dressed.kerf"));
        runKerf(m_shell, "export dressed.kerf -o dressed.json");
    }

    void theSchemasListExactlyTheKeysThatKerfWrites()
    {
        QCOMPARE(faultsOf("level", {"--every-key", m_shell.path("level.kerf"), m_shell.path("awkward.kerf"),
                                    m_shell.path("later.kerf")}),
                 "");
        QCOMPARE(faultsOf("layout", {"--every-key", m_shell.path("layout.json"), m_shell.path("awkward.json"),
                                     m_shell.path("later.json"), m_shell.path("dressed.json")}),
                 "");
    }

    // A key that comes later is named here as one that these files lack.
    void theStoredFilesOfVersion1UseEveryKeyAndChoice()
    {
        const QStringList inBoth = {"impactPattern/minArea",        "impactPattern/pattern",
                                    "impactPattern/pieces",         "impactPattern/seed",
                                    "jointSettings/breakForce",     "jointSettings/breakTorque",
                                    "material/compressiveStrength", "material/debrisIgnores",
                                    "material/debrisLife",          "material/tensileStrength"};
        QCOMPARE(unusedKeysIn(faultsOf("level", {"--every-key", "tests/formats/version1/level.kerf"})),
                 QStringList({"bodySettings/ancestors", "breakable/fallsWhole", "breakable/onImpact",
                              "breakable/regions", "breakable/regions/items/strength", "breakable/regions/items/type",
                              "breakable/regions/items/type/enum/anchor", "breakable/regions/items/type/enum/strong",
                              "breakable/regions/items/type/enum/weak", "breakable/reinforce",
                              "breakable/tensileStrength"}) +
                     inBoth +
                     QStringList({"object/group",
                                  "object/hidden",
                                  "object/locked",
                                  "step/basis",
                                  "step/basis/frame",
                                  "step/basis/outlines",
                                  "step/basis/outlines/items/index",
                                  "step/shapes",
                                  "classes",
                                  "classes/items/color",
                                  "classes/items/fields",
                                  "classes/items/fields/items/choices",
                                  "classes/items/fields/items/declaredType",
                                  "classes/items/fields/items/default",
                                  "classes/items/fields/items/name",
                                  "classes/items/icon",
                                  "classes/items/name",
                                  "groups",
                                  "groups/items/id",
                                  "groups/items/name",
                                  "groups/items/parent"}));
        QCOMPARE(unusedKeysIn(faultsOf("layout", {"--every-key", "tests/formats/version1/layout.json"})),
                 QStringList({"body/circles/items/texture",
                              "body/edging",
                              "body/fallsWhole",
                              "body/onImpact",
                              "body/reinforce",
                              "body/strips",
                              "body/toughnessByPiece",
                              "edgeArt/file",
                              "edgeArt/overhang",
                              "edgeArt/size",
                              "edging/arts",
                              "edging/edges",
                              "edging/edges/items/art",
                              "edging/edges/items/chain",
                              "edging/edges/items/from",
                              "edging/edges/items/joinsFrom",
                              "edging/edges/items/joinsTo",
                              "edging/edges/items/to",
                              "edging/edges/items/turnFrom",
                              "edging/edges/items/turnTo",
                              "edging/edges/items/uFrom",
                              "edging/edges/items/uTo",
                              "edging/fresh"}) +
                     inBoth.first(6) +
                     QStringList({"look/bottom", "look/fresh", "look/material", "look/side", "look/slope",
                                  "look/texture", "look/textureSize", "look/top"}) +
                     inBoth.sliced(6) +
                     QStringList(
                         {"piece/texture", "strip/file", "strip/mesh", "kerfExport", "layers", "looks", "pixelArt"}));
    }

    void aKeyOrChoiceThatNoFileUsesIsFound()
    {
        m_shell.write("less.kerf",
                      m_shell.read("level.kerf")
                          .replace("\"kinematic\"", "\"static\"")
                          .replace("\"angle\": 0.5,\n      \"overrides", "\"angle\": 0.5,\n      \"other"));
        const QString faults = faultsOf("level", {"--every-key", m_shell.path("less.kerf")});
        for (const char* fault : {"no file uses /$defs/instance/properties/overrides", "type/enum/kinematic",
                                  "the schema lacks the key other"})
            QVERIFY2(faults.contains(fault), qPrintable(faults));
    }

    void theSamplesAndTheirLayoutsAreValid()
    {
        QStringList levels;
        QStringList layouts;
        for (const QFileInfo& sample : QDir("resources/samples").entryInfoList({"*.kerf"})) {
            levels.append(sample.absoluteFilePath());
            layouts.append(m_shell.path(sample.baseName() + ".json"));
            runKerf(m_shell, QString("export \"%1\" -o \"%2\"").arg(levels.last(), layouts.last()));
        }
        QVERIFY(levels.size() > 2);
        QCOMPARE(faultsOf("level", levels), "");
        QCOMPARE(faultsOf("layout", layouts), "");
    }

    void badFilesFail()
    {
        const QList<std::pair<QByteArray, QByteArray>> changes{{"\"version\": 1", "\"version\": 2"},
                                                               {"\"density\": 7", "\"density\": -7"},
                                                               {"\"kinematic\"", "\"floating\""},
                                                               {"[0.5, -9.8]", "[0.5, -9.8, 0]"},
                                                               {"\"radius\"", "\"size\""},
                                                               {"\"bodyA\"", "\"bodyC\""},
                                                               {"9fd3e8aa", "9fd3e8a"}};
        for (const QString kind : {"level", "layout"}) {
            QStringList files;
            for (const auto& [good, bad] : changes) {
                const QString name = QString("bad%1.json").arg(files.size());
                m_shell.write(name, m_shell.read(kind == "level" ? "level.kerf" : "layout.json").replace(good, bad));
                files.append(m_shell.path(name));
            }
            const QString faults = faultsOf(kind, files);
            for (const QString& file : files)
                QVERIFY2(faults.contains(QFileInfo(file).fileName() + ": $"), qPrintable(file + '\n' + faults));
        }
    }
};

QTEST_GUILESS_MAIN(SchemaTest)
#include "schema_test.moc"
