#pragma once

#include <kerf/geometry/vec2.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kerf {

std::string_view trimmed(std::string_view text);

/// Short enough to quote in a message.
std::string excerpt(std::string_view utf8);

/// Reads numbers that spaces or commas part, or nothing at all as in "1-2.5.5". The locale plays no part.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_rest(text) {}

    /// What is left, without the separators in front.
    std::string_view rest();
    bool atEnd() { return rest().empty(); }
    void skip(size_t count) { m_rest.remove_prefix(count); }
    /// Nothing unless a finite number comes next.
    std::optional<double> number();
    /// As many as come next. Throws an Error for more than any shape may have.
    std::vector<double> numbers();

private:
    std::string_view m_rest;
};

/// Nothing unless the whole text is one finite number.
std::optional<double> numberIn(std::string_view text);

/// From x, y, x, y and so on. An odd last number is dropped.
std::vector<Vec2> paired(const std::vector<double>& numbers);

} // namespace kerf
