#pragma once

#include <kerf/base/progress.h>

#include <QString>

namespace kerf {

/// Runs work that the user waits for.
class Tasks {
public:
    /// Runs `work` on another thread and returns when it has ended. After a blink, a modal progress bar with Cancel
    /// appears, and the windows keep painting. Throws what `work` throws, and Cancelled.
    /// `work` must touch no widget and no Document: give it a copy of the level.
    void run(const QString& title, const std::function<void(const Progress&)>& work);

    /// Whether `run` is waiting. Timers still fire then, and must leave the document alone.
    bool isBusy() const { return m_running > 0; }

private:
    int m_running = 0;
};

} // namespace kerf
