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

constexpr const char* levelWithBuildingKeys =
    R"({"format": "kerf-level", "version": 1, "pixelArt": true, "exportOnSave": true,
    "materials": [{"name": "turf", "fracture": {"pattern": "voronoi", "pieceSize": 2}, "look": {
        "texture": "a.png", "textureSize": [2, 2], "slope": 0.5, "top": {"file": "a.png", "size": [1, 1], "overhang": 0.1},
        "side": {"file": "a.png", "size": [1, 1]}, "bottom": {"file": "a.png", "size": [1, 1]},
        "fresh": {"file": "a.png", "size": [1, 1]}}}],
    "imports": [{"id": "map", "file": "a.tmx", "namedFiles": ["a.png"], "digest": "1", "options": {"scale": 2}, "offset": [1, 1],
        "settings": {"digests": ["gravity 1"]},
        "objects": [{"key": "1", "name": "post", "layer": "top", "bounds": [[0, 0], [1, 1]], "digests": ["outline 1"]}]}],
    "bodies": [
        {"id": "post", "statedMass": {"mass": 2, "center": [0.1, 0], "inertia": 1}, "shapes": [{"radius": 1}],
         "origin": {"import": "map", "key": "1", "frame": [[1, 0], [2, 0], [1, 1]]},
         "properties": {"size": 1}, "propertyTypes": {"size": "float"}, "group": "rope"},
        {"id": "hill", "group": "chain", "shapes": [{"points": [[0, 0], [3, 0]], "curves": [{"points": [
            {"at": [0, 0], "out": [1, 0], "smooth": true}, {"at": [3, 0], "in": [-1, 0]}]}]}]}],
    "markers": [{"group": "bridge"}],
    "instances": [{"id": "crane", "source": "crane.kerf", "scale": 2, "mirrored": true, "seed": 3},
                  {"id": "twin", "source": "crane.kerf"}],
    "joints": [{"type": "weld", "bodyA": "crane", "partA": "arm", "bodyB": "twin", "partB": "arm"}],
    "groups": [{"id": "chain", "rope": {"type": "chain"}}, {"id": "bridge", "rope": {"type": "bridge"}},
        {"id": "rope", "rope": {"type": "rope", "bodyA": "post", "bodyB": "hill", "anchorA": [1, 0], "anchorB": [2, 0],
                                "links": 3, "sag": 1, "thickness": 0.2, "material": "turf", "breakForce": 9}}],
    "shots": [{"name": "all", "seconds": 2, "actions": [
        {"at": 0, "do": "slice", "line": [[0, 0], [1, 1]], "push": 1, "ropes": true},
        {"at": 0, "do": "blade", "point": [0, 0]}, {"at": 0, "do": "lift"}, {"at": 0, "do": "reload"},
        {"at": 0, "do": "explode", "center": [0, 0], "radius": 2, "energy": 1, "speed": 1, "impulse": 1, "craterRadius": 1,
         "rubble": 1},
        {"at": 0, "do": "carve", "outline": [[0, 0], [1, 0], [0, 1]]}, {"at": 0, "do": "destroy", "body": "post"},
        {"at": 0, "do": "throw", "from": [0, 0], "velocity": [1, 0], "mass": 2},
        {"at": 0, "do": "launch", "body": "post", "velocity": [1, 0]}, {"at": 0, "do": "grab", "point": [0, 0], "reach": 1},
        {"at": 0, "do": "drag", "point": [0, 1]}, {"at": 0, "do": "release"}],
        "expect": [{"body": "post", "to": "break"}, {"body": "post", "to": "hold"},
                   {"body": "post", "to": "endIn", "area": "hill"},
                   {"body": "post", "to": "endIn", "outline": [[0, 0], [1, 0], [0, 1]]}]}]})";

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
        m_shell.write("building.kerf", levelBytes(parseLevel(levelWithBuildingKeys).level));
        runKerf(m_shell, "export level.kerf -o layout.json");
        runKerf(m_shell, "export awkward.kerf -o awkward.json");
        runKerf(m_shell, "export later.kerf -o later.json");
        m_shell.write("dressed.kerf", readFile("tests/engines/levels/dressed.kerf"));
        runKerf(m_shell, "export dressed.kerf -o dressed.json");
    }

    void theSchemasListExactlyTheKeysThatKerfWrites()
    {
        QCOMPARE(faultsOf("level", {"--every-key", m_shell.path("level.kerf"), m_shell.path("awkward.kerf"),
                                    m_shell.path("later.kerf"), m_shell.path("building.kerf")}),
                 "");
        QCOMPARE(faultsOf("layout", {"--every-key", m_shell.path("layout.json"), m_shell.path("awkward.json"),
                                     m_shell.path("later.json"), m_shell.path("dressed.json")}),
                 "");
    }

    // A key that comes later is named in a list, as one that these files lack.
    void theStoredFilesOfVersion1UseEveryKeyAndChoice()
    {
        for (const auto& [kind, file] :
             {std::pair<QString, QString>{"level", "level.kerf"}, {"layout", "layout.json"}}) {
            QCOMPARE(unusedKeysIn(faultsOf(kind, {"--every-key", "tests/formats/version1/" + file})),
                     QString(readFile("tests/cli/later_" + kind + "_keys.txt")).split('\n', Qt::SkipEmptyParts));
        }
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
