#pragma once

#include "document/background_job.h"
#include "take.h"

#include <kerf/level/level.h>
#include <kerf/level/play/recording.h>
#include <kerf/level/play/sandbox.h>

#include <QElapsedTimer>
#include <QTimer>

namespace kerf {

struct Context;

/// Runs the document's level in a Sandbox on another thread, in step with the clock, and records each step. Earlier
/// moments are shown from that recording. After an edit, or an action in the past, it runs again to the same moment.
class Player : public QObject {
    Q_OBJECT

public:
    enum class State { Stopped, Running, Paused };

    explicit Player(Context& context);

    State state() const { return m_state; }
    /// These start if need be. A level with errors does not, and the user is told why.
    void play();
    void step();
    /// From the start, with the actions of the level's shot of that name, or else with none.
    void playShot(const std::string& name);
    /// From the start, with the actions that were last recorded and not kept.
    void playLastRun();
    /// Only the selected bodies, which fall on a floor.
    void playDropTest();
    void pause();
    /// Back to the start, running or paused as before. What was done is then done again.
    void reset();
    /// Pauses at that count of steps.
    void seek(long long step);
    /// Seeks the break, and offers it as `explained` until the moment changes.
    void explain(const BreakNote& note);
    void stop();
    /// Makes the present state an edit of the level, and stops.
    void keep();
    /// Makes what was done a shot of the level, in place of any of that name.
    void keepShot(const std::string& name);

    /// 1 is real time. Steps keep their length at any speed, so slow motion gives the same result.
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// The share of that speed which the computer has lately kept up.
    double pace() const { return m_pace; }
    /// Whether the bodies of a frame have their `stress`.
    bool showsStress() const { return m_showsStress; }
    void setShowsStress(bool shows);
    bool isDropTest() const { return !m_dropped.empty(); }
    void setDropHeight(double meters);

    /// Does it at the present moment, and records it in place of all that was done later.
    void act(PlayAction action);
    const Take& take() const { return m_take; }
    /// Whether every step, action and edit that was asked for shows in `frame`.
    bool isIdle() const;
    /// Meanwhile `frame` stays as it was.
    bool isCatchingUp() const { return m_isCatchingUp || m_building.isRunning(); }

    /// The rest are only for while it is not stopped.
    const Layout& layout() const { return *m_layout; }
    const PlayFrame& frame() const { return m_frame; }
    /// In slow motion, a moment between the last two steps.
    PlayFrame shownFrame() const;
    /// The count of steps at the present moment, and that up to which it has run.
    long long moment() const { return m_moment; }
    long long lastStep() const { return m_recording.lastStep(); }
    /// Up to `lastStep`, in their order.
    const std::vector<BreakNote>& breaks() const { return m_breaks; }
    const std::optional<BreakNote>& explained() const { return m_explained; }
    /// As `kerf-cli simulate` prints it. Nothing unless it is idle at its last step.
    std::optional<std::uint64_t> stateHash() const;

signals:
    /// The state, the speed or the take.
    void stateChanged();
    void layoutChanged();
    /// The clock is back at zero, in a new world.
    void restarted();
    void sampled(const std::vector<kerf::PlaySample>& samples);
    void frameChanged();

private:
    struct Batch {
        std::shared_ptr<Sandbox> sandbox;
        std::vector<PlayFrame> frames; ///< The last is the sandbox's present one.
        std::vector<PlaySample> samples;
        std::vector<BreakNote> breaks;
    };

    bool start();
    void playFromStart();
    bool buildLayout();
    void takeLayout(Layout layout);
    void followEdit();
    void setState(State state);
    void tick();
    void goTo(long long step);
    void runAgain();
    void pursue();
    std::function<Batch(const Progress&)> nextBatch();
    void takeBatch(Batch batch);
    void finishKeeping();

    Context& m_context;
    State m_state = State::Stopped;
    Level m_level; ///< As it was last built, without what has no bearing on a run.
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<Sandbox> m_sandbox; ///< Null until the first batch of a run is in.
    Take m_take;
    Recording m_recording;
    std::vector<BreakNote> m_breaks;
    std::optional<BreakNote> m_explained;
    PlayFrame m_frame;
    std::vector<Id> m_dropped;
    double m_dropHeight = 3;
    long long m_moment = 0;
    long long m_stepsUnderWay = 0;
    double m_stepShare = 0; ///< Of the next step, which the clock has passed.
    bool m_hasNewActions = false;
    bool m_isCatchingUp = false;
    bool m_areStepsSlow = false;
    bool m_isKeeping = false;
    bool m_showsStress = false;
    double m_speed = 1;
    double m_pace = 1;
    QElapsedTimer m_clock;
    QTimer m_ticks;
    BackgroundJob m_job;
    BackgroundJob m_building;
};

} // namespace kerf
