#include "export/object_notes.h"

#include <algorithm>

namespace kerf {

void ObjectNotes::add(const Message& cause, const std::string& name)
{
    auto entry = std::ranges::find(m_entries, cause, &Entry::cause);
    if (entry == m_entries.end())
        entry = m_entries.insert(entry, {cause});
    if (!name.empty() && (entry->names.empty() || entry->names.back() != name))
        entry->names.push_back(name);
}

std::vector<Message> ObjectNotes::messages() const
{
    constexpr size_t mostNames = 5;
    std::vector<Message> messages;
    for (const Entry& entry : m_entries) {
        std::string names;
        for (size_t index = 0; index < std::min(entry.names.size(), mostNames); ++index)
            names += (index > 0 ? ", \"" : "\"") + entry.names[index] + '"';
        messages.push_back(
            entry.cause.at(entry.names.size() <= mostNames
                               ? Message::verbatim(names)
                               : Message::tr("%1 and %2 more").arg(names).arg(entry.names.size() - mostNames)));
    }
    return messages;
}

} // namespace kerf
