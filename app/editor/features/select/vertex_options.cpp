#include "vertex_options.h"

#include "controls/controls.h"
#include "controls/number_field.h"
#include "shell.h"
#include "tools/editing.h"

#include <QLabel>

namespace kerf {

VertexOptions::VertexOptions(Context& context, const SelectActions& actions)
    : m_x(new NumberField("vertices.x", tr("x of the selected vertices"), limits::coordinate, " m")),
      m_y(new NumberField("vertices.y", tr("y of the selected vertices"), limits::coordinate, " m")),
      m_radius(new NumberField("vertices.radius", tr("Radius"), {0, limits::coordinate.max}, " m")),
      m_row(typedOptionsRow(context, {new QLabel("X"), m_x, new QLabel("Y"), m_y, nullptr, new QLabel(tr("Radius")),
                                      m_radius, nullptr, iconButton(actions.flipChain)}))
{
    setParent(m_row);
    connect(m_x, &NumberField::valueChanged, this, [this](double x) { emit moved({x - m_center.x, 0}); });
    connect(m_y, &NumberField::valueChanged, this, [this](double y) { emit moved({0, y - m_center.y}); });
    connect(m_radius, &NumberField::valueChanged, this, &VertexOptions::radiusTyped);
}

void VertexOptions::show(std::optional<Vec2> center, std::optional<double> radius)
{
    m_center = center.value_or(Vec2());
    m_x->showValue(m_center.x);
    m_y->showValue(m_center.y);
    m_radius->showValue(radius.value_or(0));
    m_x->setEnabled(center.has_value());
    m_y->setEnabled(center.has_value());
    m_radius->setEnabled(radius.has_value());
}

} // namespace kerf
