#include "world/debris.h"

#include "world/registry.h"

#include <utility>

namespace kerf {

void Debris::add(const LiveBody& body)
{
    const double size = solidArea(body.definition);
    if (body.definition.type != BodyType::Dynamic || size >= m_limits.keepArea)
        return;
    if (size < m_limits.minArea)
        m_tooSmall.push_back(body.id);
    else if (m_limits.maxCount < DebrisLimits().maxCount || m_limits.maxAge < unlimited)
        m_oldestFirst.push_back({body.id, m_clock});
}

void Debris::trim()
{
    for (const BodyId id : std::exchange(m_tooSmall, {}))
        m_registry.destroy(id);
    std::erase_if(m_oldestFirst, [&](const Entry& entry) { return !m_registry.find(entry.id); });
    while (!m_oldestFirst.empty() &&
           (std::ssize(m_oldestFirst) > m_limits.maxCount || m_clock - m_oldestFirst.front().birth > m_limits.maxAge)) {
        const BodyId id = m_oldestFirst.front().id;
        m_oldestFirst.pop_front();
        m_registry.destroy(id);
    }
}

} // namespace kerf
