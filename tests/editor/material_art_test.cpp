#include "panels.h"

#include "frame_painter.h"
#include "images/material_choice.h"
#include "support/shapes.h"
#include "theme/theme.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/images.h>
#include <kerf/formats/pixel_art.h>
#include <kerf/formats/preset_art.h>
#include <kerf/layout/strips.h>
#include <kerf/level/apply_material.h>
#include <kerf/level/material_presets.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/pieces.h>
#include <kerf/level/steps.h>

#include <QDir>
#include <QPainter>
#include <QTabBar>
#include <QUndoStack>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

const Body& bodyIn(const Level& level, const char* id)
{
    return *level.bodies.find({id});
}

std::vector<Polygon> piecesOf(const Body& body)
{
    std::vector<Polygon> pieces(body.breakable->pieces.size());
    std::ranges::transform(body.breakable->pieces, pieces.begin(), &Piece::polygon);
    return pieces;
}

std::string writePlain(const QString& path, const QColor& color)
{
    QImage image(16, 16, QImage::Format_RGB32);
    image.fill(color);
    return image.save(path) ? path.toStdString() : std::string();
}

/// A square of 4 m, which is blue with green on top, red on the sides and yellow where it is opened.
Level paintedSquare(const Driver& editor)
{
    const auto art = [&](const char* name, double overhang) {
        return EdgeArt{writePlain(editor.path(QString(name) + ".png"), QColor(name)), {1, 0.5}, overhang};
    };
    Level level = levelOf({blockAt("square", {}, {4, 4})});
    level.settings.materials.push_back(
        {{.name = "paint"},
         {},
         {.texture = art("blue", 0).file, .top = art("lime", 0.2), .side = art("red", 0), .fresh = art("yellow", 0)},
         MaterialFracture{"slices", 3}});
    applyMaterial(level, {"square"}, "paint");
    return level;
}

void showPage(const Driver& editor, int page)
{
    auto& pages = static_cast<QTabBar&>(reach(editor, "materials.pages"));
    QTest::mouseClick(&pages, Qt::LeftButton, {}, pages.tabRect(page).center());
}

} // namespace

class MaterialArtTest : public QObject {
    Q_OBJECT

private slots:
    void presetImagesHaveTheSizesOfTheirLooks()
    {
        constexpr double pixelsPerMeter = 128;
        for (const NamedMaterial& preset : presetsWithLooks()) {
            const Look look = builtInPreset(preset.name).value().look;
            for (const EdgeArt& art : {EdgeArt{look.texture, look.textureSize}, look.top.value(), look.side.value(),
                                       look.bottom.value(), look.fresh.value()}) {
                const QImage image = readImage(QString::fromStdString(art.file), 4096);
                QCOMPARE(QSizeF(image.size()), QSizeF(art.size.x, art.size.y) * pixelsPerMeter);
                QVERIFY2(!looksLikePixelArt(image), art.file.c_str());
            }
        }
    }

    void aMaterialReplacesOnlyTheCracksOfAnother()
    {
        Level level = threeBlocks();
        applyMaterial(level, {"crate"}, "glass");
        QCOMPARE(piecesOf(bodyIn(level, "crate")).size(), 33U);
        applyMaterial(level, {"crate"}, "metal");
        QCOMPARE(piecesOf(bodyIn(level, "crate")).size(), 4U);
        applyMaterial(level, {"crate"}, addMaterial(level, {.name = "rubber"}));
        QVERIFY(!bodyIn(level, "crate").breakable);

        applyMaterial(level, {"barrel"}, "stone");
        level.bodies.change({"barrel"}, [](Body& body) { addStep(body, CutStep{{{-3, 0.1}, {3, 0.2}}}); });
        applyMaterial(level, {"door"}, "stone");
        level.bodies.change({"door"}, [](Body& body) {
            ++std::get<ShatterStep>(body.breakable->steps.front().action).seed;
            replaySteps(body);
        });
        for (const char* id : {"barrel", "door"}) {
            const Breakable edited = *bodyIn(level, id).breakable;
            applyMaterial(level, {id}, "glass");
            QVERIFY(bodyIn(level, id).breakable == edited);
            QCOMPARE(bodyIn(level, id).shapes.front().material.name, "glass");
        }
        QVERIFY(readsBack(level));
    }

    void terrainGetsFewPiecesAndAWheelNone()
    {
        Body wheel = blockAt("wheel", {});
        wheel.shapes.front().geometry = Circle{{}, 2};
        Level level = levelOf({blockAt("ground", {}, {2000, 50}), wheel});
        applyMaterial(level, {"ground"}, "earth");
        applyMaterial(level, {"wheel"}, "wood");
        QCOMPARE(std::ssize(piecesOf(bodyIn(level, "ground"))), mostPiecesOfMaterial);
        QVERIFY(!bodyIn(level, "wheel").breakable);
    }

