#include "window/main_window.h"

#include "shell.h"

#include <QCloseEvent>
#include <QScreen>
#include <QSettings>

namespace kerf {
namespace {

constexpr QSize preferredSize(1440, 900);

} // namespace

// Destroyed from the bottom up: panels, tools, the features' objects, and then what they all rely on.
struct MainWindow::Parts {
    Parts(MainWindow& window, Workspace& workspace, Document& document)
        : images(document), scene(document, workspace.theme()), canvas(scene, workspace.theme()),
          notices(window, canvas, workspace.theme()),
          actions(window, workspace.settings()), context{document,
                                                         images,
                                                         scene,
                                                         canvas,
                                                         tools,
                                                         actions,
                                                         docks,
                                                         notices,
                                                         files,
                                                         workspace.tasks(),
                                                         workspace.theme(),
                                                         workspace.settings(),
                                                         workspace,
                                                         window,
                                                         owner},
          files(context), tools(context), docks(window, actions)
    {
    }

    ImageStore images;
    LevelScene scene;
    Canvas canvas;
    Notices notices;
    Actions actions;
    Context context;
    Files files;
    QObject owner;
    Tools tools;
    Docks docks;
};

MainWindow::MainWindow(Workspace& workspace, std::shared_ptr<Document> document, AddFeatures addFeatures)
    : m_document(std::move(document)), m_parts(std::make_unique<Parts>(*this, workspace, *m_document))
{
    setIconSize({20, 20});
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCentralWidget(&m_parts->canvas);
    connect(m_document.get(), &Document::fileStateChanged, this, &MainWindow::updateTitle);
    connect(m_document.get(), &Document::refused, &m_parts->notices, &Notices::warn);

    addFeatures(context());
    restoreLayout();
    updateTitle();
    m_parts->canvas.setFocus();
}

MainWindow::~MainWindow()
{
    m_document->cancelGesture();
    // While all is still there: losing the focus makes a field commit its text.
    hide();
}

Context& MainWindow::context() const
{
    return m_parts->context;
}

void MainWindow::restoreLayout()
{
    const QSettings& settings = context().settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        constexpr QSize frame(8, 32);
        resize(preferredSize.boundedTo(screen()->availableSize() - frame));
    }
    m_parts->docks.resetLayout();
    restoreState(settings.value("window/layout").toByteArray());
}

void MainWindow::rememberLayout()
{
    context().settings.setValue("window/geometry", saveGeometry());
    context().settings.setValue("window/layout", saveState());
}

void MainWindow::updateTitle()
{
    setWindowTitle(m_document->displayName().replace("[*]", "[*][*]") + "[*] – Kerf");
    setWindowFilePath(m_document->path());
    setWindowModified(m_document->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!context().tasks.isBusy() && m_parts->files.mayDiscard());
    if (event->isAccepted())
        rememberLayout();
}

} // namespace kerf
