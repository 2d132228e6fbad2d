#include <kerf/geometry/circle.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/play/rehearsal.h>
#include <kerf/level/play/sandbox.h>
#include <kerf/level/play/trials.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kerf {
namespace {

constexpr Vec2 earthGravity{0, -10};
// What Box2D keeps between two things that rest on each other.
constexpr double restingSkin = 0.015;

double gravityOf(const Layout& layout)
{
    return length(layout.gravity == Vec2() ? earthGravity : layout.gravity);
}

// Where a plumb line through its middle first meets it, or else its highest vertex.
Vec2 topOf(const LayoutBody& body)
{
    const Box box = worldBounds(body);
    const Segment plumb{{box.center().x, box.max.y + 1}, {box.center().x, box.min.y - 1}};
    std::optional<Vec2> met;
    Vec2 highest = {box.center().x, -unlimited};
    for (const LayoutPiece& piece : body.pieces) {
        for (const Segment& edge : edgesOf(Polygon{toWorld(piece.polygon.outline, body.pose)})) {
            highest = edge.from.y > highest.y ? edge.from : highest;
            if ((edge.from.x <= plumb.from.x) == (edge.to.x <= plumb.from.x))
                continue;
            const Vec2 at = lerp(edge.from, edge.to, (plumb.from.x - edge.from.x) / (edge.to.x - edge.from.x));
            met = !met || at.y > met->y ? at : *met;
        }
    }
    return met.value_or(body.pieces.empty() ? Vec2{box.center().x, box.max.y} : highest);
}

// Only blows count, and nothing but the trial moves it.
LayoutBody aloneAndAtRest(LayoutBody body)
{
    body.linearVelocity = {};
    body.angularVelocity = 0;
    body.awake = body.enabled = true;
    for (std::vector<LayoutPiece>* pieces : {&body.pieces, &body.intact}) {
        for (LayoutPiece& piece : *pieces)
            piece.material.tensileStrength.reset();
    }
    return body;
}

Layout dropSceneOf(const Layout& layout, size_t body)
{
    const Layout scene{.gravity = {0, -gravityOf(layout)}, .bodies = {aloneAndAtRest(layout.bodies[body])}};
    return layout.bodies[body].type == BodyType::Dynamic ? dropTestOf(scene, {0}, restingSkin) : scene;
}

bool breaksFrom(const Layout& scene, double height, const Progress& progress)
{
    const double speed = std::sqrt(2 * gravityOf(scene) * height);
    // It must have time to tip onto its side, if it lands on a corner.
    constexpr int steps = 30;
    constexpr double ballRadius = 0.3;
    const LayoutBody& body = scene.bodies.front();
    Sandbox sandbox(scene);
    if (body.type == BodyType::Dynamic)
        sandbox.perform(LaunchAction{body.id, {0, -speed}});
    else
        sandbox.perform(
            ThrowAction{topOf(body) + Vec2{0, ballRadius + 4 * restingSkin}, {0, -speed}, ballRadius, trialBallMass});
    for (; sandbox.steps() < steps && sandbox.world().find(sandbox.rootOf(0)); sandbox.step())
        progress.report(0, 1);
    return !sandbox.world().find(sandbox.rootOf(0));
}

// The value nearest to `safe` that still breaks the body, to 2%. Nothing if not even `fatal` does.
std::optional<double> thresholdBetween(double fatal, double safe, const std::function<bool(double)>& breaks)
{
    if (!breaks(fatal))
        return std::nullopt;
    while (std::max(fatal / safe, safe / fatal) > 1.02) {
        const double middle = std::sqrt(safe * fatal);
        (breaks(middle) ? fatal : safe) = middle;
    }
    return fatal;
}

} // namespace

bool hasNothingToLandOn(const Layout& layout)
{
    const auto falls = [](const LayoutBody& body) { return body.type == BodyType::Dynamic && body.gravityScale != 0; };
    const auto isSolid = [](const Surface& surface) { return !surface.sensor; };
    const auto stopsAFall = [&](const LayoutBody& body) {
        return body.type != BodyType::Dynamic &&
               (std::ranges::any_of(body.pieces, isSolid) || std::ranges::any_of(body.circles, isSolid) ||
                std::ranges::any_of(body.chains, isSolid));
    };
    return layout.gravity != Vec2() && std::ranges::any_of(layout.bodies, falls) &&
           std::ranges::none_of(layout.bodies, stopsAFall);
}

