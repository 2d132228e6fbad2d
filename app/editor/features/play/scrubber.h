#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace kerf {

class Player;
class Theme;
struct BreakNote;

/// The line of a run's time. Dragging along it goes to any moment. Breaks are marks above it, and actions dots below.
class Scrubber : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::Scrubber)

public:
    Scrubber(Player& player, const Theme& theme);

    /// Where a count of steps lies, in its pixels.
    double xOf(long long step) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    long long span() const;
    double trackY() const;
    /// The greatest of those whose marks are at the point, or null.
    const BreakNote* breakAt(QPointF point) const;

    Player& m_player;
    const Theme& m_theme;
    long long m_draggedSpan = 0; ///< A span that grew under a drag would run away from the pointer.
};

} // namespace kerf
