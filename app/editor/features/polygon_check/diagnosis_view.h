#pragma once

#include <kerf/cutting/diagnosis.h>

#include <QWidget>

namespace kerf {

class Theme;

/// Draws pasted vertices in their given order, and what one line of the report is about.
class DiagnosisView : public QWidget {
public:
    struct Focus {
        std::vector<Vec2> places;
        Ring shape;
    };

    explicit DiagnosisView(const Theme& theme) : m_theme(theme) {}

    void display(Ring points, std::optional<Segment> line, Focus focus);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& m_theme;
    Ring m_points;
    std::optional<Segment> m_line;
    Focus m_focus;
};

} // namespace kerf
