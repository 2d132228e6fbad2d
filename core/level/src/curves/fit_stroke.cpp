#include "curves/bezier.h"

#include <kerf/geometry/measure.h>
#include <kerf/level/curves.h>

#include <span>

// The fit is Philip Schneider's: least squares for the lengths of the handles, and a split where it is worst.

namespace kerf {
namespace {

using Samples = std::span<const Vec2>;

// Samples lie one tolerance apart. Directions are taken over this many of them, which evens out a shaky hand.
constexpr int samplesOfDirection = 3;
// The cosine of the least turn that makes a corner: 70 degrees.
constexpr double cornerCosine = 0.34;

Vec2 unitOrZero(Vec2 vector)
{
    return vector == Vec2() ? vector : vector / length(vector);
}

std::vector<Vec2> evenlySampled(const std::vector<Vec2>& stroke, double tolerance)
{
    constexpr double mostSamples = 4000;
    const std::vector<Segment> segments = segmentsOf(stroke);
    double total = 0;
    for (const Segment& segment : segments)
        total += distance(segment.from, segment.to);
    const double count = std::min(std::round(total / tolerance), mostSamples);
    if (count < samplesOfDirection)
        return {};
    std::vector<Vec2> samples;
    double passed = 0;
    for (const Segment& segment : segments) {
        const double size = distance(segment.from, segment.to);
        for (auto i = static_cast<double>(samples.size()); i < count && i * total / count < passed + size; ++i)
            samples.push_back(lerp(segment.from, segment.to, (i * total / count - passed) / size));
        passed += size;
    }
    samples.push_back(stroke.back());
    return samples;
}

// A closed stroke ends with its first sample again.
Vec2 sampleAt(Samples samples, int index, bool isClosed)
{
    const int last = static_cast<int>(samples.size()) - 1;
    return samples[isClosed ? (index % last + last) % last : std::clamp(index, 0, last)];
}

std::vector<int> cornersOfStroke(Samples samples, bool isClosed)
{
    const auto straightness = [&](int index, int reach) {
        const Vec2 at = sampleAt(samples, index, isClosed);
        const Vec2 in = unitOrZero(at - sampleAt(samples, index - reach, isClosed));
        const Vec2 out = unitOrZero(sampleAt(samples, index + reach, isClosed) - at);
        return in == Vec2() || out == Vec2() ? 1 : dot(in, out);
    };
    // Near its ends, a stroke often has a hook that nobody meant.
    const int margin = isClosed ? 0 : samplesOfDirection;
    std::vector<int> corners;
    for (int i = margin; i + margin + 1 < std::ssize(samples); ++i) {
        const double own = straightness(i, samplesOfDirection);
        bool isSharpest = own < cornerCosine;
        for (int step = 1; step <= samplesOfDirection && isSharpest; ++step) {
            isSharpest =
                own < straightness(i - step, samplesOfDirection) && own <= straightness(i + step, samplesOfDirection);
        }
        if (isSharpest)
            corners.push_back(i);
    }
    return corners;
}

// `out` and `in` are the directions of the handles, of unit length.
Bezier leastSquares(Samples samples, const std::vector<double>& places, Vec2 out, Vec2 in, double span)
{
    const Vec2 from = samples.front();
    const Vec2 to = samples.back();
    Vec2 first;
    Vec2 second;
    Vec2 wanted;
    for (size_t i = 0; i < samples.size(); ++i) {
        const double t = places[i];
        const Vec2 a = out * (3 * t * (1 - t) * (1 - t));
        const Vec2 b = in * (3 * t * t * (1 - t));
        const Vec2 rest = samples[i] - lerp(from, to, t * t * (3 - 2 * t));
        first += {dot(a, a), dot(a, b)};
        second += {dot(a, b), dot(b, b)};
        wanted += {dot(a, rest), dot(b, rest)};
    }
    Vec2 lengths = Vec2{cross(wanted, second), cross(first, wanted)} / cross(first, second);
    const auto isSane = [&](double handle) { return handle > span / 20 && handle < span; };
    if (!isSane(lengths.x) || !isSane(lengths.y))
        lengths = {span / 3, span / 3};
    return {{from, from + out * lengths.x, to + in * lengths.y, to}};
}

// Slides each parameter to where the stretch is nearest to its sample. Returns the worst sample and its distance.
std::pair<double, size_t> refinePlaces(const Bezier& stretch, Samples samples, std::vector<double>& places)
{
    std::pair<double, size_t> worst{0, 0};
    for (size_t i = 1; i + 1 < samples.size(); ++i) {
        const auto [before, after] = stretch.split(places[i]);
        const Vec2 velocity = (after.points[1] - before.points[2]) * 3;
        if (velocity != Vec2())
            places[i] += dot(samples[i] - after.points[0], velocity) / dot(velocity, velocity);
        places[i] = std::clamp(places[i], 0.0, 1.0);
        worst = std::max(worst, {distance(stretch.at(places[i]), samples[i]), i});
    }
    return worst;
}

// Appends the points after the first, which the curve has already.
void fitSmoothRun(Curve& curve, Samples samples, Vec2 out, Vec2 in, double tolerance)
{
    constexpr int rounds = 8;
    std::vector<double> places(samples.size());
    for (size_t i = 1; i < samples.size(); ++i)
        places[i] = places[i - 1] + distance(samples[i - 1], samples[i]);
    const double span = std::max(places.back(), 1e-9);
    for (double& place : places)
        place /= span;
    Bezier stretch;
    std::pair<double, size_t> worst;
    for (int round = 0; round < rounds; ++round) {
        stretch = leastSquares(samples, places, out, in, span);
        worst = refinePlaces(stretch, samples, places);
    }
    if (worst.first <= tolerance || samples.size() < 5) {
        curve.points.back().out = stretch.points[1] - stretch.points[0];
        curve.points.push_back({samples.back(), stretch.points[2] - stretch.points[3], {}, true});
        return;
    }
    // Splitting close to an end would leave points in pairs.
    const size_t margin = std::max<size_t>(2, samples.size() / 4);
    const size_t split = std::clamp(worst.second, margin, samples.size() - 1 - margin);
    const auto around = [&](int step) { return sampleAt(samples, static_cast<int>(split) + step, false); };
    const Vec2 along = unitOrZero(around(samplesOfDirection) - around(-samplesOfDirection) + around(2) - around(-2));
    fitSmoothRun(curve, samples.first(split + 1), out, -along, tolerance);
    fitSmoothRun(curve, samples.subspan(split), along, in, tolerance);
}

void fitBetweenCorners(Curve& curve, Samples samples, double tolerance)
{
    const Segment chord{samples.front(), samples.back()};
    if (std::ranges::all_of(samples, [&](Vec2 sample) { return distance(chord, sample) <= tolerance; })) {
        curve.points.push_back({samples.back()});
        return;
    }
    const int last = static_cast<int>(samples.size()) - 1;
    fitSmoothRun(curve, samples, unitOrZero(sampleAt(samples, samplesOfDirection + 1, false) - chord.from),
                 unitOrZero(sampleAt(samples, last - samplesOfDirection - 1, false) - chord.to), tolerance);
    curve.points.back().smooth = false;
}

} // namespace

Curve fitStroke(const std::vector<Vec2>& stroke, const StrokeFit& fit)
{
    if (stroke.size() < 2)
        return {};
    std::vector<Vec2> samples = stroke;
    if (fit.isClosed)
        samples.push_back(stroke.front());
    samples = evenlySampled(samples, fit.tolerance);
    if (samples.empty())
        return {};
    std::vector<int> corners = cornersOfStroke(samples, fit.isClosed);
    const bool isRound = fit.isClosed && corners.empty();
    if (fit.isClosed && !isRound) {
        const int first = corners.front();
        std::rotate(samples.begin(), samples.begin() + first, samples.end() - 1);
        samples.back() = samples.front();
        corners.erase(corners.begin());
        for (int& corner : corners)
            corner -= first;
    }
    corners.push_back(static_cast<int>(samples.size()) - 1);

    Curve curve{{{samples.front(), {}, {}, isRound}}};
    if (isRound) {
        const Vec2 along =
            unitOrZero(sampleAt(samples, samplesOfDirection, true) - sampleAt(samples, -samplesOfDirection, true));
        fitSmoothRun(curve, samples, along, -along, fit.tolerance);
    } else {
        int from = 0;
        for (const int to : corners) {
            fitBetweenCorners(curve, Samples(samples).subspan(from, to - from + 1), fit.tolerance);
            from = to;
        }
    }
    if (fit.isClosed) {
        curve.points.front().in = curve.points.back().in;
        curve.points.pop_back();
    }
    for (CurvePoint& point : curve.points)
        point = {roundedForFile(point.at), roundedForFile(point.in), roundedForFile(point.out), point.smooth};
    return curve;
}

} // namespace kerf
