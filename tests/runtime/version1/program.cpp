// A game written against version 1 of the public headers. It uses all of them, and every later release must compile
// and pass it unchanged. Usage: program tests/formats/version1/layout.json

#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/polygon.h>
#include <kerf/geometry/vec2.h>
#include <kerf/runtime/body.h>
#include <kerf/runtime/joint.h>
#include <kerf/runtime/layout.h>
#include <kerf/runtime/live.h>
#include <kerf/runtime/lookup.h>
#include <kerf/runtime/materials.h>
#include <kerf/runtime/properties.h>
#include <kerf/runtime/world.h>

#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <numbers>
#include <sstream>
#include <string>
#include <vector>

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

namespace {

using kerf::Vec2;

constexpr double frameTime = 1.0 / 60;
constexpr double quarterTurn = std::numbers::pi / 2;

// It stops at once, since what follows may rely on the result.
void check(bool holds, const char* text, int line)
{
    if (!holds) {
        std::cerr << "line " << line << ": " << text << " does not hold\n";
        std::exit(EXIT_FAILURE);
    }
}

bool about(double actual, double expected, double tolerance = 1e-4)
{
    return std::abs(actual - expected) <= tolerance;
}

bool about(Vec2 actual, Vec2 expected, double tolerance = 1e-4)
{
    return kerf::distance(actual, expected) <= tolerance;
}

Vec2 toVec(b2Vec2 point)
{
    return {point.x, point.y};
}

template <class Object>
const Object& named(const std::vector<Object>& objects, const char* name)
{
    const Object* found = kerf::findByName(objects, name);
    check(found != nullptr, name, __LINE__);
    return *found;
}

kerf::Polygon square(double side)
{
    return {{{0, 0}, {side, 0}, {side, side}, {0, side}}, {}};
}

void useVectors()
{
    Vec2 v{3, 4};
    CHECK(v.x == 3 && v.y == 4 && kerf::length(v) == 5 && kerf::distance(v, Vec2{3, 0}) == 4);
    CHECK(v + v == v * 2 && 2 * v - v == v && -v / 2 == Vec2{-1.5, -2} && Vec2{1, 9} < v);
    v += {1, 1};
    v -= {0, 3};
    CHECK(kerf::dot(v, {1, 1}) == 6 && kerf::cross(v, {1, 1}) == 2 && kerf::det({0, 0}, {1, 0}, v) == 2);
    CHECK(kerf::leftNormal(v) == Vec2{-2, 4} && about(kerf::rotated(v, quarterTurn), {-2, 4}));
    CHECK(kerf::lerp(Vec2(), v, 0.5) == Vec2{2, 1});
    const kerf::Segment segment{.from = {}, .to = v};
    CHECK(segment == kerf::Segment{{0, 0}, {4, 2}});
    const kerf::Pose pose{.position = {1, 1}, .angle = quarterTurn};
    CHECK(about(pose.toWorld(v), {-1, 5}) && about(pose.toLocal({-1, 5}), v) && pose != kerf::Pose());
}

void usePolygons()
{
    const kerf::Ring hole{{1, 1}, {1, 3}, {3, 3}, {3, 1}};
    const kerf::Polygon frame{.outline = square(4).outline, .holes = {hole}};
    CHECK(kerf::signedArea(hole) == -4 && kerf::area(frame) == 12 && about(kerf::centroid(frame), {2, 2}));
    CHECK(kerf::contains(frame, {0.5, 2}) && !kerf::contains(frame, {2, 2}) && frame != square(4));

    const kerf::Cut cut = kerf::cutPolygon(frame, {{2, -1}, {2, 5}});
    CHECK(cut.pieces.size() == 2 && cut.joinedSlivers == 0);
    const kerf::MassProperties mass = kerf::massProperties(cut.pieces[0], 2) + kerf::massProperties(cut.pieces[1], 2);
    CHECK(about(mass.mass, 24) && about(mass.center, {2, 2}) && about(mass.inertia, 80));
    CHECK(mass != kerf::MassProperties());
    CHECK(kerf::cutPolygon(frame, {{-1, kerf::onCutTolerance / 2}, {5, 0}}).pieces.empty());
    CHECK(kerf::isSliver(square(0.02)) && !kerf::isSliver(square(0.1)));
    CHECK(kerf::orderCounterClockwise({{4, 4}, {0, 0}, {0, 4}, {4, 0}}) == square(4).outline);

    const kerf::FixtureRule triangles{.maxVertices = 3, .minSpacing = 0.05, .minBulge = 0.02, .minArea = 0.001};
    CHECK(triangles != kerf::FixtureRule());
    CHECK(kerf::keepsRule(frame.outline) && !kerf::keepsRule(frame.outline, triangles));
    CHECK(kerf::partition(square(4)).size() == 1);
    double covered = 0;
    for (const kerf::Ring& fixture : kerf::partition(frame, triangles)) {
        CHECK(kerf::keepsRule(fixture, triangles));
        covered += kerf::signedArea(fixture);
    }
    CHECK(about(covered, 12, 0.2));
}

kerf::Layout readFile(const char* path)
{
    const kerf::ParsedLayout read = kerf::readLayout(path);
    check(read.layout && read.error.empty(), read.error.c_str(), __LINE__);
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    CHECK(kerf::parseLayout(text.str()).layout == read.layout);
    for (const kerf::ParsedLayout& bad : {kerf::parseLayout("{"), kerf::readLayout(std::string(path) + ".missing")})
        CHECK(!bad.layout && !bad.error.empty());
    return read.layout.value_or(kerf::Layout());
}

void readSettings(const kerf::Layout& layout)
{
    using kerf::PropertyType;
    CHECK(layout.gravity == Vec2{0.5, -9.8} && layout.pixelsPerMeter == 64 && layout.className == "Yard");
    CHECK(layout.collisionBits == std::vector<std::string>{"world", "debris"});

    const kerf::Properties& properties = layout.properties;
    const auto holdsText = [&](const char* name, PropertyType type, const char* text) {
        return properties.at(name) == kerf::Property{.type = type, .text = text, .number = 0, .flag = false};
    };
    CHECK(properties.at("count").type == PropertyType::Number && properties.at("count").number == 3);
    CHECK(properties.at("open").type == PropertyType::Flag && properties.at("open").flag);
    CHECK(holdsText("label", PropertyType::Text, "\xE6\x9C\xA8\xE7\xAE\xB1 \"a\""));
    CHECK(holdsText("tint", PropertyType::Color, "#ff8800") && holdsText("route", PropertyType::Json, "[1,2]"));
    CHECK(holdsText("sound", PropertyType::File, "sounds/thud.ogg") &&
          holdsText("door", PropertyType::Reference, "pane"));
    CHECK(kerf::findById(layout.bodies, properties.at("door").text) == &named(layout.bodies, "pane"));
    CHECK(!kerf::findById(layout.bodies, "nobody") && !kerf::findByName(layout.bodies, "nobody"));

    const std::vector<kerf::Material>& presets = kerf::materialPresets();
    CHECK(presets.at(0).name == "glass" && presets.at(1).name == "wood" && presets.at(2).name == "stone");
    CHECK(presets.at(3).name == "metal" && presets.at(0).toughness < presets.at(3).toughness);
}

void readPlainBodies(const kerf::Layout& layout)
{
    const kerf::LayoutBody& wheel = named(layout.bodies, "wheel");
    const kerf::Tags& tags = wheel;
    CHECK(tags.id == "wheel" && tags.className == "Prop" && tags.layer == "Front" && tags.instance.empty());
    CHECK(tags.properties == layout.properties && tags != kerf::Tags());
    const kerf::BodySettings settings{.type = kerf::BodyType::Dynamic,
                                      .pose = {{-6, 3}, 0.25},
                                      .linearVelocity = {1, 2},
                                      .angularVelocity = 3,
                                      .linearDamping = 0.1,
                                      .angularDamping = 0.2,
                                      .gravityScale = 0.5,
                                      .bullet = true,
                                      .fixedRotation = false,
                                      .allowSleep = false,
                                      .awake = false,
                                      .enabled = true};
    CHECK(static_cast<const kerf::BodySettings&>(wheel) == settings);
    CHECK(about(wheel.mass.mass, 7 * std::numbers::pi) && wheel.cuttable && !wheel.toughness && !wheel.texture);
    const kerf::LayoutCircle& rim = wheel.circles.at(0);
    CHECK(static_cast<const kerf::Circle&>(rim) == kerf::Circle{.center = {0.25, 0}, .radius = 1});
    CHECK(rim.filter == kerf::CollisionFilter{.category = 2, .mask = 65533, .group = -1});

    const kerf::LayoutBody& ground = named(layout.bodies, "ground");
    CHECK(ground.type == kerf::BodyType::Static && !ground.cuttable);
    const kerf::Surface& goal = ground.pieces.at(0);
    CHECK(goal.sensor && goal.className == "Goal" && goal.properties.at("score").number == 10 &&
          goal != kerf::Surface());
    const kerf::LayoutChain& fence = ground.chains.at(1);
    CHECK(static_cast<const kerf::Chain&>(fence) == kerf::Chain{.points = {{40, 0}, {44, 0}, {42, 3}}, .loop = true});

    const kerf::LayoutBody& slider = named(layout.bodies, "slider");
    CHECK(slider.fixedRotation && slider.cutFrom == "beam" && slider.pieces.at(0).polygon.holes.size() == 1);
    CHECK(slider.pieces[0].fixtures.size() == 4);
    CHECK(named(layout.bodies, "lift").type == kerf::BodyType::Kinematic && !named(layout.bodies, "lift").enabled);
    CHECK(about(named(layout.bodies, "chip").originShift, {80.16667, 0.16667}));
}

void readBreakableBody(const kerf::Layout& layout)
{
    const kerf::LayoutBody& pane = named(layout.bodies, "pane");
    CHECK(pane.toughness == 6.0 && pane.pieces.size() == 5 && pane.intact.size() == 1 && pane.bonds.size() == 6);
    CHECK(pane.bonds[0] == kerf::Bond{.a = 0, .b = 1, .length = 1, .strength = 2, .unbreakable = true});
    CHECK(pane.texture == kerf::Texture{.file = "pane.png", .pose = {{0.5, 0}, 0.1}, .size = {2, -2}, .tiled = true});
    const kerf::LayoutPiece& piece = pane.pieces[0];
    CHECK(piece.anchor && !pane.pieces[1].anchor && piece != pane.pieces[1]);
    CHECK(piece.material == kerf::Material{.name = "glass",
                                           .density = 2.5,
                                           .friction = 0.1,
                                           .restitution = 0.05,
                                           .toughness = 4,
                                           .color = "#9fd3e8aa"});
    const kerf::Mesh& mesh = piece.mesh;
    CHECK(mesh.vertices.size() == 4 && mesh.triangles.size() == 6 && about(mesh.uvs.at(0), {-0.79367, 0.12729}));
}

void readJoints(const kerf::Layout& layout)
{
    using enum kerf::JointType;
    const auto is = [&](const char* name, const kerf::JointSettings& settings) {
        return static_cast<const kerf::JointSettings&>(named(layout.joints, name)) == settings;
    };
    CHECK(is("revolute", {.type = Revolute,
                          .collideConnected = true,
                          .anchorA = {-6, 3},
                          .referenceAngle = 0.25,
                          .enableLimit = true,
                          .lowerLimit = -0.5,
                          .upperLimit = 0.75,
                          .enableMotor = true,
                          .motorSpeed = 1.5,
                          .maxTorque = 50}));
    CHECK(is("weld", {.type = Weld, .anchorB = {32, 0}, .frequency = 4, .dampingRatio = 0.7}));
    CHECK(
        is("motor", {.type = Motor, .maxForce = 9, .maxTorque = 8, .linearOffset = {-12, 3}, .correctionFactor = 0.5}));
    CHECK(is(
        "pulley",
        {.type = Pulley, .groundAnchorA = {-6, 8}, .groundAnchorB = {-12, 8}, .lengthA = 5, .lengthB = 5, .ratio = 2}));
    CHECK(is("mouse", {.type = Mouse, .maxForce = 100, .frequency = 4, .dampingRatio = 0.7, .target = {-6, 4}}));
    CHECK(named(layout.joints, "prismatic").type == Prismatic && named(layout.joints, "prismatic").axis == Vec2{0, 1});
    CHECK(named(layout.joints, "distance").type == Distance && named(layout.joints, "distance").length == 6);
    CHECK(named(layout.joints, "wheel").type == Wheel && named(layout.joints, "friction").type == Friction);
    const kerf::LayoutJoint& gear = named(layout.joints, "gear");
    CHECK(gear.type == Gear && gear.bodyA == 6 && gear.bodyB == 1 && gear.joint1 == 0 && gear.joint2 == 1);
}

void readPlacedThings(const kerf::Layout& layout)
{
    const std::vector<const kerf::LayoutMarker*> spawns = kerf::findByClass(layout.markers, "Spawn");
    CHECK(spawns.size() == 1 && spawns[0]->pose == kerf::Pose{{1, 2}, 1} && spawns[0]->image == "flag.png");
    const kerf::LayoutImage& decal = named(layout.images, "decal");
    const kerf::Sprite sprite{.file = "decal.png",
                              .pose = {{0.1, 0}, 0.2},
                              .size = {1, 2},
                              .sourceOrigin = {8, 8},
                              .sourceSize = {16, 32},
                              .opacity = 0.5,
                              .drawOrder = -1};
    CHECK(decal.body == 6 && static_cast<const kerf::Sprite&>(decal) == sprite);
    const kerf::LayoutInstance& copy = named(layout.instances, "copy");
    CHECK(copy.source == "part.kerf" && copy.pose == kerf::Pose{{14, 2}, 0.5});
    CHECK(named(layout.bodies, "copy/crate").instance == "copy" && !kerf::extractInstance(layout, "nobody"));
}

void loadAndLookUp(const kerf::Layout& layout)
{
    b2World physics({0, 0});
    kerf::World world(physics);
    const kerf::Spawned spawned = world.load(layout);
    CHECK(spawned.error.empty() && spawned.bodies.size() == 7 && spawned.joints.size() == 10);
    CHECK(spawned.markers == layout.markers && spawned.images.empty());
    CHECK(about(toVec(physics.GetGravity()), layout.gravity) && physics.GetBodyCount() == 7);
    CHECK(world.bodies().size() == 7 && world.joints().size() == 10);

    const kerf::LiveBody* wheel = world.bodyNamed("wheel");
    CHECK(wheel && wheel->id == spawned.bodies[6] && wheel->root == wheel->id && !wheel->sliced);
    CHECK(world.find(wheel->id) == wheel && world.find(wheel->body) == wheel);
    CHECK(world.bodiesOfClass("Prop") == std::vector{wheel} && wheel->images.at(0).file == "decal.png");
    CHECK(about(wheel->body->GetMass(), wheel->definition.mass.mass) && wheel->body->IsBullet());
    const kerf::FixtureInfo rim = world.find(wheel->body->GetFixtureList()).value_or(kerf::FixtureInfo());
    CHECK(rim.body == wheel && rim.piece == -1 && rim.surface->material.color == "#336699");

    const kerf::LiveJoint* axle = world.jointNamed("wheel");
    CHECK(axle && world.find(axle->id) == axle && axle->tags.id == "axle" && axle->joint->GetType() == e_wheelJoint);
    CHECK(axle->bodyA == spawned.bodies[1] && axle->bodyB == wheel->id);
    CHECK(!world.find(kerf::BodyId()) && !world.find(kerf::JointId()) && !world.bodyNamed("nobody"));

    for (int step = 0; step < 15; ++step)
        world.step(frameTime);
    const kerf::LayoutBody crate = world.snapshot(spawned.bodies[2]).value_or(kerf::LayoutBody());
    CHECK(about(crate.linearVelocity, layout.gravity / 4) && crate.pose.position.y < 2);

    world.destroy(spawned.joints[2]);
    world.destroy(spawned.bodies[2]);
    world.applyRequests();
    CHECK(!world.find(spawned.joints[2]) && !world.snapshot(spawned.bodies[2]) && physics.GetJointCount() == 9);
}

void spawnAndJoin(const kerf::Layout& layout)
{
    b2World physics({0, 0});
    kerf::World world(physics);
    kerf::Layout part = kerf::extractInstance(layout, "copy").value_or(kerf::Layout());
    part.images.emplace_back().pose.position = {1, 0};
    const kerf::Launch launch{.pose = {{3, 4}, quarterTurn}, .linearVelocity = {1, 0}, .angularVelocity = 2};
    const kerf::Spawned spawned = world.spawn(part, launch);
    CHECK(spawned.bodies.size() == 1 && about(spawned.images.at(0).pose.position, {3, 5}));
    const b2Body& crate = *world.find(spawned.bodies[0])->body;
    CHECK(about(toVec(crate.GetPosition()), {3, 4}) && about(toVec(crate.GetLinearVelocity()), {1, 0}));
    CHECK(about(crate.GetAngle(), quarterTurn) && about(crate.GetAngularVelocity(), 2));

    const kerf::JointSettings drag{
        .type = kerf::JointType::Mouse, .maxForce = 1000, .frequency = 5, .dampingRatio = 1, .target = {6, 6}};
    CHECK(world.find(world.join(drag, kerf::BodyId(), spawned.bodies[0])));
    CHECK(world.join(drag, spawned.bodies[0], spawned.bodies[0]) == kerf::JointId());
    for (int step = 0; step < 120; ++step)
        world.step(frameTime);
    CHECK(about(toVec(crate.GetPosition()), {6, 6}, 0.05));

    part.bodies[0].pieces[0].fixtures[0].resize(2);
    const kerf::Spawned refused = world.spawn(part);
    CHECK(!refused.error.empty() && refused.bodies.empty() && world.bodies().size() == 1);
}

struct Goodbyes : b2DestructionListener {
    void SayGoodbye(b2Joint* /*joint*/) override { ++joints; }
    void SayGoodbye(b2Fixture* /*fixture*/) override {}

