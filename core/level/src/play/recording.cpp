#include <kerf/level/play/recording.h>

#include <algorithm>
#include <unordered_set>

namespace kerf {
namespace {

using Cast = std::vector<PlayFrame::Entry>;

bool looksAlike(const PlayFrame::Entry& a, const PlayFrame::Entry& b)
{
    return a.id == b.id && a.look == b.look && a.cracks == b.cracks && a.stress == b.stress;
}

size_t bytesOf(const Polygon& polygon)
{
    return sizeof(Polygon) + vertexCount(polygon) * sizeof(Vec2);
}

size_t bytesOf(const BodyLook& look)
{
    size_t bytes = sizeof(BodyLook) + look.circles.size() * sizeof(LayoutCircle);
    for (const BodyLook::Area& part : look.areas)
        bytes += sizeof(Surface) + bytesOf(part.polygon);
    for (const Polygon& piece : look.pieces)
        bytes += bytesOf(piece);
    for (const LayoutChain& chain : look.chains)
        bytes += sizeof(LayoutChain) + chain.points.size() * sizeof(Vec2);
    for (const Strip& strip : look.strips)
        bytes +=
            sizeof(Strip) + 2 * strip.mesh.vertices.size() * sizeof(Vec2) + strip.mesh.triangles.size() * sizeof(int);
    return bytes;
}

size_t bytesOf(const BodyStress& stress)
{
    size_t bytes = sizeof(BodyStress) + stress.bonds.size() * sizeof(BondLoad);
    for (const Polygon& piece : stress.pieces)
        bytes += bytesOf(piece) + sizeof(double);
    return bytes;
}

size_t bytesOf(const std::vector<Segment>& cracks)
{
    return cracks.size() * sizeof(Segment);
}

size_t bytesAdded(const Cast& before, const Cast& cast)
{
    std::unordered_set<const void*> known{nullptr};
    for (const PlayFrame::Entry& body : before)
        known.insert({body.look.get(), body.cracks.get(), body.stress.get()});
    const auto ifNew = [&](const auto& part) { return known.contains(part.get()) ? 0 : bytesOf(*part); };
    size_t bytes = cast.size() * sizeof(PlayFrame::Entry);
    for (const PlayFrame::Entry& body : cast)
        bytes += ifNew(body.look) + ifNew(body.cracks) + ifNew(body.stress);
    return bytes;
}

} // namespace

void Recording::put(long long step, const PlayFrame& frame)
{
    for (; !m_moments.empty() && lastStep() >= step; m_moments.pop_back())
        m_bytes -= m_moments.back().bytes;
    if (m_moments.empty())
        m_firstStep = step;
    Moment moment = m_moments.empty() ? Moment() : Moment{m_moments.back().cast, m_moments.back().placements};
    moment.rest = {{}, frame.ropes, frame.pins, frame.grip, frame.time, frame.brokenBonds};
    moment.bytes = sizeof(Moment) + bytesOf(frame.ropes) + frame.pins.size() * sizeof(Vec2);
    if (!moment.cast || !std::ranges::equal(*moment.cast, frame.bodies, looksAlike)) {
        moment.bytes += moment.cast ? bytesAdded(*moment.cast, frame.bodies) : bytesAdded({}, frame.bodies);
        moment.cast = std::make_shared<const Cast>(frame.bodies);
    }
    std::vector<Placement> placements(frame.bodies.size());
    std::ranges::transform(frame.bodies, placements.begin(), [](const PlayFrame::Entry& body) {
        return Placement{static_cast<float>(body.pose.position.x), static_cast<float>(body.pose.position.y),
                         static_cast<float>(body.pose.angle), static_cast<float>(body.scale)};
    });
    if (!moment.placements || *moment.placements != placements) {
        moment.bytes += placements.size() * sizeof(Placement);
        moment.placements = std::make_shared<const std::vector<Placement>>(std::move(placements));
    }
    m_bytes += moment.bytes;
    m_moments.push_back(std::move(moment));
    for (; m_bytes > m_mostBytes && m_moments.size() > 1; ++m_firstStep) {
        m_bytes -= m_moments.front().bytes;
        m_moments.pop_front();
    }
}

PlayFrame Recording::at(long long step) const
{
    const Moment& moment = m_moments.at(static_cast<size_t>(step - m_firstStep));
    PlayFrame frame = moment.rest;
    frame.bodies = *moment.cast;
    for (size_t index = 0; index < frame.bodies.size(); ++index) {
        const auto [x, y, angle, scale] = (*moment.placements)[index];
        frame.bodies[index].pose = {{x, y}, angle};
        frame.bodies[index].scale = scale;
    }
    return frame;
}

} // namespace kerf
