#include "scenes.h"

#include <kerf/fracture/shatter.h>
#include <kerf/geometry/circle.h>
#include <kerf/geometry/contact.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>
#include <kerf/layout/shapes.h>

#include <random>

namespace kerf::test {
namespace {

WorldOptions noting(Scene& scene, WorldOptions options)
{
    const auto note = [](std::vector<SplitEvent>& events, std::function<void(const SplitEvent&)>& callback) {
        callback = [&events, own = callback](const SplitEvent& event) {
            events.push_back(event);
            if (own)
                own(event);
        };
    };
    note(scene.breaks, options.onBreak);
    note(scene.slices, options.onSlice);
    return options;
}

} // namespace

LayoutBody plainBody(const std::vector<Polygon>& shapes, BodyType type)
{
    LayoutBody body;
    body.name = "body";
    body.type = type;
    for (const Polygon& shape : shapes) {
        body.pieces.push_back({{}, shape, partition(shape)});
        body.mass = body.mass + massProperties(shape, Material().density);
    }
    return body;
}

LayoutBody ball(double radius, double density)
{
    LayoutBody body;
    body.name = "ball";
    body.circles.push_back({{.material = {.density = density}}, {{}, radius}});
    body.mass = circleMass({}, radius, density);
    return body;
}

LayoutBody ground()
{
    LayoutBody body = plainBody({rectangle({-60, -1}, {60, 0})}, BodyType::Static);
    body.name = "ground";
    body.cuttable = false;
    return body;
}

LayoutBody breakable(const Polygon& shape, const std::vector<Polygon>& pieces, double toughness)
{
    LayoutBody body = plainBody(pieces);
    body.intact = plainBody({shape}).pieces;
    body.toughness = toughness;
    std::vector<const Polygon*> polygons;
    polygons.reserve(pieces.size());
    for (const Polygon& piece : pieces)
        polygons.push_back(&piece);
    for (const SharedBorder& border : sharedBorders(polygons))
        body.bonds.push_back({border.a, border.b, border.length});
    return body;
}

LayoutBody grid(int columns, int rows, Vec2 cell, double toughness)
{
    const auto corner = [&](int column, int row) { return Vec2{column * cell.x, row * cell.y}; };
    std::vector<Polygon> pieces;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            pieces.push_back(rectangle(corner(column, row), corner(column + 1, row + 1)));
    }
    return breakable(rectangle({}, corner(columns, rows)), pieces, toughness);
}

LayoutBody wall(int columns, int rows, Vec2 cell, double toughness)
{
    LayoutBody body = grid(columns, rows, cell, toughness);
    body.type = BodyType::Static;
    for (int column = 0; column < columns; ++column)
        body.pieces[column].anchor = true;
    return body;
}

LayoutBody shards(const Polygon& shape, int lines, unsigned seed, double toughness)
{
    std::mt19937 random(seed);
    const auto share = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    const Box box = bounds(shape.outline);
    std::vector<Polygon> pieces{shape};
    for (int i = 0; i < lines; ++i) {
        const Vec2 through = box.min + Vec2{box.size().x * share(), box.size().y * share()};
        const Vec2 along = rotated(box.size() * 2, 7 * share());
        std::vector<Polygon> next;
        for (const Polygon& piece : pieces) {
            const std::vector<Polygon> parts = cutPolygon(piece, {through - along, through + along}).pieces;
            next.insert(next.end(), parts.begin(), parts.end());
            if (parts.empty())
                next.push_back(piece);
        }
        pieces = std::move(next);
    }
    return breakable(shape, pieces, toughness);
}

LayoutBody shattered(const Polygon& shape, const PatternSettings& pattern, double toughness)
{
    return breakable(shape, shatter(shape, pattern)->pieces, toughness);
}

LayoutBody anchoredBy(LayoutBody body, const Polygon& footing)
{
    const LayoutPiece piece = plainBody({footing}).pieces[0];
    const int anchor = static_cast<int>(body.pieces.size());
    for (int index = 0; index < anchor; ++index) {
        for (const SharedBorder& border : sharedBorders({&body.pieces[index].polygon, &footing}))
            body.bonds.push_back({index, anchor, border.length});
    }
    body.type = BodyType::Static;
    body.intact.push_back(piece);
    body.pieces.emplace_back(piece).anchor = true;
    return body;
}

LayoutBody madeOf(LayoutBody body, const Material& material)
{
    body.mass = {};
    for (LayoutPiece& piece : body.pieces) {
        piece.material = material;
        body.mass = body.mass + massProperties(piece.polygon, material.density);
    }
    for (LayoutPiece& shape : body.intact)
        shape.material = material;
    return body;
}

Vec2 toVec(b2Vec2 point)
{
    return {point.x, point.y};
}

Pose poseOf(const LiveBody& body)
{
    return {toVec(body.body->GetPosition()), body.body->GetAngle()};
}

Scene::Scene(WorldOptions options) : world(physics, noting(*this, std::move(options))) {}

BodyId Scene::add(const LayoutBody& body, const Launch& launch)
{
    const Spawned spawned = world.spawn(body, launch);
    if (!spawned.error.empty())
        throw std::invalid_argument(spawned.error);
    return spawned.bodies.front();
}

void Scene::addFloor()
{
    world.load({.bodies = {ground()}});
}

StepReport Scene::run(double seconds)
{
    StepReport total;
    for (long step = 0; step < std::lround(seconds / frameTime); ++step)
        total += world.step(frameTime);
    return total;
}

StepReport Scene::slice(const Segment& line, SliceOptions options)
{
    world.slice(line, std::move(options));
    return world.applyRequests();
}

Totals Scene::totals() const
{
    Totals totals;
    for (const b2Body* body = physics.GetBodyList(); body; body = body->GetNext()) {
        const double mass = body->GetMass();
        const double inertia = body->GetInertia() - mass * body->GetLocalCenter().LengthSquared();
        const Vec2 velocity = toVec(body->GetLinearVelocity());
        const double spin = body->GetAngularVelocity();
        totals.mass += mass;
        totals.momentum += velocity * mass;
        totals.angularMomentum += inertia * spin + mass * cross(toVec(body->GetWorldCenter()), velocity);
        totals.kineticEnergy += (mass * dot(velocity, velocity) + inertia * spin * spin) / 2;
    }
    return totals;
}

double Scene::area(BodyType type) const
{
    double total = 0;
    for (const LiveBody* live : world.bodies())
        total += live->definition.name.starts_with("body") && live->definition.type == type
                     ? solidArea(live->definition)
                     : 0;
    return total;
}

int Scene::awakeCount() const
{
    return static_cast<int>(
        std::ranges::count_if(world.bodies(), [](const LiveBody* live) { return live->body->IsAwake(); }));
}

b2Body& Scene::body(BodyId id) const
{
    if (!world.find(id))
        throw std::invalid_argument("the body is gone");
    return *world.find(id)->body;
}

} // namespace kerf::test
