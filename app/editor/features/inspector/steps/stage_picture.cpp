#include "steps/stage_picture.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "canvas/view.h"
#include "cut_preview.h"
#include "theme/theme.h"
#include "trace/subject.h"

#include <QPainter>

namespace kerf {
namespace {

using Kind = Stage::Kind;

QPen stroke(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

class StagePainter {
public:
    StagePainter(QPainter& painter, const View& view, const Subject& subject, const Stage& stage, const Colors& colors)
        : m_painter(painter), m_view(view), m_subject(subject), m_trace(subject.trace()), m_stage(stage),
          m_colors(colors), m_transform(view.transform(subject.body().pose)),
          m_preview(layOutPreview(subject.plan(), view, painter.font()))
    {
    }

    void paint()
    {
        if (m_stage.kind == Kind::Result) {
            paintTints(m_painter, m_preview, m_colors);
            paintMarks(m_painter, m_preview, m_colors);
            return;
        }
        m_painter.setPen(stroke(m_colors.faintInk, 1));
        m_painter.setBrush(withAlpha(mixed(m_colors.background, m_colors.ink, 0.04), 0.95));
        m_painter.drawPath(m_transform.map(toPath(m_subject.shape().whole)));
        for (int piece = 0; piece < m_stage.piece + (m_stage.kind == Kind::Closed ? 1 : 0); ++piece)
            paintPiece(piece);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(stroke(withAlpha(m_colors.accent, 0.6), 1));
        m_painter.drawPolyline(m_view.toScreen(m_subject.worldPath()));
        paintWork();
        paintPoints();
    }

private:
    QPointF at(int point) const { return m_transform.map(toPoint(m_subject.local(point))); }
    const PieceTrace& piece() const { return m_trace.pieces[m_stage.piece]; }
    QColor pieceColor() const { return colorOf(piece().side, m_colors); }

    void paintWork()
    {
        switch (m_stage.kind) {
        case Kind::RayBack:
            paintArrow(m_view.toScreen(m_subject.worldPath().back()), at(m_trace.cutPoints.back()), m_colors.ink);
            [[fallthrough]];
        case Kind::RayIn:
            paintArrow(m_view.toScreen(m_subject.worldPath().front()), at(m_trace.cutPoints.front()), m_colors.ink);
            break;
        case Kind::Local:
            paintFrame();
            break;
        case Kind::Determinant:
            paintTriangle(m_trace.cutPoints.front(), m_trace.cutPoints.back(),
                          colorOf(m_subject.side(m_stage.point), m_colors),
                          m_subject.side(m_stage.point) == Side::On ? 0 : m_subject.determinant(m_stage.point));
            break;
        case Kind::Chords:
            for (const auto& [from, to] : m_trace.chords)
                paintArrow(at(from), at(to), m_colors.ink);
            break;
        case Kind::Sort:
            paintSort();
            break;
        case Kind::Baseline:
        case Kind::Slot:
            paintBaseline();
            break;
        case Kind::Walk:
        case Kind::Closed:
            paintChain();
            break;
        case Kind::Crossing:
        case Kind::Result:
            break;
        }
    }

    void paintPiece(int index)
    {
        const QColor color = colorOf(m_trace.pieces[index].side, m_colors);
        m_painter.setPen(stroke(withAlpha(color, 0.6), 1));
        m_painter.setBrush(mixed(m_colors.background, color, index == m_stage.piece ? 0.3 : 0.13));
        m_painter.drawPath(m_transform.map(toPath(m_subject.shape().cut.pieces[index])));
    }

    void paintArrow(QPointF from, QPointF to, const QColor& color)
    {
        constexpr double shortestWithHead = 18;
        if (!m_view.rect().intersects(QRectF(from, to).normalized().adjusted(-2, -2, 2, 2)))
            return;
        const double span = QLineF(from, to).length();
        // A wide pen is slow, and a dense outline has thousands of edges.
        m_painter.setPen(stroke(color, span < 3 ? 1 : 2));
        m_painter.drawLine(from, to);
        if (span > shortestWithHead)
            drawChevron(m_painter, (from + to) / 2 + (to - from) * (3 / span), to - from, 6);
    }

    void paintText(QPointF center, const QString& text, const QColor& color)
    {
        m_painter.setFont(m_preview.font);
        QRectF area = QRectF({}, m_painter.fontMetrics().size(0, text)).adjusted(-5, -1, 5, 1);
        area.moveCenter(center);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(m_colors.background, 0.9));
        m_painter.drawRoundedRect(area, 4, 4);
        m_painter.setPen(color);
        m_painter.drawText(area, Qt::AlignCenter, text);
    }

    void paintFrame()
    {
        const double reach = m_view.toMeters(56);
        for (const auto& [name, axis] : {std::pair("x", Vec2{reach, 0}), std::pair("y", Vec2{0, reach})}) {
            const QLineF line = m_transform.map(QLineF({}, toPoint(axis)));
            m_painter.setPen(stroke(m_colors.ink, 1.6));
            m_painter.drawLine(line);
            drawChevron(m_painter, line.p2(), line.p2() - line.p1(), 6);
            paintText(line.pointAt(1.22), name, m_colors.ink);
        }
    }

    // The arrows go round it counter-clockwise just when the determinant is positive.
    void paintTriangle(int first, int second, const QColor& color, double value)
    {
        const QPolygonF corners({at(first), at(second), at(m_stage.point)});
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(color, 0.25));
        m_painter.drawPolygon(corners);
        if (m_stage.kind == Kind::Determinant) {
            for (int i = 0; i < 3; ++i)
                paintArrow(corners[i], corners[(i + 1) % 3], color);
        }
        paintText((corners[0] + corners[1] + corners[2]) / 3, (value > 0 ? "+" : "") + shortNumber(value), color);
    }

