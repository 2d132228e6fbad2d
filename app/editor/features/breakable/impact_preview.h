#pragma once

#include "canvas/overlay.h"
#include "document/background_job.h"

#include <kerf/geometry/measure.h>

#include <optional>

namespace kerf {

class PieceSelection;
struct Context;

/// Shows how a firm blow at the pointer would shatter the selected body, if that shatters where it is hit.
class ImpactPreview : public QObject, private Overlay {
    Q_OBJECT

public:
    ImpactPreview(Context& context, const PieceSelection& selection);
    ~ImpactPreview() override;

    /// In the world.
    const std::vector<Segment>& cracks() const { return m_cracks; }

private:
    void follow();
    void show(std::vector<Segment> cracks);
    void paintOverlay(QPainter& painter, const View& view) override;

    Context& m_context;
    const PieceSelection& m_selection;
    std::optional<Vec2> m_pointer;
    std::vector<Segment> m_cracks;
    BackgroundJob m_job;
};

} // namespace kerf
