#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/vertex_labels.h"
#include "cut_preview.h"
#include "theme/theme.h"

#include <QPainter>

namespace kerf {
namespace {

QColor inkOf(const CutPreview::Label& label, const Colors& colors)
{
    if (label.kind == CutPreview::LabelKind::Number)
        return colorOf(label.side, colors);
    return label.kind == CutPreview::LabelKind::Letter ? colors.faintInk : colors.ink;
}

void paintLabel(QPainter& painter, const CutPreview::Label& label, const Colors& colors)
{
    const QColor ink = inkOf(label, colors);
    const bool isCutPoint = label.kind == CutPreview::LabelKind::CutPoint;
    const double radius = isCutPoint ? 3 : label.area.height() / 2;
    painter.setPen(label.hasLeader && !isCutPoint ? QPen(ink, 1) : QPen(Qt::NoPen));
    painter.setBrush(isCutPoint ? ink : withAlpha(colors.background, 0.85));
    painter.drawRoundedRect(label.area, radius, radius);
    painter.setPen(isCutPoint ? colors.background : ink);
    painter.drawText(label.area, Qt::AlignCenter | Qt::TextDontClip, label.text);
}

} // namespace

void paintTints(QPainter& painter, const CutPreview& preview, const Colors& colors)
{
    for (const CutPreview::Tint& tint : preview.tints) {
        const QColor color = colorOf(tint.side, colors);
        painter.setPen(QPen(color, 1));
        painter.setBrush(withAlpha(mixed(colors.background, color, 0.3), 0.88));
        const LongStrokes guard(painter, tint.path.controlPointRect());
        painter.drawPath(tint.path);
    }
}

void paintMarks(QPainter& painter, const CutPreview& preview, const Colors& colors)
{
    painter.setPen(QPen(colors.ink, 2, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF& chord : preview.chords) {
        const LongStrokes guard(painter, chord.length());
        painter.drawLine(chord);
    }
    for (const CutPreview::Arrow& arrow : preview.arrows) {
        painter.setPen(QPen(colorOf(arrow.side, colors), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        drawChevron(painter, arrow.at + arrow.direction * (2.5 / std::hypot(arrow.direction.x(), arrow.direction.y())),
                    arrow.direction, 5);
    }
    for (const CutPreview::Label& label : preview.labels) {
        if (label.hasLeader)
            drawLeader(painter, {label.vertex, label.area.center()}, label.area, inkOf(label, colors));
    }
    for (const CutPreview::Vertex& vertex : preview.vertices)
        drawVertex(painter, vertex.at, vertex.side, colors);
    painter.setFont(preview.font);
    for (const CutPreview::Label& label : preview.labels)
        paintLabel(painter, label, colors);
}

} // namespace kerf
