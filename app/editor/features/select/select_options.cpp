#include "select_options.h"

#include "controls/controls.h"
#include "controls/number_field.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/edit/transform.h>

#include <QCheckBox>
#include <QLabel>
#include <QtMath>

namespace kerf {

SelectOptions::SelectOptions(Context& context, const SelectActions& actions)
    : m_context(context), m_keepsProportions(new QCheckBox(tr("Keep proportions")))
{
    const double farthest = limits::coordinate.min;
    m_x = addField("select.x", tr("x of the origin, or of the center of several objects"), " m", farthest,
                   [this](double x) {
                       place(tr("Move"), {{x, shownPose().position.y}, shownPose().angle});
                   });
    m_y = addField("select.y", tr("y of the origin, or of the center of several objects"), " m", farthest,
                   [this](double y) {
                       place(tr("Move"), {{shownPose().position.x, y}, shownPose().angle});
                   });
    m_angle = addField("select.angle", tr("The angle, or by how much to turn several objects"), "°", farthest,
                       [this](double degrees) {
                           place(tr("Rotate"), {shownPose().position, qDegreesToRadians(degrees)});
                       });
    m_angle->setSingleStep(5);
    m_width = addField("select.width", tr("Width"), " m", 0, [this](double width) { resize(&Vec2::x, width); });
    m_height = addField("select.height", tr("Height"), " m", 0, [this](double height) { resize(&Vec2::y, height); });
    m_keepsProportions->setObjectName("select.keepProportions");
    m_keepsProportions->setFocusPolicy(Qt::TabFocus);

    QList<QWidget*> controls{new QLabel("X"),
                             m_x,
                             new QLabel("Y"),
                             m_y,
                             nullptr,
                             new QLabel(tr("Angle")),
                             m_angle,
                             nullptr,
                             new QLabel(tr("Size")),
                             m_width,
                             new QLabel("×"),
                             m_height,
                             m_keepsProportions,
                             nullptr};
    controls << iconButtons(actions.turns) << nullptr << iconButtons(actions.combinations);
    m_row = typedOptionsRow(context, controls);
    setParent(m_row);
}

NumberField* SelectOptions::addField(const char* name, const QString& description, const QString& unit, double least,
                                     const std::function<void(double)>& apply)
{
    auto* field = new NumberField(name, description, {least, limits::coordinate.max}, unit);
    connect(field, &NumberField::valueChanged, this, [this, apply](double value) {
        apply(value);
        // After a refusal the field goes back to what is true.
        show(SelectionFrame(m_frame));
    });
    return field;
}

Pose SelectOptions::shownPose() const
{
    return m_frame.single.isEmpty() ? Pose{m_frame.center()} : m_frame.pose;
}

void SelectOptions::show(const SelectionFrame& frame)
{
    m_frame = frame;
    const Vec2 size = frame.box.isEmpty() ? Vec2() : frame.box.size();
    const auto showIn = [](NumberField* field, double value, bool isEnabled) {
        field->showValue(value);
        field->setEnabled(isEnabled);
    };
    showIn(m_x, shownPose().position.x, !frame.box.isEmpty());
    showIn(m_y, shownPose().position.y, !frame.box.isEmpty());
    showIn(m_angle, qRadiansToDegrees(shownPose().angle), frame.hasHandles);
    showIn(m_width, size.x, frame.canScale && size.x > 0);
    showIn(m_height, size.y, frame.canScale && size.y > 0);
    m_keepsProportions->setEnabled(frame.canScale);
}

void SelectOptions::place(const QString& undoText, const Pose& pose)
{
    if (m_frame.single.isEmpty())
        apply(undoText, {shownPose(), {1, 1}, pose});
    else
        m_context.document.edit(undoText, [&](Level& level) { placeObject(level, m_frame.single, pose); });
}

void SelectOptions::resize(double Vec2::*side, double size)
{
    if (size <= 0)
        return;
    const double factor = size / (m_frame.box.size().*side);
    Vec2 factors = m_keepsProportions->isChecked() || m_frame.isRound ? Vec2{factor, factor} : Vec2{1, 1};
    factors.*side = factor;
    apply(tr("Scale"), Transform::scale({m_frame.center(), m_frame.pose.angle}, factors));
}

void SelectOptions::apply(const QString& undoText, const Transform& transform)
{
    const std::vector<Id> ids = editableSelection(m_context);
    m_context.document.longEdit(undoText, [&](Level& level, const Progress& progress) {
        transformObjects(level, ids, transform, Finish::Final, progress);
    });
}

} // namespace kerf