    void paintSort()
    {
        constexpr double closestLines = 4;
        const Box box = bounds(m_subject.localRing(piece().sorted));
        const double floor = box.min.y - m_view.toMeters(22);
        const auto foot = [&](double x) { return m_transform.map(QPointF(x, floor)); };
        m_painter.setPen(stroke(withAlpha(pieceColor(), 0.6), 1));
        double last = -std::numeric_limits<double>::infinity();
        for (const int point : piece().sorted) {
            if (const double x = m_subject.local(point).x; x == last || x - last > m_view.toMeters(closestLines)) {
                m_painter.drawLine(at(point), foot(x));
                last = x;
            }
        }
        const QLineF axis(foot(box.min.x), foot(box.max.x + m_view.toMeters(16)));
        m_painter.setPen(stroke(pieceColor(), 2));
        m_painter.drawLine(axis);
        drawChevron(m_painter, axis.p2(), axis.p2() - axis.p1(), 6);
        paintText(foot(box.max.x + m_view.toMeters(29)), "x", pieceColor());
    }

    void paintBaseline()
    {
        const int first = piece().sorted.front();
        const int last = piece().sorted.back();
        m_painter.setPen(stroke(m_colors.ink, 1.6, Qt::DashLine));
        m_painter.drawLine(at(first), at(last));
        paintChain();
        if (m_stage.point >= 0 && m_stage.point != first && m_stage.point != last)
            paintTriangle(first, last, pieceColor(), piece().steps[m_stage.done - 1].det);
    }

    // Joins the filled slots that are neighbors, so the ring grows from both ends as the array does.
    void paintChain()
    {
        const std::vector<int>& order = piece().order;
        std::vector<bool> isFilled(order.size());
        for (int i = 0; i < m_stage.done; ++i)
            isFilled[piece().steps[i].slot] = true;
        for (size_t slot = 0; slot < order.size(); ++slot) {
            const size_t next = (slot + 1) % order.size();
            if (isFilled[slot] && isFilled[next] && (next > 0 || m_stage.kind != Kind::Walk))
                paintArrow(at(order[slot]), at(order[next]), pieceColor());
        }
    }

