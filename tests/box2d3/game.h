#pragma once

#include <kerf/box2d3.h>

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace kerf::test {

template <class Item>
std::span<const Item> itemsAt(const KerfResult* result, KerfArray array)
{
    return {KERF_AT(Item, result, array.offset), static_cast<size_t>(array.count)};
}

inline std::string textAt(const KerfResult* result, KerfArray array)
{
    return {KERF_AT(char, result, array.offset), static_cast<size_t>(array.count)};
}

inline const KerfResult* checked(const KerfResult* result)
{
    if (result->status != KERF_OK)
        throw std::runtime_error(textAt(result, result->message));
    return result;
}

/// Owns a world of Box2D's and one of Kerf's.
struct Game {
    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game()
    {
        kerf_b2_destroy(world);
        b2DestroyWorld(physics);
    }

    void load(const std::string& json) const
    {
        checked(kerf_b2_load(world, json.data(), static_cast<int32_t>(json.size())));
    }

    std::string save() const
    {
        const KerfResult* result = checked(kerf_b2_save(world));
        return textAt(result, result->items);
    }

    const KerfResult* restore(const std::string& state) const
    {
        return kerf_b2_restore(world, state.data(), static_cast<int32_t>(state.size()));
    }

    std::vector<KerfId> bodies() const
    {
        const KerfResult* result = kerf_bodies(core);
        const auto ids = itemsAt<KerfId>(result, result->items);
        return {ids.begin(), ids.end()};
    }

    std::string nameOf(KerfId body) const
    {
        const KerfResult* result = checked(kerf_tags(core, body));
        return textAt(result, itemsAt<KerfTags>(result, result->items)[0].name);
    }

    const b2WorldDef def = b2DefaultWorldDef();
    const b2WorldId physics = b2CreateWorld(&def);
    KerfB2World* const world = kerf_b2_create(physics, 4);
    KerfCore* const core = kerf_b2_core(world);
};

} // namespace kerf::test
