#pragma once

#include <QColor>
#include <QRectF>

#include <unordered_map>
#include <vector>

class QPainter;

// The small things that overlays are made of, so that they all look alike. Everything is in screen pixels.

namespace kerf {

struct Colors;
struct View;
enum class Side;

/// Something that can be dragged. It fills in while `isHot`.
void drawHandle(QPainter& painter, QPointF at, const Colors& colors, bool isHot = false);

QColor colorOf(Side side, const Colors& colors);

/// A disc for the left group, a square for the right, a diamond for a point on the cut.
void drawVertex(QPainter& painter, QPointF at, Side side, const Colors& colors, double radius = 4.5);

/// An open arrowhead in the painter's pen.
void drawChevron(QPainter& painter, QPointF at, QPointF direction, double size = 4);

/// A line of plain text on a plate, at the top of the canvas, with a dot in the color `tone`. Returns where it is.
QRectF drawCaption(QPainter& painter, const View& view, const QString& text, const QColor& tone, const Colors& colors);

/// Where `drawCaption` would put it.
QRectF captionArea(QPainter& painter, const View& view, const QString& text);

/// A few words on a plate beside the pointer, such as the size of what is being drawn.
void drawReadout(QPainter& painter, const View& view, QPointF pointer, const QString& text, const Colors& colors);

/// Marks where an outline goes wrong. Unless `why` is empty, it goes at the top of the canvas.
void drawFlaw(QPainter& painter, const View& view, QPointF at, const QString& why, const Colors& colors);

/// A vertex or a corner that can be dragged. It fills in while `isHot`.
void drawSquareHandle(QPainter& painter, QPointF at, const Colors& colors, bool isHot);

void drawSelectionBox(QPainter& painter, QPointF from, QPointF to, const Colors& colors);

/// With up to three decimals, whatever the locale.
QString readoutNumber(double value);
/// With up to so many significant digits, and no rounding noise.
QString shortNumber(double value, int digits = 6);

/// Hands out room for labels, so that none covers another. Ask for the most important first.
class LabelSpace {
public:
    explicit LabelSpace(const QRectF& screen) : m_screen(screen) {}

    bool isFree(const QRectF& area) const;
    void reserve(const QRectF& area);
    /// Reserves the area if it is free and on the screen.
    bool take(const QRectF& area);

private:
    std::vector<int> cellsOf(const QRectF& area) const;

    QRectF m_screen;
    std::unordered_map<int, std::vector<QRectF>> m_taken;
};

} // namespace kerf
