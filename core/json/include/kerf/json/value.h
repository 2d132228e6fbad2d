#pragma once

#include <kerf/base/limits.h>
#include <kerf/base/message.h>
#include <kerf/geometry/polygon.h>

#include <memory>
#include <optional>
#include <string_view>

namespace kerf {

/// A value in a parsed JSON document, which it keeps alive. Asking for the wrong kind of value throws an Error that
/// names the place, such as `bodies[2].position[0]`. It hides the JSON library, which is slow to compile.
class JsonValue {
public:
    enum class Kind { Null, Flag, Number, Text, Array, Object };
    enum class Comments { Refuse, Allow };

    /// Throws an Error with the line and column for bad syntax, and for whatever `screenJson` refuses.
    static JsonValue parse(std::string_view utf8, Comments comments = Comments::Refuse);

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
    /// Throws if the key is absent or null.
    JsonValue at(std::string_view key) const;

    /// The value as compact JSON.
    std::string json() const;
    /// Searches the document, so it is for messages only.
    std::string place() const;
    [[noreturn]] void fail(const Message& cause) const;

private:
    struct Document;
    JsonValue(std::shared_ptr<const Document> document, const void* node);
    void require(Kind wanted) const;

    std::shared_ptr<const Document> m_document;
    const void* m_node = nullptr;
};

/// Throws an Error for what the JSON library would accept, explain badly or run out of memory on: nesting or size past
/// the limits, a key that stands twice in one object, and the marks of a merge conflict. It builds nothing.
void screenJson(std::string_view text);

/// A JSON string literal. Bytes that are not UTF-8 become U+FFFD.
std::string quotedJson(std::string_view text);

} // namespace kerf
