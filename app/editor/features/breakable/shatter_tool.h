#pragma once

#include "document/background_job.h"
#include "step_handles.h"
#include "tools/tool.h"

#include <kerf/level/pieces.h>

#include <QLineF>

class QPushButton;

namespace kerf {

class PatternFields;
class PieceSelection;

struct ShatterPreview {
    QList<QLineF> cracks; ///< In the world.
    double longestCrack = 0;
    std::vector<std::shared_ptr<const Body>> bodies;
    QString caption;
};

/// Previews a pattern on the selected bodies, or on the picked pieces of one, and adds it to them as a step.
class ShatterTool : public Tool {
    Q_OBJECT

public:
    ShatterTool(Context& context, const PieceSelection& selection, QAction* loose);

    const ShatterPreview& preview() const { return m_preview; }
    bool isPreviewing() const { return m_job.isRunning(); }

    QWidget* createOptions() override;
    void activated() override { retarget(); }
    void cancel() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;
    void paintOverlay(QPainter& painter, const View& view) override;

private:
    void retarget();
    void setSettings(const PatternSettings& settings);
    void refresh();
    void showPreview(ShatterPreview preview);
    void commit();
    ShatterRequest request() const;

    const PieceSelection& m_selection;
    QAction* m_loose;
    PatternFields* m_fields = nullptr;
    QPushButton* m_apply = nullptr;
    PatternSettings m_settings; ///< In the world.
    /// As they were before the pattern, also once it is committed: to commit again replaces it.
    std::vector<std::shared_ptr<const Body>> m_bodies;
    std::vector<Vec2> m_pieces;
    Polygon m_outline; ///< In the world. It places the handles.
    std::optional<PatternSettings> m_committed;
    Id m_committedStep;
    bool m_isCommitting = false;
    StepHandles m_handles;
    std::optional<int> m_hot;
    std::optional<PatternSettings> m_beforeDrag;
    ShatterPreview m_preview;
    BackgroundJob m_job;
};

} // namespace kerf
