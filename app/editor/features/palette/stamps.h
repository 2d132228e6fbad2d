#pragma once

#include "canvas/object_item.h"
#include "palette_item.h"

#include <kerf/level/edit/resting.h>

namespace kerf {

struct Context;

struct StampSettings {
    Vec2 blockSize{1, 1}; ///< Of what a material makes.
    BodyType blockType = BodyType::Dynamic;
    double angle = 0; ///< At which it will be placed. The ghost is not turned, but has the edge art of that angle.
};

/// What an item of the palette puts into the level.
class Stamp {
public:
    virtual ~Stamp() = default;

    /// How it looks, at the origin.
    const ObjectItem& ghost() const { return *m_ghost; }
    /// What must not overlap other bodies, at the origin.
    const std::vector<PlacedBody>& solids() const { return m_solids; }

    /// Of the solids, or else of the ghost.
    const Box& box() const { return m_box; }

    /// Adds it as one undo step. Returns its id, or nothing if it was refused, which the user is told.
    virtual std::optional<Id> place(const Pose& pose) = 0;
    /// What dropping it on this body would do, in a few words. Empty if it would be placed as anywhere else.
    virtual QString effectOn(const Body& /*body*/) const { return {}; }
    virtual void applyTo(const Id& /*body*/) {}

protected:
    /// Without solids, the ghost's box stands in for them.
    void setLook(std::unique_ptr<ObjectItem> ghost, std::vector<PlacedBody> solids = {});

private:
    std::unique_ptr<ObjectItem> m_ghost;
    std::vector<PlacedBody> m_solids;
    Box m_box;
};

/// Throws an Error for a file that cannot be used, or Cancelled.
std::unique_ptr<Stamp> stampFor(Context& context, const PaletteItem& item, const StampSettings& settings = {});

} // namespace kerf
