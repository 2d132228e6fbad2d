#pragma once

#include <kerf/base/message.h>

#include <algorithm>
#include <string_view>

namespace kerf {

/// "line 3, column 14", counting characters rather than bytes.
inline Message lineAndColumn(std::string_view text, size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return Message::tr("line %1, column %2")
        .arg(std::ranges::count(before, '\n') + 1)
        .arg(std::ranges::count_if(line, startsCharacter) + 1);
}

} // namespace kerf
