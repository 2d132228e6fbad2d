#include "reports/slots.h"

#include <kerf/base/error.h>
#include <kerf/formats/reports.h>
#include <kerf/json/value.h>
#include <kerf/json/writer.h>
#include <kerf/level/labels.h>

#include <algorithm>
#include <array>

namespace kerf {
namespace {

constexpr std::array<std::string_view, 3> sideNames{"left", "right", "on"};
constexpr std::array<std::string_view, 7> placementNames{"leftmost", "above",  "below", "rightmost",
                                                         "start",    "border", "cut"};

class ShapeExplainer {
public:
    ShapeExplainer(JsonWriter& out, const Body& body, const ShapeCut& cut) : m_out(out), m_body(body), m_cut(cut) {}

    void write()
    {
        const CutTrace& trace = m_cut.trace;
        m_out.beginObject();
        m_out.key("body").text(m_body.name.empty() ? "body" : m_body.name);
        m_out.key("id").text(m_body.id.text);
        m_out.key("method").text(trace.usedConvexMethod ? "convex" : "walk");
        m_out.key("points").points(inWorld(trace.cutPoints));
        m_out.key("vertices").beginArray();
        for (const int vertex : listedOrder(m_cut.whole, m_cut.listedClockwise)) {
            beginPoint("label", vertex);
            m_out.key("det").number(trace.points[vertex].det);
            m_out.key("side").text(sideNames[static_cast<size_t>(trace.points[vertex].side)]);
            m_out.endObject();
        }
        m_out.endArray();
        m_out.key("pieces").beginArray();
        for (size_t i = 0; i < trace.pieces.size(); ++i)
            writePiece(trace.pieces[i], m_cut.cut.pieces[i]);
        m_out.endArray();
        m_out.key("joinedSlivers").integer(m_cut.cut.joinedSlivers);
        m_out.endObject();
    }

private:
    void writePiece(const PieceTrace& piece, const Polygon& polygon)
    {
        m_out.beginObject();
        m_out.key("side").text(sideNames[static_cast<size_t>(piece.side)]);
        m_out.key("area").number(area(polygon));
        m_out.key("order").points(inWorld(piece.order));
        m_out.key("labels").row(labelsOf(piece.order));
        m_out.key("holes").beginArray();
        for (const std::vector<int>& hole : piece.holes)
            m_out.points(inWorld(hole));
        m_out.endArray();
        m_out.key("collected").row(labelsOf(piece.collected));
        if (!piece.sorted.empty())
            m_out.key("sorted").row(labelsOf(piece.sorted));
        m_out.key("steps").beginArray();
        for (size_t step = 0; step < piece.steps.size(); ++step)
            writeStep(piece, step);
        m_out.endArray();
        m_out.endObject();
    }

    void writeStep(const PieceTrace& piece, size_t index)
    {
        const OrderStep& step = piece.steps[index];
        beginPoint("take", step.point);
        m_out.key("why").text(placementNames[static_cast<size_t>(step.placement)]);
        if (step.placement == Placement::Above || step.placement == Placement::Below)
            m_out.key("det").number(step.det);
        m_out.key("slot").integer(step.slot);
        if (piece.steps.size() <= mostSlotsShown) {
            std::vector<std::string> row = slotsAfter(m_cut, piece, index + 1, "");
            for (std::string& slot : row)
                slot = slot.empty() ? "null" : quotedJson(slot);
            m_out.key("slots").row(row);
        }
        m_out.endObject();
    }

    void beginPoint(std::string_view labelKey, int point)
    {
        m_out.beginObject();
        m_out.key(labelKey).text(m_cut.labels[point]);
        m_out.key("at").point(m_body.pose.toWorld(m_cut.trace.points[point].at));
    }

    Ring inWorld(const std::vector<int>& points) const
    {
        Ring ring(points.size());
        std::ranges::transform(points, ring.begin(),
                               [&](int point) { return m_body.pose.toWorld(m_cut.trace.points[point].at); });
        return ring;
    }

    std::vector<std::string> labelsOf(const std::vector<int>& points) const
    {
        std::vector<std::string> labels(points.size());
        std::ranges::transform(points, labels.begin(), [&](int point) { return quotedJson(m_cut.labels[point]); });
        return labels;
    }

    JsonWriter& m_out;
    const Body& m_body;
    const ShapeCut& m_cut;
};

} // namespace

std::string explanationJson(const CutPlan& plan)
{
    JsonWriter out;
    out.beginObject();
    out.key("cuts").beginArray();
    for (const BodyCut& body : plan.cuts) {
        for (const ShapeCut& shape : body.shapes)
            ShapeExplainer(out, *body.body, shape).write();
    }
    out.endArray();
    out.endObject();
    return orThrow(out.finish());
}

} // namespace kerf
