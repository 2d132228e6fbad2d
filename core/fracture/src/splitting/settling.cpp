#include "splitting/settling.h"

namespace kerf::fracture {
namespace {

constexpr double crushedOverlap = 0.012;
constexpr double uncrushingTime = 0.25;
// What is still crushed this long after it came loose is wedged, and more iterations will not free it.
constexpr double longestUncrushing = 10;
// As in Box2D.
constexpr double stillSpeed = 0.01;
constexpr double stillSpin = 0.035;
// Sleep freezes the overlaps, so the engine first gets three times its own half second to clear them.
constexpr double wedgedTime = 1.5;
// All of a heap must be put to sleep in the same step, or the rest of it wakes them again.
constexpr double sleepInterval = 0.5;

} // namespace

void settleDebris(Scene& scene, const Solved& step)
{
    const auto isDebris = [](const Body* body) { return body->birth.has_value(); };
    const auto isFresh = [&](const Body* body) {
        return scene.clock - body->birth.value_or(-unlimited) < longestUncrushing;
    };
    bool isCrushed = false;
    for (const Touch& touch : step.touches) {
        const Contact& contact = *touch.contact;
        if (std::min(contact.points[0].separation, contact.points[contact.pointCount - 1].separation) >=
            -crushedOverlap)
            continue;
        isCrushed = isCrushed || std::ranges::any_of(touch.bodies, isDebris);
        if (std::ranges::any_of(touch.bodies, isFresh))
            scene.preciseUntil = std::max(scene.preciseUntil, scene.clock + uncrushingTime);
    }
    const bool isDue =
        std::floor(scene.clock / sleepInterval) > std::floor((scene.clock - step.seconds) / sleepInterval);
    for (Body* body : step.bodies) {
        BodySettings& settings = body->settings;
        const bool isStill =
            length(settings.linearVelocity) < stillSpeed && std::abs(settings.angularVelocity) < stillSpin;
        body->stillTime = isStill && settings.awake && !body->isFixed() ? body->stillTime + step.seconds : 0;
        if (isCrushed && isDue && body->stillTime >= wedgedTime) {
            settings.awake = false;
            scene.changes.velocities.push_back({.id = body->id, .sleeps = true});
        }
    }
}

} // namespace kerf::fracture
