#pragma once

#include <kerf/level/play/actions.h>
#include <kerf/level/play/break_note.h>
#include <kerf/level/play/play_frame.h>

namespace kerf {

/// One step of a play test. What was done since the step before counts with it.
struct PlaySample : StepReport {
    double time = 0; ///< Simulated seconds, at its end.
    int bodies = 0;
    double milliseconds = 0; ///< That it took to compute.
};

/// The count of steps that pass before something at that time happens.
long long stepsBefore(double seconds, double stepsPerSecond);

/// A layout running on the game's runtime, with a script of actions. The play test and `kerf-cli` both run this, so
/// the same actions give the same world. Use it from one thread at a time.
class Sandbox {
public:
    static constexpr double usualStepsPerSecond = 60;
    static constexpr double secondsPerStep = 1 / usualStepsPerSecond;

    /// Throws an Error if the runtime refuses the layout, or it is too crowded to run.
    explicit Sandbox(const Layout& layout, std::vector<TimedAction> script = {},
                     double stepsPerSecond = usualStepsPerSecond);
    ~Sandbox();

    /// It takes effect at once, also between steps. One that names no body of the layout does nothing. Throws an Error
    /// if a reload fails.
    void perform(const PlayAction& action);
    /// Performs the script's actions that come before the next step. `step` does so too.
    void performDue();
    /// It must start with those actions of the script before it that have been performed, which are not done again.
    void setScript(std::vector<TimedAction> script);
    PlaySample step();
    /// Removes the loose bodies that have fallen far, or are falling past a level with a ground. Returns how many of
    /// them were the level's own.
    int dropFallenBodies();

    long long steps() const { return m_steps; }
    const StepReport& total() const { return m_total; }
    /// Those since the last call. None are noted until `noteBreaks`.
    std::vector<BreakNote> takeBreaks();
    void noteBreaks() { m_notesBreaks = true; }
    /// Whether the bodies of a frame have their `stress`.
    void showStress(bool isShown) { m_showsStress = isShown; }
    /// Stresses are slow to solve, so between `isStressFresh` frames a body keeps the last ones.
    PlayFrame frame(bool isStressFresh = true);
    const World& world() const;
    /// As it was spawned. Once it has broken, the world has no body of this id.
    BodyId rootOf(size_t layoutBody) const { return m_roots.at(layoutBody); }
    /// Null if nothing is left of it.
    const LiveBody* heaviestPartOf(BodyId root) const;

private:
    struct Running;

    void restart();
    void apply(const SliceAction& slice);
    void apply(const BladeAction& blade);
    void apply(const LiftAction& lift);
    void apply(const BlastAction& blast);
    void apply(const CarveAction& carve);
    void apply(const DestroyAction& destroy);
    void apply(const ReloadAction& reload);
    void apply(const ThrowAction& ball);
    void apply(const LaunchAction& launch);
    void apply(const GrabAction& grab);
    void apply(const DragAction& drag);
    void apply(const ReleaseAction& release);
    BodyId rootNamed(const std::string& idOrName) const;
    void count(const StepReport& report);

    std::unique_ptr<Running> m_running;
    std::vector<BodyId> m_roots;
    std::map<std::string, BodyId> m_rootOfName;
    std::vector<TimedAction> m_script;
    size_t m_performed = 0;
    double m_stepsPerSecond;
    FrameSource m_frames;
    std::map<BodyId, std::shared_ptr<const BodyStress>> m_stresses;
    std::vector<BreakNote> m_breaks;
    Vec2 m_down;
    double m_bottom = -unlimited; ///< How far the level reaches along `m_down`.
    JointId m_grip{};
    StepReport m_unsampled;
    StepReport m_total;
    long long m_steps = 0;
    bool m_notesBreaks = false;
    bool m_showsStress = false;
};

} // namespace kerf
