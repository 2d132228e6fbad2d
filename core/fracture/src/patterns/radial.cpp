#include "patterns/catalog.h"
#include "patterns/pattern_input.h"

#include <kerf/geometry/angles.h>

#include <numbers>

// Glass: spokes run out from the blow, and rings of straight cracks join them. The shards grow with their distance
// from it, and a new spoke starts wherever one would get too wide.

namespace kerf {
namespace {

// Length over width. A higher one makes more spokes and fewer rings.
constexpr double shardAspect = 2;

class Web {
public:
    explicit Web(const PatternInput& input) : m_input(input), m_random(input.seed)
    {
        const Box around = input.box.grown(length(input.box.size()) / 2);
        const Vec2 focus = input.focus.value_or(centroid(input.shape));
        m_center = {std::clamp(focus.x, around.min.x, around.max.x), std::clamp(focus.y, around.min.y, around.max.y)};
        for (const Vec2 corner : input.shape.outline)
            m_reach = std::max(m_reach, distance(corner, m_center));
        fitScale();
    }

    std::vector<Segment> cracks()
    {
        double radius = 0.7 * lengthAt(0);
        const double wanted = std::min(1.5 * m_input.pieces, 5 + 1.7 * std::sqrt(m_input.pieces));
        const int count = static_cast<int>(std::clamp(std::min(wanted, 4 * radius / thinnestPiece), 3.0, 18.0));
        const double first = m_random.within(std::numbers::pi);
        for (int i = 0; i < count; ++i)
            m_spokes.push_back({direction(first + (i + m_random.within(0.3)) * 2 * std::numbers::pi / count)});
        // Between spokes that are far apart, a ring passes well inside its radius.
        while (count > 3 && radius < 1.5 * m_reach && !work::exhausted()) {
            addRing(radius);
            radius += lengthAt(radius);
        }
        for (Spoke& spoke : m_spokes)
            extend(spoke, radius + m_reach);
        return std::move(m_cracks);
    }

private:
    struct Spoke {
        Vec2 outward;
        double reached = 0;
    };

    double growthAt(double radius) const
    {
        const double root = std::sqrt(radius + (0.08 + 6 / (m_input.pieces + 10)) * m_reach);
        return root * std::sqrt(root);
    }
    double widthAt(double radius) const { return std::max(1.3 * thinnestPiece, m_scale * growthAt(radius)); }
    double lengthAt(double radius) const { return shardAspect * widthAt(radius); }

    void fitScale()
    {
        // More would come nearer to the count at the first attempt, but `shatter` corrects a miss anyway.
        constexpr int samples = 400;
        const Sampler sampler(m_input.shape);
        double density = 0;
        for (int i = 0; i < samples; ++i) {
            const double growth = growthAt(distance(sampler.pick(m_random), m_center));
            density += 1 / (shardAspect * growth * growth * samples);
        }
        m_scale = m_input.spacing() * std::sqrt(density);
    }

    bool isNearShape(const Segment& line, double margin) const
    {
        const Segment placed{m_center + line.from, m_center + line.to};
        work::spend(30);
        bool isNear = false;
        m_input.border.tree().searchAlong(placed, margin, [&](int index) {
            const Segment& edge = m_input.border.edges()[index];
            isNear = isNear ||
                     std::min({distance(edge, placed.from), distance(edge, placed.to), distance(placed, edge.from)}) <=
                         margin ||
                     crossProperly(edge, placed);
        });
        return isNear || m_input.border.contains(placed.from);
    }

    void addCrack(const Segment& line)
    {
        if (!isNearShape(line, thinnestPiece))
            return;
        work::spend(stepsOfCrack);
        m_cracks.push_back({m_center + line.from, m_center + line.to});
    }

    void extend(Spoke& spoke, double radius)
    {
        addCrack({spoke.outward * spoke.reached, spoke.outward * radius});
        spoke.reached = radius;
    }

    // Away from the shape the web is left coarse, so that a thin or hollow one costs no more than a solid one.
    bool needsDetail(const Segment& chord, double radius) const
    {
        return isNearShape(chord, lengthAt(radius) + 0.3 * distance(chord.from, chord.to));
    }

    void addSpokesFrom(const Segment& chord, double radius, std::vector<Spoke>& spokes)
    {
        if (distance(chord.from, chord.to) < 1.4 * widthAt(radius) || !needsDetail(chord, radius))
            return;
        const Vec2 start = lerp(chord.from, chord.to, 0.5 + m_random.within(0.1));
        addSpokesFrom({chord.from, start}, radius, spokes);
        spokes.push_back({start / length(start), length(start)});
        addSpokesFrom({start, chord.to}, radius, spokes);
    }

    void dropIdleSpokes(double radius)
    {
        std::vector<Spoke> kept{m_spokes.front()};
        for (size_t i = 1; i < m_spokes.size(); ++i) {
            const Vec2 before = kept.back().outward;
            const Vec2 after = m_spokes[(i + 1) % m_spokes.size()].outward;
            if (dot(before, after) < 0.9 || needsDetail({before * radius, after * radius}, radius))
                kept.push_back(m_spokes[i]);
        }
        m_spokes = std::move(kept);
    }

    void addRing(double radius)
    {
        const double step = lengthAt(radius);
        const double jitter = std::min(0.22 * std::min(step, radius), (step - thinnestPiece) / 4);
        for (Spoke& spoke : m_spokes)
            extend(spoke, radius + m_random.within(jitter));
        dropIdleSpokes(radius);
        std::vector<Spoke> spokes;
        for (size_t i = 0; i < m_spokes.size(); ++i) {
            const Spoke& next = m_spokes[(i + 1) % m_spokes.size()];
            const double offset = m_random.chance(0.4) ? m_random.within(jitter) : 0;
            const Segment chord{m_spokes[i].outward * (m_spokes[i].reached + offset),
                                next.outward * (next.reached + offset)};
            spokes.push_back(m_spokes[i]);
            const size_t before = spokes.size();
            addSpokesFrom(chord, radius, spokes);
            if (spokes.size() > before || m_random.chance(0.85))
                addCrack(chord);
        }
        m_spokes = std::move(spokes);
    }

    const PatternInput& m_input;
    Random m_random;
    Vec2 m_center;
    double m_reach = 0;
    double m_scale = 0;
    std::vector<Spoke> m_spokes; ///< Counter-clockwise.
    std::vector<Segment> m_cracks;
};

std::vector<Segment> radialCracks(const PatternInput& input)
{
    return Web(input).cracks();
}

} // namespace

Pattern radialPattern()
{
    return {.name = "radial",
            .title = Message::tr("Radial"),
            .summary = Message::tr("Glass: spokes and rings around an impact point"),
            .cracks = radialCracks,
            .usesFocus = true};
}

} // namespace kerf
