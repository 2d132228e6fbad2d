#include "plots/charts.h"

#include "canvas/marks.h"
#include "shell.h"
#include "table/vertex_model.h"
#include "trace/subject.h"

#include <kerf/base/progress.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/fixture_cache.h>

#include <QtMath>

namespace kerf {
namespace {

using Tone = Chart::Tone;

Tone toneOf(const Subject& subject, Side side)
{
    if (!subject.isCut())
        return Tone::Plain;
    if (side == Side::On)
        return Tone::OnCut;
    return side == Side::Left ? Tone::Left : Tone::Right;
}

std::vector<Solid> solidsIn(const Level& level, const std::vector<Id>& bodies)
{
    std::vector<Solid> solids;
    for (const auto& body : level.bodies) {
        if (bodies.empty() || std::binary_search(bodies.begin(), bodies.end(), body->id))
            std::ranges::copy(solidsOf(*body), std::back_inserter(solids));
    }
    return solids;
}

QString powerOfTen(int exponent)
{
    if (exponent >= -2 && exponent <= 3)
        return shortNumber(std::pow(10.0, exponent));
    return "1e" + QString::number(exponent);
}

} // namespace

Chart determinantChart(const Subject& subject)
{
    Chart chart{Texts::tr("Vertex"), determinantName(subject) + " (m²)"};
    for (const int point : subject.listed()) {
        chart.bars.push_back({static_cast<double>(chart.bars.size()), subject.determinant(point),
                              toneOf(subject, subject.side(point)), point});
        chart.keyLabels.append(subject.label(point));
    }
    return chart;
}

Chart turnChart(const Subject& subject)
{
    // On a smooth curve every corner is within the rule's distance, and none should stand out.
    constexpr double flatDegrees = 0.01;
    const double leastBulge = FixtureRule().minBulge;
    Chart chart{Texts::tr("Place in the order"), Texts::tr("Turn to the left (°)")};
    int reflexCount = 0;
    int flatCount = 0;
    for (const PieceTrace& piece : subject.trace().pieces) {
        const Ring ring = subject.localRing(piece.order);
        const bool isFixtureSized = ring.size() <= static_cast<size_t>(FixtureRule().maxVertices);
        if (!chart.bars.empty())
            chart.keyLabels.emplace_back();
        for (size_t i = 0; i < ring.size(); ++i) {
            const Vec2 in = ring[i] - ring[(i + ring.size() - 1) % ring.size()];
            const Vec2 out = ring[(i + 1) % ring.size()] - ring[i];
            const double turn = qRadiansToDegrees(std::atan2(cross(in, out), dot(in, out)));
            const bool isReflex = turn <= -flatDegrees;
            const bool isFlat =
                !isReflex &&
                (turn < flatDegrees || (isFixtureSized && turn < 90 && cross(in, out) < leastBulge * length(in + out)));
            reflexCount += isReflex ? 1 : 0;
            flatCount += isFlat ? 1 : 0;
            const Tone tone = isReflex ? Tone::Error : isFlat ? Tone::Warning : toneOf(subject, piece.side);
            chart.bars.push_back({static_cast<double>(chart.keyLabels.size()), turn, tone, piece.order[i]});
            chart.keyLabels.append(QString::number(i));
        }
    }
    chart.note = reflexCount + flatCount == 0
                     ? Texts::tr("Every corner is convex")
                     : Texts::tr("Reflex corners: %1, flat: %2").arg(reflexCount).arg(flatCount);
    return chart;
}

Chart areaChart(const Level& level, const std::vector<Id>& bodies)
{
    constexpr int binsPerPower = 2;
    const double engineLimit = std::log10(std::numeric_limits<float>::epsilon());
    const double ruleLimit = std::log10(FixtureRule().minArea);
    Chart chart{Texts::tr("Area (m²)"), Texts::tr("Pieces")};
    chart.counts = true;
    chart.barWidth = 0.9 / binsPerPower;
    chart.firstKey = static_cast<int>(std::floor(engineLimit));
    chart.limits = {{engineLimit, Texts::tr("Box2D asserts")}, {ruleLimit, Texts::tr("Smallest safe")}};
    std::map<int, int> bins;
    int total = 0;
    for (const auto& [shape, polygon] : solidsIn(level, bodies)) {
        if (shape->chain())
            continue;
        const double size = polygon ? area(*polygon) : area(*outlineOf(*shape));
        ++bins[static_cast<int>(std::floor(std::max<double>(std::log10(size), chart.firstKey) * binsPerPower))];
        ++total;
    }
    for (const auto& [bin, count] : bins) {
        const double key = (bin + 0.5) / binsPerPower;
        chart.bars.push_back({key, static_cast<double>(count), key < ruleLimit ? Tone::Error : Tone::Plain});
    }
    for (int key = chart.firstKey; key <= std::max(1.0, chart.bars.empty() ? 0 : std::ceil(chart.bars.back().key));
         ++key)
        chart.keyLabels.append(powerOfTen(key));
    chart.note =
        (bodies.empty() ? Texts::tr("Pieces in the level: %1") : Texts::tr("Pieces in the selection: %1")).arg(total);
    return chart;
}

Chart fixtureChart(const Level& level, const std::vector<Id>& bodies, FixtureCache& fixtures, const Progress& progress)
{
    const int most = FixtureRule().maxVertices;
    Chart chart{Texts::tr("Vertices in a fixture"), Texts::tr("Fixtures")};
    chart.counts = true;
    chart.firstKey = 2;
    chart.limits = {{2.5, Texts::tr("At least 3")}, {most + 0.5, Texts::tr("Box2D's limit")}};
    const std::vector<Solid> solids = solidsIn(level, bodies);
    std::map<size_t, int> bins;
    int total = 0;
    for (size_t i = 0; i < solids.size(); ++i) {
        progress.report(i, solids.size());
        if (!solids[i].polygon)
            continue;
        const FixtureCache::Fixtures parts = fixtures.fixturesOf(*solids[i].polygon);
        for (const Ring& fixture : *parts)
            ++bins[fixture.size()];
        total += static_cast<int>(parts->size());
    }
    for (const auto& [size, count] : bins)
        chart.bars.push_back({static_cast<double>(size), static_cast<double>(count)});
    for (int key = chart.firstKey; key <= most + 1; ++key)
        chart.keyLabels.append(QString::number(key));
    chart.note = (bodies.empty() ? Texts::tr("Polygon fixtures in the level: %1")
                                 : Texts::tr("Polygon fixtures in the selection: %1"))
                     .arg(total);
    return chart;
}

} // namespace kerf
