#include "steps/narration.h"

#include "canvas/marks.h"
#include "trace/subject.h"

#include <QCoreApplication>
#include <QtMath>

namespace kerf {
namespace {

QString pointText(Vec2 point)
{
    return '(' + shortNumber(point.x, 5) + ", " + shortNumber(point.y, 5) + ')';
}

class Narrator {
    Q_DECLARE_TR_FUNCTIONS(kerf::Narrator)

public:
    Narrator(const Subject& subject, const Stage& stage) : m_subject(subject), m_trace(subject.trace()), m_stage(stage)
    {
    }

    Narration tell() const
    {
        using Kind = Stage::Kind;
        switch (m_stage.kind) {
        case Kind::RayIn:
            return {tr("Find the cut points"),
                    tr("A ray from %1 along the line first hits the outline at P %2.")
                        .arg(pointText(m_subject.worldPath().front()), pointText(m_subject.world(m_stage.point)))};
        case Kind::RayBack:
            return {tr("Find the cut points"),
                    tr("A ray cannot tell where it leaves, so a second one comes back from %1 and hits Q %2.")
                        .arg(pointText(m_subject.worldPath().back()), pointText(m_subject.world(m_stage.point)))};
        case Kind::Local:
            return {tr("Go to the body's frame"), local()};
        case Kind::Determinant:
            return {tr("Group the vertices"), determinant()};
        case Kind::Crossing:
            return {tr("Find the crossings"), tr("Crossing %1 of %2 along the cut is %3, at %4.")
                                                  .arg(m_stage.done)
                                                  .arg(m_trace.cutPoints.size())
                                                  .arg(label(), pointText(m_subject.local(m_stage.point)))};
        case Kind::Chords:
            return {tr("Join the crossings"), chords()};
        case Kind::Sort:
            return {titled(tr("%1: sort by x")), tr("From left to right in the body's frame, the %1 points are %2.")
                                                     .arg(piece().sorted.size())
                                                     .arg(m_subject.labels(piece().sorted))};
        case Kind::Baseline:
            return {titled(tr("%1: draw the baseline")),
                    tr("The baseline runs from the leftmost point, %1, to the rightmost, %2.")
                        .arg(placed(piece().sorted.front()), placed(piece().sorted.back()))};
        case Kind::Slot:
            return {titled(tr("%1: fill the slots")), placement()};
        case Kind::Walk:
            return {titled(tr("%1: walk the boundary")), placement()};
        case Kind::Closed:
            return {titled(tr("%1: close the ring")), ring()};
        case Kind::Result:
            break;
        }
        return {m_subject.isCut() ? tr("The result") : tr("The outline"), m_subject.isCut() ? result() : outline()};
    }

private:
    const PieceTrace& piece() const { return m_trace.pieces[m_stage.piece]; }
    QString label() const { return m_subject.label(m_stage.point); }
    QString titled(const QString& pattern) const { return pattern.arg(pieceName()); }
    QString placed(int point) const { return m_subject.label(point) + ' ' + pointText(m_subject.local(point)); }
    QString areaOf(int piece) const { return shortNumber(area(m_subject.shape().cut.pieces[piece])); }

    QString pieceName() const
    {
        if (!m_subject.isCut())
            return tr("Outline");
        if (!m_trace.usedConvexMethod)
            return tr("Piece %1").arg(m_stage.piece + 1);
        return piece().side == Side::Left ? tr("Left group") : tr("Right group");
    }

    QString local() const
    {
        const Pose& pose = m_subject.body().pose;
        return tr("The body is at %1, turned by %2°, so in its own frame the cut points are %3 and %4.")
            .arg(pointText(pose.position), shortNumber(qRadiansToDegrees(pose.angle), 4),
                 placed(m_trace.cutPoints.front()), placed(m_trace.cutPoints.back()));
    }

