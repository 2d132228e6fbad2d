#include "play/kept_body.h"

#include <kerf/cutting/booleans.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/pieces.h>
#include <kerf/level/regions.h>
#include <kerf/level/replace.h>
#include <kerf/level/steps.h>

#include <numeric>
#include <set>

namespace kerf {
namespace {

// The parent's circle or chain that `gapTo` finds nearest.
template <class Geometry, class Gap>
const Shape& nearestOfKind(const Body& parent, Gap gapTo)
{
    return *std::ranges::min_element(parent.shapes, {}, [&](const Shape& shape) {
        const Geometry* geometry = std::get_if<Geometry>(&shape.geometry);
        return geometry ? gapTo(*geometry) : std::numeric_limits<double>::infinity();
    });
}

// In the parent's frame, with a shape for each piece first. The tiles of a carved plain body are joined again.
std::vector<Shape> shapesOf(const LiveBody& live, const Body& parent, const std::vector<Solid>& solids)
{
    const LayoutBody& body = live.definition;
    const Vec2 shift = body.originShift;
    std::vector<Shape> shapes;
    const auto add = [&](const Shape& source, Polygon polygon) {
        shapes.push_back({static_cast<const Surface&>(source), {}, std::move(polygon), false, source.unknown});
    };
    std::map<const Shape*, std::vector<Polygon>> tiles;
    for (size_t i = 0; i < body.pieces.size(); ++i) {
        const int root = live.rootPieces[i];
        Polygon polygon = live.sliced || root < 0 ? translated(body.pieces[i].polygon, shift) : *solids[root].polygon;
        const Shape& source = root >= 0 ? *solids[root].shape : nearestOfKind<Circle>(parent, [&](const Circle& own) {
            return distance(own.center, centroid(polygon)) / own.radius;
        });
        if (parent.breakable || body.bonds.empty())
            add(source, std::move(polygon));
        else
            tiles[&source].push_back(std::move(polygon));
    }
    for (const auto& [source, parts] : tiles) {
        for (Polygon& whole : united(parts))
            add(*source, std::move(whole));
    }
    for (const Circle& circle : body.circles) {
        shapes.push_back(nearestOfKind<Circle>(parent, [&](const Circle& own) {
            return distance(own.center, circle.center + shift) + std::abs(own.radius - circle.radius);
        }));
    }
    for (const Chain& chain : body.chains) {
        shapes.push_back(nearestOfKind<Chain>(parent, [&](const Chain& own) {
            return distance(own.points.front(), chain.points.front() + shift) +
                   distance(own.points.back(), chain.points.back() + shift);
        }));
    }
    return shapes;
}

// Its pieces are the live body's, in the same order.
void takeBonds(Breakable& breakable, const LayoutBody& live)
{
    using Grade = std::pair<double, bool>;
    std::map<std::pair<int, int>, Grade> holding;
    for (const Bond& bond : live.bonds)
        holding[std::minmax(bond.a, bond.b)] = {bond.strength, bond.unbreakable};
    std::map<Grade, std::vector<std::pair<int, int>>> changes;
    for (const PlacedBond& bond : bondsOf(breakable)) {
        const auto [strength, unbreakable] = holding[{bond.a, bond.b}];
        if (strength != bond.strength || unbreakable != bond.unbreakable)
            changes[{bond.regionStrength > 0 ? strength / bond.regionStrength : 0, unbreakable}].emplace_back(bond.a,
                                                                                                              bond.b);
    }
    for (const auto& change : changes) {
        changeBonds(breakable, change.second,
                    [&](BondEdit& edit) { std::tie(edit.strength, edit.unbreakable) = change.first; });
    }
}

void makeBreakable(Body& body, const Body& parent, const LayoutBody& live)
{
    body.breakable = Breakable{static_cast<const BreakSettings&>(*parent.breakable)};
    Breakable& breakable = *body.breakable;
    replaySteps(body);
    const Box extent = localBounds(body);
    for (PaintedRegion region : parent.breakable->regions) {
        region.polygon = translated(std::move(region.polygon), body.pose.toLocal(parent.pose.position));
        if (extent.overlaps(bounds(region.polygon.outline)))
            breakable.regions.push_back(std::move(region));
    }
    const std::vector<int> painted = anchoredPieces(breakable);
    std::vector<int> anchors;
    for (int i = 0; i < std::ssize(live.pieces); ++i) {
        if (live.pieces[i].anchor && !std::ranges::binary_search(painted, i))
            anchors.push_back(i);
    }
    setAnchored(breakable, anchors, true);
    takeBonds(breakable, live);
}

// The parent without the pieces that came loose, if this body is most of it and a step can say so.
std::optional<Body> remainderOf(const Body& parent, const std::vector<Solid>& solids, const LiveBody& live)
{
    const LayoutBody& body = live.definition;
    const size_t count = parent.breakable ? parent.breakable->pieces.size() : 0;
    if (count == 0 || live.sliced || body.pieces.size() * 2 <= count ||
        body.circles.size() + body.chains.size() != solids.size() - count)
        return std::nullopt;
    std::vector<int> loose(count);
    std::iota(loose.begin(), loose.end(), 0);
    const std::set<int> held(live.rootPieces.begin(), live.rootPieces.end());
    std::erase_if(loose, [&](int piece) { return held.contains(piece); });
    Body rest = parent;
    addStep(rest, RemoveStep{pointsIn(*parent.breakable, loose)});
    if (!std::ranges::equal(rest.breakable->pieces, live.rootPieces,
                            [&](const Piece& piece, int root) { return piece == parent.breakable->pieces[root]; }))
        return std::nullopt;
    rest.type = body.type;
    takeBonds(*rest.breakable, body);
    return rest;
}

// Whether this part is all that is left of the parent, or all of it that stands: ground with a crater is the same
// ground.
bool succeedsParent(const Body& parent, const std::vector<const LiveBody*>& family, const LiveBody& part)
{
    const auto stands = [&](const LiveBody* live) { return live->definition.type == parent.type; };
    return stands(&part) && std::ranges::count_if(family, stands) == 1;
}

// The parent, with the shapes of one of its parts.
Body withShapesOf(Body parent, Body part)
{
    moveOrigin(part, part.pose.toLocal(parent.pose.position));
    parent.shapes = std::move(part.shapes);
    parent.statedMass = part.statedMass;
    std::ranges::for_each(parent.shapes, repairRounding);
    parent.breakable.reset();
    return parent;
}

} // namespace

std::vector<Body> keptBodies(const Level& level, const Body& parent, const std::vector<const LiveBody*>& family,
                             IdSource& ids)
{
    if (const LiveBody& only = *family.front(); only.id == only.root) {
        Body whole = parent;
        if (whole.breakable && !only.brokenBonds.empty())
            takeBonds(*whole.breakable, only.definition);
        return {std::move(whole)};
    }
    const std::vector<Solid> solids = solidsOf(parent);
    std::vector<std::vector<Shape>> groups(family.size());
    std::ranges::transform(family, groups.begin(),
                           [&](const LiveBody* live) { return shapesOf(*live, parent, solids); });
    std::vector<Body> bodies = partsOf(level, parent, std::move(groups), ids);
    // Only one part can have the parent's id, and most of a wall comes before the stump that it fell off.
    std::optional<size_t> remainder;
    for (size_t i = 0; i < family.size() && !remainder; ++i) {
        if (std::optional<Body> rest = remainderOf(parent, solids, *family[i])) {
            bodies[i] = std::move(*rest);
            remainder = i;
        }
    }
    for (size_t i = 0; i < family.size(); ++i) {
        if (i == remainder)
            continue;
        const LayoutBody& live = family[i]->definition;
        Body& body = bodies[i];
        body.type = live.type;
        body.awake = true;
        if (!remainder && succeedsParent(parent, family, *family[i])) {
            body = withShapesOf(parent, std::move(body));
        } else if (body.type == BodyType::Kinematic) {
            // It must go on turning about the same point.
            moveOrigin(body, body.pose.toLocal(parent.pose.position));
            std::ranges::for_each(body.shapes, repairRounding);
            body.linearVelocity = parent.linearVelocity;
        }
        if (parent.breakable && (!live.bonds.empty() || live.onImpact))
            makeBreakable(body, parent, live);
    }
    return bodies;
}

} // namespace kerf
