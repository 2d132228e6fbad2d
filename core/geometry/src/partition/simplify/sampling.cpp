#include "partition/simplify/sampling.h"

#include "partition/convex.h"

#include <kerf/geometry/measure.h>

#include <optional>

namespace kerf::partitioning {
namespace {

// How far the vertex stands out from the line through its neighbors: negative where the ring is concave.
double prominence(const Ring& ring, size_t index)
{
    const Segment chord{ring[previousIndex(ring, index)], ring[nextIndex(ring, index)]};
    return std::copysign(distance(chord, ring[index]), det(chord.from, ring[index], chord.to));
}

Vec2 footOn(const Segment& line, Vec2 point)
{
    const Vec2 along = line.to - line.from;
    return line.from + along * (dot(point - line.from, along) / dot(along, along));
}

// The longest edge nearby whose line passes the sample. Tilting it would cost much area, and lengthening it none.
template <class Step>
std::optional<Segment> guideFor(const Sample& sample, const Ring& ring, size_t edge, Step step)
{
    // Looking further may find a longer guide, and costs time at every vertex.
    constexpr int edgesTried = 6;
    std::optional<Segment> guide;
    double longest = 8 * sample.tolerance;
    for (int i = 0; i < edgesTried; ++i, edge = step(ring, edge)) {
        const Segment line = edgeOf(ring, edge);
        const double span = distance(line.from, line.to);
        if (std::abs(det(line.from, line.to, sample.at)) > sample.tolerance * span)
            break;
        if (span > longest && span > 1.5 * distance(line, sample.at)) {
            guide = line;
            longest = span;
        }
    }
    return guide;
}

// `bend` is positive where the ring is convex.
Sample sampleAt(Vec2 at, double tolerance, double bend, const Ring& ring, size_t edgeBefore, size_t edgeAfter)
{
    Sample sample{at, tolerance, {at}};
    const auto offer = [&](Vec2 place) {
        const auto isClose = [&](Vec2 other) { return distance(other, place) <= tolerance / 20; };
        if (distance(place, at) <= tolerance && std::ranges::none_of(sample.candidates, isClose))
            sample.candidates.push_back(place);
    };
    const std::optional<Segment> behind = guideFor(sample, ring, edgeBefore, previousIndex);
    const std::optional<Segment> ahead = guideFor(sample, ring, edgeAfter, nextIndex);
    if (behind && ahead && cross(behind->to - behind->from, ahead->to - ahead->from) != 0)
        offer(meetingPoint(*behind, *ahead));
    for (const std::optional<Segment>& guide : {behind, ahead}) {
        if (guide)
            offer(footOn(*guide, at));
    }
    const Segment incoming = edgeOf(ring, edgeBefore);
    const Segment outgoing = edgeOf(ring, edgeAfter);
    const Vec2 tangent = unit(incoming.to - incoming.from) + unit(outgoing.to - outgoing.from);
    // Chords cut inside a bend, so their ends belong outside it.
    const Vec2 outward = leftNormal(unit(tangent)) * std::copysign(tolerance, -bend);
    for (const double share : {0.5, 0.99, -0.5})
        offer(at + outward * share);
    return sample;
}

} // namespace

std::vector<Sample> samplesOf(const Ring& ring, const std::vector<double>& tolerances)
{
    // Of one edge. More samples may save a fixture, but the shortcuts grow with their square.
    constexpr double maxParts = 3;
    std::vector<double> bends;
    for (size_t i = 0; i < ring.size(); ++i)
        bends.push_back(prominence(ring, i));
    size_t i = std::ranges::max_element(bends, {}, [](double bend) { return std::abs(bend); }) - bends.begin();

    std::vector<Sample> samples;
    for (size_t done = 0; done < ring.size(); ++done, i = nextIndex(ring, i)) {
        const size_t before = previousIndex(ring, i);
        const size_t after = nextIndex(ring, i);
        samples.push_back(sampleAt(ring[i], std::min(tolerances[before], tolerances[i]), bends[i], ring, before, i));

        // Along a concave curve every edge costs a fixture, so it pays to let edges end between the vertices.
        const auto isCurve = [&](double bend) { return bend < 0 && -bend < 6 * tolerances[i]; };
        if (tolerances[i] <= 0 || (!isCurve(bends[i]) && !isCurve(bends[after])))
            continue;
        const double bend = std::abs(bends[i]) < std::abs(bends[after]) ? bends[i] : bends[after];
        const double wanted =
            std::min(distance(ring[i], ring[after]) / (2 * tolerances[i]), 1 + 4 * std::abs(bend) / tolerances[i]);
        const int parts = static_cast<int>(std::min(wanted, maxParts));
        for (int part = 1; part < parts; ++part)
            samples.push_back(
                sampleAt(lerp(ring[i], ring[after], 1.0 * part / parts), tolerances[i], bend, ring, i, i));
    }
    return samples;
}

} // namespace kerf::partitioning
