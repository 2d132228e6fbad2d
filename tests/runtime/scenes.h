#pragma once

#include "support/checks.h"
#include "support/shapes.h"

#include <kerf/fracture/pattern.h>
#include <kerf/runtime/world.h>

#include <box2d/box2d.h>

namespace kerf::test {

inline constexpr double frameTime = 1.0 / 60;

LayoutBody plainBody(const std::vector<Polygon>& shapes, BodyType type = BodyType::Dynamic);
LayoutBody ball(double radius, double density = 2);
/// Its top is at y = 0.
LayoutBody ground();

LayoutBody breakable(const Polygon& shape, const std::vector<Polygon>& pieces, double toughness);
/// Equal cells from the origin, row by row from the bottom left.
LayoutBody grid(int columns, int rows, Vec2 cell, double toughness);
/// A static grid whose bottom row is anchored.
LayoutBody wall(int columns, int rows, Vec2 cell, double toughness);
/// The shape cut by seeded random lines.
LayoutBody shards(const Polygon& shape, int lines, unsigned seed, double toughness);
/// The shape broken by one of the editor's patterns.
LayoutBody shattered(const Polygon& shape, const PatternSettings& pattern, double toughness);
/// Makes it static, and adds the polygon as a piece that is an anchor.
LayoutBody anchoredBy(LayoutBody body, const Polygon& footing);
/// Gives all its shapes the material's density, strengths and the rest.
LayoutBody madeOf(LayoutBody body, const Material& material);

Vec2 toVec(b2Vec2 point);
Pose poseOf(const LiveBody& body);

/// Over the dynamic bodies. The angular momentum is about the world's origin.
struct Totals {
    double mass = 0;
    Vec2 momentum;
    double angularMomentum = 0;
    double kineticEnergy = 0;
};

/// A World that notes its events. It has no gravity until it loads a layout or gets a floor.
struct Scene {
    explicit Scene(WorldOptions options = {});

    /// Throws if the body is refused.
    BodyId add(const LayoutBody& body, const Launch& launch = {});
    void addFloor();
    /// The sum of the steps' reports.
    StepReport run(double seconds);
    StepReport slice(const Segment& line, SliceOptions options = {});
    Totals totals() const;
    b2Body& body(BodyId id) const;
    /// Of the bodies of that type that are named "body" or came from one.
    double area(BodyType type) const;
    int awakeCount() const;

    std::vector<SplitEvent> breaks;
    std::vector<SplitEvent> slices;
    b2World physics{{0, 0}};
    World world;
};

} // namespace kerf::test
