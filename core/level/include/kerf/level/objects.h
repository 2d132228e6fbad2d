#pragma once

#include <kerf/level/object.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace kerf {

/// A level's objects of one kind, sorted by id. Each is immutable and shared, so a copy of the level is cheap, safe to
/// hand to another thread, and tells by pointer what an edit changed.
template <class T>
class Objects {
public:
    using Pointer = std::shared_ptr<const T>;

    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }
    size_t size() const { return m_items.size(); }
    bool empty() const { return m_items.empty(); }

    /// Null if there is none.
    Pointer find(const Id& id) const
    {
        const size_t index = placeOf(id);
        return holds(index, id) ? m_items[index] : nullptr;
    }

    /// Adds the object, or replaces the one with its id.
    void put(T object) { put(std::make_shared<const T>(std::move(object))); }
    void put(Pointer object)
    {
        const size_t index = placeOf(object->id);
        if (holds(index, object->id))
            m_items[index] = std::move(object);
        else
            m_items.insert(m_items.begin() + index, std::move(object));
    }

    /// As `put` for each, in time that does not grow with the square of their number. Their ids must differ.
    void putAll(std::vector<Pointer> objects)
    {
        std::sort(objects.begin(), objects.end(), hasLowerId);
        std::vector<Pointer> merged;
        merged.reserve(m_items.size() + objects.size());
        std::set_union(objects.begin(), objects.end(), m_items.begin(), m_items.end(), std::back_inserter(merged),
                       hasLowerId);
        m_items = std::move(merged);
    }

    /// Replaces the object with a copy that `edit` has changed. It keeps its id. Does nothing if there is no such
    /// object or the copy is equal.
    template <class Edit>
    void change(const Id& id, Edit edit)
    {
        if (const Pointer old = find(id)) {
            T copy = *old;
            edit(copy);
            if (!(copy == *old))
                put(std::move(copy));
        }
    }

    void remove(std::vector<Id> ids)
    {
        std::sort(ids.begin(), ids.end());
        std::erase_if(m_items,
                      [&](const Pointer& item) { return std::binary_search(ids.begin(), ids.end(), item->id); });
    }

    /// In the order of `comesBefore`.
    std::vector<Pointer> ordered() const
    {
        std::vector<Pointer> items = m_items;
        std::sort(items.begin(), items.end(), [](const Pointer& a, const Pointer& b) { return comesBefore(*a, *b); });
        return items;
    }

    friend bool operator==(const Objects& a, const Objects& b)
    {
        return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                          [](const Pointer& x, const Pointer& y) { return x == y || *x == *y; });
    }

private:
    static bool hasLowerId(const Pointer& a, const Pointer& b) { return a->id < b->id; }
    bool holds(size_t index, const Id& id) const { return index < m_items.size() && m_items[index]->id == id; }
    size_t placeOf(const Id& id) const
    {
        return std::partition_point(begin(), end(), [&](const Pointer& item) { return item->id < id; }) - begin();
    }

    std::vector<Pointer> m_items;
};

} // namespace kerf