    int joints = 0;
};

void breakOnPurpose(const kerf::LayoutBody& pane)
{
    std::vector<kerf::SplitEvent> events;
    std::vector<kerf::BodyId> removed;
    Goodbyes goodbyes;
    b2World physics({0, 0});
    kerf::World world(physics, {.onBreak = [&](const kerf::SplitEvent& event) { events.push_back(event); },
                                .onRemove = [&](const kerf::LiveBody& body) { removed.push_back(body.id); },
                                .destructionListener = &goodbyes});
    const kerf::BodyId id = world.spawn(pane, {}).bodies.at(0);
    const kerf::JointId pin = world.join({.anchorA = {1.9, -0.9}, .anchorB = {1.9, -0.9}}, {}, id);
    const b2Joint* oldPin = world.find(pin)->joint;

    world.breakBody(id, {-0.1, -0.95}, 2);
    kerf::StepReport total = world.applyRequests();
    CHECK(events.size() == 1 && events[0].children.empty() && world.find(id)->brokenBonds.size() == 1);

    world.breakBody(id, {1, 0});
    total += world.applyRequests();
    CHECK(total.brokenBonds == 5 && about(total.spentEnergy, 34.00838) && total.impactEnergy == 0);
    const kerf::SplitEvent& event = events.at(1);
    CHECK(event.parent == id && event.children.size() == 4 && event.brokenBonds == 4);
    CHECK(about(event.point, {1, 0}) && about(event.energy + events[0].energy, total.spentEnergy));
    CHECK(event.material.name == "glass" && removed == std::vector{id} && !world.find(id));

    const kerf::JointMove& move = event.joints.at(0);
    CHECK(move.from == oldPin && move.to == world.find(pin)->joint && goodbyes.joints == 1);
    CHECK(world.find(world.find(pin)->bodyB)->rootPieces == std::vector{2});
    const kerf::LiveBody* stump = world.bodyNamed("pane#1");
    CHECK(stump && stump->root == id && stump->rootPieces == std::vector{0, 1} && stump->definition.cutFrom == "pane");
    CHECK(stump->body->GetType() == b2_staticBody);
}

kerf::StepReport throwBallAt(const kerf::LayoutBody& pane, const kerf::WorldOptions& options)
{
    kerf::LayoutBody ball;
    ball.circles.emplace_back().radius = 0.25;
    ball.mass = {.mass = 10, .center = {}, .inertia = 0.3};
    b2World physics({0, 0});
    kerf::World world(physics, options);
    world.spawn(pane, {});
    world.spawn(ball, {.pose = {{3, 0}}, .linearVelocity = {-5, 0}});
    kerf::StepReport report;
    for (int step = 0; step < 30 && report.impactEnergy == 0; ++step)
        report = world.step(frameTime);
    return report;
}

void breakByImpact(const kerf::LayoutBody& pane)
{
    const kerf::StepReport hard =
        throwBallAt(pane, {.velocityIterations = 10, .positionIterations = 4, .keptShare = 0});
    CHECK(about(hard.impactEnergy, 125, 0.1) && hard.brokenBonds == 5);
    const int fewer = throwBallAt(pane, {.keptShare = 1}).brokenBonds;
    CHECK(fewer > 0 && fewer < 5);
    CHECK(throwBallAt(pane, {.minImpactSpeed = 6}).brokenBonds == 0);
}

// How many bodies are left half a second after a blast has made three loose pieces of the pane.
size_t leftAfterBlast(const kerf::LayoutBody& pane, const kerf::DebrisLimits& debris)
{
    b2World physics({0, 0});
    kerf::World world(physics, {.debris = debris});
    world.spawn(pane, {});
    world.explode(kerf::Explosion{.center = {-0.5, -0.5}, .radius = 5, .energy = kerf::unlimited, .speed = 4});
    for (int step = 0; step < 30; ++step)
        world.step(frameTime);
    for (const kerf::LiveBody* body : world.bodies())
        CHECK(body->body->GetType() == b2_staticBody || body->body->GetLinearVelocity().x > 0);
    return world.bodies().size();
}

void limitDebris(const kerf::LayoutBody& pane)
{
    CHECK(leftAfterBlast(pane, {}) == 4 && leftAfterBlast(pane, {.maxCount = 1}) == 2);
    CHECK(leftAfterBlast(pane, {.maxAge = 0.25}) == 1 && leftAfterBlast(pane, {.minArea = 10}) == 1);
    CHECK(leftAfterBlast(pane, {.maxAge = 0.25, .keepArea = 0.01}) == 4);
}

void slice(const kerf::LayoutBody& crate)
{
    int slices = 0;
    b2World physics({0, 0});
    kerf::World world(physics, {.onSlice = [&](const kerf::SplitEvent& /*event*/) { ++slices; }});
    const kerf::BodyId id = world.spawn(crate, {}).bodies.at(0);
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = {0, 3};
    b2PolygonShape box;
    box.SetAsBox(1, 1);
    const b2Body* own = physics.CreateBody(&def)->CreateFixture(&box, 1)->GetBody();
    CHECK(!world.find(own) && !world.find(own->GetFixtureList()));

    const kerf::Segment line{{0.25, -5}, {0.25, 5}};
    world.slice(line, kerf::SliceOptions{.categories = 2});
    world.slice(line, {.filter = [&](const b2Body& body) { return &body != own; }});
    world.applyRequests();
    CHECK(slices == 1 && world.bodies().size() == 2);
    for (const kerf::LiveBody* half : world.bodies()) {
        CHECK(half->sliced && half->root == id && half->definition.properties.at("loot").text == "key");
        CHECK(about(half->body->GetMass(), half->body->GetPosition().x > 0 ? 0.175 : 0.525));
        CHECK(world.find(half->body->GetFixtureList()).value_or(kerf::FixtureInfo()).piece == 0);
    }
    world.slice({{-5, 3}, {5, 3}});
    world.step(frameTime);
    CHECK(slices == 2 && world.bodies().size() == 4 && physics.GetBodyCount() == 4);
}

} // namespace

int main(int argc, char** argv)
{
    CHECK(argc == 2);
    useVectors();
    usePolygons();

    const kerf::Layout layout = readFile(argv[1]);
    readSettings(layout);
    readPlainBodies(layout);
    readBreakableBody(layout);
    readJoints(layout);
    readPlacedThings(layout);

    loadAndLookUp(layout);
    spawnAndJoin(layout);
    const kerf::LayoutBody& pane = named(layout.bodies, "pane");
    breakOnPurpose(pane);
    breakByImpact(pane);
    limitDebris(pane);
    slice(named(layout.bodies, "copy/crate"));
    return EXIT_SUCCESS;
}
