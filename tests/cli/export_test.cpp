#include "cli/stored_levels.h"
#include "support/checks.h"

#include <kerf/formats/exporter.h>

#include <QDir>
#include <QJsonDocument>
#include <QPainter>

using namespace kerf;
using namespace kerf::test;

namespace {

const QByteArray tiledSquare = R"({"name": "pane", "shapes": [{"outline": [[0,0], [4,0], [4,4], [0,4]]}],
    "texture": {"file": "tile.png", "position": [2,2], "size": [4,4]},
    "breakable": {"steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 12}]}})";

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    QImage picture(const QString& arguments) const
    {
        return QImage::fromData(m_shell.run("export --format png -o - " + arguments).out);
    }

private slots:
    void initTestCase()
    {
        addStoredLevels(m_shell);
        m_shell.writeLevel("pane.kerf", tiledSquare);
    }

    void everyFormatRepeatsByteForByte()
    {
        for (const Exporter& exporter : exporters()) {
            const QString format = QString::fromStdString(std::string(exporter.name));
            const QString file = format + '.' + QString::fromStdString(std::string(exporter.suffixes.front()));
            const bool hasPixels = exporter.findOption("ppm") != nullptr;
            m_shell.writeLevel("again.kerf", tiledSquare,
                               QString(R"("exports": [{"format": "%1", "file": "%2", "options": {%3}}])")
                                   .arg(format, file, hasPixels ? R"("ppm": 20)" : "")
                                   .toUtf8());
            runKerf(m_shell, "export again.kerf --format " + format + " -o " + file + (hasPixels ? " --ppm 20" : ""));
            const QByteArray first = m_shell.read(file);
            runKerf(m_shell, "export again.kerf --all");
            QCOMPARE(m_shell.read(file), first);
        }
    }

    void allWritesEachTargetAndListsWhatIsLost()
    {
        const Run run = m_shell.run("export awkward.kerf --all");
        QVERIFY2(run.status == 0 && run.err.contains("\"shed/box\": written as loose pieces"), qPrintable(run.err));
        for (const char* file : {"scene.json", "sprites.json", "sprites.png"})
            QVERIFY(QFile::exists(m_shell.path(file)));
        const QString notes = m_shell.run("export awkward.kerf --format tiled -o -").err;
        for (const char* lost : {"no joints", "images are left out", "no holes", "written whole", "control characters"})
            QVERIFY2(notes.contains(lost), lost);
    }

    void notesNameWhatHasNoNameByItsPlace()
    {
        m_shell.writeLevel(
            "unnamed.kerf", R"({"name": "post", "type": "static"}, {"name": "ball", "shapes": [{"radius": 1}]})",
            R"("joints": [{"type": "friction", "bodyA": "post", "bodyB": "ball"}], "markers": [{"position": [1, 2]}])");
        for (const QString format : {"tiled", "svg", "godot3"}) {
            const QString notes = runKerf(m_shell, "export unnamed.kerf -o - --format " + format).err;
            QVERIFY2(notes.contains("the joint between \"post\" and \"ball\": "), qPrintable(notes));
        }
        QVERIFY(runKerf(m_shell, "export unnamed.kerf -o - --format rube").err.contains("the marker at (1, 2): "));
    }

    void imagesThatAGameCannotLoadAreNamed()
    {
        const Shell shell;
        shell.writeLevel("game/pane.kerf", tiledSquare);
        const auto notes = [&](const QString& format, const QString& file) {
            return runKerf(shell, "export game/pane.kerf --format " + format + " -o " + file).err;
        };
        for (const QString format : {"layout", "love", "rube"})
            QVERIFY2(notes(format, "game/" + format).contains("\"tile.png\": a game may fail to load"),
                     qPrintable(format));

        QVERIFY(QFile::copy("examples/crate.png", shell.path("game/tile.png")));
        QVERIFY(QDir(shell.path("game")).mkdir("levels"));
        for (const auto& [format, mainFile] :
             {std::pair<QString, QString>{"love", "main.lua"}, {"godot3", "project.godot"}}) {
            const QString outside = "the game's folder, the one with " + mainFile;
            QVERIFY(!notes(format, "game/" + format).contains("tile.png"));
            QVERIFY(notes(format, "game/levels/" + format).contains(outside));
            shell.write("game/" + mainFile, "");
            QVERIFY(!notes(format, "game/levels/" + format).contains("tile.png"));
        }
    }

    void aForgottenFormatWritesNothing()
    {
        const Run run = m_shell.run("export pane.kerf -o forgot.tscn");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("--format godot3|godot4 is required"), qPrintable(run.err));
        QVERIFY(!QFile::exists(m_shell.path("forgot.tscn")));
    }

