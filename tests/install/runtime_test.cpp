#include "engines/probe.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTest>

using namespace kerf::test;

namespace {

// Builds the stored version 1 program as a game of its own, and runs it on the stored version 1 layout.
void buildAndRunGame(const Shell& shell, const QStringList& options)
{
    runProgram(shell, QStringList{"cmake", "-S", sourcePath("tests/install/game"), "-B", "game", "-GNinja",
                                  "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_GEOS=ON"} +
                          options);
    runProgram(shell, {"cmake", "--build", "game"});
    runProgram(shell, {shell.path("game/game"), sourcePath("tests/formats/version1/layout.json")});
}

} // namespace

class RuntimeInstallTest : public QObject {
    Q_OBJECT

private slots:
    void aGameFindsThePackageAfterItHasMoved()
    {
        const Shell shell;
        runProgram(shell, {"cmake", "--install", QCoreApplication::applicationDirPath() + "/..", "--component",
                           "runtime", "--prefix", shell.path("first")});
        QVERIFY(!QFile::exists(shell.path("first/bin")));
        QVERIFY(QDir().rename(shell.path("first"), shell.path("moved here")));
        buildAndRunGame(shell, {"-DCMAKE_PREFIX_PATH=" + shell.path("moved here"),
                                "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"});
    }

    void theCExampleNeedsOnlyTheCApi()
    {
        const Shell shell;
        runProgram(shell, {"cmake", "--install", QCoreApplication::applicationDirPath() + "/..", "--component",
                           "runtime", "--prefix", shell.path("usr")});
        // Padding would give a struct of kerf.h another layout in some other language.
        runProgram(shell,
                   {"cmake", "-S", sourcePath("examples/c"), "-B", "game", "-GNinja",
                    "-DCMAKE_PREFIX_PATH=" + shell.path("usr"), "-DCMAKE_DISABLE_FIND_PACKAGE_box2d=ON",
                    "-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON", "-DCMAKE_C_FLAGS=-Wall -Wextra -Wpedantic -Wpadded -Werror"});
        runProgram(shell, {"cmake", "--build", "game"});
        runKerf(shell, "export \"" + sourcePath("examples/yard.kerf") + "\" -o yard.json");
        const QString printed = runProgram(shell, {shell.path("game/smash"), "yard.json", "crate", "yard.svg"});
        QVERIFY2(printed.contains("crate was broken into"), qPrintable(printed));
        QVERIFY2(printed.contains(QRegularExpression("crate#\\d+ was sliced into 2")), qPrintable(printed));
        QVERIFY(shell.read("yard.svg").count("<path") > 8);
    }

    void aGameFetchesTheRuntimeAndInstallsNoneOfIt()
    {
        const Shell shell;
        buildAndRunGame(shell, {"-DKERF_CHECKOUT=" + sourcePath("."), "-DCMAKE_UNITY_BUILD=ON"});
        runProgram(shell, {"cmake", "--install", "game", "--prefix", shell.path("installed")});
        QVERIFY(!QFile::exists(shell.path("installed")));
    }
};

QTEST_GUILESS_MAIN(RuntimeInstallTest)
#include "runtime_test.moc"