    QString determinant() const
    {
        const Side side = m_subject.side(m_stage.point);
        const Vec2 p = m_subject.local(m_trace.cutPoints.front());
        const QString sum =
            QString("det(P, Q, %1) = %2 × %3 = %4")
                .arg(label(), pointText(m_subject.local(m_trace.cutPoints.back()) - p),
                     pointText(m_subject.local(m_stage.point) - p), shortNumber(m_subject.determinant(m_stage.point)));
        if (side == Side::On)
            return tr("%1: %2 is on the line, and is not added twice.").arg(sum, label());
        return (side == Side::Left ? tr("%1 is positive, so %2 is left of the line.")
                                   : tr("%1 is negative, so %2 is right of the line."))
            .arg(sum, label());
    }

    QString chords() const
    {
        constexpr size_t mostNamed = 6;
        QStringList names;
        for (size_t i = 0; i < std::min(m_trace.chords.size(), mostNamed); ++i)
            names.append(m_subject.label(m_trace.chords[i].first) + "–" + m_subject.label(m_trace.chords[i].second));
        if (m_trace.chords.size() > mostNamed)
            names.append("…");
        return tr("The cut divides where it has solid on both sides: %1.").arg(names.join(", "));
    }

    QString placement() const
    {
        const OrderStep& step = piece().steps[m_stage.done - 1];
        const QString slot = QString::number(step.slot);
        const QString value = shortNumber(step.det);
        const QString from = m_subject.label(piece().steps[std::max(m_stage.done - 2, 0)].point);
        if (step.det == 0 && (step.placement == Placement::Above || step.placement == Placement::Below))
            return tr("%1 is on the baseline (det = 0), so it joins the side without other points and takes slot %2.")
                .arg(label(), slot);
        switch (step.placement) {
        case Placement::Leftmost:
            return tr("%1 is the leftmost point, so it takes slot 0.").arg(label());
        case Placement::Above:
            return tr("%1 is above the baseline (det = %2), so it takes the last free slot, %3.")
                .arg(label(), value, slot);
        case Placement::Below:
            return tr("%1 is below the baseline (det = %2), so it takes the first free slot, %3.")
                .arg(label(), value, slot);
        case Placement::Rightmost:
            return tr("%1 is the rightmost point, and takes the slot that is left, %2.").arg(label(), slot);
        case Placement::AlongBorder:
            return tr("From %1 the walk follows the border to %2, which takes slot %3.")
                .arg(from, placed(step.point), slot);
        case Placement::AlongCut:
            return tr("From %1 the walk follows the cut to %2, which takes slot %3.")
                .arg(from, placed(step.point), slot);
        case Placement::Start:
            break;
        }
        return tr("The walk starts at the leftmost point, %1, and keeps the solid on its left.")
            .arg(placed(step.point));
    }

    QString ring() const
    {
        const QString order = m_subject.labels(piece().order);
        if (piece().holes.empty())
            return tr("The ring %1 runs counter-clockwise and encloses %2 m².").arg(order, areaOf(m_stage.piece));
        return tr("The ring %1 runs counter-clockwise and, less its holes, encloses %2 m².")
            .arg(order, areaOf(m_stage.piece));
    }

    QString result() const
    {
        const QString whole = shortNumber(area(m_subject.shape().whole));
        if (m_trace.pieces.size() == 2)
            return tr("Two pieces of %1 m² and %2 m² make up the whole %3 m².").arg(areaOf(0), areaOf(1), whole);
        return tr("%1 pieces make up the whole %2 m².").arg(m_trace.pieces.size()).arg(whole);
    }

    QString outline() const
    {
        const QString pattern = m_trace.usedConvexMethod
                                    ? tr("A convex outline of %1 vertices and %2 m², which a sort by x puts in order.")
                                    : tr("With %1 vertices, %2 m² and a dent or hole, this shape needs the boundary "
                                         "walk. Draw a cut to see it.");
        return pattern.arg(m_trace.vertexCount).arg(areaOf(0));
    }

    const Subject& m_subject;
    const CutTrace& m_trace;
    const Stage& m_stage;
};

} // namespace

Narration narrate(const Subject& subject, const Stage& stage)
{
    return Narrator(subject, stage).tell();
}

} // namespace kerf
