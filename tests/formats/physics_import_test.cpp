#include "importing.h"
#include "support/checks.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/knife.h>
#include <kerf/level/pieces.h>
#include <kerf/level/stated_mass.h>
#include <kerf/runtime/world.h>

#include <QStringEncoder>

#include <box2d/box2d.h>

using namespace kerf;
using namespace kerf::test;

namespace {

QByteArray sample(const QString& name)
{
    return readFile("tests/fuzz/inputs/" + name);
}

Imported club()
{
    return ImportFolder().read(sample("rube/stated.json"));
}

QByteArray exported(const Level& level, const std::string& format, const Properties& options = {})
{
    FixtureCache fixtures;
    return exportLevel(level, QDir::tempPath(), {format, "out", options}, fixtures).bytes;
}

Layout layoutOf(const Level& level, const Properties& options = {})
{
    return parseLayout(exported(level, "layout", options).toStdString()).layout.value();
}

double totalMass(const Level& level)
{
    double total = 0;
    for (const LayoutBody& body : layoutOf(level).bodies)
        total += body.mass.mass;
    return total;
}

std::vector<Id> bodyIds(const Level& level)
{
    std::vector<Id> ids;
    for (const auto& body : level.bodies)
        ids.push_back(body->id);
    return ids;
}

// Where the center of mass of each body is after this long.
std::vector<Vec2> centersAfter(const Level& level, double seconds)
{
    b2World engine({0, 0});
    World world(engine);
    world.load(layoutOf(level));
    for (int step = 0; step < std::lround(seconds * 60); ++step)
        world.step(1.0F / 60);
    std::vector<Vec2> centers;
    for (const b2Body* body = engine.GetBodyList(); body; body = body->GetNext()) {
        if (body->GetType() == b2_dynamicBody)
            centers.push_back({body->GetWorldCenter().x, body->GetWorldCenter().y});
    }
    return centers;
}

QByteArray sceneWith(const QByteArray& bodies)
{
    return "{\"gravity\": 0, \"body\": [" + bodies + "]}";
}

QByteArray boxFixture(double width, double density)
{
    return QString("\"fixture\": [{\"density\": %2, \"polygon\": {\"vertices\": "
                   "{\"x\": [0, %1, %1, 0], \"y\": [0, 0, 1, 1]}}}]")
        .arg(width)
        .arg(density)
        .toUtf8();
}

} // namespace

class PhysicsImportTest : public QObject {
    Q_OBJECT

private slots:
    void bothXmlExportsGiveTheSameBodies()
    {
        ImportFolder folder;
        folder.options = {};
        for (const char* name : {"physics_editor/libgdx.xml", "physics_editor/andengine.xml"}) {
            const Imported result = folder.read(sample(name));
            const Body& boot = result.body("boot");
            QCOMPARE(boot.shapes.size(), 2U);
            KERF_COMPARE_NEAR(centroid(*boot.shapes[0].polygon()), (Vec2{1.25, 0.75}), 1e-9);
            KERF_COMPARE_NEAR(massOf(result.level, boot).mass, 12, 1e-9);
            QVERIFY((boot.shapes[0].filter == CollisionFilter{8, 5, -4}));
            QVERIFY((boot.shapes[1].sensor && *boot.shapes[1].circle() == Circle{{0.5, 3}, 0.5}));
            QVERIFY(boot.type == BodyType::Dynamic && result.body("post").type == BodyType::Static);

            const QString windows = QString::fromUtf8(sample(name)).replace("\n", "\r\n").replace("UTF-8", "UTF-16");
            QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
            QCOMPARE(levelBytes(folder.read(wide(windows)).level), levelBytes(result.level));
        }
        const Body boot = folder.read(sample("physics_editor/libgdx.xml")).body("boot");
        QVERIFY(boot.fixedRotation && boot.bullet && !boot.allowSleep && boot.linearDamping == 0.5);
        KERF_VERIFY_SAYS(folder.refusal(sample("physics_editor/refused-odd.xml")), "line 1: the points must be pairs");
    }

