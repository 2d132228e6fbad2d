#pragma once

#include <kerf/geometry/polygon.h>

#include <string>
#include <string_view>

namespace kerf {

/// Writes JSON that reads well in a diff: a key on each line, and a point on each line of a long ring.
/// It throws an Error once the text passes `limits::fileBytes`.
class JsonWriter {
public:
    void beginObject() { open('{'); }
    void endObject() { close('}'); }
    void beginArray() { open('['); }
    void endArray() { close(']'); }
    JsonWriter& key(std::string_view name);

    void flag(bool value) { raw(value ? "true" : "false"); }
    /// Throws an Error for a number that is not finite.
    void number(double value);
    void integer(long long value) { raw(std::to_string(value)); }
    void text(std::string_view value);
    void point(Vec2 value);
    void points(const std::vector<Vec2>& values);
    void rings(const std::vector<Ring>& values);
    /// An array of values that are JSON already, on one line.
    void row(const std::vector<std::string>& values);
    /// A value that is JSON already.
    void raw(std::string_view json);

    /// The document, with a final line break.
    std::string finish();

private:
    void open(char bracket);
    void close(char bracket);
    void startValue();
    void breakLine();

    std::string m_out;
    int m_depth = 0;
    bool m_isFirst = true;
    bool m_afterKey = false;
};

} // namespace kerf
