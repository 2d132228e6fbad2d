#pragma once

#include "select.h"
#include "selection_frame.h"

#include <QCoreApplication>
#include <QObject>

class QCheckBox;

namespace kerf {

class NumberField;
struct Transform;

/// The selection's place, angle and size, to read and to type.
class SelectOptions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::SelectOptions)

public:
    SelectOptions(Context& context, const SelectActions& actions);

    /// It owns this object.
    QWidget* row() const { return m_row; }
    void show(const SelectionFrame& frame);

private:
    NumberField* addField(const char* name, const QString& description, const QString& unit, double least,
                          const std::function<void(double)>& apply);
    Pose shownPose() const;
    void place(const QString& undoText, const Pose& pose);
    void resize(double Vec2::*side, double size);
    void apply(const QString& undoText, const Transform& transform);

    Context& m_context;
    SelectionFrame m_frame;
    NumberField* m_x;
    NumberField* m_y;
    NumberField* m_angle;
    NumberField* m_width;
    NumberField* m_height;
    QCheckBox* m_keepsProportions;
    QWidget* m_row;
};

} // namespace kerf