    void anEmptyRatioLeavesTheDefault()
    {
        ImportFolder folder;
        folder.options = {};
        const Imported result = folder.read(sample("physics_editor/andengine.xml").replace(">10</ptm", "></ptm"));
        KERF_COMPARE_NEAR(centroid(*result.body("boot").shapes[0].polygon()), (Vec2{12.5, 7.5} / 32), 1e-9);
    }

    void chipmunkAndCocosKeepMassesAndFilters()
    {
        const Imported chipmunk = ImportFolder().read(sample("physics_editor/chipmunk.plist"));
        const Body& mallet = chipmunk.body("mallet");
        KERF_COMPARE_NEAR(massOf({}, mallet).mass, 8, 1e-9);
        KERF_COMPARE_NEAR(massOf({}, mallet).center, (Vec2{2, 0.5}), 1e-9);
        QVERIFY((mallet.shapes[0].filter == CollisionFilter{12, 12, -5}));
        QVERIFY((mallet.shapes[1].filter == CollisionFilter{0xFFFF, 0xFFFF, 0}));
        QCOMPARE(mallet.shapes[0].properties.at("collision_type").number, 7.0);
        QVERIFY(chipmunk.tells("surface velocities") && !chipmunk.tells("sixteenth"));

        const Imported cocos = ImportFolder().read(sample("physics_editor/cocos.plist"));
        const Body& balloon = cocos.body("balloon");
        QVERIFY(balloon.gravityScale == 0 && balloon.fixedRotation && balloon.linearDamping == 0.25);
        QVERIFY((balloon.shapes[0].filter == CollisionFilter{2, 0xFFFF, 3}));
        QVERIFY(balloon.shapes[0].properties.at("tag").number == 9 && cocos.tells("limits on the speed"));
    }

    void aStatedMassSurvivesEachExport()
    {
        for (const char* format : {"rube", "tiled", "svg"}) {
            ImportFolder folder;
            folder.options = {};
            const Level level = folder.read(exported(folder.read(sample("rube/stated.json")).level, format)).level;
            const LayoutBody body = layoutOf(level).bodies.at(0);
            KERF_COMPARE_NEAR(body.mass.mass, 12, 1e-9);
            KERF_COMPARE_NEAR(body.pose.toWorld(body.mass.center), (Vec2{4, 0}), 1e-6);
            KERF_COMPARE_NEAR(body.mass.inertia, 9, 1e-6);
        }
    }

    void theSpinAddsToTheVelocity() { KERF_COMPARE_NEAR(centersAfter(club().level, 1).at(0), (Vec2{4, 6}), 1e-3); }

    void customPropertiesKeepTheirTypes()
    {
        const QByteArray scene = exported(parseLevel(levelBytes(club().level)).level, "rube");
        for (const char* entry :
             {"\"reach\", \"float\": 4", "\"hits\", \"int\": 3", "\"grip\", \"vec2\": {\"x\": 0.5, \"y\": -1}"})
            QVERIFY2(scene.contains(entry), entry);
        QVERIFY(ImportFolder().read(scene).body("club").properties == club().body("club").properties);
    }

    void editsShareAStatedMass()
    {
        Level cut = club().level;
        applyCut(cut, planCut(cut, {.path = {{2, -2}, {2, 2}}}));
        QCOMPARE(cut.bodies.size(), 2U);
        KERF_COMPARE_NEAR(totalMass(cut), 12, 1e-9);
        IdSource ids = IdSource::random();
        uniteBodies(cut, bodyIds(cut), ids);
        KERF_COMPARE_NEAR(totalMass(cut), 12, 1e-9);
        carveBodies(cut, bodyIds(cut), {{{{4, -1}, {6, -1}, {6, 1}, {4, 1}}}}, ids);
        KERF_COMPARE_NEAR(totalMass(cut), 9, 1e-9);

        Level broken = club().level;
        shatterBodies(broken, {.settings = {.pieces = 6}});
        separatePieces(broken, bodyIds(broken)[0], {0, 1});
        KERF_COMPARE_NEAR(totalMass(broken), 12, 1e-9);
        separateBodies(broken, bodyIds(broken));
        QCOMPARE(broken.bodies.size(), 6U);
        KERF_COMPARE_NEAR(totalMass(broken), 12, 1e-9);

        Level scaled = club().level;
        transformObjects(scaled, bodyIds(scaled), Transform::scale({{1, 0}}, {-2, 2}));
        const LayoutBody body = layoutOf(scaled).bodies.at(0);
        KERF_COMPARE_NEAR(body.mass.mass, 48, 1e-9);
        KERF_COMPARE_NEAR(body.pose.toWorld(body.mass.center), (Vec2{-5, 0}), 1e-9);
        KERF_COMPARE_NEAR(body.mass.inertia, 16 * 9, 1e-9);
    }

