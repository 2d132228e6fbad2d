#include "cli/shell.h"

#include <QJsonArray>
#include <QTest>

using namespace kerf::test;

namespace {

QByteArray slab(const QByteArray& name, const QByteArray& shapeKeys = {}, const QByteArray& bodyKeys = {})
{
    return R"({"name": ")" + name + R"(", "shapes": [{"outline": [[0,0], [4,0], [4,1], [0,1]])" + shapeKeys + "}]" +
           bodyKeys + "}";
}

} // namespace

class StrengthTest : public QObject {
    Q_OBJECT

    QJsonValue exportedBody(const QString& level, int index = 0) const
    {
        return runKerf(m_shell, "export " + level + " -o -").json()["bodies"].toArray()[index];
    }

    Shell m_shell;

private slots:
    void makingABodyBreakableGivesItAStrength_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("shapeKeys");
        QTest::addColumn<double>("strength");
        const QString shatter = "shatter --pattern voronoi --pieces 4";
        QTest::newRow("shatter") << shatter << QByteArray() << 25'000.0;
        QTest::newRow("cut") << "cut --breakable --line 2,-1,2,2" << QByteArray() << 25'000.0;
        QTest::newRow("its own") << shatter << QByteArray(R"(, "tensileStrength": 7)") << 7.0;
        QTest::newRow("loose") << shatter + " --loose" << QByteArray() << 0.0;
        QTest::newRow("a plain cut") << "cut --line 2,-1,2,2" << QByteArray() << 0.0;
    }

    void makingABodyBreakableGivesItAStrength()
    {
        QFETCH(QString, command);
        QFETCH(QByteArray, shapeKeys);
        m_shell.writeLevel("slab.kerf", slab("slab", shapeKeys));
        runKerf(m_shell, command + " slab.kerf -o slab.kerf");
        QTEST(exportedBody("slab.kerf")["pieces"][0]["tensileStrength"].toDouble(), "strength");
    }

    void aNamedMaterialStaysNamedAndUnchanged()
    {
        const QByteArray clay = R"(, "material": "clay")";
        m_shell.writeLevel("clay.kerf", slab("new", clay) + ',' + slab("old", clay, R"(, "breakable": {})"),
                           R"("materials": [{"name": "clay", "density": 5}])");
        runKerf(m_shell, "shatter clay.kerf --body new --pattern voronoi --pieces 4 -o clay.kerf");
        const QJsonValue piece = exportedBody("clay.kerf")["pieces"][0];
        QCOMPARE(piece["material"], "clay");
        QCOMPARE(piece["density"], 5);
        QCOMPARE(piece["tensileStrength"], 25'000);
        QVERIFY(exportedBody("clay.kerf", 1)["pieces"][0]["tensileStrength"].isUndefined());
    }

    void theWayOfBreakingLastsThroughACut()
    {
        m_shell.writeLevel("pane.kerf", slab("pane", {}, R"(, "breakable": {"reinforce": false, "fallsWhole": true,
                                                            "onImpact": {"pattern": "splinters", "note": 1}})"));
        QCOMPARE(runKerf(m_shell, "cut pane.kerf --line 2,-1,2,2 -o pane.kerf").err, "");
        const QJsonValue body = exportedBody("pane.kerf");
        QCOMPARE(body["reinforce"], false);
        QCOMPARE(body["fallsWhole"], true);
        QCOMPARE(body["onImpact"]["pattern"], "splinters");
        QVERIFY(m_shell.read("pane.kerf").contains("\"note\": 1"));
        QVERIFY(runKerf(m_shell, "export pane.kerf --format love -o -").err.isEmpty());
    }

    void anUnknownPatternOnImpactIsNamed()
    {
        m_shell.writeLevel("bad.kerf", slab("pane", {}, R"(, "breakable": {"onImpact": {"pattern": "lace"}})"));
        const Run run = m_shell.run("check bad.kerf");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("bodies[0].breakable.onImpact.pattern: \"lace\" is not one of"), qPrintable(run.err));
    }

    void shapesThatDifferKeepTheirOwnToughness()
    {
        const QByteArray second = R"(}, {"outline": [[4,0], [5,0], [5,1], [4,1]], "toughness": 4)";
        m_shell.writeLevel("mixed.kerf", slab("mixed", second, R"(, "breakable": {})") + ',' +
                                             slab("set", second, R"(, "breakable": {"toughness": 9})"));
        QCOMPARE(exportedBody("mixed.kerf")["toughnessByPiece"], true);
        QVERIFY(exportedBody("mixed.kerf", 1)["toughnessByPiece"].isUndefined());
    }

    void rubeCarriesStrengthsAndBreakingJoints()
    {
        m_shell.writeLevel("hung.kerf", slab("a", R"(, "tensileStrength": 7, "debrisLife": 3)") + ',' + slab("b"),
                           R"("joints": [{"type": "weld", "bodyA": "a", "bodyB": "b", "breakForce": 80}])");
        runKerf(m_shell, "export hung.kerf --format rube -o hung.json");
        runKerf(m_shell, "import hung.json -o back.kerf");
        const QJsonObject layout = runKerf(m_shell, "export back.kerf -o -").json();
        QCOMPARE(layout["joints"][0]["breakForce"], 80);
        QCOMPARE(layout["bodies"][0]["pieces"][0]["tensileStrength"], 7);
        QCOMPARE(layout["bodies"][0]["pieces"][0]["debrisLife"], 3);
    }
};

QTEST_GUILESS_MAIN(StrengthTest)
#include "strength_test.moc"
