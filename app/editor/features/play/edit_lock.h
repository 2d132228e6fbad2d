#pragma once

#include <QActionGroup>

namespace kerf {

struct Context;

/// While it lives, the commands that edit the level are disabled, but for the exempt ones. The panels stay in use.
class EditLock {
public:
    EditLock(const Context& context, const QList<QAction*>& exempt);
    ~EditLock();
    Q_DISABLE_COPY_MOVE(EditLock)

private:
    QActionGroup m_commands{nullptr};
};

} // namespace kerf
