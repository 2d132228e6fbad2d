#include "engines/probe.h"

#include <kerf/formats/files.h>

#include <QCoreApplication>
#include <QDirIterator>
#include <QImage>
#include <QRegularExpression>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

QString pageOf(const QString& target)
{
    return readFile("docs/targets/" + target + ".md");
}

// Puts the example's level in the folder, and exports it with the first command of the target's page.
void exportAsThePageSays(const Shell& shell, const QString& target)
{
    for (const QString file : {"yard.kerf", "crate.png"})
        copyInto(shell, "examples/" + file, file);
    runKerf(shell, QRegularExpression("\nkerf-cli (.*)").match(pageOf(target)).captured(1));
}

// The share of a picture's ground level that has the color of the crate's wood.
double woodOnTheGround(const QString& file)
{
    const QImage strip = QImage(file).copy(0, 450, 800, 100);
    int count = 0;
    for (int y = 0; y < strip.height(); ++y) {
        for (int x = 0; x < strip.width(); ++x)
            count += strip.pixelColor(x, y).red() > strip.pixelColor(x, y).blue() + 50;
    }
    return count / 80'000.0;
}

QString buildFolder()
{
    return QCoreApplication::applicationDirPath() + "/..";
}

} // namespace

// The loaders' calls, the examples, and the manual that shows them.
class LoadersTest : public QObject {
    Q_OBJECT

private slots:
    void theManualShowsOnlyCodeThatIsRun()
    {
        QString code = readFile("tests/install/game/CMakeLists.txt");
        for (QDirIterator files("examples", QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            code += readFile(files.next());
        const QRegularExpression block("\n```([a-z]+)\n(.*?)\n```", QRegularExpression::DotMatchesEverythingOption);
        for (const QString target : {"cpp", "javascript", "love", "godot", "box2d3", "csharp"}) {
            int blocks = 0;
            for (const QRegularExpressionMatch& match : block.globalMatch(pageOf(target))) {
                if (match.captured(1) == "sh")
                    continue;
                ++blocks;
                QVERIFY2(code.simplified().contains(match.captured(2).simplified()), qPrintable(match.captured(2)));
            }
            QVERIFY(blocks > 0);
        }
    }

    void theCppExampleBuildsAgainstTheInstalledPackage()
    {
        const Shell shell;
        runProgram(shell,
                   {"cmake", "--install", buildFolder(), "--component", "runtime", "--prefix", shell.path("kerf")});
        QVERIFY(QFile::exists(shell.path("kerf/share/kerf/javascript/kerf/index.js")));
        QByteArray includes;
        const QDir headers(shell.path("kerf/include"));
        for (QDirIterator files(headers.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            includes += "#include <" + headers.relativeFilePath(files.next()).toUtf8() + ">\n";
        QVERIFY(includes.contains("kerf/geometry/cut.h") && !includes.contains("detail"));

        // With every header included, none can lean on one that is not installed.
        copyInto(shell, "examples/cpp", "game");
        shell.write("game/main.cpp", includes + shell.read("game/main.cpp"));
        runProgram(shell, {"cmake", "-S", "game", "-B", "build", "-GNinja", "-DCMAKE_PREFIX_PATH=" + shell.path("kerf"),
                           "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_GEOS=ON",
                           "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"});
        runProgram(shell, {"cmake", "--build", "build"});
        exportAsThePageSays(shell, "cpp");
        const QString output = runProgram(shell, {shell.path("build/yard"), "yard.json", "frame.png"},
                                          {"SDL_VIDEODRIVER=dummy", "ASAN_OPTIONS=detect_leaks=0"});
        QVERIFY2(output.contains("crack: ") && output.contains("slice: 2"), qPrintable(output));
        QVERIFY(woodOnTheGround(shell.path("frame.png")) > 0.15);

        // SDL's software renderer rounds each uv to a pixel of the image.
        addDressedLevel(shell, 64);
        // The example fills no shape that has only a color.
        shell.write("level.kerf", shell.read("level.kerf").replace(R"("name": "sign",)", R"("name": "sign",
            "texture": {"file": "sign.png", "position": [0.5, 0.5]},)"));
        QImage sign(1, 1, QImage::Format_RGB32);
        sign.fill(Qt::cyan);
        QVERIFY(sign.save(shell.path("sign.png")));
        runKerf(shell, "export level.kerf -o level.json");
        runProgram(shell, {shell.path("build/yard"), "level.json", "frame.png"},
                   {"SDL_VIDEODRIVER=dummy", "ASAN_OPTIONS=detect_leaks=0"});
        verifyDressedPicture(QImage(shell.path("frame.png")));
    }

    void theJavaScriptExamplesRun()
    {
        const Shell shell;
        exportAsThePageSays(shell, "javascript");
        copyInto(shell, "examples/javascript", ".");
        copyInto(shell, javaScriptPackage(), "kerf");
        shell.write("package.json", R"({"type": "module"})");
        QVERIFY(QFile::link(sourcePath("tests/engines/node_modules"), shell.path("node_modules")));
        QVERIFY(runProgram(shell, {"node", "with_planck.js"}).contains("crack: crate"));
        QVERIFY(runProgram(shell, {"node", "with_box2d3.js"}).contains("crate#2"));
    }

    void theLoveExampleRunsAndDraws()
    {
        const Shell shell;
        exportAsThePageSays(shell, "love");
        copyInto(shell, "examples/love", ".");
        shell.write("conf.lua", readFile("tests/engines/love/conf.lua") + readFile("tests/engines/love/play.lua"));
        const QString output = runProgram(shell, {"love", "."}, {"SDL_VIDEODRIVER=offscreen"});
        for (const char* words : {"crack: crate", "slice: 2 parts", "by explosion"})
            QVERIFY2(output.contains(words), qPrintable(output));
        QVERIFY(woodOnTheGround(shell.path("frame.png")) > 0.15);
    }

    void theGodotExampleRunsWithItsTexture()
    {
        const Shell shell;
        exportAsThePageSays(shell, "godot");
        runKerf(shell, "export yard.kerf --format godot3 -o yard.tscn --force");
        copyInto(shell, "examples/godot3", ".");
        copyInto(shell, "tests/engines/godot3", ".");
        const QString output = runProgram(shell, {"godot3-server", "--fixed-fps", "60", "--script", "example.gd"});
        QVERIFY2(output.contains("chute: (150, -400)") && output.contains(" pieces, 3 coins") &&
                     output.contains("slice: more") && output.contains("blast: thrown"),
                 qPrintable(output));

        copyInto(shell, "examples/yard.kerf", "level.kerf");
        const QJsonArray corners = probe(shell, "godot3", 0)["looks"].toArray();
        QCOMPARE(corners.size(), 4);
        for (const QJsonValue corner : corners) {
            const Vec2 local = Pose{{0, 7}, 0.3}.toLocal(pointOf(corner["at"]));
            QVERIFY(distance(pointOf(corner["uv"]) / 64, {0.5 + local.x / 2, 0.5 - local.y / 2}) < 1e-4);
        }
    }

    void theLoadersSpawnBreakAndDestroy()
    {
        const Shell shell;
        copyInto(shell, "tests/engines/levels/hanging.kerf", "level.kerf");
        runKerf(shell, "export level.kerf -o level.json");
        runProgram(shell, {"node", sourcePath("tests/engines/javascript/api.js")});
        runKerf(shell, "export level.kerf --format love -o level.lua");
        copyInto(shell, "tests/engines/love/conf.lua", "conf.lua");
        copyInto(shell, "tests/engines/love/api.lua", "main.lua");
        runProgram(shell, {"love", "."});
    }

    void loveLoadsMoreTablesThanOneFunctionHolds()
    {
        const Shell shell;
        QByteArrayList pairs;
        for (int i = 0; i < 70'000; ++i)
            pairs += '[' + QByteArray::number(i) + ']';
        shell.writeLevel("level.kerf", "",
                         R"("markers": [{"properties": {"id": 18446744073709551615, "gap": [null], "many": [)" +
                             pairs.join(',') + "]}}]");
        const QJsonObject report = probe(shell, "love", 0);
        const QJsonValue properties = report["markers"][0]["properties"];
        QCOMPARE(properties["many"].toArray().size(), 70'000);
        QCOMPARE(properties["many"][69'999][0], 69'999);
        QCOMPARE(properties["id"], "18446744073709551615");
        QCOMPARE(properties["gap"], "[null]");
        QVERIFY(report["notes"].toString().contains(R"("gap", "id": Lua has no such value)"));
    }

    void aKinematicBodyWithEveryKindOfPartBreaks()
    {
        const Shell shell;
        copyInto(shell, "tests/engines/levels/cart.kerf", "level.kerf");
        copyInto(shell, "examples/crate.png", "crate.png");
        const QJsonArray expected = simulated(shell, 30)["bodies"].toArray();
        QCOMPARE(expected.size(), 4);
        for (const QString engine : {"planck", "box2d3", "phaser", "love", "godot3"}) {
            const QJsonValue end = probe(shell, engine, 30)["end"];
            QCOMPARE(end.toArray().size(), expected.size());
            for (const QJsonValue body : expected) {
                const QJsonObject own = named(end, body["name"].toString());
                QCOMPARE(own["type"], body["type"]);
                if (body["type"] == "dynamic")
                    QVERIFY2(std::abs(own["mass"].toDouble() - body["mass"].toDouble()) < 1e-4, qPrintable(engine));
                else
                    QVERIFY2(std::abs(own["angle"].toDouble() - body["angle"].toDouble()) < 0.01, qPrintable(engine));
            }
        }
    }

    void aMissingImageIsListedAndTheSceneStillLoads()
    {
        const Shell shell;
        copyInto(shell, "examples/yard.kerf", "level.kerf");
        const QJsonObject report = probe(shell, "godot3", 0);
        QCOMPARE(report["start"].toArray().size(), 2);
        QVERIFY(report["notes"].toString().contains(R"("crate.png": the image cannot be read)"));
    }

    void theGodot4SceneHasNoWordOfGodot3()
    {
        const Shell shell;
        copyInto(shell, "examples/crate.png", "crate.png");
        QByteArray scenes;
        for (const char* level : {"examples/yard", "tests/engines/levels/joints", "tests/engines/levels/pinata",
                                  "tests/engines/levels/pile", "tests/engines/levels/window"}) {
            copyInto(shell, level + QString(".kerf"), "level.kerf");
            scenes += runKerf(shell, "export level.kerf --format godot4 -o -").out;
        }
        runKerf(shell, "export level.kerf --format godot4 -o level.tscn");
        for (const QFileInfo& script : QDir(shell.path("addons/kerf")).entryInfoList(QDir::Files))
            scenes += readFile(script.filePath());
        for (const char* word : {"format=2", "Pool", "__meta__", "Physics2D", "\nexport ", "\nmode =",
                                 "KinematicBody2D", "Position2D", "\ncontacts_reported", "\"Texture\"", " id=1"})
            QVERIFY2(!scenes.contains(word), word);
        for (const char* word : {"format=3]", "SubResource(\"1\")", "metadata/kerf_name = \"crate\"", "freeze = true",
                                 "@export var", "PackedInt32Array(", "AnimatableBody2D", "Marker2D", "Texture2D"})
            QVERIFY2(scenes.contains(word), word);
    }

    void exportsAreTheSameEachTimeAndInAnyLocale()
    {
        const Shell shell;
        copyInto(shell, "tests/engines/levels/pile.kerf", "level.kerf");
        for (const QString format : {"love", "godot3", "godot4"}) {
            const QString command = "export level.kerf -o - --format " + format;
            QCOMPARE(shell.run(command, "de_DE.UTF-8").out, runKerf(shell, command).out);
        }
    }
};

QTEST_GUILESS_MAIN(LoadersTest)
#include "loaders_test.moc"
