#include "importing.h"
#include "support/checks.h"

#include <kerf/formats/sprites.h>
#include <kerf/layout/mesh.h>
#include <kerf/level/body_geometry.h>

#include <QPainter>
#include <QStringEncoder>

using namespace kerf;
using namespace kerf::test;

namespace {

QImage imageWith(QSize size, const QList<std::pair<QRect, QColor>>& boxes)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const auto& [box, color] : boxes)
        painter.fillRect(box, color);
    painter.end();
    return image;
}

// An L of 8 by 16 pixels, with a red stem and a blue foot to the right.
QImage boot()
{
    return imageWith({8, 16}, {{{0, 0, 4, 16}, Qt::red}, {{4, 12, 4, 4}, Qt::blue}});
}

QImage discs(QSize cell, int columns, int count)
{
    QImage sheet = imageWith({cell.width() * columns, cell.height() * ((count + columns - 1) / columns)}, {});
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::darkGreen);
    for (int i = 0; i < count; ++i)
        painter.drawEllipse(
            QRect({i % columns * cell.width(), i / columns * cell.height()}, cell).adjusted(2, 2, -2, -2));
    painter.end();
    return sheet;
}

// `point` is in the body's frame.
QColor textureColorAt(const Imported& result, const Body& body, Vec2 point)
{
    const QImage image(resolvePath(QString::fromStdString(result.folder), body.texture->file));
    const Vec2 share = textureCoordinate(*body.texture, point);
    return image.pixelColor(static_cast<int>(share.x * image.width()), static_cast<int>(share.y * image.height()));
}

QByteArray frameAt(int x, int width, int height, const QByteArray& more = {})
{
    return QByteArray(R"({"frame": {"x": %1, "y": 0, "w": %2, "h": %3}%4})")
        .replace("%1", QByteArray::number(x))
        .replace("%2", QByteArray::number(width))
        .replace("%3", QByteArray::number(height))
        .replace("%4", more);
}

QByteArray sheetOf(const QByteArray& frames, const QByteArray& meta = R"("image": "sheet.png")")
{
    return "{\"frames\": " + frames + ",\r\n\"meta\": {" + meta + "}}";
}

} // namespace

class SpriteImportTest : public QObject {
    Q_OBJECT

private slots:
    void aGridGivesABodyForEachCellInUse()
    {
        const QByteArray sheet = pngOf(imageWith({64, 16}, {{{0, 0, 32, 16}, Qt::red}, {{52, 4, 8, 8}, Qt::blue}}));
        ImportFolder folder;
        folder.options.grid = parseGrid("16x16");
        const Imported cells = folder.read(sheet, "tiles.png");
        QCOMPARE(cells.level.bodies.size(), 3U);
        KERF_COMPARE_NEAR(cells.body("tiles.2").pose.position, (Vec2{24, -8}), 1e-9);
        QCOMPARE(textureColorAt(cells, cells.body("tiles.4"), {}), QColor(Qt::blue));
        QVERIFY(cells.level.settings.pixelArt);

        folder.options.joinShapes = true;
        const Imported joined = folder.read(sheet, "tiles.png");
        QCOMPARE(joined.level.bodies.size(), 2U);
        QCOMPARE(joined.body("tiles.1").shapes[0].polygon()->outline.size(), 4U);
        QCOMPARE(textureColorAt(joined, joined.body("tiles.1"), {15, 0}), QColor(Qt::red));

        folder.options.grid = {1, 1};
        KERF_VERIFY_SAYS(folder.refusal(pngOf(discs({400, 400}, 1, 1))), "limit of 100000 cells");
    }

    void aSheetIsToldFromASprite()
    {
        QCOMPARE(guessGrid(discs({24, 40}, 5, 13)), (Vec2{24, 40}));
        QCOMPARE(guessGrid(discs({32, 32}, 4, 4)), (Vec2{32, 32}));
        QVERIFY(!guessGrid(discs({128, 64}, 1, 1)));
        QVERIFY(!guessGrid(QImage("examples/crate.png")));
        QList<std::pair<QRect, QColor>> tiles;
        for (int i = 0; i < 24; ++i)
            tiles.append({{i % 6 * 16, i / 6 * 16, 16, 16}, QColor::fromHsv(i * 77 % 360, 200, 220)});
        QCOMPARE(guessGrid(imageWith({96, 64}, tiles)), (Vec2{16, 16}));
    }

    void simpleShapesEncloseTheSprite()
    {
        ImportFolder folder;
        folder.options.spriteShape = SpriteShape::Hull;
        KERF_COMPARE_NEAR(folder.read(pngOf(boot())).area(), 104, 1e-9);
        folder.options.spriteShape = SpriteShape::Box;
        folder.options.spriteWidth = 0.5;
        KERF_COMPARE_NEAR(folder.read(pngOf(boot())).bounds().size(), (Vec2{0.5, 1}), 1e-9);

        folder.options = {.pixelsPerMeter = 1, .spriteShape = SpriteShape::Circle};
        const Imported ball = folder.read(pngOf(discs({32, 32}, 1, 1)));
        KERF_COMPARE_NEAR(ball.body("source").shapes[0].circle()->radius, 14, 0.3);
        QVERIFY(ball.madeFiles.empty() && !ball.level.settings.pixelArt);
        const Imported wide = folder.read(pngOf(boot()));
        KERF_COMPARE_NEAR(wide.body("source").shapes[0].circle()->radius, std::hypot(4, 8), 1e-6);
        QCOMPARE(textureColorAt(wide, wide.body("source"), {-2, 0}), QColor(Qt::red));
        QCOMPARE(textureColorAt(wide, wide.body("source"), {-8, 0}).alpha(), 0);
    }

