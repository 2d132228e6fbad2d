#include "driver.h"

#include "frame_painter.h"
#include "images/image_store.h"
#include "images/picture.h"
#include "problems.h"
#include "support/shapes.h"
#include "theme/theme.h"
#include "window/docks.h"

#include <kerf/level/steps.h>
#include <kerf/level/textures.h>
#include <kerf/level/to_layout.h>

#include <QDir>
#include <QPainter>
#include <QUndoStack>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

const QColor topLeft(Qt::red);
const QColor topRight(Qt::green);
const QColor bottom(Qt::blue);

// 64 pixels a side, which is 2 m.
QString writeFlag(const QString& path)
{
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(bottom);
    QPainter painter(&image);
    painter.fillRect(0, 0, 32, 32, topLeft);
    painter.fillRect(32, 0, 32, 32, topRight);
    painter.end();
    QDir().mkpath(QFileInfo(path).path());
    return image.save(path) ? path : QString();
}

// Dark, so that a light background would show through any seam.
QImage ripples(int alpha)
{
    QImage image(200, 200, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgba(x / 2, y / 2, qRound(50 + 50 * std::sin(std::hypot(x, y) / 6)), alpha));
    }
    return image;
}

Level crateWith(std::optional<Texture> texture = {})
{
    Body crate = bodyOf("crate", rectangle({-2, -2}, {2, 2}));
    crate.texture = std::move(texture);
    return levelOf({crate});
}

Texture textureOf(const Driver& editor)
{
    return editor.level().bodies.find({"crate"})->texture.value();
}

Layout layoutOf(const Level& level)
{
    FixtureCache fixtures;
    return buildLayout(level, fixtures).layout;
}

