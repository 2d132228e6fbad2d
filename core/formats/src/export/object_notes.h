#pragma once

#include <kerf/base/message.h>
#include <kerf/runtime/layout.h>

namespace kerf {

/// Gathers what a format cannot hold, as one note for each cause that names the first few objects it concerns.
class ObjectNotes {
public:
    /// With an empty name, the note stands alone.
    void add(const Message& cause, const std::string& name = {});
    void add(const Message& cause, const Message& label);
    /// In the order in which the causes first came up.
    std::vector<Message> messages() const;

private:
    struct Entry {
        Message cause;
        Message firstLabels;
        Message lastLabel;
        size_t count = 0;
    };

    std::vector<Entry> m_entries;
};

// By name, or else by where it is: an id means nothing to the reader.
Message noteLabel(const LayoutJoint& joint, const Layout& layout);
Message noteLabel(const LayoutMarker& marker);

} // namespace kerf
