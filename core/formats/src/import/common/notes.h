#pragma once

#include <kerf/base/message.h>

namespace kerf {

/// "a, b, c".
Message listOf(const std::vector<Message>& items);

/// One part of an import's report. It stays short: a line for each kind of event, with the first few places.
class Notes {
public:
    void add(const Message& what, const Message& where = {});
    std::vector<Message> lines() const;

private:
    struct Note {
        Message what;
        std::vector<Message> places;
        Message lastPlace;
        size_t unlisted = 0;
    };

    std::vector<Note> m_notes;
    size_t m_unlisted = 0;
};

} // namespace kerf
