#include "cli/shell.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QTest>

using namespace kerf::test;

namespace {

constexpr const char* crateOverGround = R"(
    {"name": "ground", "type": "static", "shapes": [{"outline": [[-30,-1], [30,-1], [30,0], [-30,0]]}]},
    {"name": "crate", "position": [0,10], "shapes": [{"outline": [[-1,0], [1,0], [1,2], [-1,2]]}]})";

constexpr const char* bobOnARope = R"(
    {"name": "field", "type": "static", "shapes": [{"outline": [[-10,-4], [10,-4], [10,0], [-10,0]]}]},
    {"name": "bob", "position": [0,-7], "shapes": [{"outline": [[-1,-1], [1,-1], [1,1], [-1,1]]}]})";
constexpr const char* rope = R"("joints": [{"name": "rope", "type": "distance", "bodyA": "field", "bodyB": "bob",
                                            "anchorA": [0,-3.5], "anchorB": [0,0.5], "length": 3}])";

double ringArea(const QJsonArray& ring)
{
    double twice = 0;
    for (qsizetype i = 0; i < ring.size(); ++i) {
        const QJsonValue next = ring[(i + 1) % ring.size()];
        twice += ring[i][0].toDouble() * next[1].toDouble() - ring[i][1].toDouble() * next[0].toDouble();
    }
    return twice / 2;
}

// The body of that name and all that came from it.
QList<QJsonObject> partsOf(const QJsonObject& end, const QString& name)
{
    QList<QJsonObject> parts;
    for (const QJsonValue body : end["bodies"].toArray()) {
        if (body["name"].toString().section('#', 0, 0) == name)
            parts.append(body.toObject());
    }
    return parts;
}

double areaOf(const QJsonObject& end, const QString& name)
{
    double sum = 0;
    for (const QJsonObject& body : partsOf(end, name)) {
        for (const QJsonValue piece : body["pieces"].toArray()) {
            sum += ringArea(piece["outline"].toArray());
            for (const QJsonValue hole : piece["holes"].toArray())
                sum += ringArea(hole.toArray());
        }
    }
    return sum;
}

} // namespace

class SimulateTest : public QObject {
    Q_OBJECT

    QJsonObject endAfter(const QByteArray& actions, const QString& flags = "--seconds 0.5") const
    {
        m_shell.write("actions.json", '[' + actions + ']');
        return runKerf(m_shell, "simulate bob.kerf --actions actions.json --json --pieces " + flags).json();
    }

