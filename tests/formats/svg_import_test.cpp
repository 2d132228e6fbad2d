#include "import_samples.h"
#include "importing.h"
#include "support/checks.h"

#include <kerf/formats/exporter.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/replace.h>

#include <QProcess>
#include <QStringEncoder>

#include <numbers>

using namespace kerf;
using namespace kerf::test;
using std::numbers::pi;

namespace {

QByteArray drawing(const QByteArray& content)
{
    return "<svg viewBox='-50 -50 100 100'>" + content + "</svg>";
}

QByteArray path(const QByteArray& data, const QByteArray& more = {})
{
    return "<path d='" + data + "' " + more + "/>";
}

QImage pictureOf(const Imported& result)
{
    FixtureCache fixtures;
    const QString folder = QString::fromStdString(result.folder);
    return QImage::fromData(exportLevel(result.level, folder, {"png", "out.png"}, fixtures).bytes);
}

// The picture has a margin around the level.
QColor colorAt(const Imported& result, Vec2 point)
{
    const QImage picture = pictureOf(result);
    const Vec2 offset = (point - result.bounds().center()) * result.pixelsPerMeter;
    return picture.pixelColor(qRound(picture.width() / 2.0 + offset.x), qRound(picture.height() / 2.0 - offset.y));
}

// The share of the reference's pixels for which the picture has nothing like it in that place or right beside it.
double shareOfStrayPixels(const QImage& picture, const QImage& reference)
{
    constexpr int widestDifference = 40;
    const QPoint margin((picture.width() - reference.width()) / 2, (picture.height() - reference.height()) / 2);
    int strays = 0;
    for (int y = 1; y < reference.height() - 1; ++y) {
        for (int x = 1; x < reference.width() - 1; ++x) {
            const QRgb wanted = reference.pixel(x, y);
            const auto isAlike = [&](QPoint step) {
                const QRgb got = picture.pixel(margin + QPoint(x, y) + step);
                return std::max({std::abs(qRed(got) - qRed(wanted)), std::abs(qGreen(got) - qGreen(wanted)),
                                 std::abs(qBlue(got) - qBlue(wanted))}) <= widestDifference;
            };
            strays += std::ranges::any_of(QList<QPoint>{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}, isAlike) ? 0 : 1;
        }
    }
    return 1.0 * strays / (reference.width() * reference.height());
}

} // namespace

class SvgImportTest : public QObject {
    Q_OBJECT

private slots:
    void layersStylesAndTransformsAreFollowed()
    {
        ImportFolder folder;
        // The page is 10 cm wide, so its user unit is a millimeter.
        folder.options.pixelsPerMeter = 96 / 25.4;
        const Imported result = folder.read(svgSample);
        QCOMPARE(result.level.bodies.size(), 2U);
        const Body& crate = result.body("木箱");
        KERF_COMPARE_NEAR(worldBounds(crate).min, (Vec2{8.5, -26}), 1e-9);
        KERF_COMPARE_NEAR(worldBounds(crate).max, (Vec2{10.5, -20}), 1e-9);
        QVERIFY(crate.shapes[0].material.color == "#0080ff");
        QVERIFY(findLayer(result.level, crate.layer)->name == "Props");
        const Body& ball = result.body("ball");
        KERF_COMPARE_NEAR(ball.pose.position, (Vec2{40.5, -25}), 1e-9);
        KERF_COMPARE_NEAR(ball.shapes[0].circle()->radius, 2.5, 1e-9);
        QVERIFY(ball.shapes[0].material.color == "#c08040");
        QVERIFY(result.tells("draft") && result.tells("text") && result.tells("strokes"));
    }

