#include <kerf/geometry/detail/box_tree.h>

namespace kerf {
namespace {

std::vector<Box> boxesOf(const std::vector<Segment>& segments)
{
    std::vector<Box> boxes;
    boxes.reserve(segments.size());
    for (const Segment& segment : segments)
        boxes.push_back(bounds(segment));
    return boxes;
}

} // namespace

BoxTree::BoxTree(const std::vector<Box>& boxes)
{
    m_items.reserve(boxes.size());
    for (size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].isEmpty())
            m_items.push_back({boxes[i], static_cast<int>(i)});
    }
    build(0, static_cast<int>(m_items.size()));
}

BoxTree::BoxTree(const std::vector<Segment>& segments) : BoxTree(boxesOf(segments)) {}

void BoxTree::build(int first, int count)
{
    constexpr int leafSize = 8;
    const auto begin = m_items.begin() + first;
    Box box;
    std::for_each(begin, begin + count, [&](const Item& item) { box.add(item.box); });
    const size_t node = m_nodes.size();
    m_nodes.push_back({box, first, count <= leafSize ? count : 0});
    if (count > leafSize) {
        const auto axis = box.size().x > box.size().y ? &Vec2::x : &Vec2::y;
        std::nth_element(begin, begin + count / 2, begin + count, [axis](const Item& a, const Item& b) {
            return a.box.min.*axis + a.box.max.*axis < b.box.min.*axis + b.box.max.*axis;
        });
        build(first, count / 2);
        build(first + count / 2, count - count / 2);
    }
    m_nodes[node].after = static_cast<int>(m_nodes.size());
}

bool EdgeIndex::contains(Vec2 point) const
{
    bool inside = false;
    m_tree.search({point, {std::numeric_limits<double>::infinity(), point.y}}, [&](int index) {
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