    QStringList filesIn(const QString& folder) const
    {
        return QDir(m_shell.path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void initTestCase()
    {
        m_shell.writeLevel("drop.kerf", crateOverGround);
        m_shell.writeLevel("bob.kerf", bobOnARope, rope);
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

    void piecesAreInTheWorld()
    {
        const QJsonObject end = endAfter({}, "--seconds 0");
        QCOMPARE(end["bodies"][1]["pieces"][0]["outline"][0].toArray(), (QJsonArray{-1, -8}));
        QVERIFY(end["bodies"][1]["pieces"][0]["fixtures"][0].toArray().contains(QJsonArray{1, -6}));
        QCOMPARE(end["joints"].toArray(), QJsonArray{"rope"});
    }

    void aBodyAtRestFallsAsleep()
    {
        QCOMPARE(endAfter({}, "--seconds 0.1")["bodies"][1]["awake"], true);
        QCOMPARE(endAfter({}, "--seconds 2")["bodies"][1]["awake"], false);
    }

    void anActionComesBeforeTheFirstStepThatStartsAtItsTime()
    {
        const QByteArray destroy = R"({"at": 0.07, "do": "destroy", "body": "bob"})";
        QCOMPARE(partsOf(endAfter(destroy, "--rate 100 --seconds 0.07"), "bob").size(), 1);
        const QJsonObject end = endAfter(destroy, "--rate 100 --seconds 0.08");
        QCOMPARE(end["steps"], 8);
        QCOMPARE(partsOf(end, "bob").size(), 0);
    }

    void aSliceCutsRopesOnlyIfAsked()
    {
        const QByteArray slice = R"({"at": 0, "do": "slice", "line": [[-2,-5], [2,-5]])";
        QCOMPARE(endAfter(slice + '}')["joints"].toArray().size(), 1);
        QCOMPARE(endAfter(slice + R"(, "ropes": true})")["joints"].toArray().size(), 0);
    }

    void aBladeCutsUntilItIsLifted()
    {
        const QByteArray in =
            R"({"at": 0, "do": "blade", "point": [-2,-7]}, {"at": 0.1, "do": "blade", "point": [0,-7]},)";
        const QByteArray out = R"({"at": 0.2, "do": "blade", "point": [2,-7]})";
        QCOMPARE(partsOf(endAfter(in + out), "bob").size(), 2);
        QCOMPARE(partsOf(endAfter(in + R"({"at": 0.15, "do": "lift"},)" + out), "bob").size(), 1);
    }

    void destroyTakesAllThatCameFromTheBody()
    {
        const QJsonObject end = endAfter(R"({"at": 0, "do": "slice", "line": [[-2,-7], [2,-7]]},
                                            {"at": 0, "do": "destroy", "body": "bob"})");
        QCOMPARE(end["bodies"].toArray().size(), 1);
    }

    void carvesAndCratersTakeTheirArea()
    {
        const auto taken = [this](const QByteArray& action) { return 80 - areaOf(endAfter(action), "field"); };
        QVERIFY(std::abs(taken(R"({"at": 0, "do": "carve", "outline": [[4,1], [6,1], [6,-1], [4,-1]]})") - 2) < 1e-4);
        QVERIFY(std::abs(taken(R"({"at": 0, "do": "carve", "center": [5,-2], "radius": 1})") - 3.14) < 0.1);
        const QByteArray blast = R"({"at": 0, "do": "explode", "center": [5,0], "radius": 2, "craterRadius": 1)";
        QVERIFY(std::abs(taken(blast + '}') - 1.57) < 0.1);
        QVERIFY(partsOf(endAfter(blast + R"(, "rubble": 12})"), "field").size() > 2);
    }

    void aReloadKeepsNamesAndJoints()
    {
        const QByteArray slice = R"({"at": 0, "do": "slice", "line": [[-2,-7], [2,-7]]})";
        const QJsonObject before = endAfter(slice);
        const QJsonObject after = endAfter(slice + R"(, {"at": 0.2, "do": "reload"})");
        QCOMPARE(after["joints"], before["joints"]);
        for (int i = 0; i < 3; ++i) {
            QCOMPARE(after["bodies"][i]["name"], before["bodies"][i]["name"]);
            QVERIFY(std::abs(after["bodies"][i]["center"][1].toDouble() - before["bodies"][i]["center"][1].toDouble()) <
                    0.01);
        }
        QCOMPARE(
            partsOf(endAfter(slice + R"(, {"at": 0.2, "do": "reload"}, {"at": 0.3, "do": "destroy", "body": "bob"})"),
                    "bob")
                .size(),
            0);
    }

    void theHashTellsStatesApart()
    {
        const QByteArray hole = R"({"at": 0, "do": "carve", "center": [5,-2], "radius": 1})";
        QCOMPARE(endAfter(hole)["hash"].toString().size(), 16);
        QCOMPARE(endAfter(hole)["hash"], endAfter(hole)["hash"]);
        QVERIFY(endAfter(hole)["hash"] != endAfter(QByteArray(hole).replace("[5,", "[6,"))["hash"]);
    }

    void badActionsNameTheFileAndThePlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* text, const char* place) { QTest::newRow(text) << QByteArray(text) << place; };
        row(R"([{"at": 0, "do")", "line 1");
        row(R"({"at": 0, "do": "lift"})", "list");
        row(R"([{"at": 0, "do": "lift"}, 7])", "[1]");
        row(R"([{"at": -1, "do": "lift"}])", "[0].at");
        row(R"([{"at": 0, "do": "melt"}])", "[0].do: \"melt\"");
        row(R"([{"at": 0, "do": "slice"}])", "\"line\"");
        row(R"([{"at": 0, "do": "slice", "line": [[0,0]]}])", "[0].line");
        row(R"([{"at": 0, "do": "carve", "center": [0,0], "radius": 0}])", "[0].radius");
        row(R"([{"at": 0, "do": "carve", "outline": [[0,0], [2,2], [2,0], [0,1]]}])", "[0].outline");
        row(R"([{"at": 0, "do": "destroy", "body": "rob"}])", "[0].body: the level has no body named \"rob\"");
    }

    void badActionsNameTheFileAndThePlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, place);
        m_shell.write("bad.json", text);
        const Run run = m_shell.run("simulate bob.kerf --seconds 1 --actions bad.json");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("bad.json: ") && run.err.contains(place), qPrintable(run.err));
    }

    void aKeyWithoutEffectGetsAWarning()
    {
        m_shell.write("odd.json", R"([{"at": 0, "do": "slice", "line": [[0,0], [1,1]], "rope": true}])");
        const QString warning = runKerf(m_shell, "simulate bob.kerf --seconds 0 --actions odd.json").err;
        QVERIFY2(warning.contains("odd.json: [0]: this action has no key \"rope\""), qPrintable(warning));
    }

    void framesShowTheRunAndReplaceEarlierOnes()
    {
        runKerf(m_shell, "simulate drop.kerf --seconds 0.5 --frames fall");
        QCOMPARE(filesIn("fall").size(), 6);
        runKerf(m_shell, "simulate drop.kerf --seconds 1 --frames fall --frame-interval 1 --view -1,10,1,12");
        QCOMPARE(filesIn("fall"), (QStringList{"frame-0000.png", "frame-0001.png"}));
        const QImage start(m_shell.path("fall/frame-0000.png"));
        const QImage end(m_shell.path("fall/frame-0001.png"));
        const QPoint onTheCrate = start.rect().center() + QPoint(50, 0);
        QVERIFY(start.pixel(onTheCrate) != start.pixel(0, 0));
        QCOMPARE(end.pixel(onTheCrate), start.pixel(0, 0));
    }

    void framesSpareOtherFiles()
    {
        m_shell.write("mine/frame-0000.png", "a drawing");
        m_shell.write("mine/notes.txt", "notes");
        QCOMPARE(m_shell.run("simulate drop.kerf --seconds 0 --frames mine").status, 1);
        QCOMPARE(m_shell.read("mine/frame-0000.png"), "a drawing");
        runKerf(m_shell, "simulate drop.kerf --seconds 0 --frames mine --force");
        QCOMPARE(filesIn("mine"), (QStringList{"frame-0000.png", "notes.txt"}));
        QCOMPARE(m_shell.run("simulate drop.kerf --seconds 0 --frames mine/notes.txt --force").status, 1);
        QCOMPARE(m_shell.read("mine/notes.txt"), "notes");
    }

    void badFlagsAreBadUsage()
    {
        QCOMPARE(m_shell.run("simulate drop.kerf --seconds 1 --rate 0").status, 2);
        QCOMPARE(m_shell.run("simulate drop.kerf --seconds 3600 --frames many").status, 2);
        QCOMPARE(m_shell.run("simulate drop.kerf").status, 2);
        QCOMPARE(m_shell.run("simulate drop.kerf --seconds -1").status, 2);
    }

private:
    Shell m_shell;
};

QTEST_GUILESS_MAIN(SimulateTest)
#include "simulate_test.moc"
