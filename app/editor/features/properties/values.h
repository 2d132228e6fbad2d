#pragma once

#include <functional>
#include <optional>

namespace kerf {

struct Level;

/// What a field shows and edits: one value of type T for each selected thing.
template <class T>
struct Values {
    using Reader = std::function<void(const T&)>;
    using Changer = std::function<void(T&)>;

    std::function<void(const Reader&)> forEach;
    /// May throw an Error to refuse the edit.
    std::function<void(Level&, const Changer&)> change;

    /// A member of each: `bodies[&Body::pose][&Pose::angle]`.
    template <class V, class Owner>
    Values<V> operator[](V Owner::*member) const
    {
        return {[each = forEach, member](const auto& read) { each([&](const T& whole) { read(whole.*member); }); },
                [edit = change, member](Level& level, const auto& alter) {
                    edit(level, [&](T& whole) { alter(whole.*member); });
                }};
    }

    /// A value that is computed from each. `set` is called only for those where it changes.
    template <class V>
    Values<V> derived(std::function<V(const T&)> get, std::function<void(T&, const V&)> set) const
    {
        return {[each = forEach, get](const auto& read) { each([&](const T& whole) { read(get(whole)); }); },
                [edit = change, get, set](Level& level, const auto& alter) {
                    edit(level, [&](T& whole) {
                        V value = get(whole);
                        alter(value);
                        if (!(value == get(whole)))
                            set(whole, value);
                    });
                }};
    }

    /// Nothing if they differ or there are none.
    std::optional<T> shared() const
    {
        std::optional<T> first;
        bool differ = false;
        forEach([&](const T& value) {
            if (!first)
                first = value;
            else
                differ = differ || !(value == *first);
        });
        return differ ? std::nullopt : first;
    }

    /// Whether there are any, and all pass.
    bool all(const std::function<bool(const T&)>& test) const
    {
        std::optional<bool> passed;
        forEach([&](const T& value) { passed = passed.value_or(true) && test(value); });
        return passed.value_or(false);
    }
};

} // namespace kerf
