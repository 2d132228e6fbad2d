#pragma once

#include <QCoreApplication>
#include <QToolBar>

class QLabel;
class QPushButton;

namespace kerf {

struct Context;

/// Says which source is being edited in place, and leads back to the level around it.
class WayBackBar : public QToolBar {
    Q_DECLARE_TR_FUNCTIONS(kerf::WayBackBar)

public:
    /// Adds itself to the window. `trail` names the levels around the source, the outermost first.
    WayBackBar(Context& context, const QStringList& trail, size_t copies, QAction* goBack);

private:
    void present();

    Context& m_context;
    QPushButton* m_back;
    QPushButton* m_discard;
};

} // namespace kerf
