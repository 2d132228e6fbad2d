#pragma once

#include "canvas/object_item.h"
#include "palette_item.h"

#include <kerf/level/edit/resting.h>

namespace kerf {

struct Context;

/// What a material's stamp makes.
struct BlockSettings {
    Vec2 size{1, 1};
    BodyType type = BodyType::Dynamic;
};

/// What an item of the palette puts into the level.
class Stamp {
public:
    virtual ~Stamp() = default;

    /// How it looks, at the origin.
    const ObjectItem& ghost() const { return *m_ghost; }
    /// What must not overlap other bodies, at the origin.
    const std::vector<PlacedBody>& solids() const { return m_solids; }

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
};

/// Throws an Error for a file that cannot be used, or Cancelled.
std::unique_ptr<Stamp> stampFor(Context& context, const PaletteItem& item, const BlockSettings& block = {});

} // namespace kerf
