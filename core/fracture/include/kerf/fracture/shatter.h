#pragma once

#include <kerf/base/result.h>
#include <kerf/fracture/pattern.h>
#include <kerf/geometry/cut.h>

#include <functional>
#include <string_view>

namespace kerf {

struct PatternInput;

/// Which way a pattern's grain runs when it is given no angle.
enum class Grain { None, Level, AlongShape, AcrossShape };

struct Pattern {
    std::string_view name;
    Message title;
    Message summary;
    /// They may reach past the shape, and may end on each other.
    std::vector<Segment> (*cracks)(const PatternInput&) = nullptr;
    Grain grain = Grain::None;
    bool usesFocus = false;
    bool isExact = false; ///< Gives the very count that was asked for. The others come within 20% of it.

    bool usesAngle() const { return grain != Grain::None; }
};

const std::vector<Pattern>& patterns();

/// Null for an unknown name.
const Pattern* findPattern(std::string_view name);

/// Gets the share that is done, from 0 to 1, and returns false to cancel. It must not throw.
using ShatterListener = std::function<bool(double)>;

/// Breaks a valid polygon into pieces that tile it, the same on every machine. There are fewer than were asked for
/// only where they would be slivers. The first pattern stands in for an unknown one. Fails for a focus or an angle that
/// is out of range, past the limit of work, and with an empty message if it is cancelled.
Result<Cut> shatter(const Polygon& shape, const PatternSettings& settings, const ShatterListener& listener = {});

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
