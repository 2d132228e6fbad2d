#include "engines/probe.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

constexpr const char* weightless = R"("gravity": [0,0])";

QByteArray ball(const char* motion, const char* shapeKeys = "")
{
    return QString(R"({"name": "ball", %1, "shapes": [{"radius": 0.25 %2}]})").arg(motion, shapeKeys).toUtf8();
}

// The end state of level.kerf in the player, which builds its nodes from a layout.
QJsonObject played(const Shell& shell, const QStringList& flags)
{
    runKerf(shell, "export level.kerf -o level.json");
    const QStringList command{sourcePath("tests/engines/godot3/play"), shell.path("level.json")};
    return QJsonDocument::fromJson(runProgram(shell, command + flags).toUtf8()).object();
}

} // namespace

// What the add-on makes up for in Godot, and what a game does with it.
class GodotTest : public QObject {
    Q_OBJECT

private slots:
    void aBodyEndsWhereThePlayTestHasIt_data()
    {
        QTest::addColumn<QByteArray>("bodies");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<double>("meters");
        const auto row = [](const char* name, const QByteArray& bodies, const QByteArray& keys, double meters = 0.03) {
            QTest::newRow(name) << bodies << keys << meters;
        };
        const auto floor = [](const char* keys) {
            return QString(R"({"name": "floor", "type": "static", "shapes": [{%1}]},)").arg(keys).toUtf8();
        };
        const char* falling = R"("position": [0,1], "linearVelocity": [0,-2])";
        row("only the ball's mask allows it",
            floor(R"("radius": 0.5, "maskBits": 1)") + ball(falling, R"(, "categoryBits": 2)"), weightless);
        row("a negative group", floor(R"("radius": 0.5, "groupIndex": -2)") + ball(falling, R"(, "groupIndex": -2)"),
            weightless);
        row("a chain that is a sensor", floor(R"("points": [[4,0],[-4,0]], "sensor": true)") + ball(falling),
            weightless);
        row("a chain from behind, then from above",
            floor(R"("points": [[4,0],[2,0],[-4,0]])") + ball(R"("position": [0,-1], "linearVelocity": [0,7])"), "");
        row("asleep in the air", ball(R"("position": [0,3], "awake": false)"), "");

        const QByteArray post = R"({"name": "post", "type": "static"},)";
        const auto joint = [](const char* keys) {
            return QString(R"("joints": [{"bodyA": "post", "bodyB": "ball", %1}])").arg(keys).toUtf8();
        };
        const auto beam = [](double origin) {
            return QString(
                       R"({"name": "ball", "position": [%1,0], "shapes": [{"outline": [[%2,-0.1],[%3,-0.1],[%3,0.1],[%2,0.1]]}]})")
                .arg(origin)
                .arg(-origin)
                .arg(2 - origin)
                .toUtf8();
        };
        row("a soft weld at the origin", post + beam(0), joint(R"("type": "weld", "frequency": 2, "dampingRatio": 1)"),
            0.01);
        row("a soft weld away from it", post + beam(1),
            joint(R"("type": "weld", "anchorB": [-1,0], "frequency": 2, "dampingRatio": 1)"), 0.01);
        row("a motor lifts a beam", post + beam(0),
            joint(R"("type": "revolute", "enableMotor": true, "motorSpeed": 1, "maxTorque": 30)"));
        row("a motor runs into a limit", post + beam(0),
            joint(R"("type": "revolute", "enableMotor": true, "motorSpeed": 2, "maxTorque": 30,
            "enableLimit": true, "lowerLimit": -1, "upperLimit": 0.7)"));
        row("a motor is too weak", post + beam(0),
            joint(R"("type": "revolute", "enableMotor": true, "motorSpeed": 1, "maxTorque": 7.5)"), 0.1);
        row("a lift", post + beam(0),
            joint(R"("type": "prismatic", "axis": [0,1], "enableMotor": true, "motorSpeed": 1, "maxForce": 40)"));
        row("equal limits override a length", post + ball(R"("position": [0,-1])"),
            joint(R"("type": "distance", "length": 1, "enableLimit": true, "lowerLimit": 2, "upperLimit": 2)"));
        row("a rope is slack at first", post + ball(R"("position": [0,-1])"),
            joint(R"("type": "distance", "length": 1, "enableLimit": true, "lowerLimit": 0, "upperLimit": 2)"));
    }

    void aBodyEndsWhereThePlayTestHasIt()
    {
        QFETCH(QByteArray, bodies);
        QFETCH(QByteArray, keys);
        QFETCH(double, meters);
        const Shell shell;
        shell.writeLevel("level.kerf", bodies, keys);
        const Vec2 expected = pointOf(named(simulated(shell, 120)["bodies"], "ball")["center"]);
        for (const QJsonValue& end : {QJsonValue(probe(shell, "godot3", 120)["end"]),
                                      QJsonValue(played(shell, {"--seconds", "2"})["bodies"])}) {
            const Vec2 center = pointOf(named(end, "ball")["center"]);
            QVERIFY2(distance(center, expected) <= meters, qPrintable(QString("it is at (%1, %2), not (%3, %4)")
                                                                          .arg(center.x)
                                                                          .arg(center.y)
                                                                          .arg(expected.x)
                                                                          .arg(expected.y)));
        }
    }

    void aRopeBridgeHangsCalmly()
    {
        const Shell shell;
        copyInto(shell, "resources/samples/platformer.kerf", "level.kerf");
        QJsonObject level = QJsonDocument::fromJson(shell.read("level.kerf")).object();
        for (const char* art : {"materials", "images", "markers", "classes"})
            level.remove(art);
        shell.write("level.kerf", QJsonDocument(level).toJson());
        const QJsonObject run = probe(shell, "godot3", 600);
        for (int link = 1; link <= 12; ++link) {
            const QString name = QString("bridge link.%1").arg(link);
            const Vec2 start = pointOf(named(run["start"], name)["center"]);
            QVERIFY2(distance(pointOf(named(run["end"], name)["center"]), start) < 0.3, qPrintable(name));
        }
    }

    void aBulletKeepsItsEnergyAndAMaskedOneBreaksNothing()
    {
        const Shell shell;
        for (const int category : {1, 2}) {
            const QByteArray filter = R"(, "categoryBits": )" + QByteArray::number(category);
            shell.writeLevel(
                "level.kerf",
                R"({"name": "wall", "type": "static",
                "shapes": [{"outline": [[-2,-0.3],[2,-0.3],[2,0],[-2,0]], "maskBits": 1}],
                "breakable": {"toughness": 1500, "steps": [{"type": "cut", "path": [[0.5,-1],[0.5,1]]}]}},)" +
                    ball(R"("bullet": true, "position": [0,3.6], "linearVelocity": [0,-60])", filter.constData()),
                weightless);
            // The bond costs 450 J, and the ball brings 707.
            QCOMPARE(played(shell, {"--seconds", "0.3"})["brokenBonds"].toInt(-1), category == 1 ? 1 : 0);
        }
    }

    void aBoxSlidesOverAChippedFloor()
    {
        const Shell shell;
        shell.writeLevel("level.kerf", R"({"name": "floor", "type": "static",
            "shapes": [{"outline": [[0,-1],[20,-1],[20,0],[0,0]], "friction": 0}],
            "breakable": {"steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 80}]}},
            {"name": "box", "position": [1,0], "linearVelocity": [6,0], "shapes": [{"outline": [[0,0],[1,0],[1,1],[0,1]], "friction": 0}]})");
        shell.write("actions.json", R"([{"at": 0, "do": "explode", "center": [20,0], "radius": 1, "energy": 1e4}])");
        const QJsonObject end = played(shell, {"--seconds", "2", "--actions", shell.path("actions.json")});
        QVERIFY(end["brokenBonds"].toInt() > 0);
        QVERIFY(distance(pointOf(named(end["bodies"], "box")["linearVelocity"]), {6, 0}) < 0.1);
    }

    void aBreakKeepsMomentum()
    {
        const Shell shell;
        shell.writeLevel("level.kerf",
                         R"({"name": "crate", "shapes": [{"outline": [[-1,-1],[1,-1],[1,1],[-1,1]]}],
            "breakable": {"toughness": 10, "steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 40}]}},)" +
                             ball(R"("position": [-2,0.2], "linearVelocity": [15,0])", R"(, "density": 30)"),
                         weightless);
        const QJsonArray bodies = played(shell, {"--seconds", "0.5"})["bodies"].toArray();
        QVERIFY(bodies.size() > 10);
        Vec2 momentum;
        for (const QJsonValue body : bodies)
            momentum += pointOf(body["linearVelocity"]) * body["mass"].toDouble();
        QVERIFY(distance(momentum, {15 * named(bodies, "ball")["mass"].toDouble(), 0}) < 0.01);
    }

    void whatAGameAddedFollowsThePieces()
    {
        const Shell shell;
        copyInto(shell, "tests/engines/levels/sign.kerf", "level.kerf");
        copyInto(shell, "tests/engines/godot3", ".");
        runKerf(shell, "export level.kerf --format godot3 -o level.tscn");
        const QString output = runProgram(shell, {"godot3-server", "--fixed-fps", "60", "api.tscn"});
        QVERIFY2(output.contains("\n13 checks passed"), qPrintable(output));
    }

    void theExportListsWhatGodotWillNotDo()
    {
        const Shell shell;
        shell.writeLevel(
            "level.kerf",
            R"({"name": "beam", "shapes": [{"outline": [[0,0],[4,0],[4,1],[0,1]], "tensileStrength": 900, "debrisLife": 3}],
            "breakable": {"onImpact": {"pattern": "radial"}}}, {"name": "post", "type": "static"})",
            R"("joints": [{"type": "revolute", "name": "nail", "bodyA": "post", "bodyB": "beam", "breakForce": 500}])");
        const QString notes = runKerf(shell, "export level.kerf --format godot4 -o -").err;
        for (const char* key : {"tensileStrength", "onImpact", "debrisLife", "breakForce"})
            QVERIFY2(notes.contains(key), qPrintable(notes));
        copyInto(shell, "tests/engines/levels/window.kerf", "level.kerf");
        QVERIFY(!runKerf(shell, "export level.kerf --format godot4 -o -").err.contains("Godot"));
    }

    void theAddOnGoesToTheProjectAndKeepsAGamesChanges()
    {
        const Shell shell;
        shell.writeLevel("level.kerf", "");
        QCOMPARE(shell.run("export level.kerf --format godot4 -o game/a.tscn").status, 1);
        QVERIFY(!QDir(shell.path("game")).exists());

        shell.write("game/project.godot", "");
        shell.write("game/levels/a.tscn", "");
        runKerf(shell, "export level.kerf --format godot4 -o game/levels/a.tscn");
        runKerf(shell, "export level.kerf --format godot4 -o game/b.tscn");
        QVERIFY(shell.read("game/levels/a.tscn").contains("res://addons/kerf/level.gd"));
        QVERIFY(!QDir(shell.path("game/levels/addons")).exists());

        const QByteArray changed = shell.read("game/addons/kerf/level.gd").replace("1000000", "999");
        shell.write("game/addons/kerf/level.gd", changed);
        QVERIFY(shell.run("export level.kerf --format godot4 -o game/b.tscn").err.contains("level.gd"));
        QCOMPARE(shell.read("game/addons/kerf/level.gd"), changed);
    }
};

QTEST_GUILESS_MAIN(GodotTest)
#include "godot_test.moc"
