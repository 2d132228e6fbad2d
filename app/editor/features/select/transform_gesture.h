#pragma once

#include "canvas/view.h"

#include <kerf/level/edit/transform.h>

#include <QImage>

namespace kerf {

struct Context;

/// One drag that transforms some objects. A few follow live. Very many are shown as a picture until the drag ends,
/// so that a frame costs the same however many there are.
class TransformGesture {
public:
    TransformGesture(Context& context, QString undoText, std::vector<Id> ids);

    const std::vector<Id>& ids() const { return m_ids; }
    const Transform& transform() const { return m_transform; }
    void update(const Transform& transform);
    void commit();
    void paint(QPainter& painter, const View& view) const;

private:
    void drawGhost();

    Context& m_context;
    QString m_undoText;
    std::vector<Id> m_ids;
    Transform m_transform;
    QImage m_ghost;
    View m_ghostView;
};

} // namespace kerf
