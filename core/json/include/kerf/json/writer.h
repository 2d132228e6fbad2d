#pragma once

#include <kerf/base/result.h>
#include <kerf/geometry/polygon.h>
#include <kerf/json/size.h>

#include <string>
#include <string_view>

namespace kerf {

/// Writes JSON that reads well in a diff: a key on each line, and a point on each line of a long ring.
class JsonWriter {
public:
    void beginObject() { open('{'); }
    void endObject() { close('}'); }
    void beginArray() { open('['); }
    void endArray() { close(']'); }
    JsonWriter& key(std::string_view name);

    void flag(bool value) { raw(value ? "true" : "false"); }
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
    /// As `raw`, but `readingFault` also counts what is inside a list or an object.
    void embed(std::string_view json);

    /// The document, with a final line break. Fails if a number was not finite or the text passed `limits::fileBytes`.
    Result<std::string> finish();
    /// Whether `finish` will fail, so that there is no use in going on.
    bool hasFailed() const { return !m_fault.isEmpty(); }
    /// Why `JsonValue::parse` would refuse what has been written. Empty if it would not.
    const Message& readingFault() const { return m_size.fault(); }

private:
    template <class Count>
    void writeArray(const std::vector<std::string>& items, bool isOneLine, Count count);
    void open(char bracket);
    void close(char bracket);
    void startValue();
    void breakLine();
    void append(std::string_view text);
    void countValue(std::string_view json);
    void countPoint();
    std::string numberJson(double value);
    std::string pointJson(Vec2 point);

    std::string m_out;
    JsonSize m_size;
    Message m_fault;
    int m_depth = 0;
    bool m_isFirst = true;
    bool m_afterKey = false;
};

} // namespace kerf
