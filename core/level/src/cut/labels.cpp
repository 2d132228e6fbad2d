#include <kerf/geometry/measure.h>
#include <kerf/level/labels.h>

#include <string_view>

namespace kerf {

std::vector<int> listedOrder(const Polygon& polygon, bool listedClockwise)
{
    std::vector<int> order;
    forEachRing(polygon, [&](const Ring& ring) {
        const int first = static_cast<int>(order.size());
        const int count = static_cast<int>(ring.size());
        for (int i = 0; i < count; ++i)
            order.push_back(first + (listedClockwise ? (count - i) % count : i));
    });
    return order;
}

std::vector<std::string> vertexLabels(const Polygon& polygon, bool listedClockwise)
{
    constexpr std::string_view letters = "ABCDEFGHIJKLMNORSTUWYZ";
    const std::vector<int> order = listedOrder(polygon, listedClockwise);
    std::vector<std::string> labels(order.size());
    for (size_t i = 0; i < order.size(); ++i)
        labels[order[i]] = order.size() <= letters.size() ? std::string(1, letters[i]) : 'V' + std::to_string(i + 1);
    return labels;
}

std::vector<std::string> pointLabels(const Polygon& polygon, bool listedClockwise, const CutTrace& trace)
{
    std::vector<std::string> labels = vertexLabels(polygon, listedClockwise);
    labels.resize(trace.points.size());
    for (size_t i = 0; i < trace.cutPoints.size(); ++i) {
        const bool isLast = i + 1 == trace.cutPoints.size();
        labels[trace.cutPoints[i]] = i == 0 ? "P" : isLast ? "Q" : 'X' + std::to_string(i);
    }
    return labels;
}

} // namespace kerf
