#include "engines/probe.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTest>

using namespace kerf::test;

namespace {

QString windowsBuild()
{
    return QCoreApplication::applicationDirPath() + "/../windows";
}

} // namespace

// The core as MinGW builds it.
class DllTest : public QObject {
    Q_OBJECT

private slots:
    void itNeedsOnlyWhatWindowsHas()
    {
        const Shell shell;
        const QString headers =
            runProgram(shell, {"x86_64-w64-mingw32-objdump", "-p", windowsBuild() + "/bin/libkerf.dll"});
        QStringList needed;
        for (const QRegularExpressionMatch& match : QRegularExpression("DLL Name: (.*)").globalMatch(headers))
            needed += match.captured(1);
        QCOMPARE(needed, (QStringList{"KERNEL32.dll", "msvcrt.dll"}));
    }

    // The library is the one that the LÖVE export writes, with its stamp.
    void theCExampleGivesTheSameUnderWine()
    {
        const Shell shell;
        const QString yard = '"' + sourcePath("examples/yard.kerf") + '"';
        runKerf(shell, "export " + yard + " --format love -o yard.lua");
        runKerf(shell, "export " + yard + " -o yard.json");
        runProgram(shell, {"cmake", "--install", windowsBuild(), "--prefix", shell.path("kerf")});
        runProgram(shell, {"cmake", "-S", sourcePath("examples/c"), "-B", "game", "-GNinja", "--toolchain",
                           sourcePath("cmake/MinGW.cmake"), "-DCMAKE_PREFIX_PATH=" + shell.path("kerf"),
                           "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=" + shell.path(".")});
        runProgram(shell, {"cmake", "--build", "game"});
        const QStringList wine{"WINEPREFIX=" + shell.path("wine"), "WINEDEBUG=-all",
                               "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe="};
        const QString printed = runProgram(shell, {"wine", "smash.exe", "yard.json", "crate", "windows.svg"}, wine);
        // It writes to its folder until it ends.
        runProgram(shell, {"wineserver", "--wait"}, wine);

        const QString libraries = QCoreApplication::applicationDirPath() + "/../lib";
        runProgram(shell, {"cc", sourcePath("examples/c/smash.c"), "-Ikerf/include", "-L" + libraries, "-lkerf",
                           "-Wl,-rpath," + libraries, "-o", "smash"});
        const QString expected = runProgram(shell, {shell.path("smash"), "yard.json", "crate", "linux.svg"});
        QVERIFY2(expected.contains("sliced") && QString(printed).remove('\r').contains(expected), qPrintable(printed));
        QCOMPARE(shell.read("windows.svg").replace("\r", ""), shell.read("linux.svg"));
    }
};

QTEST_GUILESS_MAIN(DllTest)
#include "dll_test.moc"
