#include "box2d/bodies.h"
#include <kerf/layout/mass_limits.h>

#include <kerf/runtime/convert.h>

#include <box2d/b2_chain_shape.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <algorithm>

namespace kerf {
namespace {

// The ring is a hull already. b2PolygonShape::Set would build it again, and can abort on a thin fixture of the game's
// own that has been moved to a new origin.
b2PolygonShape polygonShape(const Ring& ring)
{
    b2PolygonShape shape;
    shape.m_count = static_cast<int32>(ring.size());
    shape.m_centroid = toBox2D(centroid(Polygon{ring}));
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec2 edge = ring[(i + 1) % ring.size()] - ring[i];
        shape.m_vertices[i] = toBox2D(ring[i]);
        shape.m_normals[i] = toBox2D(-leftNormal(edge) / length(edge));
    }
    return shape;
}

// Returns false if rounding leaves too few points.
bool makeChain(b2ChainShape& shape, const Chain& chain)
{
    const auto areApart = [](b2Vec2 a, b2Vec2 b) { return b2DistanceSquared(a, b) > b2_linearSlop * b2_linearSlop; };
    std::vector<b2Vec2> points;
    for (const Vec2 point : chain.points) {
        if (points.empty() || areApart(points.back(), toBox2D(point)))
            points.push_back(toBox2D(point));
    }
    while (chain.loop && points.size() > 1 && !areApart(points.back(), points.front()))
        points.pop_back();
    const auto count = static_cast<int32>(points.size());
    if (count < (chain.loop ? 3 : 2))
        return false;
    if (chain.loop)
        shape.CreateLoop(points.data(), count);
    else
        shape.CreateChain(points.data(), count, 2 * points[0] - points[1], 2 * points[count - 1] - points[count - 2]);
    return true;
}

b2Fixture* attach(b2Body& body, const b2Shape& shape, const fracture::NewFixture& fixture, const b2Fixture* model)
{
    const Surface& surface = *fixture.surface;
    b2FixtureDef def;
    def.shape = &shape;
    def.friction = model ? model->GetFriction() : static_cast<float>(surface.material.friction);
    def.restitution = model ? model->GetRestitution() : static_cast<float>(surface.material.restitution);
    def.restitutionThreshold = model ? model->GetRestitutionThreshold() : def.restitutionThreshold;
    def.isSensor = model ? model->IsSensor() : surface.sensor;
    def.filter.categoryBits = surface.filter.category;
    def.filter.maskBits = surface.filter.mask;
    def.filter.groupIndex = surface.filter.group;
    if (model)
        def.filter = model->GetFilterData();
    def.filter.maskBits &= ~fixture.ignores;
    b2Fixture* made = body.CreateFixture(&def);
    // A density in the definition would make Box2D sum the mass again for each fixture, and abort on an outlying one.
    made->SetDensity(model ? model->GetDensity() : static_cast<float>(surface.material.density));
    return made;
}

void setMass(b2Body& body, const MassProperties& mass)
{
    b2MassData data{0, toBox2D(mass.center), 0};
    if (mass.mass > 0) {
        const double kilograms = std::clamp(mass.mass, limits::mass.min, limits::mass.max);
        data.mass = static_cast<float>(kilograms);
        if (mass.inertia > 0) {
            const double offCenter = kilograms * dot(mass.center, mass.center);
            const double inertia = std::clamp(mass.inertia, limits::inertia.min, limits::inertia.max);
            data.I = static_cast<float>(std::max(inertia, limits::inertiaShare * offCenter) + offCenter);
        }
    }
    body.SetMassData(&data);
}

b2BodyDef bodyDef(const BodySettings& settings)
{
    b2BodyDef def;
    def.type = settings.type == BodyType::Dynamic  ? b2_dynamicBody
               : settings.type == BodyType::Static ? b2_staticBody
                                                   : b2_kinematicBody;
    def.position = toBox2D(settings.pose.position);
    def.angle = static_cast<float>(settings.pose.angle);
    def.linearDamping = static_cast<float>(settings.linearDamping);
    def.angularDamping = static_cast<float>(settings.angularDamping);
    def.gravityScale = static_cast<float>(settings.gravityScale);
    def.bullet = settings.bullet;
    def.fixedRotation = settings.fixedRotation;
    def.allowSleep = settings.allowSleep;
    def.awake = settings.awake;
    def.enabled = settings.enabled;
    return def;
}

} // namespace

b2Body& createBody(b2World& world, const BodySettings& settings)
{
    const b2BodyDef def = bodyDef(settings);
    return *world.CreateBody(&def);
}

b2Fixture* addFixture(b2Body& body, const fracture::NewFixture& fixture, const b2Fixture* model)
{
    if (fixture.shape.kind == ShapeRef::Kind::Circle) {
        b2CircleShape shape;
        shape.m_p = toBox2D(fixture.points.front());
        shape.m_radius = static_cast<float>(fixture.radius);
        return attach(body, shape, fixture, model);
    }
    if (fixture.shape.kind == ShapeRef::Kind::Chain) {
        b2ChainShape shape;
        return makeChain(shape, {fixture.points, fixture.loop}) ? attach(body, shape, fixture, model) : nullptr;
    }
    return attach(body, polygonShape(fixture.points), fixture, model);
}

void removeFixtures(b2Body& body, const std::vector<b2Fixture*>& fixtures)
{
    // Box2D sums a dynamic body's mass again after each one, unless the others have no density.
    std::vector<std::pair<b2Fixture*, float>> densities;
    const bool sumsMass = body.GetType() == b2_dynamicBody && !fixtures.empty();
    for (b2Fixture* fixture = sumsMass ? body.GetFixtureList() : nullptr; fixture; fixture = fixture->GetNext()) {
        if (std::ranges::count(fixtures, fixture) == 0)
            densities.emplace_back(fixture, fixture->GetDensity());
        fixture->SetDensity(0);
    }
    for (b2Fixture* fixture : fixtures)
        body.DestroyFixture(fixture);
    for (const auto& [fixture, density] : densities)
        fixture->SetDensity(density);
}

void setMassAndVelocity(b2Body& body, const MassProperties& mass, const BodySettings& settings)
{
    // Moving the center of mass changes the velocity, so the velocity comes last.
    setMass(body, mass);
    body.SetLinearVelocity(toBox2D(settings.linearVelocity));
    body.SetAngularVelocity(static_cast<float>(settings.angularVelocity));
}

} // namespace kerf
