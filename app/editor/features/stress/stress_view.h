#pragma once

#include "canvas/overlay.h"
#include "document/background_job.h"

#include <kerf/level/play/rehearsal.h>

#include <QTimer>

namespace kerf {

struct Context;

/// Colors the level by its loads at the start, and shows what would fall without the support at the pointer.
class StressView : public QObject, private Overlay {
    Q_OBJECT

public:
    explicit StressView(Context& context);
    ~StressView() override;

    void setShown(bool isShown);
    /// Whether what it shows is of the level as it is now.
    bool isCurrent() const { return !m_measuring.isRunning(); }
    const std::vector<BodyStress>& stresses() const { return m_measured.stresses; }
    const SupportTest& supportTest() const { return m_supportTest; }

private:
    struct Measurement {
        std::shared_ptr<const Layout> layout; ///< Null if the level cannot be run.
        std::vector<BodyStress> stresses;
        QString failure;
    };

    void restart();
    void measure();
    void take(Measurement measured);
    void followPointer(std::optional<Vec2> pointer);
    void testPointedSupport();
    void paintOverlay(QPainter& painter, const View& view) override;
    void paintSupportTest(QPainter& painter, const View& view) const;

    Context& m_context;
    bool m_isShown = false;
    bool m_hasChangedSince = false; ///< Since the measurement that is under way began.
    Measurement m_measured;
    SupportTest m_supportTest;
    std::optional<Vec2> m_pointer;
    QTimer m_pointerRest;
    BackgroundJob m_measuring;
    BackgroundJob m_testing;
};

} // namespace kerf
