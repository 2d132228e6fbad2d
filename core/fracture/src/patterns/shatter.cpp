#include <kerf/base/limits.h>
#include <kerf/fracture/shatter.h>
#include <kerf/geometry/angles.h>
#include <kerf/geometry/moments.h>
#include <kerf/geometry/network_cut.h>

#include "patterns/pattern_input.h"
#include "patterns/seams.h"

#include <queue>

// A pattern only aims for a count: a concave shape parts its cells, and slivers vanish. So it is tried at a few
// sizes, and then the smallest pieces are joined or the largest are halved until the count is right.

namespace kerf {
namespace {

const Pattern& patternFor(const PatternSettings& settings)
{
    const Pattern* pattern = findPattern(settings.pattern);
    return pattern ? *pattern : patterns().front();
}

Vec2 grainOf(const Polygon& shape, const PatternSettings& settings)
{
    const Grain grain = patternFor(settings).grain;
    if (grain != Grain::None && settings.angle)
        return direction(*settings.angle);
    if (grain == Grain::AlongShape)
        return longAxis(shape);
    return grain == Grain::AcrossShape ? leftNormal(longAxis(shape)) : Vec2{1, 0};
}

// A pattern, laid over one shape.
class PlacedPattern {
public:
    PlacedPattern(const Polygon& shape, const PatternSettings& settings)
        : m_pattern(patternFor(settings)), m_origin(bounds(shape.outline).center()), m_grain(grainOf(shape, settings)),
          m_input(turned(shape))
    {
        m_input.seed = settings.seed;
        if (settings.focus && m_pattern.usesFocus)
            m_input.focus = turned(*settings.focus);
    }

    std::vector<Segment> cracks(double pieces)
    {
        m_input.pieces = pieces;
        std::vector<Segment> cracks = m_pattern.cracks(m_input);
        for (Segment& crack : cracks)
            crack = {turnedBack(crack.from), turnedBack(crack.to)};
        return cracks;
    }

private:
    Vec2 turned(Vec2 point) const { return {dot(m_grain, point - m_origin), cross(m_grain, point - m_origin)}; }
    Vec2 turnedBack(Vec2 point) const { return m_origin + m_grain * point.x + leftNormal(m_grain) * point.y; }
    Polygon turned(Polygon polygon) const
    {
        forEachRing(polygon, [&](Ring& ring) {
            for (Vec2& point : ring)
                point = turned(point);
        });
        return polygon;
    }

