#pragma once

#include <kerf/level/objects.h>

#include <unordered_map>
#include <unordered_set>

namespace kerf {

/// Hands out names that are not yet taken.
class NameSource {
public:
    NameSource() = default;
    template <class T>
    explicit NameSource(const Objects<T>& objects)
    {
        for (const auto& object : objects)
            reserve(object->name);
    }

    void reserve(const std::string& name) { m_taken.insert(name); }
    /// `wanted` if it is free, or else `numbered(wanted)`.
    std::string unique(const std::string& wanted);
    /// "crate.1", "crate.2" and so on, for "crate" and for "crate.7" alike.
    std::string numbered(const std::string& name);

private:
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_lastNumber;
};

} // namespace kerf
