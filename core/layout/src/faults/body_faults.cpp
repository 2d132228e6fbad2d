#include <kerf/geometry/fixtures.h>
#include <kerf/json/fields.h>
#include <kerf/layout/layout_schema.h>

#include <kerf/layout/fault_causes.h>
#include <kerf/layout/mass_limits.h>
#include <kerf/layout/strips.h>

#include <algorithm>

namespace kerf {
namespace {

constexpr double minRadius = 1e-6;
constexpr double minChainSpacing = FixtureRule().minSpacing;

Message meshFault(const Mesh& mesh)
{
    if (mesh.uvs.size() != mesh.vertices.size())
        return Message::tr("its mesh has %1 vertices but %2 uvs").arg(mesh.vertices.size()).arg(mesh.uvs.size());
    if (mesh.triangles.size() % 3 != 0)
        return Message::tr("its mesh does not have three indices for each triangle");
    for (const int index : mesh.triangles) {
        if (!isIndexInto(mesh.vertices, index))
            return Message::tr("its mesh has no vertex %1").arg(index);
    }
    return {};
}

Message textureFault(const std::optional<Texture>& texture)
{
    const bool isFlat = texture && (texture->size.x == 0 || texture->size.y == 0);
    return isFlat ? Message::tr("a texture's size cannot be zero") : Message();
}

Message edgingFault(const LayoutBody& body)
{
    const Edging& edging = body.edging;
    std::vector<Vec2> sizes;
    std::ranges::transform(edging.arts, std::back_inserter(sizes), &EdgeArt::size);
    std::ranges::transform(edging.fresh, std::back_inserter(sizes),
                           [](const auto& fresh) { return fresh.second.size; });
    for (const Vec2 size : sizes) {
        if (Message fault = artSizeFault(size); !fault.isEmpty())
            return fault;
    }
    const auto isSound = [&](const Edging::Edge& edge) {
        return (edge.art == -1 || isIndexInto(edging.arts, edge.art)) &&
               (edge.chain == -1 || isIndexInto(body.chains, edge.chain));
    };
    return std::ranges::all_of(edging.edges, isSound)
               ? Message()
               : Message::tr("an edge of its edging names an art or a chain that it does not have");
}

Message pieceFault(const LayoutPiece& piece)
{
    const auto isHole = [](const Ring& ring) { return ring.size() >= 3 && signedArea(ring) < 0; };
    if (piece.polygon.outline.size() < 3 || signedArea(piece.polygon.outline) <= 0)
        return Message::tr("its outline must enclose an area and run counter-clockwise");
    if (!std::ranges::all_of(piece.polygon.holes, isHole) || area(piece.polygon) <= 0)
        return Message::tr("each hole must enclose a part of its area and run clockwise");
    for (size_t index = 0; index < piece.fixtures.size(); ++index) {
        if (!keepsRule(piece.fixtures[index])) {
            return Message::tr("fixture %1 breaks the fixture rule: it must have 3 to 8 vertices, be convex and "
                               "counter-clockwise, and not be too small, too flat or too far from the origin")
                .arg(index);
        }
    }
    const Message ofTexture = textureFault(piece.texture);
    return ofTexture.isEmpty() ? meshFault(piece.mesh) : ofTexture;
}

Message circleFault(const LayoutCircle& circle)
{
    return circle.radius < minRadius ? Message::tr("it has no radius") : textureFault(circle.texture);
}

Message chainFault(const LayoutChain& chain)
{
    const size_t count = chain.points.size();
    const size_t fewest = chain.loop ? 3 : 2;
    if (count < fewest)
        return Message::tr("it needs at least %1 points").arg(fewest);
    for (size_t index = 0; index < (chain.loop ? count : count - 1); ++index) {
        const size_t next = (index + 1) % count;
        // The allowance lets points that were typed 0.025 apart pass.
        if (distance(chain.points[index], chain.points[next]) < minChainSpacing - 1e-9)
            return Message::tr("points %1 and %2 are closer than %3 m").arg(index).arg(next).arg(minChainSpacing);
    }
    return {};
}

Message bondFault(const Bond& bond, const LayoutBody& body)
{
    for (const int piece : {bond.a, bond.b}) {
        if (!isIndexInto(body.pieces, piece))
            return Message::tr("there is no piece %1").arg(piece);
    }
    return bond.a == bond.b ? Message::tr("it has the same piece at both ends") : Message();
}

Message massFault(const LayoutBody& body)
{
    const MassProperties& mass = body.mass;
    if (body.type != BodyType::Dynamic || mass.mass == 0)
        return {};
    if (!limits::mass.contains(mass.mass))
        return Message::tr("Box2D cannot compute with a mass of %1 kg").arg(mass.mass);
    if (mass.inertia == 0 || body.fixedRotation)
        return {};
    if (!limits::inertia.contains(mass.inertia))
        return Message::tr("Box2D cannot compute with an inertia of %1").arg(mass.inertia);
    if (mass.inertia < limits::inertiaShare * mass.mass * dot(mass.center, mass.center)) {
        return Message::tr("it is too small to lie %1 m from its own origin: Box2D would lose its inertia")
            .arg(length(mass.center));
    }
    return {};
}

template <class Item, class Check>
Message firstFault(const std::vector<Item>& items, const Message& place, Check check)
{
    for (size_t index = 0; index < items.size(); ++index) {
        if (const Message cause = check(items[index]); !cause.isEmpty())
            return cause.at(place.arg(index));
    }
    return {};
}

} // namespace

Message bodyFault(const LayoutBody& body)
{
    // The geometry below must not see a number that is not finite.
    Message outOfRange =
        firstOutOfRange([&](Fields& fields) { describeLayoutBody(fields, const_cast<LayoutBody&>(body)); });
    if (!outOfRange.isEmpty())
        return outOfRange;
    for (const Message& cause :
         {firstFault(body.pieces, Message::tr("piece %1"), pieceFault),
          firstFault(body.intact, Message::tr("intact shape %1"), pieceFault),
          firstFault(body.circles, Message::tr("circle %1"), circleFault),
          firstFault(body.chains, Message::tr("chain %1"), chainFault),
          firstFault(body.bonds, Message::tr("bond %1"), [&](const Bond& bond) { return bondFault(bond, body); }),
          firstFault(body.strips, Message::tr("strip %1"), [](const Strip& strip) { return meshFault(strip.mesh); }),
          massFault(body), textureFault(body.texture), edgingFault(body)}) {
        if (!cause.isEmpty())
            return cause;
    }
    return {};
}

} // namespace kerf
