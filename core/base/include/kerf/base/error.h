#pragma once

#include <kerf/base/result.h>

#include <stdexcept>

// For the authoring layers. What a game links is built without exceptions, and returns a Result instead.

namespace kerf {

/// Bad input. The message names the place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.text()), m_message(std::move(message)) {}
    const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// The result's value. Throws its message as an Error if it has none.
template <class Value>
Value orThrow(Result<Value> result)
{
    if (!result)
        throw Error(result.error());
    return std::move(*result);
}

} // namespace kerf
