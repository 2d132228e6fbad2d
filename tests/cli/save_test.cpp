#include "cli/shell.h"

#include <kerf/formats/files.h>

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

const QString saveOverItself = "cut level.kerf --line 2,-1,2,2 -o level.kerf";

// Long to write, yet quick to read and to cut.
void writeLongLevel(const Shell& shell, qsizetype letters)
{
    shell.writeLevel("level.kerf", R"({"name": "plank", "shapes": [{"outline": [[0,0], [4,0], [4,1], [0,1]]}]})",
                     QByteArray(R"("properties": {"story": "@"})").replace('@', QByteArray(letters, 'x')));
}

QStringList filesIn(const Shell& shell)
{
    return QDir(shell.path(".")).entryList(QDir::Files | QDir::Hidden | QDir::System);
}

// Whether the process has begun the file that is to replace the level. On Linux that has no name until it is whole.
bool hasDraft(const Shell& shell, const QProcess& process)
{
    const QString unnamed = QFileInfo(shell.path(".")).canonicalFilePath() + "/#";
    const QFileInfoList opened =
        QDir(QString("/proc/%1/fd").arg(process.processId())).entryInfoList(QDir::Files | QDir::System);
    return filesIn(shell).size() > 1 ||
           std::ranges::any_of(opened, [&](const QFileInfo& file) { return file.symLinkTarget().startsWith(unnamed); });
}

// False if the save ended before its draft was seen.
bool awaitDraft(const Shell& shell, QProcess& process)
{
    while (!hasDraft(shell, process)) {
        if (process.state() == QProcess::NotRunning || process.waitForFinished(0))
            return false;
    }
    return true;
}

// Sleeping is too coarse for this.
void spin(double nanoseconds)
{
    QElapsedTimer timer;
    for (timer.start(); static_cast<double>(timer.nsecsElapsed()) < nanoseconds;) {
    }
}

} // namespace

