#include "cli/shell.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace kerf::test;

namespace {

constexpr const char* plank = R"({"name": "plank", "shapes": [{"outline": [[0,0], [4,0], [4,1], [0,1]]}]})";
constexpr const char* nonagon = R"({"shapes": [{"outline":
    [[-3,2], [-1.5,3.25], [0.5,3.5], [2.5,2.5], [4,0.5], [3,-2.5], [0,-3.5], [-3,-2.5], [-4,0]]}]})";

QStringList bodyNames(const Run& run)
{
    QStringList names;
    for (const auto& body : run.json()["bodies"].toArray())
        names << body.toObject()["name"].toString();
    return names;
}

// Each step as a row of the table in docs/method.md.
QStringList stepRows(const QJsonValue& piece)
{
    QStringList rows;
    for (const QJsonValue step : piece["steps"].toArray()) {
        QString row = step["take"].toString() + ' ' + step["why"].toString() + ' ';
        for (const QJsonValue slot : step["slots"].toArray())
            row += slot.toString(".");
        rows << row;
    }
    return rows;
}

} // namespace

class VerbsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_shell.writeLevel("plank.kerf", plank);
        m_shell.writeLevel("nonagon.kerf", nonagon);
    }

    void aMissingImageIsOnlyAWarning()
    {
        const Shell shell;
        shell.write("notes.png", "not a picture");
        shell.writeLevel("art.kerf", R"({"type": "static", "texture": {"file": "gone.png"}},
                                        {"type": "static", "texture": {"file": "notes.png"}})");
        const Run run = shell.run("check art.kerf");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("image \"gone.png\": there is no such file"));
        QVERIFY(run.out.contains("image \"notes.png\": it is not an image"));
    }

    void cutsApplyInTheOrderGivenAndGiveTheSameBytes()
    {
        // The path ends on the first cut, so it divides something only if it comes second.
        const QString line = " --line 2,-1,2,2";
        const QString path = " --path=-1,0.5,1,0.6,2,0.5";
        const Run run = m_shell.run("cut plank.kerf --body plank -o -" + line + path);
        QCOMPARE(run.status, 0);
        QCOMPARE(bodyNames(run), (QStringList{"plank.2", "plank.3", "plank.4"}));
        QCOMPARE(m_shell.run("cut plank.kerf --body plank -o -" + line + path).out, run.out);

        const Run reversed = m_shell.run("cut plank.kerf -o -" + path + line);
        QCOMPARE(bodyNames(reversed).size(), 2);
        QVERIFY(reversed.err.contains("cut 1: Nothing is cut: the line ends inside body \"plank\""));
    }

    void aJoinedSliverIsTold()
    {
        m_shell.writeLevel("u.kerf",
                           R"({"shapes": [{"outline": [[0,0],[3,0],[3,2.01],[2,2.01],[2,1],[1,1],[1,3],[0,3]]}]})");
        const Run run = m_shell.run("cut u.kerf --line -1,2,4,2 -o -");
        QCOMPARE(bodyNames(run).size(), 2);
        QVERIFY(run.err.contains("One sliver"));
    }

    void exportWritesEveryKeyOfTheContract()
    {
        const QJsonObject body = m_shell.run("export plank.kerf -o -").json()["bodies"].toArray()[0].toObject();
        QCOMPARE(body.keys(),
                 (QStringList{"angle", "angularVelocity", "bonds", "center", "id", "inertia", "linearVelocity", "mass",
                              "name", "pieces", "position", "properties", "type"}));
        QCOMPARE(body["pieces"][0].toObject().keys(),
                 (QStringList{"density", "fixtures", "friction", "holes", "outline", "restitution"}));
        QCOMPARE(body["inertia"].toDouble(), 34.0 / 3);
    }

    void explainGivesTheTableOfTheMethod()
    {
        const QJsonValue cut = m_shell.run("explain nonagon.kerf --line -7,2,7,-2 --json").json()["cuts"].toArray()[0];
        QCOMPARE(stepRows(cut["pieces"][0]),
                 (QStringList{"P leftmost P......", "A above P.....A", "B above P....BA", "C above P...CBA",
                              "D above P..DCBA", "Q below PQ.DCBA", "E rightmost PQEDCBA"}));
        QCOMPARE(stepRows(cut["pieces"][1]).last(), "Q rightmost IHGFQP");
        QCOMPARE(cut["vertices"][1]["det"].toDouble(), 19.75);

        const QString text = QString(m_shell.run("explain nonagon.kerf --line=-7,2,7,-2").out).simplified();
        QVERIFY(text.contains("B -1.5 3.25 19.75 left"));
        QVERIFY(text.contains("D above P . . D C B A Q below P Q . D C B A"));
    }

    void checkFailsOnErrorsButNotOnWarnings()
    {
        m_shell.writeLevel("heap.kerf", QByteArray(plank) + ',' + plank);
        const Run warned = m_shell.run("check heap.kerf --json");
        QCOMPARE(warned.status, 0);
        QCOMPARE(warned.json()["problems"].toArray()[0].toObject()["severity"].toString(), "warning");

        m_shell.writeLevel("hair.kerf", R"({"name": "hair", "shapes": [{"outline": [[0,0], [4,0], [4,0.01]]}]})");
        for (const char* command : {"check hair.kerf", "export hair.kerf -o -"}) {
            const Run failed = m_shell.run(command);
            QCOMPARE(failed.status, 1);
            QVERIFY(failed.err.contains("hair.kerf: body \"hair\"") && failed.err.contains("sliver"));
        }
    }

    void aFailureLeavesTheOutputAsItWas_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("no file") << "export none.kerf -o out" << 1 << "none.kerf: there is no such file";
        QTest::newRow("no body") << "cut plank.kerf --line 0,0,1,1 --body x -o out" << 1 << "no body is named \"x\"";
        QTest::newRow("no folder") << "export plank.kerf -o none/out" << 1 << "its folder does not exist";
        QTest::newRow("no cut") << "cut plank.kerf -o out" << 2 << "--line or --path";
        QTest::newRow("no output") << "cut plank.kerf --line 0,0,1,1" << 2 << "-o is required";
        QTest::newRow("odd numbers") << "cut plank.kerf --path 0,0,1,1,2 -o out" << 2 << "--path: expected";
        QTest::newRow("infinite") << "cut plank.kerf --line inf,0,1,1 -o out" << 2 << "--line: \"inf\" is not a number";
        QTest::newRow("unknown flag") << "export plank.kerf --fast -o out" << 2 << "does not take \"--fast\"";
        QTest::newRow("unknown format") << "export plank.kerf --format doc -o out" << 2 << "doc is not one of: layout";
        QTest::newRow("unknown verb") << "chop plank.kerf" << 2 << "\"chop\" is not a verb";
        QTest::newRow("two outputs") << "export plank.kerf -o out -o out" << 2 << "only once";
        QTest::newRow("over the level") << "export plank.kerf -o ./plank.kerf" << 1 << "would replace the level";
    }

    void aFailureLeavesTheOutputAsItWas()
    {
        QFETCH(QString, command);
        QFETCH(int, status);
        QFETCH(QString, message);
        m_shell.write("out", "earlier work");
        const Run run = m_shell.run(command);
        QCOMPARE(run.status, status);
        QVERIFY2(run.err.contains(message) && run.err.count('\n') == 1, qPrintable(run.err));
        QCOMPARE(m_shell.read("out"), "earlier work");
    }

    void pathsFollowTheLevelToAnotherFolder()
    {
        m_shell.writeLevel("关卡 1/yard.kerf", "", R"("instances": [{"source": "../plank.kerf"}])");
        QCOMPARE(m_shell.run("cut \"关卡 1/yard.kerf\" --line 0,0,1,1 -o yard.kerf").status, 0);
        QVERIFY(m_shell.read("yard.kerf").contains(R"("source": "plank.kerf")"));
        QCOMPARE(bodyNames(m_shell.run("export yard.kerf -o -")), QStringList{"instance/plank"});
    }

    void argumentsAndMessagesKeepAnyText()
    {
        m_shell.writeLevel("Größe 😀.kerf",
                           R"({"name": "木板", "shapes": [{"outline": [[0,0], [4,0], [4,1], [0,1]]}]})");
        for (const char* locale : {"C", "C.UTF-8"}) {
            const QString command = "cut \"Größe 😀.kerf\" --line 2,-1,2,2 -o - --body ";
            QCOMPARE(bodyNames(m_shell.run(command + "木板", locale)), (QStringList{"木板.1", "木板.2"}));
            QVERIFY(m_shell.run(command + "木", locale).err.contains("Größe 😀.kerf: no body is named \"木\""));
        }
    }

    void theLocaleChangesMessagesButNotFiles()
    {
        const QString command = "cut plank.kerf --line 1.5,-1,1.25,2 --line 9,9,8,8 -o -";
        const Run chinese = m_shell.run(command, "zh_CN.UTF-8");
        QVERIFY(chinese.err.contains("切割线没有穿过任何刚体"));
        QCOMPARE(chinese.out, m_shell.run(command).out);
        QCOMPARE(m_shell.run(command, "de_DE.UTF-8").out, chinese.out);
    }

    void helpAndVersion()
    {
        QVERIFY(m_shell.run("--version").out.startsWith("kerf-cli 0."));
        const Run help = m_shell.run("cut --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.contains("--line X1,Y1,X2,Y2"));
        for (const char* command : {"--help", "cut --help"}) {
            const QString chinese = m_shell.run(command, "zh_CN.UTF-8").out;
            QVERIFY2(chinese.contains("\n选项:"), command);
            QVERIFY2(!chinese.contains(QRegularExpression("\n[A-Z][a-z]+:|OPTIONS")), command);
        }
    }

    void theExampleOfEachVerbRuns()
    {
        const Shell shell;
        QVERIFY(QFile::copy("examples/crate.png", shell.path("crate.png")));
        for (const char* version : {"base.kerf", "ours.kerf", "theirs.kerf"})
            shell.writeLevel(version, plank);
        const QString manPage = QString(shell.run("--man").out).replace("\\-", "-");
        for (const QString verb :
             {"import", "reimport", "explain", "cut", "shatter", "check", "simulate", "export", "merge"}) {
            const QString help = shell.run(verb + " --help").out;
            const QString example = help.section("Example: kerf-cli ", 1).section('\n', 0, 0);
            QVERIFY2(example.startsWith(verb) && manPage.contains(example), qPrintable(verb));
            runKerf(shell, example);
        }
    }

    void aFileThatIsOnlyNamedLikeAnImageIsSaidToBeNone()
    {
        m_shell.write("fake.PNG", "plain words");
        const Run run = m_shell.run("import fake.PNG -o -");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("fake.PNG: it is not an image"), qPrintable(run.err));
    }

private:
    Shell m_shell;
};

QTEST_GUILESS_MAIN(VerbsTest)
#include "verbs_test.moc"
