#pragma once

#include <kerf/level/play/body_look.h>

#include <functional>
#include <memory>
#include <unordered_map>

namespace kerf {

class World;
struct Spawned;

/// The loads on one body, in its own frame.
struct BodyStress {
    std::string body; ///< Its id in the layout.
    Pose pose;
    Vec2 originShift; ///< As in `LayoutBody`.
    std::vector<Polygon> pieces;
    std::vector<double> shares; ///< For each piece, the greatest share of its strength that one of its bonds bears.
    std::vector<BondLoad> bonds;
};

/// Nothing unless the body has a strength and a bond.
std::optional<BodyStress> stressOf(const World& world, const LiveBody& body);

/// The world at one moment. It refers to nothing in the World, so any thread may read it.
struct PlayFrame {
    struct Entry {
        BodyId id{};
        std::shared_ptr<const BodyLook> look;
        std::shared_ptr<const std::vector<Segment>> cracks; ///< In its frame; null if it has none.
        Pose pose;
        double scale = 1;                         ///< About `BodyLook::center`. Below 1 while debris shrinks away.
        std::shared_ptr<const BodyStress> stress; ///< Null unless it was asked for, and the body has loads.
    };

    std::vector<Entry> bodies;  ///< Bottom first.
    std::vector<Segment> ropes; ///< Distance and pulley joints.
    std::vector<Vec2> pins;     ///< The anchors of joints.
    std::optional<Vec2> grip;   ///< Where the dragged body is held.
    double time = 0;
    int brokenBonds = 0;
};

/// `after`, with everything taken back toward where it was `before`. A share of 1 leaves it as it is.
PlayFrame interpolated(const PlayFrame& before, PlayFrame after, double share);

std::vector<const LiveBody*> bodiesBottomFirst(const World& world);

/// Makes the frames of one run, and keeps each body's look for as long as it lives.
class FrameSource {
public:
    /// With the bodies, ropes and pins.
    PlayFrame frameOf(const World& world);
    const PlayFrame::Entry& entryFor(const LiveBody& body);

private:
    struct Drawing {
        PlayFrame::Entry entry;
        size_t crackCount = 0;
    };

    std::unordered_map<BodyId, Drawing> m_drawings;
};

} // namespace kerf
