#include "edit.h"
#include "selection_frame.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/edit/arrange.h>
#include <kerf/level/edit/transform.h>

#include <numbers>

namespace kerf {
namespace {

class ArrangeCommands {
    Q_DECLARE_TR_FUNCTIONS(kerf::ArrangeCommands)

public:
    explicit ArrangeCommands(Context& context) : m_context(context) {}

    QList<QAction*> addTurns()
    {
        m_submenu = tr("Trans&form");
        const auto flip = [](Vec2 factors) { return aboutCenter(Transform::scale({}, factors)); };
        const auto turn = [](double quarters) {
            return aboutCenter(Transform::turn({}, quarters * std::numbers::pi / 2));
        };
        const QList<QAction*> flips{
            add({.id = "edit.flipX", .text = tr("Flip &Horizontally"), .icon = "flip-x", .keys = {{"X"}}}, 1,
                flip({-1, 1})),
            add({.id = "edit.flipY", .text = tr("Flip &Vertically"), .icon = "flip-y", .keys = {{"Y"}}}, 1,
                flip({1, -1}))};
        QAction* left = add(
            {.id = "edit.turnLeft", .text = tr("Turn &Left"), .icon = "turn-left", .keys = {{"Shift+Z"}}}, 1, turn(1));
        QAction* right = add({.id = "edit.turnRight", .text = tr("Turn &Right"), .icon = "turn-right", .keys = {{"Z"}}},
                             1, turn(-1));
        return flips + QList{left, right};
    }

    void addAlignments()
    {
        m_submenu = tr("Ali&gn");
        const auto align = [&](const char* id, const QString& text, const char* icon, Axis axis, double share) {
            add({.id = id, .text = text, .icon = icon}, 2,
                [=](Level& level, const std::vector<Id>& ids) { alignObjects(level, ids, axis, share); });
        };
        align("edit.alignLeft", tr("Align &Left Edges"), "align-left", Axis::X, 0);
        align("edit.alignCenter", tr("Align &Centers Horizontally"), "align-center", Axis::X, 0.5);
        align("edit.alignRight", tr("Align &Right Edges"), "align-right", Axis::X, 1);
        align("edit.alignTop", tr("Align &Top Edges"), "align-top", Axis::Y, 1);
        align("edit.alignMiddle", tr("Align C&enters Vertically"), "align-middle", Axis::Y, 0.5);
        align("edit.alignBottom", tr("Align &Bottom Edges"), "align-bottom", Axis::Y, 0);
        const auto distribute = [&](const char* id, const QString& text, const char* icon, Axis axis) {
            add({.id = id, .text = text, .icon = icon, .tip = tr("Make the gaps between the objects equal.")}, 3,
                [=](Level& level, const std::vector<Id>& ids) { distributeObjects(level, ids, axis); });
        };
        distribute("edit.distributeX", tr("Distribute &Horizontally"), "distribute-x", Axis::X);
        distribute("edit.distributeY", tr("Distribute &Vertically"), "distribute-y", Axis::Y);
    }

    void addOrders()
    {
        m_submenu = tr("&Order");
        const auto restack = [&](const char* id, const QString& text, const char* key, Restack how) {
            add({.id = id, .text = text, .keys = {{key}}}, 1,
                [=](Level& level, const std::vector<Id>& ids) { restackObjects(level, ids, how); });
        };
        restack("edit.raiseToTop", tr("Raise to &Top"), "Home", Restack::ToTop);
        restack("edit.raise", tr("&Raise"), "PgUp", Restack::Raise);
        restack("edit.lower", tr("&Lower"), "PgDown", Restack::Lower);
        restack("edit.lowerToBottom", tr("Lower to &Bottom"), "End", Restack::ToBottom);
    }

private:
    using Change = std::function<void(Level&, const std::vector<Id>&)>;

    static Change aboutCenter(const Transform& aboutOrigin)
    {
        return [=](Level& level, const std::vector<Id>& ids) {
            Transform transform = aboutOrigin;
            transform.from.position = transform.to.position = SelectionFrame::of(level, ids).center();
            transformObjects(level, ids, transform);
        };
    }

    QAction* add(ActionSpec spec, size_t least, const Change& change)
    {
        spec.menu = Menu::Edit;
        spec.group = 40;
        spec.submenu = m_submenu;
        return addSelectionCommand(m_context, spec, least, [&context = m_context, text = plainText(spec.text), change] {
            context.document.edit(text, [&](Level& level) { change(level, editableSelection(context)); });
        });
    }

    Context& m_context;
    QString m_submenu;
};

} // namespace

QList<QAction*> addArrangeCommands(Context& context)
{
    ArrangeCommands commands(context);
    QList<QAction*> turns = commands.addTurns();
    commands.addAlignments();
    commands.addOrders();
    return turns;
}

} // namespace kerf