    void whatIsPaintedComesIn_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<double>("expected");
        const auto row = [](const char* name, const QByteArray& content, double expected) {
            QTest::newRow(name) << content << expected;
        };
        const QByteArray nested = "M0 0h10v10H0z M2 2h4v4h-4z";
        const QByteArray square = "<rect id='a' width='10' height='10'/>";
        row("non-zero", path(nested), 100);
        row("even-odd", "<g fill-rule='evenodd'>" + path(nested) + "</g>", 84);
        row("a hole wound the other way", path("M0 0h10v10H0z m2 2v4h4v-4"), 84);
        row("subpaths that overlap", path("M0 0h10v10H0z M5 5h10v10H5z"), 175);
        row("packed numbers", path("M0,0 1e1-0L10-.5.0-.5"), 5);
        row("packed arc flags", path("M0 0a10 10 0 1120 0z"), 50 * pi);
        row("a large arc", path("M0 0H10A10 10 0 1 0 0 10z"), 75 * pi);
        row("radii that are too small", path("M0 0A1 2 0 0 0 20 0z"), 100 * pi);
        row("a tilted arc", path("M0 0A20 10 90 0 0 20 0z"), 100 * pi);
        row("smooth quadratics", path("M0 0Q5 10 10 0T20 0z"), 200.0 / 3);
        row("smooth cubics", path("M0 0C0 10 10 10 10 0s10-10 10 0z"), 120);
        row("a fault in the path", path("M0 0h10v10 oops h-10"), 50);
        row("round corners", "<rect width='20' height='10' rx='3'/>", 200 - 9 * (4 - pi));
        row("a skewed circle", "<circle r='10' transform='skewX(30) matrix(1 0 0 2 0 0)'/>", 200 * pi);
        row("units", "<rect width='9pt' height='10%'/>", 120);
        row("a filled polyline", "<polyline points='0,0 10,0 10,10'/>", 50);
        row("clones", "<defs>" + square + "</defs><use href='#a'/><use xlink:href='#a' x='20'/>", 200);
        row("a symbol",
            "<symbol id='s' viewBox='0 0 10 10'>" + square + "</symbol><use href='#s' width='5' height='9'/>", 25);
        row("a switch", "<switch><foreignObject requiredExtensions='x'/>" + square + square + "</switch>", 100);
        row("a clip path", "<clipPath id='c'>" + square + "</clipPath><circle r='10' clip-path='url(#c)'/>", 25 * pi);
        row("off the page", "<rect x='45' width='10' height='10'/>", 50);
        row("unseen",
            square + path(nested, "opacity='0'") + path(nested, "fill='rgba(0,0,0,0)'") +
                path(nested, "visibility='hidden'"),
            100);
        row("the cascade",
            "<style>#a{fill:red}rect{fill:none}.b{fill:none!important}</style>" + square +
                path(nested, "class='x b' style='fill:red'"),
            100);
        row("only outlines",
            "<g fill='none' stroke='red'>" + path(nested) + "</g>" + path("M0 0h40v40z", "fill='none'"), 84);

