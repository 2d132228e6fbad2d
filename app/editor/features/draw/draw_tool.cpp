#include "draw_tool.h"

#include "canvas/body_painter.h"
#include "canvas/long_strokes.h"
#include "canvas/view.h"
#include "images/material_choice.h"
#include "material_box.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/apply_material.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/named_materials.h>

#include <QComboBox>
#include <QLabel>
#include <QPainter>

namespace kerf {

DrawTool::DrawTool(Context& context, QString id, QList<Outcome> outcomes)
    : Tool(context), m_id(std::move(id)), m_outcomes(std::move(outcomes))
{
    setCursor(Qt::CrossCursor);
}

QWidget* DrawTool::createOptions()
{
    const std::map<Outcome, QString> texts{{Outcome::DynamicBody, tr("A dynamic body")},
                                           {Outcome::StaticBody, tr("A static body")},
                                           {Outcome::KinematicBody, tr("A kinematic body")},
                                           {Outcome::ShapeOfSelected, tr("A shape of the selected body")},
                                           {Outcome::Hole, tr("A hole")}};
    m_choice = new QComboBox;
    m_choice->setObjectName(m_id + ".outcome");
    m_choice->setFocusPolicy(Qt::TabFocus);
    m_choice->setEnabled(m_outcomes.size() > 1);
    for (const Outcome outcome : m_outcomes)
        m_choice->addItem(texts.at(outcome));
    auto* label = new QLabel(tr("Makes"));
    label->setBuddy(m_choice);
    m_material = new MaterialBox(context(), m_id + ".material");
    auto* materialLabel = new QLabel(tr("Material"));
    materialLabel->setBuddy(m_material);
    QObject::connect(m_choice, &QComboBox::currentIndexChanged, m_material,
                     [this] { m_material->setEnabled(outcome() != Outcome::Hole); });
    return typedOptionsRow(context(),
                           QList<QWidget*>{label, m_choice, materialLabel, m_material, nullptr} + ownOptions());
}

DrawTool::Outcome DrawTool::outcome() const
{
    return m_outcomes[m_choice->currentIndex()];
}

std::vector<Id> DrawTool::holeCandidates(const Polygon& hole) const
{
    std::vector<Id> ids = context().scene.objectsIn(bounds(hole.outline));
    std::reverse(ids.begin(), ids.end());
    std::stable_partition(ids.begin(), ids.end(), [&](const Id& id) { return context().document.isSelected(id); });
    return ids;
}

bool DrawTool::commit(const QString& undoText, const std::string& name, const Geometry& geometry,
                      const std::function<void(Body&)>& finish)
{
    Document& document = context().document;
    IdSource& ids = document.ids();
    const std::string material = m_material->material();
    Id made;
    bool isDone = false;
    if (outcome() == Outcome::Hole) {
        const Polygon hole = outlineOf({{}, {}, geometry}).value_or(Polygon());
        const std::vector<Id> bodies = holeCandidates(hole);
        isDone = document.longEdit(tr("Cut Hole"), [&](Level& level, const Progress& progress) {
            made = cutHole(level, bodies, hole, ids, progress);
            level.bodies.change(made, finish);
        });
    } else if (outcome() == Outcome::ShapeOfSelected) {
        const std::vector<Id> bodies = editableBodies(context());
        if (bodies.size() != 1) {
            context().notices.warn(tr("Select the one body that the shape is to belong to."));
            return false;
        }
        made = bodies.front();
        isDone = document.longEdit(undoText, [&](Level& level, const Progress&) {
            addShape(level, made, geometry, ids);
            level.bodies.change(made, finish);
            if (material.empty())
                return;
            provideMaterial(context(), level, material);
            Body body = *level.bodies.find(made);
            assignMaterial(level, body.shapes.back(), material);
            level.bodies.put(std::move(body));
        });
    } else {
        BodyType type = outcome() == Outcome::KinematicBody ? BodyType::Kinematic : BodyType::Static;
        // A chain has no mass.
        if (outcome() == Outcome::DynamicBody && !std::holds_alternative<Chain>(geometry))
            type = BodyType::Dynamic;
        isDone = document.edit(undoText, [&](Level& level) {
            made = addBody(level, newObject(level, name, document.currentLayer(), ids), type, geometry, ids);
            level.bodies.change(made, finish);
            provideMaterial(context(), level, material);
            applyMaterial(level, made, material);
        });
    }
    if (isDone)
        document.select({made});
    return isDone;
}

void DrawTool::paintDraft(QPainter& painter, const View& view, const Geometry& geometry, bool isFlawed) const
{
    Colors colors = context().theme.colors();
    if (isFlawed)
        colors.accent = colors.error;
    painter.setPen(QPen(colors.accent, 1.6, outcome() == Outcome::Hole ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.setBrush(outcome() == Outcome::Hole ? withAlpha(colors.background, 0.7) : withAlpha(colors.accent, 0.15));
    Body draft;
    draft.shapes.push_back({{}, {}, geometry});
    const LongStrokes guard(painter, length(localBounds(draft).size()) * view.scale);
    if (const auto* polygon = std::get_if<Polygon>(&geometry)) {
        painter.drawPolygon(view.toScreen(polygon->outline));
    } else if (const auto* circle = std::get_if<Circle>(&geometry)) {
        painter.drawEllipse(view.toScreen(circle->center), circle->radius * view.scale, circle->radius * view.scale);
    } else {
        // As it will look, with its solid side.
        BodyPainter chain;
        chain.add(std::get<Chain>(geometry), {});
        painter.save();
        painter.setWorldTransform(view.transform());
        chain.paint(painter, {colors, view.scale, true});
        painter.restore();
    }
}

} // namespace kerf
