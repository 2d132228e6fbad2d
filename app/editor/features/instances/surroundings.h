#pragma once

#include "canvas/overlay.h"

#include <kerf/level/id.h>

#include <QTransform>

#include <optional>

namespace kerf {

struct Context;

/// The level around an instance, as seen from its source while that is edited in place. The source stays upright, so
/// it is the level that turns, mirrors and scales.
class Surroundings : public Overlay {
public:
    /// `outer` is what surrounds the host in turn, and may be null. All must outlive this.
    Surroundings(Context& source, Context& host, Id instance, const Surroundings* outer);

    /// From the source's world to the host's. Nothing once the instance is gone.
    std::optional<QTransform> toHost() const;
    void paintOverlay(QPainter& painter, const View& view) override;

    void forgetOuter() { m_outer = nullptr; }

private:
    void paintHost(QPainter& painter, const View& view, const QRectF& area) const;

    Context& m_source;
    Context& m_host;
    Id m_instance;
    const Surroundings* m_outer;
};

} // namespace kerf
