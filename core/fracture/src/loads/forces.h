#pragma once

#include "model/graph.h"

// What acts on one body, in newtons and in its graph's frame.

namespace kerf::fracture {

/// Another body presses on a point, or on the stretch between two.
struct Press {
    BodyKey other{};
    Vec2 normal; ///< Into the body.
    int pointCount = 1;
    std::array<Vec2, 2> points;
    std::array<double, 2> pushes{};
    std::array<double, 2> frictions{}; ///< Along the normal turned clockwise.
};

/// Of a joint.
struct Pull {
    BodyKey other{};
    Vec2 point;
    Vec2 force;
    double torque = 0;
};

struct Forces {
    std::vector<Press> presses;
    std::vector<Pull> pulls;
    Vec2 gravity; ///< In m/s^2.
    double spin = 0;

    /// Of the sizes of the presses and the pulls.
    double total() const;
    void dropThoseOf(BodyKey other);
};

/// A few sums by which to tell that the forces have changed.
struct ForceSummary {
    ForceSummary() = default;
    /// `size` is the body's.
    ForceSummary(const Forces& forces, Vec2 center, double size);

    bool isNear(const ForceSummary& other) const;

    double total = 0;
    std::array<double, 6> sums{};
    Vec2 gravity;
    double whirl = 0; ///< The acceleration that its spin gives.
};

/// The forces of the last steps. A blow lasts a step or two, so the step whose total is the median shows the steady
/// load without it, where a mean would not.
class ForceHistory {
public:
    /// A very heavy load on a light loose body shakes for this long. A longer time delays each failure.
    static constexpr double window = 0.3;

    void add(Forces forces, double seconds);
    /// Until the window is half full, that is no force at all, unless the few steps so far are to be trusted.
    Forces steady(bool trustsFewSteps) const;
    Forces latest() const { return m_entries.empty() ? Forces() : m_entries.back().forces; }

private:
    struct Entry {
        Forces forces;
        double total = 0;
        double seconds = 0;
    };

    std::deque<Entry> m_entries;
    double m_seconds = 0;
};

} // namespace kerf::fracture
