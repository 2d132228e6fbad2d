#pragma once

#include "palette_item.h"

#include <QListWidget>

namespace kerf {

class StampTool;
class Theme;
class Thumbnails;

struct PaletteEntry {
    PaletteItem item;
    QString text;
    QString fullName; ///< For the filter. That of a file is its path from the level's folder.
    QString tip;
    QIcon icon;      ///< Shown until there is a thumbnail, and where there is none.
    QString picture; ///< The absolute path of the file whose thumbnail it shows, or empty.
};

/// The grid of thumbnails. Pressing one chooses it for the tool, and dragging on takes it to the canvas.
class PaletteList : public QListWidget {
    Q_OBJECT

public:
    PaletteList(StampTool& tool, Thumbnails& thumbnails, const Theme& theme);

    void present(std::vector<PaletteEntry> entries);
    /// Marks the tool's item while the tool is in use.
    void markChosen(bool isInUse);
    void chooseRow(int row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Cells;

    StampTool& m_tool;
    Thumbnails& m_thumbnails;
    const Theme& m_theme;
    std::vector<PaletteEntry> m_entries;
    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
};

} // namespace kerf
