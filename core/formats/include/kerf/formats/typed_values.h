#pragma once

#include <kerf/base/limits.h>
#include <kerf/geometry/vec2.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

// What a person types as the value of a flag or of an export option. The locale plays no part. Each parser throws an
// Error that says what was expected.

namespace kerf {

double parseNumber(const std::string& text, Range range);
long long parseInteger(const std::string& text, Range range);

/// From "X1,Y1,X2,Y2,...", with as many points as `count` allows. `form` shows the user what is expected.
std::vector<Vec2> parsePoints(const std::string& text, Range count, const std::string& form);

inline constexpr const char* lineForm = "X1,Y1,X2,Y2";
Segment parseLine(const std::string& text);

/// The index of the text among the names.
size_t parseChoice(const std::string& text, std::span<const std::string_view> names);

template <class Names>
std::string joinedNames(const Names& names, std::string_view separator = ", ")
{
    std::string text;
    for (const std::string_view name : names)
        text.append(text.empty() ? "" : separator).append(name);
    return text;
}

/// The `name` of each row of a table, which must outlive the result.
template <class Table>
std::vector<std::string_view> namesIn(const Table& table)
{
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& row : table)
        names.emplace_back(row.name);
    return names;
}

} // namespace kerf
