#include "loads/structure.h"

#include "fixtures/convex.h"
#include "model/borders.h"

#include <kerf/geometry/moments.h>

#include <numbers>

namespace kerf::fracture {
namespace {

// A piece this many times as long as it is wide can snap. Taken as rigid, it would make a splintered beam several times
// too strong.
constexpr double slenderness = 3;
constexpr int mostStretches = 16;
// A shorter bond counts as this long, since its stiffness in turning would drown in rounding.
constexpr double shortestChord = 0.005;
// A new factor costs about as much as this many changes to the old one.
constexpr size_t mostChanges = 120;

LinearSpring pinning(int node, int axis)
{
    return {{3 * node + axis, -1, -1, -1, -1, -1}, {1}, 1};
}

// Where the line through the piece at `level` along the axis enters and leaves it.
Segment sectionOf(const Polygon& polygon, Vec2 axis, double level)
{
    const Vec2 across = leftNormal(axis);
    double low = unlimited;
    double high = -unlimited;
    forEachEdge(polygon, [&](const Segment& edge) {
        const double from = dot(edge.from, axis) - level;
        const double to = dot(edge.to, axis) - level;
        if ((from <= 0) != (to <= 0)) {
            const double at = dot(lerp(edge.from, edge.to, from / (from - to)), across);
            low = std::min(low, at);
            high = std::max(high, at);
        }
    });
    return low <= high ? Segment{axis * level + across * low, axis * level + across * high} : Segment();
}

} // namespace

Structure::Structure(const Body& body)
{
    Graph& graph = *body.graph;
    std::unordered_map<int, int> groupOf;
    for (const int number : body.pieces) {
        const Piece& piece = graph.pieces[number];
        if (!body.isFixed()) {
            const auto [entry, isNew] = groupOf.try_emplace(piece.cluster, groupCount);
            groupCount += isNew ? 1 : 0;
            if (isNew)
                m_pins.push_back(static_cast<int>(nodes.size()));
            addNodes(graph, number, entry->second);
        } else if (piece.isHeld()) {
            m_stretches[number] = {};
        } else if (graph.clusters[piece.cluster].heldPieces > 0) {
            addNodes(graph, number, 0);
        }
    }
    for (const int piece : body.pieces) {
        for (const int number : graph.pieces[piece].bonds) {
            const PieceBond& bond = graph.bonds[number];
            const bool joinsGroups = !body.isFixed() && graph.pieces[bond.a].cluster != graph.pieces[bond.b].cluster;
            if (bond.a == piece && bond.state != PieceBond::State::Severed && !joinsGroups &&
                m_stretches.contains(bond.a) && m_stretches.contains(bond.b))
                addBond(graph, number);
        }
    }
    work::spend(100 * beams.size());
}

void Structure::addNodes(const Graph& graph, int number, int group)
{
    const Piece& piece = graph.pieces[number];
    const double density = std::max(piece.surface->material.density, 1e-9);
    Stretches& own = m_stretches[number] = {.firstNode = static_cast<int>(nodes.size())};
    // A rectangle of that slenderness has this inertia for its area, and most pieces have less.
    constexpr double leastSpread = (slenderness + 1 / slenderness) / 12;
    if (piece.polygon.holes.empty() && piece.shape.inertia > leastSpread * piece.shape.mass * piece.shape.mass) {
        own.axis = longAxis(piece.polygon);
        const auto [first, last] =
            std::ranges::minmax(piece.polygon.outline, {}, [&](Vec2 at) { return dot(at, own.axis); });
        const double reach = dot(last - first, own.axis);
        own.start = dot(first, own.axis);
        own.count = static_cast<int>(std::clamp(reach * reach / piece.shape.mass / 1.5, 1.0, double{mostStretches}));
        own.step = reach / own.count;
    }
    for (int index = 0; index < own.count; ++index) {
        const double level = own.start + index * own.step;
        const MassProperties shape =
            own.count == 1
                ? piece.shape
                : massProperties(
                      {clipped(clipped(piece.polygon.outline, own.axis, level + own.step), -own.axis, -level)}, 1);
        nodes.push_back({{shape.mass * density, shape.center, shape.inertia * density}, group});
        if (index > 0) {
            const int node = own.firstNode + index;
            addBeam(graph, {{node - 1, node}, {number, number}, -1, sectionOf(piece.polygon, own.axis, level)});
        }
    }
}

int Structure::nodeAt(int piece, Vec2 point) const
{
    const auto found = m_stretches.find(piece);
    if (found == m_stretches.end())
        return -1;
    const Stretches& own = found->second;
    if (own.count == 1)
        return own.firstNode;
    return own.firstNode +
           static_cast<int>(std::clamp((dot(point, own.axis) - own.start) / own.step, 0.0, own.count - 1.0));
}

void Structure::addBond(Graph& graph, int number)
{
    const PieceBond& bond = graph.bonds[number];
    const Segment chord = chordOf(graph.borderOf(number));
    std::vector<double> shares{1};
    for (const int piece : {bond.a, bond.b}) {
        const Stretches& own = m_stretches.at(piece);
        const double run = dot(chord.to - chord.from, own.axis);
        for (int index = 1; index < own.count && run != 0; ++index)
            shares.push_back((own.start + index * own.step - dot(chord.from, own.axis)) / run);
    }
    std::ranges::sort(shares);
    const double least = 4 * shortestChord / std::max(distance(chord.from, chord.to), shortestChord);
    double from = 0;
    for (const double to : shares) {
        if (from == 1 || (to != 1 && (to < from + least || to > 1 - least)))
            continue;
        const Segment part{lerp(chord.from, chord.to, from), lerp(chord.from, chord.to, to)};
        const std::array ends{nodeAt(bond.a, middleOf(part)), nodeAt(bond.b, middleOf(part))};
        if (ends[0] >= 0 || ends[1] >= 0)
            addBeam(graph, {ends, {bond.a, bond.b}, number, part});
        from = to;
    }
}

void Structure::addBeam(const Graph& graph, Beam beam)
{
    const Vec2 normal = outwardNormal(beam.chord);
    // A beam reaches straight into what is held. If it ended at the chord, the smallest piece there would draw the
    // load.
    std::array<Vec2, 2> centers;
    for (const size_t end : {0, 1}) {
        const Vec2 center = nodes[beam.nodes[beam.nodes[end] < 0 ? 1 - end : end]].mass.center;
        const double reach = (end == 0 ? -1 : 1) * std::sqrt(graph.pieces[beam.pieces[end]].shape.mass) / 2;
        centers[end] = beam.nodes[end] < 0 ? center + normal * (reach - dot(center - beam.chord.from, normal)) : center;
    }
    const Vec2 along = leftNormal(normal);
    const double width = beam.width = std::max(distance(beam.chord.from, beam.chord.to), shortestChord);
    const Vec2 apart = centers[1] - centers[0];
    const double depth = std::max({dot(apart, normal), length(apart) / 4, shortestChord});
    const auto spring = [&](double offset, Vec2 way, double stiffness) {
        LinearSpring made{.stiffness = stiffness};
        for (const size_t end : {0, 1}) {
            const double sign = end == 0 ? -1 : 1;
            const std::array weights{way.x, way.y, cross(middleOf(beam.chord) + along * offset - centers[end], way)};
            for (size_t axis = 0; axis < 3 && beam.nodes[end] >= 0; ++axis) {
                made.unknowns[3 * end + axis] = 3 * beam.nodes[end] + static_cast<int>(axis);
                made.weights[3 * end + axis] = sign * weights[axis];
            }
        }
        return made;
    };
    // Nodes that are staggered along the chord slide past each other under a plain stretch, which is no shear.
    const double alignment = std::min(1.0, depth / length(apart));
    // Two springs at the Gauss points are as stiff as the whole chord, in opening and in turning.
    const double gauss = width / (2 * std::numbers::sqrt3);
    beam.springs = {spring(-gauss, normal, width / depth / 2), spring(gauss, normal, width / depth / 2),
                    spring(0, along, width / depth * alignment * alignment)};
    beam.isCracked = beam.bond >= 0 && !graph.bonds[beam.bond].holds();
    beam.isEngaged.fill(!beam.isCracked);
    beams.push_back(beam);
}

bool Structure::shed(const std::vector<int>& pieces)
{
    int first = -1;
    for (const int piece : pieces) {
        const auto entry = m_stretches.extract(piece);
        if (!entry || entry.mapped().firstNode < 0)
            continue;
        first = first < 0 ? entry.mapped().firstNode : first;
        for (int index = 0; index < entry.mapped().count; ++index, ++m_goneCount)
            nodes[entry.mapped().firstNode + index].isGone = true;
    }
    const auto isLost = [&](int pinned) { return nodes[pinned].isGone; };
    if (2 * m_goneCount > nodes.size() || std::any_of(m_pins.begin(), m_pins.begin() + groupCount, isLost))
        return false;
    // What has left stays in the factor, held by a pin and bearing nothing.
    if (first >= 0)
        pin(first);
    return true;
}

void Structure::pin(int node)
{
    m_pins.push_back(node);
    for (const int axis : {0, 1, 2})
        change(pinning(node, axis));
}

void Structure::followBonds(const Graph& graph)
{
    for (Beam& beam : beams) {
        if (beam.isGone)
            continue;
        const auto hasLeft = [&](size_t end) {
            return beam.nodes[end] < 0 ? !m_stretches.contains(beam.pieces[end]) : nodes[beam.nodes[end]].isGone;
        };
        const bool haveBothLeft = hasLeft(0) && hasLeft(1);
        const bool isSevered =
            hasLeft(0) || hasLeft(1) || (beam.bond >= 0 && graph.bonds[beam.bond].state == PieceBond::State::Severed);
        const bool hasCracked = !isSevered && beam.bond >= 0 && !beam.isCracked && !graph.bonds[beam.bond].holds();
        for (size_t spring = 0; spring < 3 && ((isSevered && !haveBothLeft) || hasCracked); ++spring)
            engage(beam, spring, false);
        beam.isCracked = beam.isCracked || hasCracked;
        beam.isGone = isSevered;
    }
    work::spend(3 * beams.size());
}

void Structure::engage(Beam& beam, size_t spring, bool isEngaged)
{
    if (beam.isEngaged[spring] == isEngaged)
        return;
    beam.isEngaged[spring] = isEngaged;
    LinearSpring difference = beam.springs[spring];
    difference.stiffness *= isEngaged ? 1 : -1;
    change(difference);
}

void Structure::change(const LinearSpring& spring)
{
    m_isFactored = m_isFactored && m_isSound && m_changes.size() < mostChanges;
    if (m_isFactored)
        m_changes.push_back(spring);
}

bool Structure::solve(std::vector<double>& values)
{
    // What stiffens goes first, so that nothing is loose in between.
    std::stable_partition(m_changes.begin(), m_changes.end(),
                          [](const LinearSpring& spring) { return spring.stiffness > 0; });
    for (const LinearSpring& spring : m_changes)
        m_isFactored = m_isFactored && m_factor.add(spring);
    m_changes.clear();
    if (!m_isFactored) {
        std::vector<LinearSpring> springs;
        springs.reserve(3 * (beams.size() + m_pins.size()));
        for (const Beam& beam : beams) {
            for (size_t index = 0; index < 3; ++index) {
                springs.push_back(beam.springs[index]);
                springs.back().stiffness *= beam.isEngaged[index] ? 1 : 0;
            }
        }
        for (const int node : m_pins)
            springs.insert(springs.end(), {pinning(node, 0), pinning(node, 1), pinning(node, 2)});
        m_isSound = !nodes.empty() && m_factor.factor(3 * static_cast<int>(nodes.size()), springs);
        m_isFactored = true;
    }
    if (m_isSound)
        m_factor.solve(values);
    return m_isSound;
}

} // namespace kerf::fracture
