#include "capi/layouts.h"

#include <kerf/base/error.h>
#include <kerf/geometry/circle.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/json/fields.h>
#include <kerf/json/writer.h>
#include <kerf/layout/layout_schema.h>
#include <kerf/layout/mesh.h>
#include <kerf/layout/strips.h>

#include <utility>

namespace kerf::test {
namespace {

Ring rectangleRing(Vec2 low, Vec2 high)
{
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

LayoutPiece pieceFor(const Polygon& polygon)
{
    return {{}, polygon, partition(polygon)};
}

LayoutBody plainBody(const std::string& name, BodyType type, Vec2 position, const Polygon& polygon)
{
    LayoutBody body;
    body.name = name;
    body.type = type;
    body.pose.position = position;
    body.pieces = {pieceFor(polygon)};
    body.mass = massProperties(polygon, Material().density);
    return body;
}

// Of squares of half a meter. A static one is anchored along its bottom, or along its left side if it is wider than
// high.
LayoutBody gridBody(const std::string& name, BodyType type, Vec2 position, int columns, int rows)
{
    constexpr double side = 0.5;
    LayoutBody body = plainBody(name, type, position, {rectangleRing({}, {columns * side, rows * side})});
    body.intact = std::exchange(body.pieces, {});
    body.toughness = 50;
    for (int index = 0; index < columns * rows; ++index) {
        const int column = index % columns;
        const int row = index / columns;
        const Vec2 low{column * side, row * side};
        body.pieces.push_back(pieceFor({rectangleRing(low, low + Vec2{side, side})}));
        body.pieces.back().anchor = type == BodyType::Static && (columns > rows ? column : row) == 0;
        if (column > 0)
            body.bonds.push_back({index - 1, index, side});
        if (row > 0)
            body.bonds.push_back({index - columns, index, side});
    }
    return body;
}

LayoutBody roundBody(const std::string& name, Vec2 position, double radius, double density)
{
    LayoutBody body;
    body.name = name;
    body.pose.position = position;
    body.circles = {{{}, {{}, radius}}};
    body.circles[0].material.density = density;
    body.mass = circleMass({}, radius, density);
    return body;
}

LayoutBody crateBody()
{
    LayoutBody crate = gridBody("crate", BodyType::Dynamic, {-3, 0.5}, 3, 3);
    crate.pose.angle = 0.3;
    crate.className = "loot";
    crate.properties["coins"] = {.type = PropertyType::Number, .number = 7};
    crate.properties["label"] = {.text = "木箱"};
    crate.texture = Texture{"crate.png", {{0.75, 0.75}, 0.1}, {2, 2}};
    for (LayoutPiece& piece : crate.pieces) {
        piece.material.name = "wood";
        piece.material.debrisLife = 2;
        piece.mesh = meshFor(piece.polygon, *crate.texture);
    }
    return crate;
}

LayoutJoint jointBetween(const std::string& name, JointType type, int body, Vec2 onGround)
{
    LayoutJoint joint;
    joint.name = name;
    joint.type = type;
    joint.bodyB = body;
    joint.anchorA = onGround;
    return joint;
}

void dress(LayoutBody& body, const Looks& looks)
{
    const auto paint = [&](auto& shape) {
        shape.material.name = "earth";
        shape.texture = textureFor({}, &looks.at("earth"));
    };
    std::ranges::for_each(body.pieces, paint);
    std::ranges::for_each(body.intact, paint);
    std::ranges::for_each(body.circles, paint);
    body.edging = edgingOf(body, looks).value();
}

std::string layoutFile(Layout layout)
{
    JsonWriter writer;
    writeFields(writer, [&](Fields& fields) { describeLayout(fields, layout); });
    return orThrow(writer.finish());
}

} // namespace

std::string yardLayout()
{
    using enum BodyType;
    const Polygon frame{rectangleRing({-1, -2}, {1, 0}), {{{0, -1.5}, {-0.5, -1}, {0, -0.5}, {0.5, -1}}}};
    Layout yard;
    yard.bodies = {plainBody("ground", Static, {}, {rectangleRing({-20, -3}, {20, 0})}),
                   plainBody("frame", Dynamic, {-7, 5}, frame),
                   roundBody("wheel", {-11, 3}, 0.8, 2),
                   gridBody("ledge", Static, {-18, 3}, 8, 2),
                   gridBody("wall", Static, {0, 0}, 3, 10),
                   gridBody("tower", Dynamic, {3, 0.02}, 2, 8),
                   plainBody("weight", Dynamic, {-15, 4.02}, {rectangleRing({}, {0.8, 0.8})}),
                   crateBody()};
    yard.bodies[0].chains = {{{}, {{{20, 9}, {20, 0}}}}, {{}, {{{-20, 0}, {-20, 9}}}}};
    for (std::vector<LayoutPiece>* pieces : {&yard.bodies[3].pieces, &yard.bodies[3].intact}) {
        for (LayoutPiece& piece : *pieces)
            piece.material.tensileStrength = 1500;
    }
    yard.looks["earth"] = {.texture = "earth.png", .top = {{"grass.png", {1, 0.3}, 0.1}}, .fresh = {{"soil.png"}}};
    yard.layers = {"back", "front"};
    yard.pixelArt = true;
    for (const int body : {1, 2, 4})
        dress(yard.bodies[body], yard.looks);
    double x = 6;
    for (const char* pattern : {"voronoi", "radial", "bricks", "splinters", "slices"}) {
        LayoutBody pane = plainBody(pattern, Dynamic, {x, 0.02}, {{{0, 0}, {2, 0}, {1.9, 2.1}, {0.2, 1.7}}});
        pane.toughness = 10;
        pane.onImpact = ImpactPattern{pattern, 12};
        yard.bodies.push_back(pane);
        x += 2.7;
    }
    yard.joints = {jointBetween("rope", JointType::Distance, 1, {-7, 8}),
                   jointBetween("hinge", JointType::Revolute, 2, {-11, 3})};
    yard.joints[0].length = 3;
    yard.joints[1].breakForce = 500;
    yard.markers = {{{.name = "start"}, {{-5, 1}, 0.5}}};
    yard.images = {{{.name = "sky"}, {"sky.png"}}, {{.name = "stamp"}, {"stamp.png", {{0.2, 0.2}}}, 7}};
    return layoutFile(yard);
}

std::string ballLayout()
{
    Layout layout;
    layout.bodies = {roundBody("ball", {}, 0.4, 60 / circleMass({}, 0.4, 1).mass)};
    return layoutFile(layout);
}

} // namespace kerf::test