Layout dropTestOf(const Layout& layout, const std::vector<size_t>& bodies, double height)
{
    Layout test{.gravity = {0, -gravityOf(layout)}};
    test.pixelsPerMeter = layout.pixelsPerMeter;
    std::map<int, int> placeOf;
    Box extent;
    for (const size_t index : bodies) {
        placeOf[static_cast<int>(index)] = static_cast<int>(test.bodies.size());
        LayoutBody& body = test.bodies.emplace_back(layout.bodies[index]);
        body.type = BodyType::Dynamic;
        body.linearVelocity = {};
        body.angularVelocity = 0;
        body.gravityScale = 1;
        body.awake = body.enabled = true;
        extent.add(worldBounds(body));
    }
    for (LayoutJoint joint : layout.joints) {
        if (joint.type == JointType::Gear || !placeOf.contains(joint.bodyA) || !placeOf.contains(joint.bodyB))
            continue;
        joint.bodyA = placeOf[joint.bodyA];
        joint.bodyB = placeOf[joint.bodyB];
        test.joints.push_back(std::move(joint));
    }
    for (LayoutImage image : layout.images) {
        if (placeOf.contains(image.body)) {
            image.body = placeOf[image.body];
            test.images.push_back(std::move(image));
        }
    }
    if (extent.isEmpty())
        return test;
    const double reach = 20 + 2 * length(extent.size());
    LayoutBody& floor = test.bodies.emplace_back();
    floor.name = "floor";
    floor.type = BodyType::Static;
    floor.cuttable = false;
    floor.pose.position = {extent.center().x, extent.min.y - height - restingSkin};
    const Ring slab = cornersOf(Box{{-reach, -1}, {reach, 0}});
    floor.pieces.push_back({{.material = {.friction = 0.6}, .filter = {.category = 0xFFFF}}, {slab}, {slab}});
    return test;
}

std::optional<double> breakingHeightOf(const Layout& layout, size_t body, const Progress& progress)
{
    if (!layout.bodies[body].toughness)
        return std::nullopt;
    const Layout scene = dropSceneOf(layout, body);
    return thresholdBetween(250, 0.004, [&](double height) { return breaksFrom(scene, height, progress); });
}

std::optional<double> toughnessForDrop(const Layout& layout, size_t body, double height, const Progress& progress)
{
    Layout scene = dropSceneOf(layout, body);
    scene.bodies.front().toughnessByPiece = false;
    return thresholdBetween(0.001, 1e7, [&](double toughness) {
        scene.bodies.front().toughness = toughness;
        return breaksFrom(scene, height, progress);
    });
}

LoadTrial::LoadTrial(const Layout& layout, size_t body, const Progress& progress)
{
    Layout scene = layout;
    const LayoutBody& own = layout.bodies[body];
    scene.bodies[body].reinforce = false;
    const std::vector<BondLoad> bare = loadsAtStart(scene, body, progress.part(0, 0.5));

    // It hangs on a pin and collides with nothing, so that what already lies on the body is not disturbed.
    const double mass = std::max(own.mass.mass, 1.0);
    LayoutBody& weight = scene.bodies.emplace_back();
    weight.pose.position = topOf(own);
    weight.circles.push_back({{.material = {.density = mass / std::numbers::pi}, .filter = {.mask = 0}}, {{}, 1}});
    weight.mass = circleMass({}, 1, mass / std::numbers::pi);
    LayoutJoint& pin = scene.joints.emplace_back();
    pin.bodyA = static_cast<int>(body);
    pin.bodyB = static_cast<int>(scene.bodies.size()) - 1;
    pin.anchorA = own.pose.toLocal(weight.pose.position);
    const std::vector<BondLoad> loaded = loadsAtStart(scene, body, progress.part(0.5, 1));

    for (size_t bond = 0; bond < bare.size() && bare.size() == loaded.size(); ++bond) {
        const double share = bare[bond].share();
        if (const double added = loaded[bond].share() - share; added > 1e-7)
            m_strains.push_back({share, added / mass, own.reinforce ? 2 * share : 0});
    }
}

std::optional<double> LoadTrial::bearableMass() const
{
    double least = unlimited;
    for (const Strain& strain : m_strains)
        least = std::min(least, (std::max(strain.reinforced, 1.0) - strain.share) / strain.perMass);
    return m_strains.empty() ? std::nullopt : std::optional(std::max(least, 0.0));
}

double LoadTrial::strengthFactorFor(double mass) const
{
    double factor = 0;
    for (const Strain& strain : m_strains) {
        if (const double share = strain.share + strain.perMass * mass; share > strain.reinforced)
            factor = std::max(factor, share);
    }
    return factor;
}

} // namespace kerf
