#include "import_samples.h"
#include "importing.h"
#include "support/checks.h"

#include <kerf/formats/images.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/body_geometry.h>

#include <QStringEncoder>

#include <numbers>

using namespace kerf;
using namespace kerf::test;
using std::numbers::pi;

namespace {

void addSampleRows()
{
    QTest::addColumn<QByteArray>("content");
    QTest::newRow("SVG") << svgSample;
    QTest::newRow("R.U.B.E") << rubeSample;
    QTest::newRow("TMX") << tiledXmlSample;
    QTest::newRow("Tiled JSON") << tiledJsonSample;
    QTest::newRow("Physics Body Editor") << bodyEditorSample;
    QTest::newRow("plist") << plistSample;
    QTest::newRow("Phaser") << phaserSample;
}

QByteArray mapWith(const QByteArray& objects, const QByteArray& orientation = "orthogonal")
{
    return "<map orientation='" + orientation + "' height='4' tilewidth='64' tileheight='32'><objectgroup>\n" +
           objects + "</objectgroup></map>";
}

// A frame with a hole, and a smaller island beside it.
QImage paletteSprite()
{
    QImage image(32, 16, QImage::Format_Indexed8);
    image.setColorTable({qRgba(0, 0, 0, 0), qRgba(200, 90, 0, 255)});
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const bool isFrame = x < 16 && !QRect(4, 4, 8, 8).contains(x, y);
            image.setPixel(x, y, isFrame || QRect(24, 2, 4, 4).contains(x, y) ? 1 : 0);
        }
    }
    return image;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void aSpriteBecomesATexturedBody()
    {
        ImportFolder folder;
        folder.options = {.pixelsPerMeter = 8};
        const Imported result = folder.read(pngOf(paletteSprite()), "art/my frame.PNG");
        const Body& body = result.body("my frame");
        QCOMPARE(body.shapes.size(), 2U);
        QCOMPARE(body.shapes[0].polygon()->holes.size(), 1U);
        KERF_COMPARE_NEAR(result.area(), (256 - 64 + 16) / 64.0, 1e-9);
        QVERIFY(body.texture->file == "art/my frame.PNG");
        QCOMPARE(body.texture->size, (Vec2{4, 2}));
        KERF_COMPARE_NEAR(body.pose.toWorld(body.texture->pose.position), (Vec2{2, -1}), 1e-9);
        QCOMPARE(result.level.settings.pixelsPerMeter, 8.0);

        folder.options.splitIslands = true;
        folder.options.shatter = PatternSettings{.pieces = 5};
        QCOMPARE(folder.read(pngOf(paletteSprite())).body("source.1").breakable->pieces.size(), 5U);
    }

    void rubeFixturesAreJoinedAndMended()
    {
        const Imported result = ImportFolder().read(rubeSample);
        KERF_COMPARE_NEAR(result.level.settings.gravity, (Vec2{0, -9.8}), 1e-6);
        QVERIFY((result.level.settings.collisionBits == std::vector<std::string>{"world", "", "player"}));
        const Body& ell = result.body("ell");
        QVERIFY((ell.pose == Pose{{1, 2}, 0.5}));
        QCOMPARE(ell.shapes.size(), 2U);
        KERF_COMPARE_NEAR(area(*ell.shapes[0].polygon()), 3, 1e-3);
        QVERIFY(ell.shapes[0].properties.at("name").text == "hull");
        QCOMPARE(ell.shapes[1].material.friction, 0.0);
        QCOMPARE(ell.properties.at("hp").number, 3.0);
        QVERIFY(ell.properties.at("tint").text == "#ff000080");
        QVERIFY(ell.properties.at("aim").text == "[1.5,2]");
        QVERIFY(result.tells("slivers"));
        QVERIFY(ell.awake && !result.body("wheel").awake);
        QCOMPARE(result.body("wheel").shapes[0].filter.mask, 5);

        const std::vector<Shape>& ground = result.body("ground").shapes;
        QCOMPARE(ground[0].chain()->points, (Ring{{-9, 0}, {0, 0}, {9, 0}, {0, 0}}));
        QCOMPARE(ground[1].chain()->points, (Ring{{9, 0}, {9, 5}, {9, 0}}));
        QVERIFY(ground[2].chain()->loop && signedArea(ground[2].chain()->points) < 0);

        QCOMPARE(result.level.images.size(), 1U);
        const Image& skin = **result.level.images.begin();
        QVERIFY(skin.file == "art/skin.png" && skin.body == ell.id);
        QCOMPARE(skin.size, (Vec2{-4, 2}));
    }

    void rubeJointsComeInAtTheScale()
    {
        ImportFolder folder;
        folder.options.scale = 2;
        const Imported result = folder.read(rubeSample);
        QCOMPARE(result.level.joints.size(), 11U);
        QCOMPARE(result.joint("hinge").anchorA, (Vec2{2, 4}));
        QCOMPARE(result.joint("hinge").lowerLimit, -1.0);
        QCOMPARE(result.joint("slider").upperLimit, 6.0);
        QCOMPARE(result.joint("slider").axis, (Vec2{0, 1}));
        QVERIFY(result.joint("gear").joint2 == result.joint("slider").id);
        QCOMPARE(result.joint("gear").ratio, 1.0);
        QVERIFY(result.joint("rope").type == JointType::Distance && result.joint("rope").enableLimit);
        QCOMPARE(result.joint("rope").upperLimit, 12.0);
        QCOMPARE(result.joint("axle").frequency, 4.0);
        QCOMPARE(result.joint("grab").anchorB, (Vec2{1, 0}));
        QCOMPARE(result.joint("motor").linearOffset, (Vec2{2, 0}));
        QCOMPARE(result.joint("pulley").lengthB, 6.0);
        for (const char* name : {"self", "stray", "odd", "axle", "hinge"})
            QVERIFY2(result.tells(name), name);
    }

    void bothFormsOfATiledMapAreRead()
    {
        for (const QByteArray& content : {tiledXmlSample, tiledJsonSample}) {
            const Imported result = ImportFolder().read(content);
            const Body& crate = result.body("箱");
            KERF_COMPARE_NEAR(worldBounds(crate).min, (Vec2{106.5, -38}), 1e-9);
            KERF_COMPARE_NEAR(worldBounds(crate).max, (Vec2{110.5, -30}), 1e-9);
            QVERIFY(crate.className == "crate" && crate.type == BodyType::Static);
            QVERIFY(crate.properties.at("glow").text == "#ff000080");
            QVERIFY(crate.properties.at("key").text == result.marker("spawn").id.text);
            QVERIFY(crate.properties.at("loot").text == "{\"n\":2}");
            QVERIFY(crate.properties.at("note").text == "a\nb");
            const Layer* layer = findLayer(result.level, crate.layer);
            QVERIFY(layer->name == "World/Solid" && layer->hidden);

            QCOMPARE(result.body("ball").shapes[0].circle()->radius, 3.0);
            KERF_COMPARE_NEAR(area(result.body("egg")), 6 * pi, 1e-9);
            KERF_COMPARE_NEAR(area(result.body("pill")), 8 + pi, 0.03);
            KERF_COMPARE_NEAR(area(result.body("bow")), 8, 1e-9);
            QVERIFY(result.body("slope").shapes[0].chain());
            QCOMPARE(result.marker("spawn").pose.position, (Vec2{101.5, -12}));
            QVERIFY(result.marker("spawn").className == "player" && result.marker("coin").className == "coin");
            QCOMPARE(result.marker("coin").properties.at("worth").number, 5.0);
            QVERIFY(result.tells("sign") && result.tells("bow"));
        }
    }

    void anObjectTakesTheRestFromItsTemplate()
    {
        ImportFolder folder;
        folder.write("kit/box.tx",
                     "<template><object template='box.tx' type='box' width='2' height='3'><properties>"
                     "<property name='sound' type='file' value='hit.ogg'/></properties></object></template>");
        folder.write("kit/ball.tj",
                     "{\"object\": {\"name\": \"ball\", \"width\": 2, \"height\": 2, \"ellipse\": true}}");
        const Imported result = folder.read(mapWith("<object name='wide' template='kit/box.tx' width='5'/>"
                                                    "<object template='kit/ball.tj'/>"
                                                    "<object name='lost' template='gone.tx' x='4'/>"));
        KERF_COMPARE_NEAR(area(result.body("wide")), 15, 1e-9);
        QVERIFY(result.body("wide").className == "box");
        QVERIFY(result.body("wide").properties.at("sound").text == "kit/hit.ogg");
        QVERIFY(result.body("ball").shapes[0].circle());
        QCOMPARE(result.marker("lost").pose.position, (Vec2{4, 0}));
        QVERIFY(result.tells("gone.tx"));
    }

    void anIsometricCellIsADiamond()
    {
        const Imported result = ImportFolder().read(mapWith("<object width='32' height='32'/>", "isometric"));
        KERF_COMPARE_NEAR(result.bounds().min, (Vec2{96, -32}), 1e-9);
        KERF_COMPARE_NEAR(result.bounds().max, (Vec2{160, 0}), 1e-9);
    }

    void bodyEditorBodiesStandInARow()
    {
        ImportFolder folder;
        folder.options.scale = 10;
        QImage tall(8, 16, QImage::Format_RGB32);
        tall.fill(Qt::red);
        folder.write("tall.png", pngOf(tall));
        const Imported result = folder.read(bodyEditorSample);
        const Body& flag = result.body("flag");
        KERF_COMPARE_NEAR(area(*flag.shapes[0].polygon()), 100, 1e-9);
        QVERIFY((*flag.shapes[1].circle() == Circle{{2.5, 5}, 2.5}));
        QVERIFY((flag.texture == Texture{"tall.png", {{0, 10}}, {10, 20}}));
        QCOMPARE(result.body("tile").shapes[0].polygon()->outline.size(), 4U);
        QVERIFY(worldBounds(result.body("tile")).min.x > worldBounds(flag).max.x);
        QVERIFY(result.tells("blank"));
    }

    void physicsEditorExportsAreRead()
    {
        ImportFolder folder;
        const Imported phaser = folder.read(phaserSample);
        QVERIFY(phaser.body("door").type == BodyType::Static);
        KERF_COMPARE_NEAR(area(*phaser.body("door").shapes[0].polygon()), 8, 1e-9);
        QCOMPARE(phaser.body("door").shapes[1].circle()->center, (Vec2{1, -2}));
        QCOMPARE(phaser.body("old").shapes[0].material.restitution, 0.25);

        folder.options = {};
        const Imported plist = folder.read(plistSample);
        const Body& cart = plist.body("cart");
        QCOMPARE(plist.level.settings.pixelsPerMeter, 10.0);
        KERF_COMPARE_NEAR(area(*cart.shapes[0].polygon()), 2, 1e-9);
        QCOMPARE(cart.shapes[0].material.density, 3.5);
        QVERIFY((cart.shapes[1].sensor && *cart.shapes[1].circle() == Circle{{0.5, -0.5}, 0.5}));
    }

    void howAFileWasSavedMakesNoDifference_data() { addSampleRows(); }
    void howAFileWasSavedMakesNoDifference()
    {
        QFETCH(QByteArray, content);
        const ImportFolder folder;
        const QByteArray clean = levelBytes(folder.read(content).level);
        const QString wide = QString::fromUtf8(content).replace("UTF-8", "UTF-16");
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(levelBytes(folder.read(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(wide)).level),
                     clean);
        QCOMPARE(levelBytes(folder.read("\xEF\xBB\xBF" + content).level), clean);
        QCOMPARE(levelBytes(folder.read(QByteArray(content).replace("\n", "\r\n")).level), clean);
        QCOMPARE(levelBytes(folder.read(content, "我的 关卡.TXT").level).replace("我的 关卡.TXT", "source"), clean);
        QLocale::setDefault(QLocale::German);
        const QByteArray german = levelBytes(folder.read(content).level);
        QLocale::setDefault(QLocale::c());
        QCOMPARE(german, clean);
    }

    void aSecondImportCollidesWithNothing_data() { addSampleRows(); }
    void aSecondImportCollidesWithNothing()
    {
        QFETCH(QByteArray, content);
        ImportFolder folder;
        const Imported first = folder.read(content);
        folder.into = first.level;
        folder.options = {};
        const Imported second = folder.read(content);
        QCOMPARE(second.added.size(), first.added.size());
        LevelSettings settings = second.level.settings;
        QVERIFY(settings.imports.size() == 2 && settings.imports[0].id != settings.imports[1].id);
        settings.imports.pop_back();
        QVERIFY(settings == first.level.settings);
        KERF_COMPARE_NEAR(second.area(), 2 * first.area(), 1e-9);
        for (const Id& id : second.added)
            QVERIFY(!findObject(first.level, id));
        QSet<QString> names;
        for (const auto& body : second.level.bodies)
            names.insert(QString::fromStdString(body->name));
        QCOMPARE(names.size(), std::ssize(second.level.bodies));
    }

    void aFileCutShortIsRefusedWithItsPlace_data() { addSampleRows(); }
    void aFileCutShortIsRefusedWithItsPlace()
    {
        QFETCH(QByteArray, content);
        const QString message = ImportFolder().refusal(content.left(content.size() / 2));
        KERF_VERIFY_SAYS(message, "source: line ");
    }

    void faultsNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& content) { QTest::newRow(cause) << content << cause; };
        QImage clear(4, 4, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        row("the file is empty", " \n");
        row("the formats that it reads are: Sprite, SVG drawing", "plain words");
        row("R.U.B.E project", "{\"metaworld\": {}}");
        row("open it instead", "{\"format\": \"kerf-level\"}");
        row("line 2: this character is out of place, or not in", "<svg>\n<g id='caf\xE9'/></svg>");
        row("tileset or template", "<tileset/>");
        row("line 2: x is \"1,5\"", mapWith("<object x='1,5'/>"));
        row("line 2: the points must be pairs", mapWith("<object><polygon points='0,0 1'/></object>"));
        row("\"far\": the point (1e+09, 0) lies past", mapWith("<object name='far' x='1e9' width='1' height='1'/>"));
        row("\"edge\": the point (100001, -1) lies past",
            mapWith("<object name='edge' x='99999' width='4' height='2'/>"));
        row("body[1].angle: \"3F00\"", QByteArray(rubeSample).replace("3F000000", "3F00"));
        row("line 6: \"{ 20,0,0,0 }\" is not a point", QByteArray(plistSample).replace("20.0,0.0", "20,0,0,0"));
        row("no pixel has an alpha of 128", pngOf(clear));
        row("cut short: its end is missing", pngOf(paletteSprite()).chopped(30));
        row("fails its checksum", pngOf(paletteSprite()).replace("IDAT", "IDAT?"));
    }
    void faultsNameThePlaceAndTheCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString message = ImportFolder().refusal(content);
        KERF_VERIFY_SAYS(message, cause);
    }

    void everyKindOfPngGivesItsPixels()
    {
        QImage colors(16, 16, QImage::Format_ARGB32);
        for (int i = 0; i < 256; ++i)
            colors.setPixel(i % 16, i / 16, qRgba(i, 255 - i, i * 7 % 256, i * 3 % 256));
        for (const auto format :
             {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8, QImage::Format_Grayscale16,
              QImage::Format_RGB32, QImage::Format_ARGB32, QImage::Format_RGBA64}) {
            const QByteArray png = pngOf(colors.convertToFormat(format));
            QCOMPARE(decodeImage(png).convertToFormat(QImage::Format_ARGB32),
                     QImage::fromData(png).convertToFormat(QImage::Format_ARGB32));
        }
    }

    void anImportCanBeCancelled()
    {
        const ImportFolder folder;
        FixtureCache fixtures;
        const ImportSource source = openImport(folder.write("scene", rubeSample).toStdString());
        const Progress cancelling([](double /*share*/) { return false; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, importLevel(source, {}, {}, fixtures, cancelling));
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
