#include "command_list.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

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

} // namespace

CommandList::CommandList(const QString& title, QWidget* parent)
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

void CommandList::addControl(const QString& text, const QString& place, const QString& input)
{
    auto* row = new QTreeWidgetItem(m_rows, {text, place, input});
    QPixmap blank(m_rows->iconSize());
    blank.fill(Qt::transparent);
    row->setIcon(TextColumn, blank);
    row->setForeground(PlaceColumn, palette().placeholderText());
    row->setData(TextColumn, searchedRole, place + ' ' + input);
}

void CommandList::addCommand(const Actions::Entry& entry)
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

void CommandList::narrow()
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

QAction* CommandList::currentAction() const
{
    const auto found = m_actions.find(m_rows->currentItem());
    return found != m_actions.end() && found->second->isEnabled() ? found->second : nullptr;
}

void CommandList::choose()
{
    if (currentAction())
        accept();
}

void CommandList::run()
{
    narrow();
    if (exec() != Accepted)
        return;
    if (QAction* action = currentAction())
        action->trigger();
}

bool CommandList::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QCoreApplication::sendEvent(m_rows, event);
    return true;
}

} // namespace kerf
