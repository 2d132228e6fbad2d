#include <kerf/fracture/core.h>

#include "api/call.h"
#include "blows/blast.h"
#include "blows/impact_pattern.h"
#include "cuts/cut_queue.h"

namespace kerf::fracture {
namespace {

constexpr size_t mostCarvePoints = 1024;

template <class Request>
Changes serve(Scene& scene, bool isSound, Request request)
{
    const BodyId newest = beginCall(scene);
    if (isSound)
        request(newest);
    return endCall(scene, newest);
}

bool crossesItself(const Ring& ring)
{
    const std::vector<Segment> edges = edgesOf({ring});
    const BoxTree tree(edges);
    bool crosses = false;
    for (const Segment& edge : edges)
        tree.searchAlong(edge, 0, [&](int other) { crosses = crosses || crossProperly(edge, edges[other]); });
    return crosses;
}

int withinRubbleLimit(int rubble)
{
    return std::clamp(rubble, 0, static_cast<int>(limits::piecesOnImpact.max));
}

} // namespace

Changes Core::slice(const Segment& line, const SliceSettings& settings, const Scope& scope)
{
    const bool isSound =
        isUsable(line.from) && isUsable(line.to) && line.from != line.to && limits::signedValue.contains(settings.push);
    return serve(*m_scene, isSound, [&](BodyId newest) {
        if (settings.cutsRopes)
            cutRopes(*m_scene, line);
        queueCut(*m_scene, {.points = {line.from, line.to}, .push = settings.push}, scope);
        makeCuts(*m_scene, newest, false);
    });
}

Changes Core::moveBlade(int blade, Vec2 point, const SliceSettings& settings, const Scope& scope)
{
    return serve(*m_scene, isUsable(point) && limits::signedValue.contains(settings.push), [&](BodyId newest) {
        if (const auto last = m_scene->blades.find(blade); settings.cutsRopes && last != m_scene->blades.end())
            cutRopes(*m_scene, {last->second, point});
        followBlade(*m_scene, blade, point, settings.push, scope);
        makeCuts(*m_scene, newest, false);
    });
}

void Core::liftBlade(int blade)
{
    if (m_scene->blades.erase(blade) == 0)
        return;
    for (const auto& [id, body] : m_scene->bodies)
        body->bladeTrails.erase(blade);
}

std::optional<Vec2> Core::placeOfBlade(int blade) const
{
    const auto found = m_scene->blades.find(blade);
    return found == m_scene->blades.end() ? std::nullopt : std::optional(found->second);
}

Changes Core::carve(const Ring& outline, int rubble, const Scope& scope)
{
    const bool isSound = outline.size() >= 3 && outline.size() <= mostCarvePoints &&
                         std::ranges::all_of(outline, isUsable) && signedArea(outline) != 0 && !crossesItself(outline);
    return serve(*m_scene, isSound, [&](BodyId newest) {
        PendingCut cut{.points = outline, .carves = true, .rubble = withinRubbleLimit(rubble)};
        if (signedArea(outline) < 0)
            std::ranges::reverse(cut.points);
        queueCut(*m_scene, cut, scope);
        makeCuts(*m_scene, newest, false);
    });
}

Changes Core::breakBody(BodyId id, Vec2 point, double energy)
{
    Body* body = m_scene->find(id);
    return serve(*m_scene, body && body->isBreakable() && isUsable(point) && energy >= 0, [&](BodyId /*newest*/) {
        const Vec2 own = body->frame().toPieces(point);
        const Target target{body, {own}, {.cause = Cause::Request, .point = own}};
        shatterWhereHit(*m_scene, target, energy, 0);
        spendOutward(*m_scene, target, energy);
    });
}

Changes Core::explode(const Explosion& explosion, const Scope& scope)
{
    const bool isSound =
        isUsable(explosion.center) && explosion.radius > 0 && limits::length.contains(explosion.radius) &&
        explosion.energy >= 0 && limits::signedValue.contains(explosion.speed) &&
        limits::effort.contains(std::abs(explosion.impulse)) && limits::length.contains(explosion.craterRadius);
    return serve(*m_scene, isSound, [&](BodyId /*newest*/) {
        Explosion limited = explosion;
        limited.rubble = withinRubbleLimit(explosion.rubble);
        fracture::explode(*m_scene, limited, scope);
    });
}

bool Core::hasPendingCuts() const
{
    return !m_scene->withCuts.empty();
}

Changes Core::finishCuts()
{
    return serve(*m_scene, true, [&](BodyId newest) {
        makeCuts(*m_scene, newest, true);
        m_scene->cutWork = 0;
    });
}

} // namespace kerf::fracture
