#include "import_samples.h"
#include "importing.h"
#include "support/checks.h"

#include <kerf/level/body_geometry.h>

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

} // namespace

class SvgImportTest : public QObject {
    Q_OBJECT

private slots:
    void layersStylesAndTransformsAreFollowed()
    {
        const Imported result = ImportFolder().read(svgSample);
        QCOMPARE(result.level.bodies.size(), 2U);
        const Body& crate = result.body("木箱");
        KERF_COMPARE_NEAR(worldBounds(crate).min, (Vec2{8.5, -26}), 1e-9);
        KERF_COMPARE_NEAR(worldBounds(crate).max, (Vec2{10.5, -20}), 1e-9);
        QVERIFY(crate.shapes[0].material.color == "#0080ff");
        QVERIFY(findLayer(result.level, crate.layer)->name == "Props");
        const Body& ball = result.body("ball");
        KERF_COMPARE_NEAR(ball.pose.position, (Vec2{40.5, -25}), 1e-9);
        QCOMPARE(ball.shapes[0].circle()->radius, 2.5);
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
    }
    void whatIsPaintedComesIn()
    {
        QFETCH(QByteArray, content);
        QFETCH(double, expected);
        KERF_COMPARE_NEAR(ImportFolder().read(drawing(content)).area(), expected, 0.003 * expected);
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
