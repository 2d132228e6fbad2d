#include "cli/shell.h"

#include <QJsonArray>
#include <QTest>

using namespace kerf::test;

namespace {

constexpr const char* crateOverGround = R"(
    {"name": "ground", "type": "static", "shapes": [{"outline": [[-30,-1], [30,-1], [30,0], [-30,0]]}]},
    {"name": "crate", "position": [0,10], "shapes": [{"outline": [[-1,0], [1,0], [1,2], [-1,2]]}]})";

} // namespace

class SimulateTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_shell.writeLevel("drop.kerf", crateOverGround);
        QCOMPARE(m_shell.run("cut drop.kerf --breakable --line 0,9,0,13 -o drop.kerf").status, 0);
    }

    void noTimeGivesTheStart()
    {
        const QJsonObject end = m_shell.run("simulate drop.kerf --seconds 0 --json").json();
        const QJsonValue crate = end["bodies"][1];
        QCOMPARE(end["brokenBonds"], 0);
        QCOMPARE(crate["name"], "crate");
        QCOMPARE(crate["type"], "dynamic");
        QCOMPARE(crate["center"].toArray(), (QJsonArray{0, 11}));
        QCOMPARE(crate["mass"], 8);
    }

    void aFallBreaksTheBondTheSameWayEachTime()
    {
        const Run run = m_shell.run("simulate drop.kerf --seconds 3");
        QVERIFY(run.out.contains("crate#2: 4 kg"));
        QVERIFY(run.out.endsWith("steps: 180, bodies: 3, broken bonds: 1, energy spent on them: 100 J\n"));
        QCOMPARE(m_shell.run("simulate drop.kerf --seconds 3").out, run.out);
    }

    void badSecondsAreBadUsage()
    {
        QCOMPARE(m_shell.run("simulate drop.kerf").status, 2);
        QCOMPARE(m_shell.run("simulate drop.kerf --seconds -1").status, 2);
    }

private:
    Shell m_shell;
};

QTEST_GUILESS_MAIN(SimulateTest)
#include "simulate_test.moc"
