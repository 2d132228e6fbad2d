#include <kerf/layout/strips.h>

#include "strips/runs.h"
#include "strips/solid.h"

#include <kerf/base/limits.h>
#include <kerf/geometry/angles.h>

#include <set>

namespace kerf {
namespace {

// Without their edges, and with the top last, so that grass covers the corner of a cliff.
Edging artsOf(const LayoutBody& body, const Looks& looks)
{
    std::set<std::string_view> ofSolids;
    for (const LayoutPiece& piece : body.intact.empty() ? body.pieces : body.intact)
        ofSolids.insert(piece.material.name);
    for (const LayoutCircle& circle : body.circles)
        ofSolids.insert(circle.material.name);
    std::set<std::string_view> names = ofSolids;
    for (const LayoutChain& chain : body.chains)
        names.insert(chain.material.name);

    Edging edging;
    for (const auto place : {&Look::bottom, &Look::side, &Look::top}) {
        for (const std::string_view name : names) {
            if (const auto look = looks.find(name); look != looks.end() && look->second.*place) {
                std::erase(edging.arts, *(look->second.*place));
                edging.arts.push_back(*(look->second.*place));
            }
        }
    }
    for (const std::string_view name : ofSolids) {
        if (const auto look = looks.find(name); look != looks.end() && look->second.fresh)
            edging.fresh.emplace(name, *look->second.fresh);
    }
    return edging;
}

int artOn(const Segment& line, const Look* look, Vec2 turn, const std::vector<EdgeArt>& arts)
{
    if (!look)
        return -1;
    const Vec2 along = turnedBy(line.to - line.from, turn);
    const double least = (direction(look->slope).x - 1e-9) * length(along);
    const std::optional<EdgeArt>& art = -along.x >= least ? look->top : along.x >= least ? look->bottom : look->side;
    return art ? static_cast<int>(std::ranges::find(arts, *art) - arts.begin()) : -1;
}

void addEdges(const LayoutBody& body, const Looks& looks, Edging& edging)
{
    const Vec2 turn = direction(body.pose.angle);
    const strips::Solid solid(body);
    for (const strips::Face& face : solid.faces())
        edging.edges.push_back({face.line, artOn(face.line, findLook(looks, *face.surface), turn, edging.arts)});
    edging.edges = strips::laidOut(edging.edges, edging.arts);
    for (int index = 0; index < std::ssize(body.chains); ++index) {
        const LayoutChain& chain = body.chains[index];
        std::vector<Edging::Edge> path;
        for (const Segment& line : chain.loop ? edgesOf({chain.points}) : segmentsOf(chain.points))
            path.push_back({line, artOn(line, findLook(looks, chain), turn, edging.arts), index});
        strips::layOutPath(path, chain.loop, edging.arts);
        edging.edges.insert(edging.edges.end(), path.begin(), path.end());
    }
    // A bare edge is listed only so that it is not taken for a fresh one.
    std::erase_if(edging.edges,
                  [&](const Edging::Edge& edge) { return edge.art < 0 && (edge.chain >= 0 || edging.fresh.empty()); });
}

} // namespace

std::optional<Texture> textureFor(const std::optional<Texture>& own, const Look* look, Vec2 originShift)
{
    if (own || !look || look->texture.empty())
        return own;
    return Texture{look->texture, {look->textureSize / 2 - originShift}, look->textureSize, true};
}

Message artSizeFault(Vec2 size)
{
    constexpr Range side{0.001, 10'000};
    if (side.contains(size.x) && side.contains(size.y))
        return {};
    return Message::tr("each side of a material's image must be from %1 to %2 m long").arg(side.min).arg(side.max);
}

const Look* findLook(const Looks& looks, const Surface& surface)
{
    const auto found = looks.find(surface.material.name);
    return found == looks.end() ? nullptr : &found->second;
}

std::optional<Edging> edgingOf(const LayoutBody& body, const Looks& looks)
{
    Edging edging = artsOf(body, looks);
    if (edging.arts.empty() && edging.fresh.empty())
        return edging;
    if (!work::finishesWithin(strips::mostSteps, [&] { addEdges(body, looks, edging); }))
        return std::nullopt;
    return edging;
}

} // namespace kerf
