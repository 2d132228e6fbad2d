#include "group_picking.h"

#include "shell.h"

#include <kerf/level/edit/extent.h>
#include <kerf/level/groups.h>
#include <kerf/level/layers.h>

#include <QPainter>

namespace kerf {

std::vector<Id> withTheirGroups(const Document& document, std::vector<Id> objects)
{
    const GroupTree tree(document.level());
    return tree.widened(std::move(objects), tree.unitsOf(document.selection()).parent);
}

std::vector<Id> nextInward(const Document& document, const Id& object)
{
    const GroupTree tree(document.level());
    const size_t picked = withTheirGroups(document, {object}).size();
    std::vector<Id> outermostFirst = tree.chainOf(findObject(document.level(), object)->group);
    std::reverse(outermostFirst.begin(), outermostFirst.end());
    for (const Id& group : outermostFirst) {
        if (std::vector<Id> inner = tree.widened({object}, group); inner.size() < picked)
            return inner;
    }
    return {};
}

std::optional<EnteredGroup> EnteredGroup::of(const Document& document)
{
    const GroupTree tree(document.level());
    const Id id = tree.unitsOf(document.selection()).parent;
    if (id.isEmpty())
        return std::nullopt;
    QStringList names;
    for (const Id& group : tree.chainOf(id)) {
        const std::string& name = tree.find(group)->name;
        names.prepend(name.empty() ? Texts::tr("Group") : QString::fromStdString(name).simplified());
    }
    return EnteredGroup{id, names.join(" › "), Extents(document.level()).boundsOf(tree.membersOf({id}))};
}

void EnteredGroup::leave(Document& document) const
{
    const Level& level = document.level();
    std::vector<Id> members = GroupTree(level).membersOf({id});
    std::erase_if(members, [&](const Id& member) { return !isOpen(level, *findObject(level, member)); });
    document.select(std::move(members));
}

void EnteredGroup::paint(QPainter& painter, const View& view, const Colors& colors) const
{
    constexpr double gap = 12;
    constexpr int widestName = 320;
    if (box.isEmpty())
        return;
    // Clipped, since the dashes of a line that runs far off the screen would all be made.
    const QRectF frame =
        QRectF(view.toScreen(box.min), view.toScreen(box.max)).normalized().adjusted(-gap, -gap, gap, gap) &
        QRectF(view.rect()).adjusted(-gap, -gap, gap, gap);
    if (frame.isEmpty())
        return;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colors.faintInk, 1, Qt::DashLine));
    painter.drawRoundedRect(frame, 4, 4);
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(path, Qt::ElideLeft, widestName);
    const double height = metrics.height() + 2;
    const QRectF plate(std::max(frame.left(), 2.0), std::max(frame.top() - height - 2, 2.0),
                       metrics.horizontalAdvance(text) + 10, height);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.plate);
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(colors.ink);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace kerf
