#include "box2d/bodies.h"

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

BodyType typeOf(const b2Body& body)
{
    return body.GetType() == b2_dynamicBody  ? BodyType::Dynamic
           : body.GetType() == b2_staticBody ? BodyType::Static
                                             : BodyType::Kinematic;
}

void addShape(LayoutBody& body, const b2Fixture& fixture)
{
    Surface surface;
    readSurface(fixture, surface);
    const b2Shape& shape = *fixture.GetShape();
    if (shape.GetType() == b2Shape::e_polygon) {
        const auto& polygon = static_cast<const b2PolygonShape&>(shape);
        const Ring ring = readPoints(polygon.m_vertices, polygon.m_count);
        body.pieces.push_back({surface, Polygon{ring}, {ring}});
    } else if (shape.GetType() == b2Shape::e_circle) {
        body.circles.push_back({surface, {fromBox2D(static_cast<const b2CircleShape&>(shape).m_p), shape.m_radius}});
    } else if (shape.GetType() == b2Shape::e_chain) {
        body.chains.push_back({surface, readChain(static_cast<const b2ChainShape&>(shape))});
    } else {
        const auto& edge = static_cast<const b2EdgeShape&>(shape);
        const Vec2 from = fromBox2D(edge.m_vertex1);
        const Vec2 to = fromBox2D(edge.m_vertex2);
        body.chains.push_back({surface, {Ring{from, to}}});
        if (!edge.m_oneSided)
            body.chains.push_back({surface, {Ring{to, from}}});
    }
}

} // namespace

BodySettings readSettings(const b2Body& body)
{
    return {.type = typeOf(body),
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

MassProperties readMass(const b2Body& body)
{
    const b2Vec2 center = body.GetLocalCenter();
    // The same product in floats as Box2D adds, so that a body that cannot turn gets exactly zero.
    const float inertia = body.GetInertia() - body.GetMass() * b2Dot(center, center);
    return {body.GetMass(), fromBox2D(center), std::max(inertia, 0.0F)};
}

fracture::BodyState readState(const b2Body& body, BodyId id)
{
    const fracture::Velocity velocity{fromBox2D(body.GetLinearVelocity()), body.GetAngularVelocity()};
    return {id,       typeOf(body),   poseOf(body),           velocity,
            velocity, readMass(body), body.GetGravityScale(), body.IsAwake() || body.GetType() == b2_staticBody};
}

bool readSurface(const b2Fixture& fixture, Surface& surface)
{
    bool hasChanged = false;
    // A value that only lost digits on its way into Box2D keeps them.
    const auto update = [&]<class Live>(auto& value, Live live) {
        if (static_cast<Live>(value) != live) {
            value = live;
            hasChanged = true;
        }
    };
    const b2Filter& filter = fixture.GetFilterData();
    update(surface.material.density, fixture.GetDensity());
    update(surface.material.friction, fixture.GetFriction());
    update(surface.material.restitution, fixture.GetRestitution());
    update(surface.filter, CollisionFilter{filter.categoryBits, filter.maskBits, filter.groupIndex});
    update(surface.sensor, fixture.IsSensor());
    return hasChanged;
}

LayoutBody readBody(const b2Body& body)
{
    LayoutBody definition{{}, readSettings(body), readMass(body)};
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
        addShape(definition, *fixture);
    return definition;
}

} // namespace kerf
