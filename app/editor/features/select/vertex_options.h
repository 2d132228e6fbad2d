#pragma once

#include "select.h"

#include <kerf/geometry/vec2.h>

#include <QObject>

#include <optional>

namespace kerf {

class NumberField;

/// The place of the selected vertices and the radius of a circle, to read and to type.
class VertexOptions : public QObject {
    Q_OBJECT

public:
    VertexOptions(Context& context, const SelectActions& actions);

    /// It owns this object.
    QWidget* row() const { return m_row; }
    /// A field without a value is disabled.
    void show(std::optional<Vec2> center, std::optional<double> radius);

signals:
    void moved(kerf::Vec2 by);
    void radiusTyped(double radius);

private:
    Vec2 m_center;
    NumberField* m_x;
    NumberField* m_y;
    NumberField* m_radius;
    QWidget* m_row;
};

} // namespace kerf
