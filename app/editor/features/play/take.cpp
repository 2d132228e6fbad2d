#include "take.h"

#include <kerf/level/play/sandbox.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kerf {

Id objectOf(const Level& level, const std::string& layoutId)
{
    return {level.bodies.find({layoutId}) ? layoutId : layoutId.substr(0, layoutId.find('/'))};
}

long long stepOf(const TimedAction& action)
{
    return stepsBefore(action.at, Sandbox::usualStepsPerSecond);
}

bool Take::load(const std::vector<Shot>& shots, const std::string& name)
{
    const auto shot = std::ranges::find(shots, name, &Shot::name);
    std::vector<TimedAction> actions = shot == shots.end() ? std::vector<TimedAction>() : shot->actions;
    std::ranges::stable_sort(actions, {}, stepOf);
    m_shotName = shot == shots.end() ? std::string() : shot->name;
    if (std::exchange(m_isRecorded, false))
        m_lastRun = m_actions;
    return std::exchange(m_actions, actions) != actions;
}

void Take::loadLastRun()
{
    m_actions = std::exchange(m_lastRun, m_isRecorded ? m_actions : std::vector<TimedAction>());
    m_shotName.clear();
    m_isRecorded = !m_actions.empty();
}

void Take::record(long long step, PlayAction action)
{
    // Whole milliseconds keep the file readable, and rounding down keeps the step.
    const double at = std::floor(static_cast<double>(step) * 1000 / Sandbox::usualStepsPerSecond) / 1000;
    const auto later = std::ranges::upper_bound(m_actions, step, {}, stepOf);
    const auto isOfGrip = [](const TimedAction& timed) {
        return std::holds_alternative<GrabAction>(timed.action) || std::holds_alternative<ReleaseAction>(timed.action);
    };
    const auto next = std::find_if(later, m_actions.end(), isOfGrip);
    const bool cutsDragShort = next != m_actions.end() && std::holds_alternative<ReleaseAction>(next->action);
    m_actions.erase(later, m_actions.end());
    if (cutsDragShort)
        m_actions.push_back({at, ReleaseAction()});
    m_actions.push_back({at, std::move(action)});
    m_isRecorded = true;
}

void Take::markKept(const std::string& name)
{
    m_shotName = name;
    m_isRecorded = false;
}

} // namespace kerf
