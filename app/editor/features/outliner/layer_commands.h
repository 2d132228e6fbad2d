#pragma once

#include <QAction>
#include <QCoreApplication>

namespace kerf {

class Document;
struct Context;
struct Id;

/// The actions "layer.*", which work on the document's current layer.
struct LayerCommands {
    Q_DECLARE_TR_FUNCTIONS(kerf::LayerCommands)

public:
    /// From then on, hidden and locked objects also drop out of the selection.
    static LayerCommands addTo(Context& context);
    static void toggleHidden(Document& document, const Id& layer);
    static void toggleLocked(Document& document, const Id& layer);

    QAction* add = nullptr;
    QAction* remove = nullptr;
    QList<QAction*> buttons;
    QList<QAction*> menu;
};

} // namespace kerf
