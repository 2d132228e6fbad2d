#pragma once

#include <kerf/level/play/play_frame.h>
#include <kerf/runtime/world.h>

namespace kerf {

/// One step of a play test. What was done since the step before counts with it.
struct PlaySample : StepReport {
    double time = 0; ///< Simulated seconds, at its end.
    int bodies = 0;
    double milliseconds = 0; ///< That it took to compute.
};

struct Ball {
    double radius = 0.3;
    double mass = 10;
};

/// A layout running on the game's runtime, with the things that a designer does to it. Each takes effect at once, also
/// between steps. Points are in the world. Use it from one thread at a time.
class Sandbox {
public:
    static constexpr double secondsPerStep = 1.0 / 60;
    /// A body that has fallen this many meters past the level is removed.
    static constexpr double deepestFall = 100;

    /// Throws an Error if the runtime refuses the layout, or it is too crowded to run.
    explicit Sandbox(const Layout& layout);
    ~Sandbox();

    PlaySample step();
    void slice(const Segment& line);
    void dig(const Circle& crater);
    void blast(const Explosion& explosion);
    void throwBall(const Ball& ball, Vec2 from, Vec2 velocity);
    /// Takes hold of the topmost dynamic body at the point, or else of the nearest within `reach`.
    void grab(Vec2 point, double reach);
    void dragTo(Vec2 point);
    void letGo();
    /// Removes the loose bodies that have fallen past a level with a ground, without waiting for `deepestFall`.
    void dropFallingBodies();

    /// Whether the bodies of a frame have their `stress`.
    void showStress(bool isShown) { m_showsStress = isShown; }
    PlayFrame frame();
    const World& world() const { return m_world; }
    /// How many have been removed for leaving the level, thrown balls apart.
    int lostBodies() const { return m_lostBodies; }

private:
    void dropLostBodies();
    void drop(const LiveBody& body);
    void count(const StepReport& report);

    FrameSource m_frames;
    std::unique_ptr<b2World> m_physics;
    World m_world;
    Vec2 m_down;
    double m_bottom = -unlimited; ///< How far the level reaches along `m_down`.
    JointId m_grip{};
    StepReport m_unsampled;
    long long m_steps = 0;
    int m_brokenBonds = 0;
    int m_lostBodies = 0;
    bool m_showsStress = false;
};

} // namespace kerf
