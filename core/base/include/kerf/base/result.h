#pragma once

#include <kerf/base/message.h>

#include <optional>
#include <utility>

namespace kerf {

/// A value, or the message that says why there is none.
template <class Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_value(std::move(value)) {}
    Result(Message error) : m_error(std::move(error)) {}

    explicit operator bool() const { return m_value.has_value(); }
    Value& operator*() { return *m_value; }
    const Value& operator*() const { return *m_value; }
    Value* operator->() { return &*m_value; }
    const Value* operator->() const { return &*m_value; }
    /// Empty if there is a value.
    const Message& error() const { return m_error; }

private:
    std::optional<Value> m_value;
    Message m_error;
};

} // namespace kerf
