#include "strips/solid.h"

#include <kerf/geometry/circle.h>
#include <kerf/geometry/triangulation.h>

#include <numeric>

namespace kerf::strips {
namespace {

// About what it takes to clip a patch to a triangle, or to list an edge.
constexpr int stepsOfClip = 100;

// For each edge, another that runs between the same points the other way, or -1. Most seams are found so.
std::vector<int> twinsOf(const std::vector<Segment>& edges)
{
    const auto keyOf = [&](int edge) { return std::minmax(edges[edge].from, edges[edge].to); };
    std::vector<int> order(edges.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, keyOf);
    std::vector<int> twins(edges.size(), -1);
    for (size_t i = 1; i < order.size(); ++i) {
        if (edges[order[i]] == Segment{edges[order[i - 1]].to, edges[order[i - 1]].from}) {
            twins[order[i]] = order[i - 1];
            twins[order[i - 1]] = order[i];
        }
    }
    return twins;
}

// Whether the segment passes through the convex ring, and not only along or up to its border.
bool passesThrough(const Segment& segment, const Ring& ring)
{
    double first = 0;
    double last = 1;
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec2 next = ring[(i + 1) % ring.size()];
        const double margin = sameness * distance(ring[i], next);
        const double a = det(ring[i], next, segment.from) - margin;
        const double b = det(ring[i], next, segment.to) - margin;
        if (a < 0 && b < 0)
            return false;
        if (a < 0)
            first = std::max(first, a / (a - b));
        if (b < 0)
            last = std::min(last, a / (a - b));
    }
    return first < last;
}

} // namespace

std::vector<Segment> linesOf(const std::vector<Face>& faces)
{
    std::vector<Segment> lines(faces.size());
    std::ranges::transform(faces, lines.begin(), &Face::line);
    return lines;
}

Solid::Solid(const LayoutBody& body)
{
    for (const LayoutPiece& piece : body.intact.empty() ? body.pieces : body.intact)
        m_shapes.push_back({&piece.polygon, &piece});
    for (const LayoutCircle& circle : body.circles) {
        if (work::exhausted())
            break;
        m_shapes.push_back({&m_circles.emplace_back(circleOutline(circle.center, circle.radius)), &circle});
        work::spend(m_circles.back().outline.size() * stepsOfClip);
    }
    std::vector<Box> boxes(m_shapes.size());
    std::ranges::transform(m_shapes, boxes.begin(), [](const Shape& shape) { return bounds(shape.polygon->outline); });
    m_shapeTree.emplace(boxes);
    findFaces();
    m_faceTree.emplace(linesOf(m_faces));
}

bool Solid::holds(int shape, Vec2 point)
{
    constexpr size_t mostUnindexedVertices = 32;
    Shape& own = m_shapes[shape];
    work::spend(mostUnindexedVertices);
    if (vertexCount(*own.polygon) <= mostUnindexedVertices)
        return contains(*own.polygon, point);
    if (!own.edges)
        own.edges.emplace(*own.polygon);
    return own.edges->contains(point);
}

// A trigger laid over the ground must not take its grass away.
bool Solid::hides(int shape, int other) const
{
    return shape != other && (!m_shapes[shape].surface->sensor || m_shapes[other].surface->sensor);
}

const Solid::Triangles& Solid::trianglesOf(int shape)
{
    Shape& own = m_shapes[shape];
    if (own.triangles)
        return *own.triangles;
    const Triangulation made = triangulate(*own.polygon);
    std::vector<Ring> rings;
    rings.reserve(made.triangles.size());
    for (const auto& [a, b, c] : made.triangles)
        rings.push_back({made.vertices[a], made.vertices[b], made.vertices[c]});
    BoxTree tree(rings);
    own.triangles = Triangles{std::move(rings), std::move(tree)};
    return *own.triangles;
}

