#pragma once

#include <kerf/geometry/trace.h>

#include <QFont>
#include <QLineF>
#include <QPainterPath>

class QPainter;

namespace kerf {

struct Colors;
struct CutPlan;
struct View;

/// The picture of a planned cut, in screen pixels. A label that finds no room, even on a leader line,
/// is left out; those of the cut points get their room first.
struct CutPreview {
    struct Tint {
        QPainterPath path;
        Side side = Side::Left;
    };
    struct Vertex {
        QPointF at;
        Side side = Side::On;
    };
    struct Arrow {
        QPointF at;
        QPointF direction;
        Side side = Side::Left;
    };
    enum class LabelKind { CutPoint, Number, Letter };
    struct Label {
        QRectF area;
        QString text;
        LabelKind kind = LabelKind::Number;
        Side side = Side::On;
        int piece = -1; ///< Of a number, among the pieces of its shape.
        QPointF vertex;
        bool hasLeader = false; ///< Without one, its vertex is clearly the nearest.
    };

    std::vector<Tint> tints;
    QList<QLineF> chords;
    std::vector<Vertex> vertices;
    std::vector<Arrow> arrows;
    std::vector<Label> labels; ///< No two overlap.
    QFont font;
};

/// No label is put on the areas in `keepClear`.
CutPreview layOutPreview(const CutPlan& plan, const View& view, const QFont& font,
                         const std::vector<QRectF>& keepClear = {});

void paintTints(QPainter& painter, const CutPreview& preview, const Colors& colors);
/// Everything but the tints, to go over the knife's line.
void paintMarks(QPainter& painter, const CutPreview& preview, const Colors& colors);

} // namespace kerf
