#include "piece_view.h"

#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "piece_selection.h"
#include "pieces_tool.h"
#include "shell.h"

#include <kerf/layout/strips.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/looks.h>

#include <QPainter>

namespace kerf {
namespace {

// The line's width and dashes tell the kinds apart, as well as its color.
QPen penFor(const Bond& bond, const Colors& colors)
{
    if (bond.unbreakable)
        return {colors.ink, 4, Qt::SolidLine, Qt::FlatCap};
    if (bond.strength > 1)
        return {colors.left, 3, Qt::SolidLine, Qt::FlatCap};
    if (bond.strength < 1)
        return {colors.right, 2, Qt::DotLine, Qt::FlatCap};
    return {withAlpha(colors.ink, 0.55), 1};
}

void drawStrength(QPainter& painter, QPointF at, const Bond& bond, const Colors& colors, LabelSpace& space)
{
    const QString text = bond.unbreakable ? QString(u'∞') : u'×' + QString::number(bond.strength, 'g', 3);
    QRectF plate = painter.boundingRect(QRectF(), 0, text).adjusted(-4, 0, 4, 0);
    plate.moveCenter(at);
    if (!space.take(plate))
        return;
    painter.setPen(penFor(bond, colors).color());
    painter.setBrush(colors.plate);
    painter.drawRoundedRect(plate, 4, 4);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace

PieceView::PieceView(Context& context, const PieceSelection& selection)
    : QObject(&context.owner), m_context(context), m_selection(selection)
{
    context.canvas.addDecoration(this);
    connect(&selection, &PieceSelection::changed, this, &PieceView::refresh);
    connect(&context.tools, &Tools::activeChanged, this, &PieceView::refresh);
    connect(&context.document, &Document::linksChanged, this, &PieceView::recolor);
    connect(&context.document, &Document::changed, this, [this](const Patch& patch) {
        if (patch.settingsAfter)
            recolor();
    });
}

PieceView::~PieceView()
{
    m_context.canvas.removeOverlay(this);
}

// A named material can change while the body stays as it is.
void PieceView::recolor()
{
    if (m_shown.explosion > 0)
        m_exploded = explodedParts();
}

void PieceView::setShowsBonds(bool shows)
{
    m_showsBonds = shows;
    refresh();
}

void PieceView::refresh()
{
    const bool picksBonds = m_context.tools.isChosen<PiecesTool>() && m_selection.kind() == PickKind::Bonds;
    Shown shown{m_selection.body(), m_selection.explosion(), m_showsBonds || picksBonds};
    if (!shown.body || (shown.explosion == 0 && !shown.bonds && m_selection.anchors().empty()))
        shown = {};
    const Shown before = std::exchange(m_shown, shown);
    if (before == shown)
        return;
    m_exploded = shown.explosion > 0 ? explodedParts() : std::vector<Part>();
    if (shown.explosion > 0)
        m_context.scene.setUndrawn({shown.body->id});
    else if (before.explosion > 0)
        m_context.scene.setUndrawn({});
    m_context.canvas.updateLevel();
}

std::vector<PieceView::Part> PieceView::explodedParts() const
{
    const Body& body = *m_shown.body;
    const Looks looks = looksOf(m_context.document.level());
    std::vector<Part> parts;
    int piece = 0;
    for (const auto& [shape, polygon] : solidsOf(body)) {
        const Material& material = materialOf(m_context.document.level(), *shape);
        parts.push_back({BodyPainter(body.type), polygon ? m_selection.shiftOf(piece++) : Vec2()});
        BodyPainter& painter = parts.back().painter;
        const Skin skin = skinOf(textureFor(body.texture, findLook(looks, *shape)),
                                 std::bind_front(&ImageStore::find, &m_context.images));
        if (polygon)
            painter.add(*polygon, material, shape->sensor, skin);
        else if (shape->circle())
            painter.add(*shape->circle(), material, shape->sensor, skin);
        else
            painter.add(*shape->chain(), material, shape->sensor);
    }
    return parts;
}

void PieceView::paintOverlay(QPainter& painter, const View& view)
{
    if (!m_shown.body)
        return;
    const Pose& pose = m_shown.body->pose;
    const LongStrokes guard(painter, length(localBounds(*m_shown.body).size()) * view.scale);
    const QTransform screen = painter.worldTransform();
    for (const Part& part : m_exploded) {
        painter.setWorldTransform(view.transform({pose.toWorld(part.shift), pose.angle}) * screen);
        part.painter.paint(painter, {m_context.theme.colors(), view.scale});
    }
    painter.setWorldTransform(screen);
    paintAnchors(painter, view);
    if (m_shown.bonds)
        paintBonds(painter, view);
}

void PieceView::paintAnchors(QPainter& painter, const View& view) const
{
    const Breakable& breakable = *m_shown.body->breakable;
    const QTransform toScreen = view.transform(m_shown.body->pose);
    const QBrush hatching(withAlpha(m_context.theme.colors().ink, 0.6), Qt::BDiagPattern);
    for (const int piece : m_selection.anchors()) {
        const Polygon shifted = translated(breakable.pieces[piece].polygon, m_selection.shiftOf(piece));
        painter.fillPath(toScreen.map(toPath(shifted)), hatching);
    }
}

void PieceView::paintBonds(QPainter& painter, const View& view) const
{
    // In pixels, from one piece's center to the other's.
    constexpr double shortestDrawn = 8;
    constexpr double shortestLabeled = 44;
    const Colors& colors = m_context.theme.colors();
    const QTransform toScreen = view.transform(m_shown.body->pose);
    const auto centerOf = [&](int piece) {
        return toScreen.map(toPoint(m_selection.centers()[piece] + m_selection.shiftOf(piece)));
    };
    const QRectF screen = view.rect().adjusted(-100, -100, 100, 100);
    std::vector<std::pair<QPointF, const Bond*>> labels;
    for (const PlacedBond& bond : m_selection.bonds()) {
        const QPointF mark = toScreen.map(toPoint(m_selection.placeOf(bond)));
        const QLineF link(centerOf(bond.a), centerOf(bond.b));
        const bool isEdited = bond.unbreakable || bond.strength != 1;
        if (!screen.contains(mark) || (link.length() < shortestDrawn && !isEdited))
            continue;
        const QPen pen = penFor(bond, colors);
        painter.setPen(pen);
        painter.drawPolyline(QPolygonF({mark + (link.p1() - mark) * 0.55, mark, mark + (link.p2() - mark) * 0.55}));
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        const double radius = std::min(2.5, link.length() / 10);
        painter.drawEllipse(mark, radius, radius);
        if (isEdited && link.length() >= shortestLabeled)
            labels.emplace_back(mark, &bond);
    }
    // Without a pen, text has no bounds.
    painter.setPen(colors.ink);
    LabelSpace space(screen);
    for (const auto& [at, bond] : labels)
        drawStrength(painter, at, *bond, colors, space);
}

} // namespace kerf
