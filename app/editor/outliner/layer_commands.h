#pragma once

#include <QCoreApplication>

namespace kerf {

class Document;
struct Context;
struct Id;

/// The actions "layer.*", which work on the document's current layer.
struct LayerCommands {
    Q_DECLARE_TR_FUNCTIONS(kerf::LayerCommands)

public:
    /// From then on, objects on hidden and locked layers also drop out of the selection.
    static void addTo(Context& context);
    static void toggleHidden(Document& document, const Id& layer);
    static void toggleLocked(Document& document, const Id& layer);
};

} // namespace kerf
