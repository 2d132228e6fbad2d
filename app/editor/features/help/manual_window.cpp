#include "controls/controls.h"
#include "controls/panel_title.h"
#include "help.h"
#include "manual.h"
#include "manual_contents.h"
#include "manual_page.h"
#include "shell.h"
#include "theme/icons.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QShortcut>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>

namespace kerf {
namespace {

/// The manual's pages and a list of its sections, which narrows as the user types.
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
        // A reader who comes back to a page goes on where they were.
        if (url.hasFragment() || window->m_page->source().adjusted(QUrl::RemoveFragment) != url)
            window->m_page->setSource(url);
    }

protected:
    // A window that is narrowed to stand beside the editor gives its width to the page.
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        constexpr int narrowestWithList = 760;
        const Qt::Orientation orientation = width() < narrowestWithList ? Qt::Vertical : Qt::Horizontal;
        if (orientation == m_panes->orientation())
            return;
        m_panes->setOrientation(orientation);
        m_showContents->setChecked(orientation == Qt::Horizontal);
    }

private:
    explicit ManualWindow(Context& context)
        : QWidget(&context.window, Qt::Window), m_search(new QLineEdit),
          m_showContents(iconButton("manual.contents", "contents", tr("Show the contents"))), m_panes(new QSplitter),
          m_contents(new ManualContents), m_page(new ManualPage(context.theme))
    {
        setObjectName("manual");
        setWindowTitle(tr("Manual"));
        resize(1040, 680);
        m_page->setAccessibleName(windowTitle());
        m_panes->addWidget(m_contents);
        m_panes->addWidget(m_page);
        m_panes->setChildrenCollapsible(false);
        m_panes->setStretchFactor(1, 1);
        m_panes->setSizes({280, 760});
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(createBar());
        column->addWidget(m_panes, 1);

        m_contents->chosen = [this](const QUrl& url) { m_page->setSource(url); };
        m_contents->list(ManualSearch());
        connect(m_page, &QTextBrowser::sourceChanged, m_contents, &ManualContents::follow);
        new QShortcut(QKeySequence::Find, this, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
        new QShortcut(QKeySequence::Cancel, this, this, [this] { close(); });
        m_search->setFocus();
    }

    QWidget* createBar()
    {
        m_showContents->setCheckable(true);
        m_showContents->setChecked(true);
        connect(m_showContents, &QToolButton::toggled, m_contents, &QWidget::setVisible);

        QToolButton* back = iconButton("manual.back", "inspect-back", tr("Back"));
        bindToHistory(*back, QKeySequence::Back, &QTextBrowser::backward, &QTextBrowser::backwardAvailable);
        QToolButton* forward = iconButton("manual.forward", "inspect-next", tr("Forward"));
        bindToHistory(*forward, QKeySequence::Forward, &QTextBrowser::forward, &QTextBrowser::forwardAvailable);

        m_search->setObjectName("manual.search");
        m_search->setPlaceholderText(tr("Search the manual"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_search->setClearButtonEnabled(true);
        connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
        connect(m_search, &QLineEdit::returnPressed, this, [this] {
            m_contents->chooseLikeliest();
            m_contents->setFocus();
        });

        QWidget* bar = sideBySide({m_showContents, back, forward, m_search});
        bar->setContentsMargins(6, 6, 6, 6);
        return bar;
    }

    void bindToHistory(QToolButton& button, QKeySequence::StandardKey key, void (QTextBrowser::*go)(),
                       void (QTextBrowser::*canGo)(bool)) const
    {
        button.setShortcut(key);
        button.setEnabled(false);
        connect(&button, &QToolButton::clicked, m_page, go);
        connect(m_page, canGo, &button, &QWidget::setEnabled);
    }

    void search(const QString& typed)
    {
        const ManualSearch wanted(typed);
        m_contents->list(wanted);
        if (wanted.isEmpty())
            m_contents->follow(m_page->source());
        m_page->mark(wanted);
        m_showContents->setChecked(!wanted.isEmpty() || m_panes->orientation() == Qt::Horizontal);
    }

    QLineEdit* m_search;
    QToolButton* m_showContents;
    QSplitter* m_panes;
    ManualContents* m_contents;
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
        forPanel->setObjectName("help." + dock->objectName());
        static_cast<PanelTitle*>(dock->titleBarWidget())->addButton(forPanel);
    }
}

} // namespace kerf