void Solid::findFaces()
{
    std::vector<Segment> all;
    std::vector<int> ownerOf;
    for (int shape = 0; shape < std::ssize(m_shapes); ++shape) {
        std::ranges::copy(edgesOf(*m_shapes[shape].polygon), std::back_inserter(all));
        ownerOf.resize(all.size(), shape);
    }
    work::spend(all.size() * stepsOfClip);
    if (work::exhausted())
        return;
    const std::vector<int> twins = twinsOf(all);
    std::vector<Segment> edges;
    std::vector<int> owners;
    for (size_t edge = 0; edge < all.size(); ++edge) {
        if (twins[edge] < 0 || !hides(ownerOf[twins[edge]], ownerOf[edge])) {
            edges.push_back(all[edge]);
            owners.push_back(ownerOf[edge]);
        }
    }
    const BoxTree tree(edges);
    for (size_t index = 0; index < edges.size() && !work::exhausted(); ++index) {
        const Segment& edge = edges[index];
        std::vector<double> shares;
        tree.searchAlong(edge, sameness, [&](int other) {
            if (owners[other] == owners[index])
                return;
            work::spend(20);
            for (const Vec2 end : {edges[other].from, edges[other].to}) {
                if (distance(edge, end) <= sameness)
                    shares.push_back(nearestShare(edge, end));
            }
            if (const double a = det(edges[other].from, edges[other].to, edge.from),
                b = det(edges[other].from, edges[other].to, edge.to);
                a != b && crossProperly(edge, edges[other]))
                shares.push_back(std::clamp(a / (a - b), 0.0, 1.0));
        });
        addFaces(edge, owners[index], std::move(shares));
    }
}

// Between two of the shares, the edge is either all covered or all open.
void Solid::addFaces(const Segment& edge, int shape, std::vector<double> shares)
{
    const double size = distance(edge.from, edge.to);
    if (size <= sameness)
        return;
    const Vec2 outward = -leftNormal(edge.to - edge.from) * (sameness / size);
    std::erase_if(shares, [&](double share) { return (1 - share) * size <= sameness; });
    shares.push_back(1);
    std::ranges::sort(shares);
    double last = 0;
    bool wasOpen = false;
    for (const double share : shares) {
        if ((share - last) * size <= sameness)
            continue;
        const Vec2 probe = lerp(edge.from, edge.to, (last + share) / 2) + outward;
        bool isOpen = true;
        m_shapeTree->search({probe, probe},
                            [&](int other) { isOpen = isOpen && !(hides(other, shape) && holds(other, probe)); });
        if (isOpen && !wasOpen)
            m_faces.push_back({{lerp(edge.from, edge.to, last), {}}, m_shapes[shape].surface});
        if (isOpen)
            m_faces.back().line.to = share == 1 ? edge.to : lerp(edge.from, edge.to, share);
        wasOpen = isOpen;
        last = share;
    }
}

bool Solid::isCrossed(const Ring& corners) const
{
    bool isCrossed = false;
    m_faceTree->searchAround(corners, 0, [&](int face) {
        work::spend(20);
        isCrossed = isCrossed || passesThrough(m_faces[face].line, corners);
    });
    return isCrossed;
}

std::vector<Patch> Solid::clip(const Patch& patch)
{
    const Ring corners = cornersOf(patch);
    std::vector<Patch> parts;
    if (!isCrossed(corners)) {
        const Vec2 middle =
            std::accumulate(corners.begin(), corners.end(), Vec2()) / static_cast<double>(corners.size());
        // The middle may lie on a seam, where neither piece need hold it.
        const Vec2 beside = middle + Vec2{0.31, 0.17} * sameness;
        bool isInside = false;
        m_shapeTree->search(Box{middle, middle}.grown(sameness),
                            [&](int shape) { isInside = isInside || holds(shape, middle) || holds(shape, beside); });
        if (isInside)
            parts.push_back(patch);
        return parts;
    }
    m_shapeTree->searchAround(corners, 0, [&](int shape) {
        const Triangles& triangles = trianglesOf(shape);
        triangles.tree.searchAround(corners, 0, [&](int triangle) {
            work::spend(3 * stepsOfClip);
            if (work::exhausted())
                return;
            const Ring& ring = triangles.rings[triangle];
            Patch part = leftOf(leftOf(leftOf(patch, {ring[0], ring[1]}), {ring[1], ring[2]}), {ring[2], ring[0]});
            if (!part.empty())
                parts.push_back(std::move(part));
        });
    });
    return parts;
}

} // namespace kerf::strips
