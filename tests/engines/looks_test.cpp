#include "engines/probe.h"

#include <kerf/formats/files.h>

#include <QDir>
#include <QImage>
#include <QJsonDocument>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

QJsonObject layoutOf(const Shell& shell, const QString& level)
{
    return runKerf(shell, "export " + level + " -o -").json();
}

} // namespace

// A material's look in each game. `addDressedLevel` gives each image a color of its own.
class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void aLayoutTakesLooksFromALibraryAndAnInstance()
    {
        const Shell shell;
        shell.write("kit/dressed.kerf", readFile("tests/engines/levels/dressed.kerf"));
        const QByteArray body = R"({"name": "far", "shapes": [{"material": "earth",
            "outline": [[300, 0], [301, 0], [301, 1], [300, 1]]}]})";
        shell.writeLevel("shares.kerf", body, R"("library": "kit/dressed.kerf")");
        const QJsonObject shares = layoutOf(shell, "shares.kerf");
        const QJsonObject far = named(shares["bodies"], "far");
        QCOMPARE(shares["looks"][0]["fresh"]["file"], "kit/fresh.png");
        QCOMPARE(far["strips"].toArray().last()["file"], "kit/top.png");
        QCOMPARE(far["pieces"][0]["texture"]["file"], "kit/earth.png");
        QCOMPARE(pointOf(far["pieces"][0]["texture"]["position"]) + pointOf(far["originShift"]), (Vec2{1, 1}));

        shell.writeLevel("places.kerf", body, R"("instances": [{"name": "kit", "source": "kit/dressed.kerf"}])");
        const QJsonObject places = layoutOf(shell, "places.kerf");
        QVERIFY(!named(places["bodies"], "far").contains("strips"));
        const QJsonObject hill = named(places["bodies"], "kit/hill");
        QCOMPARE(hill["edging"]["fresh"][0]["file"], "kit/fresh.png");
    }

    void aCutInTheLevelLeavesTheTextureInPlace()
    {
        const Shell shell;
        addDressedLevel(shell);
        runKerf(shell, "cut level.kerf --line 3.3,-1,3.5,4 -o cut.kerf");
        int parts = 0;
        for (const QJsonValue body : layoutOf(shell, "cut.kerf").value("bodies").toArray()) {
            if (body["cutFrom"] != "hill")
                continue;
            const Vec2 middle = pointOf(body["position"]) + pointOf(body["pieces"][0]["texture"]["position"]);
            QCOMPARE((Vec2{std::abs(std::remainder(middle.x, 2)), std::abs(std::remainder(middle.y, 2))}),
                     (Vec2{1, 1}));
            ++parts;
        }
        QCOMPARE(parts, 2);
    }

    void artWithoutASizeIsRefused()
    {
        const Shell shell;
        shell.write("level.kerf", readFile("tests/engines/levels/dressed.kerf").replace("[1, 0.6]", "[0, 0.6]"));
        const Run run = shell.run("export level.kerf -o level.json");
        QVERIFY2(run.status == 1 && run.err.contains("top.size") && run.err.contains("each side"), qPrintable(run.err));
    }

    void loveDrawsItBeforeAndAfterASavedGame()
    {
        const Shell shell;
        addDressedLevel(shell);
        runKerf(shell, "export level.kerf --format love -o level.lua");
        shell.write("conf.lua", readFile("tests/engines/love/conf.lua") + readFile("tests/engines/love/play.lua"));
        copyInto(shell, "tests/engines/love/looks.lua", "main.lua");
        runProgram(shell, {"love", "."}, {"SDL_VIDEODRIVER=offscreen"});
        const QImage before(shell.path("before.png"));
        const QImage after(shell.path("after.png"));
        verifyDressedPicture(before);
        verifyDressedPicture(after);
        QCOMPARE(before.pixel(500, 395), qRgb(0, 255, 0));
        QCOMPARE(after.pixel(500, 395), qRgb(0, 0, 0));
        QCOMPARE(after.pixel(500, 457), qRgb(255, 0, 0));
        QCOMPARE(after.pixel(600, 195), qRgb(0, 255, 0));
    }

    void thePageAndPhaserDrawIt()
    {
        const Shell shell;
        addDressedLevel(shell);
        runKerf(shell, "export level.kerf --format html -o level.html");
        runKerf(shell, "export level.kerf -o yard.json");
        copyInto(shell, "examples/javascript/phaser", ".");
        // The example drops copies of the second body, which here is the hill.
        shell.write("game.js", shell.read("game.js").replace("delay: 3000", "delay: 1e9"));
        copyInto(shell, javaScriptPackage(), "node_modules/kerf-runtime");
        for (const QString name : {"phaser", "phaser-box2d"})
            QVERIFY(QFile::link(sourcePath("tests/engines/node_modules/" + name), shell.path("node_modules/" + name)));
        runProgram(shell, {"node", sourcePath("tests/engines/javascript/drive_looks.js")});
    }

    void godotKeepsTexturesOnThePieces()
    {
        const Shell shell;
        addDressedLevel(shell);
        copyInto(shell, "tests/engines/godot3", ".");
        runKerf(shell, "export level.kerf -o level.json");
        runKerf(shell, "export level.kerf --format godot3 -o level.tscn");
        const QString output = runProgram(shell, {"godot3-server", "--fixed-fps", "60", "--script", "looks.gd"});
        for (const char* words : {"before 0: earth.png side.png top.png", "before 1: earth.png side.png top.png",
                                  "after 0: earth.png side.png top.png of 12", "after 1: earth.png of 12"})
            QVERIFY2(output.contains(words), qPrintable(output));

        const QByteArray four = runKerf(shell, "export level.kerf --format godot4 -o -").out;
        QVERIFY(four.contains("texture_filter = 1") && four.contains("texture_repeat = 2") && four.contains("top.png"));
    }
};

QTEST_GUILESS_MAIN(LooksTest)
#include "looks_test.moc"
