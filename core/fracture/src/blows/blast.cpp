#include "blows/blast.h"

#include "blows/cover.h"
#include "blows/impact_pattern.h"
#include "cuts/carving.h"
#include "model/borders.h"
#include "splitting/split.h"

#include <kerf/geometry/circle.h>

#include <numbers>

namespace kerf::fracture {
namespace {

// An impulse by width would send a splinter off faster than any engine can follow.
constexpr double fastestThrow = 100;
// What lies against a wall may be sunk into it by this much, and is not hidden by it.
constexpr double sunkDepth = 0.03;

class Blast {
public:
    Blast(Scene& scene, const Explosion& explosion)
        : m_scene(scene), m_blast(explosion),
          m_region(Box{explosion.center, explosion.center}.grown(std::max(explosion.radius, explosion.craterRadius))),
          m_cover(m_region.grown(m_region.size().x / 2))
    {
    }

    void run(const Scope& scope)
    {
        std::vector<std::pair<double, BodyKey>> nearestFirst;
        for (const Body* body : m_scene.bodiesIn(m_region, scope)) {
            m_cover.update(body->key, body);
            if (const std::optional<Vec2> nearest = nearestOn(*body))
                nearestFirst.emplace_back(distance(*nearest, m_blast.center), body->key);
        }
        std::ranges::sort(nearestFirst);
        for (const auto& [gap, key] : nearestFirst)
            hit(*m_scene.find(key));
        for (const Thrown& thrown : m_thrown)
            push(thrown);
    }

private:
    struct Thrown {
        Body* body = nullptr;
        BodyKey source{}; ///< The fixed body that it has just come off, which does not hide it.
    };

    std::optional<Vec2> nearestOn(const Body& body) const
    {
        const Frame frame = body.frame();
        const Vec2 center = frame.toPieces(m_blast.center);
        const int piece =
            body.toughness && body.circles.empty() ? body.graph->nearestPiece(center, body.key, unlimited) : -1;
        const std::optional<Vec2> nearest =
            piece >= 0 ? nearestPoint(body.graph->pieces[piece].polygon, center) : nearestPointOn(body, center);
        return nearest ? std::optional(frame.toWorld(*nearest)) : std::nullopt;
    }

    bool isVisible(Vec2 point, BodyKey spared) const
    {
        const double away = distance(m_blast.center, point);
        return m_cover.clearShare({m_blast.center, point}, spared) * away >= away - sunkDepth;
    }

    void hit(Body& body)
    {
        const BodyKey key = body.key;
        const BodyKey source = body.isFixed() ? key : BodyKey();
        const size_t splitCount = m_scene.changes.splits.size();
        if (m_blast.craterRadius > 0 && body.isCuttable && !body.isGuest) {
            const Polygon crater = circleOutline(body.frame().toPieces(m_blast.center), m_blast.craterRadius);
            carveBody(m_scene, body, crater.outline, m_blast.rubble, Cause::Explosion);
        }
        if (body.isBreakable() && m_blast.energy > 0)
            breakPieces(body);
        splitAltered(m_scene);
        if (m_scene.changes.splits.size() == splitCount || !m_scene.changes.splits.back().parentGoes) {
            m_thrown.push_back({&body});
            return;
        }
        m_cover.update(key, m_scene.find(key));
        for (const NewBody& child : m_scene.changes.splits.back().children)
            m_thrown.push_back({m_scene.find(child.id), source});
    }

    // Those that it can see, nearest first, with the gap to each.
    std::vector<std::pair<double, int>> piecesInSight(const Body& body) const
    {
        const Frame frame = body.frame();
        const Vec2 center = frame.toPieces(m_blast.center);
        std::vector<std::pair<double, int>> pieces;
        for (const int number : body.graph->piecesIn(Box{center, center}.grown(m_blast.radius), body.key)) {
            const Piece& piece = body.graph->pieces[number];
            const Vec2 nearest = nearestPoint(piece.polygon, center);
            if (!piece.isFreed && distance(nearest, center) < m_blast.radius &&
                isVisible(frame.toWorld(nearest), body.key))
                pieces.emplace_back(distance(nearest, center), number);
        }
        std::ranges::sort(pieces);
        return pieces;
    }

