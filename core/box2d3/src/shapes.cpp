#include "shapes.h"

#include <algorithm>

namespace kerf::box2d3 {
namespace {

// Box2D 2 keeps polygons 0.015 m apart, and the core draws broken faces in to make room for that. Without the same
// skin, rubble would sink into itself.
constexpr float skin = 0.0075F;

// A layout's filter has 16 bits. In a mask, the last of them also stands for Box2D's other 48.
uint64_t widenedMask(uint32_t mask)
{
    return mask & 0x8000 ? mask | ~uint64_t{0xffff} : mask;
}

b2ShapeDef defOf(const KerfSurface& surface)
{
    b2ShapeDef def = b2DefaultShapeDef();
    def.density = narrow(surface.density);
    def.material.friction = narrow(surface.friction);
    def.material.restitution = narrow(surface.restitution);
    def.filter = {surface.category, widenedMask(surface.mask), surface.group};
    def.isSensor = surface.flags & KERF_SENSOR;
    def.enableSensorEvents = def.enableContactEvents = def.enableHitEvents = true;
    def.updateBodyMass = false;
    return def;
}

b2ShapeDef defOf(b2ShapeId shape)
{
    b2ShapeDef def = b2DefaultShapeDef();
    def.userData = b2Shape_GetUserData(shape);
    def.density = b2Shape_GetDensity(shape);
    def.material = b2Shape_GetSurfaceMaterial(shape);
    def.filter = b2Shape_GetFilter(shape);
    def.isSensor = b2Shape_IsSensor(shape);
    def.enableSensorEvents = b2Shape_AreSensorEventsEnabled(shape);
    def.enableContactEvents = b2Shape_AreContactEventsEnabled(shape);
    def.enableHitEvents = b2Shape_AreHitEventsEnabled(shape);
    def.enablePreSolveEvents = b2Shape_ArePreSolveEventsEnabled(shape);
    def.updateBodyMass = false;
    return def;
}

// The first and the last point only shape the contacts at the ends.
std::vector<b2ShapeId> createChain(b2BodyId body, const b2ShapeDef& def, const std::vector<b2Vec2>& points)
{
    b2ChainDef chain = b2DefaultChainDef();
    chain.userData = def.userData;
    chain.points = points.data();
    chain.count = countOf(points);
    chain.materials = &def.material;
    chain.materialCount = 1;
    chain.filter = def.filter;
    chain.enableSensorEvents = def.enableSensorEvents;
    std::vector<b2ShapeId> segments = listOf(b2CreateChain(body, &chain), b2Chain_GetSegmentCount, b2Chain_GetSegments);
    for (const b2ShapeId segment : segments) {
        b2Shape_EnableContactEvents(segment, def.enableContactEvents);
        b2Shape_EnableHitEvents(segment, def.enableHitEvents);
        b2Shape_EnablePreSolveEvents(segment, def.enablePreSolveEvents);
    }
    return segments;
}

std::vector<b2ShapeId> addChain(b2BodyId body, const b2ShapeDef& def, std::vector<b2Vec2> points, bool isLoop)
{
    // Box2D aborts on a segment as short as its slop, to which rounding can bring one.
    constexpr float shortest = 0.006F;
    if (isLoop)
        points.push_back(points.front());
    const auto areClose = [](b2Vec2 a, b2Vec2 b) { return b2Distance(a, b) < shortest; };
    points.erase(std::unique(points.begin(), points.end(), areClose), points.end());
    const size_t last = points.size() - 1;
    // Box2D's chains cannot be sensors, but its segments can.
    if (def.isSensor || last == 0) {
        std::vector<b2ShapeId> segments;
        for (size_t index = 0; index < last; ++index) {
            const b2Segment segment{points[index], points[index + 1]};
            segments.push_back(b2CreateSegmentShape(body, &def, &segment));
        }
        return segments;
    }
    const b2Vec2 before = isLoop ? points[last - 1] : 2 * points[0] - points[1];
    const b2Vec2 after = isLoop ? points[1] : 2 * points[last] - points[last - 1];
    points.insert(points.begin(), before);
    points.push_back(after);
    return createChain(body, def, points);
}

b2ShapeId copyShape(b2ShapeId shape, b2BodyId body, b2Vec2 offset)
{
    const b2ShapeDef def = defOf(shape);
    if (b2Shape_GetType(shape) == b2_circleShape) {
        b2Circle circle = b2Shape_GetCircle(shape);
        circle.center -= offset;
        return b2CreateCircleShape(body, &def, &circle);
    }
    if (b2Shape_GetType(shape) == b2_capsuleShape) {
        b2Capsule capsule = b2Shape_GetCapsule(shape);
        capsule.center1 -= offset;
        capsule.center2 -= offset;
        return b2CreateCapsuleShape(body, &def, &capsule);
    }
    if (b2Shape_GetType(shape) == b2_segmentShape) {
        b2Segment segment = b2Shape_GetSegment(shape);
        segment.point1 -= offset;
        segment.point2 -= offset;
        return b2CreateSegmentShape(body, &def, &segment);
    }
    const b2Polygon polygon = b2Shape_GetPolygon(shape);
    const b2Polygon moved = b2TransformPolygon({-offset, b2Rot_identity}, &polygon);
    return b2CreatePolygonShape(body, &def, &moved);
}

std::vector<b2Vec2> outlineOf(const b2Polygon& polygon)
{
    if (polygon.radius == 0)
        return {polygon.vertices, polygon.vertices + polygon.count};
    constexpr int sidesPerCorner = 3;
    std::vector<b2Vec2> outline;
    for (int index = 0; index < polygon.count; ++index) {
        const b2Vec2 from = polygon.normals[(index + polygon.count - 1) % polygon.count];
        const b2Vec2 to = polygon.normals[index];
        const float turn = std::atan2(std::abs(b2Cross(from, to)), b2Dot(from, to));
        for (int side = 0; side <= sidesPerCorner; ++side) {
            const float angle = turn * static_cast<float>(side) / sidesPerCorner;
            outline.push_back(polygon.vertices[index] +
                              polygon.radius * b2RotateVector({std::cos(angle), std::sin(angle)}, from));
        }
    }
    return outline;
}

} // namespace

std::vector<b2ShapeId> addFixture(b2BodyId body, const KerfNewFixture& fixture, std::span<const KerfVec2> points,
                                  b2ShapeId model)
{
    b2ShapeDef def = b2Shape_IsValid(model) ? defOf(model) : defOf(fixture.surface);
    def.filter.maskBits &= ~uint64_t{fixture.ignores};
    def.enablePreSolveEvents = true;
    std::vector<b2Vec2> corners(points.size());
    std::ranges::transform(points, corners.begin(), toBox2D);
    if (fixture.shape.kind == KERF_CHAIN)
        return addChain(body, def, corners, fixture.flags & KERF_LOOP);
    if (fixture.shape.kind == KERF_CIRCLE) {
        const b2Circle circle{corners.front(), narrow(fixture.radius)};
        return {b2CreateCircleShape(body, &def, &circle)};
    }
    const b2Hull hull = b2ComputeHull(corners.data(), countOf(corners));
    if (hull.count == 0)
        return {};
    const b2Polygon polygon = b2MakePolygon(&hull, skin);
    return {b2CreatePolygonShape(body, &def, &polygon)};
}

std::vector<b2ShapeId> fixtureOf(b2ShapeId shape)
{
    if (b2Shape_GetType(shape) != b2_chainSegmentShape)
        return {shape};
    return listOf(b2Shape_GetParentChain(shape), b2Chain_GetSegmentCount, b2Chain_GetSegments);
}

std::vector<b2ShapeId> copyFixture(const std::vector<b2ShapeId>& fixture, b2BodyId body, b2Vec2 offset)
{
    if (b2Shape_GetType(fixture.front()) != b2_chainSegmentShape)
        return {copyShape(fixture.front(), body, offset)};
    std::vector<b2Vec2> points{b2Shape_GetChainSegment(fixture.front()).ghost1 - offset};
    for (const b2ShapeId segment : fixture)
        points.push_back(b2Shape_GetChainSegment(segment).segment.point1 - offset);
    const b2ChainSegment last = b2Shape_GetChainSegment(fixture.back());
    points.insert(points.end(), {last.segment.point2 - offset, last.ghost2 - offset});
    std::vector<b2ShapeId> copies = createChain(body, defOf(fixture.front()), points);
    for (size_t index = 0; index < copies.size(); ++index) {
        b2Shape_SetSurfaceMaterial(copies[index], b2Shape_GetSurfaceMaterial(fixture[index]));
        b2Shape_SetUserData(copies[index], b2Shape_GetUserData(fixture[index]));
    }
    return copies;
}

void destroyFixture(const std::vector<b2ShapeId>& fixture)
{
    for (const b2ShapeId shape : fixture) {
        if (!b2Shape_IsValid(shape))
            continue;
        if (b2Shape_GetType(shape) == b2_chainSegmentShape)
            b2DestroyChain(b2Shape_GetParentChain(shape));
        else
            b2DestroyShape(shape, false);
    }
}

KerfSurface readSurface(b2ShapeId shape)
{
    const b2Filter filter = b2Shape_GetFilter(shape);
    return {.density = b2Shape_GetDensity(shape),
            .friction = b2Shape_GetFriction(shape),
            .restitution = b2Shape_GetRestitution(shape),
            .category = static_cast<uint16_t>(filter.categoryBits),
            .mask = static_cast<uint16_t>(filter.maskBits),
            .group = std::clamp(filter.groupIndex, INT16_MIN, INT16_MAX),
            .flags = flagIf(b2Shape_IsSensor(shape), KERF_SENSOR)};
}

std::vector<b2Vec2> pointsOf(b2ShapeId shape)
{
    switch (b2Shape_GetType(shape)) {
    case b2_circleShape:
        return {b2Shape_GetCircle(shape).center};
    case b2_capsuleShape: {
        const b2Capsule capsule = b2Shape_GetCapsule(shape);
        const b2Vec2 normal = b2RightPerp(b2Normalize(capsule.center2 - capsule.center1));
        return outlineOf({.vertices = {capsule.center1, capsule.center2},
                          .normals = {normal, -normal},
                          .radius = capsule.radius,
                          .count = 2});
    }
    case b2_segmentShape:
        return {b2Shape_GetSegment(shape).point1, b2Shape_GetSegment(shape).point2};
    case b2_chainSegmentShape:
        return {b2Shape_GetChainSegment(shape).segment.point1, b2Shape_GetChainSegment(shape).segment.point2};
    default:
        return outlineOf(b2Shape_GetPolygon(shape));
    }
}

} // namespace kerf::box2d3
