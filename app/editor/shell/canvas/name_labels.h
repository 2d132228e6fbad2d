#pragma once

#include "canvas/overlay.h"

#include <kerf/level/id.h>

#include <QObject>

#include <functional>
#include <vector>

namespace kerf {

struct Context;
struct Level;

/// Writes a line of text under some objects, where there is room. It adds itself to the canvas.
class NameLabels : public QObject, private Overlay {
public:
    struct Label {
        Id object;
        QString text;
        bool isFault = false;
    };
    using Lister = std::function<std::vector<Label>(const Level&)>;

    NameLabels(Context& context, Lister lister);

private:
    void paintOverlay(QPainter& painter, const View& view) override;

    Context& m_context;
    Lister m_lister;
};

} // namespace kerf
