#pragma once

#include "steps/stage_pane.h"

#include <QSplitter>
#include <QTimer>

namespace kerf {

class PlotPane;
class VertexTable;

/// The stages, the table and the plots: side by side in a wide dock, one above the other in a tall one.
class InspectorPanel : public QSplitter {
    Q_OBJECT

public:
    InspectorPanel(Context& context, Inspection& inspection, const StageButtons& buttons);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<QAction*> addSharingActions();
    void refresh();
    void copy(const QString& text);
    void saveStage();

    Context& m_context;
    Inspection& m_inspection;
    VertexTable* m_table;
    PlotPane* m_plots;
    StagePane* m_stages = nullptr;
    QTimer m_refreshTimer;
};

} // namespace kerf
