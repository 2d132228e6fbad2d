#include "loads/deflection.h"

#include "loads/pressure.h"

namespace kerf::fracture {
namespace {

// A contact point lies this near its piece, unless that piece has left since.
constexpr double contactReach = 0.06;
// Each costs a solve. With fewer, the body bends between them.
constexpr double mostPointsOfFace = 16;
constexpr size_t mostPressurePoints = 48;
// How far the surface itself gives way to a unit force. A bond as wide as it is deep gives way by 1.
constexpr double surfaceYield = 0.5;
// Each round opens or closes cracks and solves again. The next solve starts from where this one ends.
constexpr int crackRounds = 4;
constexpr double crackFriction = 0.6;

// The presses of one body that lie on one line.
struct PressedFace {
    BodyKey other{};
    Vec2 normal;
    Vec2 point;
    std::vector<const Press*> presses;
    double low = unlimited;
    double high = -unlimited;

    double placeOf(Vec2 at) const { return dot(at - point, leftNormal(normal)); }
};

double pieceSize(const Body& body)
{
    const Vec2 size = body.box.size();
    return std::max(std::sqrt(size.x * size.y / static_cast<double>(body.pieces.size() + 1)) / 2, 0.05);
}

// Those that are longer than a few pieces, longest first.
std::vector<PressedFace> facesUnder(const Body& body, const Forces& forces)
{
    std::vector<PressedFace> faces;
    for (const Press& press : forces.presses) {
        auto face = std::find_if(faces.rbegin(), faces.rend(), [&](const PressedFace& known) {
            return known.other == press.other && dot(known.normal, press.normal) > 0.996 &&
                   std::abs(dot(press.points[0] - known.point, known.normal)) < contactReach;
        });
        PressedFace& own =
            face != faces.rend() ? *face : faces.emplace_back(PressedFace{press.other, press.normal, press.points[0]});
        own.presses.push_back(&press);
        for (int i = 0; i < press.pointCount; ++i) {
            own.low = std::min(own.low, own.placeOf(press.points[i]));
            own.high = std::max(own.high, own.placeOf(press.points[i]));
        }
    }
    std::erase_if(faces,
                  [&](const PressedFace& face) { return face.high - face.low < 3 * std::min(pieceSize(body), 0.3); });
    std::ranges::stable_sort(faces, std::greater(), [](const PressedFace& face) { return face.high - face.low; });
    return faces;
}

// Evenly along the face, where the two really touch.
std::vector<Vec2> pointsAlong(const Body& body, const PressedFace& face)
{
    const double spacing = std::max((face.high - face.low) / mostPointsOfFace, std::min(pieceSize(body), 0.3));
    std::vector<std::pair<double, Vec2>> places;
    for (const Press* press : face.presses) {
        const Segment stretch{press->points[0], press->points[press->pointCount - 1]};
        const int steps = static_cast<int>(std::ceil(distance(stretch.from, stretch.to) / spacing));
        for (int step = 0; step <= steps; ++step) {
            const Vec2 point = lerp(stretch.from, stretch.to, steps == 0 ? 0 : static_cast<double>(step) / steps);
            places.emplace_back(face.placeOf(point), point);
        }
    }
    std::ranges::sort(places);
    std::vector<Vec2> points{places.front().second};
    for (const auto& [place, point] : places) {
        if (place - face.placeOf(points.back()) > 0.7 * spacing && face.high - place > 0.4 * spacing)
            points.push_back(point);
    }
    points.push_back(places.back().second);
    return points;
}

class Deflector {
public:
    Deflector(const Body& body, Structure& structure, const Forces& forces)
        : m_body(body), m_structure(structure), m_forces(forces), m_load(3 * structure.nodes.size())
    {
        for (const Press& press : forces.presses) {
            for (int i = 0; i < press.pointCount; ++i)
                add(m_load, press.points[i],
                    press.normal * press.pushes[i] - leftNormal(press.normal) * press.frictions[i]);
        }
        for (const Pull& pull : forces.pulls)
            add(m_load, nodeAt(pull.point, unlimited), pull.point, pull.force, pull.torque);
        if (body.isFixed())
            addWeight();
        else
            addInertia();
    }

    std::vector<double> run(Pressure pressure)
    {
        std::vector<double> motion;
        for (int round = 0; round == 0 || (round < crackRounds && seatCracks(motion)); ++round) {
            motion = m_load;
            if (!m_structure.solve(motion))
                return {};
            if (pressure == Pressure::Spread)
                spread(motion);
        }
        return motion;
    }

private:
    int nodeAt(Vec2 point, double reach) const
    {
        work::spend(200);
        return m_structure.nodeAt(m_body.graph->nearestPiece(point, m_body.key, reach), point);
    }

    void add(std::vector<double>& load, int node, Vec2 point, Vec2 force, double torque) const
    {
        if (node < 0)
            return;
        load[3 * node] += force.x;
        load[3 * node + 1] += force.y;
        load[3 * node + 2] += cross(point - m_structure.nodes[node].mass.center, force) + torque;
    }

    void add(std::vector<double>& load, Vec2 point, Vec2 force) const
    {
        if (force != Vec2())
            add(load, nodeAt(point, contactReach), point, force, 0);
    }

    void addWeight()
    {
        for (int index = 0; index < std::ssize(m_structure.nodes); ++index) {
            if (const Node& node = m_structure.nodes[index]; !node.isGone)
                add(m_load, index, node.mass.center, m_forces.gravity * node.mass.mass, 0);
        }
    }

