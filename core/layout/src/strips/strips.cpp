#include <kerf/layout/strips.h>

#include "strips/runs.h"
#include "strips/solid.h"

namespace kerf {
namespace strips {
namespace {

// Part of a segment, in meters from its start.
using Span = std::pair<double, double>;

// Sorted, with those that touch joined.
std::vector<Span> joinedSpans(std::vector<Span> spans)
{
    std::ranges::sort(spans);
    std::vector<Span> joined;
    for (const Span& span : spans) {
        if (!joined.empty() && span.first <= joined.back().second + 2 * sameness)
            joined.back().second = std::max(joined.back().second, span.second);
        else
            joined.push_back(span);
    }
    return joined;
}

// The part of `line` along which `other` runs in the same direction.
std::optional<Span> commonSpan(const Segment& line, const Segment& other)
{
    const Segment part{nearestPoint(line, other.from), nearestPoint(line, other.to)};
    const Span span{distance(line.from, part.from), distance(line.from, part.to)};
    if (span.second - span.first <= sameness || distance(other, part.from) > sameness ||
        distance(other, part.to) > sameness)
        return std::nullopt;
    return span;
}

Vec2 pointAlong(const Segment& line, double meters)
{
    return lerp(line.from, line.to, meters / distance(line.from, line.to));
}

class MeshBuilder {
public:
    void add(const Patch& patch)
    {
        // Far more than it takes, so that the limit of work also keeps the meshes to a size that a game can draw.
        constexpr int stepsOfVertex = 150;
        work::spend(patch.size() * stepsOfVertex);
        m_corners.resize(patch.size());
        std::ranges::transform(patch, m_corners.begin(), [&](const PatchVertex& vertex) { return indexOf(vertex); });
        for (size_t i = 2; i < m_corners.size(); ++i)
            m_mesh.triangles.insert(m_mesh.triangles.end(), {m_corners[0], m_corners[i - 1], m_corners[i]});
    }

    Mesh take() { return std::move(m_mesh); }

private:
    // Patches come in the order of the outline, so one that shares a vertex was added only just before.
    int indexOf(const PatchVertex& vertex)
    {
        constexpr int mostCompared = 16;
        constexpr double rounding = 1e-12;
        const auto isSame = [](Vec2 a, Vec2 b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y) < rounding; };
        const auto count = static_cast<int>(m_mesh.vertices.size());
        for (int index = count - 1; index >= std::max(0, count - mostCompared); --index) {
            if (isSame(m_mesh.vertices[index], vertex.point) && isSame(m_mesh.uvs[index], vertex.uv))
                return index;
        }
        m_mesh.vertices.push_back(vertex.point);
        m_mesh.uvs.push_back(vertex.uv);
        return count;
    }

    Mesh m_mesh;
    std::vector<int> m_corners;
};

// The art of the level's own edges is laid out once and only clipped afterwards, so a break moves none of it.
class StripMaker {
public:
    explicit StripMaker(const LayoutBody& body) : m_edging(body.edging), m_solid(body), m_left(m_edging.edges.size()) {}

    std::vector<Strip> make()
    {
        for (const auto& [material, art] : m_edging.fresh) {
            m_freshOf[material] = static_cast<int>(std::ranges::find(m_freshArts, art) - m_freshArts.begin());
            work::spend(m_freshArts.size() * 4);
            if (work::exhausted())
                return {};
            if (m_freshOf[material] == std::ssize(m_freshArts))
                m_freshArts.push_back(art);
        }
        const std::vector<Edging::Edge> outline = matchOutline();
        const bool isOpened = std::ranges::any_of(outline, [](const Edging::Edge& edge) { return edge.art >= 0; });
        if (isOpened)
            addStrips(laidOut(outline, m_freshArts), m_freshArts, true);
        addStrips(m_edging.edges, m_edging.arts, false);
        return std::move(m_strips);
    }

private:
    // Finds what is left of each of the level's edges. Gives the present outline, with art only where it is fresh.
    std::vector<Edging::Edge> matchOutline()
    {
        std::vector<Segment> lines(m_edging.edges.size());
        std::ranges::transform(m_edging.edges, lines.begin(), &Edging::Edge::line);
        const BoxTree tree(lines);
        std::vector<Edging::Edge> outline;
        for (const Face& face : m_solid.faces()) {
            std::vector<Span> old;
            tree.searchAlong(face.line, sameness, [&](int edge) {
                work::spend(40);
                const std::optional<Span> ofFace = commonSpan(face.line, lines[edge]);
                const std::optional<Span> ofEdge = ofFace ? commonSpan(lines[edge], face.line) : std::nullopt;
                if (ofEdge && m_edging.edges[edge].chain < 0) {
                    old.push_back(*ofFace);
                    m_left[edge].push_back(*ofEdge);
                }
            });
            const auto fresh = m_freshOf.find(face.surface->material.name);
            const int freshArt = fresh == m_freshOf.end() ? -1 : fresh->second;
            double done = 0;
            const auto addUpTo = [&](double meters, int art) {
                if (meters - done <= 2 * sameness)
                    return;
                outline.push_back({{pointAlong(face.line, done), pointAlong(face.line, meters)}, art});
                done = meters;
            };
            for (const Span& span : joinedSpans(std::move(old))) {
                addUpTo(span.first, freshArt);
                addUpTo(span.second, -1);
            }
            addUpTo(distance(face.line.from, face.line.to), freshArt);
        }
        return outline;
    }

