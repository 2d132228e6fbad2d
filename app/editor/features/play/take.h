#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// The actions of a play test, in their order: a shot of the level, or what the designer is recording.
class Take {
public:
    const std::vector<TimedAction>& actions() const { return m_actions; }
    /// The shot that it is, or that it was before something else was done. It may be empty.
    const std::string& shotName() const { return m_shotName; }
    /// Whether it has actions that no shot holds.
    bool isRecorded() const { return m_isRecorded; }
    bool hasLastRun() const { return !m_lastRun.empty(); }

    /// Takes the actions of the shot of that name, or none if there is no such shot. Returns whether they have changed.
    /// What was recorded becomes the last run.
    bool load(const std::vector<Shot>& shots, const std::string& name);
    void loadLastRun();
    /// In place of all actions after that step.
    void record(long long step, PlayAction action);
    /// It is now the shot of that name.
    void markKept(const std::string& name);

private:
    std::vector<TimedAction> m_actions;
    std::vector<TimedAction> m_lastRun;
    std::string m_shotName;
    bool m_isRecorded = false;
};

/// The object of the level that a body of its layout is, or the instance that brought it.
Id objectOf(const Level& level, const std::string& layoutId);

/// The count of steps that pass before it.
long long stepOf(const TimedAction& action);

} // namespace kerf
