#pragma once

#include <QObject>

#include <memory>

namespace kerf {

struct CutPlan;

/// The cut that the knife is showing and has not yet made.
class PendingCut : public QObject {
    Q_OBJECT

public:
    /// Null while there is no line. It may cut nothing.
    const std::shared_ptr<const CutPlan>& plan() const { return m_plan; }
    void setPlan(std::shared_ptr<const CutPlan> plan)
    {
        if (std::exchange(m_plan, std::move(plan)) != m_plan)
            emit changed();
    }

    /// Whoever draws the cut in their own way turns this off; the knife then draws only its line and caption.
    /// The canvas's overlays must be updated afterwards.
    bool showsPreview() const { return m_showsPreview; }
    void setShowsPreview(bool shows) { m_showsPreview = shows; }

signals:
    void changed();

private:
    std::shared_ptr<const CutPlan> m_plan;
    bool m_showsPreview = true;
};

} // namespace kerf
