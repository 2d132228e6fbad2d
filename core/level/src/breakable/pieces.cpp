#include <kerf/geometry/contact.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/pieces.h>
#include <kerf/level/regions.h>
#include <kerf/level/replace.h>
#include <kerf/level/steps.h>

#include <set>

namespace kerf {
namespace {

Shape shapeOf(const Solid& solid)
{
    if (!solid.polygon)
        return *solid.shape;
    return {static_cast<const Surface&>(*solid.shape), {}, *solid.polygon, false, solid.shape->unknown};
}

IdSource idsFor(const Body& body, std::string_view purpose)
{
    Digest seed = Digest().add(body.id.text).add(purpose);
    for (const Step& step : body.breakable->steps)
        seed.add(step.id.text);
    return IdSource(seed);
}

// A chain has no mass, so it goes with the nearest piece.
std::vector<std::vector<Shape>> shapesByPiece(const Body& body)
{
    const std::vector<const Polygon*> pieces = polygonsOf(body.breakable->pieces);
    std::vector<std::vector<Shape>> groups;
    for (const Solid& solid : solidsOf(body)) {
        const Chain* chain = solid.shape->chain();
        const int host = chain && !chain->points.empty() ? nearestPolygon(pieces, chain->points.front()) : -1;
        (host >= 0 ? groups[host] : groups.emplace_back()).push_back(shapeOf(solid));
    }
    return groups;
}

} // namespace

std::vector<Vec2> pointsIn(const Breakable& breakable, const std::vector<int>& pieces)
{
    std::vector<Vec2> points(pieces.size());
    std::ranges::transform(pieces, points.begin(),
                           [&](int piece) { return interiorPoint(breakable.pieces[piece].polygon); });
    // Where shapes overlap, a point names the topmost piece. One that lies beneath may still show near a corner.
    const std::vector<int> named = piecesAt(breakable.pieces, points);
    for (size_t i = 0; i < pieces.size(); ++i) {
        if (named[i] == pieces[i])
            continue;
        std::vector<Vec2> others = breakable.pieces[pieces[i]].polygon.outline;
        for (Vec2& corner : others)
            corner = lerp(corner, points[i], 0.05);
        const std::vector<int> holders = piecesAt(breakable.pieces, others);
        if (const auto own = std::ranges::find(holders, pieces[i]); own != holders.end())
            points[i] = others[own - holders.begin()];
    }
    return points;
}

std::vector<Id> separateBodies(Level& level, const std::vector<Id>& bodies)
{
    std::vector<Replacement> replacements;
    for (const Id& id : bodies) {
        if (const auto body = level.bodies.find(id); body && body->breakable && !body->shapes.empty()) {
            IdSource ids = idsFor(*body, "all pieces");
            replacements.push_back({id, partsOf(level, *body, shapesByPiece(*body), ids)});
        }
    }
    return replaceBodies(level, std::move(replacements));
}

std::vector<Id> separatePieces(Level& level, const Id& body, const std::vector<int>& pieces)
{
    const std::shared_ptr<const Body> parent = level.bodies.find(body);
    const std::vector<Piece>& before = parent->breakable->pieces;
    if (pieces.size() == before.size())
        return separateBodies(level, {body});
    Body rest = *parent;
    if (!addStep(rest, RemoveStep{pointsIn(*parent->breakable, pieces)}))
        return {};
    const Vec2 shift = massOf(level, rest).center - massOf(level, *parent).center;
    rest.linearVelocity += leftNormal(rotated(shift, rest.pose.angle)) * rest.angularVelocity;

    // Only what the step really took out: the order of the other pieces is unchanged.
    std::vector<std::vector<Shape>> groups;
    auto kept = rest.breakable->pieces.begin();
    for (const Piece& piece : before) {
        if (kept != rest.breakable->pieces.end() && *kept == piece)
            ++kept;
        else
            groups.push_back({shapeOf({findShape(*parent, piece.shape), &piece.polygon})});
    }
    IdSource ids = idsFor(rest, "some pieces");
    std::vector<Body> children = partsOf(level, *parent, std::move(groups), ids);
    children.push_back(rest);
    std::vector<Id> separated = replaceBodies(level, {{body, std::move(children)}});
    level.bodies.put(std::move(rest));
    std::erase(separated, body);
    return separated;
}

void setAnchored(Breakable& breakable, const std::vector<int>& pieces, bool isAnchored)
{
    const std::set<int> chosen(pieces.begin(), pieces.end());
    const std::vector<int> holders = piecesAt(breakable.pieces, breakable.anchors);
    std::vector<Vec2> anchors;
    for (size_t i = 0; i < holders.size(); ++i) {
        if (!chosen.contains(holders[i]))
            anchors.push_back(breakable.anchors[i]);
    }
    if (isAnchored)
        std::ranges::copy(pointsIn(breakable, pieces), std::back_inserter(anchors));
    breakable.anchors = std::move(anchors);
    if (isAnchored || breakable.regions.empty())
        return;
    std::vector<Polygon> released(pieces.size());
    std::ranges::transform(pieces, released.begin(), [&](int piece) { return breakable.pieces[piece].polygon; });
    eraseAnchorRegions(breakable, released);
}

void changeBonds(Breakable& breakable, const std::vector<std::pair<int, int>>& bonds,
                 const std::function<void(BondEdit&)>& change)
{
    std::vector<BondEdit>& edits = breakable.bondEdits;
    std::vector<Vec2> ends;
    for (const BondEdit& edit : edits)
        ends.insert(ends.end(), {edit.a, edit.b});
    const std::vector<int> holders = piecesAt(breakable.pieces, ends);
    std::multimap<std::pair<int, int>, size_t> editsOfBond;
    for (size_t i = 0; i < edits.size(); ++i)
        editsOfBond.emplace(std::minmax(holders[2 * i], holders[2 * i + 1]), i);

    std::vector<int> pieces;
    for (const auto& [a, b] : bonds)
        pieces.insert(pieces.end(), {a, b});
    const std::vector<Vec2> points = pointsIn(breakable, pieces);
    for (size_t i = 0; i < bonds.size(); ++i) {
        const std::pair<int, int> bond = std::minmax(bonds[i].first, bonds[i].second);
        if (!editsOfBond.contains(bond)) {
            editsOfBond.emplace(bond, edits.size());
            edits.push_back({points[2 * i], points[2 * i + 1]});
        }
        for (auto [entry, end] = editsOfBond.equal_range(bond); entry != end; ++entry)
            change(edits[entry->second]);
    }
    std::erase_if(edits, [](const BondEdit& edit) { return edit == BondEdit{edit.a, edit.b}; });
}

} // namespace kerf
