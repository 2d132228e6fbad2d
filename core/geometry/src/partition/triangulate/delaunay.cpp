#include "partition/triangulate/delaunay.h"

#include <kerf/base/work.h>
#include <kerf/geometry/measure.h>

#include <bit>

namespace kerf::partitioning {
namespace {

// Doubtful cases count as outside, so that flipping always ends.
bool isSurelyInCircle(Vec2 a, Vec2 b, Vec2 c, Vec2 point)
{
    a -= point;
    b -= point;
    c -= point;
    const auto size = [](Vec2 u, Vec2 v) { return std::abs(u.x * v.y) + std::abs(u.y * v.x); };
    return dot(a, a) * cross(b, c) + dot(b, b) * cross(c, a) + dot(c, c) * cross(a, b) >
           1e-14 * (dot(a, a) * size(b, c) + dot(b, b) * size(c, a) + dot(c, c) * size(a, b));
}

} // namespace

DelaunayMesh::DelaunayMesh(const std::vector<Vec2>& points) : m_vertexOfPoint(points.size())
{
    if (points.empty())
        return;
    const Box box = bounds(points);
    const double reach = 8 * (length(box.size()) + 1) + length(box.center()) / 1024;
    m_vertices = {box.center() + Vec2{-reach, -reach}, box.center() + Vec2{reach, -reach},
                  box.center() + Vec2{0, reach}};
    m_edgeFromVertex = {0, 1, 2};
    m_edges = {{0}, {1}, {2}};
    m_edges.reserve(6 * points.size() + 3);

    // Random samples, each twice the last, keep the flips few. Taking each in ring order keeps the searches short.
    std::vector<int> rounds(points.size());
    for (int& round : rounds)
        round = static_cast<int>(std::bit_width(m_random.below(points.size())));
    for (int round = 0, nearVertex = 0; round <= static_cast<int>(std::bit_width(points.size())); ++round) {
        for (size_t i = 0; i < points.size() && !work::exhausted(); ++i) {
            if (rounds[i] == round)
                m_vertexOfPoint[i] = insert(points[i], nearVertex);
            if (rounds[i] <= round)
                nearVertex = m_vertexOfPoint[i];
        }
    }
}

int DelaunayMesh::side(int from, int to, int vertex) const
{
    if (vertex == from || vertex == to)
        return 0;
    return orientation(m_vertices[from], m_vertices[to], m_vertices[vertex]);
}

int DelaunayMesh::findEdge(int from, int to) const
{
    // Only the frame's vertices cannot be circled.
    if (from < frameVertices)
        return twin(findEdge(to, from));
    int edge = m_edgeFromVertex[from];
    for (; origin(next(edge)) != to; edge = twin(previous(edge)))
        work::spend(2);
    return edge;
}

void DelaunayMesh::place(int edge, HalfEdge value)
{
    m_edges[edge] = value;
    m_edgeFromVertex[value.origin] = edge;
    if (value.twin >= 0)
        m_edges[value.twin].twin = edge;
}

// A half-edge of the triangle that holds the point. Trying the sides in random order keeps the walk from circling.
int DelaunayMesh::locate(Vec2 point, int edge)
{
    for (int passed = 0; passed < 3;) {
        work::spend(3);
        if (orientation(m_vertices[origin(edge)], m_vertices[origin(next(edge))], point) >= 0) {
            edge = next(edge);
            ++passed;
            continue;
        }
        edge = m_random.below(2) == 0 ? next(twin(edge)) : previous(twin(edge));
        passed = 0;
    }
    return edge;
}

int DelaunayMesh::insert(Vec2 point, int nearVertex)
{
    const int first = locate(point, m_edgeFromVertex[nearVertex]) / 3 * 3;
    const std::array<HalfEdge, 3> rim{m_edges[first], m_edges[first + 1], m_edges[first + 2]};
    for (const HalfEdge& edge : rim) {
        if (m_vertices[edge.origin] == point)
            return edge.origin;
    }
    const int vertex = static_cast<int>(m_vertices.size());
    m_vertices.push_back(point);
    m_edgeFromVertex.push_back(0);
    const int added = static_cast<int>(m_edges.size());
    m_edges.resize(added + 6);
    const std::array<int, 3> fan{first, added, added + 3};
    for (int i = 0; i < 3; ++i) {
        place(fan[i], rim[i]);
        place(fan[i] + 1, {rim[(i + 1) % 3].origin, fan[(i + 1) % 3] + 2});
        place(fan[i] + 2, {vertex, fan[(i + 2) % 3] + 1});
    }
    for (const int edge : fan) {
        // A point on an edge leaves a triangle without area.
        if (side(origin(edge), origin(next(edge)), vertex) == 0)
            flip(edge);
        else
            m_suspects.push_back(edge);
    }
    restoreDelaunay();
    return vertex;
}

bool DelaunayMesh::canFlip(int edge) const
{
    const int left = origin(previous(edge));
    const int right = origin(previous(twin(edge)));
    return side(right, left, origin(edge)) > 0 && side(right, left, origin(next(edge))) < 0;
}

// Turns the diagonal of two triangles, and marks the four edges round them as suspects.
void DelaunayMesh::flip(int edge)
{
    const int other = twin(edge);
    const std::array<int, 4> slots{next(edge), previous(edge), next(other), previous(other)};
    const std::array<HalfEdge, 4> rim{m_edges[slots[0]], m_edges[slots[1]], m_edges[slots[2]], m_edges[slots[3]]};
    for (int i = 0; i < 4; ++i) {
        place(slots[i], rim[(i + 1) % 4]);
        m_suspects.push_back(slots[i]);
    }
    place(edge, {rim[3].origin, other});
    place(other, {rim[1].origin, edge});
}

void DelaunayMesh::restoreDelaunay()
{
    while (!m_suspects.empty() && !work::exhausted()) {
        const int edge = m_suspects.back();
        m_suspects.pop_back();
        work::spend(7);
        if (twin(edge) >= 0 && m_edges[edge].winding == 0 &&
            isSurelyInCircle(m_vertices[origin(edge)], m_vertices[origin(next(edge))],
                             m_vertices[origin(previous(edge))], m_vertices[origin(previous(twin(edge)))]) &&
            canFlip(edge))
            flip(edge);
    }
}

// Makes an edge from `from` to the first vertex on the way to `to`, and returns that vertex; -1 if a border is across.
int DelaunayMesh::clearWay(int from, int to)
{
    int edge = m_edgeFromVertex[from];
    while (side(from, origin(next(edge)), to) < 0 || side(from, origin(previous(edge)), to) >= 0) {
        work::spend(5);
        edge = twin(previous(edge));
    }
    if (side(from, origin(next(edge)), to) == 0)
        return origin(next(edge));

    std::vector<std::pair<int, int>> crossed;
    for (edge = next(edge); m_edges[edge].winding == 0;) {
        crossed.emplace_back(origin(edge), origin(next(edge)));
        const int apex = origin(previous(twin(edge)));
        const int apexSide = side(from, to, apex);
        if (apexSide == 0) {
            flipAway(std::move(crossed), from, apex);
            return apex;
        }
        edge = apexSide > 0 ? next(twin(edge)) : previous(twin(edge));
    }
    return -1;
}

// One of the crossed edges can always be flipped, so passes over them end (Sloan's method).
void DelaunayMesh::flipAway(std::vector<std::pair<int, int>> crossed, int from, int to)
{
    while (!crossed.empty() && !work::exhausted()) {
        work::spend(15 * crossed.size());
        size_t kept = 0;
        for (std::pair<int, int> ends : crossed) {
            if (const int edge = findEdge(ends.first, ends.second); canFlip(edge)) {
                flip(edge);
                m_suspects.push_back(edge);
                ends = {origin(edge), origin(next(edge))};
            }
            if (side(from, to, ends.first) * side(from, to, ends.second) < 0)
                crossed[kept++] = ends;
        }
        crossed.resize(kept);
        std::ranges::reverse(crossed);
    }
}

bool DelaunayMesh::addBorder(int fromPoint, int toPoint)
{
    const int to = m_vertexOfPoint[toPoint];
    for (int from = m_vertexOfPoint[fromPoint]; from != to;) {
        work::spend(15);
        const int reached = work::exhausted() ? -1 : clearWay(from, to);
        if (reached < 0 || work::exhausted())
            return false;
        const int edge = findEdge(from, reached);
        ++m_edges[edge].winding;
        --m_edges[twin(edge)].winding;
        restoreDelaunay();
        from = reached;
    }
    return true;
}

Triangulation DelaunayMesh::solid() const
{
    Triangulation result;
    if (m_edges.empty())
        return result;
    result.vertices.assign(m_vertices.begin() + frameVertices, m_vertices.end());
    std::vector<bool> isSeen(m_edges.size() / 3);
    std::vector<std::pair<int, int>> open{{m_edgeFromVertex[0] / 3, 0}};
    isSeen[open[0].first] = true;
    while (!open.empty()) {
        const auto [triangle, winding] = open.back();
        open.pop_back();
        std::array<int, 3> corners{};
        for (int i = 0; i < 3; ++i) {
            const HalfEdge& edge = m_edges[3 * triangle + i];
            corners[i] = edge.origin - frameVertices;
            if (edge.twin >= 0 && !isSeen[edge.twin / 3]) {
                isSeen[edge.twin / 3] = true;
                open.emplace_back(edge.twin / 3, winding - edge.winding);
            }
        }
        if (winding > 0 && std::ranges::min(corners) >= 0)
            result.triangles.push_back(corners);
    }
    return result;
}

} // namespace kerf::partitioning
