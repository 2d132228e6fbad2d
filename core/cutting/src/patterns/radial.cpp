#include "patterns/blank.h"

#include <numbers>

// Glass: spokes run out from the blow, and rings of straight cracks join them. The shards grow with their distance
// from it, and a new spoke starts wherever one would get too wide.

namespace kerf {
namespace {

constexpr double shardAspect = 2;

class Web {
public:
    explicit Web(const Blank& blank) : m_blank(blank), m_random(blank.seed)
    {
        const Box near = blank.box.grown(length(blank.box.size()) / 2);
        const Vec2 focus = blank.focus.value_or(centroid(blank.shape));
        m_center = {std::clamp(focus.x, near.min.x, near.max.x), std::clamp(focus.y, near.min.y, near.max.y)};
        for (const Vec2 corner : blank.shape.outline)
            m_reach = std::max(m_reach, distance(corner, m_center));
        fitScale();
    }

    std::vector<Segment> cracks()
    {
        double radius = 0.7 * lengthAt(0);
        const double wanted = std::min(m_blank.pieces, 1.9 * std::sqrt(m_blank.pieces));
        const int count = static_cast<int>(std::clamp(std::min(wanted, 4 * radius / thinnestPiece), 3.0, 18.0));
        const double first = m_random.within(std::numbers::pi);
        for (int i = 0; i < count; ++i)
            m_spokes.push_back(
                addSpoke({}, direction(first + (i + m_random.within(0.3)) * 2 * std::numbers::pi / count)));
        // Between spokes that are far apart, a ring passes well inside its radius.
        for (; count > 3 && radius < 1.5 * m_reach; radius += lengthAt(radius))
            addRing(radius);
        return std::move(m_cracks);
    }

private:
    double growthAt(double radius) const
    {
        const double root = std::sqrt(radius + (0.08 + 6 / (m_blank.pieces + 10)) * m_reach);
        return root * std::sqrt(root);
    }
    double widthAt(double radius) const { return std::max(1.3 * thinnestPiece, m_scale * growthAt(radius)); }
    double lengthAt(double radius) const { return shardAspect * widthAt(radius); }

    void fitScale()
    {
        constexpr int samples = 400;
        const Sampler sampler(m_blank.shape);
        double density = 0;
        for (int i = 0; i < samples; ++i) {
            const double growth = growthAt(distance(sampler.pick(m_random), m_center));
            density += 1 / (shardAspect * growth * growth * samples);
        }
        m_scale = m_blank.spacing() * std::sqrt(density);
    }

    Vec2 addSpoke(Vec2 from, Vec2 outward)
    {
        m_cracks.push_back({m_center + from, m_center + outward * (2 * m_reach + 2 * length(from))});
        return outward;
    }

    // Spares the work for the empty part of a thin or hollow shape's box.
    bool isNearShape(Vec2 from, Vec2 to, double margin) const
    {
        bool isNear = false;
        m_blank.border.tree().searchAlong({m_center + from, m_center + to}, margin,
                                          [&](int /*edge*/) { isNear = true; });
        return isNear || m_blank.border.contains(m_center + from);
    }

    void addRing(double radius)
    {
        const double step = lengthAt(radius);
        const double play = std::min(0.22 * std::min(step, radius), (step - thinnestPiece) / 4);
        std::vector<double> radii(m_spokes.size());
        for (double& own : radii)
            own = radius + m_random.within(play);
        std::vector<Vec2> spokes;
        for (size_t i = 0; i < m_spokes.size(); ++i) {
            const size_t next = (i + 1) % m_spokes.size();
            const double offset = m_random.chance(0.4) ? m_random.within(play) : 0;
            const Vec2 from = m_spokes[i] * (radii[i] + offset);
            const Vec2 to = m_spokes[next] * (radii[next] + offset);
            spokes.push_back(m_spokes[i]);
            if (!isNearShape(from, to, step))
                continue;
            const int shards = static_cast<int>(distance(from, to) / widthAt(radius) + 0.6);
            if (shards > 1 || m_random.chance(0.85))
                m_cracks.push_back({m_center + from, m_center + to});
            for (int shard = 1; shard < shards; ++shard) {
                const Vec2 start = lerp(from, to, (shard + m_random.within(0.2)) / shards);
                spokes.push_back(addSpoke(start, start / length(start)));
            }
        }
        m_spokes = std::move(spokes);
    }

    const Blank& m_blank;
    Random m_random;
    Vec2 m_center;
    double m_reach = 0;
    double m_scale = 0;
    std::vector<Vec2> m_spokes; ///< Unit vectors, counter-clockwise.
    std::vector<Segment> m_cracks;
};

} // namespace

std::vector<Segment> radialCracks(const Blank& blank)
{
    return Web(blank).cracks();
}

} // namespace kerf
