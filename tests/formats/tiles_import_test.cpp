#include "importing.h"
#include "support/checks.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/images.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/made_files.h>
#include <kerf/level/body_geometry.h>

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>
#include <QtEndian>

using namespace kerf;
using namespace kerf::test;

namespace {

constexpr quint32 flipX = 0x80000000;
constexpr quint32 flipY = 0x40000000;
constexpr quint32 flipDiagonal = 0x20000000;

// No two pixels near each other are alike, so any slip shows.
QImage speckled(int width, int height)
{
    QRandomGenerator random(7);
    QImage image(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            image.setPixel(x, y, x % 7 == 3 && y % 5 == 2 ? 0xffff00ff : random.generate() | 0xff000000);
    }
    return image;
}

QByteArray solidTile(int id, const QByteArray& shapes, const QByteArray& attributes = {})
{
    return "<tile id='" + QByteArray::number(id) + "' " + attributes + "><objectgroup>" + shapes +
           "</objectgroup></tile>";
}

// Tile 1 is solid, 2 is a slope, 3 is solid in its lower half, and 4 is only art.
QByteArray tileset(const QByteArray& source = "art/sheet.png")
{
    return "<tileset firstgid='1' name='set' tilewidth='8' tileheight='8'><image source='" + source + "'/>" +
           solidTile(0, "<object width='8' height='8'/>", "type='rock'") +
           solidTile(1, "<object><polygon points='0,8 8,0 8,8'/></object>") +
           solidTile(2, "<object x='0.05' y='4' width='7.9' height='4.1'/>") + "</tileset>";
}

QByteArray csvOf(const std::vector<quint32>& gids)
{
    QByteArrayList numbers;
    for (const quint32 gid : gids)
        numbers.append(QByteArray::number(gid));
    return numbers.join(',');
}

QByteArray packed(const std::vector<quint32>& gids)
{
    QByteArray bytes(std::ssize(gids) * 4, 0);
    qToLittleEndian<quint32>(gids.data(), std::ssize(gids), bytes.data());
    return bytes;
}

QByteArray layerWith(const QByteArray& data, qsizetype width, qsizetype height,
                     const QByteArray& attributes = "name='wall'")
{
    return "<layer " + attributes + " width='" + QByteArray::number(width) + "' height='" + QByteArray::number(height) +
           "'>" + data + "</layer>";
}

QByteArray layerOf(int width, const std::vector<quint32>& gids, const QByteArray& attributes = "name='wall'")
{
    return layerWith("<data encoding='csv'>" + csvOf(gids) + "</data>", width, std::ssize(gids) / width, attributes);
}

QByteArray zlibData(const QByteArray& bytes)
{
    return "<data encoding='base64' compression='zlib'>" + qCompress(bytes).sliced(4).toBase64() + "</data>";
}

QByteArray mapOf(const QByteArray& content,
                 const QByteArray& grid = "orientation='orthogonal' tilewidth='8' tileheight='8'")
{
    return "<map version='1.8' width='12' height='12' " + grid + ">\n" + content + "\n</map>";
}

struct TileFolder : ImportFolder {
    QString path = folderOf(folderOf(write("art/sheet.png", pngOf(speckled(32, 8)))));

    QImage picture(const std::string& stored) const { return readImage(resolvePath(path, stored), 1 << 15); }

    QByteArray exported(const Level& level, const ExportTarget& target) const
    {
        FixtureCache fixtures;
        return exportLevel(level, path, target, fixtures).bytes;
    }
};

QImage croppedToArt(const QImage& image)
{
    QRect art;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            art |= qAlpha(image.pixel(x, y)) > 60 ? QRect(x, y, 1, 1) : QRect();
    }
    return image.copy(art).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

int differingPixels(const QImage& a, const QImage& b)
{
    int count = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); i += 4) {
        const auto isNear = [](int first, int second) { return std::abs(first - second) <= 4; };
        count += std::equal(a.constBits() + i, a.constBits() + i + 4, b.constBits() + i, isNear) ? 0 : 1;
    }
    return count;
}

