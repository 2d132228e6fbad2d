#include "edit.h"
#include "shell.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QMainWindow>

namespace kerf {
namespace {

// Otherwise the next key would step through the list, or be typed into the field that had the focus before.
// Someone who came to the list with Tab keeps their place.
class ListFocus : public QObject {
public:
    explicit ListFocus(Context& context) : QObject(&context.owner), m_context(context)
    {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool isClick = event->type() == QEvent::MouseButtonPress;
        auto* list = isClick || event->type() == QEvent::KeyPress ? qobject_cast<QComboBox*>(watched) : nullptr;
        if (!list || list->window() != &m_context.window)
            return false;
        disconnect(m_afterChoice);
        if (isClick)
            m_afterChoice = connect(list, &QComboBox::activated, this, [this] { m_context.canvas.setFocus(); });
        return false;
    }

private:
    Context& m_context;
    QMetaObject::Connection m_afterChoice;
};

} // namespace

void addCanvasFocus(Context& context)
{
    new ListFocus(context);
    // Qt only moves a panel out of sight when another tab comes up, so its field would go on taking the keys.
    for (QDockWidget* panel : context.window.findChildren<QDockWidget*>()) {
        const auto leaveIfCovered = [&context, panel] {
            if (context.window.isVisible() && panel->isAncestorOf(context.window.focusWidget()) &&
                panel->visibleRegion().isEmpty())
                context.canvas.setFocus();
        };
        QObject::connect(panel, &QDockWidget::visibilityChanged, &context.owner, leaveIfCovered, Qt::QueuedConnection);
    }
}

} // namespace kerf
