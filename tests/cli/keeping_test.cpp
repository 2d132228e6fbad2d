#include "shell.h"

#include <kerf/formats/exporter.h>

#include <QFile>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

const QString miss = " --line 90,0,90,1 ";
const QString halve = " --line -1,0.5,2,0.5 ";

QByteArray crate(const QByteArray& keys = "\"name\": \"crate\"")
{
    return R"({"shapes": [{"outline": [[0,0], [1,0], [1,1], [0,1]]}], )" + keys + '}';
}

QByteArray crateWithSound(const QString& path)
{
    const QJsonObject sound{{"sound", QJsonObject{{"type", "file"}, {"value", path}}}};
    return crate("\"properties\": " + QJsonDocument(sound).toJson());
}

QJsonArray bodiesIn(const QByteArray& layout)
{
    return QJsonDocument::fromJson(layout)["bodies"].toArray();
}

QString soundIn(const QByteArray& layout)
{
    return bodiesIn(layout).at(0)["properties"]["sound"]["value"].toString();
}

bool keeps(const Shell& shell, const QString& file, const QString& command)
{
    const QByteArray before = shell.read(file);
    const Run run = shell.run(command);
    return run.status == 1 && run.err.contains(file) && run.err.contains("--force") && shell.read(file) == before;
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelReplacesOnlyALevelThatItDoesNotRead_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("cut") << "cut a.kerf" + miss;
        QTest::newRow("shatter") << "shatter a.kerf --pattern voronoi --pieces 3";
        QTest::newRow("import") << "import tile.png --into a.kerf";
        QTest::newRow("merge") << "merge a.kerf a.kerf a.kerf";
    }

    void aLevelReplacesOnlyALevelThatItDoesNotRead()
    {
        QFETCH(QString, command);
        const Shell shell;
        QImage tile(32, 32, QImage::Format_RGB32);
        tile.fill(Qt::red);
        QVERIFY(tile.save(shell.path("tile.png")));
        shell.writeLevel("a.kerf", crate(), R"("instances": [{"source": "parts/b.kerf"}], "library": "lib.kerf")");
        shell.writeLevel("parts/b.kerf", "", R"("instances": [{"source": "../c.kerf", "position": [5, 0]}])");
        for (const char* level : {"c.kerf", "lib.kerf", "other.kerf"})
            shell.writeLevel(level, crate());
        shell.write("notes.json", "{}");
        shell.write("empty", "");
        for (const QString file : {"parts/b.kerf", "c.kerf", "lib.kerf", "notes.json", "tile.png"})
            QVERIFY2(keeps(shell, file, command + " -o " + file), qPrintable(file));
        for (const QString file : {"other.kerf", "empty", "notes.json --force", "a.kerf"})
            runKerf(shell, command + " -o " + file);
        QVERIFY(shell.read("notes.json").contains("kerf-level"));
    }

    void anExportReplacesOnlyItsOwnUnchangedFiles_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("file");
        for (const Exporter& exporter : exporters()) {
            for (const std::string_view suffix : exporter.suffixes) {
                const QString format = QString::fromStdString(std::string(exporter.name));
                const QString file = "out." + QString::fromStdString(std::string(suffix));
                QTest::newRow(qPrintable(format + ' ' + file)) << format << file << file;
            }
        }
        QTest::newRow("the image of an atlas") << "atlas"
                                               << "out.json"
                                               << "out.png";
    }

    void anExportReplacesOnlyItsOwnUnchangedFiles()
    {
        QFETCH(QString, format);
        QFETCH(QString, target);
        QFETCH(QString, file);
        const Shell shell;
        shell.writeLevel("a--1.kerf", crate(),
                         QString(R"("exports": [{"format": "%1", "file": "%2"}])").arg(format, target).toUtf8());
        runKerf(shell, "cut a--1.kerf --breakable" + halve + "-o a--1.kerf");
        const QString byName = "export a--1.kerf --format " + format + " -o " + target;
        runKerf(shell, byName + " --ppm 50");
        runKerf(shell, "export a--1.kerf --all");
        const QByteArray exported = shell.read(file);

        for (const QByteArray& changed : {exported + "x", QByteArray(exported).insert(60, ' '), QByteArray("mine")}) {
            shell.write(file, changed);
            QVERIFY(keeps(shell, file, byName));
            QVERIFY(keeps(shell, file, "export a--1.kerf --all"));
        }
        runKerf(shell, byName + " --force");
        QCOMPARE(shell.read(file), exported);

        if (!file.endsWith(".png"))
            shell.write(file, QByteArray(exported).replace("\n", "\r\n"));
        shell.write("copy.kerf", shell.read("a--1.kerf"));
        QVERIFY(keeps(shell, file, "export copy.kerf --all"));
        QVERIFY(QFile::remove(shell.path("a--1.kerf")));
        runKerf(shell, "export copy.kerf --all");
    }

    void anExportWithoutAStampIsReplacedIfNothingIsLost()
    {
        const Shell shell;
        shell.writeLevel("a.kerf", crate());
        runKerf(shell, "export a.kerf --format godot3 -o a.tscn");
        const QByteArray stamped = shell.read("a.tscn");
        QCOMPARE(runKerf(shell, "export a.kerf --format godot3 -o -").out, stamped);
        QVERIFY(keeps(shell, "a.tscn", "export a.kerf --format godot4 -o a.tscn"));
        shell.write("a.tscn", stamped.left(stamped.indexOf("\n; kerf-export")));
        QVERIFY(keeps(shell, "a.tscn", "export a.kerf --format godot3 --ppm 9 -o a.tscn"));
        runKerf(shell, "export a.kerf --format godot3 -o a.tscn");
        QCOMPARE(shell.read("a.tscn"), stamped);
    }

    void anAddressStaysAsItIs()
    {
        for (const QString address :
             {"res://sfx/a.ogg", "https://example.org/a/../b.ogg", R"(C:\sfx\a.ogg)", R"(\\studio\sfx\a.ogg)"}) {
            const Shell shell;
            shell.writeLevel("parts/a.kerf", crateWithSound(address));
            shell.writeLevel("all.kerf", "", R"("instances": [{"source": "parts/a.kerf"}])");
            QCOMPARE(soundIn(runKerf(shell, "export all.kerf -o -").out), address);
            runKerf(shell, "cut parts/a.kerf" + miss + "-o b.kerf");
            for (const QString format : {"tiled", "rube", "svg"}) {
                runKerf(shell, QString("export b.kerf --format %1 -o parts/%1").arg(format));
                runKerf(shell, "import -o back.kerf parts/" + format);
                QCOMPARE(soundIn(runKerf(shell, "export back.kerf -o -").out), address);
            }
        }
    }

    void pathsHoldThroughLinks()
    {
        const Shell shell;
        shell.write("disk/art/crash.ogg", "sound");
        shell.writeLevel("disk/art/levels/a.kerf", crateWithSound("../crash.ogg"));
        shell.writeLevel("disk/art/levels/nest.kerf", "", R"("instances": [{"source": "a.kerf"}])");
        shell.write("far/away/game/main.lua", "");
        QVERIFY(QFile::link(shell.path("disk/art/levels"), shell.path("levels")));
        QVERIFY(QFile::link(shell.path("disk/art/levels/a.kerf"), shell.path("a.kerf")));
        QVERIFY(QFile::link(shell.path("disk/art/levels/nest.kerf"), shell.path("nest.kerf")));
        QVERIFY(QFile::link(shell.path("far/away/game"), shell.path("game")));
        for (const QString source :
             {"a.kerf", "levels/a.kerf", "nest.kerf", "levels/nest.kerf", "levels/../levels/a.kerf"}) {
            shell.writeLevel("all.kerf", "", QString(R"("instances": [{"source": "%1"}])").arg(source).toUtf8());
            for (const QString& level : {source, QString("all.kerf")}) {
                runKerf(shell, "cut " + level + miss + "-o game/moved.kerf");
                for (const QString& exported : {level, QString("game/moved.kerf")}) {
                    runKerf(shell, "export -o game/out.json " + exported);
                    QCOMPARE(soundIn(shell.read("game/out.json")), "../../../disk/art/crash.ogg");
                }
            }
        }
    }

    void aMaterialsArtAndAClassIconAreNotReplaced()
    {
        for (const QByteArray user : {R"("materials": [{"name": "moss", "look": {"texture": "art.png"}}])",
                                      R"("classes": [{"name": "coin", "icon": "art.png"}])"}) {
            const Shell shell;
            shell.writeLevel("a.kerf", crate());
            runKerf(shell, "export a.kerf --format png -o art.png");
            const QByteArray art = shell.read("art.png");
            QVERIFY(!art.isEmpty());
            shell.writeLevel("a.kerf", crate(R"("angle": 1)"), user);
            QVERIFY(shell.run("export a.kerf --format png -o art.png").err.contains("a file that it reads"));
            QCOMPARE(shell.read("art.png"), art);
        }
    }

    void aPictureKeepsABackgroundBehindTheBodiesOfLowerLayers()
    {
        const Shell shell;
        QImage sky(8, 8, QImage::Format_RGB32);
        sky.fill(Qt::blue);
        QVERIFY(sky.save(shell.path("sky.png")));
        shell.writeLevel("a.kerf", R"({"shapes": [{"radius": 1, "color": "#ff0000"}]})",
                         R"("layers": [{"id": "top", "name": "top"}],
                            "images": [{"file": "sky.png", "size": [4, 4], "drawOrder": -1, "layer": "top"}])");
        const QImage picture = QImage::fromData(runKerf(shell, "export a.kerf --format png -o -").out);
        QCOMPARE(picture.pixelColor(picture.rect().center()), QColor(Qt::red));
    }

    void aPictureCopiesNoMetadata()
    {
        const Shell shell;
        QImage photo(8, 8, QImage::Format_RGB32);
        photo.fill(Qt::red);
        photo.setText("Description", "my address");
        QVERIFY(photo.save(shell.path("photo.jpg")));
        shell.writeLevel("a.kerf", crate(R"("texture": {"file": "photo.jpg", "size": [1, 1]})"));
        const QByteArray svg = runKerf(shell, "export a.kerf --format svg -o -").out;
        const QByteArray rest = svg.mid(svg.indexOf("base64,") + 7);
        const QImage embedded = QImage::fromData(QByteArray::fromBase64(rest.left(rest.indexOf('"'))));
        QCOMPARE(embedded.size(), photo.size());
        QCOMPARE(embedded.textKeys(), QStringList());
    }

    void hiddenAndLockedLayersAreSparedUnlessNamed()
    {
        for (const QByteArray state : {"hidden", "locked"}) {
            const Shell shell;
            shell.writeLevel("a.kerf", crate(R"("name": "art", "layer": "top")") + ',' + crate(),
                             QByteArray(R"("layers": [{"id": "top", "name": "top", "@": true}])").replace('@', state));
            const auto bodiesAfter = [&](const QString& command) {
                runKerf(shell, command + " -o b.kerf");
                return bodiesIn(runKerf(shell, "export b.kerf -o -").out).size();
            };
            QCOMPARE(bodiesAfter("cut a.kerf" + halve), 3);
            QCOMPARE(bodiesAfter("cut a.kerf --body art --body crate" + halve), 4);
            QCOMPARE(bodiesAfter("shatter a.kerf --loose --pattern voronoi --pieces 3"), 4);
            QCOMPARE(bodiesAfter("shatter a.kerf --loose --pattern voronoi --pieces 3 --body art --body crate"), 6);
            const Run run = runKerf(shell, "explain a.kerf --json" + halve);
            QCOMPARE(run.json()["cuts"].toArray().size(), 1);
            QVERIFY(run.err.contains("hidden or locked"));
        }
    }

    void aNullNumberIsRefusedWithItsPlace()
    {
        const Shell shell;
        shell.writeLevel("a.kerf", crate(R"("properties": {"hp": 3})"));
        const QList<std::pair<QString, QByteArray>> keys{
            {"rube", "density"}, {"rube", "x"}, {"tiled", "rotation"}, {"tiled", "x"}};
        for (const auto& [format, key] : keys) {
            runKerf(shell, "export a.kerf --force -o a.json --format " + format);
            QString text = shell.read("a.json");
            shell.write("a.json",
                        text.replace(QRegularExpression('"' + key + "\": [-0-9.]+"), '"' + key + "\": null").toUtf8());
            const Run run = shell.run("import a.json -o b.kerf");
            QVERIFY2(run.status == 1 && run.err.contains(key + ": a value is needed"), qPrintable(run.err));
        }
    }

    void aNameMayStartWithAByteOrderMark()
    {
        const Shell shell;
        shell.writeLevel("a.kerf", crate(R"("name": "\ufeffcrate")"));
        for (const QString format : {"tiled", "rube", "svg"}) {
            runKerf(shell, QString("export a.kerf --format %1 -o %1").arg(format));
            runKerf(shell, "import -o back.kerf " + format);
            QVERIFY(shell.read("back.kerf").contains("\"\357\273\277crate\""));
        }
        runKerf(shell, "export a.kerf --format godot3 -o a.tscn");
        shell.write("project.godot", "");
        shell.write("probe.gd", "extends SceneTree\nfunc _init():\n"
                                "\tvar scene = load('res://a.tscn').instance()\n"
                                "\tvar body = scene.get_node('Bodies').get_child(0)\n"
                                "\tprints('found', body.get_child_count() > 0, body.get_meta('kerf_name').length())\n"
                                "\tscene.free()\n\tquit()\n");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", shell.path(""));
        QProcess godot;
        godot.setProcessEnvironment(environment);
        godot.start("godot3-server", {"--path", shell.path(""), "-s", "probe.gd"});
        QVERIFY(godot.waitForFinished());
        const QByteArray said = godot.readAllStandardOutput();
        QVERIFY2(said.contains("found True 6"), said + godot.readAllStandardError());
    }
};

QTEST_MAIN(KeepingTest)
#include "keeping_test.moc"
