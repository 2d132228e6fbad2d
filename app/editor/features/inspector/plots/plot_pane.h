#pragma once

#include "document/background_job.h"

#include <QWidget>

class QTabBar;

namespace kerf {

class Inspection;
class Plot;
struct Context;

/// The four plots, one at a time.
class PlotPane : public QWidget {
    Q_OBJECT

public:
    PlotPane(Context& context, Inspection& inspection);

    /// For another subject.
    void refresh();
    void save();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab { Determinants, Turns, Areas, Fixtures };

    void recount();

    Context& m_context;
    Inspection& m_inspection;
    QTabBar* m_tabs;
    Plot* m_plot;
    BackgroundJob m_counting;
};

} // namespace kerf
