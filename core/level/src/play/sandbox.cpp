#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/play/sandbox.h>
#include <kerf/level/play/simulation.h>
#include <kerf/runtime/convert.h>

#include "play/running.h"

#include <box2d/b2_joint.h>

#include <chrono>
#include <utility>

namespace kerf {

long long stepsBefore(double seconds, double stepsPerSecond)
{
    // In steps. Without it, rounding would put off an action at 7 / 60 s by one.
    constexpr double slack = 1e-6;
    return std::llround(std::ceil(seconds * stepsPerSecond - slack));
}

Sandbox::Sandbox(const Layout& layout, std::vector<TimedAction> script, double stepsPerSecond)
    : m_stepsPerSecond(stepsPerSecond),
      m_down(layout.gravity == Vec2() ? Vec2() : layout.gravity / length(layout.gravity))
{
    restart();
    m_roots = loadToRun(m_running->world, layout).bodies;
    for (const auto key : {&Tags::id, &Tags::name}) {
        for (size_t index = 0; index < m_roots.size(); ++index)
            m_rootOfName.try_emplace(layout.bodies[index].*key, m_roots[index]);
    }
    for (const LayoutBody& body : layout.bodies) {
        const Box box = worldBounds(body);
        for (const Vec2 corner : box.isEmpty() ? Ring{body.pose.position} : cornersOf(box))
            m_bottom = std::max(m_bottom, dot(corner, m_down));
    }
    if (layout.bodies.empty())
        m_bottom = 0;
    setScript(std::move(script));
}

Sandbox::~Sandbox() = default;

void Sandbox::restart()
{
    const auto note = [this](const auto& event) {
        if (m_notesBreaks)
            m_breaks.emplace_back(noteOf(world(), event)).step = m_steps;
    };
    m_running = std::make_unique<Running>(WorldOptions{.onBreak = note, .onSlice = note, .onJointBreak = note});
}

const World& Sandbox::world() const
{
    return m_running->world;
}

void Sandbox::perform(const PlayAction& action)
{
    std::visit([this](const auto& own) { apply(own); }, action);
    const StepReport report = m_running->world.applyRequests();
    count(report);
    // To whoever tunes a toughness, a blast is one more blow.
    m_unsampled.impactEnergy += report.spentEnergy;
}

void Sandbox::setScript(std::vector<TimedAction> script)
{
    m_script = std::move(script);
    std::ranges::stable_sort(m_script, {},
                             [&](const TimedAction& timed) { return stepsBefore(timed.at, m_stepsPerSecond); });
}

void Sandbox::performDue()
{
    while (m_performed < m_script.size() && stepsBefore(m_script[m_performed].at, m_stepsPerSecond) <= m_steps)
        perform(m_script[m_performed++].action);
}

PlaySample Sandbox::step()
{
    performDue();
    ++m_steps;
    const auto start = std::chrono::steady_clock::now();
    count(m_running->world.step(1 / m_stepsPerSecond));
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    return {std::exchange(m_unsampled, {}), static_cast<double>(m_steps) / m_stepsPerSecond,
            m_running->physics.GetBodyCount(), took.count()};
}

std::vector<BreakNote> Sandbox::takeBreaks()
{
    return std::exchange(m_breaks, {});
}

PlayFrame Sandbox::frame(bool isStressFresh)
{
    PlayFrame frame = m_frames.frameOf(world());
    frame.time = static_cast<double>(m_steps) / m_stepsPerSecond;
    frame.brokenBonds = m_total.brokenBonds;
    if (isStressFresh)
        m_stresses.clear();
    for (size_t index = 0; m_showsStress && index < frame.bodies.size(); ++index) {
        PlayFrame::Entry& body = frame.bodies[index];
        const auto [known, isNew] = m_stresses.try_emplace(body.id);
        if (std::optional<BodyStress> stress = isNew ? stressOf(world(), *world().find(body.id)) : std::nullopt)
            known->second = std::make_shared<const BodyStress>(std::move(*stress));
        body.stress = known->second;
    }
    if (const LiveJoint* grip = world().find(m_grip))
        frame.grip = fromBox2D(grip->joint->GetAnchorB());
    return frame;
}

const LiveBody* Sandbox::heaviestPartOf(BodyId root) const
{
    const LiveBody* heaviest = nullptr;
    for (const LiveBody* body : world().bodies()) {
        if (body->root == root && (!heaviest || body->definition.mass.mass > heaviest->definition.mass.mass))
            heaviest = body;
    }
    return heaviest;
}

int Sandbox::dropFallenBodies()
{
    // In meters. Without a ground, what has fallen less may be meant to fly.
    constexpr double deepestFall = 100;
    const std::vector<const LiveBody*> bodies = world().bodies();
    const auto isDynamic = [](const LiveBody* body) { return body->definition.type == BodyType::Dynamic; };
    const bool hasGround = !std::ranges::all_of(bodies, isDynamic);
    int dropped = 0;
    for (const LiveBody* body : bodies) {
        const PlayFrame::Entry& entry = m_frames.entryFor(*body);
        const Box& box = entry.look->bounds;
        const double fall = box.isEmpty()
                                ? dot(entry.pose.position, m_down) - m_bottom
                                : dot(entry.pose.toWorld(box.center()), m_down) - length(box.size()) / 2 - m_bottom;
        const bool isFalling = hasGround && fall > 0 && !body->body->GetJointList() &&
                               dot(fromBox2D(body->body->GetLinearVelocity()), m_down) > 0;
        const Vec2 origin = entry.pose.position;
        if ((isDynamic(body) && (isFalling || fall > deepestFall)) || !limits::coordinate.contains(origin.x) ||
            !limits::coordinate.contains(origin.y)) {
            dropped += body->definition.id.empty() ? 0 : 1;
            m_running->world.destroy(body->id);
        }
    }
    count(m_running->world.applyRequests());
    return dropped;
}

BodyId Sandbox::rootNamed(const std::string& idOrName) const
{
    const auto found = m_rootOfName.find(idOrName);
    return found == m_rootOfName.end() ? BodyId() : found->second;
}

void Sandbox::count(const StepReport& report)
{
    m_unsampled += report;
    m_total += report;
}

} // namespace kerf
