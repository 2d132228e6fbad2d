#pragma once

#include <kerf/json/value.h>

// Keys that other programs leave out. Each throws an Error with the place if the value is of the wrong kind.

namespace kerf {

inline double numberOr(const JsonValue& object, std::string_view key, double absent = 0)
{
    const auto value = object.find(key);
    return value ? value->number() : absent;
}

inline bool flagOr(const JsonValue& object, std::string_view key, bool absent = false)
{
    const auto value = object.find(key);
    if (!value)
        return absent;
    return value->kind() == JsonValue::Kind::Number ? value->number() != 0 : value->flag();
}

inline std::string textOr(const JsonValue& object, std::string_view key, const std::string& absent = {})
{
    const auto value = object.find(key);
    return value ? value->text() : absent;
}

inline std::vector<JsonValue> itemsAt(const JsonValue& object, std::string_view key)
{
    const auto value = object.find(key);
    return value ? value->items() : std::vector<JsonValue>();
}

/// From `{"x": 1, "y": 2}`.
inline Vec2 namedPoint(const JsonValue& point)
{
    return {point.at("x").number(), point.at("y").number()};
}

inline std::vector<Vec2> namedPoints(const JsonValue& list)
{
    std::vector<Vec2> points;
    for (const JsonValue& point : list.items())
        points.push_back(namedPoint(point));
    return points;
}

} // namespace kerf
