#include "tools/editing.h"

#include "canvas/canvas.h"
#include "document/document.h"
#include "tools/tools.h"

#include <kerf/level/edit/transform.h>
#include <kerf/level/layers.h>

#include <QHBoxLayout>
#include <QKeyEvent>

namespace kerf {
namespace {

class TypedOptions : public QWidget {
public:
    TypedOptions(Canvas& canvas, std::function<void()> escaped) : m_canvas(canvas), m_escaped(std::move(escaped)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (isEnterKey(*event) || event->key() == Qt::Key_Escape)
            m_canvas.setFocus();
        else
            QWidget::keyPressEvent(event);
        if (event->key() == Qt::Key_Escape && m_escaped)
            m_escaped();
    }

private:
    Canvas& m_canvas;
    std::function<void()> m_escaped;
};

} // namespace

std::vector<Id> editableSelection(const Context& context)
{
    const Level& level = context.document.level();
    std::vector<Id> ids = context.document.selection();
    std::erase_if(ids, [&](const Id& id) { return !isOpen(level, *findObject(level, id)); });
    return ids;
}

std::vector<Id> editableBodies(const Context& context)
{
    std::vector<Id> ids = editableSelection(context);
    std::erase_if(ids, [&](const Id& id) { return !context.document.level().bodies.find(id); });
    return ids;
}

QAction* addEditCommand(Context& context, const ActionSpec& spec, std::function<bool()> isPossible,
                        std::function<void()> run)
{
    QAction* action = context.actions.add(spec, [&context, run = std::move(run)] {
        context.document.cancelGesture();
        run();
    });
    const auto follow = [&context, action, isPossible = std::move(isPossible)] {
        action->setEnabled(!context.tools.isTakenOver() && isPossible());
    };
    QObject::connect(&context.document, &Document::selectionChanged, &context.owner, follow);
    QObject::connect(&context.document, &Document::settled, &context.owner, follow);
    QObject::connect(&context.tools, &Tools::activeChanged, &context.owner, follow);
    follow();
    return action;
}

QAction* addSelectionCommand(Context& context, const ActionSpec& spec, size_t least, std::function<void()> run)
{
    return addEditCommand(
        context, spec, [&context, least] { return context.document.selection().size() >= least; }, std::move(run));
}

Vec2 roundedForZoom(const Context& context, Vec2 point)
{
    const double steps = std::pow(10, std::ceil(std::log10(context.canvas.view().scale)));
    return Vec2{std::round(point.x * steps), std::round(point.y * steps)} / steps;
}

Vec2 snappedPoint(const Context& context, SnapRequest request)
{
    return draggedOffset(context, {}, std::move(request));
}

Vec2 draggedOffset(const Context& context, Vec2 start, SnapRequest request)
{
    request.point = start + roundedForZoom(context, request.point - start);
    return withoutRoundoff(context.snap(request) - start);
}

std::optional<Vec2> nudgeFor(const Context& context, const QKeyEvent& key)
{
    const auto sign = [&](int plus, int minus) { return key.key() == plus ? 1.0 : key.key() == minus ? -1.0 : 0.0; };
    const Vec2 direction{sign(Qt::Key_Right, Qt::Key_Left), sign(Qt::Key_Up, Qt::Key_Down)};
    if (direction == Vec2())
        return std::nullopt;
    if (key.modifiers().testFlag(Qt::ShiftModifier))
        return direction * context.canvas.gridStep();
    return direction / context.document.level().settings.pixelsPerMeter;
}

QWidget* typedOptionsRow(Context& context, const QList<QWidget*>& controls, std::function<void()> escaped)
{
    auto* row = new TypedOptions(context.canvas, std::move(escaped));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(optionsRow(controls));
    return row;
}

} // namespace kerf
