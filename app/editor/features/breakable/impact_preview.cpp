#include "impact_preview.h"

#include "canvas/long_strokes.h"
#include "piece_selection.h"
#include "shatter_tool.h"
#include "shell.h"

#include <kerf/fracture/shatter.h>
#include <kerf/level/body_geometry.h>

#include <QPainter>

namespace kerf {
namespace {

std::vector<Segment> cracksOfBlow(const Body& body, Vec2 point, const Progress& progress)
{
    const Vec2 focus = body.pose.toLocal(point);
    const std::vector<Piece>& pieces = body.breakable->pieces;
    const int index = piecesAt(pieces, {focus}).front();
    if (index < 0)
        return {};
    const ImpactPattern& impact = *body.breakable->onImpact;
    const Polygon& piece = pieces[index].polygon;
    const auto count = static_cast<int>(std::min<double>(impact.pieces, area(piece) / impact.minArea));
    if (count < 2)
        return {};
    const Result<Cut> cut =
        shatter(piece, {impact.pattern, count, impact.seed, focus}, [&](double share) { return progress.tell(share); });
    std::vector<Segment> cracks;
    for (const Seam& seam : cut ? seamsOf(cut->pieces) : std::vector<Seam>())
        cracks.push_back({body.pose.toWorld(seam.segment.from), body.pose.toWorld(seam.segment.to)});
    return cracks;
}

} // namespace

ImpactPreview::ImpactPreview(Context& context, const PieceSelection& selection)
    : QObject(&context.owner), m_context(context), m_selection(selection)
{
    context.canvas.addOverlay(this);
    connect(&context.canvas, &Canvas::pointerMoved, this, [this](Vec2 world) {
        m_pointer = world;
        follow();
    });
    connect(&context.canvas, &Canvas::pointerLeft, this, [this] {
        m_pointer.reset();
        follow();
    });
    connect(&selection, &PieceSelection::changed, this, &ImpactPreview::follow);
    connect(&context.tools, &Tools::activeChanged, this, &ImpactPreview::follow);
}

ImpactPreview::~ImpactPreview()
{
    m_context.canvas.removeOverlay(this);
}

void ImpactPreview::follow()
{
    const std::shared_ptr<const Body> body = m_selection.body();
    const bool isBusy = m_context.document.isInGesture() || m_context.tools.isTakenOver() ||
                        m_context.tools.isChosen<ShatterTool>() || m_selection.explosion() > 0;
    if (!body || !body->breakable->onImpact || !m_pointer || isBusy) {
        m_job.cancel();
        show({});
        return;
    }
    m_job.start([body, point = *m_pointer](const Progress& progress) { return cracksOfBlow(*body, point, progress); },
                [this](std::vector<Segment> cracks) { show(std::move(cracks)); });
}

void ImpactPreview::show(std::vector<Segment> cracks)
{
    if (!m_cracks.empty() || !cracks.empty())
        m_context.canvas.updateOverlays();
    m_cracks = std::move(cracks);
}

void ImpactPreview::paintOverlay(QPainter& painter, const View& view)
{
    painter.setPen(QPen(withAlpha(m_context.theme.colors().ink, 0.7), 1));
    for (const Segment& crack : m_cracks) {
        const QLineF line(view.toScreen(crack.from), view.toScreen(crack.to));
        const LongStrokes guard(painter, line.length());
        painter.drawLine(line);
    }
}

} // namespace kerf
