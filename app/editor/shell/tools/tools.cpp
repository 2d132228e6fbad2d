#include "tools/tools.h"

#include "canvas/canvas.h"
#include "controls/bar_fitting.h"
#include "controls/controls.h"
#include "document/document.h"
#include "tools/handles.h"
#include "window/context.h"
#include "window/notices.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QStackedWidget>
#include <QToolBar>

namespace kerf {
namespace {

constexpr int toolOverlayOrder = 100;
constexpr double pixelsBeforeHandleMoves = 3;

QToolBar* addFixedBar(QMainWindow& window, Qt::ToolBarArea area, const QString& id, const QString& title)
{
    auto* bar = new QToolBar(title, &window);
    bar->setObjectName(id);
    bar->setAccessibleName(title);
    bar->setMovable(false);
    window.addToolBarBreak(area);
    window.addToolBar(area, bar);
    if (area == Qt::LeftToolBarArea)
        fitIconsToHeight(*bar);
    return bar;
}

} // namespace

Tools::Tools(Context& context)
    : m_context(context), m_noTool(context),
      m_palette(addFixedBar(context.window, Qt::LeftToolBarArea, "toolPalette", tr("Tools"))),
      m_choice(new QActionGroup(this)), m_title(new QLabel), m_optionsStack(new QStackedWidget)
{
    m_title->setFont(boldFont(m_title->font()));
    m_title->setContentsMargins(8, 0, 14, 0);
    // Neither the window's least width nor the canvas's place may depend on the tool.
    m_optionsStack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_optionsStack->setFixedHeight(m_title->fontMetrics().height() + 14);
    QToolBar* bar = addFixedBar(context.window, Qt::TopToolBarArea, "toolOptions", tr("Tool options"));
    bar->addWidget(m_title);
    bar->addWidget(m_optionsStack);

    context.canvas.setInput(this);
    context.canvas.addOverlay(this, toolOverlayOrder);
    connect(&context.document, &Document::replaced, this, &Tools::abandon);
}

Tools::~Tools()
{
    m_context.canvas.setInput(nullptr);
    m_context.canvas.removeOverlay(this);
    m_active = m_chosen = &m_noTool;
    delete m_optionsStack;
}

QAction* Tools::add(const ToolSpec& spec, std::unique_ptr<Tool> tool)
{
    Tool* added = tool.get();
    added->setParent(this);
    added->setObjectName(spec.id);
    if (spec.isFallback)
        m_fallback = added;
    QAction* action = m_context.actions.add({.id = "tool." + spec.id,
                                             .text = spec.text,
                                             .menu = Menu::Tools,
                                             .group = spec.group,
                                             .icon = spec.icon,
                                             .keys = spec.keys,
                                             .tip = spec.tip},
                                            [this, added] { activate(*added); });
    action->setCheckable(true);
    m_choice->addAction(action);
    m_palette.add(action, spec.group);
    m_tools[added] = {std::move(tool), action};
    return action;
}

void Tools::activate(Tool& tool)
{
    QAction* action = m_tools.at(&tool).action;
    m_chosen = &tool;
    action->setChecked(true);
    if (!isTakenOver())
        switchTo(&tool, plainText(action->text()));
}

void Tools::takeOver(Tool& tool, const QString& title)
{
    m_choice->setEnabled(false);
    m_context.canvas.setSoleOverlay(this);
    switchTo(&tool, title);
}

void Tools::release()
{
    m_choice->setEnabled(true);
    m_context.canvas.setSoleOverlay(nullptr);
    activate(*m_chosen);
}

bool Tools::isTakenOver() const
{
    return !m_choice->isEnabled();
}

void Tools::abandon()
{
    m_grabbed = nullptr;
    m_active->cancel();
    m_context.document.cancelGesture();
}

void Tools::switchTo(Tool* tool, const QString& title)
{
    m_context.canvas.setFocus();
    if (tool == m_active)
        return;
    // A tool that is only interrupted keeps its state, except for a drag.
    if (!isTakenOver() || m_isLeftDown)
        abandon();
    if (!isTakenOver())
        m_active->deactivated();
    m_active = tool;
    if (!m_options.contains(tool)) {
        QWidget* options = tool->createOptions();
        m_optionsStack->addWidget(m_options[tool] = options ? scrollingRow(options) : new QWidget);
        connect(tool, &Tool::presentationChanged, this, &Tools::present);
    }
    m_optionsStack->setCurrentWidget(m_options[tool]);
    m_title->setText(title);
    tool->activated();
    present();
    m_context.canvas.updateOverlays();
    emit activeChanged();
}

void Tools::present()
{
    m_context.notices.setHint(m_active->hint());
    m_context.canvas.setToolCursor(m_active->cursor());
}

Handles* Tools::handlesAt(const PointerEvent& event) const
{
    if (isTakenOver())
        return nullptr;
    const auto found = std::ranges::find_if(m_handles, [&](Handles* handles) { return handles->hover(event); });
    return found == m_handles.end() ? nullptr : *found;
}

// A dialog that opens in mid-drag gets the release in place of the canvas.
void Tools::followLeftButton(const PointerEvent& event)
{
    const bool isDown = event.buttons.testFlag(Qt::LeftButton);
    if (std::exchange(m_isLeftDown, isDown) && (!isDown || event.button == Qt::LeftButton))
        abandon();
}

void Tools::pointerPressed(const PointerEvent& event)
{
    followLeftButton(event);
    if (event.buttons == Qt::LeftButton) {
        m_grabbed = handlesAt(event);
        m_grabbedAt = event.screen;
    }
    if (!m_grabbed)
        m_active->pointerPressed(event);
    m_context.canvas.updateOverlays();
}

void Tools::pointerMoved(const PointerEvent& event)
{
    followLeftButton(event);
    if (!m_grabbed) {
        if (event.buttons == Qt::NoButton)
            handlesAt(event);
        m_active->pointerMoved(event);
        return;
    }
    if (m_grabbedAt && QLineF(*m_grabbedAt, event.screen).length() >= pixelsBeforeHandleMoves) {
        m_grabbedAt.reset();
        m_grabbed->beginDrag();
    }
    if (m_context.document.isInGesture())
        m_grabbed->drag(event);
    m_context.canvas.updateOverlays();
}

void Tools::pointerReleased(const PointerEvent& event)
{
    m_isLeftDown = event.buttons.testFlag(Qt::LeftButton);
    if (!m_grabbed) {
        m_active->pointerReleased(event);
    } else if (event.button == Qt::LeftButton) {
        m_grabbed = nullptr;
        m_context.document.commitGesture();
    }
    m_context.canvas.updateOverlays();
}

void Tools::pointerDoubleClicked(const PointerEvent& event)
{
    followLeftButton(event);
    if (!m_grabbed)
        m_active->pointerDoubleClicked(event);
    m_context.canvas.updateOverlays();
}

void Tools::pointerLeft()
{
    m_active->pointerLeft();
}

bool Tools::keyPressed(const QKeyEvent& event)
{
    if (m_grabbed) {
        if (event.key() == Qt::Key_Escape)
            m_context.document.cancelGesture();
    } else if (!m_active->keyPressed(event)) {
        if (event.key() != Qt::Key_Escape)
            return false;
        if (!m_context.document.selection().empty())
            m_context.document.select({});
        else if (m_fallback)
            activate(*m_fallback);
    }
    m_context.canvas.updateOverlays();
    return true;
}

bool Tools::claimsKey(const QKeyEvent& event) const
{
    return m_active->claimsKey(event);
}

void Tools::paintOverlay(QPainter& painter, const View& view)
{
    m_active->paintOverlay(painter, view);
}

} // namespace kerf
