#include "cli/shell.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace kerf::test;

namespace {

const QByteArray map = "<map tilewidth='16'><imagelayer name='sky'><image source='sky.png' width='8' height='8'/>"
                       "</imagelayer><objectgroup><object name='wall' width='64' height='32'/></objectgroup></map>";

QJsonObject firstOf(const QJsonObject& level, const QString& list)
{
    return level[list].toArray().first().toObject();
}

} // namespace

class ImportVerbTest : public QObject {
    Q_OBJECT

private slots:
    void writesALevelAndTheAccount()
    {
        const Shell shell;
        shell.write("地图 1/a.TMX", map);
        const Run run = shell.run("import \"地图 1/a.TMX\" --ppm 16 --scale 1.5 --type dynamic -o -", "de_DE.UTF-8");
        QCOMPARE(run.status, 0);
        QCOMPARE(firstOf(run.json(), "bodies")["position"].toArray(), (QJsonArray{3, -1.5}));
        QCOMPARE(firstOf(run.json(), "images")["file"].toString(), "地图 1/sky.png");
        QVERIFY(run.err.contains("imported 1 body, 1 shape, 1 image"));
        QVERIFY(run.err.contains("left out: ") && run.err.contains("sky.png"));
    }

    void addsToALevelAtItsScale()
    {
        const Shell shell;
        shell.write("a.tmx", map);
        shell.writeLevel("levels/old.kerf", "", "\"pixelsPerMeter\": 8");
        QCOMPARE(shell.run("import a.tmx --into levels/old.kerf -o levels/old.kerf").status, 0);
        const QJsonObject level = QJsonDocument::fromJson(shell.read("levels/old.kerf")).object();
        QCOMPARE(firstOf(level, "bodies")["position"].toArray(), (QJsonArray{4, -2}));
        QCOMPARE(firstOf(level, "images")["file"].toString(), "../sky.png");
    }

    void reimportBringsAChangeIntoALevelThatHasMoved()
    {
        const Shell shell;
        shell.write("a.tmx", map);
        shell.write("levels/cut.kerf", "");
        runKerf(shell, "import a.tmx -o a.kerf");
        runKerf(shell, "cut a.kerf --line 1,5,1,-5 -o levels/cut.kerf");
        QCOMPARE(runKerf(shell, "reimport levels/cut.kerf -o -").out,
                 runKerf(shell, "reimport levels/cut.kerf -o -").out);
        runKerf(shell, "reimport levels/cut.kerf -o levels/same.kerf");
        QCOMPARE(shell.read("levels/same.kerf"), shell.read("levels/cut.kerf"));

        QFile::remove(shell.path("a.tmx"));
        runKerf(shell, "check levels/cut.kerf");
        const Run missing = shell.run("reimport levels/cut.kerf -o levels/cut.kerf");
        QVERIFY2(missing.status == 1 && missing.err.contains("../a.tmx: the file is missing"), qPrintable(missing.err));

        shell.write("b.tmx", QByteArray(map).replace("width='64'", "width='96'"));
        const Run run = runKerf(shell, "reimport levels/cut.kerf --from b.tmx -o levels/cut.kerf");
        QVERIFY2(run.err.contains("imported again: 1 changed"), qPrintable(run.err));
        const QJsonObject level = QJsonDocument::fromJson(shell.read("levels/cut.kerf")).object();
        QCOMPARE(level["bodies"].toArray().size(), 2);
        QCOMPARE(firstOf(level, "imports")["file"].toString(), "../b.tmx");
    }

    void aFailureLeavesTheOutputAsItWas()
    {
        const Shell shell;
        shell.write("a.tmx", map.left(90));
        shell.write("out.kerf", "earlier work");
        const Run run = shell.run("import a.tmx -o out.kerf");
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("a.tmx: line 1"));
        QCOMPARE(shell.run("import a.tmx --threshold 0 -o out.kerf").status, 2);
        QCOMPARE(shell.run("import out.kerf -o out.kerf").status, 1);
        QCOMPARE(shell.read("out.kerf"), "earlier work");
    }
};

QTEST_GUILESS_MAIN(ImportVerbTest)
#include "import_test.moc"
