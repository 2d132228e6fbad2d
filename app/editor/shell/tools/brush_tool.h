#pragma once

#include "tools/tool.h"

#include <kerf/base/progress.h>
#include <kerf/level/level.h>

#include <QCoreApplication>

#include <optional>

namespace kerf {

class NumberField;

/// A tool that marks an area: a drag is a stroke of a round brush, or with Shift a rectangle.
class BrushTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(kerf::BrushTool)

public:
    /// The field for the brush's radius is named "ID.radius".
    BrushTool(Context& context, QString id);

    QWidget* createOptions() override;
    void cancel() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerLeft() override;
    bool keyPressed(const QKeyEvent& event) override;
    void paintOverlay(QPainter& painter, const View& view) override;

protected:
    /// Runs on another thread. `objects` are the editable ones near the area, which is in the world.
    using AreaEdit = std::function<void(Level& level, const std::vector<Id>& objects, const std::vector<Polygon>& area,
                                        const Progress& progress)>;

    struct Effect {
        QString undoText;
        AreaEdit edit;
    };

    virtual QList<QWidget*> ownOptions() { return {}; }
    virtual QColor brushColor() const = 0;
    virtual Effect effect() const = 0;

private:
    void extendStroke(const PointerEvent& event, double leastStep);

    QString m_id;
    NumberField* m_radius = nullptr;
    std::optional<Vec2> m_pointer;
    std::vector<Vec2> m_stroke; ///< For a rectangle, two opposite corners.
    bool m_isRectangle = false;
};

} // namespace kerf
