#include "engines/probe.h"

#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

#define VERIFY_NEAR(what, gap, tolerance)                                                                              \
    QVERIFY2(std::abs(gap) <= (tolerance), qPrintable(QString("%1 is off by %2").arg(what).arg(gap)))

void addEngines(const QStringList& engines = {"planck", "box2d3", "phaser", "love", "godot3"})
{
    QTest::addColumn<QString>("engine");
    for (const QString& engine : engines)
        QTest::newRow(qPrintable(engine)) << engine;
}

void useLevel(const Shell& shell, const QString& name)
{
    copyInto(shell, "tests/engines/levels/" + name + ".kerf", "level.kerf");
}

bool isBox2D3(const QString& engine)
{
    return engine == "box2d3" || engine == "phaser";
}

double massOf(const QJsonValue& bodies)
{
    double mass = 0;
    for (const QJsonValue body : bodies.toArray())
        mass += body["type"] == "dynamic" ? body["mass"].toDouble() : 0;
    return mass;
}

double gapBetween(const QJsonValue& a, const QJsonValue& b)
{
    return distance(pointOf(a["center"]), pointOf(b["center"]));
}

} // namespace

// Runs exports in the real engines, and compares them with the layout and with `kerf-cli simulate`.
class BehaviorTest : public QObject {
    Q_OBJECT

private slots:
    void aPileLoadsAndComesToRest_data() { addEngines(); }
    void aPileLoadsAndComesToRest()
    {
        QFETCH(QString, engine);
        const Shell shell;
        useLevel(shell, "pile");
        runKerf(shell, "cut level.kerf --body plank --line -6.5,-1,-6.4,2 -o level.kerf");
        const QJsonArray bodies = runKerf(shell, "export level.kerf -o -").json()["bodies"].toArray();
        const QJsonObject expected = simulated(shell, 120);
        const QJsonObject report = probe(shell, engine, 120);
        QCOMPARE(bodies.size(), 11);
        QCOMPARE(report["start"].toArray().size(), bodies.size());
        QCOMPARE(report["end"].toArray().size(), bodies.size());
        QCOMPARE(pointOf(named(report["markers"], "start")["position"]), (Vec2{1, 2}));

        for (const QJsonValue body : bodies) {
            const QString name = body["name"].toString();
            const QJsonObject start = named(report["start"], name);
            const Pose pose{pointOf(body["position"]), body["angle"].toDouble()};
            QCOMPARE(start["type"], body["type"]);
            VERIFY_NEAR(name, start["angle"].toDouble() - pose.angle, 1e-5);
            if (body["type"] != "dynamic")
                continue;
            VERIFY_NEAR(name, distance(pointOf(start["center"]), pose.toWorld(pointOf(body["center"]))), 1e-5);
            VERIFY_NEAR(name, start["mass"].toDouble() / body["mass"].toDouble() - 1, 1e-5);
            VERIFY_NEAR(name, start["inertia"].toDouble() / body["inertia"].toDouble() - 1, 1e-4);

            // Box2D 2 rests each body 0.015 m above the one below; the others leave no gap.
            const QJsonObject end = named(report["end"], name);
            VERIFY_NEAR(name, gapBetween(end, named(expected["bodies"], name)), 0.05);
            VERIFY_NEAR(name, length(pointOf(end["linearVelocity"])), 0.05);
        }
    }

    void heavyAndLightBodiesFallAlike_data() { addEngines(); }
    void heavyAndLightBodiesFallAlike()
    {
        QFETCH(QString, engine);
        const Shell shell;
        shell.writeLevel("level.kerf", R"({"name": "light", "shapes": [{"radius": 0.1}]},
            {"name": "heavy", "position": [5,0], "shapes": [{"radius": 2}]},
            {"name": "upright", "position": [10,0], "fixedRotation": true, "shapes": [{"radius": 2}]})");
        const QJsonObject report = probe(shell, engine, 60);
        for (const QString name : {"light", "heavy", "upright"})
            VERIFY_NEAR(name, pointOf(named(report["end"], name)["linearVelocity"]).y + 10, 0.4);
    }

    void textStaysText_data() { addEngines(); }
    void textStaysText()
    {
        QFETCH(QString, engine);
        const Shell shell;
        useLevel(shell, "text");
        const QJsonObject layout = runKerf(shell, "export level.kerf -o -").json();
        const QJsonObject report = probe(shell, engine, 1);
        QCOMPARE(report["start"][1]["name"], layout["bodies"][1]["name"]);
        QCOMPARE(report["start"][0]["class"], layout["bodies"][0]["class"]);
        for (const char* key : {"name", "properties"}) {
            QCOMPARE(report["start"][0][key], layout["bodies"][0][key]);
            QCOMPARE(report["markers"][0][key], layout["markers"][0][key]);
        }
    }

    void aCrateBreaksInAFallAndNotAtRest_data() { addEngines(); }
    void aCrateBreaksInAFallAndNotAtRest()
    {
        QFETCH(QString, engine);
        const Shell shell;
        useLevel(shell, "fall");
        const QJsonObject report = probe(shell, engine, 180);
        QCOMPARE(named(report["end"], "resting")["mass"].toDouble(), 8.0);
        QVERIFY(named(report["end"], "crate#2")["mass"].toDouble() < 8);
        VERIFY_NEAR("mass", massOf(report["end"]) - 16, 1e-4);
        for (const QJsonValue body : report["end"].toArray())
            QVERIFY(body["name"] == "ground" || (pointOf(body["center"]).y > 0 && pointOf(body["center"]).y < 2));
    }

