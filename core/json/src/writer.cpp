#include "parser.h"

#include <kerf/json/writer.h>

#include <cmath>

namespace kerf {

template <class Count>
void JsonWriter::writeArray(const std::vector<std::string>& items, bool isOneLine, Count count)
{
    beginArray();
    for (const std::string& item : items) {
        count(item);
        if (!isOneLine)
            startValue();
        else if (&item != items.data())
            append(", ");
        append(item);
    }
    endArray();
}

JsonWriter& JsonWriter::key(std::string_view name)
{
    const std::string literal = quotedJson(name);
    m_size.addKey(literal.size() - 2);
    startValue();
    append(literal + ": ");
    m_afterKey = true;
    return *this;
}

void JsonWriter::number(double value)
{
    raw(numberJson(value));
}

void JsonWriter::text(std::string_view value)
{
    if (!hasFailed())
        raw(quotedJson(value));
}

void JsonWriter::point(Vec2 value)
{
    countPoint();
    startValue();
    append(pointJson(value));
}

void JsonWriter::points(const std::vector<Vec2>& values)
{
    constexpr size_t longestRow = 96;
    std::vector<std::string> items;
    items.reserve(values.size());
    size_t width = 0;
    for (const Vec2 value : values)
        width += items.emplace_back(pointJson(value)).size() + 2;
    writeArray(items, width <= longestRow, [&](const std::string&) { countPoint(); });
}

void JsonWriter::rings(const std::vector<Ring>& values)
{
    beginArray();
    for (const Ring& ring : values)
        points(ring);
    endArray();
}

void JsonWriter::row(const std::vector<std::string>& values)
{
    writeArray(values, true, [&](const std::string& json) { countValue(json); });
}

void JsonWriter::raw(std::string_view json)
{
    countValue(json);
    startValue();
    append(json);
}

void JsonWriter::embed(std::string_view json)
{
    if (!json.starts_with('[') && !json.starts_with('{'))
        countValue(json);
    else if (!hasFailed() && m_size.fault().isEmpty())
        m_size.fail(parseJson(json, JsonValue::Comments::Refuse, m_size).error());
    startValue();
    append(json);
}

Result<std::string> JsonWriter::finish()
{
    append("\n");
    if (hasFailed())
        return m_fault;
    return std::move(m_out);
}

void JsonWriter::open(char bracket)
{
    m_size.open(bracket == '{');
    startValue();
    append({&bracket, 1});
    ++m_depth;
    m_isFirst = true;
}

void JsonWriter::close(char bracket)
{
    m_size.close();
    --m_depth;
    if (!m_isFirst)
        breakLine();
    append({&bracket, 1});
    m_isFirst = false;
}

void JsonWriter::startValue()
{
    if (!m_afterKey && m_depth > 0) {
        if (!m_isFirst)
            append(",");
        breakLine();
    }
    m_isFirst = false;
    m_afterKey = false;
}

void JsonWriter::breakLine()
{
    if (!hasFailed())
        m_out.append(1, '\n').append(2 * static_cast<size_t>(m_depth), ' ');
}

void JsonWriter::append(std::string_view text)
{
    if (hasFailed())
        return;
    if (m_out.size() + text.size() > limits::fileBytes)
        m_fault = Message::tr("the file would be larger than %1 MiB").arg(limits::fileBytes >> 20U);
    else
        m_out += text;
}

void JsonWriter::countValue(std::string_view json)
{
    if (json.starts_with('"'))
        m_size.addText(json.size() - 2);
    else
        m_size.addScalar();
}

void JsonWriter::countPoint()
{
    m_size.open(false);
    m_size.addScalar();
    m_size.addScalar();
    m_size.close();
}

std::string JsonWriter::numberJson(double value)
{
    if (!std::isfinite(value) && !hasFailed())
        m_fault = Message::tr("a number is not finite");
    return hasFailed() ? std::string() : exactText(value);
}

std::string JsonWriter::pointJson(Vec2 point)
{
    return '[' + numberJson(point.x) + ", " + numberJson(point.y) + ']';
}

} // namespace kerf
