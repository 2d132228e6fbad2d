#include "import/common/notes.h"

#include <algorithm>

namespace kerf {

Message listOf(const std::vector<Message>& items)
{
    Message list;
    for (const Message& item : items)
        list = list.isEmpty() ? item : Message::tr("%1, %2").arg(list).arg(item);
    return list;
}

void Notes::add(const Message& what, const Message& where)
{
    // More would tell more, and bury what matters.
    constexpr size_t mostNotes = 40;
    constexpr size_t mostPlaces = 3;
    auto note = std::ranges::find(m_notes, what, &Note::what);
    if (note == m_notes.end() && m_notes.size() == mostNotes) {
        ++m_unlisted;
        return;
    }
    if (note == m_notes.end())
        note = m_notes.insert(note, {what});
    if (where.isEmpty() || where == note->lastPlace || std::ranges::count(note->places, where) > 0)
        return;
    note->lastPlace = where;
    if (note->places.size() < mostPlaces)
        note->places.push_back(where);
    else
        ++note->unlisted;
}

std::vector<Message> Notes::lines() const
{
    std::vector<Message> result;
    for (const Note& note : m_notes) {
        Message places = listOf(note.places);
        if (note.unlisted > 0)
            places = Message::tr("%1 and %2 more").arg(places).arg(note.unlisted);
        result.push_back(places.isEmpty() ? note.what : Message::tr("%1 (%2)").arg(note.what).arg(places));
    }
    if (m_unlisted > 0)
        result.push_back(Message::tr("others: %1").arg(m_unlisted));
    return result;
}

} // namespace kerf
