#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>

#include <QStringEncoder>

using namespace kerf;
using namespace kerf::test;

namespace {

QByteArray withBodies(const QByteArray& bodies)
{
    return R"({"format": "kerf-level", "version": 1, "bodies": [)" + bodies + "]}";
}

QByteArray withShape(const QByteArray& shape)
{
    return withBodies(R"({"shapes": [{)" + shape + "}]}");
}

} // namespace

class LevelFileTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleIsSavedAsItWasRead()
    {
        const QByteArray bytes = readFile("resources/samples/first-cut.kerf");
        QCOMPARE(levelBytes(parseLevel(bytes).level), bytes);
    }

    void numbersAreShortAndExact()
    {
        const Level level = levelWith({bodyNamed("a", {square()}, {{0.1 + 0.2, 100000}, 1e-7})});
        const QByteArray bytes = levelBytes(level);
        QVERIFY(bytes.contains("\"position\": [0.30000000000000004, 100000],\n      \"angle\": 1e-07,"));
        QVERIFY(parseLevel(bytes).level == level);
    }

    void unknownKeysAndOddPropertiesAreKept()
    {
        QByteArray file = withBodies(
            R"({"todo": null, "shapes": [{"outline": [[0,0], [1,0], [0,1]], "sound": "thud"}], "properties": )"
            R"({"steam": 76561197960287930, "path": [1, "a"], "sample": {"type": "file", "value": "thud"}}})");
        file.insert(1, R"("music": {"loop": true},)");
        const QByteArray saved = levelBytes(parseLevel(file).level);
        for (const char* kept : {R"("music": {"loop":true})", R"("todo": null)", R"("steam": 76561197960287930)",
                                 R"("path": [1,"a"])", R"("sound": "thud")", R"({"type": "file", "value": "thud"})"})
            QVERIFY2(saved.contains(kept), kept);
    }

    void aMisspeltKeyIsPointedOut()
    {
        const LoadedLevel loaded =
            parseLevel(withBodies(R"({"linear_velocity": [1, 0], "postion": [0, 1], "player": 1})"));
        QCOMPARE(loaded.repairs.size(), 2);
        QCOMPARE(loaded.repairs[1].message.text(),
                 "bodies[0].postion: this key is kept but has no effect; did you mean \"position\"?");
    }

    void namesStayText()
    {
        Body body = bodyNamed("a", {});
        body.name = "木箱 \"a\"\n<b> %1 \\";
        QCOMPARE(parseLevel(levelBytes(levelWith({body}))).level.bodies.find({"a"})->name, body.name);
        QCOMPARE(Message::tr("%1 %2").arg(body.name).arg(2).text(), body.name + " 2");
    }

    void bodiesKeepTheirPlaceAndGetTheSameIdsEachTime()
    {
        const QByteArray file = withBodies(R"({"id": "z"}, {"name": "m"}, {}, {}, {"id": "a"}, {"id": "a"})");
        const LoadedLevel loaded = parseLevel(file);
        QCOMPARE(loaded.level.bodies.size(), 6);
        QCOMPARE(loaded.repairs.size(), 1);
        const QByteArray saved = levelBytes(loaded.level);
        QCOMPARE(levelBytes(parseLevel(file).level), saved);
        QVERIFY(saved.indexOf("\"z\"") < saved.indexOf("\"m\"") && saved.indexOf("\"m\"") < saved.indexOf("\"a\""));
    }

    void aJointMayNameItsBodies()
    {
        QByteArray file = withBodies(R"({"name": "door"}, {"id": 7})");
        file.insert(1, R"("joints": [{"type": "weld", "bodyA": "door", "bodyB": 7}],)");
        const Level level = parseLevel(file).level;
        QCOMPARE(level.bodies.find((*level.joints.begin())->bodyA)->name, "door");
        QVERIFY(level.bodies.find((*level.joints.begin())->bodyB));
    }

    void everyEncodingGivesTheSameLevel()
    {
        const QString text = withBodies("\r\n{\"name\": \"木箱\"}");
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE}) {
            const QByteArray marked = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            QVERIFY(parseLevel(marked).level == parseLevel(text.toUtf8()).level);
        }
        QVERIFY_THROWS_EXCEPTION(Error, parseLevel(QStringEncoder(Utf16LE)(text)));
    }

    void aCrossingIsRepairedAndTold()
    {
        const LoadedLevel loaded = parseLevel(withShape(R"("outline": [[0,0], [0,4], [4,0], [4,4]])"));
        QCOMPARE(loaded.repairs.at(0).message.text(),
                 "bodies[0].shapes[0]: the outline crosses itself at (2, 2); repaired as 2 shapes");
        QCOMPARE((*loaded.level.bodies.begin())->shapes.size(), 2);
    }

    void whatCouldNotBeOpenedAgainIsNotSaved()
    {
        Body body = bodyNamed("a", {square()}, {{100001, 0}});
        const auto refusal = [&] { return QString::fromStdString(errorOf([&] { levelBytes(levelWith({body})); })); };
        QVERIFY2(refusal().startsWith("the level could not be opened again: bodies[0]: \"position\" is 100001"),
                 qPrintable(refusal()));
        body.pose = {};
        body.properties["deep"] = {PropertyType::Json, std::string(199, '[') + std::string(199, ']')};
        QVERIFY2(refusal().contains("nested more than 200"), qPrintable(refusal()));
    }

    void aRefusalNamesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray(" \n") << "the file is empty";
        QTest::newRow("cut short") << QByteArray("{\n\"a\": [") << "line 2, column 7: the file ends";
        QTest::newRow("last comma") << withBodies("{},") << "column 53: JSON allows no comma";
        QTest::newRow("a picture") << QByteArray("\x89PNG\r\n\x1a\n") << "an image, not a level; import it";
        QTest::newRow("a drawing") << QByteArray("<svg/>") << "XML, not a level; import it";
        QTest::newRow("Latin-1") << withBodies("\n{\"name\": \"caf\xe9\"}") << "line 2: this is not UTF-8";
        QTest::newRow("half a character") << withBodies("") + "\n\xe6\x9c"
                                          << "line 2: this is not UTF-8";
        QTest::newRow("conflict") << withBodies("\n<<<<<<< HEAD\n") << "line 2, column 1: a merge conflict";
        QTest::newRow("key twice") << withBodies(R"({"angle": 1, "angle": 2})") << "\"angle\" stands twice";
        QTest::newRow("deep") << QByteArray(201, '[') << "more than 200 levels";
        QTest::newRow("a layout") << QByteArray(R"({"format": "kerf-layout"})") << "not a kerf-level file";
        QTest::newRow("later") << withBodies("").replace('1', '2') << "version 2 needs a later Kerf";
        QTest::newRow("type") << withBodies(R"({"type": "rigid"})")
                              << "bodies[0].type: \"rigid\" is not one of: static";
        QTest::newRow("word") << withShape(R"("outline": [[0,0], [4,"x"]])")
                              << "outline[1][1]: expected a number, found \"x\"";
        QTest::newRow("far") << withShape(R"("outline": [[100001,0]])") << "100001 is above";
        QTest::newRow("infinite") << withShape(R"("outline": [[1e999,0]])") << "1e999 is too large";
        QTest::newRow("flat") << withShape(R"("outline": [[0,0], [1,1], [2,2]])") << "shapes[0]: the shape has no area";
        QTest::newRow("misspelt") << withShape(R"("outlne": [])") << "shapes[0]: a shape needs an \"outline\"";
    }

    void aRefusalNamesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, message);
        const std::string error = errorOf([&] { parseLevel(file); });
        QVERIFY2(QString::fromStdString(error).contains(message), error.c_str());
    }
};

QTEST_GUILESS_MAIN(LevelFileTest)
#include "level_file_test.moc"
