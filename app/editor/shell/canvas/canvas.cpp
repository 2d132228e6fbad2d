#include "canvas/canvas.h"

#include "canvas/backdrop.h"
#include "canvas/grid.h"
#include "canvas/level_scene.h"
#include "canvas/overlay.h"
#include "theme/theme.h"

#include <kerf/base/limits.h>

namespace kerf {
namespace {

constexpr Range pixelsPerMeter{0.002, 50000};
constexpr double fitMargin = 64;
constexpr Box emptyLevelBounds{{-10, -2}, {10, 10}};

void paintRestoring(Overlay& overlay, QPainter& painter, const View& view)
{
    painter.save();
    overlay.paintOverlay(painter, view);
    painter.restore();
}

} // namespace

Canvas::Canvas(LevelScene& scene, const Theme& theme)
    : QGraphicsView(&scene), m_scene(scene), m_theme(theme),
      m_backdrop(std::make_unique<Backdrop>([this] { updateOverlays(); }))
{
    setAccessibleName(tr("Canvas"));
    setFrameShape(QFrame::NoFrame);
    setMinimumSize(320, 200);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    connect(&theme, &Theme::changed, this, &Canvas::updateLevel);
    connect(&scene, &QGraphicsScene::changed, this, [this](const QList<QRectF>& areas) {
        for (const QRectF& area : areas) {
            if (area == m_scene.sceneRect())
                m_backdrop->invalidate();
            m_backdrop->invalidate(toBox(area));
        }
        updateOverlays();
    });
}

Canvas::~Canvas() = default;

void Canvas::setView(Vec2 center, double scale)
{
    m_fitted.reset();
    applyView(center, scale);
}

void Canvas::applyView(Vec2 center, double scale)
{
    const Range range = limits::coordinate;
    m_view = {{std::clamp(center.x, range.min, range.max), std::clamp(center.y, range.min, range.max)},
              std::clamp(scale, pixelsPerMeter.min, pixelsPerMeter.max),
              viewport()->size()};
    // The whole mapping is in the transform, since scroll bars count in ints and would overflow in a deep zoom.
    setTransform(m_view.transform());
    setSceneRect(toRect(m_view.visible()));
    updateOverlays();
    emit viewChanged();
}

void Canvas::zoomBy(double factor)
{
    zoomAbout(m_view.rect().center(), factor);
}

void Canvas::zoomAbout(QPointF screen, double factor)
{
    const double scale = std::clamp(m_view.scale * factor, pixelsPerMeter.min, pixelsPerMeter.max);
    m_backdrop->noteZoom();
    setView(lerp(m_view.toWorld(screen), m_view.center, m_view.scale / scale), scale);
}

void Canvas::panBy(QPointF pixels)
{
    // By whole pixels, so that the backdrop can be scrolled.
    setView(m_view.toWorld(m_view.rect().center() - pixels.toPoint()), m_view.scale);
}

void Canvas::fit(const Box& box)
{
    Box shown = box.isEmpty() ? emptyLevelBounds : box;
    if (length(shown.size()) < 0.01)
        shown = shown.grown(2);
    const QSizeF room = viewport()->size();
    const double margin = std::min(2 * fitMargin, std::min(room.width(), room.height()) / 3);
    applyView(shown.center(), std::min((room.width() - margin) / std::max(shown.size().x, 1e-3),
                                       (room.height() - margin) / std::max(shown.size().y, 1e-3)));
    m_fitted = shown;
}

void Canvas::reveal(const Box& box)
{
    const Box visible = m_view.visible();
    if (box.isEmpty() || (visible.contains(box.min) && visible.contains(box.max)))
        return;
    const double scale = m_view.scale;
    fit(box);
    setView(box.center(), std::min(scale, m_view.scale));
}

void Canvas::addOverlay(Overlay* overlay, int order)
{
    const auto later = std::find_if(m_overlays.begin(), m_overlays.end(), [&](auto& own) { return own.first > order; });
    m_overlays.insert(later, {order, overlay});
    updateOverlays();
}

void Canvas::addDecoration(Overlay* decoration)
{
    m_decorations.push_back(decoration);
    updateLevel();
}

void Canvas::removeOverlay(Overlay* overlayOrDecoration)
{
    std::erase_if(m_overlays, [&](const auto& own) { return own.second == overlayOrDecoration; });
    if (std::erase(m_decorations, overlayOrDecoration) > 0)
        m_backdrop->invalidate();
    updateOverlays();
}

void Canvas::setSoleOverlay(const Overlay* overlay)
{
    m_soleOverlay = overlay;
    updateOverlays();
}

void Canvas::updateOverlays()
{
    viewport()->update();
}

void Canvas::updateLevel()
{
    m_backdrop->invalidate();
    updateOverlays();
}

void Canvas::setLevelVisible(bool visible)
{
    m_isLevelVisible = visible;
    updateLevel();
}

void Canvas::setGridSize(double size)
{
    m_gridSize = size;
    updateLevel();
    emit viewChanged();
}

double Canvas::gridStep() const
{
    return m_gridSize > 0 ? m_gridSize : gridSpacing(m_view.scale);
}

void Canvas::setGridVisible(bool visible)
{
    m_isGridVisible = visible;
    updateLevel();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitted) {
        fit(*m_fitted);
        return;
    }
    // What is at the top left stays there, so that the level does not jump when a panel opens.
    const QSizeF size = viewport()->size();
    applyView(m_view.toWorld(QPointF(size.width(), size.height()) / 2), m_view.scale);
}

void Canvas::paintEvent(QPaintEvent*)
{
    if (m_view.size.isEmpty())
        return;
    QPainter painter(viewport());
    if (const std::optional<QRectF> place = m_backdrop->stretchedPlace(m_view)) {
        painter.fillRect(m_view.rect(), m_theme.colors().background);
        painter.drawPixmap(*place, m_backdrop->oldPicture(), m_backdrop->oldPicture().rect());
    } else {
        const auto paint = [this](QPainter& into, const QRect& area) { paintLevel(into, area); };
        painter.drawPixmap(0, 0, m_backdrop->picture(m_view, devicePixelRatioF(), paint));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [order, overlay] : m_overlays) {
        if (!m_soleOverlay || overlay == m_soleOverlay)
            paintRestoring(*overlay, painter, m_view);
    }
}

void Canvas::paintLevel(QPainter& painter, const QRect& area)
{
    painter.fillRect(area, m_theme.colors().background);
    if (m_isGridVisible)
        paintGrid(painter, m_view, m_gridSize, m_theme.colors());
    if (!m_isLevelVisible)
        return;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_scene.paintItems(painter, m_view, area);
    for (Overlay* decoration : m_decorations)
        paintRestoring(*decoration, painter, m_view);
}

} // namespace kerf