    void everyDynamicBodyGetsAMassThatBox2DTakes_data()
    {
        QTest::addColumn<QByteArray>("keys");
        const QByteArray box = boxFixture(1, 1);
        QTest::newRow("no density") << boxFixture(1, 0);
        QTest::newRow("no fixture") << QByteArray("\"name\": \"empty\"");
        QTest::newRow("too thin") << boxFixture(0.01, 1);
        QTest::newRow("huge") << box + ", \"massData-mass\": 1e35, \"massData-I\": 1e35";
        QTest::newRow("tiny") << box + ", \"massData-mass\": 1e-30, \"massData-I\": 1e-40";
        QTest::newRow("negative") << box + ", \"massData-mass\": -1, \"massData-I\": -1";
        QTest::newRow("far center") << box + ", \"massData-mass\": 1, \"massData-I\": 1, "
                                             "\"massData-center\": {\"x\": 9000, \"y\": 0}";
    }
    void everyDynamicBodyGetsAMassThatBox2DTakes()
    {
        QFETCH(QByteArray, keys);
        const Level level = ImportFolder().read(sceneWith("{\"type\": 2, \"awake\": true, " + keys + '}')).level;
        QVERIFY(totalMass(level) > 0);
        QCOMPARE(layoutOf(level).bodies.at(0).pieces.empty(), !keys.contains("fixture"));
        QVERIFY(std::isfinite(centersAfter(level, 0.1).at(0).x));
    }

    void anOpenChainStopsBallsFromBothSides()
    {
        const QString ball =
            "{\"type\": 2, \"awake\": true, \"position\": {\"x\": 0.5, \"y\": %1}, \"linearVelocity\": "
            "{\"x\": 0, \"y\": %2}, \"fixture\": [{\"density\": 1, \"circle\": {\"radius\": 0.2}}]},";
        for (const char* points : {"\"x\": [-2, 2], \"y\": [0, 0]", "\"x\": [2, 0, -2], \"y\": [0, 0, 1]"}) {
            for (const double side : {-1.0, 1.0}) {
                const QByteArray scene = sceneWith(ball.arg(side).arg(-3 * side).toUtf8() +
                                                   "{\"fixture\": [{\"chain\": {\"vertices\": {" + points + "}}}]}");
                KERF_COMPARE_NEAR(centersAfter(ImportFolder().read(scene).level, 1).at(0).y, 0.2 * side, 0.02);
            }
        }
    }

    void smallPiecesExportForOldBox2D()
    {
        constexpr FixtureRule rule{.minSpacing = 0.055, .minArea = 6e-4};
        const Properties profile{{"profile", {PropertyType::Text, "box2d-2.3"}}};
        for (const bool isLoose : {false, true}) {
            Level level = ImportFolder().read(sceneWith("{\"type\": 2, " + boxFixture(0.07, 1) + '}')).level;
            shatterBodies(level, {.settings = {.pieces = 24}, .loose = isLoose});
            double total = 0;
            for (const LayoutBody& body : layoutOf(level, profile).bodies) {
                for (const LayoutPiece& piece : body.pieces) {
                    total += area(piece.polygon);
                    QVERIFY(!piece.fixtures.empty());
                    for (const Ring& fixture : piece.fixtures)
                        QVERIFY(keepsRule(fixture, rule));
                }
            }
            KERF_COMPARE_NEAR(total, 0.07, 1e-9);
            FixtureCache fixtures;
            const auto notes = exportLevel(level, QDir::tempPath(), {"layout", "out", profile}, fixtures).notes;
            QVERIFY(std::ranges::any_of(notes, [](const Message& note) {
                return note.text().find("fixtures were widened") != std::string::npos;
            }));
        }
    }
};

QTEST_GUILESS_MAIN(PhysicsImportTest)
#include "physics_import_test.moc"
