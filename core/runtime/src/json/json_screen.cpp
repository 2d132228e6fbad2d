#include "json/json_screen.h"

#include <kerf/runtime/detail/limits.h>

#include <algorithm>

namespace kerf {
namespace {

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

void refuseRepeatedKey(std::string_view text, std::vector<std::string_view>& keys, size_t first)
{
    const auto begin = keys.begin() + static_cast<std::ptrdiff_t>(first);
    std::sort(begin, keys.end());
    if (const auto twin = std::adjacent_find(begin, keys.end()); twin != keys.end()) {
        const auto offset = static_cast<size_t>(std::max(twin[0].data(), twin[1].data()) - text.data());
        throw Error(Message::tr("the key \"%1\" stands twice in one object")
                        .arg(std::string(*twin))
                        .at(lineAndColumn(text, offset - 1)));
    }
    keys.resize(first);
}

} // namespace

void screenJson(std::string_view text)
{
    std::vector<std::string_view> keys;
    std::vector<size_t> firstKeyOfLevel;
    std::string_view lastString;
    for (size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
        case '"': {
            const size_t end = endOfString(text, at);
            lastString = text.substr(at + 1, end - at - 1);
            at = end;
            break;
        }
        case ':':
            if (lastString.data() != nullptr)
                keys.push_back(lastString);
            lastString = {};
            break;
        case '/':
            at = endOfComment(text, at);
            break;
        case '<':
            if (text.substr(at).starts_with("<<<<<<<"))
                throw Error(Message::tr("a merge conflict is not resolved").at(lineAndColumn(text, at)));
            break;
        case '{':
        case '[':
            firstKeyOfLevel.push_back(keys.size());
            if (firstKeyOfLevel.size() > limits::nesting) {
                throw Error(
                    Message::tr("nested more than %1 levels deep").arg(limits::nesting).at(lineAndColumn(text, at)));
            }
            break;
        case '}':
        case ']':
            if (firstKeyOfLevel.empty())
                return;
            if (text[at] == '}')
                refuseRepeatedKey(text, keys, firstKeyOfLevel.back());
            firstKeyOfLevel.pop_back();
            break;
        default:
            break;
        }
    }
}

Message lineAndColumn(std::string_view text, size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return Message::tr("line %1, column %2")
        .arg(std::ranges::count(before, '\n') + 1)
        .arg(std::ranges::count_if(line, startsCharacter) + 1);
}

} // namespace kerf