    const Pattern& m_pattern;
    Vec2 m_origin;
    Vec2 m_grain;
    PatternInput m_input;
};

// Past the limit of work it cuts nothing, and `shatter` refuses the whole.
Cut cutOrSkip(const Polygon& shape, const std::vector<Segment>& cracks, size_t mostPieces = SIZE_MAX)
{
    Result<Cut> cut = cutAlong(shape, cracks, mostPieces);
    return cut ? std::move(*cut) : Cut();
}

Cut fittedCut(const Polygon& shape, PlacedPattern& pattern, double wanted, const ShatterListener& mayContinue)
{
    // Each one cuts the whole shape again, to come nearer to the count without joining or halving pieces.
    constexpr int attempts = 6;
    const auto most = static_cast<size_t>(wanted * 1.2);
    Cut best;
    std::vector<Segment> bestCracks;
    double bestMiss = std::numeric_limits<double>::infinity();
    double aim = wanted;
    double lastCount = 0;
    for (int attempt = 0; attempt < attempts && bestMiss > 1.1; ++attempt) {
        if (!mayContinue(0.6 * attempt / (attempt + 1)))
            return {};
        std::vector<Segment> cracks = pattern.cracks(aim);
        Cut cut = cutOrSkip(shape, cracks);
        const double count = std::max(1.0, static_cast<double>(cut.pieces.size()));
        if (const double miss = std::max(count / wanted, wanted / count); miss < bestMiss) {
            bestMiss = miss;
            best = std::move(cut);
            bestCracks = std::move(cracks);
        }
        const bool hasNoMoreRoom = wanted > 200 && count < wanted && lastCount < wanted && count < 1.02 * lastCount;
        if (hasNoMoreRoom)
            break;
        lastCount = count;
        aim = std::min(aim * wanted / count, 4 * wanted);
    }
    return best.pieces.size() > most ? cutOrSkip(shape, bestCracks, most) : best;
}

std::vector<Polygon> halvesOf(const Polygon& piece)
{
    const Vec2 along = longAxis(piece) * length(bounds(piece.outline).size());
    const Vec2 across = leftNormal(along);
    for (const Vec2 through : {centroid(piece), interiorPoint(piece)}) {
        for (const Vec2 reach : {across, across + along, across - along, along}) {
            if (Cut cut = cutOrSkip(piece, {{through - reach, through + reach}}, 2); cut.pieces.size() == 2)
                return std::move(cut.pieces);
        }
    }
    return {};
}

void halveLargest(const Polygon& shape, std::vector<Polygon>& pieces, size_t wanted, double progress,
                  const ShatterListener& mayContinue)
{
    // In square meters. The halves of a smaller piece would most often be slivers.
    constexpr double smallestToHalve = 1.3 * thinnestPiece * thinnestPiece;
    if (pieces.size() >= wanted)
        return;
    if (pieces.empty())
        pieces.push_back(shape);
    std::priority_queue<std::pair<double, size_t>> largest;
    for (size_t i = 0; i < pieces.size(); ++i)
        largest.emplace(area(pieces[i]), i);
    while (pieces.size() < wanted && !largest.empty() && largest.top().first > smallestToHalve) {
        if (!mayContinue(progress + 0.1 * static_cast<double>(pieces.size()) / static_cast<double>(wanted)))
            return;
        const size_t index = largest.top().second;
        largest.pop();
        std::vector<Polygon> halves = halvesOf(pieces[index]);
        if (halves.empty())
            continue;
        largest.emplace(area(halves[0]), index);
        largest.emplace(area(halves[1]), pieces.size());
        pieces[index] = std::move(halves[0]);
        pieces.push_back(std::move(halves[1]));
    }
}

Cut shattered(const Polygon& shape, const PatternSettings& settings, const ShatterListener& mayContinue)
{
    const double room = std::ceil(area(shape) / (thinnestPiece * thinnestPiece));
    const double wanted = std::min({static_cast<double>(settings.pieces), room, limits::piecesOfPattern.max});
    if (wanted < 2 || isSliver(shape) || !mayContinue(0))
        return {};
    const bool isExact = patternFor(settings).isExact;
    const auto fewest = static_cast<size_t>(std::ceil(isExact ? wanted : 0.8 * wanted));
    PlacedPattern pattern(shape, settings);
    Cut cut =
        isExact ? cutOrSkip(shape, pattern.cracks(wanted), fewest) : fittedCut(shape, pattern, wanted, mayContinue);
    halveLargest(shape, cut.pieces, fewest, 0.6, mayContinue);
    if (settings.roughness > 0 && mayContinue(0.7)) {
        cut.pieces = cutOrSkip(shape, roughSeams(cut.pieces, std::min(settings.roughness, 1.0), settings.seed),
                               cut.pieces.size())
                         .pieces;
        halveLargest(shape, cut.pieces, fewest, 0.9, mayContinue);
    }
    if (cut.pieces.size() < 2)
        cut.pieces.clear();
    return cut;
}

} // namespace

Result<Cut> shatter(const Polygon& shape, const PatternSettings& settings, const ShatterListener& listener)
{
    if (!isInRange(settings.focus.value_or(Vec2())) || !limits::signedValue.contains(settings.angle.value_or(0)))
        return Message::tr("the pattern's impact point or angle is out of range");
    bool isCancelled = false;
    const auto mayContinue = [&](double share) {
        isCancelled = isCancelled || (listener && !listener(share));
        return !isCancelled && !work::exhausted();
    };
    Result<Cut> cut = work::resultWithin(
        work::largeLimit,
        Message::tr("the shape is too intricate for so many pieces; ask for fewer, or for less roughness"),
        [&] { return shattered(shape, settings, mayContinue); });
    if (isCancelled)
        return Message();
    return cut;
}

double grainAngle(const Polygon& shape, const PatternSettings& settings)
{
    return angleOf(grainOf(shape, settings));
}

} // namespace kerf
