#include "controls/stray_keys.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QMessageBox>

namespace kerf {
namespace {

class StrayKeyFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto* button = qobject_cast<QAbstractButton*>(watched);
        if (!qobject_cast<QMessageBox*>(button ? button->window() : watched))
            return false;
        const auto& key = static_cast<QKeyEvent&>(*event);
        const QList<int> meant{Qt::Key_Return, Qt::Key_Enter,   Qt::Key_Escape,
                               Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Space};
        return !meant.contains(key.key()) && !key.matches(QKeySequence::Copy) && !key.matches(QKeySequence::Cancel);
    }
};

} // namespace

void ignoreStrayKeysInQuestions(QObject& owner)
{
    QCoreApplication::instance()->installEventFilter(new StrayKeyFilter(&owner));
}

} // namespace kerf
