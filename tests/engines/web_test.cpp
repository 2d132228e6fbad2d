#include "engines/probe.h"

#include <kerf/formats/files.h>

#include <QCoreApplication>
#include <QDir>
#include <QImage>
#include <QJsonDocument>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

// Makes the folder an npm project that has Kerf's package, as `npm pack` gives it, and these engines.
void installPackage(const Shell& shell, const QStringList& engines)
{
    runProgram(shell, {"npm", "pack", javaScriptPackage(), "--offline"});
    shell.write("package.json", R"({"type": "module"})");
    const QString archive = QDir(shell.path(".")).entryList({"kerf-runtime-*.tgz"}).value(0);
    runProgram(shell, {"npm", "install", "./" + archive, "--offline", "--no-audit"});
    for (const QString& name : engines)
        QVERIFY(QFile::link(sourcePath("tests/engines/node_modules/" + name), shell.path("node_modules/" + name)));
}

void driveInChromium(const Shell& shell, const QString& script)
{
    runProgram(shell, {"node", sourcePath("tests/engines/javascript/" + script)});
}

} // namespace

// The package for npm and its player, the Phaser example, and the web page.
class WebTest : public QObject {
    Q_OBJECT

private slots:
    void thePackageHasTypesAndNeedsNoOtherEngine()
    {
        const Shell shell;
        installPackage(shell, {"planck"});
        shell.write("game.ts", R"(import * as planck from "planck";
            import { type Layout, planckEngine, World } from "kerf-runtime";
            const layout: Layout = { gravity: [0, -3], bodies: [] };
            const physics = new planck.World();
            const world = new World(planckEngine(planck, physics));
            const bodies: planck.Body[] = world.load(layout).bodies.map((live) => live.body);
            // @ts-expect-error
            const wrong = () => world.slice({ x: 0, y: 0 }, [1, 1]);
            console.log("gravity", physics.getGravity().y, bodies.length);)");
        runProgram(shell, {sourcePath("tests/engines/node_modules/.bin/tsc"), "--strict", "--module", "nodenext",
                           "--target", "es2022", "game.ts"});
        QVERIFY(runProgram(shell, {"node", "game.js"}).contains("gravity -3 0"));
    }

    void eachJointFollowsTwoSlicesAndAReload()
    {
        const Shell shell;
        // Nothing collides, so that only the joints decide where the pieces go.
        QByteArray level = readFile("tests/engines/levels/joints.kerf");
        shell.write("level.kerf", level.replace(R"({"outline")", R"({"maskBits": 0, "outline")"));
        shell.write("actions.json", R"([{"at": 0, "do": "slice", "line": [[13, 0.05], [80, 0.05]]},
            {"at": 0, "do": "slice", "line": [[13, -0.05], [80, -0.05]]}, {"at": 0.2, "do": "reload"}])");
        const QString flags = "--seconds 0.75 --actions actions.json --json";
        const QJsonObject expected = runKerf(shell, "simulate level.kerf " + flags).json();
        runKerf(shell, "export level.kerf -o level.json");
        for (const QString engine : {"planck", "box2d3", "phaser"}) {
            const QStringList player{"node", sourcePath("tests/engines/javascript/play.js"), engine, "level.json"};
            const QJsonDocument end = QJsonDocument::fromJson(runProgram(shell, player + flags.split(' ')).toUtf8());
            QStringList held{"mill", "slide", "lift", "rod", "rope", "weld", "leash"};
            if (engine == "planck")
                held += {"rack", "weight", "bucket"};
            for (const QString& name : held) {
                const auto placeIn = [&](const QJsonValue& bodies) {
                    return pointOf(named(bodies, name + "#3")["center"]);
                };
                QVERIFY2(distance(placeIn(end["bodies"]), placeIn(expected["bodies"])) < 0.05,
                         qPrintable(engine + ' ' + name));
            }
        }
    }

    void thePhaserExampleDrawsAndSlices()
    {
        const Shell shell;
        installPackage(shell, {"phaser", "phaser-box2d"});
        copyInto(shell, "examples/javascript/phaser", ".");
        for (const QString file : {"yard.kerf", "crate.png"})
            copyInto(shell, "examples/" + file, file);
        runKerf(shell, "export yard.kerf -o yard.json");
        driveInChromium(shell, "drive_phaser.js");
    }

    void thePagePlaysOffline()
    {
        const Shell shell;
        QImage halves(2, 1, QImage::Format_RGB32);
        halves.setPixel(0, 0, qRgb(255, 0, 0));
        halves.setPixel(1, 0, qRgb(0, 0, 255));
        QVERIFY(halves.scaled(64, 64).save(shell.path("wall.bmp")));
        shell.writeLevel("level.kerf", R"({"name": "</script><!--SCRIPTS--><script>document.title = 1</script>",
            "type": "static", "texture": {"file": "wall.bmp", "size": [8, 8]},
            "shapes": [{"outline": [[-4,-4], [4,-4], [4,4], [-4,4]]}],
            "breakable": {"toughness": 20, "steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 60}]}})",
                         R"("gravity": [0, 0], "images": [{"file": "gone.png", "size": [1, 1]}])");
        const Run run = runKerf(shell, "export level.kerf --format html -o <b>&wall.html");
        QVERIFY2(run.err.contains(R"("gone.png": the page goes without this image)"), qPrintable(run.err));
        QVERIFY(QFile::remove(shell.path("wall.bmp")));
        driveInChromium(shell, "drive_page.js");
    }

    void withoutItsPartsTheExportSaysWhatToRun()
    {
        const Shell shell;
        copyInto(shell, "tests/engines/levels/pile.kerf", "level.kerf");
        const QString build = QCoreApplication::applicationDirPath() + "/..";
        QVERIFY(QDir(shell.path(".")).mkpath("bare/bin"));
        QVERIFY(QFile::copy(build + "/bin/kerf-cli", shell.path("bare/bin/kerf-cli")));
        const QString command = "bare/bin/kerf-cli export level.kerf --format html -o level.html 2>&1; echo $?";
        const QString said = runProgram(shell, {"sh", "-c", command});
        QVERIFY2(said.contains("scripts/build-web") && said.endsWith("1\n"), qPrintable(said));
        QVERIFY(!QFile::exists(shell.path("level.html")));
    }
};

QTEST_GUILESS_MAIN(WebTest)
#include "web_test.moc"