    void theFirstImpactBreaksWhatTheRuntimeBreaks_data() { addEngines({"planck", "box2d3", "phaser", "love"}); }
    void theFirstImpactBreaksWhatTheRuntimeBreaks()
    {
        QFETCH(QString, engine);
        const Shell shell;
        useLevel(shell, "window");
        // Box2D 3 solves a contact in the step after the one in which the bodies met.
        const QJsonObject expected = simulated(shell, 11);
        const QJsonObject report = probe(shell, engine, isBox2D3(engine) ? 12 : 11);
        QVERIFY(expected["brokenBonds"].toInt() > 0);
        QCOMPARE(report["brokenBonds"], expected["brokenBonds"]);
        VERIFY_NEAR("energy", report["spentEnergy"].toDouble() - expected["spentEnergy"].toDouble(), 1e-6);
    }

    void aFallBreaksWhatTheRuntimeBreaks_data() { addEngines({"planck", "love"}); }
    void aFallBreaksWhatTheRuntimeBreaks()
    {
        QFETCH(QString, engine);
        const Shell shell;
        useLevel(shell, "fall");
        // It lands in step 60. After that, the order in which LÖVE solves the pieces' contacts decides what breaks.
        const int steps = engine == "love" ? 60 : 61;
        const QJsonObject expected = simulated(shell, steps);
        const QJsonObject report = probe(shell, engine, steps);
        QVERIFY(expected["bodies"].toArray().size() > 3);
        QCOMPARE(report["brokenBonds"], expected["brokenBonds"]);
        QCOMPARE(report["end"].toArray().size(), expected["bodies"].toArray().size());
        for (const QJsonValue body : expected["bodies"].toArray()) {
            const QString name = body["name"].toString();
            if (body["type"] == "dynamic")
                VERIFY_NEAR(name, named(report["end"], name)["mass"].toDouble() - body["mass"].toDouble(), 1e-5);
        }
    }

    // It lands a step later and so a little faster, which breaks other bonds first.
    void aFallBreaksAboutAsMuchInBox2D3_data() { addEngines({"box2d3", "phaser"}); }
    void aFallBreaksAboutAsMuchInBox2D3()
    {
        QFETCH(QString, engine);
        const Shell shell;
        useLevel(shell, "fall");
        const QJsonObject expected = simulated(shell, 120);
        const QJsonObject report = probe(shell, engine, 120);
        for (const QString key : {"brokenBonds", "spentEnergy"})
            VERIFY_NEAR(key, report[key].toDouble() / expected[key].toDouble() - 1, 0.2);
    }

    void aBallGoesThroughAWindowWhoseAnchorsStay_data() { addEngines(); }
    void aBallGoesThroughAWindowWhoseAnchorsStay()
    {
        QFETCH(QString, engine);
        const Shell shell;
        useLevel(shell, "window");
        const QJsonObject report = probe(shell, engine, 60);
        const QJsonObject ball = named(report["end"], "ball");
        QVERIFY(pointOf(ball["center"]).x > 1 && pointOf(ball["linearVelocity"]).x > 1);
        const QJsonArray end = report["end"].toArray();
        const auto isStatic = [](const QJsonValue& body) { return body["type"] == "static"; };
        QCOMPARE(std::count_if(end.begin(), end.end(), isStatic), 1);
        // The skin of the struck piece catches on its two neighbors, and tears them out. In phaser-box2d one holds.
        const qsizetype torn = simulated(shell, 60)["bodies"].toArray().size() - (engine == "phaser" ? 1 : 0);
        QCOMPARE(end.size(), engine == "godot3" ? 3 : torn);
    }

    void aJointFollowsItsPiece_data() { addEngines(); }
    void aJointFollowsItsPiece()
    {
        QFETCH(QString, engine);
        const Shell shell;
        useLevel(shell, "pinata");
        const QJsonObject report = probe(shell, engine, 120);
        QJsonObject upper = named(report["end"], "crate#1");
        QJsonObject lower = named(report["end"], "crate#2");
        if (pointOf(upper["center"]).y < pointOf(lower["center"]).y)
            std::swap(upper, lower);
        const Pose pose{pointOf(upper["center"]), upper["angle"].toDouble()};
        VERIFY_NEAR("the anchor", distance(pose.toWorld({0, 0.4}), {0, 6.9}), 0.05);
        QVERIFY(pointOf(lower["center"]).y < 1.5);
    }

    void eachJointMovesAsInTheRuntimeOrIsListed_data() { addEngines(); }
    void eachJointMovesAsInTheRuntimeOrIsListed()
    {
        QFETCH(QString, engine);
        const QMap<QString, QStringList> listed{
            {"planck", {"brake"}},
            {"box2d3", {"servo", "gear", "pulley"}},
            {"phaser", {"gear", "pulley"}},
            {"godot3", {"rod", "rope", "brake", "servo", "leash", "gear", "pulley"}}};
        const QMap<QString, QString> jointOf{{"rack", "gear"}, {"weight", "pulley"}, {"bucket", "pulley"}};
        const Shell shell;
        useLevel(shell, "joints");
        const QJsonObject report = probe(shell, engine, 45);
        for (const QJsonValue body : simulated(shell, 45)["bodies"].toArray()) {
            const QString name = body["name"].toString();
            const QString joint = jointOf.value(name, name);
            const bool isListed = listed[engine].contains(joint);
            if (name == "post")
                continue;
            QCOMPARE(report["notes"].toString().contains('"' + joint + '"'), isListed);
            if (isListed)
                continue;
            const QJsonObject end = named(report["end"], name);
            const double tolerance = engine == "planck" || engine == "love" ? 0.01 : 0.1;
            VERIFY_NEAR(name, gapBetween(end, body), tolerance);
            VERIFY_NEAR(name, end["angle"].toDouble() - body["angle"].toDouble(), tolerance);
        }
    }
};

QTEST_GUILESS_MAIN(BehaviorTest)
#include "behavior_test.moc"
