#pragma once

#include <kerf/level/play/body_look.h>
#include <kerf/runtime/world.h>

#include <unordered_map>

namespace kerf {

/// One step of a play test. What was done since the step before counts with it.
struct PlaySample : StepReport {
    double time = 0; ///< Simulated seconds, at its end.
    int bodies = 0;
    double milliseconds = 0; ///< That it took to compute.
};

/// The world at one moment. It refers to nothing in the Sandbox, so any thread may read it.
struct PlayFrame {
    struct Entry {
        BodyId id{};
        std::shared_ptr<const BodyLook> look;
        std::shared_ptr<const std::vector<Segment>> cracks; ///< In its frame; null if it has none.
        Pose pose;
    };

    std::vector<Entry> bodies;  ///< Bottom first.
    std::vector<Segment> ropes; ///< Distance and pulley joints.
    std::vector<Vec2> pins;     ///< The anchors of joints.
    std::optional<Vec2> grip;   ///< Where the dragged body is held.
    double time = 0;
    int brokenBonds = 0;
};

/// `after`, with everything taken back toward where it was `before`. A share of 1 leaves it as it is.
PlayFrame interpolated(const PlayFrame& before, PlayFrame after, double share);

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
    void blast(const Explosion& explosion);
    void throwBall(const Ball& ball, Vec2 from, Vec2 velocity);
    /// Takes hold of the topmost dynamic body at the point, or else of the nearest within `reach`.
    void grab(Vec2 point, double reach);
    void dragTo(Vec2 point);
    void letGo();
    /// Removes the loose bodies that have fallen past a level with a ground, without waiting for `deepestFall`.
    void dropFallingBodies();

    PlayFrame frame();
    const World& world() const { return m_world; }
    /// How many have been removed for leaving the level, thrown balls apart.
    int lostBodies() const { return m_lostBodies; }

private:
    struct Drawing {
        PlayFrame::Entry entry;
        size_t crackCount = 0;
    };

    std::vector<const LiveBody*> bodiesBottomFirst() const;
    const PlayFrame::Entry& entryFor(const LiveBody& body);
    void dropLostBodies();
    void drop(const LiveBody& body);
    void count(const StepReport& report);

    std::unordered_map<BodyId, Drawing> m_drawings;
    std::unique_ptr<b2World> m_physics;
    World m_world;
    Vec2 m_down;
    double m_bottom = -unlimited; ///< How far the level reaches along `m_down`.
    JointId m_grip{};
    StepReport m_unsampled;
    long long m_steps = 0;
    int m_brokenBonds = 0;
    int m_lostBodies = 0;
};

} // namespace kerf
