#include "command_list.h"
#include "help.h"
#include "shell.h"

#include <QApplication>
#include <QMessageBox>

namespace kerf {
namespace {

class Help {
    Q_DECLARE_TR_FUNCTIONS(kerf::Help)

public:
    static void searchCommands(Context& context)
    {
        CommandList list(tr("Search Commands"), &context.window);
        for (const Actions::Entry& entry : inMenuOrder(context)) {
            if (entry.spec.id != "help.search")
                list.addCommand(entry);
        }
        list.run();
    }

    static void listShortcuts(Context& context)
    {
        CommandList list(tr("Shortcuts"), &context.window);
        for (const Actions::Entry& entry : inMenuOrder(context)) {
            if (!entry.action->shortcut().isEmpty())
                list.addCommand(entry);
        }
        const bool wheelZooms = context.canvas.wheelZooms();
        list.addControl(tr("Pan"), tr("Canvas"), tr("Middle drag, or hold Space and move"));
        list.addControl(tr("Scroll"), tr("Canvas"), wheelZooms ? tr("Ctrl+wheel") : tr("Wheel"));
        list.addControl(tr("Zoom at the pointer"), tr("Canvas"), wheelZooms ? tr("Wheel") : tr("Ctrl+wheel"));
        list.addControl(tr("Back out"), tr("Canvas"), QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));
        list.run();
    }

    static void showAbout(Context& context)
    {
        QMessageBox box(&context.window);
        box.setWindowTitle(tr("About Kerf"));
        box.setIconPixmap(QIcon(":/icons/kerf.svg").pixmap({64, 64}, box.devicePixelRatioF()));
        box.setText("<h3>Kerf " + QApplication::applicationVersion() + "</h3><p>" +
                    tr("An editor for breakable 2D levels.") + "</p><p>" +
                    tr("The editor is free software under the GNU GPL, version 3 or later, and comes without warranty. "
                       "The runtime that games link is under the MIT license.") +
                    "</p><p>" + tr("Built with Qt %1, Box2D, GEOS and QCustomPlot.").arg(qVersion()) + "</p>");
        box.exec();
    }

private:
    static std::vector<Actions::Entry> inMenuOrder(const Context& context)
    {
        std::vector<Actions::Entry> entries = context.actions.entries();
        std::erase_if(entries, [](const Actions::Entry& entry) { return !entry.action->isVisible(); });
        const auto placeOf = [](const Actions::Entry& entry) {
            return std::tuple(entry.spec.menu == Menu::None, entry.spec.menu, entry.spec.group);
        };
        std::stable_sort(entries.begin(), entries.end(),
                         [&](const Actions::Entry& a, const Actions::Entry& b) { return placeOf(a) < placeOf(b); });
        return entries;
    }
};

} // namespace

void addHelpCommands(Context& context)
{
    context.actions.add({.id = "help.search",
                         .text = Help::tr("Search &Commands…"),
                         .menu = Menu::Help,
                         .icon = "search",
                         .keys = {{"Ctrl+Shift+P"}},
                         .tip = Help::tr("Find any command by its name, and run it."),
                         .onToolBar = true},
                        [&] { Help::searchCommands(context); });
    context.actions.add({.id = "help.shortcuts",
                         .text = Help::tr("&Shortcuts"),
                         .menu = Menu::Help,
                         .icon = "keyboard",
                         .keys = {{"F1"}}},
                        [&] { Help::listShortcuts(context); });
    QAction* about =
        context.actions.add({.id = "help.about", .text = Help::tr("&About Kerf"), .menu = Menu::Help, .group = 90},
                            [&] { Help::showAbout(context); });
    about->setMenuRole(QAction::AboutRole);
}

} // namespace kerf
