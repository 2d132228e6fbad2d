#include "splitting/heirs.h"

namespace kerf::fracture {
namespace {

// A joint still holds if its anchor is left this near the rim of a crater.
constexpr double grip = 0.03;

double gapToBody(const Body& body, Vec2 point, double reach)
{
    double gap = unlimited;
    if (const int piece = body.pieces.empty() ? -1 : body.graph->nearestPiece(point, body.key, reach); piece >= 0)
        gap = gapTo(body.graph->pieces[piece].polygon, point);
    for (const int number : body.circles) {
        const Circle& circle = body.graph->circles[number].shape;
        gap = std::min(gap, std::max(distance(circle.center, point) - circle.radius, 0.0));
    }
    return gap;
}

bool wasCarved(const Retired& parent, Vec2 point)
{
    const auto heldPoint = [&](int piece) { return contains(parent.form.graph->pieces[piece].polygon, point); };
    return std::ranges::any_of(parent.carved, [&](const Ring& outline) { return contains(outline, point); }) &&
           std::ranges::any_of(parent.gonePieces, heldPoint);
}

} // namespace

void moveJointEnd(JointSettings& joint, bool isEndA, Vec2 offset)
{
    // A motor joint acts at the origins, wherever they now are.
    if (joint.type != JointType::Motor)
        (isEndA ? joint.anchorA : joint.anchorB) -= offset;
    joint.linearOffset += isEndA ? -offset : turnedBy(offset, direction(joint.referenceAngle));
}

std::optional<Heir> heirAt(const Scene& scene, const Retired& parent, Vec2 point)
{
    point += parent.form.origin;
    std::optional<Heir> nearest;
    double least = unlimited;
    for (const auto& [key, heir] : parent.heirs) {
        const Body* body = scene.find(key);
        if (!body || (least < unlimited && !body->box.grown(least).contains(point)))
            continue;
        if (const double gap = gapToBody(*body, point, least); !nearest || gap < least) {
            nearest = heir;
            least = gap;
        }
    }
    return least > grip && wasCarved(parent, point) ? std::nullopt : nearest;
}

void passOn(Scene& scene, const Retired& parent, const std::vector<JointId>& joints, Split& split)
{
    const Form& former = parent.form;
    for (const LayoutImage& image : former.images) {
        if (const std::optional<Heir> heir = heirAt(scene, parent, image.pose.position - former.origin))
            scene.find(heir->id)->images.push_back(image);
    }
    const bool hasKeeper = !split.children.empty() && split.children.front().keepsEngineBody;
    std::set<JointId> gears;
    for (const JointId id : joints) {
        NewJoint& joint = scene.joints.at(id);
        const bool isEndA = joint.a == former.id;
        const Vec2 own = isEndA ? joint.settings.anchorA : joint.settings.anchorB;
        const Vec2 anchor = joint.settings.type == JointType::Motor ? Vec2() : own;
        const std::optional<Heir> heir = heirAt(scene, parent, anchor);
        if (!heir) {
            scene.changes.brokenJoints.push_back({id, Cause::Carve, former.frame().toWorld(anchor + former.origin)});
            scene.remove(id);
            continue;
        }
        (isEndA ? joint.a : joint.b) = heir->id;
        scene.find(heir->id)->joints.push_back(id);
        const bool moves = !hasKeeper || heir->id != split.children.front().id;
        if (moves) {
            moveJointEnd(joint.settings, isEndA, heir->offset);
            split.joints.push_back(joint);
        }
        for (const JointId over : scene.gearsOver(id)) {
            NewJoint& gear = scene.joints.at(over);
            (gear.joint1 == id ? gear.a : gear.b) = joint.b;
            if (moves)
                gears.insert(over);
        }
    }
    for (const JointId gear : gears) {
        if (scene.gears.contains(gear))
            split.joints.push_back(scene.joints.at(gear));
    }
}

} // namespace kerf::fracture
