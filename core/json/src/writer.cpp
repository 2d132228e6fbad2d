#include <kerf/base/error.h>
#include <kerf/json/value.h>
#include <kerf/json/writer.h>

namespace kerf {
namespace {

std::string numberJson(double value)
{
    if (!std::isfinite(value))
        throw Error(Message::tr("a number is not finite"));
    return exactText(value);
}

std::string pointJson(Vec2 point)
{
    return '[' + numberJson(point.x) + ", " + numberJson(point.y) + ']';
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name)
{
    text(name);
    m_out += ": ";
    m_afterKey = true;
    return *this;
}

void JsonWriter::number(double value)
{
    raw(numberJson(value));
}

void JsonWriter::text(std::string_view value)
{
    raw(quotedJson(value));
}

void JsonWriter::point(Vec2 value)
{
    raw(pointJson(value));
}

void JsonWriter::points(const std::vector<Vec2>& values)
{
    constexpr size_t longestRow = 96;
    std::vector<std::string> items;
    items.reserve(values.size());
    size_t width = 0;
    for (const Vec2 value : values)
        width += items.emplace_back(pointJson(value)).size() + 2;
    if (width <= longestRow) {
        row(items);
        return;
    }
    beginArray();
    for (const std::string& item : items)
        raw(item);
    endArray();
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
    raw("[");
    for (size_t i = 0; i < values.size(); ++i)
        m_out.append(i > 0 ? ", " : "").append(values[i]);
    m_out += ']';
}

void JsonWriter::raw(std::string_view json)
{
    startValue();
    if (m_out.size() + json.size() > limits::fileBytes)
        throw Error(Message::tr("the file would be larger than %1 MiB").arg(limits::fileBytes >> 20U));
    m_out += json;
}

std::string JsonWriter::finish()
{
    m_out += '\n';
    return std::move(m_out);
}

void JsonWriter::open(char bracket)
{
    startValue();
    m_out += bracket;
    ++m_depth;
    m_isFirst = true;
}

void JsonWriter::close(char bracket)
{
    --m_depth;
    if (!m_isFirst)
        breakLine();
    m_out += bracket;
    m_isFirst = false;
}

void JsonWriter::startValue()
{
    if (!m_afterKey && m_depth > 0) {
        if (!m_isFirst)
            m_out += ',';
        breakLine();
    }
    m_isFirst = false;
    m_afterKey = false;
}

void JsonWriter::breakLine()
{
    m_out += '\n';
    m_out.append(2 * static_cast<size_t>(m_depth), ' ');
}

} // namespace kerf
