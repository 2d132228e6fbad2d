#pragma once

#include <kerf/base/progress.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/body.h>

namespace kerf {

bool worksOn(const Step& step, const Id& shape);

/// The shapes as they are now.
PatternBasis basisOf(const std::vector<Shape>& shapes);

/// Gives each pattern that has no basis the body's present shapes. Call it before they change.
void pinPatterns(Body& body);

/// Drops each basis that says nothing but what the body's shapes say.
void dropRedundantBases(Body& body);

/// False for one that was spoiled by hand.
bool isUsable(const PatternBasis& basis);

/// Leads from a pattern's frame to its body's and back. Polygons keep their winding.
class PatternFrame {
public:
    explicit PatternFrame(const PatternBasis& basis);

    Polygon toBody(Polygon polygon) const;
    Polygon toPattern(Polygon polygon) const;
    /// The outline and the settings' count and seed are the pattern's; its focus, its angle and the result the body's.
    Cut shatter(const Polygon& outline, PatternSettings settings, const Progress& progress) const;

private:
    Vec2 toPattern(Vec2 vector) const;

    Vec2 m_origin;
    Vec2 m_x;
    Vec2 m_y;
};

/// As `shatter`. Throws an Error or Cancelled.
Cut shatterOrThrow(const Polygon& shape, const PatternSettings& settings, const Progress& progress);

} // namespace kerf
