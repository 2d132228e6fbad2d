#include "breaking/division.h"

#include <kerf/geometry/circle.h>
#include <kerf/geometry/fixtures.h>
#include <kerf/geometry/measure.h>

#include <kerf/layout/move_layout.h>
#include <kerf/layout/shapes.h>

namespace kerf {
namespace {

// Box2D would make a fragment without mass weigh a kilogram, which its parent never had.
constexpr double tokenDensity = 1e-3;

MassProperties massOf(const LayoutBody& body)
{
    const auto sum = [&](double leastDensity) {
        MassProperties total;
        for (const LayoutPiece& piece : body.pieces)
            total = total + massProperties(piece.polygon, std::max(piece.material.density, leastDensity));
        for (const LayoutCircle& circle : body.circles)
            total = total + circleMass(circle.center, circle.radius, std::max(circle.material.density, leastDensity));
        return total;
    };
    const MassProperties mass = sum(0);
    return mass.mass > 0 ? mass : sum(tokenDensity);
}

void translate(LayoutPiece& piece, Vec2 by)
{
    piece.polygon = translated(std::move(piece.polygon), by);
    piece.mesh.vertices = translated(std::move(piece.mesh.vertices), by);
    for (Ring& fixture : piece.fixtures)
        fixture = translated(std::move(fixture), by);
    // A fixture that only just kept the rule may round the other way in its new place.
    if (std::ranges::all_of(piece.fixtures, [](const Ring& fixture) { return keepsRule(fixture); }))
        return;
    if (std::vector<Ring> fixtures = partition(piece.polygon); !fixtures.empty())
        piece.fixtures = std::move(fixtures);
}

void moveOrigin(LayoutBody& body, Vec2 to)
{
    for (LayoutPiece& piece : body.pieces)
        translate(piece, -to);
    for (LayoutCircle& circle : body.circles)
        circle.center -= to;
    for (LayoutChain& chain : body.chains)
        chain.points = translated(std::move(chain.points), -to);
    if (body.texture)
        body.texture->pose.position -= to;
    body.pose.position = body.pose.toWorld(to);
    body.mass.center -= to;
    body.originShift += to;
}

Fragment withoutShapes(const LayoutBody& parent)
{
    Fragment fragment{{static_cast<const Tags&>(parent), static_cast<const BodySettings&>(parent)}};
    LayoutBody& body = fragment.definition;
    body.originShift = parent.originShift;
    body.cuttable = parent.cuttable;
    body.texture = parent.texture;
    body.awake = true;
    return fragment;
}

std::vector<Fragment> shareOut(const Division& division)
{
    const LayoutBody& parent = division.body;
    const std::vector<int>& groupOf = division.grouping.groupOf;
    std::vector<Fragment> fragments(division.grouping.count, withoutShapes(parent));
    std::vector<int> newIndex;
    for (size_t piece = 0; piece < parent.pieces.size(); ++piece) {
        Fragment& fragment = fragments[groupOf[piece]];
        newIndex.push_back(static_cast<int>(fragment.origins.size()));
        fragment.origins.push_back(division.origins[piece]);
        fragment.definition.pieces.push_back(parent.pieces[piece]);
    }
    for (size_t circle = 0; circle < parent.circles.size(); ++circle)
        fragments[division.circleGroups[circle]].definition.circles.push_back(parent.circles[circle]);
    for (size_t chain = 0; chain < parent.chains.size(); ++chain)
        fragments[division.chainGroups[chain]].definition.chains.push_back(parent.chains[chain]);

    const auto renumbered = [&](const Bond& bond) {
        return Bond{newIndex[bond.a], newIndex[bond.b], bond.length, bond.strength, bond.unbreakable};
    };
    for (const Bond& bond : parent.bonds) {
        LayoutBody& body = fragments[groupOf[bond.a]].definition;
        body.bonds.push_back(renumbered(bond));
        body.toughness = parent.toughness;
    }
    for (const Bond& crack : division.cracks) {
        if (groupOf[crack.a] == groupOf[crack.b])
            fragments[groupOf[crack.a]].cracks.push_back(renumbered(crack));
    }
    return fragments;
}

} // namespace

void groupByBonds(Division& division, const std::vector<int>& formerClusters)
{
    const LayoutBody& body = division.body;
    division.grouping = regroup(body.pieces, body.bonds, formerClusters, body.type != BodyType::Dynamic);
    division.dropsLoose = division.grouping.count > 1;
    division.chainGroups.assign(body.chains.size(), division.grouping.main);
    division.circleGroups.clear();
    for (const Circle& circle : body.circles) {
        const auto nearest = std::ranges::min_element(
            body.pieces, {}, [&](const LayoutPiece& piece) { return gapTo(piece.polygon, circle.center); });
        const auto piece = nearest - body.pieces.begin();
        division.circleGroups.push_back(body.pieces.empty() ? 0 : division.grouping.groupOf[piece]);
    }
}

int groupNearest(const Division& division, Vec2 point)
{
    const std::optional<NearestShape> nearest = nearestShape(division.body, point);
    if (!nearest)
        return 0;
    const bool isPiece = nearest->shape.kind == ShapeRef::Kind::Piece;
    return (isPiece ? division.grouping.groupOf : division.circleGroups)[nearest->shape.index];
}

std::vector<Fragment> fragmentsOf(const Division& division)
{
    const LayoutBody& parent = division.body;
    std::vector<Fragment> fragments = shareOut(division);
    double total = 0;
    for (Fragment& fragment : fragments) {
        fragment.definition.mass = massOf(fragment.definition);
        total += fragment.definition.mass.mass;
    }
    // The game may have given the parent a mass of its own.
    const double scale = parent.type == BodyType::Dynamic && total > 0 ? parent.mass.mass / total : 1;

    for (int group = 0; group < division.grouping.count; ++group) {
        LayoutBody& body = fragments[group].definition;
        body.mass.mass *= scale;
        body.mass.inertia *= scale;
        if (division.dropsLoose && !(division.grouping.isAnchored && group == division.grouping.main))
            body.type = BodyType::Dynamic;
        // A kinematic body must go on turning about the same point.
        if (body.type == BodyType::Kinematic)
            continue;
        const Vec2 center = body.mass.center;
        const Vec2 arm = rotated(center - centerOfMotion(parent), parent.pose.angle);
        body.linearVelocity += leftNormal(arm) * parent.angularVelocity;
        moveOrigin(body, center);
        fragments[group].offset = center;
    }
    return fragments;
}

} // namespace kerf
