#pragma once

#include "canvas/input.h"
#include "canvas/overlay.h"

#include <QCursor>
#include <QObject>

class QAction;

namespace kerf {

struct Context;

/// While it is active, a tool gets the canvas's input and paints over the level.
/// An Escape that it does not use clears the selection, and after that goes back to the fallback tool.
class Tool : public QObject, public CanvasInput, public Overlay {
    Q_OBJECT

public:
    explicit Tool(Context& context) : m_context(context) {}

    virtual void activated() {}
    /// Drops whatever is half done. It is called when the tool is left, when another level is opened, and when a
    /// dialog has taken the end of a drag away.
    virtual void cancel() {}
    /// Comes after `cancel`.
    virtual void deactivated() {}
    /// A row of controls, shown above the canvas. It is asked for once; the caller owns it. See `optionsRow`.
    virtual QWidget* createOptions() { return nullptr; }
    void paintOverlay(QPainter&, const View&) override {}

    const QString& hint() const { return m_hint; }
    const QCursor& cursor() const { return m_cursor; }

signals:
    /// The hint or the cursor.
    void presentationChanged();

protected:
    Context& context() const { return m_context; }
    bool isActive() const;
    /// What the user can do next, for the status bar.
    void setHint(const QString& hint);
    void setCursor(const QCursor& cursor);
    /// Has `paintOverlay` called again. That happens by itself after each press, release and used key.
    void updateOverlay();

private:
    Context& m_context;
    QString m_hint;
    QCursor m_cursor;
};

/// Lines controls up for `Tool::createOptions`. A null leaves a gap between groups.
QWidget* optionsRow(const QList<QWidget*>& controls);

/// A check box that mirrors a checkable action, and leaves the keyboard with the canvas when it is clicked.
QWidget* checkBoxFor(QAction* action);

} // namespace kerf
