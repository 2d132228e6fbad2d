#include "driver.h"

#include "cut_preview.h"
#include "support/shapes.h"

#include <kerf/level/knife.h>

#include <QRandomGenerator>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

using Label = CutPreview::Label;
using Kind = CutPreview::LabelKind;

bool hasLabel(const std::vector<Label>& labels, Vec2 vertex, Kind kind, const QString& text, int piece = -1)
{
    return std::ranges::any_of(labels, [&](const Label& label) {
        return label.kind == kind && label.text == text && label.piece == piece &&
               distance(toVec2(label.vertex), vertex) < 1e-6;
    });
}

/// What is wrong with one label, or nothing.
QString faultOf(const Label& label, const std::vector<Label>& labels, const Ring& vertices)
{
    const Segment leader{toVec2(label.vertex), toVec2(label.area.center())};
    for (const Vec2 other : vertices) {
        const double least = label.hasLeader ? label.area.width() / 2 + 10 : 1.3 * distance(leader.from, leader.to);
        if (distance(other, leader.from) > 1 && distance(other, leader.to) < least)
            return label.text + " stands by another vertex";
    }
    for (const Label& other : labels) {
        if (&other != &label && other.area.intersects(label.area))
            return label.text + " covers " + other.text;
        if (&other != &label && label.hasLeader &&
            distance(leader, toVec2(other.area.center())) < other.area.height() / 2)
            return "The leader of " + label.text + " runs through " + other.text;
    }
    return {};
}

/// What is wrong with the labels of the one shape that is cut, or nothing.
QString faultOf(const CutPlan& plan, const View& view, bool needsEveryNumber)
{
    const CutPreview preview = layOutPreview(plan, view, QFont());
    const std::vector<Label>& labels = preview.labels;
    const ShapeCut& cut = plan.cuts.front().shapes.front();
    Ring vertices;
    for (const TracedPoint& point : cut.trace.points)
        vertices.push_back(toVec2(view.toScreen(plan.cuts.front().body->pose.toWorld(point.at))));
    for (const Label& label : labels) {
        if (QString fault = faultOf(label, labels, vertices); !fault.isEmpty())
            return fault;
        const auto isItsMarker = [&](const CutPreview::Vertex& marker) {
            return QLineF(marker.at, label.vertex).length() < 1.5;
        };
        if (!label.hasLeader && std::ranges::none_of(preview.vertices, isItsMarker))
            return label.text + " has neither a marker nor a leader";
    }
    for (const int point : cut.trace.cutPoints) {
        if (const QString name = QString::fromStdString(cut.labels[point]);
            !hasLabel(labels, vertices[point], Kind::CutPoint, name))
            return name + " is left out";
    }
    std::ptrdiff_t trueNumbers = 0;
    for (int piece = 0; piece < std::ssize(cut.trace.pieces); ++piece) {
        const std::vector<int>& order = cut.trace.pieces[piece].order;
        for (size_t slot = 0; slot < order.size(); ++slot) {
            if (hasLabel(labels, vertices[order[slot]], Kind::Number, QString::number(slot), piece))
                ++trueNumbers;
            else if (needsEveryNumber || std::ranges::count(cut.trace.cutPoints, order[slot]) > 0)
                return QString("%1 of piece %2 is left out").arg(slot).arg(piece);
        }
    }
    return trueNumbers == std::ranges::count(labels, Kind::Number, &Label::kind) ? "" : "A number is wrong";
}

Polygon randomStar(QRandomGenerator& random)
{
    Polygon star;
    const int corners = random.bounded(5, 20);
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + random.bounded(0.9)) / corners;
        star.outline.push_back(rotated({1 + random.bounded(3.0), 0}, angle));
    }
    return star;
}

} // namespace

class CutLabelsTest : public QObject {
    Q_OBJECT

private slots:
    void aCutCloseToAVertexKeepsEveryNumber()
    {
        const Driver editor;
        const CutPlan plan = planCut(editor.level(), {{{-4.7, -2.2}, {4.8, 3.15}}});
        QCOMPARE(plan.cuts.size(), 1U);
        for (const double scale : {25.0, 40.0, 60.0, 90.0})
            QCOMPARE(faultOf(plan, {{}, scale, {1400, 1000}}, true), "");
    }

    void randomCutsLabelEachCutPointAndMisleadNowhere()
    {
        QRandomGenerator random(1);
        int cuts = 0;
        for (int round = 0; round < 300; ++round) {
            const Polygon shape = round % 5 == 0 ? comb() : round % 5 == 1 ? frame() : randomStar(random);
            // Close by a vertex, where labels compete.
            const Vec2 through = shape.outline[random.bounded(static_cast<int>(shape.outline.size()))] +
                                 Vec2{random.bounded(0.6) - 0.3, random.bounded(0.6) - 0.3};
            const Vec2 along = rotated({20, 0}, random.bounded(2 * std::numbers::pi));
            const CutPlan plan = planCut(levelOf({bodyOf("shape", shape)}), {{through - along, through + along}});
            if (plan.cuts.empty())
                continue;
            ++cuts;
            const QString fault = faultOf(plan, {{}, 20 + random.bounded(60.0), {1400, 1000}}, false);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Round %1: %2").arg(round).arg(fault)));
        }
        QVERIFY(cuts > 200);
    }
};

QTEST_MAIN(CutLabelsTest)
#include "cut_labels_test.moc"
