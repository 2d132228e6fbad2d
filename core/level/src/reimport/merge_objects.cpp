#include "reimport/import_merger.h"
#include "reimport/outlines.h"

#include <kerf/layout/joint_types.h>
#include <kerf/level/stated_mass.h>

namespace kerf {
namespace {

Body inImportedFrame(Body body)
{
    body.breakable.reset();
    const FrameMap back = FrameMap::of(body.origin).inverse();
    return mapped(std::move(body), back);
}

void mapEnds(Joint& joint, const FrameMap& ofA, const FrameMap& ofB)
{
    if (joint.type == JointType::Motor) {
        joint.linearOffset = ofA(joint.linearOffset - rotated(ofB.shift, joint.referenceAngle));
    } else if (joint.type != JointType::Gear) {
        joint.anchorA = joint.type == JointType::Mouse ? joint.anchorA : ofA(joint.anchorA);
        joint.anchorB = ofB(joint.anchorB);
    }
    if (const Vec2 axis = ofA.ofVector(joint.axis); hasAxis(joint.type) && length(axis) > 0)
        joint.axis = withoutRoundoff(axis * (length(joint.axis) / length(axis)));
}

double gapTo(const Body& body, Vec2 point)
{
    double gap = std::numeric_limits<double>::infinity();
    for (const Shape& shape : body.shapes) {
        if (const std::optional<Polygon> outline = outlineOf(shape))
            gap = std::min(gap, contains(*outline, point) ? -1 : distanceToBorder(*outline, point));
    }
    return gap;
}

enum class OutlineUpdate { Keep, Replace, Refit };

// `whole` are the bodies that still have the outline which the file gave them.
OutlineUpdate updateFor(const std::vector<Body>& asImported, size_t whole, const ImportedObject& base, Arbiter& arbiter)
{
    if (!arbiter.isChangedInFile(aspect::outline))
        return OutlineUpdate::Keep;
    if (whole > 0)
        return OutlineUpdate::Replace;
    double total = 0;
    for (const Body& piece : asImported)
        total += bulkOf(piece.shapes).mass;
    const bool isOnlyCut =
        !asImported[0].ancestors.empty() && digestOfArea(total) == digestIn(base.digests, aspect::area);
    if (!isOnlyCut && !arbiter.settle(Message::tr("the outline")))
        return OutlineUpdate::Keep;
    return asImported.size() == 1 ? OutlineUpdate::Replace : OutlineUpdate::Refit;
}

// A piece's share is never what the file said of the whole, so there is no telling whether it was changed in Kerf.
void mergeStatedMass(const Level& level, Body& body, const Body& file, bool isPiece, Arbiter& arbiter)
{
    if (!arbiter.isChangedInFile(aspect::mass) && !arbiter.isChangedInFile(aspect::outline))
        return;
    if (!isPiece) {
        if (arbiter.followsFile(aspect::mass, Message::tr("the stated mass")))
            body.statedMass = file.statedMass;
    } else if (file.statedMass) {
        std::vector<Body> part{body};
        part[0].breakable.reset();
        shareStatedMass(level, file, part);
        body.statedMass = part[0].statedMass;
    } else if (arbiter.isChangedInFile(aspect::mass)) {
        body.statedMass.reset();
    }
}

} // namespace

AspectDigests ImportMerger::digestsInKerf(const Body& body) const
{
    return digestsOf(inImportedFrame(body), m_formerNames);
}

AspectDigests ImportMerger::digestsInKerf(const Marker& marker) const
{
    return digestsOf(marker, m_formerNames);
}

AspectDigests ImportMerger::digestsInKerf(Image image) const
{
    const auto body = m_before.bodies.find(image.body);
    const FrameMap back = (body ? FrameMap::of(body->origin) : m_placement).inverse();
    const Vec2 size = image.size;
    mapPicture(image.pose, image.size, back);
    // Only the scale is taken out: a mirror may have turned either side.
    image.size = {std::copysign(image.size.x, size.x), std::copysign(image.size.y, size.y)};
    return digestsOf(image, m_formerNames);
}

AspectDigests ImportMerger::digestsInKerf(Joint joint) const
{
    const auto backFrom = [&](const Id& id) {
        const auto body = m_before.bodies.find(id);
        return body ? FrameMap::of(body->origin).inverse() : FrameMap();
    };
    mapEnds(joint, backFrom(joint.bodyA), backFrom(joint.bodyB));
    const FrameMap back = m_placement.inverse();
    if (joint.type == JointType::Pulley) {
        joint.groundAnchorA = back(joint.groundAnchorA);
        joint.groundAnchorB = back(joint.groundAnchorB);
    } else if (joint.type == JointType::Mouse) {
        joint.target = back(joint.target);
    }
    return digestsOf(joint, m_formerNames);
}

// Whether it has been united with another body, which would be lost with it.
bool ImportMerger::outgrewImport(const Body& body, const ImportedObject& base) const
{
    if (body.ancestors.empty() || body.shapes.empty())
        return false;
    // The polygon that a cut makes of a circle reaches a little past its rim.
    const Box room = base.bounds.grown(0.02 * length(base.bounds.size()));
    const Box box = localBounds(inImportedFrame(body));
    return !room.contains(box.min) || !room.contains(box.max);
}

void ImportMerger::followFile(std::vector<Body>& bodies, const std::vector<Body>& asImported, const Arrival& arrival,
                              bool isReshaped)
{
    const Pose& before = arrival.base->pose;
    const Body& now = *m_content.level.bodies.find(arrival.inFile);
    if (!m_content.identities.at(arrival.inFile).hasPlace || digestOfPose(before) == digestOfPose(now.pose))
        return;
    // A kinematic body turns about its origin, so that must go where the file has it.
    const bool staysInPlace =
        isReshaped && now.type != BodyType::Kinematic && isReshapedInPlace(asImported, before, now);
    for (Body& body : bodies) {
        if (staysInPlace) {
            (FrameMap::of(body.origin) * FrameMap::of(before).inverse() * FrameMap::of(now.pose)).storeIn(body.origin);
            continue;
        }
        const Transform move = followingMove(whereaboutsOf(body, *arrival.base), before, now.pose, m_placement);
        body.pose = body.pose == before && m_placement.isNear({}) && FrameMap::of(body.origin).isNear({})
                        ? now.pose
                        : move.ofPose(body.pose);
        m_moves.byId.emplace(body.id, move);
    }
}

void ImportMerger::followFile(Pose& pose, const Arrival& arrival) const
{
    const Pose& before = arrival.base->pose;
    const Pose& now = arrival.entry.pose;
    if (digestOfPose(before) == digestOfPose(now))
        return;
    const bool isUnmoved = pose == before && m_placement.isNear({});
    pose = isUnmoved ? now : followingMove(whereaboutsOf(pose, *arrival.base), before, now, m_placement).ofPose(pose);
}

void ImportMerger::merge(std::vector<Body>& bodies, Body file, const Arrival& arrival, Arbiter& arbiter,
                         const Progress& progress)
{
    const Body& unplaced = *m_content.level.bodies.find(arrival.inFile);
    file.breakable.reset();
    file.texture = unplaced.texture;
    file.statedMass = unplaced.statedMass;
    for (size_t i = 0; i < file.shapes.size(); ++i) {
        file.shapes[i].geometry = unplaced.shapes[i].geometry;
        file.shapes[i].curves = unplaced.shapes[i].curves;
    }
    std::vector<Body> asImported;
    std::vector<AspectDigests> digests;
    digests.reserve(bodies.size());
    for (const Body& body : bodies)
        digests.push_back(digestsOf(asImported.emplace_back(inImportedFrame(body)), m_formerNames));
    const auto isWhole = [&](const AspectDigests& own) {
        return digestIn(own, aspect::outline) == digestIn(arrival.base->digests, aspect::outline);
    };
    const auto whole = static_cast<size_t>(std::ranges::count_if(digests, isWhole));
    const OutlineUpdate update = updateFor(asImported, whole, *arrival.base, arbiter);
    followFile(bodies, asImported, arrival, arbiter.isChangedInFile(aspect::outline));
    if (update == OutlineUpdate::Refit)
        refitCutBodies(bodies, file, m_ids, progress);
    for (size_t i = 0; i < bodies.size(); ++i) {
        Body& body = bodies[i];
        const Body inFrame = mapped(file, FrameMap::of(body.origin));
        const bool isReplaced = update == OutlineUpdate::Replace && (whole == 0 || isWhole(digests[i]));
        const bool isPiece = !isReplaced && !isWhole(digests[i]) && !body.ancestors.empty();
        arbiter.consider(digests[i]);
        if (isReplaced)
            replaceOutline(body, inFrame, arbiter, m_ids, progress);
        else
            mergeSurfaces(body, inFrame, arbiter);
        mergeAspects(body, inFrame, arbiter);
        mergeStatedMass(m_level, body, inFrame, isPiece, arbiter);
        if (update == OutlineUpdate::Refit && body.shapes.empty())
            m_emptiedPieces.push_back(body.id);
    }
}

void ImportMerger::merge(std::vector<Marker>& markers, const Marker& file, const Arrival& arrival, Arbiter& arbiter,
                         const Progress& /*progress*/)
{
    for (Marker& marker : markers) {
        arbiter.consider(digestsInKerf(marker));
        mergeAspects(marker, file, arbiter);
        followFile(marker.pose, arrival);
    }
}

void ImportMerger::merge(std::vector<Image>& images, const Image& file, const Arrival& arrival, Arbiter& arbiter,
                         const Progress& /*progress*/)
{
    Image fastened = file;
    const bool canFasten = fasten(fastened);
    const bool hasMoved =
        arbiter.isChangedInFile(aspect::ends) || digestOfPose(arrival.base->pose) != digestOfPose(arrival.entry.pose);
    for (Image& image : images) {
        arbiter.consider(digestsInKerf(image));
        mergeAspects(image, fastened, arbiter);
        const bool inKerf = arbiter.isChangedInKerf(aspect::ends) || arbiter.isChangedInKerf(aspect::anchors);
        if (image.body.isEmpty() && file.body.isEmpty() && !arbiter.isChangedInFile(aspect::ends)) {
            followFile(image.pose, arrival);
        } else if (hasMoved && canFasten && (!inKerf || arbiter.settle(Message::tr("where it is fastened")))) {
            image.body = fastened.body;
            image.pose = fastened.pose;
        }
    }
}

void ImportMerger::merge(std::vector<Joint>& joints, const Joint& file, const Arrival& /*arrival*/, Arbiter& arbiter,
                         const Progress& /*progress*/)
{
    Joint fastened = file;
    const bool canFasten = fasten(fastened);
    for (Joint& joint : joints) {
        arbiter.consider(digestsInKerf(joint));
        if (canFasten)
            mergeAspects(joint, fastened, arbiter);
        else if (arbiter.isChangedInFile(aspect::ends) && arbiter.settle(Message::tr("where it is fastened")))
            m_gone.push_back(joint.id);
    }
}

std::optional<std::pair<Id, FrameMap>> ImportMerger::holderOf(const Id& inFile, Vec2 point) const
{
    const auto placed = m_placed.bodies.find(inFile);
    if (!placed)
        return std::nullopt;
    const std::vector<Id>& members = m_arrivals[m_arrivalOf.at(inFile)].members;
    std::optional<std::pair<Id, FrameMap>> best;
    double leastGap = 0;
    for (const Id& id : members) {
        const Body& body = *m_level.bodies.find(id);
        const FrameMap map = FrameMap::of(body.origin) * FrameMap::of(placed->origin).inverse();
        const double gap = members.size() == 1 ? 0 : gapTo(body, map(point));
        if (!best || gap < leastGap) {
            best = {id, map};
            leastGap = gap;
        }
    }
    return best;
}

bool ImportMerger::fasten(Joint& joint) const
{
    const auto a = holderOf(joint.bodyA, joint.anchorA);
    const auto b = holderOf(joint.bodyB, joint.anchorB);
    if (!a || !b)
        return false;
    joint.bodyA = a->first;
    joint.bodyB = b->first;
    if (!a->second.isNear({}) || !b->second.isNear({}))
        mapEnds(joint, a->second, b->second);
    if (joint.type != JointType::Gear)
        return true;
    for (Id* coupled : {&joint.joint1, &joint.joint2})
        *coupled = m_idInLevel.contains(*coupled) ? m_idInLevel.at(*coupled) : Id();
    return m_level.joints.find(joint.joint1) && m_level.joints.find(joint.joint2);
}

bool ImportMerger::fasten(Image& image) const
{
    if (image.body.isEmpty())
        return true;
    const auto holder = holderOf(image.body, image.pose.position);
    if (holder) {
        image.body = holder->first;
        mapPicture(image.pose, image.size, holder->second);
    }
    return holder.has_value();
}

// The file's own joints are where it says. Those made in Kerf follow a body that the file has moved, as in a drag.
void ImportMerger::keepOwnJointsFastened()
{
    for (const auto& joint : m_before.joints) {
        if (joint->origin.import == m_record.id)
            continue;
        if (std::optional<Joint> moved = transformedJoint(*joint, m_before, m_level, m_moves);
            moved && *moved != *joint)
            m_level.joints.put(std::move(*moved));
    }
}

} // namespace kerf
