#include <kerf/level/edit/arrange.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/groups.h>

#include <unordered_set>

namespace kerf {
namespace {

// What an object, or a whole group, covers along one axis.
struct Span {
    std::vector<Id> ids;
    double low = 0;
    double high = 0;
};

std::vector<Span> spansOf(const Level& level, const std::vector<Id>& ids, Axis axis)
{
    const std::unordered_set<Id> chosen(ids.begin(), ids.end());
    const auto along = axis == Axis::X ? &Vec2::x : &Vec2::y;
    Extents extents(level);
    std::vector<Span> spans;
    const GroupTree tree(level);
    const std::unordered_set<Id> whole = tree.wholeGroups(ids);
    std::vector<std::vector<Id>> units;
    std::unordered_map<Id, size_t> unitOf;
    for (const Id& id : ids) {
        const auto object = findObject(level, id);
        const auto image = level.images.find(id);
        if (!object || level.joints.find(id) || (image && chosen.contains(image->body)))
            continue;
        const Group* outermost = whole.contains(object->group) ? tree.find(object->group) : nullptr;
        while (outermost && whole.contains(outermost->parent))
            outermost = tree.find(outermost->parent);
        const size_t unit = outermost ? unitOf.try_emplace(outermost->id, units.size()).first->second : units.size();
        units.resize(std::max(units.size(), unit + 1));
        units[unit].push_back(id);
    }
    for (std::vector<Id>& unit : units) {
        if (const Box box = extents.boundsOf(unit); !box.isEmpty())
            spans.push_back({std::move(unit), box.min.*along, box.max.*along});
    }
    return spans;
}

Vec2 offsetAlong(Axis axis, double by)
{
    return axis == Axis::X ? Vec2{by, 0} : Vec2{0, by};
}

class Restacker {
public:
    Restacker(const Level& level, const std::vector<Id>& ids, Restack restack)
        : m_extents(level), m_chosen(ids.begin(), ids.end()), m_bounds(m_extents.boundsOf(ids)),
          m_sign(restack == Restack::Raise || restack == Restack::ToTop ? 1 : -1),
          m_isOneStep(restack == Restack::Raise || restack == Restack::Lower)
    {
    }

    // The objects that get another order. Lowering is raising in the reversed stack.
    template <class T>
    std::vector<std::shared_ptr<const T>> restacked(const Objects<T>& objects)
    {
        const auto isChosen = [&](const auto& object) { return m_chosen.contains(object->id); };
        std::vector<std::shared_ptr<const T>> stack = objects.ordered();
        if (m_sign < 0)
            std::reverse(stack.begin(), stack.end());
        const auto first = std::find_if(stack.begin(), stack.end(), isChosen);
        auto end = stack.end();
        if (m_isOneStep && first != end) {
            end = std::find_if(first, end, [&](const auto& other) {
                return !isChosen(other) && other->layer == (*first)->layer &&
                       m_extents.boundsOf({other->id}).overlaps(m_bounds);
            });
            end = end == stack.end() ? first : end + 1;
        }
        std::stable_partition(first, end, [&](const auto& object) { return !isChosen(object); });

        // As few as may be get a new number, which keeps the change to the file small.
        std::vector<std::shared_ptr<const T>> changed;
        for (size_t i = 1; i < stack.size(); ++i) {
            if (comesBefore(*stack[i - 1], *stack[i]) == (m_sign > 0))
                continue;
            T object = *stack[i];
            object.order = stack[i - 1]->order;
            if (comesBefore(*stack[i - 1], object) != (m_sign > 0))
                object.order += m_sign;
            changed.push_back(stack[i] = std::make_shared<const T>(std::move(object)));
        }
        return changed;
    }

private:
    Extents m_extents;
    std::unordered_set<Id> m_chosen;
    Box m_bounds;
    int m_sign;
    bool m_isOneStep;
};

} // namespace

void alignObjects(Level& level, const std::vector<Id>& ids, Axis axis, double share)
{
    const std::vector<Span> spans = spansOf(level, ids, axis);
    if (spans.empty())
        return;
    const double line =
        std::lerp(std::ranges::min(spans, {}, &Span::low).low, std::ranges::max(spans, {}, &Span::high).high, share);
    std::vector<std::pair<Id, Vec2>> offsets;
    offsets.reserve(spans.size());
    for (const Span& span : spans) {
        for (const Id& id : span.ids)
            offsets.emplace_back(id, offsetAlong(axis, line - std::lerp(span.low, span.high, share)));
    }
    moveObjects(level, offsets);
}

void distributeObjects(Level& level, const std::vector<Id>& ids, Axis axis)
{
    std::vector<Span> spans = spansOf(level, ids, axis);
    if (spans.size() < 3)
        return;
    std::ranges::stable_sort(spans, {}, [](const Span& span) { return span.low + span.high; });
    double room = spans.back().high - spans.front().low;
    for (const Span& span : spans)
        room -= span.high - span.low;
    const double gap = room / static_cast<double>(spans.size() - 1);
    std::vector<std::pair<Id, Vec2>> offsets;
    double next = spans.front().low;
    for (const Span& span : spans) {
        for (const Id& id : span.ids)
            offsets.emplace_back(id, offsetAlong(axis, next - span.low));
        next += span.high - span.low + gap;
    }
    moveObjects(level, offsets);
}

void restackObjects(Level& level, const std::vector<Id>& ids, Restack restack)
{
    Restacker restacker(level, ids, restack);
    forEachKind(level, [&](auto& objects) { objects.putAll(restacker.restacked(objects)); });
}

} // namespace kerf
