#pragma once

#include "document/background_job.h"

#include <kerf/level/play/sandbox.h>

#include <QElapsedTimer>
#include <QTimer>

namespace kerf {

struct Context;

/// Runs the document's level in a Sandbox on another thread, in step with the clock. It leaves the level alone, but
/// for `keep`, and stops if anything else changes it.
class Player : public QObject {
    Q_OBJECT

public:
    enum class State { Stopped, Running, Paused };
    using Input = std::function<void(Sandbox&)>;

    explicit Player(Context& context);

    State state() const { return m_state; }
    /// Both start if need be. A level with errors does not, and the user is told why.
    void play();
    void step();
    void pause();
    /// Back to the start, running or paused as before.
    void reset();
    void stop();
    /// Makes the present state an edit of the level, and stops.
    void keep();

    /// 1 is real time. Steps keep their length at any speed, so slow motion gives the same result.
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// The share of that speed which the computer has lately kept up.
    double pace() const { return m_pace; }

    /// Whether the bodies of a frame have their `stress`.
    bool showsStress() const { return m_showsStress; }
    void setShowsStress(bool shows);

    /// Done before the next step, or at once while it is paused. It runs on another thread, so it must own its data.
    void act(Input input);
    /// Whether every step and input that was asked for shows in `frame`.
    bool isIdle() const;

    /// These two are only for while it is not stopped.
    const Layout& layout() const { return *m_layout; }
    const PlayFrame& frame() const { return m_frame; }
    /// In slow motion, a moment between the last two steps.
    PlayFrame shownFrame() const;

signals:
    /// The state or the speed.
    void stateChanged();
    /// The clock is back at zero, in a new world.
    void restarted();
    void sampled(const std::vector<kerf::PlaySample>& samples);
    void frameChanged();

private:
    struct Batch {
        std::vector<PlaySample> samples;
        PlayFrame frame;
    };

    bool start();
    bool buildLayout();
    bool loadWorld();
    void setState(State state);
    void tick();
    void sendBatch();
    void takeBatch(Batch batch);
    void finishKeeping();

    Context& m_context;
    State m_state = State::Stopped;
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<Sandbox> m_sandbox;
    PlayFrame m_frame;
    PlayFrame m_frameBefore;
    std::vector<Input> m_inputs;
    double m_stepsDue = 0;
    int m_stepsUnderWay = 0;
    bool m_areStepsSlow = false;
    bool m_isKeeping = false;
    bool m_showsStress = false;
    double m_speed = 1;
    double m_pace = 1;
    QElapsedTimer m_clock;
    QTimer m_ticks;
    BackgroundJob m_job;
};

} // namespace kerf
