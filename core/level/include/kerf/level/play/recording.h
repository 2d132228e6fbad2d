#pragma once

#include <kerf/level/play/play_frame.h>

#include <deque>

namespace kerf {

/// The frames of a run, one for each count of steps. They share all that has not changed, so a step costs 16 bytes for
/// each body while anything moves, and next to nothing at rest. Past its size, the oldest frames go.
class Recording {
public:
    static constexpr size_t usualMostBytes = 256'000'000;

    explicit Recording(size_t mostBytes = usualMostBytes) : m_mostBytes(mostBytes) {}

    /// Takes the place of the frames from that step on. Unless it is empty, the step must be one of its own or the
    /// next.
    void put(long long step, const PlayFrame& frame);
    bool holds(long long step) const { return step >= m_firstStep && step <= lastStep(); }
    /// Only for a step that it holds. Its time does not depend on the length of the run.
    PlayFrame at(long long step) const;
    /// -1 while it is empty.
    long long lastStep() const { return m_firstStep + std::ssize(m_moments) - 1; }
    /// About how much memory it keeps alive.
    size_t bytes() const { return m_bytes; }

private:
    /// Box2D's own numbers are floats, so these lose nothing.
    struct Placement {
        float x = 0;
        float y = 0;
        float angle = 0;
        float scale = 1;

        bool operator==(const Placement&) const = default;
    };

    struct Moment {
        std::shared_ptr<const std::vector<PlayFrame::Entry>> cast; ///< Their poses and scales do not count.
        std::shared_ptr<const std::vector<Placement>> placements;
        PlayFrame rest;   ///< Without its bodies.
        size_t bytes = 0; ///< Of what it does not share with the one before.
    };

    std::deque<Moment> m_moments;
    long long m_firstStep = 0;
    size_t m_bytes = 0;
    size_t m_mostBytes;
};

} // namespace kerf
