#pragma once

#include "tools/tool.h"

#include <kerf/level/edit/outline.h>

#include <QCoreApplication>

#include <functional>

class QComboBox;

namespace kerf {

class MaterialBox;

/// What the drawing tools share: the choice of what a shape becomes and is made of, its preview, and adding it to the
/// level.
class DrawTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(kerf::DrawTool)

public:
    enum class Outcome { DynamicBody, StaticBody, KinematicBody, ShapeOfSelected, Hole };

    /// The first outcome is the default.
    DrawTool(Context& context, QString id, QList<Outcome> outcomes);

    QWidget* createOptions() override;

protected:
    virtual QList<QWidget*> ownOptions() { return {}; }
    Outcome outcome() const;
    /// The geometry is in the world. `name` is for a new body. `finish` changes the body that got it, in the same undo
    /// step. If it is refused, the user is told why.
    bool commit(
        const QString& undoText, const std::string& name, const Geometry& geometry,
        const std::function<void(Body&)>& finish = [](Body&) {});
    void paintDraft(QPainter& painter, const View& view, const Geometry& geometry, bool isFlawed = false) const;

private:
    std::vector<Id> holeCandidates(const Polygon& hole) const;

    QString m_id;
    QList<Outcome> m_outcomes;
    QComboBox* m_choice = nullptr;
    MaterialBox* m_material = nullptr;
};

} // namespace kerf
