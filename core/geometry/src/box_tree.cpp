#include <kerf/geometry/box_tree.h>

namespace kerf {
namespace {

Box boxOf(Vec2 point)
{
    return {point, point};
}

template <class Item>
Box boxOf(const Item& item)
{
    return bounds(item);
}

template <class Item>
std::vector<Box> boxesOf(const std::vector<Item>& items)
{
    std::vector<Box> boxes;
    boxes.reserve(items.size());
    for (const Item& item : items)
        boxes.push_back(boxOf(item));
    return boxes;
}

} // namespace

BoxTree::Band BoxTree::Band::around(std::span<const Vec2> points, std::span<const Vec2> guide, double margin)
{
    constexpr double rounding = 1e-8;
    Vec2 along;
    for (const Vec2 point : guide) {
        if (const Vec2 way = point - guide.front(); dot(way, way) > dot(along, along))
            along = way;
    }
    if (length(along) < rounding)
        return {};
    const Vec2 normal = leftNormal(along) / length(along);
    Band band{normal, dot(normal, points.front()), dot(normal, points.front())};
    for (const Vec2 point : points) {
        band.low = std::min(band.low, dot(normal, point));
        band.high = std::max(band.high, dot(normal, point));
    }
    return {normal, band.low - margin - rounding, band.high + margin + rounding};
}

bool BoxTree::Band::misses(const Box& box) const
{
    const Vec2 lowest{normal.x > 0 ? box.min.x : box.max.x, normal.y > 0 ? box.min.y : box.max.y};
    const Vec2 highest{normal.x > 0 ? box.max.x : box.min.x, normal.y > 0 ? box.max.y : box.min.y};
    return dot(normal, lowest) > high || dot(normal, highest) < low;
}

bool BoxTree::Band::misses(std::span<const Vec2> points, double margin) const
{
    return std::ranges::all_of(points, [&](Vec2 point) { return dot(normal, point) > high + margin; }) ||
           std::ranges::all_of(points, [&](Vec2 point) { return dot(normal, point) < low - margin; });
}

// Only for the nodes that one of their items nearly spans, so that an ordinary shape pays for next to none.
template <class AddPoints>
void BoxTree::addBands(AddPoints addPoints)
{
    // Below this, trying every item is quicker than making the bands.
    constexpr size_t fewestItems = 256;
    if (m_items.size() < fewestItems)
        return;
    Ring guide;
    Ring points;
    for (Node& node : m_nodes) {
        const size_t end = node.after < std::ssize(m_nodes) ? m_nodes[node.after].firstItem : m_items.size();
        const Item& middle = m_items[(node.firstItem + end) / 2];
        const Vec2 size = node.box.size();
        if (2 * length(middle.box.size()) < length(size))
            continue;
        guide.clear();
        addPoints(middle.index, guide);
        points.clear();
        for (size_t item = node.firstItem; item < end; ++item)
            addPoints(m_items[item].index, points);
        if (const Band band = Band::around(points, guide, 0); 2 * (band.high - band.low) < std::min(size.x, size.y)) {
            node.band = static_cast<int>(m_bands.size());
            m_bands.push_back(band);
        }
    }
}

BoxTree::BoxTree(const std::vector<Box>& boxes)
{
    constexpr size_t stepsOfItem = 60;
    work::spend(stepsOfItem * boxes.size());
    m_items.reserve(boxes.size());
    for (size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].isEmpty())
            m_items.push_back({boxes[i], static_cast<int>(i)});
    }
    build(0, static_cast<int>(m_items.size()));
}

BoxTree::BoxTree(const std::vector<Vec2>& points) : BoxTree(boxesOf(points)) {}

BoxTree::BoxTree(const std::vector<Segment>& segments) : BoxTree(boxesOf(segments))
{
    addBands([&](int index, Ring& points) { points.insert(points.end(), {segments[index].from, segments[index].to}); });
}

BoxTree::BoxTree(const std::vector<Ring>& rings) : BoxTree(boxesOf(rings))
{
    addBands([&](int index, Ring& points) { points.insert(points.end(), rings[index].begin(), rings[index].end()); });
}

void BoxTree::build(int first, int count)
{
    // Larger leaves build sooner, and make each search test more boxes.
    constexpr int leafSize = 8;
    const auto begin = m_items.begin() + first;
    Box box;
    // In whole millimeters, whose sum is exact and so does not depend on the order that `nth_element` left.
    const auto rounded = [](double size) { return size * 1000 + 0x1p52 - 0x1p52; };
    Vec2 summedSizes;
    std::for_each(begin, begin + count, [&](const Item& item) {
        box.add(item.box);
        summedSizes += Vec2{rounded(item.box.size().x), rounded(item.box.size().y)};
    });
    const size_t node = m_nodes.size();
    m_nodes.push_back({box, first, count <= leafSize ? count : 0});
    if (count > leafSize) {
        // Items that span the box one way, as the teeth of a comb do, can only be told apart the other way.
        const Vec2 room = box.size() - summedSizes / (1000.0 * count);
        const auto axis = room.x > room.y ? &Vec2::x : &Vec2::y;
        std::nth_element(begin, begin + count / 2, begin + count, [axis](const Item& a, const Item& b) {
            const double placeA = a.box.min.*axis + a.box.max.*axis;
            const double placeB = b.box.min.*axis + b.box.max.*axis;
            return placeA == placeB ? a.index < b.index : placeA < placeB;
        });
        build(first, count / 2);
        build(first + count / 2, count - count / 2);
    } else {
        std::ranges::sort(begin, begin + count, {}, &Item::index);
    }
    m_nodes[node].after = static_cast<int>(m_nodes.size());
}

// A ray can cross every tooth of a comb, but the first edge that it meets already tells, unless another is as near.
std::optional<bool> EdgeIndex::containsByNearestEdge(Vec2 point, double reach) const
{
    constexpr double rounding = 1e-7;
    std::pair<double, bool> first{reach, false};
    double second = reach;
    m_tree.search({point - Vec2{rounding, 0}, point + Vec2{reach, 0}}, [&](int index) {
        const auto [from, to] = m_edges[index];
        if ((to.y > point.y) == (from.y > point.y))
            return;
        const double ahead = lerp(from, to, (point.y - from.y) / (to.y - from.y)).x - point.x;
        if (ahead < -rounding)
            return;
        second = std::min(second, std::max(first.first, ahead));
        first = std::min(first, {ahead, to.y > point.y});
    });
    if (first.first > rounding && second - first.first > rounding)
        return first.second;
    return std::nullopt;
}

bool EdgeIndex::contains(Vec2 point) const
{
    // Of the ray from one try to the next. More means fewer searches, each of which passes more edges.
    constexpr double growth = 16;
    const Box& box = m_tree.box();
    for (double share = growth * growth / static_cast<double>(m_edges.size() + 1); share < 1; share *= growth) {
        if (const std::optional<bool> inside = containsByNearestEdge(point, box.size().x * share / growth))
            return *inside;
    }
    bool inside = false;
    m_tree.search({point, {std::max(point.x, box.max.x), point.y}}, [&](int index) {
        const auto [from, to] = m_edges[index];
        const bool rises = to.y > point.y;
        if (rises != (from.y > point.y) && rises == (orientation(from, to, point) > 0))
            inside = !inside;
    });
    return inside;
}

bool EdgeIndex::isNearBorder(Vec2 point, double margin) const
{
    bool isNear = false;
    m_tree.search(Box{point, point}.grown(margin),
                  [&](int index) { isNear = isNear || distance(m_edges[index], point) <= margin; });
    return isNear;
}

} // namespace kerf
