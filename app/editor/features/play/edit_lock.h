#pragma once

#include <QActionGroup>
#include <QPointer>
#include <QWidget>

namespace kerf {

struct Context;

/// While it lives, the commands and the panels that edit the level are disabled.
class EditLock {
public:
    /// The panel with this id stays usable.
    EditLock(const Context& context, const QString& exemptPanel);
    ~EditLock();
    Q_DISABLE_COPY_MOVE(EditLock)

private:
    QActionGroup m_commands{nullptr};
    std::vector<QPointer<QWidget>> m_panels;
};

} // namespace kerf
