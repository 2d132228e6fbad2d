#pragma once

#include <kerf/base/error.h>
#include <kerf/json/value.h>

#include <functional>

namespace kerf {

/// A JsonValue for importers, with the same calls. Each throws its fault as an Error that names the place.
class CheckedJson {
    JsonValue m_value;

    template <class Read>
    decltype(auto) checked(Read read) const
    {
        Message fault;
        decltype(auto) result = read(m_value.reportingTo(&fault));
        if (!fault.isEmpty())
            throw Error(fault);
        return result;
    }

public:
    using Kind = JsonValue::Kind;

    CheckedJson(const JsonValue& value) : m_value(value.reportingTo(nullptr)) {}

    Kind kind() const { return m_value.kind(); }
    size_t size() const { return m_value.size(); }
    std::string json() const { return m_value.json(); }
    std::string place() const { return m_value.place(); }
    [[noreturn]] void fail(const Message& cause) const { throw Error(cause.at(place())); }

    bool flag() const { return checked(std::mem_fn(&JsonValue::flag)); }
    const std::string& text() const { return checked(std::mem_fn(&JsonValue::text)); }
    double number() const
    {
        return checked([](const JsonValue& value) { return value.number(); });
    }
    double number(Range range) const
    {
        return checked([&](const JsonValue& value) { return value.number(range); });
    }
    long long integer(Range range) const
    {
        return checked([&](const JsonValue& value) { return value.integer(range); });
    }
    Vec2 point(Range range = limits::coordinate) const
    {
        return checked([&](const JsonValue& value) { return value.point(range); });
    }
    std::optional<CheckedJson> find(std::string_view key) const
    {
        return checked([&](const JsonValue& value) { return value.find(key); });
    }
    CheckedJson at(std::string_view key) const
    {
        return checked([&](const JsonValue& value) { return value.at(key); });
    }
    std::vector<CheckedJson> items() const
    {
        const auto all = checked(std::mem_fn(&JsonValue::items));
        return {all.begin(), all.end()};
    }
    std::vector<std::pair<std::string, CheckedJson>> members() const
    {
        const auto all = checked(std::mem_fn(&JsonValue::members));
        return {all.begin(), all.end()};
    }
};

} // namespace kerf
