#pragma once

#include <kerf/base/error.h>

#include <optional>

namespace kerf {

/// The message of the Error that `work` throws, if it throws one.
template <class Work>
std::optional<Message> failureOf(Work work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return error.message();
    }
}

/// Throws the error with the place before it, unless it stands there already.
[[noreturn]] inline void failAt(const Message& place, const Error& error)
{
    const bool isNamed = error.message().text().starts_with(place.text() + ": ");
    throw Error(isNamed ? error.message() : error.message().at(place));
}

/// Runs `work`, and puts the place before any Error that it throws.
template <class Work>
auto atPlace(const Message& place, Work work)
{
    try {
        return work();
    } catch (const Error& error) {
        failAt(place, error);
    }
}

} // namespace kerf
