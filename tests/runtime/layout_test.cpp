#include "machine.h"
#include "scenes.h"

#include <kerf/base/error.h>
#include <kerf/geometry/measure.h>
#include <kerf/json/fields.h>
#include <kerf/json/writer.h>
#include <kerf/layout/layout_schema.h>
#include <kerf/layout/mesh.h>
#include <kerf/runtime/materials.h>
#include <kerf/runtime/trial.h>

#include <QTemporaryDir>

using namespace kerf;
using namespace kerf::test;

namespace {

std::string written(Layout layout)
{
    JsonWriter writer;
    writeFields(writer, [&](Fields& fields) { describeLayout(fields, layout); });
    return orThrow(writer.finish());
}

Layout everyFeature()
{
    Layout layout = machine();
    LayoutBody& frame = layout.bodies[0];
    frame.properties = {{"note", {PropertyType::Text, "窗 \"%1\"\n"}}, {"next", {PropertyType::Reference, "b1"}}};
    frame.texture = Texture{"wood.png", {{1, 0.5}, 0.1}, {2, -1}, true};
    frame.pieces[0].mesh = meshFor(frame.pieces[0].polygon, *frame.texture);
    frame.pieces[1].material = materialPresets()[1];
    frame.pieces[1].filter = {2, 5, -3};
    frame.bonds[0].strength = 0.1;
    frame.circles.push_back({{.sensor = true}, {{-3, 0}, 0.5}});
    frame.chains.push_back({{}, {{{50, -5}, {0, -5}, {0, -6}}, true}});
    layout.markers.push_back({{.name = "start", .className = "spawn"}, {{1, 2}, 3}, "flag.png"});
    layout.images.push_back({{.name = "sign"}, {.file = "sign.png"}, 1});
    layout.instances.push_back({{.name = "crate"}, "crate.kerf", {{1, 1}, 1}});
    layout.collisionBits = {"solid", "water"};
    return layout;
}

QString errorOf(std::string_view json)
{
    return QString::fromStdString(parseLayout(json).error);
}

std::string repeated(const char* text, int count)
{
    return QByteArray(text).repeated(count).toStdString();
}

struct Mistake {
    const char* place;
    const char* cause;
    std::function<void(Layout&)> make;
};

std::vector<Mistake> bodyMistakes()
{
    const auto inFrame = [](const char* cause, const std::function<void(LayoutBody&)>& make) {
        return Mistake{"body \"frame\"", cause, [make](Layout& layout) { make(layout.bodies[0]); }};
    };
    const auto withMass = [](const char* cause, MassProperties mass) {
        return Mistake{"body \"plank 0\"", cause, [mass](Layout& layout) { layout.bodies[1].mass = mass; }};
    };
    const auto withFixture = [&](const Ring& ring) {
        return inFrame("piece 1: fixture 0 breaks", [ring](LayoutBody& body) { body.pieces[1].fixtures = {ring}; });
    };
    return {
        withFixture({{0, 0}, {1, 0}}),
        withFixture({{0, 0}, {1, 0}, {0.5, 0.001}}),
        withFixture({{0, 0}, {0, 1}, {1, 0}}),
        withFixture({{0, 0}, {1, 0}, {1, 0.001}, {0, 1}}),
        withFixture(regularPolygon(9, 1).outline),
        inFrame("intact shape 0: fixture 0", [](LayoutBody& body) { body.intact[0].fixtures[0].resize(2); }),
        inFrame("its outline", [](LayoutBody& body) { body.pieces[0].polygon.outline.clear(); }),
        inFrame("each hole", [](LayoutBody& body) { body.pieces[0].polygon.holes = {square().outline}; }),
        inFrame("circle 0: it has no radius", [](LayoutBody& body) { body.circles[0].radius = 0; }),
        inFrame("chain 0: points 1 and 2",
                [](LayoutBody& body) {
                    body.chains[0].points[2] = {0, -5.01};
                }),
        inFrame("chain 0: points 2 and 0",
                [](LayoutBody& body) {
                    body.chains[0].points[2] = {50, -5};
                }),
        inFrame("at least 3 points", [](LayoutBody& body) { body.chains[0].points.pop_back(); }),
        inFrame("bond 0: there is no piece 2", [](LayoutBody& body) { body.bonds[0].b = 2; }),
        inFrame("same piece", [](LayoutBody& body) { body.bonds[0].b = 0; }),
        inFrame("mesh has no vertex 4", [](LayoutBody& body) { body.pieces[0].mesh.triangles[0] = 4; }),
        inFrame("three indices", [](LayoutBody& body) { body.pieces[0].mesh.triangles.pop_back(); }),
        inFrame("but 3 uvs", [](LayoutBody& body) { body.pieces[0].mesh.uvs.pop_back(); }),
        inFrame("size cannot be zero", [](LayoutBody& body) { body.texture->size.x = 0; }),
        inFrame("\"angle\" is nan", [](LayoutBody& body) { body.pose.angle = std::nan(""); }),
        inFrame("\"position\" is 1e+09", [](LayoutBody& body) { body.pose.position.x = 1e9; }),
        inFrame("\"linearDamping\" is -1", [](LayoutBody& body) { body.linearDamping = -1; }),
        inFrame("pieces[1]: \"friction\"", [](LayoutBody& body) { body.pieces[1].material.friction = -1; }),
        withMass("lose its inertia", {1, {1000, 0}, 0.001}),
        withMass("a mass of 1e-40", {1e-40, {}, 1}),
        withMass("an inertia of 1e+25", {1, {}, 1e25}),
    };
}

std::vector<Mistake> otherMistakes()
{
    const auto inJoint = [](JointType type, const char* cause, const std::function<void(LayoutJoint&)>& make) {
        return Mistake{"joint \"joint ", cause,
                       [type, make](Layout& layout) { make(layout.joints[static_cast<size_t>(type)]); }};
    };
    const char* gear = "joint \"joint 8\"";
    using enum JointType;
    return {
        inJoint(Weld, "same body at both ends", [](LayoutJoint& joint) { joint.bodyA = joint.bodyB; }),
        inJoint(Weld, "there is no body 99", [](LayoutJoint& joint) { joint.bodyB = 99; }),
        inJoint(Wheel, "lower limit is above", [](LayoutJoint& joint) { joint.lowerLimit = 1; }),
        inJoint(Prismatic, "lower limit is above",
                [](LayoutJoint& joint) {
                    joint.enableLimit = false;
                    joint.lowerLimit = 1;
                }),
        inJoint(Prismatic, "axis has no direction", [](LayoutJoint& joint) { joint.axis = {}; }),
        inJoint(Weld, "a frequency of 1e-20", [](LayoutJoint& joint) { joint.frequency = 1e-20; }),
        inJoint(Pulley, "ratio must be above zero", [](LayoutJoint& joint) { joint.ratio = 0; }),
        inJoint(Friction, "\"maxForce\" is -1", [](LayoutJoint& joint) { joint.maxForce = -1; }),
        inJoint(Gear, "only revolute and prismatic", [](LayoutJoint& joint) { joint.joint2 = 2; }),
        inJoint(Gear, "come before it", [](LayoutJoint& joint) { joint.joint2 = 9; }),
        inJoint(Gear, "come before it", [](LayoutJoint& joint) { joint.joint1 = -1; }),
        inJoint(Gear, "same body B", [](LayoutJoint& joint) { joint.joint2 = 0; }),
        {gear, "must be dynamic", [](Layout& layout) { layout.bodies[2].type = BodyType::Kinematic; }},
        {gear, "must be enabled", [](Layout& layout) { layout.bodies[0].enabled = false; }},
        {"image \"sign\"", "there is no body 50", [](Layout& layout) { layout.images[0].body = 50; }},
        {"marker \"start\"", "\"position\"", [](Layout& layout) { layout.markers[0].pose.position.y = -1e6; }},
        {"\"gravity\"", "is inf", [](Layout& layout) { layout.gravity.y = unlimited; }},
    };
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenReadsBackTheSame()
    {
        const ParsedLayout parsed = parseLayout(written(everyFeature()));
        QCOMPARE(parsed.error.c_str(), "");
        QVERIFY(parsed.layout == everyFeature());
    }

    void box2dAcceptsEveryFeature() { QVERIFY(tryInBox2D(everyFeature()).empty()); }

    void badTextIsAnErrorWithItsPlace()
    {
        QVERIFY(errorOf("{\n  \"format\": ]").contains("line 2"));
        QVERIFY(errorOf("[]").contains("not a kerf-layout"));
        QVERIFY(errorOf(R"({"format": "kerf-layout", "version": 2, "bodies": []})").contains("later Kerf"));
        QVERIFY(errorOf(R"({"format": "kerf-layout", "version": 1, "bodies": [{}]})").contains("bodies[0]"));
        const std::string whole = written(everyFeature());
        for (size_t size = 0; size + 2 < whole.size(); size += 997)
            QVERIFY(!parseLayout(whole.substr(0, size)).layout);
    }

    void aFileIsReadByItsUtf8Path()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("庭院 é.json"));
        const std::string path = file.fileName().toStdString();
        QCOMPARE(readLayout(path).error, path + ": the file cannot be read");
        QVERIFY(readLayout(folder.path().toStdString()).error.ends_with("cannot be read"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(written(everyFeature()).c_str());
        file.close();
        QVERIFY(readLayout(path).layout == everyFeature());
    }

    void jsonThatWouldFillTheMemoryIsRefused()
    {
        QVERIFY(errorOf('[' + repeated("{},", 4'000'000)).contains("more than 450 MB"));
        // The library would spell out each of these in its report of the bad syntax.
        QVERIFY(errorOf(repeated("\n", 8'000'000) + '?').contains("more than 450 MB"));
        QVERIFY(errorOf('{' + repeated("\"a\":0,", 100'001) + '}').contains("more than 100000 keys"));
    }

    void aRepeatedKeyIsFoundHoweverItIsSpelled()
    {
        QCOMPARE(errorOf("{\"a\\\"\": 1, \"\\u0061\\\"\": 2}"),
                 "line 1, column 12: the key \"a\"\" stands twice in one object");
        QCOMPARE(errorOf("[\"1e999\", 1e999]"), "line 1, column 11: the number 1e999 is too large");
    }

    void theWriterKnowsWhatTheParserWouldRefuse()
    {
        for (const int depth : {limits::nesting - 1, limits::nesting}) {
            JsonWriter writer;
            writer.beginArray();
            writer.embed(repeated("[", depth) + repeated("]", depth));
            writer.endArray();
            QCOMPARE(writer.readingFault().isEmpty(), depth < limits::nesting);
            QCOMPARE(JsonValue::parse(orThrow(writer.finish())).error().isEmpty(), depth < limits::nesting);
        }
        JsonWriter writer;
        writer.point({0, std::numeric_limits<double>::infinity()});
        QCOMPARE(writer.finish().error().text(), "a number is not finite");
    }

    void listsShapesAndJointsHaveLimits()
    {
        const std::string start = R"({"format": "kerf-layout", "version": 1, "bodies": [)";
        QCOMPARE(errorOf(start + repeated("0,", 100'000) + "0]}"),
                 "bodies: a file can have at most 100000 items in its \"bodies\" lists");
        const std::string chain = R"({"mass": 0, "center": [0, 0], "inertia": 0, "chains": [{"points": [)";
        QCOMPARE(errorOf(start + chain + repeated("[0,0],", 50'000) + "[0,0]]}]}]}"),
                 "bodies[0].chains[0]: a shape can have at most 50000 vertices, and this has 50001");
        Layout layout = machine();
        layout.joints.resize(10'010, layout.joints[0]);
        QCOMPARE(findFaults(layout).at(0).message.text(), "body \"frame\": it has more than 10000 joints");
    }

    void onlyFixturesThatCollideMakeAHeap()
    {
        Layout layout{.bodies = std::vector(1200, ball(1))};
        QVERIFY(findCrowding(layout));
        for (LayoutBody& body : layout.bodies)
            body.circles[0].filter.group = -1;
        QVERIFY(!findCrowding(layout));
    }

    void parsingRefusesAFault()
    {
        Layout layout = machine();
        layout.joints[3].bodyA = layout.joints[3].bodyB;
        QCOMPARE(parseLayout(written(layout)).error.c_str(), "joint \"joint 3\": it has the same body at both ends");
        QCOMPARE(findFaults(layout).at(0).id.c_str(), "j3");
    }

    void eachFaultIsNamedAndNothingIsBuilt()
    {
        const Layout sound = everyFeature();
        for (const std::vector<Mistake>& mistakes : {bodyMistakes(), otherMistakes()}) {
            for (const Mistake& mistake : mistakes) {
                Layout layout = sound;
                mistake.make(layout);
                const std::vector<LayoutFault> faults = tryInBox2D(layout);
                QVERIFY2(faults.size() == 1, mistake.cause);
                const std::string text = faults[0].message.text();
                QVERIFY2(text.starts_with(mistake.place) && text.find(mistake.cause) != std::string::npos,
                         text.c_str());
                Scene scene;
                QVERIFY(!scene.world.load(layout).error.empty());
                QCOMPARE(scene.physics.GetBodyCount(), 0);
            }
        }
    }

    void aBodyGetsItsExactMassAndItsOwnVelocity()
    {
        // The small first fixture lies far out, where Box2D's running sum would abort.
        const LayoutBody body = plainBody({rectangle({900, 0}, {900.05, 0.05}), regularPolygon(40, 3)});
        Scene scene;
        const b2Body& built = scene.body(scene.add(body, {{{1, 2}, 0.5}, {3, 4}, 2}));
        QCOMPARE(built.GetMass(), static_cast<float>(body.mass.mass));
        KERF_COMPARE_NEAR(toVec(built.GetLocalCenter()), body.mass.center, 1e-6);
        QCOMPARE(toVec(built.GetLinearVelocity()), (Vec2{3, 4}));
        QCOMPARE(built.GetFixtureList()->GetDensity(), 2.0F);
    }

    void aChainIsSolidOnItsRight()
    {
        LayoutBody floor = plainBody({}, BodyType::Static);
        floor.chains.push_back({{}, {{{5, 0}, {0, 0}, {-5, 0}}}});
        Scene scene;
        scene.world.load({.bodies = {floor}});
        const BodyId id = scene.add(ball(0.5), {{{1, 2}}});
        scene.run(2);
        KERF_COMPARE_NEAR(toVec(scene.body(id).GetPosition()), (Vec2{1, 0.5}), 0.02);
    }

    void aMeshCoversThePolygonAndMapsTheImage()
    {
        const Texture texture{"a.png", {{2, 2}}, {4, 4}};
        const Mesh mesh = meshFor(frame(), texture);
        double covered = 0;
        for (size_t i = 0; i < mesh.triangles.size(); i += 3) {
            const auto corner = [&](size_t offset) { return mesh.vertices[mesh.triangles[i + offset]]; };
            covered += det(corner(0), corner(1), corner(2)) / 2;
        }
        QCOMPARE(covered, 12.0);
        QCOMPARE(mesh.uvs[std::ranges::find(mesh.vertices, Vec2{0, 4}) - mesh.vertices.begin()], (Vec2{0, 0}));
        QCOMPARE(textureCoordinate(texture, {4, 1}), (Vec2{1, 0.75}));
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
