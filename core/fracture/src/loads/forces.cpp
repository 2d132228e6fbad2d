#include "loads/forces.h"

namespace kerf::fracture {

double Forces::total() const
{
    double sum = 0;
    for (const Press& press : presses)
        sum += length({press.pushes[0] + press.pushes[1], press.frictions[0] + press.frictions[1]});
    for (const Pull& pull : pulls)
        sum += length(pull.force) + std::abs(pull.torque);
    return sum;
}

void Forces::dropThoseOf(BodyKey other)
{
    std::erase_if(presses, [&](const Press& press) { return press.other == other; });
    std::erase_if(pulls, [&](const Pull& pull) { return pull.other == other; });
}

ForceSummary::ForceSummary(const Forces& forces, Vec2 center, double size)
    : total(forces.total()), gravity(forces.gravity), whirl(forces.spin * forces.spin * size)
{
    const auto add = [&](Vec2 point, Vec2 force, double torque) {
        const Vec2 arm = (point - center) / size;
        // The last sums see a load move along a beam whose supports keep the whole in balance.
        const std::array terms{
            force.x,        force.y, cross(arm, force) + torque / size, length(force) * arm.x, length(force) * arm.y,
            dot(arm, force)};
        for (size_t i = 0; i < terms.size(); ++i)
            sums[i] += terms[i];
    };
    for (const Press& press : forces.presses) {
        for (int i = 0; i < press.pointCount; ++i)
            add(press.points[i], press.normal * press.pushes[i] - leftNormal(press.normal) * press.frictions[i], 0);
    }
    for (const Pull& pull : forces.pulls)
        add(pull.point, pull.force, pull.torque);
}

bool ForceSummary::isNear(const ForceSummary& other) const
{
    // A closer watch would solve again for the engine's own jitter.
    constexpr double share = 0.02;
    const double slack = share * std::max(total, other.total);
    for (size_t i = 0; i < sums.size(); ++i) {
        if (std::abs(sums[i] - other.sums[i]) > slack)
            return false;
    }
    return std::abs(total - other.total) <= slack && distance(gravity, other.gravity) <= share * length(gravity) &&
           std::abs(whirl - other.whirl) <= 0.01 + 2 * share * whirl;
}

void ForceHistory::add(Forces forces, double seconds)
{
    // At thousands of steps a second, only some are kept.
    constexpr double shortest = window / 100;
    m_seconds += seconds;
    if (!m_entries.empty() && m_entries.back().seconds < shortest) {
        m_entries.back().seconds += seconds;
        return;
    }
    const double total = forces.total();
    m_entries.push_back({std::move(forces), total, seconds});
    while (m_entries.size() > 1 && m_seconds - m_entries.front().seconds >= window) {
        m_seconds -= m_entries.front().seconds;
        m_entries.pop_front();
    }
}

Forces ForceHistory::steady(bool trustsFewSteps) const
{
    constexpr size_t fewestSteps = 3;
    std::vector<std::pair<double, size_t>> order;
    for (size_t index = 0; index < m_entries.size(); ++index)
        order.emplace_back(m_entries[index].total, index);
    std::ranges::sort(order);
    const double span = trustsFewSteps && m_entries.size() >= fewestSteps ? m_seconds : std::max(m_seconds, window);
    double passed = span - m_seconds;
    for (size_t rank = 0; rank < order.size() && passed < span / 2; ++rank) {
        const Entry& entry = m_entries[order[rank].second];
        if (passed += entry.seconds; passed >= span / 2)
            return entry.forces;
    }
    return {};
}

} // namespace kerf::fracture
