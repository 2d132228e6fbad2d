#include "cli/shell.h"

#include <QJsonArray>
#include <QTest>

using namespace kerf::test;

namespace {

constexpr const char* pane =
    R"({"name": "pane", "position": [10,0], "shapes": [{"outline": [[0,0], [4,0], [4,3], [0,3]]}]})";

QJsonArray bodiesOf(const Run& run)
{
    return run.json()["bodies"].toArray();
}

} // namespace

class ShatterTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_shell.writeLevel("pane.kerf", pane); }

    void flagsBecomeAStep()
    {
        const QString command = "shatter pane.kerf --pattern splinters --pieces 12 --seed 9 --at 11,2 --angle -0.5 "
                                "--roughness 0.25 --toughness 4 -o -";
        const Run run = m_shell.run(command);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, m_shell.run(command).out);
        const QJsonValue breakable = bodiesOf(run).at(0)["breakable"];
        QCOMPARE(breakable["toughness"], 4);
        const QJsonValue step = breakable["steps"][0];
        QCOMPARE(step["seed"], 9);
        QCOMPARE(step["focus"].toArray(), QJsonArray({1, 2}));
        QCOMPARE(step["angle"], -0.5);
        QCOMPARE(step["roughness"], 0.25);
    }

    void looseGivesPlainBodies()
    {
        const QJsonArray bodies = bodiesOf(m_shell.run("shatter pane.kerf --pattern voronoi --pieces 7 --loose -o -"));
        QCOMPARE(bodies.size(), 7);
        QVERIFY(bodies.at(0)["breakable"].isUndefined());
    }

    void badFlagsAreBadUsage()
    {
        for (const char* flags : {"--pattern lace --pieces 5", "--pattern radial --pieces 0", "--pattern radial",
                                  "--pattern radial --pieces 5 --at 1", "--pattern radial --pieces 5 --roughness 2"})
            QCOMPARE(m_shell.run(QString("shatter pane.kerf %1 -o -").arg(flags)).status, 2);
    }

    void stepsWrittenByHandGetTheirPieces()
    {
        m_shell.writeLevel("hand.kerf", R"({"shapes": [{"radius": 2}],
            "breakable": {"steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 8}]}})");
        const Run run = m_shell.run("export hand.kerf -o -");
        QVERIFY(run.err.contains("steps were replayed"));
        QCOMPARE(bodiesOf(run).at(0)["pieces"].toArray().size(), 8);
    }

private:
    Shell m_shell;
};

QTEST_GUILESS_MAIN(ShatterTest)
#include "shatter_test.moc"
