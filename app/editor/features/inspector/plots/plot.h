#pragma once

#include "plots/charts.h"

#include <QWidget>

class QCustomPlot;

namespace kerf {

class Inspection;
class Theme;
struct Colors;

/// Gives any plot's background and axes the theme's look. Call it again when the theme changes.
void stylePlot(QCustomPlot& plot, const Colors& colors);

/// Draws a chart, and links its bars to the inspection's points.
class Plot : public QWidget {
public:
    Plot(Inspection& inspection, const Theme& theme);

    void setChart(Chart chart);
    void paintOn(QPaintDevice& device, QSize size);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    void styleAxes();
    void addBars();
    void addLimits();
    void fitRanges();
    void showHighlight();
    int pointAt(QPointF position) const;
    void selectNeighbor(int direction);

    Inspection& m_inspection;
    const Theme& m_theme;
    QCustomPlot* m_plot;
    Chart m_chart;
};

} // namespace kerf
