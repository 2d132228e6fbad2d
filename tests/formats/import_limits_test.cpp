#include "importing.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>

#include <cmath>

using namespace kerf;
using namespace kerf::test;

namespace {

// `count` copies, with each "@" replaced by the copy's number and each "^" by the next.
QByteArray numbered(const QByteArray& pattern, int count)
{
    QByteArray all;
    for (int i = 0; i < count; ++i)
        all += QByteArray(pattern).replace('@', QByteArray::number(i)).replace('^', QByteArray::number(i + 1));
    return all;
}

QByteArray longText(qsizetype size = 1'000'000)
{
    return {size, 'x'};
}

QByteArray svg(const QByteArray& content, const QByteArray& declarations = {})
{
    return "<!DOCTYPE svg [" + declarations + "]>\n<svg>" + content + "</svg>";
}

// Draws the element of id "g0" a billion times.
QByteArray clonesOf(const QByteArray& element)
{
    return "<defs>" + element + numbered("<g id='g^'>" + QByteArray("<use href='#g@'/>").repeated(10) + "</g>", 9) +
           "</defs><use href='#g9'/>";
}

QByteArray tmx(const QByteArray& content)
{
    return "<map tilewidth='8'>" + content + "</map>";
}

QByteArray objectLayer(const QByteArray& content)
{
    return "<objectgroup>" + content + "</objectgroup>";
}

QByteArray propertyList(const QByteArray& value)
{
    return "<properties><property name='p' value='" + value + "'/></properties>";
}

QByteArray starPath()
{
    QByteArray data = "M0 0";
    for (int i = 0; i < 1001; ++i)
        data += ' ' + QByteArray::number(40 * std::cos(i * 3.1)) + ' ' + QByteArray::number(40 * std::sin(i * 3.1));
    return "<path d='" + data + "'/>";
}

QImage noise(int side)
{
    QRandomGenerator random(5);
    QImage image(side, side, QImage::Format_Mono);
    random.fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4);
    image.setColorTable({qRgba(0, 0, 0, 0), qRgba(0, 0, 0, 255)});
    return image;
}

void addRefusalColumns()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QString>("cause");
}

void refusalRow(const char* name, const QByteArray& content, const QString& cause)
{
    QTest::newRow(name) << content << cause;
}

void verifyRefusal()
{
    QFETCH(QByteArray, content);
    QFETCH(QString, cause);
    const QString message = ImportFolder().refusal(content);
    KERF_VERIFY_SAYS(message, cause);
}

} // namespace

class ImportLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void xmlThatAsksForMuchIsRefused_data()
    {
        addRefusalColumns();
        const QByteArray chain = numbered("<!ENTITY e^ '" + QByteArray("&e@;").repeated(9) + "'>", 30);
        const QByteArray hidden = QByteArray(chain).replace("&", "&#38;");
        const QByteArray wide = "<!ENTITY e '" + longText(4000) + "'>";
        const QByteArray uses = QByteArray("&e;").repeated(6000);
        refusalRow("nested entities", svg("&e30;", "<!ENTITY e0 'ha'>" + chain), "other entities");
        refusalRow("of nothing", svg("&e30;", "<!ENTITY e0 ''>" + chain), "other entities");
        refusalRow("in an attribute", svg("<g id='&e30;'/>", "<!ENTITY e0 ''>" + hidden), "other entities");
        refusalRow("in a default", svg("", "<!ENTITY e0 ''>" + chain + "<!ATTLIST g id CDATA '&e30;'>"),
                   "other entities");
        refusalRow("used often", svg(uses, wide), "limit of 20000000 characters");
        refusalRow("often in an attribute", svg("<g id='" + uses + "'/>", wide), "limit of 20000000 characters");
        refusalRow("parameter entities", svg("", "<!ENTITY % a ''>%a;"), "line 1: Kerf does not read XML with param");
        refusalRow("long defaults", svg("", "<!ATTLIST g id CDATA '" + longText(999) + "'>"), "limit of 200 char");
        refusalRow("a long DOCTYPE", svg("", "<!ENTITY e '" + longText() + "'>"), "limit of 1000000 characters");
        refusalRow("attributes", svg("<g" + numbered(" a@=''", 201) + "/>"), "line 2: an element has more than");
        refusalRow("a flood of attributes", svg("<g" + numbered(" a@=''", 200'000) + "/>"), "line 2: an element has");
        refusalRow("elements", svg(QByteArray("<g/>").repeated(1'000'000)), "limit of 1000000 XML elements");
        refusalRow("nesting", QByteArray("<g>").repeated(5000), "nested more than 200");
    }
    void xmlThatAsksForMuchIsRefused() { verifyRefusal(); }

    void everydayDeclarationsAreRead()
    {
        const QByteArray content = svg("<!-- <!ENTITY % a ''> --><rect id='&name;' height='3'/>",
                                       "<!ENTITY name 'a &amp; b'><!ATTLIST rect width CDATA '2'>");
        QCOMPARE(ImportFolder().read(content).body("a & b").shapes.size(), 1U);
    }

    void aDrawingThatAsksForMuchIsRefused_data()
    {
        addRefusalColumns();
        const QString steps = "limit of 60 million steps";
        const QString points = "source: line 2: a path has more than the limit";
        const QByteArray square = "<rect width='1' height='1'/>";
        refusalRow("clones", svg(clonesOf("<g id='g0'/>")), "source: line 2: the drawing is too intricate");
        refusalRow("of a symbol's text", svg(clonesOf("<symbol id='g0'>" + numbered("<text/>", 999) + "</symbol>")),
                   steps);
        refusalRow("with a long style",
                   svg("<style>#g0{transform:" + longText() + "}</style>" + clonesOf("<g id='g0'/>")), steps);
        refusalRow("selectors",
                   svg("<style>a" + QByteArray(" g").repeated(20) + "{fill:red}</style>" + numbered("<g>", 60) +
                       numbered("</g>", 60)),
                   steps);
        refusalRow("clip paths",
                   svg(numbered("<clipPath id='c@'>" + numbered("<g clip-path='url(#c+)'/>", 9).replace('+', '^') +
                                    "</clipPath>",
                                20) +
                       "<g clip-path='url(#c0)'/>"),
                   steps);
        refusalRow("arcs", svg("<path d='M0 0" + numbered("a4e4 4e4 0 1 1 1 0", 999) + "'/>"), points);
        refusalRow("curves", svg("<path d='M0 0" + numbered("C9e4 0 0 9e4 0 0", 999) + "'/>"), points);
        refusalRow("a clone of itself", svg("<g id='a'><use href='#a'/></g>"), "leads back");
        refusalRow("a symbol in itself", svg("<symbol id='a'><use href='#a'/></symbol><use href='#a'/>"), "leads back");
        refusalRow("a clip of itself",
                   svg("<clipPath id='c'><g clip-path='url(#c)'/></clipPath><g clip-path='url(#c)'/>"), "leads back");
        refusalRow("a chain of clones", svg(numbered("<use id='u@' href='#u^'/>", 300) + square), "more than 200");
        refusalRow("crossings", svg(starPath()), "cross");
        refusalRow("crossings in a clip path",
                   svg("<clipPath id='c'>" + numbered("<path d='M0 @.2h999v.5H0z'/><path d='M@.2 0v999h.5V0z'/>", 200) +
                       "</clipPath><rect width='9' height='9' clip-path='url(#c)'/>"),
                   "together they take more than the limit");
        refusalRow("a far arc", svg("<path d='M0 0A1e300 1e300 0 1 1 1e200 0'/>"), "past the limit");
    }
    void aDrawingThatAsksForMuchIsRefused() { verifyRefusal(); }

    void aMapThatAsksForMuchIsRefused_data()
    {
        addRefusalColumns();
        const QString passedOn = "pass on more than the limit of 64 MiB";
        const QByteArray properties = propertyList(longText());
        refusalRow("a group", tmx("<group>" + properties + numbered("<group/>", 99) + "</group>"), passedOn);
        refusalRow("a layer", tmx(objectLayer(properties + numbered("<object/>", 99))), passedOn);
        refusalRow("a tile",
                   tmx("<tileset firstgid='1'><tile>" + properties + "</tile></tileset>" +
                       objectLayer(numbered("<object gid='1'/>", 99))),
                   passedOn);
        refusalRow("links", tmx(numbered("<tileset source='@'/>", 17'000)), "linked files take more than the limit");
        refusalRow("points", tmx(objectLayer("<object><polygon points='" + numbered("0,0 ", 500'001) + "'/></object>")),
                   "line 1: a list has more than the limit");
        refusalRow("a nested property",
                   "{\"tilewidth\": 8, \"layers\": [], \"properties\": {\"p\": " + numbered("[", 195) +
                       numbered("]", 195) + "}}",
                   "properties.p: nested more than 190");
    }
    void aMapThatAsksForMuchIsRefused() { verifyRefusal(); }

    void aTemplateCannotMultiplyWithoutBound()
    {
        const ImportFolder folder;
        folder.write("t", "<template><object><text/>" + propertyList(longText()) + "</object></template>");
        const QString message = folder.refusal(tmx(objectLayer(numbered("<object template='t'/>", 99))));
        KERF_VERIFY_SAYS(message, "pass on more than the limit");
    }

    void linksThatLoopAreFollowedOnce()
    {
        const ImportFolder folder;
        folder.write("a", "<template><tileset source='a'/><object template='b' width='2' height='3'/></template>");
        folder.write("b", "<tileset source='b'><tileset source='source'/></tileset>");
        const Imported result = folder.read(tmx("<tileset source='b'/><tileset source='source'/>" +
                                                objectLayer("<object template='a'/><object template='source'/>")));
        QCOMPARE(result.area(), 6.0);
        QVERIFY(result.tells("not a Tiled template"));
    }

    void onlyPlainFilesAreOpened()
    {
        const ImportFolder folder;
        const QString inner = folder.write("folder/file", "");
        QByteArrayList names{"folder"};
        if (const QString tool = QStandardPaths::findExecutable("mkfifo"); !tool.isEmpty()) {
            QCOMPARE(QProcess::execute(tool, {inner + ".pipe"}), 0);
            names.append("folder/file.pipe");
        }
        for (const QByteArray& name : names) {
            const Imported result =
                folder.read(tmx("<tileset source='" + name + "'/><imagelayer><image source='" + name +
                                "'/></imagelayer>" + objectLayer("<object template='" + name + "'/>")));
            QVERIFY(result.tells("tilesets that") && result.tells("image layers") && result.tells("templates that"));
        }
    }

    void aConfinedImportStaysInItsFolder()
    {
        const ImportFolder folder;
        folder.write("t", "<template><object width='2' height='3'/></template>");
        const QString map = folder.write("maps/m", tmx(objectLayer("<object template='../t'/>")));
        const auto bodiesWithin = [&](const QString& reach) {
            FixtureCache fixtures;
            return importLevel(openImport(map.toStdString(), reach.toStdString()), {}, {}, fixtures)
                .level.bodies.size();
        };
        QCOMPARE(bodiesWithin({}), 1U);
        QCOMPARE(bodiesWithin(QFileInfo(map).path()), 0U);
    }

    void anImageThatAsksForMuchIsRefused_data()
    {
        addRefusalColumns();
        QImage huge(6000, 6000, QImage::Format_Mono);
        huge.fill(0);
        refusalRow("a header", "P4\n30000 30000\n1", "30000 x 30000 pixels, more than the limit of 33 million");
        refusalRow("a PNG", pngOf(huge), "6000 x 6000 pixels");
        refusalRow("noise", pngOf(noise(1280)), "borders are longer than the limit");
    }
    void anImageThatAsksForMuchIsRefused() { verifyRefusal(); }

    void linkedImagesAreMeasuredAndNotDecoded()
    {
        const ImportFolder folder;
        folder.write("header.pbm", "P4\n5000 4000\n1");
        const Imported result = folder.read(tmx("<tileset source='header.pbm'/>" +
                                                numbered("<imagelayer><image source='header.pbm'/></imagelayer>", 99)));
        QCOMPARE(result.level.images.size(), 99U);
        QCOMPARE((*result.level.images.begin())->size, (Vec2{5000, 4000}));
        QVERIFY(result.tells("neither XML nor JSON"));
    }

    void whatALevelCouldNotHoldIsRefused_data()
    {
        addRefusalColumns();
        const auto scene = [](const QByteArray& rest) { return "{\"stepsPerSecond\": 60, " + rest + "}"; };
        refusalRow("a speed", scene("\"body\": [{\"linearVelocity\": {\"x\": 1e9}}]"), "past the limit");
        refusalRow("an image", scene("\"image\": [{\"file\": \"a\", \"scale\": 5e5}]"), "past the limit");
        refusalRow(
            "a target",
            scene("\"body\": [{}, {}], \"joint\": [{\"type\": \"mouse\", \"bodyB\": 1, \"target\": {\"y\": 1e9}}]"),
            "past the limit");
        refusalRow("objects", tmx(objectLayer(numbered("<object/>", 50'001))), "limit of 50000 objects");
    }
    void whatALevelCouldNotHoldIsRefused() { verifyRefusal(); }

    void anImportCannotOverfillTheLevelThatItJoins()
    {
        ImportFolder folder;
        const QByteArray layers = numbered("<objectgroup name='+@'><object/></objectgroup>", 600);
        folder.into = folder.read(tmx(layers)).level;
        const QString message = folder.refusal(tmx(QByteArray(layers).replace('+', '-')));
        KERF_VERIFY_SAYS(message, "source: a level cannot have more than 1000 layers");
    }
};

QTEST_GUILESS_MAIN(ImportLimitsTest)
#include "import_limits_test.moc"
