#pragma once

#include <kerf/box2d3.h>

#include <cmath>
#include <span>
#include <vector>

namespace kerf::box2d3 {

inline float narrow(double number)
{
    return static_cast<float>(number);
}

inline b2Vec2 toBox2D(KerfVec2 vec)
{
    return {narrow(vec.x), narrow(vec.y)};
}

inline KerfVec2 fromBox2D(b2Vec2 vec)
{
    return {vec.x, vec.y};
}

inline uint32_t flagIf(bool isSet, uint32_t flag)
{
    return isSet ? flag : 0;
}

inline int32_t countOf(const auto& items)
{
    return static_cast<int32_t>(items.size());
}

template <class Item>
std::span<const Item> itemsAt(const KerfResult* result, KerfArray array)
{
    return {KERF_AT(Item, result, array.offset), static_cast<size_t>(array.count)};
}

/// Calls one of Box2D's functions that fill an array.
template <class Id, class Item>
std::vector<Item> listOf(Id owner, int (*count)(Id), int (*fill)(Id, Item*, int))
{
    std::vector<Item> items(count(owner));
    items.resize(fill(owner, items.data(), countOf(items)));
    return items;
}

inline std::vector<b2ShapeId> shapesOf(b2BodyId body)
{
    return listOf(body, b2Body_GetShapeCount, b2Body_GetShapes);
}

inline std::vector<b2JointId> jointsOf(b2BodyId body)
{
    return listOf(body, b2Body_GetJointCount, b2Body_GetJoints);
}

inline std::vector<b2ContactData> contactsOf(b2BodyId body)
{
    return listOf(body, b2Body_GetContactCapacity, b2Body_GetContactData);
}

} // namespace kerf::box2d3
