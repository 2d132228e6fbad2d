#pragma once

#include <kerf/base/message.h>
#include <kerf/geometry/polygon.h>

#include <optional>

// What is wrong with a polygon from someone's own game. Vertices are numbered from 0, in the given order.

namespace kerf {

enum class Defect {
    TooFew,
    NoArea,
    Clockwise,
    CrossesItself,
    Concave,
    Collinear,
    TooClose,
    TooMany,
    TooSmall,
    OffCenter
};

struct Finding {
    Defect defect = Defect::TooFew;
    Message text;
    std::vector<Vec2> places;
};

enum class Engine { Box2D23, Box2D241, Box2D242, Box2D3, Planck, Love };

/// `Refuses` is an error that the game can handle. `Fails` is an assert, a hang, or a box in place of the polygon.
enum class Outcome { Keeps, Changes, Refuses, Fails };

struct Verdict {
    Engine engine = Engine::Box2D23;
    Outcome outcome = Outcome::Keeps;
    Message text;
    Ring shape; ///< What the game ends up with, if it goes on.
};

std::string nameOf(Engine engine);

/// What the engine makes of these points, in meters, at its default settings.
Verdict verdictOf(Engine engine, const Ring& points);

/// The faults that slicing code often has, in the order of docs/method.md.
enum class Pitfall {
    UprightLine,
    MovingBody,
    OwnMaterial,
    TooManyVertices,
    NearVertex,
    CollinearPoints,
    TwoFixtures,
    Concave
};

enum class Risk { Triggered, Clear, Unknown };

struct PitfallCheck {
    Pitfall pitfall = Pitfall::UprightLine;
    Risk risk = Risk::Unknown;
    Message name;
    Message text; ///< Empty if it is clear.
    std::vector<Vec2> places;
};

struct Specimen {
    Ring points;
    std::optional<Segment> line;
    double pixelsPerMeter = 1;
    bool yDown = false;
};

/// In meters with y up.
struct Diagnosis {
    Ring points; ///< Rounded to 32-bit floats.
    std::optional<Segment> line;
    std::vector<Finding> findings;
    std::vector<Verdict> verdicts;
    std::vector<PitfallCheck> pitfalls; ///< Empty without a line.
    bool isCut = false;
    Message cutSummary;
    std::vector<Polygon> mended; ///< Valid, and thick enough for fixtures. Empty if nothing can be saved.
    Message mending;
};

/// Throws an Error for a coordinate that no level can hold, for more than 10,000 points, or past the limit of work.
Diagnosis diagnose(const Specimen& specimen);

} // namespace kerf
