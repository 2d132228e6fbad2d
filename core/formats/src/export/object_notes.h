#pragma once

#include <kerf/runtime/detail/message.h>

namespace kerf {

/// Gathers what a format cannot hold, as one note for each cause that names the objects it concerns.
class ObjectNotes {
public:
    void add(const Message& cause, const std::string& name);
    /// In the order in which the causes first came up.
    std::vector<Message> messages() const;

private:
    struct Entry {
        Message cause;
        std::vector<std::string> names;
    };

    std::vector<Entry> m_entries;
};

} // namespace kerf
