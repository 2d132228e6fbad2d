#include <kerf/base/error.h>
#include <kerf/layout/faults.h>
#include <kerf/level/play/simulation.h>
#include <kerf/runtime/world.h>

#include <box2d/b2_world.h>

#include <algorithm>
#include <cmath>

namespace kerf {
namespace {

// In steps. Without it, rounding would put off an action at 7 / 60 s by one.
constexpr double timingSlack = 1e-6;

struct RunningWorld {
    b2World physics{b2Vec2_zero};
    World world{physics};
};

class ScriptedRun {
public:
    ScriptedRun(const Layout& layout, const RunPlan& plan) : m_plan(plan), m_roots(loadToRun(world(), layout).bodies) {}

    Simulation run(const Progress& progress)
    {
        std::vector<TimedAction> actions = m_plan.actions;
        const auto stepOf = [this](const TimedAction& action) { return firstStepAt(action.at); };
        std::ranges::stable_sort(actions, {}, stepOf);
        auto next = actions.begin();
        const long long steps = std::llround(m_plan.seconds * m_plan.stepsPerSecond);
        long long frames = 0;
        for (; m_result.steps < steps; ++m_result.steps) {
            progress.report(m_result.steps, steps);
            if (m_result.steps >= firstStepAt(static_cast<double>(frames) * m_plan.frameInterval)) {
                showFrame();
                ++frames;
            }
            for (; next != actions.end() && stepOf(*next) <= m_result.steps; ++next)
                std::visit([this](const auto& action) { perform(action); }, next->action);
            m_result.total += world().step(1 / m_plan.stepsPerSecond);
        }
        finishCuts();
        showFrame();
        for (const LiveBody* body : world().bodies())
            m_result.bodies.push_back(world().snapshot(body->id).value());
        for (const LiveJoint* joint : world().joints())
            m_result.joints.push_back(joint->tags.name.empty() ? joint->tags.id : joint->tags.name);
        m_result.hash = stateHash(world());
        return std::move(m_result);
    }

private:
    World& world() { return m_running->world; }
    void finishCuts() { m_result.total += world().applyRequests(); }

    long long firstStepAt(double seconds) const
    {
        return std::llround(std::ceil(seconds * m_plan.stepsPerSecond - timingSlack));
    }

    void showFrame()
    {
        if (!m_plan.onFrame)
            return;
        PlayFrame frame = m_frames.frameOf(world());
        frame.time = static_cast<double>(m_result.steps) / m_plan.stepsPerSecond;
        frame.brokenBonds = m_result.total.brokenBonds;
        m_plan.onFrame(frame);
    }

    static SliceOptions optionsOf(const CutStyle& style) { return {.push = style.push, .cutsRopes = style.cutsRopes}; }

    void perform(const SliceAction& slice) { world().slice(slice.line, optionsOf(slice)); }
    void perform(const BladeAction& blade) { world().moveBlade(blade.point, optionsOf(blade)); }
    void perform(const LiftAction& /*lift*/) { world().liftBlade(); }
    void perform(const Explosion& explosion) { world().explode(explosion); }

    void perform(const CarveAction& carve)
    {
        std::visit([&](const auto& area) { world().carve(area, {.rubble = carve.rubble}); }, carve.area);
    }

    void perform(const DestroyAction& destroy)
    {
        // An earlier action may yet give the body children.
        finishCuts();
        for (const LiveBody* body : world().bodies()) {
            if (body->root == m_roots.at(destroy.body))
                world().destroy(body->id);
        }
    }

    void perform(const ReloadAction& /*reload*/)
    {
        finishCuts();
        const std::string state = world().save();
        if (state.empty())
            throw Error(Message::tr("the state is too large to be saved for a reload"));
        m_running = std::make_unique<RunningWorld>();
        if (const Spawned restored = world().restore(state); !restored.error.empty())
            throw Error(Message::verbatim(restored.error).at("reload"));
    }

    const RunPlan& m_plan;
    std::unique_ptr<RunningWorld> m_running = std::make_unique<RunningWorld>();
    std::vector<BodyId> m_roots;
    FrameSource m_frames;
    Simulation m_result;
};

} // namespace

Spawned loadToRun(World& world, const Layout& layout)
{
    Spawned spawned = world.load(layout);
    if (!spawned.error.empty())
        throw Error(Message::verbatim(spawned.error));
    if (const std::optional<LayoutFault> crowding = findCrowding(layout))
        throw Error(crowding->message);
    return spawned;
}

Simulation simulate(const Layout& layout, const RunPlan& plan, const Progress& progress)
{
    return ScriptedRun(layout, plan).run(progress);
}

} // namespace kerf
