#pragma once

#include "world/step_recorder.h"

#include <deque>

namespace kerf {

/// Takes turns between the game's requests, Box2D's step and the core's commands.
class World::Impl {
public:
    Impl(b2World& physics, WorldOptions options) : registry(physics, std::move(options)), m_recorder(registry) {}

    Registry registry;

    /// The change may call the core, and gives its commands.
    void request(std::function<fracture::Changes()> change) { m_requests.push_back(std::move(change)); }
    bool canRun() const;
    /// With no usable time, it serves the requests and finishes all cuts.
    StepReport run(double seconds);
    Spawned spawn(Layout layout, const Launch& launch);
    Spawned restore(std::string_view state);
    /// From now on the core hears of each step.
    void watch() { m_watches = true; }

private:
    void apply(const fracture::Changes& changes);
    void serveRequests(bool finishesCuts);
    Spawned build(fracture::Spawn spawn);

    StepRecorder m_recorder;
    std::deque<std::function<fracture::Changes()>> m_requests;
    StepReport m_report;
    bool m_watches = false;
    bool m_hasChanged = false; ///< Since the gears were last looked at.
};

} // namespace kerf
