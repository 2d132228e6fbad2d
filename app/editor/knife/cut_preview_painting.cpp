#include "knife/cut_preview.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "theme/theme.h"

#include <QPainter>

namespace kerf {
namespace {

void paintLabel(QPainter& painter, const CutPreview::Label& label, const Colors& colors)
{
    const QColor color = colorOf(label.side, colors);
    const double radius = label.area.height() / 2;
    const bool isCutPoint = label.kind == CutPreview::LabelKind::CutPoint;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isCutPoint ? colors.ink : withAlpha(colors.background, 0.85));
    painter.drawRoundedRect(label.area, isCutPoint ? 3 : radius, isCutPoint ? 3 : radius);
    if (label.kind == CutPreview::LabelKind::Letter)
        painter.setPen(colors.faintInk);
    else
        painter.setPen(isCutPoint ? colors.background : color);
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
    for (const CutPreview::Vertex& vertex : preview.vertices)
        drawVertex(painter, vertex.at, vertex.side, colors);
    painter.setFont(preview.font);
    for (const CutPreview::Label& label : preview.labels)
        paintLabel(painter, label, colors);
}

} // namespace kerf