// kerf-cli writes through `writeFiles`, as the editor's save, autosave and export do.
class SaveTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledSaveLeavesTheOldFileOrTheNewOne()
    {
        const Shell shell;
        writeLongLevel(shell, 1 << 20);
        const QByteArray old = shell.read("level.kerf");
        QElapsedTimer timer;
        timer.start();
        runKerf(shell, saveOverItself);
        const auto wholeRun = static_cast<double>(timer.nsecsElapsed());
        const QByteArray fresh = shell.read("level.kerf");
        QVERIFY(fresh.contains("plank.2") && fresh.size() > old.size());

        QRandomGenerator random(10);
        int kills = 0;
        int whileWriting = 0;
        int leftNew = 0;
        int strays = 0;
        // How long a draft lives differs from disk to disk, so the window follows what the kills hit.
        double window = wholeRun / 10;
        for (int round = 0; round < 2000 && (kills < 200 || whileWriting < 80); ++round) {
            if (shell.read("level.kerf") != old)
                shell.write("level.kerf", old);
            QProcess process;
            shell.start(process, saveOverItself);
            QVERIFY(process.waitForStarted());
            const bool isAimed = round % 5 != 0;
            const bool sawDraft = isAimed && awaitDraft(shell, process);
            spin(random.bounded(isAimed ? window : wholeRun));
            process.kill();
            process.waitForFinished();

            const QByteArray left = shell.read("level.kerf");
            QVERIFY2(left == old || left == fresh,
                     qPrintable(QString("round %1 left %2 bytes").arg(round).arg(left.size())));
            const bool wasKilled = process.exitStatus() == QProcess::CrashExit;
            QVERIFY(wasKilled || left == fresh);
            kills += wasKilled ? 1 : 0;
            leftNew += wasKilled && left == fresh ? 1 : 0;
            whileWriting += sawDraft && left == old ? 1 : 0;
            if (sawDraft)
                window *= left == old ? 1.1 : 0.75;
            for (const QString& stray : filesIn(shell).mid(1)) {
                QVERIFY(stray.startsWith("level.kerf.") && QFile::remove(shell.path(stray)));
                ++strays;
            }
        }
        qInfo("%d kills: %d while the file was being written, %d after it was replaced; %d left a draft behind", kills,
              whileWriting, leftNew, strays);
        QVERIFY(kills >= 200 && whileWriting >= 80);
    }

    void aSaveThatFailsHalfwaySaysWhyAndLeavesTheOldFile_data()
    {
        QTest::addColumn<QString>("limits");
        QTest::addColumn<QString>("command");
        for (const auto& [name, trap] : {std::pair{"fatal", ""}, {"ignored", "trap '' XFSZ && "}}) {
            // In blocks of 512 or 1024 bytes.
            const QString limits = trap + QString("ulimit -f 64");
            QTest::addRow("a level, with the signal %s", name) << limits << saveOverItself;
            QTest::addRow("an export, with the signal %s", name) << limits << "export level.kerf --force -o out.json";
        }
    }

    void aSaveThatFailsHalfwaySaysWhyAndLeavesTheOldFile()
    {
        QFETCH(QString, limits);
        QFETCH(QString, command);
        const Shell shell;
        writeLongLevel(shell, 100'000);
        shell.write("out.json", "earlier work");
        const QString out = command.section(' ', -1);
        const QByteArray old = shell.read(out);
        const Run run = shell.runUnder(limits, command);
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains(out + ": cannot be written: File too large"), qPrintable(run.err));
        QCOMPARE(shell.read(out), old);
        QCOMPARE(filesIn(shell), (QStringList{"level.kerf", "out.json"}));
    }

    // So short a file would fit a buffer, and fail only when it is closed.
    void aFailureInAShortFileIsNoticed()
    {
        const Shell shell;
        writeLongLevel(shell, 2000);
        const QByteArray old = shell.read("level.kerf");
        QVERIFY(shell.runUnder("ulimit -f 1", saveOverItself).err.contains("File too large"));
        QCOMPARE(shell.read("level.kerf"), old);
    }

    void anExportOfTwoFilesReplacesBothOrNeither()
    {
        const Shell shell;
        // The long name makes the index far larger than the image, which is written first.
        shell.writeLevel(
            "level.kerf",
            QByteArray(R"({"shapes": [{"radius": 0.5}], "name": "@"})").replace('@', QByteArray(100000, 'x')));
        const QString command = "export level.kerf --format atlas --bodies all -o sheet.json --ppm ";
        runKerf(shell, command + "16");
        const QByteArrayList old{shell.read("sheet.json"), shell.read("sheet.png")};
        const Run run = shell.runUnder("ulimit -f 64", command + "32");
        QVERIFY2(run.err.contains("sheet.json: cannot be written"), qPrintable(run.err));
        QCOMPARE((QByteArrayList{shell.read("sheet.json"), shell.read("sheet.png")}), old);
        QCOMPARE(filesIn(shell).size(), 3);
        runKerf(shell, command + "32");
        QVERIFY(shell.read("sheet.json") != old[0] && shell.read("sheet.png") != old[1]);
    }

    void aSaveKeepsLinksAndPermissions()
    {
        const Shell shell;
        writeLongLevel(shell, 1);
        QVERIFY(
            QFile::setPermissions(shell.path("level.kerf"), QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(shell.path("level.kerf"));
        QVERIFY(QFile::link("level.kerf", shell.path("link.kerf")));
        runKerf(shell, "cut link.kerf --line 2,-1,2,2 -o link.kerf");
        QVERIFY(QFileInfo(shell.path("link.kerf")).isSymLink());
        QVERIFY(shell.read("level.kerf").contains("plank.2"));
        QCOMPARE(QFile::permissions(shell.path("level.kerf")), permissions);
        QCOMPARE(filesIn(shell), (QStringList{"level.kerf", "link.kerf"}));
    }
};

QTEST_GUILESS_MAIN(SaveTest)
#include "save_test.moc"
