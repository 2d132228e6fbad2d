#pragma once

#include <kerf/kerf.h>

#include <cstring>
#include <string_view>
#include <type_traits>
#include <vector>

namespace kerf::capi {

/// Lays out the block of bytes of one KerfResult. Each array starts at a multiple of 8, and each gap holds zeros.
class ResultWriter {
public:
    template <class Item>
    KerfArray one(const Item& item)
    {
        static_assert(std::is_trivially_copyable_v<Item>);
        return append(&item, sizeof(Item), 1);
    }

    template <class Item>
    KerfArray array(const std::vector<Item>& items)
    {
        static_assert(std::is_trivially_copyable_v<Item>);
        return append(items.data(), items.size() * sizeof(Item), items.size());
    }

    /// What `convert` gives for each item. It may write to this too.
    template <class Items, class Convert>
    KerfArray array(const Items& items, Convert convert)
    {
        std::vector<decltype(convert(*items.begin()))> converted;
        converted.reserve(items.size());
        for (const auto& item : items)
            converted.push_back(convert(item));
        return array(converted);
    }

    KerfArray text(std::string_view value);

    /// Puts the head in place, with its size.
    std::vector<char> finish(KerfResult head);

private:
    KerfArray append(const void* items, size_t size, size_t count);

    /// The zeros after the head serve as each empty array and text.
    std::vector<char> m_bytes = std::vector<char>(sizeof(KerfResult) + 8);
};

} // namespace kerf::capi
