#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/knife.h>

#include <QString>

namespace kerf {

/// One step of the walk-through. Every int is an index into the trace, or -1.
struct Stage {
    enum class Kind {
        RayIn,
        RayBack,
        Crossing,
        Chords,
        Local,
        Determinant,
        Sort,
        Baseline,
        Slot,
        Walk,
        Closed,
        Result
    };

    Kind kind = Kind::Result;
    int point = -1;
    int piece = -1;
    int done = 0; ///< How many of the phase's points are dealt with, this one included.
};

/// Where a point ends up in a piece's outline.
struct PointPlace {
    int piece = 0;
    int slot = 0;

    auto operator<=>(const PointPlace&) const = default;
};

/// The shape that the inspector shows: its trace, and what is read off that. It never changes.
class Subject {
public:
    /// What the determinants are taken against. Only a straight cut has a line PQ.
    enum class Basis { Cut, Baseline, Corner };

    Subject(const std::shared_ptr<const Body>& body, const ShapeCut& cut, const std::vector<Vec2>& worldPath);
    /// A shape or piece that is not being cut. `solid` indexes `solidsOf(*body)` and is no chain.
    Subject(const std::shared_ptr<const Body>& body, size_t solid);

    /// A plan with this shape alone.
    const CutPlan& plan() const { return m_plan; }
    const Body& body() const { return *m_plan.cuts.front().body; }
    const ShapeCut& shape() const { return m_plan.cuts.front().shapes.front(); }
    const CutTrace& trace() const { return shape().trace; }
    const std::vector<Vec2>& worldPath() const { return m_plan.request.path; }
    Box worldBounds() const;
    bool isCut() const { return !worldPath().empty(); }

    int pointCount() const { return static_cast<int>(trace().points.size()); }
    bool has(int point) const { return point >= 0 && point < pointCount(); }
    Vec2 local(int point) const { return trace().points[point].at; }
    Vec2 world(int point) const { return body().pose.toWorld(local(point)); }
    Ring localRing(const std::vector<int>& points) const;
    Side side(int point) const { return trace().points[point].side; }
    QString label(int point) const { return QString::fromStdString(shape().labels[point]); }
    /// "P A B C", with the middle left out of a long list.
    QString labels(const std::vector<int>& points) const;

    Basis basis() const { return m_basis; }
    double determinant(int point) const { return m_determinants[point]; }
    /// None for a vertex of a hole.
    const std::vector<PointPlace>& places(int point) const { return m_places[point]; }
    /// The vertices as the file lists them, then the new cut points.
    const std::vector<int>& listed() const { return m_listed; }
    /// The last one is the result.
    const std::vector<Stage>& stages() const { return m_stages; }

private:
    void index();
    void measure();
    void addCuttingStages();
    void addOrderingStages();

    CutPlan m_plan;
    Basis m_basis = Basis::Corner;
    std::vector<double> m_determinants;
    std::vector<std::vector<PointPlace>> m_places;
    std::vector<int> m_listed;
    std::vector<Stage> m_stages;
};

} // namespace kerf
