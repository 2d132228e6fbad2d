#pragma once

#include <kerf/runtime/layout.h>

#include <climits>
#include <cstdint>
#include <limits>

// What a game asks of the destruction and hears from it, in any engine. Units are meters, kilograms, seconds and
// radians; y is up. Points are in the world unless a comment says otherwise.

namespace kerf {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

/// No id is given out twice, so a stale one finds nothing. The default one names nothing.
enum class BodyId : std::uint64_t {};
enum class JointId : std::uint64_t {};

/// Debris is each dynamic body that a break, a slice or a carve made. By default all of it stays.
struct DebrisLimits {
    int maxCount = INT_MAX;      ///< The oldest goes first.
    double maxAge = unlimited;   ///< In simulated seconds.
    double minArea = 0;          ///< In square meters. Smaller debris goes at once.
    double keepArea = unlimited; ///< A body at least this large is not debris.
};

/// Where something is spawned and how it moves.
struct Launch {
    Pose pose;
    Vec2 linearVelocity;
    double angularVelocity = 0;
};

/// `energy`, `speed` and `impulse` fade evenly from the center to nothing at the radius. A static or kinematic body
/// gives cover from them.
struct Explosion {
    Vec2 center;
    double radius = 3;
    double energy = 1000;    ///< The joules that each breakable body may spend on bonds.
    double speed = 10;       ///< The m/s that each dynamic body gains, away from the center, whatever its mass.
    double impulse = 0;      ///< N s on each meter of width that a dynamic body shows to the center.
    double craterRadius = 0; ///< A circle this large is first carved out of each cuttable body.
    int rubble = 0;          ///< About how many fragments fly out of a full crater. With none, the area is gone.
};

/// What happened in one call. Energies are in joules.
struct StepReport {
    double impactEnergy = 0; ///< Of the blows on breakable bodies.
    double spentEnergy = 0;  ///< On breaking and damaging bonds, by blows, explosions and `breakBody`.
    int brokenBonds = 0;     ///< By any cause.

    StepReport& operator+=(const StepReport& other)
    {
        impactEnergy += other.impactEnergy;
        spentEnergy += other.spentEnergy;
        brokenBonds += other.brokenBonds;
        return *this;
    }
};

/// `Request` is `breakBody`.
enum class Cause { Impact, Request, Explosion, Slice, Load, Carve };

enum class StressKind { Tension, Compression, Shear };

/// The load on a bond, in the way in which it is nearest to failing.
struct BondLoad {
    int a = 0; ///< Its pieces, as indices into the body's. They are the same for a section across a long piece.
    int b = 0;
    Segment border; ///< In the body's frame.
    StressKind kind = StressKind::Tension;
    double stress = 0;        ///< N/m.
    double limit = unlimited; ///< N/m.

    /// It fails past 1.
    double share() const { return stress > 0 ? stress / limit : 0; }
};

/// A bond has come near to failing under its load. It is told once, and again only after the load has eased.
struct StrainEvent {
    BodyId body{};
    Vec2 point;
    double share = 0; ///< Of its strength.
    Material material;
};

/// A joint was cut by a slice, lost the piece that held it, or passed its breaking force or torque.
struct JointBreakEvent {
    JointId joint{};
    Cause cause = Cause::Load;
    Vec2 point;
    double force = 0; ///< What it bore, in N and N m, if the cause is a load.
    double torque = 0;
};

} // namespace kerf
