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
// Debris that strays no further within each sleep interval only trembles or creeps. Much more, and a slow slide would
// freeze before one's eyes.
constexpr double stillDrift = 0.015;
// Sleep freezes the overlaps, so the engine first gets four times its own half second to clear them.
constexpr double restlessTime = 2;
// All of a heap must be put to sleep in the same step, or the rest of it wakes them again.
constexpr double sleepInterval = 0.5;

bool isDebris(const Body* body)
{
    return body->birth.has_value();
}

void watchForCrushing(Scene& scene, const Solved& step)
{
    const auto isFresh = [&](const Body* body) {
        return scene.clock - body->birth.value_or(-unlimited) < longestUncrushing;
    };
    for (const Touch& touch : step.touches) {
        const Contact& contact = *touch.contact;
        const double separation =
            std::min(contact.points[0].separation, contact.points[contact.pointCount - 1].separation);
        if (separation < -crushedOverlap && std::ranges::any_of(touch.bodies, isFresh))
            scene.preciseUntil = std::max(scene.preciseUntil, scene.clock + uncrushingTime);
    }
}

bool isStill(const Body& body)
{
    const BodySettings& settings = body.settings;
    if (!settings.awake || body.isFixed())
        return false;
    if (!isDebris(&body))
        return length(settings.linearVelocity) < stillSpeed && std::abs(settings.angularVelocity) < stillSpin;
    const double gyration = body.mass.mass > 0 ? std::sqrt(body.mass.inertia / body.mass.mass) : 0;
    const double turned = std::abs(settings.pose.angle - body.stillPose.angle) * gyration;
    return distance(settings.pose.position, body.stillPose.position) + turned < stillDrift;
}

} // namespace

void settleDebris(Scene& scene, const Solved& step)
{
    watchForCrushing(scene, step);
    const bool isDue =
        std::floor(scene.clock / sleepInterval) > std::floor((scene.clock - step.seconds) / sleepInterval);
    bool hasRestlessDebris = false;
    for (Body* body : step.bodies) {
        body->stillTime = isStill(*body) ? body->stillTime + step.seconds : 0;
        if (isDue || body->stillTime == 0)
            body->stillPose = body->settings.pose;
        hasRestlessDebris = hasRestlessDebris || (isDebris(body) && body->stillTime >= restlessTime);
    }
    if (!isDue || !hasRestlessDebris)
        return;
    for (Body* body : step.bodies) {
        if (body->stillTime >= (isDebris(body) ? restlessTime : sleepInterval)) {
            body->settings.awake = false;
            scene.changes.velocities.push_back({.id = body->id, .sleeps = true});
        }
    }
}

} // namespace kerf::fracture