    void breakPieces(Body& body)
    {
        std::vector<std::pair<double, int>> inSight = piecesInSight(body);
        if (inSight.empty())
            return;
        const Vec2 center = body.frame().toPieces(m_blast.center);
        const Vec2 point = nearestPoint(body.graph->pieces[inSight.front().second].polygon, center);
        const Target target{
            &body, {point}, {.cause = Cause::Explosion, .point = point, .normal = unitOr(point - center, {0, 1})}};
        const double energy = m_blast.energy * (1 - inSight.front().first / m_blast.radius);
        if (body.onImpact) {
            shatterWhereHit(m_scene, target, energy, m_blast.radius / 4);
            inSight = piecesInSight(body);
        }
        // A piece that the blast only grazes stays, so that the hole is as large as the radius says.
        std::vector<int> pieces;
        for (const auto& [gap, piece] : inSight) {
            if (pieces.empty() || gap + distance(body.graph->pieces[piece].shape.center, center) <= 2 * m_blast.radius)
                pieces.push_back(piece);
        }
        spendInOrder(m_scene, target, pieces, energy);
        if (body.alteration)
            body.alteration->effects.blowEnergy += energy;
    }

    // The mean of the directions in which nothing fixed stands.
    Vec2 openSide()
    {
        constexpr int rays = 48;
        if (!m_openSide) {
            Vec2 sum;
            for (int ray = 0; ray < rays; ++ray) {
                const Vec2 way = direction(2 * std::numbers::pi * (ray + 0.5) / rays);
                sum +=
                    m_cover.clearShare({m_blast.center, m_blast.center + way * m_region.size().x}) < 1 ? Vec2() : way;
            }
            m_openSide = length(sum) > 0.5 ? unitOr(sum, {}) : Vec2();
        }
        return *m_openSide;
    }

    // A fragment that would be driven into what it came off is turned, as if it had bounced there.
    Vec2 wayOut(Vec2 from, Vec2 way)
    {
        if (m_cover.clearShare({from, from + way * m_region.size().x}) >= 1 || openSide() == Vec2())
            return way;
        const Vec2 open = openSide();
        return unitOr(way + open * (1 - 2 * std::min(dot(way, open), 0.0)), open);
    }

    void push(const Thrown& thrown)
    {
        Body& body = *thrown.body;
        const std::optional<Vec2> nearest = body.isFixed() || body.mass.mass <= 0 ? std::nullopt : nearestOn(body);
        const double share = nearest ? 1 - distance(*nearest, m_blast.center) / m_blast.radius : 0;
        const Vec2 center = body.frame().toWorld(body.pivot());
        if (share <= 0 || (!isVisible(*nearest, thrown.source) && !isVisible(center, thrown.source)))
            return;
        Vec2 way = distance(center, m_blast.center) > 0.005 ? unitOr(center - m_blast.center, {}) : Vec2{0, 1};
        if (thrown.source != BodyKey())
            way = wayOut(center, way);
        const double width = m_blast.impulse == 0 ? 0 : std::min(widthOf(body, leftNormal(way)), 2 * m_blast.radius);
        const double kick = std::clamp(m_blast.impulse * share * width / body.mass.mass, -fastestThrow, fastestThrow);
        // The near side takes more of the impulse, which rocks the body.
        const double twist = cross((*nearest - center) / 2, way * (kick * body.mass.mass));
        const Velocity velocity{body.settings.linearVelocity + way * (m_blast.speed * share + kick),
                                body.settings.angularVelocity +
                                    (body.mass.inertia > 0 ? twist / body.mass.inertia : 0)};
        if (m_blast.speed != 0 || kick != 0)
            m_scene.setVelocity(body, velocity);
    }

    Scene& m_scene;
    const Explosion& m_blast;
    Box m_region;
    Cover m_cover;
    std::vector<Thrown> m_thrown;
    std::optional<Vec2> m_openSide;
};

} // namespace

void explode(Scene& scene, const Explosion& explosion, const Scope& scope)
{
    Blast(scene, explosion).run(scope);
}

} // namespace kerf::fracture
