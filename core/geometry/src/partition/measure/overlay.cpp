#include "partition/measure/overlay.h"

#include "partition/convex.h"

#include <kerf/base/work.h>
#include <kerf/geometry/measure.h>

#include <span>

// A binary space partition: regions are halved until no edge passes through them. Each region knows how often one of
// its points is covered, and hands that on to its halves by counting the edges on the way there.

namespace kerf::partitioning {
namespace {

// In meters. Less lets rounding split an edge without end, and more overlooks thin mismatches.
constexpr double onLine = 1e-9;

// Far more than a valid piece needs.
constexpr double maxWorkPerEdge = 2000;
constexpr size_t maxMismatchesPerEdge = 20;
constexpr int maxDepth = 500;

struct Fragment {
    Segment part;
    size_t edge = 0;
};

struct Region {
    Mismatch mismatch;
    Vec2 probe;
};

// A point inside, with odd weights that keep it off the edges of symmetric shapes.
Vec2 probeIn(const Ring& ring)
{
    Vec2 sum;
    double total = 0;
    double weight = 1;
    for (const Vec2 point : ring) {
        weight = weight > 1.4 ? weight - 0.5772156649 : weight * 1.3247179572;
        sum += (point - ring[0]) * weight;
        total += weight;
    }
    return ring[0] + sum / total;
}

// Prefers the line of an edge, which uses that edge up; but a convex outline can only be halved across.
Segment chooseSplit(std::span<const Fragment> fragments, const std::vector<Segment>& edges)
{
    const size_t count = fragments.size();
    const auto lineOf = [&](size_t index) { return edges[fragments[index].edge]; };
    if (count <= 12)
        return lineOf(count - 1);
    const size_t stride = count / 24 + 1;
    Vec2 center;
    double samples = 0;
    for (size_t i = 0; i < count; i += stride, ++samples)
        center += lerp(fragments[i].part.from, fragments[i].part.to, 0.5);
    center = center / samples;

    Segment best = lineOf(count - 1);
    double bestLoad = samples * samples;
    for (const Segment& line : {lineOf(count - 1), lineOf(count * 3 / 4), lineOf(count / 3),
                                Segment{center, center + Vec2{1, 0}}, Segment{center, center + Vec2{0, 1}}}) {
        double left = 0;
        double right = 0;
        for (size_t i = 0; i < count; i += stride) {
            const double fromSide = det(line.from, line.to, fragments[i].part.from);
            const double toSide = det(line.from, line.to, fragments[i].part.to);
            left += std::max(fromSide, toSide) > 0 ? 1 : 0;
            right += std::min(fromSide, toSide) < 0 ? 1 : 0;
        }
        if (const double load = left * left + right * right; load < bestLoad) {
            best = line;
            bestLoad = load;
        }
    }
    return best;
}

class Divider {
public:
    Divider(const std::vector<Segment>& edges, size_t borderCount)
        : m_edges(edges), m_borderCount(borderCount), m_workLeft(maxWorkPerEdge * static_cast<double>(edges.size()))
    {
    }

    Overlay run()
    {
        Box box;
        for (size_t i = 0; i < m_edges.size(); ++i) {
            box.add(m_edges[i].from);
            if (m_edges[i].from != m_edges[i].to)
                m_stack.push_back({m_edges[i], i});
        }
        box = box.grown(1);
        divide({{{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}}, box.min + Vec2{0.31, 0.57}}, 0,
               0);
        return std::move(m_result);
    }

private:
    // The region's fragments are on the stack from `first` up.
    void divide(Region region, size_t first, int depth)
    {
        const size_t end = m_stack.size();
        if (first == end) {
            if (region.mismatch.inPiece != region.mismatch.inFixtures)
                m_result.mismatches.push_back(std::move(region.mismatch));
            return;
        }
        work::spend(100 + 6 * (end - first));
        m_workLeft -= static_cast<double>(end - first);
        if (work::exhausted() || m_workLeft < 0 || depth > maxDepth ||
            m_result.mismatches.size() > maxMismatchesPerEdge * m_edges.size()) {
            m_result.isComplete = false;
            return;
        }
        const Segment split = chooseSplit(std::span(m_stack).subspan(first), m_edges);
        for (const Segment& line : {split, Segment{split.to, split.from}}) {
            Region half{{leftPart(region.mismatch.ring, line), region.mismatch.inPiece, region.mismatch.inFixtures}};
            if (half.mismatch.ring.empty() || meanWidth(half.mismatch.ring) < 100 * onLine)
                continue;
            half.probe = probeIn(half.mismatch.ring);
            const Vec2 normal = leftNormal(unit(line.to - line.from));
            for (size_t i = first; i < end; ++i) {
                countCrossing({region.probe, half.probe}, m_stack[i].edge, half.mismatch);
                pushLeftPart(m_stack[i], line.from, normal);
            }
            divide(std::move(half), end, depth + 1);
            m_stack.resize(end);
        }
    }

    void countCrossing(const Segment& way, size_t edge, Mismatch& mismatch) const
    {
        const auto [from, to] = m_edges[edge];
        if ((det(way.from, way.to, from) > 0) == (det(way.from, way.to, to) > 0))
            return;
        const int entered = (det(from, to, way.to) > 0 ? 1 : 0) - (det(from, to, way.from) > 0 ? 1 : 0);
        (edge < m_borderCount ? mismatch.inPiece : mismatch.inFixtures) += entered;
    }

    void pushLeftPart(Fragment fragment, Vec2 origin, Vec2 normal)
    {
        Segment& part = fragment.part;
        const double fromSide = dot(normal, part.from - origin);
        const double toSide = dot(normal, part.to - origin);
        if (std::max(fromSide, toSide) <= onLine)
            return;
        if (std::min(fromSide, toSide) < 0)
            (fromSide < 0 ? part.from : part.to) = lerp(part.from, part.to, fromSide / (fromSide - toSide));
        m_stack.push_back(fragment);
    }

    const std::vector<Segment>& m_edges;
    size_t m_borderCount;
    double m_workLeft;
    std::vector<Fragment> m_stack;
    Overlay m_result;
};

} // namespace

Overlay overlay(const std::vector<Segment>& edges, size_t borderCount)
{
    return Divider(edges, borderCount).run();
}

} // namespace kerf::partitioning
