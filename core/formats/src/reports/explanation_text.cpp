#include "reports/slots.h"

#include <kerf/formats/messages.h>
#include <kerf/formats/reports.h>
#include <kerf/formats/typed_values.h>
#include <kerf/level/labels.h>

#include <QStringList>

namespace kerf {
namespace {

// Chinese characters take two columns of a terminal.
qsizetype columnsOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Han; });
}

// `alignment` has an l or an r for each column.
QString table(const QList<QStringList>& rows, std::string_view alignment)
{
    std::vector<qsizetype> widths(alignment.size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsOf(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - columnsOf(row[column]), ' ');
            const bool isLast = column + 1 == row.size();
            text += "  " + (alignment[column] == 'r' ? padding + row[column] : row[column] + (isLast ? "" : padding));
        }
        text += '\n';
    }
    return text;
}

// Rounding noise such as 1e-16 would only distract.
QString numberText(double value)
{
    return QString::fromStdString(roundedText(std::abs(value) < 1e-12 ? 0 : value, 7));
}

Message sideName(Side side)
{
    if (side == Side::On)
        return Message::tr("on the line");
    return side == Side::Left ? Message::tr("left") : Message::tr("right");
}

Message placementName(const OrderStep& step)
{
    switch (step.placement) {
    case Placement::Above:
        return step.det == 0 ? Message::tr("on it, goes above") : Message::tr("above");
    case Placement::Below:
        return step.det == 0 ? Message::tr("on it, goes below") : Message::tr("below");
    case Placement::Rightmost:
        return Message::tr("rightmost");
    case Placement::AlongBorder:
        return Message::tr("along the border");
    case Placement::AlongCut:
        return Message::tr("along the cut");
    case Placement::Leftmost:
    case Placement::Start:
        break;
    }
    return Message::tr("leftmost");
}

std::string labelsOf(const ShapeCut& cut, const std::vector<int>& points)
{
    std::vector<std::string> labels(points.size());
    std::ranges::transform(points, labels.begin(), [&](int point) { return cut.labels[point]; });
    return joinedNames(labels, " ");
}

QString vertexTable(const Body& body, const ShapeCut& cut)
{
    QList<QStringList> rows{
        {translated(Message::tr("vertex")), "x", "y", "det(P, Q, V)", translated(Message::tr("side"))}};
    for (const int vertex : listedOrder(cut.whole, cut.listedClockwise)) {
        const TracedPoint& point = cut.trace.points[vertex];
        const Vec2 at = body.pose.toWorld(point.at);
        rows.push_back({QString::fromStdString(cut.labels[vertex]), numberText(at.x), numberText(at.y),
                        numberText(point.det), translated(sideName(point.side))});
    }
    return table(rows, "lrrrl");
}

QString pieceText(const ShapeCut& cut, size_t index)
{
    const PieceTrace& piece = cut.trace.pieces[index];
    const bool isWalk = piece.sorted.empty();
    const Message title = isWalk ? Message::tr("Piece %1, on the %2, is ordered by walking its boundary:")
                                       .arg(index + 1)
                                       .arg(sideName(piece.side))
                                 : Message::tr("The %1 group sorted by x is %2, so its baseline is %3 to %4:")
                                       .arg(sideName(piece.side))
                                       .arg(labelsOf(cut, piece.sorted))
                                       .arg(cut.labels[piece.sorted.front()])
                                       .arg(cut.labels[piece.sorted.back()]);
    const bool showsSlots = piece.steps.size() <= mostSlotsShown;
    QList<QStringList> rows{{translated(Message::tr("take")),
                             translated(isWalk ? Message::tr("reached") : Message::tr("against the baseline")),
                             translated(showsSlots ? Message::tr("slots") : Message::tr("slot"))}};
    for (size_t i = 0; i < piece.steps.size(); ++i) {
        const OrderStep& step = piece.steps[i];
        const std::string filled =
            showsSlots ? joinedNames(slotsAfter(cut, piece, i + 1, "."), " ") : std::to_string(step.slot);
        rows.push_back({QString::fromStdString(cut.labels[step.point]), translated(placementName(step)),
                        QString::fromStdString(filled)});
    }
    QString text = translated(title) + "\n\n" + table(rows, "lll") + '\n';
    for (const std::vector<int>& hole : piece.holes)
        text += translated(Message::tr("It has a hole, clockwise: %1.").arg(labelsOf(cut, hole))) + '\n';
    const Message result = Message::tr("Counter-clockwise it is %1, with area %2.");
    return text + translated(result.arg(labelsOf(cut, piece.order)).arg(roundedText(area(cut.cut.pieces[index]), 7))) +
           '\n';
}

QString shapeText(const Body& body, const ShapeCut& cut)
{
    std::vector<std::string> points;
    for (const int point : cut.trace.cutPoints) {
        const Vec2 at = body.pose.toWorld(cut.trace.points[point].at);
        points.push_back(cut.labels[point] + (" (" + numberText(at.x) + ", " + numberText(at.y) + ")").toStdString());
    }
    QString text = translated(Message::tr("The line meets %1 at %2.").arg(describe(body)).arg(joinedNames(points)));
    if (body.pose.angle != 0)
        text += '\n' +
                translated(Message::tr("Coordinates are in the world; the order goes by x in the body's own frame."));
    text += "\n\n" + vertexTable(body, cut);
    for (size_t piece = 0; piece < cut.trace.pieces.size(); ++piece)
        text += '\n' + pieceText(cut, piece);
    return text;
}

} // namespace

QString explanationText(const CutPlan& plan)
{
    QStringList sections;
    for (const BodyCut& body : plan.cuts) {
        for (const ShapeCut& shape : body.shapes)
            sections << shapeText(*body.body, shape);
    }
    return sections.join('\n');
}

} // namespace kerf
