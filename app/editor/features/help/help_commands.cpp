#include "help.h"
#include "shell.h"

#include <QApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <map>

namespace kerf {
namespace {

enum Column { TextColumn, PlaceColumn, KeysColumn };
constexpr int searchedRole = Qt::UserRole;

/// Zero if a word is missing. A match in the name counts more than one in the menu, the keys or the tip.
int matchOf(const QTreeWidgetItem& row, const QString& typed)
{
    const QString name = row.text(TextColumn);
    const QString rest = row.data(TextColumn, searchedRole).toString();
    bool isAllInName = true;
    for (const QString& word : typed.split(' ', Qt::SkipEmptyParts)) {
        if (name.contains(word, Qt::CaseInsensitive))
            continue;
        if (!rest.contains(word, Qt::CaseInsensitive))
            return 0;
        isAllInName = false;
    }
    return 1 + isAllInName + name.startsWith(typed, Qt::CaseInsensitive) +
           (name.compare(typed, Qt::CaseInsensitive) == 0);
}

/// A list of commands and their keys that narrows as the user types. Enter chooses one.
class CommandList : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(kerf::CommandList)

public:
    CommandList(const QString& title, QWidget* parent)
        : QDialog(parent), m_filter(new QLineEdit), m_rows(new QTreeWidget)
    {
        setWindowTitle(title);
        resize(720, 480);
        m_filter->setPlaceholderText(tr("Type to search"));
        m_filter->setAccessibleName(tr("Search"));
        m_filter->installEventFilter(this);
        m_rows->setAccessibleName(title);
        m_rows->setHeaderLabels({tr("Command"), tr("Where"), tr("Keys")});
        m_rows->setRootIsDecorated(false);
        m_rows->setUniformRowHeights(true);
        m_rows->setAllColumnsShowFocus(true);
        m_rows->setIconSize({20, 20});
        m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_filter);
        layout->addWidget(m_rows);
        connect(m_filter, &QLineEdit::textChanged, this, &CommandList::narrow);
        connect(m_filter, &QLineEdit::returnPressed, this, &CommandList::choose);
        connect(m_rows, &QTreeWidget::itemActivated, this, &CommandList::choose);
    }

    void addCommand(const Actions::Entry& entry)
    {
        QAction* action = entry.action;
        QStringList keys;
        // Qt adds keys such as "Undo" and F14, which few keyboards have.
        for (const QKeySequence& key : action->shortcuts()) {
            if (key[0].key() <= Qt::Key_F12)
                keys.append(key.toString(QKeySequence::NativeText));
        }
        addControl(plainText(entry.spec.text), entry.place, keys.join(",  "));
        QTreeWidgetItem* row = m_rows->topLevelItem(m_rows->topLevelItemCount() - 1);
        // The id lets English words find a command in any language.
        row->setData(TextColumn, searchedRole,
                     QStringList{entry.place, keys.join(' '), entry.spec.tip, entry.spec.id}.join(' '));
        row->setToolTip(TextColumn, action->toolTip());
        if (!action->icon().isNull())
            row->setIcon(TextColumn, action->icon());
        if (!action->isEnabled())
            row->setForeground(TextColumn, palette().brush(QPalette::Disabled, QPalette::Text));
        m_actions[row] = action;
    }

    /// Something done on the canvas, which has no action.
    void addControl(const QString& text, const QString& place, const QString& input)
    {
        auto* row = new QTreeWidgetItem(m_rows, {text, place, input});
        QPixmap blank(m_rows->iconSize());
        blank.fill(Qt::transparent);
        row->setIcon(TextColumn, blank);
        row->setForeground(PlaceColumn, palette().placeholderText());
        row->setData(TextColumn, searchedRole, place + ' ' + input);
    }

    /// Shows the list, and then triggers the command that was chosen.
    void run()
    {
        narrow();
        if (exec() != Accepted)
            return;
        if (QAction* action = currentAction())
            action->trigger();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
            return false;
        QCoreApplication::sendEvent(m_rows, event);
        return true;
    }

private:
    void narrow()
    {
        QTreeWidgetItem* best = nullptr;
        std::pair bestMatch(false, 0);
        for (int i = 0; i < m_rows->topLevelItemCount(); ++i) {
            QTreeWidgetItem* row = m_rows->topLevelItem(i);
            const int match = matchOf(*row, m_filter->text().trimmed());
            row->setHidden(match == 0);
            const std::pair ranked(m_actions.contains(row) && m_actions[row]->isEnabled(), match);
            if (match > 0 && ranked > bestMatch) {
                best = row;
                bestMatch = ranked;
            }
        }
        m_rows->setCurrentItem(best);
    }

    void choose()
    {
        if (currentAction())
            accept();
    }

    QAction* currentAction() const
    {
        const auto found = m_actions.find(m_rows->currentItem());
        return found != m_actions.end() && found->second->isEnabled() ? found->second : nullptr;
    }

    QLineEdit* m_filter;
    QTreeWidget* m_rows;
    std::map<const QTreeWidgetItem*, QAction*> m_actions;
};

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
                         .keys = {{"Shift+F1"}}},
                        [&] { Help::listShortcuts(context); });
    QAction* about =
        context.actions.add({.id = "help.about", .text = Help::tr("&About Kerf"), .menu = Menu::Help, .group = 90},
                            [&] { Help::showAbout(context); });
    about->setMenuRole(QAction::AboutRole);
}

} // namespace kerf
