#include "engines/probe.h"

#include <kerf/formats/files.h>

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

void prepareGame(const Shell& shell, const QString& program)
{
    copyInto(shell, "tests/engines/levels/hanging.kerf", "level.kerf");
    copyInto(shell, "tests/engines/love/conf.lua", "conf.lua");
    copyInto(shell, "tests/engines/love/" + program, "main.lua");
    runKerf(shell, "export level.kerf --format love -o level.lua");
}

} // namespace

// What only LÖVE has. The other tests of this folder compare it with the other engines.
class LoveTest : public QObject {
    Q_OBJECT

private slots:
    void aGameCutsSavesAndAddsToItsBodies()
    {
        const Shell shell;
        prepareGame(shell, "destruction.lua");
        runProgram(shell, {"love", "."});
    }

    void theExampleOfTheFirstReleaseRuns()
    {
        const Shell shell;
        copyInto(shell, "examples/yard.kerf", "yard.kerf");
        copyInto(shell, "examples/crate.png", "crate.png");
        copyInto(shell, "tests/engines/love/version1", ".");
        runKerf(shell, "export yard.kerf --format love -o yard.lua");
        shell.write("conf.lua", readFile("tests/engines/love/conf.lua") + readFile("tests/engines/love/play.lua"));
        QVERIFY(runProgram(shell, {"love", "."}, {"SDL_VIDEODRIVER=offscreen"}).contains("crack: crate"));
    }

    void aPackedGameFindsTheLibraryInsideIt()
    {
        const Shell shell;
        prepareGame(shell, "api.lua");
        runProgram(shell, {"cmake", "-E", "tar", "cf", "game.love", "--format=zip", "conf.lua", "main.lua", "level.lua",
                           "libkerf.so"});
        QVERIFY(QFile::remove(shell.path("libkerf.so")));
        runProgram(shell, {"love", "game.love"});
    }

    void aMissingOrDamagedLibraryIsNamed()
    {
        const Shell shell;
        prepareGame(shell, "api.lua");
        shell.write("main.lua", "print(pcall(require('level').newWorld, love.physics.newWorld())) os.exit(0)");
        shell.write("libkerf.so", "not a library");
        QVERIFY(runProgram(shell, {"love", "."}).contains("libkerf.so beside the level's module, but it cannot be"));
        QVERIFY(QFile::remove(shell.path("libkerf.so")));
        QVERIFY(runProgram(shell, {"love", "."}).contains("libkerf.so beside the level's module, but it is not there"));
    }

    void exportsShareTheLibraryAndSpareAStrangersFile()
    {
        const Shell shell;
        prepareGame(shell, "api.lua");
        QFile library(shell.path("libkerf.so"));
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QVERIFY(library.open(QIODevice::ReadWrite) && library.setFileTime(longAgo, QFileDevice::FileModificationTime));
        library.close();
        runKerf(shell, "export level.kerf --format love -o second.lua");
        QCOMPARE(QFileInfo(library).lastModified(), longAgo);

        shell.write("libkerf.so", "my own");
        const Run run = shell.run("export level.kerf --format love -o third.lua");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("libkerf.so"), qPrintable(run.err));
        QCOMPARE(shell.read("libkerf.so"), "my own");
    }

    void chainsMasksRodsAndWeldsActAsInTheRuntime()
    {
        const Shell shell;
        copyInto(shell, "tests/engines/levels/details.kerf", "level.kerf");
        const QJsonValue end = probe(shell, "love", 90)["end"];
        for (const QJsonValue body : simulated(shell, 90)["bodies"].toArray()) {
            const QJsonObject own = named(end, body["name"].toString());
            QVERIFY2(body["type"] == "static" || (distance(pointOf(own["center"]), pointOf(body["center"])) < 0.02 &&
                                                  std::abs(own["angle"].toDouble() - body["angle"].toDouble()) < 0.01),
                     QJsonDocument(own).toJson() + QJsonDocument(body.toObject()).toJson());
        }
    }

    void thePlayerFollowsAScript()
    {
        const Shell shell;
        copyInto(shell, "tests/engines/levels/hanging.kerf", "level.kerf");
        shell.write("actions.json", R"([{"at": 0, "do": "slice", "line": [[-2, 3.5], [2, 3.6]]},
            {"at": 0.05, "do": "reload"}, {"at": 0.1, "do": "carve", "center": [-1, 4.5], "radius": 0.4}])");
        runKerf(shell, "export level.kerf -o level.json");
        const QString flags = " --seconds 0.2 --json --actions actions.json";
        const QJsonArray expected = runKerf(shell, "simulate level.kerf" + flags).json()["bodies"].toArray();
        const QStringList player{sourcePath("tests/engines/love/player/play"),
                                 QCoreApplication::applicationDirPath() + "/../bin/kerf-cli"};
        const QJsonValue bodies =
            QJsonDocument::fromJson(runProgram(shell, player + ("level.json" + flags).split(' ')).toUtf8())["bodies"];
        QVERIFY(expected.size() > 2);
        QCOMPARE(bodies.toArray().size(), expected.size());
        for (const QJsonValue body : expected) {
            const QJsonObject own = named(bodies, body["name"].toString());
            QVERIFY(std::abs(own["mass"].toDouble() - body["mass"].toDouble()) < 1e-3);
            QVERIFY(distance(pointOf(own["center"]), pointOf(body["center"])) < 0.02);
        }
    }
};

QTEST_GUILESS_MAIN(LoveTest)
#include "love_test.moc"