    void bodiesShatteredTogetherGetDifferentCracks()
    {
        Level together = threeBlocks();
        Level alone = threeBlocks();
        const Id lowest = together.bodies.ordered().front()->id;
        shatterBodies(together, {});
        shatterBodies(alone, {.only = std::vector{lowest}});
        QVERIFY(*together.bodies.find(lowest) == *alone.bodies.find(lowest));
        QVERIFY(piecesOf(bodyIn(together, "crate")) != piecesOf(bodyIn(together, "barrel")));
        QVERIFY(piecesOf(bodyIn(together, "door")) != piecesOf(bodyIn(together, "barrel")));
    }

    void oneDragMakesABlockWhoseImagesTravel()
    {
        Driver editor(levelOf({}));
        editor.lookAt({});
        editor.press("R");
        pick(editor, "rectangle.material", "wood");
        editor.drag({-3, 0}, {-1, 1});
        editor.drag({1, 0}, {3, 1});
        QCOMPARE(editor.document().undoStack().count(), 2);
        const auto blocks = editor.level().bodies.ordered();
        QVERIFY(piecesOf(*blocks[0]).size() > 10 && piecesOf(*blocks[0]) != piecesOf(*blocks[1]));

        QDir().mkpath(editor.path("game"));
        editor.saveAs(editor.path("game/level.kerf"));
        const Look look = findMaterial(editor.level(), "wood")->look;
        forEachImageOf(look, [&](const std::string& file) { QVERIFY(file.starts_with("kerf-images/")); });
        QVERIFY(missingImages(editor.level(), editor.path("game")).empty());

        const QString texture = editor.path("game/" + QString::fromStdString(look.texture));
        writePlain(texture, Qt::magenta);
        pick(editor, "materials.add", "wood");
        QCOMPARE(QImage(texture).pixelColor(0, 0), QColor(Qt::magenta));
        QFile::remove(texture);
        QCOMPARE(missingImages(editor.level(), editor.path("game")).size(), 1U);
    }

    void anOlderWoodStaysAsItIsUntilItIsDressed()
    {
        Level level = threeBlocks();
        addMaterial(level, {.name = "wood", .density = 9});
        Driver editor(level);
        QVERIFY(giveMaterial(editor.context(), {{"crate"}}, "wood"));
        QVERIFY(editor.level().settings == level.settings && !bodyIn(editor.level(), "crate").breakable);

        showPage(editor, 1);
        clickOn(editor, "materials.dress");
        clickOn(editor, "materials.top");
        enter(editor, "materials.overhang", "0.1");
        clickOn(editor, "materials.bottom");
        reach(editor, "materials.image").setFocus();
        for (const char* keys : {"Ctrl+A", "Backspace", "Return"})
            editor.press(keys);
        showPage(editor, 2);
        pick(editor, "materials.pattern", "Voronoi");
        enter(editor, "materials.pieceSize", "1");
        clickOn(editor, "materials.recrack");
        const NamedMaterial& wood = *findMaterial(editor.level(), "wood");
        QVERIFY(wood.density == 9 && wood.look.top->overhang == 0.1 && !wood.look.bottom);
        QCOMPARE(piecesOf(bodyIn(editor.level(), "crate")).size(), 4U);
        QVERIFY(readsBack(editor.level()));
    }

    void aLibraryInAnotherFolderKeepsItsImages()
    {
        Driver editor(threeBlocks());
        QVERIFY(giveMaterial(editor.context(), {{"crate"}}, "brick"));
        QDir().mkpath(editor.path("shared"));
        editor.answerFile(editor.path("shared/materials.kerf"));
        clickOn(editor, "library.make");
        editor.saveAs(editor.path("level.kerf"));
        QVERIFY(listedMaterial(editor.level(), "brick")->look.texture.starts_with("shared/kerf-images/"));
        clickOn(editor, "library.absorb");
        QVERIFY(findMaterial(editor.level(), "brick")->look.texture.starts_with("shared/kerf-images/"));
        QVERIFY(missingImages(editor.level(), editor.document().folder()).empty());
    }

