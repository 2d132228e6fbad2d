#pragma once

#include <kerf/base/limits.h>
#include <kerf/base/result.h>
#include <kerf/geometry/polygon.h>

#include <memory>
#include <optional>
#include <string_view>

namespace kerf {

/// A value in a parsed JSON document, which it keeps alive. It hides the JSON library, which is slow to compile.
/// Asking for the wrong kind of value, or for one out of range, is a fault: the call gives an empty value or the
/// nearest in range, and reports a message that names the place, such as `bodies[2].position[0]`. See `reportingTo`.
class JsonValue {
public:
    enum class Kind { Null, Flag, Number, Text, Array, Object };
    enum class Comments { Refuse, Allow };

    /// Fails with the line and column for bad syntax, a key that stands twice in one object, or a size past the limits.
    static Result<JsonValue> parse(std::string_view utf8, Comments comments = Comments::Refuse);
    /// The same value. The first fault in it, or in any value taken from it, is put in `fault`, which must outlive
    /// their use. Until this is called, faults go nowhere.
    JsonValue reportingTo(Message* fault) const;
    bool hasFailed() const { return m_fault && !m_fault->isEmpty(); }

    Kind kind() const;
    bool flag() const;
    double number() const;
    double number(Range range) const;
    long long integer(Range range) const;
    const std::string& text() const;
    /// `[x, y]`, within the limit on coordinates.
    Vec2 point(Range range = limits::coordinate) const;
    std::vector<Vec2> points() const;
    std::vector<JsonValue> items() const;
    /// Sorted by key.
    std::vector<std::pair<std::string, JsonValue>> members() const;
    size_t size() const;
    /// Nothing if the key is absent or null.
    std::optional<JsonValue> find(std::string_view key) const;
    /// A fault if the key is absent or null.
    JsonValue at(std::string_view key) const;

    /// The value as compact JSON.
    std::string json() const;
    /// Searches the document, so it is for messages only.
    std::string place() const;
    /// Reports a fault at this place, and returns.
    void fail(const Message& cause) const;

private:
    JsonValue() = default;
    JsonValue withNode(const void* node) const;
    bool require(Kind wanted) const;

    std::shared_ptr<const void> m_root;
    const void* m_node = nullptr;
    Message* m_fault = nullptr;
};

/// A JSON string literal. Bytes that are not UTF-8 become U+FFFD.
std::string quotedJson(std::string_view text);

} // namespace kerf
