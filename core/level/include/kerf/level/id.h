#pragma once

#include <kerf/geometry/vec2.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace kerf {

/// Names one object of a level for good. Kerf makes ids of twelve hex digits; a file may use any text.
struct Id {
    std::string text;

    bool isEmpty() const { return text.empty(); }
    auto operator<=>(const Id&) const = default;
};

/// A hash that is the same on every machine.
class Digest {
public:
    Digest& add(std::uint64_t bits);
    Digest& add(std::string_view text);
    Digest& add(Vec2 point);
    std::uint64_t value() const { return m_state; }

private:
    std::uint64_t m_state = 0;
};

/// A stream of ids. Seeded by what is being made, it gives the same ids each time, yet different ones for different
/// work, so that branches do not collide.
class IdSource {
public:
    explicit IdSource(Digest seed) : m_digest(seed) {}
    static IdSource random();

    Id next();

private:
    Digest m_digest;
};

} // namespace kerf

namespace std {

template <>
struct hash<kerf::Id> {
    size_t operator()(const kerf::Id& id) const noexcept { return std::hash<std::string>()(id.text); }
};

} // namespace std