    void theCanvasAndThePictureShowTheSameLook()
    {
        Driver editor(levelOf({}));
        editor.document().reset(paintedSquare(editor));
        editor.lookAt({});
        FixtureCache fixtures;
        const QImage png = QImage::fromData(exportLevel(editor.level(), {}, {"png", "a.png"}, fixtures).bytes);
        const std::vector<std::pair<Vec2, QColor>> probes{{{1, 1}, Qt::blue},
                                                          {{1, 2.1}, Qt::green},
                                                          {{1, 1.8}, Qt::green},
                                                          {{1.7, 1}, Qt::red},
                                                          {{1, -1.8}, Qt::blue}};
        for (const auto& [at, color] : probes) {
            QCOMPARE(editor.colorAt(at), color);
            QCOMPARE(png.pixelColor(qRound(20 + (at.x + 2) * 32), qRound(20 + (2.2 - at.y) * 32)), color);
        }
        editor.document().select({{"square"}});
        QCOMPARE(editor.colorAt({1, 1}), QColor(Qt::blue));

        editor.document().edit("Turn", [](Level& level) {
            level.bodies.change({"square"}, [](Body& body) { body.pose.angle = std::numbers::pi / 2; });
        });
        QCOMPARE(editor.colorAt({1, 1.8}), QColor(Qt::green));
    }

    void aSliceInThePlayTestOpensFreshFaces()
    {
        const Driver editor(levelOf({}));
        FixtureCache fixtures;
        const Layout layout = buildLayout(paintedSquare(editor), fixtures).layout;
        Sandbox sandbox(layout);
        sandbox.perform(SliceAction{{}, {{-3, 0.5}, {3, 0.5}}});
        const View view{{}, 50, {300, 300}};
        QImage picture(view.size.toSize(), QImage::Format_RGB32);
        QPainter painter(&picture);
        FramePainter(editor.context().images, layout).paint(painter, view, {}, sandbox.frame());
        painter.end();
        const auto colorAt = [&](Vec2 at) { return picture.pixelColor(view.toScreen(at).toPoint()); };
        QCOMPARE(colorAt({0.8, 0.7}), QColor(Qt::yellow));
        QCOMPARE(colorAt({0.8, 0.3}), QColor(Qt::yellow));
        QCOMPARE(colorAt({0.8, 1.9}), QColor(Qt::green));
        QCOMPARE(colorAt({0.8, -1}), QColor(Qt::blue));
    }

    void pixelArtIsCrispAndAMarkerShowsOnlyItsImage()
    {
        Driver editor(threeBlocks());
        QImage halves(2, 2, QImage::Format_RGB32);
        halves.fill(Qt::red);
        halves.setPixelColor(1, 0, Qt::blue);
        QVERIFY(halves.save(editor.path("halves.png")));
        editor.lookAt({});
        editor.document().select({{"barrel"}});
        editor.answerFile(editor.path("halves.png"));
        editor.trigger("texture.set");
        QVERIFY(editor.level().settings.pixelArt);
        editor.document().edit("Mark", [&](Level& level) {
            level.settings.pixelArt = false;
            level.markers.put(Marker{{.id = {"coin"}}, {{0, 2}}, writePlain(editor.path("coin.png"), Qt::yellow)});
        });
        editor.document().select({});
        QCOMPARE(editor.colorAt({-0.06, 0.5}), QColor(Qt::red));
        QCOMPARE(editor.colorAt({0.06, 0.5}), QColor(Qt::blue));
        QCOMPARE(editor.colorAt({0, 2}), QColor(Qt::yellow));
    }

    void aMarkerKeepsItsSizeInAPictureOfAnyScale()
    {
        Driver editor{Level()};
        Level level = threeBlocks();
        level.markers.put(Marker{{.id = {"coin"}}, {}, writePlain(editor.path("coin.png"), Qt::yellow)});
        FixtureCache fixtures;
        const ExportTarget target{"png", "a.png", {{"ppm", {.type = PropertyType::Number, .number = 128}}}};
        const QImage png = QImage::fromData(exportLevel(level, {}, target, fixtures).bytes);
        QCOMPARE(png.pixelColor(png.rect().center() + QPoint(28, 0)), QColor(Qt::yellow));
        QVERIFY(png.pixelColor(png.rect().center() + QPoint(36, 0)) != QColor(Qt::yellow));
    }

    void cracksInPlainGlassShowInTheDarkTheme()
    {
        Body pane = blockAt("pane", {});
        pane.shapes.front().material.color = findPreset("glass")->color;
        addStep(pane, CutStep{{{0.01, -3}, {0.01, 3}}});
        Driver editor(levelOf({pane}));
        editor.context().theme.setDark(true);
        editor.lookAt({});
        int darkest = 255;
        for (const double x : {-0.02, 0.0, 0.02})
            darkest = std::min(darkest, qGray(editor.colorAt({x, 0.5}).rgb()));
        QVERIFY(qGray(editor.colorAt({0.5, 0.5}).rgb()) - darkest > 20);
    }
};

QTEST_MAIN(MaterialArtTest)
#include "material_art_test.moc"
