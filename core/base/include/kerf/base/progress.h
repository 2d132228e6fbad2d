#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

namespace kerf {

/// Thrown out of long work that the user cancelled.
struct Cancelled : std::exception {};

/// How long work tells how far it is, and learns that it should stop. The default one ignores both.
class Progress {
public:
    /// Gets the share that is done, from 0 to 1, and returns false to cancel.
    using Listener = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Returns false if the work should stop.
    bool tell(double share) const { return !m_listener || m_listener(m_from + share * (m_to - m_from)); }

    /// Throws Cancelled if the listener says so.
    void report(size_t done, size_t total) const
    {
        if (!tell(total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 1))
            throw Cancelled();
    }

    /// For a stage that covers only a part of the work.
    Progress part(double from, double to) const
    {
        Progress stage = *this;
        stage.m_from = m_from + from * (m_to - m_from);
        stage.m_to = m_from + to * (m_to - m_from);
        return stage;
    }

private:
    Listener m_listener;
    double m_from = 0;
    double m_to = 1;
};

} // namespace kerf