        const auto stroked = [](const QByteArray& data, const QByteArray& more = {}) {
            return path(data, "fill='none' stroke='red' stroke-width='4' " + more);
        };
        const QByteArray bend = "M0 0h20v20";
        row("a miter", stroked(bend), 160);
        row("a bevel", stroked(bend, "stroke-linejoin='bevel'"), 158);
        row("past the miter limit", stroked(bend, "stroke-miterlimit='1.4'"), 158);
        row("round", stroked(bend, "stroke-linejoin='round' stroke-linecap='round'"), 156 + 5 * pi);
        row("square caps", stroked(bend, "stroke-linecap='square'"), 176);
        row("a dot", stroked("M0 0z", "stroke-linecap='round'"), 4 * pi);
        row("a frame", stroked("M0 0h20v20H0z"), 320);
        row("a ring", "<circle r='10' fill='none' stroke='red' stroke-width='4'/>", 80 * pi);
        row("wider than its ring", "<circle r='2' fill='none' stroke='red' stroke-width='10'/>", 49 * pi);
        row("dashes", stroked("M0 0h20", "stroke-dasharray='6 2' stroke-dashoffset='-1'"), 60);
        row("a stretched stroke", stroked("M0 0h10", "transform='scale(2 3)'"), 240);
        row("one that keeps its width", stroked("M0 0h10", "transform='scale(2 3)' vector-effect='non-scaling-stroke'"),
            80);
        row("a line with a fill", path("M0 0 20 0", "stroke='red' stroke-width='3pt'"), 80);
        row("the stroke of a filled shape", path("M0 0h10v10H0z", "stroke='red' stroke-width='4'"), 100);
        row("a mask",
            "<mask id='m'><g fill='white'>" + square + "</g>" + path("M2 2h4v4h-4z") +
                "</mask><circle r='40' mask='url(#m)'/>",
            84);
        row("a mask of alpha",
            "<mask id='m' style='mask-type:alpha'>" + square + "</mask><circle r='40' mask='url(#m)'/>", 100);
        row("a link that leads nowhere", square + path(nested, "fill='url(#gone)'"), 100);
    }
    void whatIsPaintedComesIn()
    {
        QFETCH(QByteArray, content);
        QFETCH(double, expected);
        KERF_COMPARE_NEAR(ImportFolder().read(drawing(content)).area(), expected, 0.003 * expected);
    }

    void itLiesWhereABrowserShowsIt_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QRectF>("expected");
        const auto row = [](const char* name, const QByteArray& root, const QByteArray& content, QRectF expected) {
            QTest::newRow(name) << "<svg " + root + ">" + content + "</svg>" << expected;
        };
        const QByteArray page = "viewBox='0 0 200 100'";
        const auto box = [](const QByteArray& more = {}) {
            return "<rect x='20' y='10' width='40' height='20' " + more + "/>";
        };
        row("inches", page + " width='2in' height='1in'", box(), {19.2, 9.6, 38.4, 19.2});
        row("only a height", page + " height='150pt'", box(), {40, 20, 80, 40});
        row("another aspect", page + " width='400' height='400'", box(), {40, 120, 80, 40});
        row("stretched", page + " width='400' height='400' preserveAspectRatio='none'", box(), {40, 40, 80, 80});
        row("a page in percent", page + " width='100%' height='100%'", box(), {20, 10, 40, 20});
        row("a page in units of the window", "width='100vw' height='100vh'", box(), {20, 10, 40, 20});
        row("a page without a view box", "width='50' height='25'", box(), {20, 10, 30, 15});
        row("an origin", page, box("transform='rotate(90)' transform-origin='60 30'"), {60, 0, 20, 30});
        row("an origin in words", page, box("style='transform:scale(50%);transform-origin:bottom right'"),
            {110, 55, 20, 10});
        row("its own center", page,
            box("style='transform:rotate(.25turn);transform-box:fill-box;transform-origin:center'"), {30, 0, 20, 40});
        row("a group's own box", page,
            "<g style='transform:translate(50%,1pc) scaleY(2);transform-box:fill-box'>" + box() + "</g>",
            {40, 26, 40, 40});
        row("a nested viewport", page, "<svg x='5' y='5' width='30' height='25'>" + box() + "</svg>", {25, 15, 10, 15});
        row("that lets all show", page, "<svg x='5' width='30' height='25' overflow='visible'>" + box() + "</svg>",
            {25, 10, 40, 20});
        row("its percentages", page, "<svg x='5' width='30' height='20'><rect width='50%' height='50%'/></svg>",
            {5, 0, 15, 10});
        row("a symbol", page,
            "<symbol id='s' viewBox='0 0 25 25'>" + box() + "</symbol><use href='#s' x='10' width='50' height='50'/>",
            {50, 20, 10, 30});
        row("spaces in a link", page,
            "<clipPath id='C'><rect width='30' height='15'/></clipPath>" + box("clip-path='URL( #C )'"),
            {20, 10, 10, 5});
        row("an unseen clip path", page,
            "<clipPath id='c'><rect width='30' height='15' opacity='0'/></clipPath>" + box("clip-path='url(#c)'"),
            {20, 10, 10, 5});
        row("a clip path in shares", page,
            "<clipPath id='c' clipPathUnits='objectBoundingBox'><rect x='.5' width='.25' height='1'/></clipPath>" +
                box("clip-path='url(#c)'"),
            {40, 10, 10, 20});
    }
    void itLiesWhereABrowserShowsIt()
    {
        QFETCH(QByteArray, content);
        QFETCH(QRectF, expected);
        const Box box = ImportFolder().read(content).bounds();
        KERF_COMPARE_NEAR(box.min, (Vec2{expected.left(), -expected.bottom()}), 1e-6);
        KERF_COMPARE_NEAR(box.max, (Vec2{expected.right(), -expected.top()}), 1e-6);
    }

    void colorsAreRead_data()
    {
        QTest::addColumn<QByteArray>("style");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* style, const char* expected) {
            QTest::newRow(style) << QByteArray(style) << QString(expected);
        };
        row("", "#000000");
        row("fill:hsl(120,100%,25%)", "#008000");
        row("FILL:HSL(-.5turn 100% 50% / 20%)", "#00ffff33");
        row("fill:hsla(0,100%,50%,0)", "nothing");
        row("fill:hwb(240 20% 40%)", "#333399");
        row("fill:#f008", "#ff000088");
        row("fill:RebeccaPurple;fill-opacity:50%;opacity:.5", "#66339940");
        row("color:blue;fill:currentcolor", "#0000ff");
        row("fill:lab(54.29 80.8 69.89)", "#ff0000");
        row("fill:oklch(0.452 0.3132 264.05)", "#0000ff");
        row("fill:red;fill:color(display-p3 0.4584 0.9853 0.2983)", "#00ff00");
        row("fill:teal;fill:unheard-of(1)", "#008080");
        row("--Ink:navy;fill:var(--Ink,red)", "#000080");
        row("fill:var(--none,rgb(1,2,3))", "#010203");
        row("fill:url(#placed)", "#804000");
        row("fill:url(#gone) lime", "#00ff00");
    }
    void colorsAreRead()
    {
        QFETCH(QByteArray, style);
        const Imported result = ImportFolder().read(
            drawing("<linearGradient id='stops'><stop stop-color='#fe0000'/><stop offset='1' stop-color='#028000'/>"
                    "</linearGradient><radialGradient id='placed' href='#stops'/>" +
                    path("M0 0h9v9z") + path("M0 0h9v9z", "id='a' style='" + style + "'")));
        const bool isThere = result.level.bodies.size() == 2;
        QTEST(isThere ? QString::fromStdString(result.body("a").shapes[0].material.color) : "nothing", "expected");
    }

    void hairlinesBecomeChainsWhereTheyShow()
    {
        const Imported result = ImportFolder().read(
            drawing(path("M0 0h9v9z") + "<g fill='none' stroke='red' stroke-width='.02'>" +
                    path("M0 0h20v20z", "id='loop'") + path("M40 0h20v10H40z", "id='cut'") + "</g>"));
        QVERIFY(result.body("loop").shapes[0].chain()->loop);
        QCOMPARE(result.body("cut").shapes.size(), 1U);
        QCOMPARE(result.body("cut").shapes[0].chain()->points.size(), 4U);
        KERF_COMPARE_NEAR(worldBounds(result.body("cut")).max.x, 50, 1e-9);
    }

    void itsPictureMatchesLibrsvg_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("keepsLook");
        QTest::addColumn<bool>("joins");
        QTest::newRow("flat colors") << "flat.svg" << false << false;
        QTest::newRow("joined") << "flat.svg" << false << true;
        QTest::newRow("with its look") << "painted.svg" << true << false;
        QTest::newRow("joined with its look") << "painted.svg" << true << true;
    }
    void itsPictureMatchesLibrsvg()
    {
        QFETCH(QString, file);
        QFETCH(bool, keepsLook);
        QFETCH(bool, joins);
        QProcess rsvg;
        rsvg.start("rsvg-convert", {"--dpi-x=96", "--dpi-y=96", "tests/formats/drawings/" + file});
        QVERIFY2(rsvg.waitForFinished(), "rsvg-convert is needed");
        const QImage reference = QImage::fromData(rsvg.readAllStandardOutput());
        QVERIFY(!reference.isNull());

        ImportFolder folder;
        folder.options = {.pixelsPerMeter = 32, .joinShapes = joins, .keepsLook = keepsLook};
        const Imported result = folder.read(readFile("tests/formats/drawings/" + file));
        KERF_COMPARE_NEAR(result.bounds().size() * 32, (Vec2{1.0 * reference.width(), 1.0 * reference.height()}), 1);
        // Kerf draws a darker line around a shape that has no texture.
        KERF_COMPARE_NEAR(shareOfStrayPixels(pictureOf(result), reference), 0, keepsLook || joins ? 0.003 : 0.01);
    }

    void aBodyCarriesOnlyItsOwnPaint()
    {
        ImportFolder folder;
        folder.options.keepsLook = true;
        Imported result =
            folder.read(drawing("<rect id='wall' width='40' height='40' fill='red'/>"
                                "<circle id='ball' cx='20' cy='20' r='5' stroke='blue' stroke-width='2'/>"));
        QCOMPARE(result.body("ball").shapes[0].circle()->radius, 6.0);
        QCOMPARE(result.madeFiles.size(), 1U);
        QCOMPARE(colorAt(result, {20, -20}), QColor(Qt::black));
        removeObjects(result.level, {result.body("ball").id});
        QCOMPARE(colorAt(result, {20, -20}), QColor(Qt::red));
    }

    void paintThatReachesFarPastThePageIsCutToIt()
    {
        ImportFolder folder;
        folder.options = {.pixelsPerMeter = 32, .keepsLook = true};
        const Imported result = folder.read(drawing("<circle r='30' stroke='red' stroke-width='1e6'/>"));
        QCOMPARE(colorAt(result, {1, 1}), QColor(Qt::red));
    }

    void theLookOpensNoOtherFile()
    {
        ImportFolder folder;
        folder.options.keepsLook = true;
        QImage green(4, 4, QImage::Format_RGB32);
        green.fill(Qt::green);
        folder.write("other.png", pngOf(green));
        const auto withPicture = [&](const QByteArray& link, const QByteArray& width) {
            return folder.read(
                drawing("<rect width='20' height='20' fill='red'/><image width='" + width + "' href='" + link + "'/>"));
        };
        const Imported linked = withPicture("other.png", "20");
        QCOMPARE(colorAt(linked, {10, -10}), QColor(Qt::red));
        QVERIFY(linked.tells("not embedded"));
        const QByteArray embedded = "data:image/png;base64," + pngOf(green).toBase64();
        QCOMPARE(colorAt(withPicture(embedded, "20"), {10, -10}), QColor(Qt::green));
        QCOMPARE(withPicture(embedded, "20").level.images.size(), 0U);
        QCOMPARE(withPicture(embedded, "30").level.images.size(), 1U);
    }

    void arcsSweepTheStatedWay()
    {
        KERF_COMPARE_NEAR(ImportFolder().read(drawing(path("M0 0A10 10 0 0 1 20 0z"))).bounds().max.y, 10, 0.005);
    }

    void curvesKeepTheTolerance()
    {
        ImportFolder folder;
        for (const double tolerance : {0.1, 0.002}) {
            folder.options.curveTolerance = tolerance;
            const Imported result = folder.read(drawing(path("M-10 0Q0 40 10 0z", "id='bow'")));
            const Polygon outline = toWorld(*result.body("bow").shapes[0].polygon(), result.body("bow").pose);
            double worst = 0;
            for (int i = -100; i <= 100; ++i)
                worst = std::max(worst, distanceToBorder(outline, {i / 10.0, i * i / 500.0 - 20}));
            QVERIFY(worst <= tolerance && worst > tolerance / 4);
        }
    }

    void optionsJoinShapesAndKeepTheRest()
    {
        ImportFolder folder;
        folder.options.joinShapes = folder.options.keepOffPage = true;
        const Imported result = folder.read(drawing(path("M40 0h10v10H40z") + path("M45 0h10v10H45z")));
        QCOMPARE(result.level.bodies.size(), 1U);
        KERF_COMPARE_NEAR(result.area(), 150, 1e-9);
    }

    void latin1IsReadWhereItIsDeclared()
    {
        const QByteArray content =
            "<?xml version='1.0' encoding='iso-8859-1'?>" + drawing(path("M0 0h2v2z", "id='\xE9'"));
        KERF_COMPARE_NEAR(area(ImportFolder().read(content).body("é")), 2, 1e-9);
    }

    void windows1252IsNotTakenForLatin1()
    {
        const QByteArray content =
            "<?xml version='1.0' encoding='windows-1252'?>" + drawing(path("M0 0h2v2z", "id='\x80 \x9C\xE9'"));
        KERF_COMPARE_NEAR(area(ImportFolder().read(content).body("€ œé")), 2, 1e-9);
    }

    void aByteOrderMarkOverrulesTheDeclaration()
    {
        const QString text = "<?xml version='1.0' encoding='iso-8859-1'?>" + drawing(path("M0 0h2v2z", "id='木'"));
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16BE, QStringEncoder::Utf32LE}) {
            const QByteArray content = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            KERF_COMPARE_NEAR(area(ImportFolder().read(content).body("木")), 2, 1e-9);
        }
    }

    void anUnknownEncodingIsRefused()
    {
        const QString message = ImportFolder().refusal("<?xml version='1.0' encoding='runes'?>" + drawing(""));
        KERF_VERIFY_SAYS(message, "the encoding that it declares");
    }

    void otherFilesAreNotOpened()
    {
        const ImportFolder folder;
        folder.write("other.svg", path("M0 0h9v9z", "id='a'"));
        const Imported result =
            folder.read("<!DOCTYPE svg [<!ENTITY e SYSTEM 'other.svg'>]>" + drawing("&e;<use href='other.svg#a'/>"));
        QVERIFY(result.level.bodies.empty());
        QVERIFY(result.tells("not in this file"));
    }
};

QTEST_GUILESS_MAIN(SvgImportTest)
#include "svg_import_test.moc"
