#include "model/graph.h"

#include "model/borders.h"
#include "model/frame.h"

#include <utility>

namespace kerf::fracture {
namespace {

template <class Item>
int place(std::deque<Item>& items, std::vector<int>& free, Item item)
{
    if (free.empty()) {
        items.push_back(std::move(item));
        return static_cast<int>(items.size()) - 1;
    }
    const int number = free.back();
    free.pop_back();
    items[number] = std::move(item);
    return number;
}

} // namespace

const Surface* Graph::keep(const Surface& surface)
{
    // The pieces of one shape follow each other, so a short look back finds nearly every repeat.
    constexpr std::ptrdiff_t lookBack = 8;
    const auto recent = m_surfaces.end() - std::min(lookBack, std::ssize(m_surfaces));
    const auto found = std::find(recent, m_surfaces.end(), surface);
    return found != m_surfaces.end() ? &*found : &m_surfaces.emplace_back(surface);
}

const Texture* Graph::keep(const std::optional<Texture>& texture)
{
    if (!texture)
        return nullptr;
    if (m_textures.empty() || m_textures.back() != *texture)
        m_textures.push_back(*texture);
    return &m_textures.back();
}

int Graph::addCluster()
{
    clusters.push_back({.origin = static_cast<int>(clusters.size())});
    return clusters.back().origin;
}

int Graph::addPiece(Polygon polygon, PieceTraits traits, int cluster, BodyKey owner)
{
    Piece piece{std::move(traits), std::move(polygon)};
    piece.shape = massProperties(piece.polygon, 1);
    piece.cluster = cluster;
    const int number = place(pieces, m_freePieces, std::move(piece));
    owners.resize(pieces.size());
    boxes.resize(pieces.size());
    owners[number] = owner;
    boxes[number] = bounds(pieces[number].polygon.outline);
    m_unindexed.push_back(number);
    count(number, 1);
    return number;
}

void Graph::removePiece(int piece)
{
    while (!pieces[piece].bonds.empty())
        removeBond(pieces[piece].bonds.back());
    count(piece, -1);
    owners[piece] = {};
}

void Graph::releasePiece(int piece)
{
    pieces[piece] = {};
    owners[piece] = {};
    m_freePieces.push_back(piece);
}

void Graph::count(int piece, int sign)
{
    Cluster& cluster = clusters[pieces[piece].cluster];
    cluster.area += sign * pieces[piece].shape.mass;
    cluster.heldPieces += pieces[piece].isHeld() ? sign : 0;
}

void Graph::moveToCluster(int piece, int cluster)
{
    count(piece, -1);
    pieces[piece].cluster = cluster;
    count(piece, 1);
}

void Graph::setSupported(int piece, bool isSupported)
{
    count(piece, -1);
    pieces[piece].isSupported = isSupported;
    count(piece, 1);
}

void Graph::letGo(int piece)
{
    count(piece, -1);
    pieces[piece].isFreed = true;
    pieces[piece].isAnchor = pieces[piece].isSupported = false;
    count(piece, 1);
}

int Graph::addBond(PieceBond bond)
{
    const int number = place(bonds, m_freeBonds, std::move(bond));
    pieces[bonds[number].a].bonds.push_back(number);
    pieces[bonds[number].b].bonds.push_back(number);
    return number;
}

void Graph::removeBond(int bond)
{
    std::erase(pieces[bonds[bond].a].bonds, bond);
    std::erase(pieces[bonds[bond].b].bonds, bond);
    bonds[bond] = {};
    m_freeBonds.push_back(bond);
}

const std::vector<Segment>& Graph::borderOf(int bond)
{
    PieceBond& link = bonds[bond];
    if (link.border.empty() && !link.overlaps)
        link.border = borderBetween(pieces[link.a].polygon, pieces[link.b].polygon);
    if (link.border.empty()) {
        const Vec2 from = pieces[link.a].shape.center;
        const Vec2 to = pieces[link.b].shape.center;
        const Vec2 half = leftNormal(unitOr(to - from, {1, 0})) * (std::clamp(link.length, 0.01, 100.0) / 2);
        link.border = {{(from + to) / 2 - half, (from + to) / 2 + half}};
        link.overlaps = true;
    }
    return link.border;
}

bool Graph::isExposed(int piece, Vec2 point)
{
    return std::ranges::none_of(pieces[piece].bonds, [&](int bond) { return liesOn(borderOf(bond), point); });
}

void Graph::index()
{
    m_unindexed.clear();
    m_tree.emplace(boxes);
}

std::vector<int> Graph::piecesIn(const Box& region, BodyKey owner)
{
    // Rebuilding at a fixed share of the pieces keeps its cost for each new one constant.
    if (m_unindexed.size() > 32 + pieces.size() / 4)
        index();
    std::vector<int> found;
    const auto consider = [&](int piece) {
        if (owners[piece] == owner && boxes[piece].overlaps(region))
            found.push_back(piece);
    };
    if (m_tree)
        m_tree->search(region, consider);
    std::ranges::for_each(m_unindexed, consider);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

int Graph::nearestPiece(Vec2 point, BodyKey owner, double reach)
{
    constexpr double firstReach = 0.04;
    constexpr double farthest = 1e8;
    for (double within = std::min(firstReach, reach);; within = std::min(8 * within, reach)) {
        std::pair<double, int> nearest{unlimited, -1};
        for (const int piece : piecesIn(Box{point, point}.grown(within), owner))
            nearest = std::min(nearest, {gapTo(pieces[piece].polygon, point), piece});
        if (nearest.first <= within)
            return nearest.second;
        if (within >= std::min(reach, farthest))
            return -1;
    }
}

} // namespace kerf::fracture
