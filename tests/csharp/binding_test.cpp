#include "capi/box2d_game.h"
#include "capi/random_calls.h"
#include "engines/probe.h"

#include <QCoreApplication>
#include <QTest>

using namespace kerf::test;

// The C# binding, under Mono.
class BindingTest : public QObject {
    Q_OBJECT

    void compile(const QString& output, const QStringList& sources) const
    {
        QStringList command{"mcs", "-langversion:7.2", "-warnaserror", "-out:" + output};
        command += output.endsWith(".dll") ? "-target:library" : "-reference:Kerf.dll";
        for (const QString& source : sources)
            command += sourcePath(source);
        runProgram(m_shell, command);
    }

    void replay(const Recording& recording) const
    {
        QByteArrayList answers;
        for (const QByteArray& answer : recording.answers)
            answers += answer.toBase64();
        m_shell.write("calls", recording.calls.join('\n'));
        m_shell.write("answers", answers.join('\n'));
        QCOMPARE(runProgram(m_shell, {"mono", "Replay.exe", m_header, "calls", "answers"}),
                 QString("%1 calls gave the same\n").arg(answers.size()));
    }

    Shell m_shell;
    QString m_header = sourcePath("core/capi/include/kerf/kerf.h");

private slots:
    void initTestCase()
    {
        compile("Kerf.dll", {"resources/loaders/csharp/*.cs"});
        compile("Replay.exe", {"tests/csharp/Replay.cs", "tests/csharp/Header.cs"});
        compile("Checks.exe", {"tests/csharp/Checks.cs", "tests/csharp/Header.cs"});
        compile("Smash.exe", {"examples/csharp/Smash.cs"});
        copyInto(m_shell, QCoreApplication::applicationDirPath() + "/../lib/libkerf.so", "libkerf.so");
        runKerf(m_shell, "export \"" + sourcePath("examples/yard.kerf") + "\" -o yard.json");
    }

    void itMatchesTheHeaderAndSurvivesMisuse()
    {
        QCOMPARE(runProgram(m_shell, {"mono", "Checks.exe", m_header, "yard.json"}), "");
    }

    void theExampleRuns()
    {
        const QString printed = runProgram(m_shell, {"mono", "Smash.exe", "yard.json", "crate"});
        for (const char* words : {" ByRequest", ": 2 BySlice", "ground has 2 triangles"})
            QVERIFY2(printed.contains(words), qPrintable(printed));
    }

    void aMissingLibraryIsNamed()
    {
        const Shell shell;
        for (const QString file : {"Kerf.dll", "Smash.exe"})
            shell.write(file, m_shell.read(file));
        QVERIFY(runProgram(shell, {"sh", "-c", "! mono Smash.exe yard.json crate"}).contains("Kerf needs libkerf.so"));
    }

    void aGameInBox2DGivesTheSame_data() { addSeedRows(1); }

    void aGameInBox2DGivesTheSame()
    {
        QFETCH(int, seed);
        Recording recording;
        Client client(&recording);
        Box2DGame game(client);
        playYard(client, game, seed);
        replay(recording);
    }

    void randomCallsGiveTheSame_data() { addSeedRows(4); }

    void randomCallsGiveTheSame()
    {
        QFETCH(int, seed);
        Recording recording;
        Client client(&recording);
        Ledger ledger;
        makeRandomCalls(client, ledger, randomBytes(seed, 450));
        replay(recording);
    }
};

QTEST_GUILESS_MAIN(BindingTest)
#include "binding_test.moc"