    // Each node must be given its share of its group's acceleration. Gravity gives all the same, and so cancels.
    void addInertia()
    {
        struct Whole {
            MassProperties mass;
            Vec2 force;
            double torque = 0;
        };
        std::vector<Whole> wholes(m_structure.groupCount);
        const std::vector<Node>& nodes = m_structure.nodes;
        for (const Node& node : nodes)
            wholes[node.group].mass = node.isGone ? wholes[node.group].mass : wholes[node.group].mass + node.mass;
        for (size_t index = 0; index < nodes.size(); ++index) {
            Whole& whole = wholes[nodes[index].group];
            const Vec2 force{m_load[3 * index], m_load[3 * index + 1]};
            whole.force += force;
            whole.torque += cross(nodes[index].mass.center - whole.mass.center, force) + m_load[3 * index + 2];
        }
        for (int index = 0; index < std::ssize(nodes); ++index) {
            const MassProperties& own = nodes[index].mass;
            const Whole& whole = wholes[nodes[index].group];
            if (nodes[index].isGone || whole.mass.mass <= 0 || whole.mass.inertia <= 0)
                continue;
            const Vec2 arm = own.center - whole.mass.center;
            const double turning = whole.torque / whole.mass.inertia;
            const Vec2 acceleration =
                whole.force / whole.mass.mass + leftNormal(arm) * turning - arm * (m_forces.spin * m_forces.spin);
            add(m_load, index, own.center, -acceleration * own.mass, -turning * own.inertia);
        }
    }

    // Opens what pulls across a crack and closes what presses. Returns whether anything changed.
    bool seatCracks(const std::vector<double>& motion)
    {
        bool hasChanged = false;
        for (Beam& beam : m_structure.beams) {
            if (!beam.isCracked || beam.isGone)
                continue;
            const std::array before = beam.isEngaged;
            double pressure = 0;
            for (const size_t side : {0, 1}) {
                const double stretch = beam.springs[side].stretch(motion);
                pressure -= before[side] ? std::min(stretch, 0.0) * beam.springs[side].stiffness : 0;
                m_structure.engage(beam, side, stretch < 0);
            }
            const bool wasClosed = before[0] || before[1];
            const double shear = std::abs(beam.springs[2].stretch(motion)) * beam.springs[2].stiffness;
            const bool grips = !wasClosed || shear <= crackFriction * pressure;
            m_structure.engage(beam, 2, (beam.isEngaged[0] || beam.isEngaged[1]) && grips);
            hasChanged = hasChanged || before != beam.isEngaged;
        }
        return hasChanged;
    }

    struct PlatePoint {
        int node = -1;
        Vec2 point;
        Vec2 normal;
    };

    double motionOf(const PlatePoint& spot, const std::vector<double>& motion) const
    {
        if (spot.node < 0)
            return 0;
        const double* own = &motion[3 * spot.node];
        return dot({own[0], own[1]}, spot.normal) +
               own[2] * cross(spot.point - m_structure.nodes[spot.node].mass.center, spot.normal);
    }

    // The sum and the moment of each face stay as they are, and so does the acceleration of a free body.
    void spread(std::vector<double>& motion)
    {
        std::vector<PlatePoint> platePoints;
        std::vector<PressurePoint> points;
        std::vector<PlateLoad> plates;
        std::vector<double> rest = m_load;
        for (const PressedFace& face : facesUnder(m_body, m_forces)) {
            std::vector<PlatePoint> own;
            for (const Vec2 point : pointsAlong(m_body, face))
                own.push_back({nodeAt(point, contactReach), point, face.normal});
            const auto isApart = [&](const PlatePoint& spot) {
                return spot.node < 0 || m_structure.nodes[spot.node].group != m_structure.nodes[own[0].node].group;
            };
            if (platePoints.size() + own.size() > mostPressurePoints ||
                (!m_body.isFixed() && std::ranges::any_of(own, isApart)))
                continue;
            PlateLoad plate;
            for (const Press* press : face.presses) {
                for (int i = 0; i < press->pointCount; ++i) {
                    plate.force += press->pushes[i];
                    plate.moment += press->pushes[i] * face.placeOf(press->points[i]);
                    add(rest, press->points[i], -face.normal * press->pushes[i]);
                }
            }
            for (const PlatePoint& spot : own) {
                platePoints.push_back(spot);
                points.push_back({static_cast<int>(plates.size()), face.placeOf(spot.point)});
            }
            plates.push_back(plate);
        }
        if (platePoints.empty())
            return;

        m_structure.solve(rest);
        std::vector<std::vector<double>> units;
        std::vector<double> yield;
        std::vector<double> sag;
        for (const PlatePoint& spot : platePoints) {
            std::vector<double>& unit = units.emplace_back(rest.size());
            add(unit, spot.node, spot.point, spot.normal, 0);
            m_structure.solve(unit);
            sag.push_back(motionOf(spot, rest));
            for (const PlatePoint& other : platePoints)
                yield.push_back(motionOf(other, unit) + (&other == &spot ? surfaceYield : 0));
        }
        const std::optional<std::vector<double>> pushes = spreadPressure(points, plates, yield, sag);
        for (size_t index = 0; pushes && index < units.size(); ++index) {
            for (size_t unknown = 0; unknown < rest.size(); ++unknown)
                rest[unknown] += (*pushes)[index] * units[index][unknown];
        }
        if (pushes)
            motion = std::move(rest);
    }

    const Body& m_body;
    Structure& m_structure;
    const Forces& m_forces;
    std::vector<double> m_load;
};

} // namespace

std::vector<double> deflectionOf(const Body& body, Structure& structure, const Forces& forces, Pressure pressure)
{
    structure.followBonds(*body.graph);
    return Deflector(body, structure, forces).run(pressure);
}

bool hasFaces(const Body& body, const Forces& forces)
{
    return !facesUnder(body, forces).empty();
}

} // namespace kerf::fracture
