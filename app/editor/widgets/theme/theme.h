#pragma once

#include <QColor>
#include <QObject>

namespace kerf {

/// Everything on the canvas and in plots takes its color from here.
struct Colors {
    QColor background;
    QColor minorGrid;
    QColor majorGrid;
    QColor axis;
    QColor ink;      ///< Text, and lines that must stand out.
    QColor faintInk; ///< Text that matters less.
    QColor plate;    ///< Behind text and inside handles.
    QColor accent;   ///< The selection, and whatever can be grabbed.
    QColor left;     ///< The group left of a cut, drawn with round markers.
    QColor right;    ///< The group right of a cut, drawn with square markers.
    QColor warning;
    QColor error;
    QColor dynamicBody; ///< For a material without a color.
    QColor kinematicBody;
    QColor staticBody;
};

/// The look of the whole application.
class Theme : public QObject {
    Q_OBJECT

public:
    /// Starts dark if the desktop is.
    Theme();

    const Colors& colors() const { return m_colors; }
    bool isDark() const { return m_isDark; }
    void setDark(bool dark);

signals:
    void changed();

private:
    Colors m_colors;
    bool m_isDark = false;
};

QColor withAlpha(QColor color, double alpha);
QColor mixed(const QColor& from, const QColor& to, double share);

/// From "#rrggbb" or "#rrggbbaa", as levels store it. Invalid for anything else.
QColor storedColor(const std::string& text);

} // namespace kerf
