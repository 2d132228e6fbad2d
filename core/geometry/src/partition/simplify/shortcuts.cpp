#include "partition/simplify/shortcuts.h"

#include "partition/convex.h"

#include <kerf/base/work.h>
#include <kerf/geometry/measure.h>

#include <optional>

namespace kerf::partitioning {
namespace {

// An edge passes only so many samples, which keeps the work linear. Between milestones it may pass more, so that a
// long, rough but straight side stays one edge.
constexpr size_t maxSamplesPassed = 32;
constexpr size_t milestoneSpacing = 16;
constexpr size_t maxMilestonesPassed = 32;

struct Mark {
    Vec2 at;
    double tolerance = 0;
};

// The area between the edge and the samples that it stands for, unless it passes too far from one.
std::optional<double> areaBetween(const Segment& edge, const std::vector<Mark>& marks)
{
    const double span = distance(edge.from, edge.to);
    if (span == 0)
        return std::nullopt;
    const Vec2 axis = (edge.to - edge.from) / span;
    double doubleArea = 0;
    Vec2 last;
    const auto goTo = [&](Vec2 local) {
        const double heights = std::abs(last.y) + std::abs(local.y);
        doubleArea += std::abs(local.x - last.x) *
                      (last.y * local.y >= 0 ? heights : (last.y * last.y + local.y * local.y) / heights);
        last = local;
    };
    for (const auto& [at, tolerance] : marks) {
        const Vec2 local{dot(axis, at - edge.from), cross(axis, at - edge.from)};
        const double past = std::max({0.0, -local.x, local.x - span});
        if (past * past + local.y * local.y > tolerance * tolerance + 1e-18)
            return std::nullopt;
        goTo(local);
    }
    goTo({span, 0});
    return doubleArea / 2;
}

// How many samples on from `first` an edge could possibly end.
size_t reachFrom(const std::vector<Sample>& samples, size_t first)
{
    const auto at = [&](size_t step) -> const Sample& { return samples[(first + step) % samples.size()]; };
    size_t reach = 1;
    for (; reach < std::min(maxSamplesPassed, samples.size() - 1); ++reach) {
        work::spend(4 * reach);
        const Segment chord{at(0).at, at(reach + 1).at};
        const double shift = std::max(at(0).tolerance, at(reach + 1).tolerance);
        for (size_t step = 1; step <= reach; ++step) {
            if (distance(chord, at(step).at) > at(step).tolerance + shift)
                return reach;
        }
    }
    return reach;
}

// Moving a vertex pays only where that lets another go, and one choice for each stretch of fine detail is enough.
std::vector<bool> findMovable(const std::vector<Sample>& samples, const std::vector<size_t>& reaches)
{
    std::vector<bool> isMovable(samples.size());
    for (size_t i = 0; i < samples.size(); ++i) {
        for (size_t step = 0; step <= reaches[i] && reaches[i] > 1; ++step)
            isMovable[(i + step) % samples.size()] = true;
    }
    for (size_t i = 1, last = 0; i < samples.size(); ++i) {
        if (reaches[i] > 4 && i % milestoneSpacing != 0 &&
            distance(samples[i].at, samples[last].at) < 2 * samples[i].tolerance)
            isMovable[i] = false;
        else
            last = i;
    }
    return isMovable;
}

// Roughly how many fixtures a vertex adds: a concave one needs a seam, and a convex one takes up a place in a fixture.
double vertexCost(Vec2 before, Vec2 at, Vec2 after, const FixtureRule& rule)
{
    constexpr double concaveCost = 1;
    constexpr double convexCost = 0.2;
    constexpr double flatCost = 0.4;
    constexpr double shortEdgeCost = 0.1;
    const double turn = det(before, at, after);
    const double shortEdge = squaredDistance(at, after) < rule.minSpacing * rule.minSpacing ? shortEdgeCost : 0;
    if (turn < 0)
        return shortEdge + concaveCost;
    const bool isFlat = turn * turn < rule.minBulge * rule.minBulge * squaredDistance(before, after);
    return shortEdge + (isFlat ? flatCost : convexCost);
}

} // namespace

Shortcuts::Shortcuts(const std::vector<Sample>& samples)
    : m_startsAtCorner(distance(Segment{samples.back().at, samples[1].at}, samples[0].at) > 4 * samples[0].tolerance)
{
    const size_t count = samples.size();
    std::vector<size_t> reaches(count);
    for (size_t i = 0; i < count && !work::exhausted(); ++i)
        reaches[i] = reachFrom(samples, i);
    const std::vector<bool> isMovable = findMovable(samples, reaches);
    std::vector<int> firstNodes{0};
    for (size_t i = 0; i < count; ++i) {
        for (size_t place = 0; place < (isMovable[i] ? samples[i].candidates.size() : 1); ++place)
            m_nodes.push_back({samples[i].candidates[place], i});
        firstNodes.push_back(static_cast<int>(m_nodes.size()));
    }

    std::vector<Mark> marks;
    for (Node& node : m_nodes) {
        node.firstLink = static_cast<int>(m_links.size());
        marks = {{samples[node.sample].at, samples[node.sample].tolerance}};
        const size_t reach = reaches[node.sample];
        const bool goesFar = reach == maxSamplesPassed && node.sample % milestoneSpacing == 0;
        const size_t steps = goesFar ? std::min(maxMilestonesPassed * milestoneSpacing, count - 1) : reach;
        for (size_t step = 1; step <= steps && !work::exhausted(); ++step) {
            const size_t last = (node.sample + step) % count;
            marks.push_back({samples[last].at, samples[last].tolerance});
            if (step > reach && last % milestoneSpacing != 0)
                continue;
            const size_t linkCount = m_links.size();
            work::spend((firstNodes[last + 1] - firstNodes[last]) * (6 + std::ssize(marks)));
            for (int to = firstNodes[last]; to < firstNodes[last + 1]; ++to) {
                if (const std::optional<double> wrongArea = areaBetween({node.at, m_nodes[to].at}, marks))
                    m_links.push_back({to, static_cast<float>(*wrongArea)});
            }
            if (step > reach && m_links.size() == linkCount)
                break;
        }
        node.endLink = static_cast<int>(m_links.size());
    }
}

// The cheapest way to each node, and once round to `start`. A turn is judged by the cheapest way to it alone.
std::vector<Shortcuts::Arrival> Shortcuts::arrivalsFrom(int start, const Pricing& pricing) const
{
    const int count = static_cast<int>(m_nodes.size());
    const auto progress = [&](int node) { return node > start ? node - start : node - start + count; };
    work::spend(m_links.size() + 5 * m_nodes.size());
    std::vector<Arrival> arrivals(count, {std::numeric_limits<double>::infinity()});
    for (int step = 0; step < count; ++step) {
        const int from = start + step - (start + step < count ? 0 : count);
        const Arrival arrival = step == 0 ? Arrival{} : arrivals[from];
        if (step > 0 && arrival.from < 0)
            continue;
        const Node& node = m_nodes[from];
        for (int i = node.firstLink; i < node.endLink; ++i) {
            const auto [to, wrongArea] = m_links[i];
            double cost = arrival.cost + pricing.areaPrice * wrongArea;
            if (cost >= arrivals[to].cost || progress(to) <= step)
                continue;
            if (step > 0)
                cost += vertexCost(m_nodes[arrival.from].at, node.at, m_nodes[to].at, pricing.rule);
            if (cost < arrivals[to].cost)
                arrivals[to] = {cost, from, wrongArea};
        }
    }
    return arrivals;
}

Shortcuts::Tour Shortcuts::cheapestTour(const Pricing& pricing) const
{
    Tour tour;
    int start = 0;
    // Where no vertex is sure to stay, the far side of a first tour is a better start.
    for (int pass = m_startsAtCorner ? 1 : 0; pass < 2 && !work::exhausted(); ++pass) {
        const std::vector<Arrival> arrivals = arrivalsFrom(start, pricing);
        if (arrivals[start].from < 0)
            break;
        std::vector<int> nodes{start};
        while (arrivals[nodes.back()].from != start)
            nodes.push_back(arrivals[nodes.back()].from);
        std::ranges::reverse(nodes);
        tour = {};
        for (const int node : nodes) {
            tour.ring.push_back(m_nodes[node].at);
            tour.wrongArea += arrivals[node].wrongArea;
        }
        start = nodes[(nodes.size() - 1) / 2];
    }
    return tour;
}

} // namespace kerf::partitioning