    // The overhang stays only above what is left of its edge.
    static void addOverhang(const Patch& patch, const Segment& line, const std::vector<Span>& left, MeshBuilder& mesh)
    {
        const Vec2 inward = leftNormal(line.to - line.from);
        for (const Span& span : left) {
            const Vec2 first = pointAlong(line, span.first);
            const Vec2 last = pointAlong(line, span.second);
            const Patch part = span.first > 2 * sameness ? leftOf(patch, {first + inward, first}) : patch;
            mesh.add(distance(last, line.to) > 2 * sameness ? leftOf(part, {last, last + inward}) : part);
        }
    }

    void addStrips(const std::vector<Edging::Edge>& edges, const std::vector<EdgeArt>& arts, bool isFresh)
    {
        std::vector<MeshBuilder> meshes(arts.size());
        for (size_t index = 0; index < edges.size() && !work::exhausted(); ++index) {
            const Edging::Edge& edge = edges[index];
            if (edge.art < 0 || edge.art >= std::ssize(arts))
                continue;
            MeshBuilder& mesh = meshes[edge.art];
            for (const Patch& patch : patchesAlong(edge, arts[edge.art], Side::Inside)) {
                for (const Patch& part : edge.chain < 0 ? m_solid.clip(patch) : std::vector<Patch>{patch})
                    mesh.add(part);
            }
            const std::vector<Span> left = isFresh || edge.chain >= 0
                                               ? std::vector{Span{0, distance(edge.line.from, edge.line.to)}}
                                               : joinedSpans(m_left[index]);
            for (const Patch& patch : patchesAlong(edge, arts[edge.art], Side::Outside))
                addOverhang(patch, edge.line, left, mesh);
        }
        for (size_t art = 0; art < arts.size(); ++art) {
            if (Mesh mesh = meshes[art].take(); !mesh.triangles.empty())
                m_strips.push_back({arts[art].file, std::move(mesh), isFresh});
        }
    }

    const Edging& m_edging;
    Solid m_solid;
    std::vector<std::vector<Span>> m_left;
    std::vector<EdgeArt> m_freshArts;
    std::map<std::string_view, int> m_freshOf;
    std::vector<Strip> m_strips;
};

} // namespace
} // namespace strips

std::optional<std::vector<Strip>> stripsOf(const LayoutBody& body)
{
    std::vector<Strip> made;
    if (body.edging.edges.empty() && body.edging.fresh.empty())
        return made;
    if (!work::finishesWithin(strips::mostSteps, [&] { made = strips::StripMaker(body).make(); }))
        return std::nullopt;
    return made;
}

std::vector<Strip> startingStrips(LayoutBody body, const Looks& looks)
{
    body.edging = edgingOf(body, looks).value_or(Edging());
    return stripsOf(body).value_or(std::vector<Strip>());
}

std::vector<Strip> stripsAlong(const Polygon& polygon, const Look& look, double angle)
{
    LayoutBody body;
    body.pose.angle = angle;
    body.pieces.push_back({{}, polygon});
    return startingStrips(std::move(body), {{"", look}});
}

std::vector<Strip> stripsAlong(const Circle& circle, const Look& look, double angle)
{
    LayoutBody body;
    body.pose.angle = angle;
    body.circles.push_back({{}, circle});
    return startingStrips(std::move(body), {{"", look}});
}

std::vector<Strip> stripsAlong(const Chain& chain, const Look& look, double angle)
{
    LayoutBody body;
    body.pose.angle = angle;
    body.chains.push_back({{}, chain});
    return startingStrips(std::move(body), {{"", look}});
}

} // namespace kerf
