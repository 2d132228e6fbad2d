#pragma once

#include "import/common/checked_json.h"

// Keys that other programs leave out. Each throws an Error with the place if the value is of the wrong kind.

namespace kerf {

/// Nothing if the key is absent. Programs write null for NaN and infinity, so that must not pass for the default.
inline std::optional<CheckedJson> findNonNull(const CheckedJson& object, std::string_view key)
{
    std::optional<CheckedJson> value = object.find(key);
    if (!value) {
        for (const auto& [name, member] : object.members()) {
            if (name == key)
                member.fail(Message::tr("a value is needed here, not null"));
        }
    }
    return value;
}

inline double numberOr(const CheckedJson& object, std::string_view key, double absent = 0)
{
    const auto value = findNonNull(object, key);
    return value ? value->number() : absent;
}

inline bool flagOr(const CheckedJson& object, std::string_view key, bool absent = false)
{
    const auto value = findNonNull(object, key);
    if (!value)
        return absent;
    return value->kind() == CheckedJson::Kind::Number ? value->number() != 0 : value->flag();
}

inline std::string textOr(const CheckedJson& object, std::string_view key, const std::string& absent = {})
{
    const auto value = object.find(key);
    return value ? value->text() : absent;
}

inline std::vector<CheckedJson> itemsAt(const CheckedJson& object, std::string_view key)
{
    const auto value = object.find(key);
    return value ? value->items() : std::vector<CheckedJson>();
}

/// From `{"x": 1, "y": 2}`.
inline Vec2 namedPoint(const CheckedJson& point)
{
    return {point.at("x").number(), point.at("y").number()};
}

inline std::vector<Vec2> namedPoints(const CheckedJson& list)
{
    std::vector<Vec2> points;
    for (const CheckedJson& point : list.items())
        points.push_back(namedPoint(point));
    return points;
}

} // namespace kerf