    void aStoredTargetReplacesNothingElse_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* format, const char* file, const char* cause) {
            QTest::newRow(name) << format << file << cause;
        };
        row("another suffix", "layout", "notes.txt", "must end in .json");
        row("a stranger", "layout", "package.json", "not an earlier layout export");
        row("a link", "layout", "link.json", "not an earlier layout export");
        row("the level", "layout", "stored.json", "would replace the level");
        row("a texture", "png", "tile.png", "a file that it reads");
        row("a texture beside the index", "atlas", "tile.json", "a file that it reads");
        row("a stranger beside the index", "atlas", "photo.json", "not an earlier atlas export");
    }

    void aStoredTargetReplacesNothingElse()
    {
        QFETCH(QString, format);
        QFETCH(QString, file);
        QFETCH(QString, cause);
        const QStringList kept{"notes.txt", "package.json", "photo.png", "tile.png", "stored.json"};
        for (const QString& name : kept.first(3))
            m_shell.write(name, "mine");
        QFile::link(m_shell.path("notes.txt"), m_shell.path("link.json"));
        m_shell.writeLevel("stored.json", tiledSquare,
                           QString("\"exports\": [{\"format\": \"%1\", \"file\": \"%2\"}]").arg(format, file).toUtf8());
        const auto contents = [&] {
            QByteArrayList all;
            for (const QString& name : kept)
                all.append(m_shell.read(name));
            return all;
        };
        const QByteArrayList before = contents();
        const Run run = m_shell.run("export stored.json --all");
        QVERIFY2(run.status == 1 && run.err.contains(cause), qPrintable(run.err));
        QCOMPARE(contents(), before);
    }

    void badOptionsAreNamed()
    {
        for (const char* flags : {"--bleed 2 -o x", "--profile new -o x", "--format png --line 1,2 -o x", "--all -o x",
                                  "--format atlas -o -", "--format png"})
            QCOMPARE(m_shell.run(QString("export pane.kerf ") + flags).status, 2);
        m_shell.writeLevel("bad.kerf", "",
                           R"("exports": [{"format": "png", "file": "a.png", "options": {"ppm": -1}}])");
        QVERIFY(m_shell.run("export bad.kerf --all").err.contains("option \"ppm\": -1 is not between"));
    }

    void theOldProfileKeepsVerticesApart()
    {
        constexpr FixtureRule rule{.minSpacing = 0.055, .minArea = 6e-4};
        m_shell.writeLevel("nick.kerf", R"({"shapes": [{"outline": [[0,0], [2,0], [2,1.97], [1.97,2], [0,2]]}]})");
        for (const QString profile : {"current", "box2d-2.3"}) {
            const Run run = m_shell.run("export nick.kerf -o - --profile " + profile);
            const Layout layout = parseLayout(run.out.toStdString()).layout.value();
            QCOMPARE(std::ranges::all_of(layout.bodies[0].pieces[0].fixtures,
                                         [&](const Ring& fixture) { return keepsRule(fixture, rule); }),
                     profile != "current");
        }
        m_shell.writeLevel("speck.kerf",
                           R"({"name": "speck", "shapes": [{"outline": [[0,0], [0.03,0], [0.03,0.03], [0,0.03]]}]})");
        runKerf(m_shell, "export speck.kerf -o -");
        const Run run = m_shell.run("export speck.kerf --profile box2d-2.3 -o -");
        QVERIFY2(run.status == 1 && run.err.contains("speck") && run.err.contains("0.055"), qPrintable(run.err));
    }

    void aPictureShowsTexturesAndGroups()
    {
        const QImage plain = picture("pane.kerf");
        QCOMPARE(plain.size(), QSize(168, 168));
        QCOMPARE(plain.pixelColor(20, 84), QColor(Qt::red));
        QCOMPARE(plain.pixelColor(50, 84), QColor(Qt::red));
        QCOMPARE(plain.pixelColor(118, 84), QColor(Qt::blue));
        m_shell.writeLevel("bare.kerf", R"({"shapes": [{"outline": [[0,0], [4,0], [4,4], [0,4]]}]})");
        const QImage cut = picture("bare.kerf --line -1,2,5,2");
        QVERIFY(cut.pixelColor(84, 50).blue() > cut.pixelColor(84, 50).red());
        QVERIFY(cut.pixelColor(84, 118).red() > cut.pixelColor(84, 118).blue() + 50);
        QVERIFY(picture("bare.kerf --order") != picture("bare.kerf"));
        QCOMPARE(m_shell.run("export bare.kerf --format svg --line -1,2,5,2 -o -").out.count("<text"), 10);
    }

    void aPictureKeepsWithinItsSize()
    {
        QCOMPARE(picture("pane.kerf --ppm 1000000 --max-size 300").size(), QSize(300, 300));
        m_shell.writeLevel("empty.kerf", "");
        QVERIFY(!picture("empty.kerf").isNull());
    }

    void theSpritesOfAnAtlasJoinWithoutSeams()
    {
        const auto translucentPixels = [&](const QString& flags) {
            m_shell.run("export pane.kerf --format atlas -o sheet.json " + flags);
            const QImage sheet(m_shell.path("sheet.png"));
            QImage joined(128, 128, QImage::Format_ARGB32);
            joined.fill(Qt::transparent);
            QPainter painter(&joined);
            for (const QJsonValue entry : QJsonDocument::fromJson(m_shell.read("sheet.json"))["frames"].toObject()) {
                const QJsonValue at = entry["frame"];
                const QRect frame(at["x"].toInt(), at["y"].toInt(), at["w"].toInt(), at["h"].toInt());
                const QPointF pivot(entry["pivot"]["x"].toDouble() * frame.width(),
                                    entry["pivot"]["y"].toDouble() * frame.height());
                painter.drawImage(QPoint(0, 128) - pivot.toPoint(), sheet, frame);
            }
            painter.end();
            int count = joined.pixelColor(30, 64) == Qt::red && joined.pixelColor(98, 64) == Qt::blue ? 0 : 1;
            for (int pixel = 0; pixel < 128 * 128; ++pixel)
                count += joined.pixelColor(pixel % 128, pixel / 128).alpha() < 255 ? 1 : 0;
            return count;
        };
        QCOMPARE(translucentPixels(""), 0);
        QVERIFY(translucentPixels("--bleed 0") > 100);
        QVERIFY(m_shell.run("export pane.kerf --format atlas --max-size 64 -o big.json").err.contains("do not fit"));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