    /// Those that this stage has reached, and that belong to its piece.
    std::vector<bool> pointsInPlay() const
    {
        std::vector<bool> inPlay(m_subject.pointCount());
        const auto add = [&](const std::vector<int>& points, size_t count) {
            for (size_t i = 0; i < count; ++i)
                inPlay[points[i]] = true;
        };
        if (m_stage.piece >= 0) {
            add(piece().order, piece().order.size());
            return inPlay;
        }
        if (m_stage.kind == Kind::Determinant)
            add(m_subject.listed(), m_stage.done);
        else if (m_stage.kind == Kind::Crossing || m_stage.kind == Kind::Chords)
            add(m_subject.listed(), m_trace.vertexCount);
        if (m_stage.kind == Kind::Crossing || m_stage.kind == Kind::Chords)
            add(m_trace.cutPoints, m_stage.kind == Kind::Chords ? m_trace.cutPoints.size() : m_stage.done);
        inPlay[m_trace.cutPoints.front()] = true;
        inPlay[m_trace.cutPoints.back()] = m_stage.kind != Kind::RayIn;
        return inPlay;
    }

    void paintPoints()
    {
        const std::vector<bool> inPlay = pointsInPlay();
        QStringList unknown;
        LabelSpace space(m_view.rect());
        // Backwards, so that the cut points get their room first.
        for (int point = m_subject.pointCount(); point-- > 0;) {
            if (point >= m_trace.vertexCount && !inPlay[point]) {
                unknown.append(m_subject.label(point));
            } else if (space.take({at(point) - QPointF(4, 4), QSizeF(8, 8)})) {
                m_painter.setPen(stroke(m_colors.faintInk, 1));
                m_painter.setBrush(m_colors.background);
                if (inPlay[point])
                    drawVertex(m_painter, at(point), m_subject.side(point), m_colors);
                else
                    m_painter.drawEllipse(at(point), 3, 3);
            }
        }
        if (m_stage.point >= 0)
            drawVertex(m_painter, at(m_stage.point), m_subject.side(m_stage.point), m_colors, 7);
        CutPreview names{.labels = m_preview.labels, .font = m_preview.font};
        std::erase_if(names.labels, [&](const CutPreview::Label& label) {
            return label.kind == CutPreview::LabelKind::Number ? !showsNumber(label) : unknown.contains(label.text);
        });
        paintMarks(m_painter, names, m_colors);
    }

    bool showsNumber(const CutPreview::Label& label) const
    {
        if (label.piece != m_stage.piece)
            return false;
        const auto isThisSlot = [slot = label.text.toInt()](const OrderStep& step) { return step.slot == slot; };
        return std::any_of(piece().steps.begin(), piece().steps.begin() + m_stage.done, isThisSlot);
    }

    QPainter& m_painter;
    const View& m_view;
    const Subject& m_subject;
    const CutTrace& m_trace;
    const Stage& m_stage;
    const Colors& m_colors;
    QTransform m_transform;
    CutPreview m_preview;
};

} // namespace

void paintStage(QPainter& painter, const View& view, const Subject& subject, const Stage& stage, const Colors& colors)
{
    Box reach = subject.worldBounds();
    reach.add(bounds(subject.worldPath()));
    const LongStrokes guard(painter, length(reach.size()) * view.scale);
    painter.save();
    StagePainter(painter, view, subject, stage, colors).paint();
    painter.restore();
}

void paintLetters(QPainter& painter, const View& view, const Subject& subject, const Colors& colors)
{
    const CutPreview preview = layOutPreview(subject.plan(), view, painter.font());
    CutPreview letters{.labels = preview.labels, .font = preview.font};
    std::erase_if(letters.labels,
                  [](const CutPreview::Label& label) { return label.kind != CutPreview::LabelKind::Letter; });
    painter.save();
    paintMarks(painter, letters, colors);
    painter.restore();
}

} // namespace kerf