QImage pictureOf(const Driver& editor, const Layout& layout, Sandbox& sandbox, const View& view)
{
    QImage picture(view.size.toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    FramePainter(editor.context().images, layout).paint(painter, view, {}, sandbox.frame());
    return picture;
}

int differenceOf(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

const std::vector<Problem>& problemsOf(const Driver& editor)
{
    return Problems::of(editor.context()).list();
}

} // namespace

class TexturesTest : public QObject {
    Q_OBJECT

private slots:
    void piecesInPlaceLookLikeTheUncutBody_data()
    {
        QTest::addColumn<bool>("tiled");
        QTest::addColumn<int>("alpha");
        QTest::newRow("stretched") << false << 255;
        QTest::newRow("tiled") << true << 255;
        QTest::newRow("translucent") << false << 150;
    }

    void piecesInPlaceLookLikeTheUncutBody()
    {
        QFETCH(bool, tiled);
        QFETCH(int, alpha);
        const Driver editor(levelOf({}));
        QVERIFY(ripples(alpha).save(editor.path("ripples.png")));
        Body body = bodyOf("poster", frame(), {{-1.2, -2.5}, 0.3});
        const std::string file = editor.path("ripples.png").toStdString();
        body.texture = tiled ? Texture{file, {{1, 1}, 0.5}, {-2.6, 2.6}, true} : stretchedOver(body, file);
        const View view{{}, 80, {480, 480}};
        const Layout uncut = layoutOf(levelOf({body}));
        Sandbox whole(uncut);
        const QImage expected = pictureOf(editor, uncut, whole, view);

        addStep(body, ShatterStep());
        const Layout shattered = layoutOf(levelOf({body}));
        Sandbox wreck(shattered);
        wreck.perform(BlastAction{{{}, 10, unlimited, 0}});
        for (int i = 0; i < 10; ++i) {
            const size_t before = wreck.frame().bodies.size();
            wreck.perform(SliceAction{{}, {rotated({-9, 0.13 * i}, 0.7 * i), rotated({9, 0.13 * i}, 0.7 * i)}});
            QVERIFY(wreck.frame().bodies.size() > before);
        }
        const QImage actual = pictureOf(editor, shattered, wreck, view);

        // Only the pixels on the body's own border are antialiased, and there the pieces' edges add up differently.
        const Polygon outline = toWorld(frame(), body.pose);
        int covered = 0;
        for (int y = 0; y < actual.height(); ++y) {
            for (int x = 0; x < actual.width(); ++x) {
                if (distanceToBorder(outline, view.toWorld(QPointF(x + 0.5, y + 0.5))) < view.toMeters(1.5))
                    continue;
                covered += actual.pixel(x, y) != qRgb(255, 255, 255);
                if (const int difference = differenceOf(actual.pixel(x, y), expected.pixel(x, y)); difference > 8)
                    QFAIL(qPrintable(QString("Pixel %1, %2 differs by %3").arg(x).arg(y).arg(difference)));
            }
        }
        QVERIFY(covered > 0.9 * area(outline) * view.scale * view.scale);
    }

    void aBodyTakesATextureAndItsPiecesKeepTheirParts()
    {
        Driver editor(crateWith());
        editor.saveAs(editor.path("level.kerf"));
        editor.lookAt({});
        editor.document().select({{"crate"}});
        editor.answerFile(writeFlag(editor.path("art/flag.png")));
        editor.trigger("texture.set");
        QCOMPARE(textureOf(editor).file, "art/flag.png");
        editor.press("K");
        editor.cut({-3, 0.4}, {3, 0.6});
        editor.document().select({});
        QCOMPARE(editor.level().bodies.size(), 2);
        QCOMPARE(editor.colorAt({-1, 1.4}), topLeft);
        QCOMPARE(editor.colorAt({1, 0.2}), topRight);
        QCOMPARE(editor.colorAt({1, -1.4}), bottom);
    }

    void explodedPiecesTakeTheirPartsAlong()
    {
        Driver editor(crateWith());
        const std::string file = writeFlag(editor.path("flag.png")).toStdString();
        editor.document().edit("Quarter", [&](Level& level) {
            level.bodies.change({"crate"}, [&](Body& body) {
                body.texture = Texture{.file = file, .size = {4, 4}};
                addStep(body, CutStep{{{-3, 0}, {3, 0}}});
                addStep(body, CutStep{{{0, -3}, {0, 3}}});
            });
        });
        editor.lookAt({}, 30);
        editor.document().select({{"crate"}});
        editor.context().docks.show("breakable");
        editor.find("breakable.explode").setFocus();
        editor.press("End");
        QTRY_COMPARE(editor.colorAt({-2.4, 2.4}), topLeft);
        QCOMPARE(editor.colorAt({2.4, 2.4}), topRight);
        QCOMPARE(editor.colorAt({2.4, -2.4}), bottom);
    }

    void aTextureRepeatsOnlyIfItIsTiled()
    {
        Driver editor(crateWith());
        editor.lookAt({});
        const QColor plain = editor.colorAt({1.5, -0.5});
        editor.document().select({{"crate"}});
        editor.type(editor.find("texture.file"), writeFlag(editor.path("flag.png")));
        editor.trigger("texture.tile");
        editor.document().select({});
        QCOMPARE(editor.colorAt({1.5, -0.5}), topRight);
        editor.document().edit("Untile", [](Level& level) {
            level.bodies.change({"crate"}, [](Body& body) { body.texture->tiled = false; });
        });
        QCOMPARE(editor.colorAt({1.5, -0.5}), plain);
        QCOMPARE(editor.colorAt({-1.5, 1.5}), topLeft);
    }

    void theToolMovesSizesAndTurnsATexture()
    {
        Driver editor(crateWith(Texture{"flag.png", {}, {2, 2}}));
        editor.lookAt({});
        editor.press("T");
        editor.click({1.5, 1.5});
        editor.drag({0, 0}, {-1, -1});
        QCOMPARE(textureOf(editor).pose.position, (Vec2{-1, -1}));
        editor.drag({0, 0}, {2, 2});
        QCOMPARE(textureOf(editor).size, (Vec2{4, 4}));
        QCOMPARE(textureOf(editor).pose.position, Vec2());
        editor.drag({0, 2.52}, {-3, 0.1}, Qt::ControlModifier);
        KERF_COMPARE_NEAR(textureOf(editor).pose.angle, std::numbers::pi / 2, 1e-12);
        QCOMPARE(editor.document().undoStack().count(), 3);
    }

    void imagesStandBehindBodiesOrRideOnThem()
    {
        Driver editor(levelOf({bodyOf("crate", rectangle({0, 0}, {0.6, 0.6}))}));
        editor.lookAt({});
        const QColor crate = editor.colorAt({0.2, 0.4});
        editor.answerFile(writeFlag(editor.path("flag.png")));
        editor.trigger("image.background");
        QCOMPARE(editor.colorAt({-0.5, 0.5}), topLeft);
        QCOMPARE(editor.colorAt({0.2, 0.4}), crate);
        editor.press("S");
        editor.click({0.3, 0.3});
        QCOMPARE(editor.document().selection(), std::vector<Id>{{"crate"}});

        editor.answerFile(editor.path("flag.png"));
        editor.trigger("image.attach");
        const Id badge = editor.document().selection().front();
        editor.document().edit("Move and crop", [&](Level& level) {
            level.bodies.change({"crate"}, [](Body& body) { body.pose.position = {3, 0}; });
            level.images.change(badge, [](Image& image) { image.sourceSize = {32, 32}; });
        });
        editor.document().select({});
        QCOMPARE(editor.colorAt({3.4, 0.2}), topLeft);
        editor.click({4, -0.4});
        QCOMPARE(editor.document().selection(), std::vector{badge});
    }

    void anImageFollowsItsFile()
    {
        Driver editor(levelOf({}));
        const QString path = writeFlag(editor.path("flag.png"));
        editor.document().reset(crateWith(Texture{path.toStdString(), {}, {4, 4}}));
        editor.lookAt({});
        QVERIFY(QImage(path).transformed(QTransform::fromScale(1, -1)).save(path));
        QTRY_COMPARE(editor.colorAt({-1, 1}), bottom);
        QVERIFY(QFile::remove(path));
        QTRY_COMPARE(problemsOf(editor).size(), 1);
        QTRY_VERIFY(editor.colorAt({-1, 1}) != bottom);
        writeFlag(path);
        QTRY_VERIFY(problemsOf(editor).empty());
        QTRY_COMPARE(editor.colorAt({-1, 1}), topLeft);
    }

    void anImageThatIsCutOffIsAProblem()
    {
        Driver editor(levelOf({}));
        const QString path = editor.path("ripples.png");
        QVERIFY(ripples(255).save(path) && QFile::resize(path, 200));
        editor.document().reset(crateWith(Texture{path.toStdString(), {}, {4, 4}}));
        QTRY_COMPARE(problemsOf(editor).size(), 1);
        QVERIFY(QString::fromStdString(problemsOf(editor)[0].message.text()).contains("ripples.png is damaged"));
        writeFlag(path);
        QTRY_VERIFY(problemsOf(editor).empty());
    }

    void aLargeImageIsReadInTheBackgroundAndShrunk()
    {
        const Driver editor(levelOf({}));
        QImage wide(9000, 100, QImage::Format_RGB32);
        wide.fill(bottom);
        QVERIFY(wide.save(editor.path("wide.png")));
        const auto picture = editor.context().images.find(editor.path("wide.png").toStdString());
        QCOMPARE(picture->state(), Picture::State::Loading);
        QTRY_COMPARE(picture->size(), wide.size());
        QCOMPARE(picture->imageFor(wide.size()).width(), ImageStore::longestSide);
    }

    void imagesShrinkUntilTheyFitTheStoreAndGrowBack()
    {
        const Driver editor(levelOf({}));
        ImageStore store(editor.document(), 100'000);
        const auto flag = store.find(writeFlag(editor.path("flag.png")).toStdString());
        std::vector<std::shared_ptr<const Picture>> posters;
        for (const QString name : {"a.png", "b.png", "c.png", "d.png"}) {
            QVERIFY(ripples(255).save(editor.path(name)));
            posters.push_back(store.find(editor.path(name).toStdString()));
        }
        for (const auto& poster : posters)
            QTRY_COMPARE(poster->imageFor({200, 200}).width(), 128);
        QCOMPARE(posters.front()->size(), QSize(200, 200));
        QCOMPARE(flag->imageFor({64, 64}).width(), 64);
        posters.resize(2);
        QTRY_COMPARE(posters.back()->imageFor({200, 200}).width(), 200);
    }

    void ofManySmallImagesOnlyTheFirstAreWaitedFor()
    {
        const Driver editor(levelOf({}));
        QImage tile(700, 700, QImage::Format_Mono);
        tile.fill(0);
        std::vector<std::shared_ptr<const Picture>> tiles;
        for (int i = 0; i < 12; ++i) {
            const QString path = editor.path(QString::number(i) + ".png");
            QVERIFY(tile.save(path));
            tiles.push_back(editor.context().images.find(path.toStdString()));
        }
        QCOMPARE(tiles.front()->state(), Picture::State::Ready);
        QCOMPARE(tiles.back()->state(), Picture::State::Loading);
        QTRY_COMPARE(tiles.back()->state(), Picture::State::Ready);
    }

    void relinkingOneImageFindsThoseThatMovedWithIt()
    {
        Driver editor(levelOf({}));
        editor.saveAs(editor.path("level.kerf"));
        editor.document().edit("Add", [](Level& level) {
            level = crateWith(Texture{"old/flag.png", {}, {4, 4}});
            level.images.put(Image{{{"sky"}}, {.file = "old/far/sky.png", .pose = {{9, 9}}}});
        });
        editor.lookAt({});
        QTRY_COMPARE(problemsOf(editor).size(), 2);
        QCOMPARE(problemsOf(editor)[0].severity, Severity::Warning);
        writeFlag(editor.path("new/far/sky.png"));
        editor.answerFile(writeFlag(editor.path("new/flag.png")));
        Problems::of(editor.context()).fixFor(problemsOf(editor)[0]).value().run();
        QCOMPARE(editor.level().images.find({"sky"})->file, "new/far/sky.png");
        QCOMPARE(editor.colorAt({-1, 1}), topLeft);
        QTRY_VERIFY(problemsOf(editor).empty());
    }
};

QTEST_MAIN(TexturesTest)
#include "textures_test.moc"
