#pragma once

#include "select.h"
#include "tools/tool.h"
#include "vertex_set.h"

#include <QCoreApplication>

namespace kerf {

class NumberField;

/// Adds, moves and deletes the vertices of the selected bodies, and bends their edges.
class VertexTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(kerf::VertexTool)

public:
    VertexTool(Context& context, SelectActions actions);

    void activated() override;
    void cancel() override;
    void deactivated() override;
    QWidget* createOptions() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerDoubleClicked(const PointerEvent& event) override;
    bool keyPressed(const QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;
    void paintOverlay(QPainter& painter, const View& view) override;

private:
    enum class State { Idle, Pressed, Boxing, Moving };
    using Reshape = std::function<void(Body&, const std::vector<VertexRef>&)>;

    void addCommands();
    void refresh();
    void showSelection();
    Vertices verticesUnder(const PointerEvent& event) const;
    std::optional<CurveHandle> handleUnder(const PointerEvent& event) const;
    void aimAt(const PointerEvent& event);
    void showMenu(const PointerEvent& event);
    bool addVertex(const VertexSet::Edge& edge, Vec2 near);
    void startDrag();
    void drag(const PointerEvent& event);
    void click(const PointerEvent& event);
    std::vector<Body> drafts(const Vertices& vertices, const Reshape& reshape) const;
    bool commit(const QString& undoText, std::vector<Body> bodies, const QString& mergeKey = {});
    std::vector<Body> moveShown(Vec2 by);
    std::vector<Body> bendShown(const PointerEvent& event);
    void commitMove(Vec2 by, const QString& mergeKey = {});
    void commitRadius(double radius);
    void paintEdges(QPainter& painter, const View& view) const;
    void paintVertices(QPainter& painter, const View& view) const;

    SelectActions m_actions;
    State m_state = State::Idle;
    VertexSet m_shown; ///< During a drag, as it has them now, valid or not.
    Vertices m_selected;
    Vertices m_hot;
    std::optional<VertexSet::Edge> m_hotEdge;
    std::optional<CurveHandle> m_hotHandle;
    std::vector<Body> m_bent; ///< What a drag of a handle has made so far.
    PointerEvent m_press;
    QPointF m_pointer;
    Vec2 m_grabbed;
    Vec2 m_anglesFrom;
    Vec2 m_offset;
    std::optional<FlawError> m_flaw;
    Vec2 m_center; ///< Of the selected vertices, as the fields show it.
    QAction* m_smooth = nullptr;
    QAction* m_corner = nullptr;
    QAction* m_delete = nullptr;
    NumberField* m_x = nullptr;
    NumberField* m_y = nullptr;
    NumberField* m_radius = nullptr;
};

} // namespace kerf
