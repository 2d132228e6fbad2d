#include "controls/controls.h"
#include "help.h"
#include "manual.h"
#include "manual_page.h"
#include "shell.h"
#include "theme/icons.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QShortcut>
#include <QToolBar>
#include <QTreeWidget>

namespace kerf {
namespace {

/// The manual's pages beside a list of its sections, which narrows as the user types.
class ManualWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::ManualWindow)

public:
    static void open(Context& context, const QUrl& url)
    {
        auto* window = dynamic_cast<ManualWindow*>(context.window.findChild<QWidget*>("manual"));
        if (!window)
            window = new ManualWindow(context);
        window->show();
        window->raise();
        window->activateWindow();
        window->m_page->setSource(url);
    }

private:
    explicit ManualWindow(Context& context)
        : QWidget(&context.window, Qt::Window), m_search(new QLineEdit), m_sections(new QTreeWidget),
          m_page(new ManualPage(context.theme))
    {
        setObjectName("manual");
        setWindowTitle(tr("Manual"));
        resize(1040, 680);
        m_search->setObjectName("manual.search");
        m_search->setPlaceholderText(tr("Search the manual"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_search->setClearButtonEnabled(true);
        m_page->setAccessibleName(windowTitle());
        m_sections->setObjectName("manual.sections");
        m_sections->setAccessibleName(tr("Contents"));
        m_sections->setHeaderHidden(true);
        m_sections->setFrameShape(QFrame::NoFrame);
        QToolButton* back = iconButton("manual.back", "inspect-back", tr("Back"));
        back->setShortcut(QKeySequence::Back);
        back->setEnabled(false);

        auto* side = new QWidget;
        side->setFixedWidth(270);
        auto* column = new QVBoxLayout(side);
        column->addWidget(sideBySide({back, m_search}));
        column->addWidget(m_sections);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addWidget(side);
        row->addWidget(m_page);

        connect(back, &QToolButton::clicked, m_page, &QTextBrowser::backward);
        connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
        connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::listSections);
        connect(m_search, &QLineEdit::returnPressed, this, [this] {
            m_sections->setCurrentItem(m_sections->topLevelItem(0));
            m_sections->setFocus();
        });
        connect(m_sections, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            if (item && urlOf(*item).isValid())
                m_page->setSource(urlOf(*item));
        });
        new QShortcut(QKeySequence::Find, this, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
        new QShortcut(QKeySequence::Cancel, this, this, [this] { close(); });
        listSections();
        m_search->setFocus();
    }

    static QUrl urlOf(const QTreeWidgetItem& item) { return item.data(0, Qt::UserRole).toUrl(); }

    void listSections()
    {
        const QString words = m_search->text().trimmed();
        const QSignalBlocker blocker(m_sections);
        m_sections->clear();
        m_sections->setRootIsDecorated(words.isEmpty());
        m_page->markWords(words);
        QTreeWidgetItem* page = nullptr;
        for (const ManualSection& section : words.isEmpty() ? manualSections() : searchManual(words)) {
            QTreeWidgetItem* item = nullptr;
            if (section.depth == 1)
                item = page = new QTreeWidgetItem(m_sections, {section.heading});
            else if (words.isEmpty())
                item = new QTreeWidgetItem(page, {section.heading});
            else
                item = new QTreeWidgetItem(m_sections, {tr("%1 › %2").arg(section.page, section.heading)});
            item->setData(0, Qt::UserRole, section.url);
            item->setToolTip(0, plainTip(item->text(0)));
        }
        if (m_sections->topLevelItemCount() == 0)
            (new QTreeWidgetItem(m_sections, {tr("No section has all these words.")}))->setDisabled(true);
    }

    void followPage(const QUrl& url)
    {
        const QSignalBlocker blocker(m_sections);
        for (QTreeWidgetItemIterator item(m_sections); *item; ++item) {
            if (urlOf(**item) == url || urlOf(**item).adjusted(QUrl::RemoveFragment) == url) {
                m_sections->setCurrentItem(*item);
                return;
            }
        }
    }

    QLineEdit* m_search;
    QTreeWidget* m_sections;
    ManualPage* m_page;
};

QString subjectOfFocus(const Context& context)
{
    for (const QWidget* widget = QApplication::focusWidget(); widget; widget = widget->parentWidget()) {
        if (qobject_cast<const QDockWidget*>(widget))
            return widget->objectName();
    }
    return context.tools.active()->objectName();
}

} // namespace

void addManual(Context& context)
{
    const auto openFor = [&context](const QString& subject) { ManualWindow::open(context, manualUrlFor(subject)); };
    context.actions.add({.id = "help.manual",
                         .text = ManualWindow::tr("&Manual"),
                         .menu = Menu::Help,
                         .icon = "help",
                         .keys = {{"F1"}},
                         .tip = ManualWindow::tr("Read about the tool or the panel that you are using.")},
                        [&context, openFor] { openFor(subjectOfFocus(context)); });
    context.actions.add({.id = "help.tutorial", .text = ManualWindow::tr("&Tutorial"), .menu = Menu::Help}, [&context] {
        ManualWindow::open(context, manualUrl(ManualWindow::tr("docs/tutorial.md", "The translated page, if any")));
    });

    QToolButton* forTool = iconButton("help.tool", "help", ManualWindow::tr("Read about this tool (F1)"));
    QObject::connect(forTool, &QToolButton::clicked, forTool,
                     [&context, openFor] { openFor(context.tools.active()->objectName()); });
    context.window.findChild<QToolBar*>("toolOptions")->addWidget(forTool);
    for (QDockWidget* dock : context.window.findChildren<QDockWidget*>()) {
        QAction* forPanel = new QAction(themedIcon("help"), ManualWindow::tr("Read About This Panel"), dock);
        QObject::connect(forPanel, &QAction::triggered, dock, [dock, openFor] { openFor(dock->objectName()); });
        dock->titleBarWidget()->addAction(forPanel);
    }
}

} // namespace kerf
