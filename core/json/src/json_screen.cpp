#include <kerf/base/error.h>
#include <kerf/json/value.h>

#include "line_and_column.h"

#include <algorithm>
#include <utility>

namespace kerf {
namespace {

// What the JSON library takes, in bytes, with the heap's overhead and the room that lists keep for growing.
constexpr size_t bytesOfValue = 32;
constexpr size_t bytesOfArray = 32;
constexpr size_t bytesOfObject = 64;
constexpr size_t bytesOfString = 48;
constexpr size_t bytesOfMember = 48;
// It keeps all that it has read since the last string or number began. To report bad syntax it copies that several
// times, with each control character spelled out.
constexpr size_t copiesOfStretch = 8;
constexpr size_t lettersOfControl = 8;

size_t endOfString(std::string_view text, size_t quote)
{
    size_t at = quote + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

size_t endOfComment(std::string_view text, size_t slash)
{
    if (text.substr(slash).starts_with("//"))
        return std::min(text.find('\n', slash), text.size());
    if (text.substr(slash).starts_with("/*"))
        return std::min(text.find("*/", slash + 2), text.size()) + 1;
    return slash;
}

class JsonScreen {
public:
    explicit JsonScreen(std::string_view text) : m_text(text) {}

    void run()
    {
        for (m_at = 0; m_at < m_text.size(); ++m_at) {
            ++m_stretch;
            if (m_text[m_at] != ' ')
                take(m_text[m_at]);
        }
        endStretch();
    }

private:
    void take(char next)
    {
        switch (next) {
        case '"':
            takeString();
            break;
        case ':':
            if (m_lastString.data() != nullptr)
                m_keys.push_back(std::exchange(m_lastString, {}));
            spend(bytesOfMember);
            break;
        case ',':
            spend(bytesOfValue);
            break;
        case '/': {
            const size_t start = std::exchange(m_at, endOfComment(m_text, m_at));
            m_stretch += (m_at - start) * lettersOfControl;
            break;
        }
        case '<':
            if (m_text.substr(m_at).starts_with("<<<<<<<"))
                fail(Message::tr("a merge conflict is not resolved"));
            break;
        case '{':
        case '[':
            m_firstKeyOfLevel.push_back(m_keys.size());
            if (m_firstKeyOfLevel.size() > limits::nesting)
                fail(Message::tr("nested more than %1 levels deep").arg(limits::nesting));
            spend(bytesOfValue + (next == '{' ? bytesOfObject : bytesOfArray));
            break;
        case '}':
        case ']':
            close();
            break;
        case '\n':
        case '\r':
        case '\t':
            m_stretch += lettersOfControl;
            break;
        default:
            if (next >= '-' && next <= '9' && m_at > 0 && (m_text[m_at - 1] == ',' || m_text[m_at - 1] == ' '))
                endStretch();
            break;
        }
    }

    void takeString()
    {
        endStretch();
        const size_t start = std::exchange(m_at, endOfString(m_text, m_at)) + 1;
        m_lastString = m_text.substr(start, m_at - start);
        m_stretch = m_lastString.size();
        spend(bytesOfString + m_lastString.size());
    }

    void close()
    {
        if (m_firstKeyOfLevel.empty())
            return;
        const auto keys = m_keys.begin() + static_cast<std::ptrdiff_t>(m_firstKeyOfLevel.back());
        if (static_cast<size_t>(m_keys.end() - keys) > limits::keysOfObject)
            fail(Message::tr("an object has more than %1 keys").arg(limits::keysOfObject));
        std::sort(keys, m_keys.end());
        if (const auto twin = std::adjacent_find(keys, m_keys.end()); twin != m_keys.end()) {
            m_at = static_cast<size_t>(std::max(twin[0].data(), twin[1].data()) - m_text.data()) - 1;
            fail(Message::tr("the key \"%1\" stands twice in one object").arg(std::string(*twin)));
        }
        m_keys.erase(keys, m_keys.end());
        m_firstKeyOfLevel.pop_back();
    }

    void endStretch()
    {
        if (m_stretch > m_longestStretch) {
            spend((m_stretch - m_longestStretch) * copiesOfStretch);
            m_longestStretch = m_stretch;
        }
        m_stretch = 0;
    }

    void spend(size_t bytes)
    {
        m_memory += bytes;
        if (m_memory > limits::jsonMemory)
            fail(Message::tr("the JSON would take more than %1 MB of memory").arg(limits::jsonMemory / 1'000'000));
    }

    [[noreturn]] void fail(const Message& cause) const { throw Error(cause.at(lineAndColumn(m_text, m_at))); }

    std::string_view m_text;
    size_t m_at = 0;
    std::vector<std::string_view> m_keys;
    std::vector<size_t> m_firstKeyOfLevel;
    std::string_view m_lastString;
    size_t m_stretch = 0;
    size_t m_longestStretch = 0;
    size_t m_memory = 0;
};

} // namespace

void screenJson(std::string_view text)
{
    JsonScreen(text).run();
}

} // namespace kerf
