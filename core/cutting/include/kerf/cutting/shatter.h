#pragma once

#include <kerf/base/message.h>
#include <kerf/base/progress.h>
#include <kerf/cutting/pattern.h>
#include <kerf/geometry/cut.h>

#include <string_view>

namespace kerf {

struct Blank;

/// Which way a pattern's grain runs when it is given no angle.
enum class Grain { None, Level, AlongShape, AcrossShape };

struct Pattern {
    std::string_view name;
    Message title;
    Message summary;
    /// They may reach past the shape, and may end on each other.
    std::vector<Segment> (*cracks)(const Blank&) = nullptr;
    Grain grain = Grain::None;
    bool usesFocus = false;
    bool isExact = false; ///< Gives the very count that was asked for. The others come within 20% of it.

    bool usesAngle() const { return grain != Grain::None; }
};

const std::vector<Pattern>& patterns();

/// Null for an unknown name.
const Pattern* findPattern(std::string_view name);

/// Breaks a valid polygon into pieces that tile it, the same on every machine. There are fewer than were asked for
/// only where they would be slivers. The first pattern stands in for an unknown one. Throws an Error for
/// a focus or an angle that is out of range, and past the limit of work.
Cut shatter(const Polygon& shape, const PatternSettings& settings, const Progress& progress = {});

/// The angle of the grain that `shatter` uses.
double grainAngle(const Polygon& shape, const PatternSettings& settings);

struct Seam {
    Segment segment;
    int left = 0; ///< The pieces on either side, by index.
    int right = 0;
};

/// The edges that two of the pieces share, each once.
std::vector<Seam> seamsOf(const std::vector<Polygon>& pieces);

} // namespace kerf