// For a map of 12 by 12, with room around it for what reaches out of a cell.
std::vector<quint32> scattered(const std::vector<quint32>& tiles, const std::vector<quint32>& flips)
{
    QRandomGenerator random(static_cast<quint32>(tiles.size()));
    std::vector<quint32> gids(144);
    for (int y = 3; y < 10; ++y) {
        for (int x = 2; x < 9; ++x) {
            const quint32 tile = tiles[random.bounded(static_cast<int>(tiles.size()))];
            gids[y * 12 + x] = tile == 0 ? 0 : tile | flips[random.bounded(static_cast<int>(flips.size()))];
        }
    }
    return gids;
}

const Polygon& outlineOf(const Body& body)
{
    return *body.shapes.at(0).polygon();
}

QByteArray ldtkSample()
{
    return readFile("tests/fuzz/inputs/ldtk/sample.ldtk");
}

const QByteArray typedProperties =
    "<properties><property name='speed' type='float' value='2'/><property name='lives' type='int' value='3'/>"
    "<property name='way' type='string' propertytype='Direction' value='North'/>"
    "<property name='lock' type='class' propertytype='Lock'><properties>"
    "<property name='key' type='object' value='77'/><property name='sound' type='file' value='a.ogg'/>"
    "<property name='wait' type='float' value='1'/></properties></property>"
    "<property name='stops' type='list'><item type='float' value='4'/><item value='end'/></property></properties>";

} // namespace

class TilesImportTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesOneOutline_data()
    {
        const std::vector<quint32> gids{1, 1, 1, 1, 0, 1};
        const auto row = [](const char* name, const QByteArray& data) {
            QTest::newRow(name) << mapOf(tileset() + layerWith(data, 3, 2));
        };
        QTest::addColumn<QByteArray>("map");
        row("csv", "<data encoding='csv'>\r\n1,1,1,\r\n1,0,1\r\n</data>");
        row("xml", "<data><tile gid='1'/><tile gid='1'/><tile gid='1'/><tile gid='1'/><tile/><tile gid='1'/></data>");
        row("base64", "<data encoding='base64'>\n  " + packed(gids).toBase64() + "\n</data>");
        row("zlib", zlibData(packed(gids)));
        row("gzip", "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGBgRMIMUBoA2i7yyhgAAAA=</data>");
        row("zstd", "<data encoding='base64' compression='zstd'>KLUv/QRYhQAAQAEAAAABAAAAAgAgAHOOCNA31RQ=</data>");
        row("chunks", "<data encoding='csv'><chunk x='2' width='1' height='2'>1,1</chunk>"
                      "<chunk x='-1' width='3' height='2'>0,1,1,0,1,0</chunk></data>");
        QTest::newRow("json") << QByteArray(
            "{\"tilewidth\": 8, \"tileheight\": 8, \"tilesets\": [{\"firstgid\": 1, \"source\": \"kit\\\\set.tsx\"}],"
            "\"layers\": [{\"name\": \"wall\", \"width\": 3, \"height\": 2, \"data\": [1, 1, 1, 1, 0, 1]}]}");
        const QString fromWindows = mapOf(tileset("art\\sheet.png") + layerOf(3, gids)).replace("\n", "\r\n");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(fromWindows));
    }
    void everyEncodingGivesOneOutline()
    {
        QFETCH(QByteArray, map);
        const TileFolder folder;
        folder.write("kit/set.tsx", "\xEF\xBB\xBF" + tileset("..\\art\\sheet.png"));
        const Imported result = folder.read(map);
        const Body& wall = result.body("wall");
        QCOMPARE(result.added.size(), 1U);
        QCOMPARE(vertexCount(outlineOf(wall)), 8U);
        KERF_COMPARE_NEAR(area(wall), 5 * 64, 1e-9);
        KERF_COMPARE_NEAR(result.bounds().min, (Vec2{0, -16}), 1e-9);
        QVERIFY(wall.className == "rock" && result.level.settings.pixelArt && result.report.leftOut.empty());
        QCOMPARE(folder.picture(wall.texture->file).pixel(17, 9), speckled(32, 8).pixel(1, 1));
    }

    void randomWallsKeepTheirAreaAndNeedNoRepair()
    {
        const TileFolder folder;
        QRandomGenerator random(3);
        for (int round = 0; round < 12; ++round) {
            std::vector<quint32> gids(400);
            double wanted = 0;
            for (quint32& gid : gids) {
                const quint32 tile = random.bounded(12) > round ? random.bounded(round % 2 == 0 ? 2 : 4) : 1;
                wanted += tile == 0 ? 0 : tile == 1 ? 64 : 32;
                gid = tile == 0 ? 0 : tile | random.bounded(8U) << 29U;
            }
            const Imported result = folder.read(mapOf(tileset() + layerOf(20, gids)));
            KERF_COMPARE_NEAR(result.area(), wanted, 1e-6);
            QVERIFY(result.report.repaired.empty());
        }
    }

    void shapesThatOverlapAndLinesThatMeetAreJoined()
    {
        const QByteArray set = "<tileset firstgid='1' tilewidth='8' tileheight='8'>" +
                               solidTile(0, "<object x='-2' width='12' height='8'/>") +
                               solidTile(1, "<object><polyline points='0,4 8,4'/></object>") + "</tileset>";
        const Imported result =
            TileFolder().read(mapOf(set + layerOf(3, {1, 1, 1}) + layerOf(3, {2, 2 | flipX, 2}, "name='ledge'")));
        QCOMPARE(vertexCount(outlineOf(result.body("wall"))), 4U);
        KERF_COMPARE_NEAR(area(result.body("wall")), 28 * 8, 1e-9);
        QCOMPARE(result.body("ledge").shapes.at(0).chain()->points.size(), 2U);
        KERF_COMPARE_NEAR(worldBounds(result.body("ledge")).size().x, 24, 1e-9);
    }

    void artOutsideTheCollisionIsKeptAndTheRestGoesWithTheWall()
    {
        const TileFolder folder;
        const Imported result = folder.read(mapOf(tileset() + layerOf(2, {4, 0}, "name='sky'") + layerOf(2, {3, 3}) +
                                                  layerOf(2, {0, 4}, "name='fog'")));
        const auto images = result.level.images.ordered();
        QCOMPARE(images.size(), 3U);
        QCOMPARE(folder.picture(images[1]->file).size(), QSize(16, 4));
        QCOMPARE(images[1]->pose.position, (Vec2{8, -2}));
        QVERIFY(images[0]->drawOrder < images[1]->drawOrder && images[1]->drawOrder < 0 && images[2]->drawOrder >= 0);
    }

    void aWallTooLongForOneTextureIsDivided()
    {
        const TileFolder folder;
        QCOMPARE(folder.read(mapOf(tileset() + layerOf(2000, std::vector<quint32>(2000, 1)))).level.bodies.size(), 1U);
        const Imported result = folder.read(mapOf(tileset() + layerOf(2100, std::vector<quint32>(2100, 1))));
        QVERIFY(result.level.bodies.size() > 1 && result.level.images.empty() && result.tells("were divided"));
        KERF_COMPARE_NEAR(result.area(), 2100 * 64, 1e-6);
        for (const auto& body : result.level.bodies)
            QVERIFY(body->className == "rock" && folder.picture(body->texture->file).width() <= 4096);
    }

    void thePictureIsThatOfTiled_data()
    {
        QTest::addColumn<QByteArray>("map");
        // Kerf smooths the edge of a slope, and Tiled does not.
        QTest::addColumn<double>("mostDiffering");
        std::vector<quint32> flips;
        for (quint32 bits = 0; bits < 8; ++bits)
            flips.push_back(bits << 29U);
        const QByteArray sets =
            tileset() + "<tileset firstgid='11' name='tall' tilewidth='12' tileheight='20' margin='1' spacing='2'>"
                        "<tileoffset x='-2' y='3'/><image source='art/tall.png' trans='ff00ff'/></tileset>"
                        "<tileset firstgid='21' name='loose' tilewidth='32' tileheight='8' columns='0'>"
                        "<tile id='2'><image source='art/sheet.png'/></tile></tileset>";
        const auto layer = [](const std::vector<quint32>& gids, const QByteArray& attributes = "name='a'") {
            return layerOf(12, gids, attributes);
        };
        const QByteArray walls = layer(scattered({0, 1, 3, 4}, flips));
        const QByteArray trees = layer(scattered({0, 0, 0, 11, 12, 14}, flips), "name='b'");
        QTest::newRow("walls") << mapOf(sets + walls) << 0.0;
        QTest::newRow("slopes") << mapOf(sets + layer(scattered({0, 1, 2}, flips))) << 0.05;
        QTest::newRow("large tiles") << mapOf(sets + walls + trees +
                                              layer(scattered({0, 0, 0, 0, 0, 0, 0, 23}, {0}), "name='c'"))
                                     << 0.0;
        QTest::newRow("order") << mapOf(sets + trees,
                                        "orientation='orthogonal' renderorder='left-up' tilewidth='8' tileheight='8'")
                               << 0.0;
        QTest::newRow("groups") << mapOf(sets + trees +
                                         "<group offsetx='3' offsety='-2' opacity='0.8' tintcolor='#ffc080'>" +
                                         layer(scattered({0, 1, 3}, flips), "name='c' offsetx='2' opacity='0.7'") +
                                         "</group>")
                                << 0.0;
        QTest::newRow("objects") << mapOf(sets +
                                          "<objectgroup name='o'><object id='1' gid='2147483651' x='20' y='40'/>"
                                          "<object id='2' gid='12' x='50' y='30' width='12' height='20' rotation='90'/>"
                                          "<object id='3' gid='1073741828' x='24' y='44'/></objectgroup>")
                                 << 0.0;
        std::vector<quint32> corners(144);
        corners.front() = corners.back() = 4;
        QTest::newRow("repeats") << mapOf(sets +
                                          "<imagelayer repeatx='1'><image source='art/sheet.png'/></imagelayer>" +
                                          "<imagelayer repeaty='1'><image source='art/sheet.png'/></imagelayer>" +
                                          layer(corners))
                                 << 0.0;
        QTest::newRow("isometric") << mapOf(sets + trees, "orientation='isometric' tilewidth='16' tileheight='8'")
                                   << 0.0;
        QTest::newRow("staggered")
            << mapOf(sets + walls,
                     "orientation='staggered' staggeraxis='y' staggerindex='even' tilewidth='12' tileheight='8'")
            << 0.0;
        const QByteArray cells = layer(scattered({0, 1, 4, 11}, {0, flipX, flipY}));
        for (const QByteArray axis : {"x", "y"}) {
            QTest::addRow("hexagonal %s", axis.constData())
                << mapOf(sets + cells, "orientation='hexagonal' staggeraxis='" + axis +
                                           "' staggerindex='odd' hexsidelength='6' tilewidth='14' tileheight='12'")
                << 0.0;
        }
    }
    void thePictureIsThatOfTiled()
    {
        QFETCH(QByteArray, map);
        QFETCH(double, mostDiffering);
        const TileFolder folder;
        folder.write("art/tall.png", pngOf(speckled(28, 44)));
        Level level = folder.read(map, "map.tmx").level;
        level.markers = {};
        const Properties options{{"transparent", {.type = PropertyType::Flag, .flag = true}}};
        const QImage ours = croppedToArt(decodeImage(folder.exported(level, {"png", "ours.png", options})));

        QProcess tiled;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_RUNTIME_DIR", folder.path);
        tiled.setProcessEnvironment(environment);
        tiled.start("tmxrasterizer", {"--no-smoothing", folder.path + "/map.tmx", folder.path + "/theirs.png"});
        QVERIFY2(tiled.waitForFinished() && tiled.exitCode() == 0, tiled.readAllStandardError());
        const QImage theirs = croppedToArt(folder.picture("theirs.png"));
        QCOMPARE(ours.size(), theirs.size());
        const int differing = differingPixels(ours, theirs);
        QVERIFY2(differing <= mostDiffering * ours.width() * ours.height(), qPrintable(QString::number(differing)));
    }

    void aTileObjectIsStretchedAndTurnedWithItsShape()
    {
        const Imported result = TileFolder().read(
            mapOf(tileset() + "<objectgroup><object id='1' name='ramp' gid='" + QByteArray::number(3 | flipY) +
                  "' x='10' y='20' width='24' height='16' rotation='90'/></objectgroup>"));
        const Body& ramp = result.body("ramp");
        KERF_COMPARE_NEAR(worldBounds(ramp).min, (Vec2{18, -44}), 1e-9);
        KERF_COMPARE_NEAR(worldBounds(ramp).max, (Vec2{26, -20}), 1e-9);
        QCOMPARE(ramp.texture->size, (Vec2{24, -16}));
        QCOMPARE(result.marker("ramp").pose.position, (Vec2{10, -20}));
        QVERIFY((*result.level.images.begin())->body == ramp.id);
    }

    void aTemplatesTileHasItsNumberInTheMap()
    {
        const TileFolder folder;
        folder.write("gems.tsx", "<tileset><tile id='1' type='gem'><image source='art/sheet.png'/></tile></tileset>");
        folder.write("gem.tx",
                     "<template><tileset firstgid='1' source='gems.tsx'/><object name='gem' gid='2'/></template>");
        const Imported result = folder.read(
            mapOf(tileset() +
                  "<tileset firstgid='5' source='gems.tsx'/><objectgroup><object template='gem.tx'/></objectgroup>"));
        QCOMPARE(result.marker("gem").properties.at("gid").number, 6.0);
        QVERIFY(result.marker("gem").className == "gem");
    }

    void typesAndHiddenObjectsSurviveARoundTrip()
    {
        const TileFolder folder;
        const Imported first = folder.read(mapOf(
            "<objectgroup name='traps' class='Hazards'><object id='9' name='door' visible='0' width='8' height='8'>" +
            typedProperties +
            "</object><object id='77' name='key'><point/></object></objectgroup>"
            "<imagelayer name='sky' parallaxx='0.5' tintcolor='#ff0000'><image source='art/sheet.png'/></imagelayer>"));
        const Image& sky = **first.level.images.begin();
        QCOMPARE(folder.picture(sky.file).pixel(0, 0), speckled(32, 8).pixel(0, 0) & 0xffff0000);
        QCOMPARE(sky.properties.at("parallaxX").number, 0.5);
        QVERIFY(first.tells("parallax") && first.tells("classes of object layers"));

        const Level saved = parseLevel(levelBytes(first.level)).level;
        const QByteArray tmx = folder.exported(saved, {"tiled", "out.tmx"});
        for (const char* part :
             {"name=\"speed\" type=\"float\"", "name=\"lives\" type=\"int\"", "propertytype=\"Direction\"",
              "type=\"class\" propertytype=\"Lock\"", "name=\"key\" type=\"object\" value=\"2\"",
              "name=\"sound\" type=\"file\"", "name=\"wait\" type=\"float\"", "<item type=\"float\""})
            QVERIFY2(tmx.contains(part), part);
        const Imported second = folder.read(tmx);
        QVERIFY(second.body("door").hidden);
        QVERIFY(second.body("door").properties.at("lock.key").text == second.marker("key").id.text);
        const Properties fromJson = folder.read(folder.exported(saved, {"tiled", "out.tmj"})).body("door").properties;
        for (const char* name : {"speed", "lives", "way", "stops"}) {
            QVERIFY2(second.body("door").properties.at(name) == first.body("door").properties.at(name), name);
            QVERIFY2(fromJson.at(name) == first.body("door").properties.at(name), name);
        }
        QVERIFY(fromJson.at("lock").declaredType == "Lock");
    }

    void badOrHugeLayersAreRefused_data()
    {
        QTest::addColumn<QByteArray>("layer");
        QTest::addColumn<QString>("cause");
        const QByteArray zeros = zlibData(QByteArray(20'000'000, 0));
        QTest::newRow("a bomb") << layerWith(zeros, 4, 4) << "more tiles than the 16";
        QTest::newRow("cells") << layerWith(zeros, 100'000, 100'000) << "limit of 16 million cells";
        QTest::newRow("too few") << layerWith("<data encoding='csv'>1,1</data>", 4, 4) << "only 2 of its 16";
        QTest::newRow("damaged") << layerWith("<data encoding='base64' compression='zstd'>AAAA</data>", 4, 4)
                                 << "damaged";
        QTest::newRow("unknown") << layerWith("<data encoding='base64' compression='lz'>AAAA</data>", 4, 4) << "\"lz\"";
        QTest::newRow("far")
            << QByteArray("<layer><data encoding='csv'><chunk x='1e9' width='1' height='1'>1</chunk></data></layer>")
            << "from the origin";
        QTest::newRow("paint") << "<tileset firstgid='9'><tile><image source='big.png'/></tile></tileset>" +
                                      layerOf(100, std::vector<quint32>(10'000, 9))
                               << "limit of 4000 million pixels";
    }
    void badOrHugeLayersAreRefused()
    {
        QFETCH(QByteArray, layer);
        QFETCH(QString, cause);
        const TileFolder folder;
        QImage big(1000, 1000, QImage::Format_Mono);
        big.fill(0);
        folder.write("big.png", pngOf(big));
        const QString message = folder.refusal(mapOf(tileset() + layer));
        KERF_VERIFY_SAYS(message, cause);
    }

    void anImageLayerRepeatsBehindTheTiles()
    {
        const auto mapWith = [](const QByteArray& size, const QByteArray& layer) {
            return mapOf(tileset() + "<imagelayer repeatx='1' offsetx='40'><image source='art/sheet.png' " + size +
                         "/></imagelayer>" + layer);
        };
        const QByteArray wall = layerOf(6, {1, 1, 1, 1, 1, 1});
        const Imported result = TileFolder().read(mapWith({}, wall));
        QList<double> centers;
        for (const auto& image : result.level.images.ordered())
            centers.append(image->pose.position.x);
        QCOMPARE(centers, (QList<double>{-8, 24, 56}));
        QVERIFY(!result.tells("repeats"));
        for (const QByteArray& map : {mapWith({}, {}), mapWith("width='0.04' height='8'", wall)}) {
            const Imported single = TileFolder().read(map);
            QVERIFY(single.level.images.size() == 1 && single.tells("repeats"));
        }
    }

    void aMissingImageLeavesTheShapes()
    {
        const Imported result = TileFolder().read(mapOf(tileset("gone.png") + layerOf(2, {1, 1 | flipDiagonal})));
        QVERIFY(!result.body("wall").texture && result.tells("gone.png") && result.madeFiles.empty());
    }

    void madeFilesAreTheSameEachTimeAndReplaceNothing()
    {
        const TileFolder folder;
        const QByteArray map = mapOf(tileset() + layerOf(1, {1}));
        const OutputFile made = folder.read(map).madeFiles.at(0);
        QVERIFY(made.path.startsWith(folder.path + "/kerf-images/wall-"));
        writeFile(made.path, "painted over");
        const OutputFile again = folder.read(map).madeFiles.at(0);
        QVERIFY(again.path == made.path && again.bytes == made.bytes);
        QCOMPARE(readFile(made.path), "painted over");
        {
            const MadeFilesOnDisk dropped({made, madeFile(folder.path + "/other", "../a", "txt", "a")});
            QCOMPARE(QDir(folder.path + "/other").entryList(QDir::Files).size(), 1);
        }
        QVERIFY(QFile::exists(made.path) && !QFile::exists(folder.path + "/other"));
    }

    void anIntGridTakesTheArtOfItsAutoLayer()
    {
        const TileFolder folder;
        const Imported result =
            folder.read("\xEF\xBB\xBF" + ldtkSample().replace("\n", "\r\n").replace("art/", "art\\\\"));
        const Body& rock = result.body("Cave_Ground.1");
        KERF_COMPARE_NEAR(worldBounds(rock).min, (Vec2{80, 0}), 1e-9);
        KERF_COMPARE_NEAR(area(rock), 128, 1e-9);
        QVERIFY(rock.className == "rock" && result.body("Cave_Ground.2").className == "ice");
        QCOMPARE(folder.picture(rock.texture->file).pixel(0, 8), speckled(32, 8).pixel(7, 0));
        QCOMPARE(result.level.images.size(), 1U);
        QCOMPARE((*result.level.images.begin())->pose.position, (Vec2{92, 12}));
    }

    void aLevelAtAnotherDepthKeepsItsArtBehindItsBodies()
    {
        const QByteArray project = ldtkSample().trimmed().chopped(2);
        const QByteArray upper = project.sliced(project.indexOf("{\"identifier\": \"Cave\""))
                                     .replace("\"Cave\"", "\"Attic\", \"worldDepth\": 1")
                                     .replace("\"iid\": \"", "\"iid\": \"upper ");
        const Imported result = TileFolder().read(project + ',' + upper + "]}");
        QCOMPARE(result.level.images.size(), 2U);
        for (const auto& image : result.level.images)
            QVERIFY(image->drawOrder < 0);
    }

    void kindsOfTilesCanStayApart()
    {
        TileFolder folder;
        const QByteArray project = ldtkSample().replace("1, 1, 0, 2]", "1, 1, 1, 2]");
        const Imported joined = folder.read(project);
        QVERIFY(joined.level.bodies.size() == 1 && joined.tells("--split"));

        folder.options.splitIslands = true;
        const Imported apart = folder.read(project);
        QVERIFY(apart.level.bodies.size() == 2 && !apart.tells("--split"));
        for (const auto& body : apart.level.bodies) {
            const bool isRock = body->className == "rock";
            QCOMPARE(body->properties.at("value").number, isRock ? 1.0 : 2.0);
            KERF_COMPARE_NEAR(area(*body), isRock ? 192 : 128, 1e-9);
        }
        // Different tiles of one kind still join, and so do the flips of one.
        const Imported map = folder.read(mapOf(tileset() + layerOf(4, {1, 1 | flipX, 3, 2 | flipX})));
        QCOMPARE(map.level.bodies.size(), 2U);
        QVERIFY(map.body("wall.1").className == "rock" && map.body("wall.2").className.empty());
    }

    void asepriteFilesArePainted_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QList<QRgb>>("pixels");
        // The last two pixels have a layer that multiplies and one that is half clear. A hidden group covers all.
        QTest::newRow("layers") << "layers.bin" << QList<QRgb>{0, 0xffff8000, 0xff008000, 0xff7f4080};
        QTest::newRow("indexed") << "indexed.bin" << QList<QRgb>{0xff102030, 0, 0xff405060, 0xff102030};
        QTest::newRow("old palette") << "old-palette.bin" << QList<QRgb>{0xff102030, 0, 0xff405060, 0xff102030};
        QTest::newRow("gray") << "gray.bin" << QList<QRgb>{0xff202020, 0, 0xffffffff, 0xff000000};
    }
    void asepriteFilesArePainted()
    {
        QFETCH(QString, file);
        QFETCH(QList<QRgb>, pixels);
        const TileFolder folder;
        folder.write("art/set.ASE", readFile("tests/fuzz/inputs/aseprite/" + file));
        const Imported result = folder.read(
            mapOf("<tileset firstgid='1' tilewidth='4' tileheight='1'><image source='art/set.ASE'/></tileset>" +
                  layerOf(1, {1}) + "<objectgroup><object gid='1'/></objectgroup>" +
                  "<imagelayer><image source='art/set.ASE'/></imagelayer>"));
        QCOMPARE(result.level.images.size(), 3U);
        const QImage expected(reinterpret_cast<const uchar*>(pixels.constData()), 4, 1, QImage::Format_ARGB32);
        for (const auto& image : result.level.images) {
            const QImage painted = croppedToArt(folder.picture(image->file));
            QCOMPARE(painted.size(), croppedToArt(expected).size());
            QCOMPARE(differingPixels(painted, croppedToArt(expected)), 0);
        }
    }

    void anAsepriteFileThatCannotBePaintedIsListed()
    {
        const TileFolder folder;
        const QByteArray project = ldtkSample().replace("sheet.png", "set.aseprite");
        folder.write("art/set.aseprite", readFile("tests/fuzz/inputs/aseprite/refused-tilemap.bin"));
        QVERIFY(folder.read(project).tells("tilemap layer"));
        folder.write("art/set.aseprite", readFile("tests/fuzz/inputs/aseprite/layers.bin").chopped(1));
        QVERIFY(folder.read(project).tells("cut short"));
        folder.write("art/set.aseprite", readFile("tests/fuzz/inputs/aseprite/refused-huge.bin"));
        KERF_VERIFY_SAYS(folder.refusal(project), "limit of 100 million pixels");
    }

    void entitiesKeepTheirFields()
    {
        const Imported result = TileFolder().read(ldtkSample());
        const Properties& door = result.marker("Door").properties;
        QCOMPARE(result.marker("Door").pose.position, (Vec2{84, 8}));
        QVERIFY(door.at("mood").text == "Angry" && door.at("mood").declaredType == "Mood");
        QVERIFY(door.at("speed").declaredType == "float" && !door.contains("lives"));
        QVERIFY(door.at("glow").text == "#ff8000" && door.at("height").number == 24);
        QVERIFY(door.at("path").text == "[{\"x\":84,\"y\":12},{\"x\":100,\"y\":4}]");
        QVERIFY(door.at("keys.0").text == result.marker("Key").id.text);
        QVERIFY(result.level.settings.properties.at("Cave.music").text == "sounds/cave.ogg");
        const ObjectClass& kind = result.level.settings.classes.at(0);
        QVERIFY(kind.name == "Door" && kind.icon.starts_with("kerf-images/door-") && kind.fields.size() == 2);
        QVERIFY(kind.fields[0].choices.size() == 2 && kind.fields[1].standard.number == 3);
    }

    void worldsAndSeparateLevelsDoNotOverlap()
    {
        const TileFolder folder;
        folder.write("rooms/a.ldtkl", "{\"layerInstances\": [{\"__type\": \"IntGrid\", \"__identifier\": \"G\","
                                      "\"__cWid\": 1, \"__cHei\": 1, \"__gridSize\": 8, \"intGridCsv\": [1]}]}");
        const auto level = [](const QByteArray& name) {
            return "{\"identifier\": \"" + name + "\", \"pxWid\": 8, \"pxHei\": 8, \"worldX\": -1, \"worldY\": -1," +
                   "\"externalRelPath\": \"rooms\\\\a.ldtkl\"}";
        };
        const auto world = [&](const QByteArray& name, const QByteArray& layout) {
            return "{\"identifier\": \"" + name + "\", \"worldLayout\": \"" + layout + "\", \"levels\": [" +
                   level(name + '1') + ',' + level(name + '2') + "]}";
        };
        QByteArray project = "{\"jsonVersion\": \"1.5.3\", \"defs\": {}, \"worlds\": [" +
                             world("A", "LinearHorizontal") + ',' + world("B", "LinearVertical") + "]}";
        const Imported result = folder.read(project);
        QCOMPARE(result.body("A2_G").pose.position, (Vec2{44, -4}));
        QCOMPARE(result.body("B1_G").pose.position - result.body("B2_G").pose.position, (Vec2{0, 40}));
        QVERIFY(result.body("B1_G").pose.position.y < -100);
        QVERIFY(findLayer(result.level, result.body("B1_G").layer)->name == "B/G");
        const QString message = folder.refusal(project.replace("a.ldtkl", "gone.ldtkl"));
        KERF_VERIFY_SAYS(message, "gone.ldtkl: there is no such file");
    }
};

QTEST_GUILESS_MAIN(TilesImportTest)
#include "tiles_import_test.moc"
