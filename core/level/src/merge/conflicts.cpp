#include "merge/merging.h"

#include <kerf/base/error.h>

namespace kerf {

void Conflicts::add(const Message& conflict)
{
    // Enough to fix several at once, and few enough to fit a terminal.
    constexpr size_t mostListed = 20;
    if (std::ranges::find(m_listed, conflict) != m_listed.end())
        return;
    if (m_listed.size() < mostListed)
        m_listed.push_back(conflict);
    else
        m_hasMore = true;
}

void Conflicts::addBothChanged(const Message& what)
{
    add(Message::tr("both sides have changed %1").arg(what));
}

void Conflicts::requireNone() const
{
    if (m_listed.empty())
        return;
    Message all = m_listed.front();
    for (size_t i = 1; i < m_listed.size(); ++i)
        all = Message::tr("%1; %2").arg(all).arg(m_listed[i]);
    throw Error(m_hasMore ? Message::tr("%1; and there are more conflicts").arg(all) : all);
}

Message inQuotes(const std::string& name)
{
    return Message::tr("\"%1\"").arg(name);
}

Message mention(const Object& object)
{
    return inQuotes(object.name.empty() ? object.id.text : object.name);
}

Message mention(const Body& body)
{
    return body.name.empty() ? describe(body) : inQuotes(body.name);
}

} // namespace kerf
