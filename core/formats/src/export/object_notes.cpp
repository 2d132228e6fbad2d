#include "export/object_notes.h"

#include <algorithm>

namespace kerf {
namespace {

// Enough objects to find the cause by, and few enough to keep a note to one line.
constexpr size_t mostLabels = 5;

Message quotedName(const std::string& name)
{
    return name.empty() ? Message() : Message::verbatim('"' + name + '"');
}

} // namespace

void ObjectNotes::add(const Message& cause, const std::string& name)
{
    add(cause, quotedName(name));
}

void ObjectNotes::add(const Message& cause, const Message& label)
{
    auto entry = std::ranges::find(m_entries, cause, &Entry::cause);
    if (entry == m_entries.end())
        entry = m_entries.insert(entry, {cause});
    if (label.isEmpty() || label == entry->lastLabel)
        return;
    if (entry->count < mostLabels)
        entry->firstLabels = entry->count == 0 ? label : Message::tr("%1, %2").arg(entry->firstLabels).arg(label);
    entry->lastLabel = label;
    ++entry->count;
}

std::vector<Message> ObjectNotes::messages() const
{
    std::vector<Message> messages;
    messages.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        messages.push_back(
            entry.cause.at(entry.count <= mostLabels
                               ? entry.firstLabels
                               : Message::tr("%1 and %2 more").arg(entry.firstLabels).arg(entry.count - mostLabels)));
    }
    return messages;
}

Message noteLabel(const LayoutJoint& joint, const Layout& layout)
{
    if (!joint.name.empty())
        return quotedName(joint.name);
    return Message::tr("the joint between \"%1\" and \"%2\"")
        .arg(layout.bodies[joint.bodyA].name)
        .arg(layout.bodies[joint.bodyB].name);
}

Message noteLabel(const LayoutMarker& marker)
{
    if (!marker.name.empty())
        return quotedName(marker.name);
    return Message::tr("the marker at (%1, %2)").arg(marker.pose.position.x).arg(marker.pose.position.y);
}

} // namespace kerf
