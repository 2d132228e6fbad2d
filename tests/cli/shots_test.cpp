#include "shell.h"
#include "support/checks.h"

#include <kerf/formats/level_file.h>

#include <QJsonArray>

using namespace kerf;
using namespace kerf::test;

namespace {

const QByteArray bodies =
    R"({"name": "ground", "type": "static", "shapes": [{"outline": [[-30, -1], [30, -1], [30, 0], [-30, 0]]}]},
    {"name": "goal", "type": "static", "shapes": [{"outline": [[1, 0], [30, 0], [30, 3], [1, 3]], "sensor": true}]},
    {"name": "bird", "id": "b1", "position": [-5, 0.52], "shapes": [{"radius": 0.5, "density": 8}]},
    {"name": "wall", "shapes": [{"outline": [[0, 0.02], [0.4, 0.02], [0.4, 3], [0, 3]]}],
     "breakable": {"toughness": TOUGHNESS, "steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 10}]}})";
const QByteArray launch = R"({"at": 0.1, "do": "launch", "body": "bird", "velocity": [15, 2]})";

} // namespace

class ShotsTest : public QObject {
    Q_OBJECT

private slots:
    void checkFailsOnceAnEditSpoilsAShot()
    {
        const QByteArray expected = R"([{"body": "wall", "to": "break"}, {"body": "b1", "to": "endIn", "area": "goal"},
            {"body": "ground", "to": "hold"}])";
        write("5", launch, expected);
        QCOMPARE(m_shell.run("check level.kerf").status, 0);
        write("1e6", launch, expected);
        const Run spoiled = m_shell.run("check level.kerf");
        QCOMPARE(spoiled.status, 1);
        QVERIFY2(spoiled.out.contains("shot \"win\": body \"wall\" should break, but it held"), spoiled.out);
        QCOMPARE(m_shell.run("export level.kerf -o -").status, 0);
    }

    void checkSaysWhereABodyEndedAndWhatIsMissing()
    {
        write("5", R"({"at": 0, "do": "destroy", "body": "gone"})",
              R"([{"body": "bird", "to": "endIn", "outline": [[0, 0], [9, 0], [9, 9]]}])");
        const QByteArray report = m_shell.run("check level.kerf").out;
        QVERIFY2(report.contains("it ended at (-5, 0.5"), report);
        QVERIFY2(report.contains("no body named \"gone\""), report);
    }

    void aShotRunsAsItsActionsDo()
    {
        write("5", launch, "[]");
        m_shell.write("actions.json", '[' + launch + ']');
        const QJsonObject shot = runKerf(m_shell, "simulate level.kerf --shot win --json").json();
        QCOMPARE(shot["steps"], 120);
        QVERIFY(shot["brokenBonds"].toInt() > 0);
        QCOMPARE(shot["hash"],
                 runKerf(m_shell, "simulate level.kerf --actions actions.json --seconds 2 --json").json()["hash"]);
        QVERIFY(m_shell.run("simulate level.kerf --shot lose").err.contains("no shot named \"lose\""));
        QCOMPARE(m_shell.run("simulate level.kerf --shot win --actions actions.json").status, 2);
        QCOMPARE(m_shell.run("simulate level.kerf").status, 2);
    }

    void everyKindOfActionSurvivesSaving()
    {
        write("5",
              R"({"at": 0, "do": "slice", "line": [[0, 0], [1, 1]], "push": 1, "ropes": true, "note": "first"},
            {"at": 1, "do": "blade", "point": [1, 2]}, {"at": 1, "do": "lift"}, {"at": 1, "do": "reload"},
            {"at": 1, "do": "explode", "center": [1, 2], "radius": 2, "craterRadius": 1, "rubble": 3},
            {"at": 1, "do": "carve", "center": [1, 2], "radius": 2}, {"at": 1, "do": "destroy", "body": "wall"},
            {"at": 1, "do": "carve", "outline": [[0, 0], [1, 0], [0, 1]]}, {"at": 1, "do": "grab", "point": [1, 2]},
            {"at": 1, "do": "throw", "from": [1, 2], "velocity": [3, 4], "mass": 2},
            {"at": 1, "do": "drag", "point": [2, 2]}, {"at": 1, "do": "release"}, )" +
                  launch,
              R"([{"body": "bird", "to": "endIn", "outline": [[0, 0], [9, 0], [9, 9]]}])");
        const Level level = parseLevel(m_shell.read("level.kerf")).level;
        QCOMPARE(level.settings.shots.at(0).actions.size(), 13U);
        QVERIFY(parseLevel(levelBytes(level)).level.settings.shots == level.settings.shots);
        QVERIFY(levelBytes(level).contains("\"note\": \"first\""));
        QCOMPARE(m_shell.run("simulate level.kerf --shot win").status, 0);
    }

    void aBadActionIsNamedWithItsPlace()
    {
        write("5", R"({"at": 0, "do": "throw", "from": [1, 2]})", "[]");
        const Run run = m_shell.run("check level.kerf");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("shots[0]") && run.err.contains("\"velocity\""), qPrintable(run.err));
    }

private:
    void write(const char* toughness, const QByteArray& actions, const QByteArray& expectations)
    {
        m_shell.writeLevel("level.kerf", QByteArray(bodies).replace("TOUGHNESS", toughness),
                           R"("shots": [{"name": "win", "seconds": 2, "actions": [)" + actions + R"(], "expect": )" +
                               expectations + "}]");
    }

    Shell m_shell;
};

QTEST_GUILESS_MAIN(ShotsTest)
#include "shots_test.moc"