    void aMaterialComesWithItsFracture()
    {
        ImportFolder folder;
        folder.options = {.pixelsPerMeter = 4, .material = "stone"};
        const Imported first = folder.read(pngOf(boot()));
        QVERIFY(first.body("source").shapes[0].material.name == "stone");
        QVERIFY(first.body("source").breakable->pieces.size() > 1);

        folder.into = Level();
        QCOMPARE(folder.read(pngOf(boot())).level.settings.materials, first.level.settings.materials);
        folder.into->settings.materials.push_back({{.name = "stone", .density = 7}});
        const Imported own = folder.read(pngOf(boot()));
        QCOMPARE(own.level.settings.materials.size(), 1U);
        QCOMPARE(own.body("source").shapes[0].material.density, 7.0);

        folder.options.material = "cheese";
        KERF_VERIFY_SAYS(folder.refusal(pngOf(boot())), "cheese");
    }

    void aTurnedAndTrimmedFrameStandsOnItsPivot()
    {
        const ImportFolder folder;
        folder.write("sheet.png", pngOf(boot().transformed(QTransform().rotate(90)).copy(-6, 0, 30, 10)));
        const QByteArray frame = frameAt(6, 8, 16, R"(, "rotated": true, "pivot": {"x": 0.5, "y": 1},
            "spriteSourceSize": {"x": 3, "y": 2, "w": 8, "h": 16}, "sourceSize": {"w": 20, "h": 20})");
        const Imported result = folder.read(sheetOf("{\"art/boot.PNG\": " + frame + "}"));
        const Body& body = result.body("art/boot");
        KERF_COMPARE_NEAR(localBounds(body).min, (Vec2{-7, 2}), 1e-9);
        KERF_COMPARE_NEAR(localBounds(body).max, (Vec2{1, 18}), 1e-9);
        QVERIFY(contains(*body.shapes[0].polygon(), {0, 3}) && !contains(*body.shapes[0].polygon(), {0, 17}));
        QCOMPARE(textureColorAt(result, body, {0.5, 2.5}), QColor(Qt::blue));
        QCOMPARE(textureColorAt(result, body, {-6.5, 17.5}), QColor(Qt::red));
    }

    void asepriteHasItsPivotInASlice()
    {
        const ImportFolder folder;
        folder.write("sheet.png", pngOf(imageWith({16, 8}, {{{0, 0, 16, 8}, Qt::red}})));
        const QString text =
            sheetOf("{\"走 10.aseprite\": " + frameAt(8, 8, 8) + ", \"走 2.aseprite\": " + frameAt(0, 8, 8) + "}",
                    R"("image": "D:\\art\\sheet.png", "slices": [{"keys": [
            {"frame": 1, "bounds": {"x": 1, "y": 1, "w": 6, "h": 6}, "pivot": {"x": 1, "y": 6}}]}])");
        const Imported result =
            folder.read(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        KERF_COMPARE_NEAR(localBounds(result.body("走 2")).min, (Vec2{-4, -4}), 1e-9);
        KERF_COMPARE_NEAR(localBounds(result.body("走 10")).min, (Vec2{-2, -1}), 1e-9);
        QVERIFY(!worldBounds(result.body("走 2")).overlaps(worldBounds(result.body("走 10"))));
    }

    void everyPageComesIn()
    {
        const ImportFolder folder;
        folder.write("sheet.png", pngOf(boot()));
        folder.write("more/b.png", pngOf(discs({16, 16}, 1, 1)));
        const QByteArray first = "[" + frameAt(0, 8, 16, R"(, "filename": "a")") + "]";
        const QByteArray second = "[" + frameAt(0, 16, 16, R"(, "filename": "b")") + "]";
        const Imported phaser = folder.read(R"({"textures": [{"image": "sheet.png", "frames": )" + first +
                                            R"(}, {"image": "more\\b.png", "frames": )" + second + "}]}");
        QVERIFY(phaser.body("a").texture->file == "sheet.png" && phaser.body("b").texture->file == "more/b.png");

        folder.write("more/b.json", sheetOf(second, R"("image": "b.png")"));
        const Imported pixi =
            folder.read(sheetOf(first, R"("image": "sheet.png", "related_multi_packs": ["more/b.json", "source"])"));
        QCOMPARE(pixi.level.bodies.size(), 2U);
        QVERIFY(pixi.body("b").texture->file == "more/b.png");
    }

    void aFrameOfPolygonsLeavesItsNeighborsOut()
    {
        const ImportFolder folder;
        folder.write("sheet.png", pngOf(imageWith({16, 16}, {{{0, 0, 16, 16}, Qt::red}})));
        const QByteArray half = R"(, "verticesUV": [[0, 0], [16, 0], [0, 16]], "triangles": [[0, 1, 2]])";
        KERF_COMPARE_NEAR(folder.read(sheetOf("[" + frameAt(0, 16, 16, half) + "]")).area(), 128, 12);
    }

    void aBrokenSheetIsRefusedWithItsCause()
    {
        const ImportFolder folder;
        KERF_VERIFY_SAYS(folder.refusal(sheetOf("[" + frameAt(0, 8, 16) + "]")),
                         "image \"sheet.png\": there is no such file");
        folder.write("sheet.png", pngOf(boot()));
        KERF_VERIFY_SAYS(folder.refusal(sheetOf("[" + frameAt(1, 8, 16) + "]")),
                         "frames[0].frame: the frame reaches past");
        KERF_VERIFY_SAYS(folder.refusal(sheetOf("[]")), "no frames");
    }
};

QTEST_GUILESS_MAIN(SpriteImportTest)
#include "sprite_import_test.moc"
