#include "box2d/bodies.h"

#include <kerf/geometry/measure.h>
#include <kerf/runtime/convert.h>

#include <box2d/b2_chain_shape.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>

#include <algorithm>

namespace kerf {
namespace {

Ring readPoints(const b2Vec2* points, int count)
{
    Ring ring(count);
    std::transform(points, points + count, ring.begin(), fromBox2D);
    return ring;
}

Chain readChain(const b2ChainShape& shape)
{
    Chain chain{readPoints(shape.m_vertices, shape.m_count)};
    chain.loop = chain.points.size() > 3 && chain.points.front() == chain.points.back();
    if (chain.loop)
        chain.points.pop_back();
    return chain;
}

BodySettings readSettings(const b2Body& body)
{
    return {.type = body.GetType() == b2_dynamicBody  ? BodyType::Dynamic
                    : body.GetType() == b2_staticBody ? BodyType::Static
                                                      : BodyType::Kinematic,
            .pose = poseOf(body),
            .linearVelocity = fromBox2D(body.GetLinearVelocity()),
            .angularVelocity = body.GetAngularVelocity(),
            .linearDamping = body.GetLinearDamping(),
            .angularDamping = body.GetAngularDamping(),
            .gravityScale = body.GetGravityScale(),
            .bullet = body.IsBullet(),
            .fixedRotation = body.IsFixedRotation(),
            .allowSleep = body.IsSleepingAllowed(),
            .awake = body.IsAwake() || body.GetType() == b2_staticBody,
            .enabled = body.IsEnabled()};
}

void readSurface(const b2Fixture& fixture, Surface& surface)
{
    // A value that only lost digits on its way into Box2D keeps them.
    const auto update = [](double& value, float live) {
        if (static_cast<float>(value) != live)
            value = live;
    };
    update(surface.material.density, fixture.GetDensity());
    update(surface.material.friction, fixture.GetFriction());
    update(surface.material.restitution, fixture.GetRestitution());
    const b2Filter& filter = fixture.GetFilterData();
    surface.filter = {filter.categoryBits, filter.maskBits, filter.groupIndex};
    surface.sensor = fixture.IsSensor();
}

ShapeRef addShape(LayoutBody& body, const b2Fixture& fixture)
{
    Surface surface;
    readSurface(fixture, surface);
    const b2Shape& shape = *fixture.GetShape();
    if (shape.GetType() == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(shape);
        const Ring ring = readPoints(polygon.m_vertices, polygon.m_count);
        body.pieces.push_back({surface, Polygon{ring}, {ring}});
        return {ShapeRef::Kind::Piece, static_cast<int>(body.pieces.size()) - 1};
    }
    if (shape.GetType() == b2Shape::e_circle) {
        body.circles.push_back({surface, {fromBox2D(static_cast<const b2CircleShape&>(shape).m_p), shape.m_radius}});
        return {ShapeRef::Kind::Circle, static_cast<int>(body.circles.size()) - 1};
    }
    if (shape.GetType() == b2Shape::e_chain) {
        body.chains.push_back({surface, readChain(static_cast<const b2ChainShape&>(shape))});
    } else {
        const auto& edge = static_cast<const b2EdgeShape&>(shape);
        const Vec2 from = fromBox2D(edge.m_vertex1);
        const Vec2 to = fromBox2D(edge.m_vertex2);
        body.chains.push_back({surface, {Ring{from, to}}});
        if (!edge.m_oneSided)
            body.chains.push_back({surface, {Ring{to, from}}});
    }
    return {ShapeRef::Kind::Chain, static_cast<int>(body.chains.size()) - 1};
}

// What the game changed on an intact shape's fixture holds for the pieces inside that shape.
void readIntactSurface(const b2Fixture& fixture, LayoutPiece& shape, std::vector<LayoutPiece>& pieces)
{
    const Surface before = static_cast<const Surface&>(shape);
    readSurface(fixture, shape);
    if (before == static_cast<const Surface&>(shape))
        return;
    for (LayoutPiece& piece : pieces) {
        if (contains(shape.polygon, interiorPoint(piece.polygon)))
            readSurface(fixture, piece);
    }
}

} // namespace

MassProperties readMass(const b2Body& body)
{
    const b2Vec2 center = body.GetLocalCenter();
    // The same product in floats as Box2D adds, so that a body that cannot turn gets exactly zero.
    const float inertia = body.GetInertia() - body.GetMass() * b2Dot(center, center);
    return {body.GetMass(), fromBox2D(center), std::max(inertia, 0.0F)};
}

BuiltBody readBody(b2Body& body, LayoutBody& definition)
{
    BuiltBody built{&body};
    static_cast<BodySettings&>(definition) = readSettings(body);
    definition.mass = readMass(body);
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        built.shapes[fixture] = addShape(definition, *fixture);
    return built;
}

LayoutBody presentState(const BuiltBody& built, LayoutBody definition)
{
    const b2Body& body = *built.body;
    static_cast<BodySettings&>(definition) = readSettings(body);
    if (definition.type == BodyType::Dynamic && static_cast<float>(definition.mass.mass) != body.GetMass())
        definition.mass = readMass(body);
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        const auto found = built.shapes.find(fixture);
        if (found == built.shapes.end())
            continue;
        const ShapeRef shape = found->second;
        if (shape.kind == ShapeRef::Kind::Intact)
            readIntactSurface(*fixture, definition.intact[shape.index], definition.pieces);
        else
            readSurface(*fixture, surfaceOf(definition, shape));
    }
    return definition;
}

} // namespace kerf
