#include "play/kept_body.h"
#include "play/kept_instances.h"

#include <kerf/level/play/keep_state.h>
#include <kerf/level/replace.h>
#include <kerf/runtime/world.h>

#include <unordered_map>
#include <unordered_set>

namespace kerf {
namespace {

// Less than this, in meters or radians, is only what Box2D's floats have rounded.
constexpr double leastMove = 1e-4;
// Less than this, a second, is the trembling of a pile at rest.
constexpr double leastSpeed = 0.05;

// `offset` is where the body's origin lies in the frame that the level gave the root.
void takeMotion(Body& body, Vec2 offset, const LayoutBody& live)
{
    const Pose pose{live.pose.toWorld(offset - live.originShift), live.pose.angle};
    const double rounding = leastMove + length(pose.position) * std::numeric_limits<float>::epsilon();
    if (distance(pose.position, body.pose.position) > rounding || std::abs(pose.angle - body.pose.angle) > leastMove)
        body.pose = pose;
    if (body.type != BodyType::Dynamic || !body.enabled)
        return;
    body.linearVelocity = length(live.linearVelocity) < leastSpeed ? Vec2() : live.linearVelocity;
    body.angularVelocity = std::abs(live.angularVelocity) < leastSpeed ? 0 : live.angularVelocity;
    body.awake = body.awake || live.awake;
}

class Keeper {
public:
    Keeper(Level& level, const World& world, IdSource& ids)
        : m_unlinked(keepInstances(level, world, ids)), m_before(level), m_level(level), m_world(world), m_ids(ids)
    {
    }

    KeepOutcome keep(const Progress& progress)
    {
        KeepOutcome outcome{.unlinkedInstances = m_unlinked.count};
        std::unordered_map<Id, std::vector<const LiveBody*>> families;
        for (const LiveBody* body : m_world.bodies()) {
            if (const Id id = idOf(body->definition); m_before.bodies.find(id))
                families[id].push_back(body);
            else if (body->definition.instance.empty())
                ++outcome.strangers;
        }
        removeWhatIsGone();

        std::vector<Replacement> replacements;
        size_t done = 0;
        for (const auto& body : m_before.bodies.ordered()) {
            progress.report(done++, m_before.bodies.size());
            if (const auto family = families.find(body->id); family != families.end())
                keepFamily(*body, family->second, replacements);
        }
        // Joints and images change hands while every piece is still where it was in its parent.
        replaceBodies(m_level, std::move(replacements));
        handOverJoints();
        handOverImages();
        moveBodies();
        return outcome;
    }

private:
    struct Heir {
        Id id;
        Id parent;
    };

    Id idOf(const Tags& tags) const
    {
        const auto renamed = m_unlinked.newIds.find(tags.id);
        return renamed != m_unlinked.newIds.end() ? renamed->second : Id{tags.id};
    }

    void removeWhatIsGone()
    {
        std::unordered_set<Id> alive;
        for (const LiveBody* body : m_world.bodies()) {
            alive.insert(idOf(body->definition));
            for (const LayoutImage& image : body->images)
                alive.insert(idOf(image));
        }
        for (const LiveJoint* joint : m_world.joints())
            alive.insert(idOf(joint->tags));
        std::vector<Id> gone;
        const auto note = [&](const Object& object) {
            if (!alive.contains(object.id))
                gone.push_back(object.id);
        };
        for (const auto& body : m_before.bodies)
            note(*body);
        for (const auto& joint : m_before.joints)
            note(*joint);
        for (const auto& image : m_before.images) {
            if (!image->body.isEmpty())
                note(*image);
        }
        removeObjects(m_level, std::move(gone));
    }

    void keepFamily(const Body& parent, const std::vector<const LiveBody*>& family,
                    std::vector<Replacement>& replacements)
    {
        std::vector<Body> children = keptBodies(m_before, parent, family, m_ids);
        for (size_t i = 0; i < family.size(); ++i)
            m_heirs[family[i]->id] = {children[i].id, parent.id};
        if (children.size() == 1 && children[0].id == parent.id) {
            m_level.bodies.put(std::move(children[0]));
            return;
        }
        // The one that stays the parent gets its name back, and so should take no number from the others.
        std::stable_partition(children.begin(), children.end(), [&](const Body& body) { return body.id != parent.id; });
        replacements.push_back({parent.id, std::move(children)});
    }

    // The runtime's choice of a piece counts, since the anchor may lie on a seam.
    void handOverJoints()
    {
        for (const LiveJoint* live : m_world.joints()) {
            const auto old = m_before.joints.find(idOf(live->tags));
            if (!old || old->type == JointType::Gear)
                continue;
            Joint joint = *old;
            for (const auto& [end, body] : {std::pair(&Joint::bodyA, live->bodyA), {&Joint::bodyB, live->bodyB}}) {
                if (const auto heir = m_heirs.find(body); heir != m_heirs.end() && heir->second.id != joint.*end) {
                    reframe(joint, joint.*end, parentPose(heir->second), m_level.bodies.find(heir->second.id)->pose);
                    joint.*end = heir->second.id;
                }
            }
            m_level.joints.put(std::move(joint));
        }
    }

    void handOverImages()
    {
        for (const auto& [live, heir] : m_heirs) {
            for (const LayoutImage& riding : m_world.find(live)->images) {
                if (const auto old = m_before.images.find(idOf(riding))) {
                    Image image = *old;
                    image.body = heir.id;
                    image.pose.position -= offsetOf(heir);
                    m_level.images.put(std::move(image));
                }
            }
        }
    }

    void moveBodies()
    {
        for (const auto& entry : m_heirs) {
            const Heir& heir = entry.second;
            const Vec2 offset = offsetOf(heir);
            m_level.bodies.change(heir.id, [&](Body& body) {
                takeMotion(body, offset, m_world.snapshot(entry.first).value());
                if (heir.id == heir.parent)
                    body.name = m_before.bodies.find(heir.parent)->name;
            });
        }
    }

    const Pose& parentPose(const Heir& heir) const { return m_before.bodies.find(heir.parent)->pose; }
    Vec2 offsetOf(const Heir& heir) const
    {
        return parentPose(heir).toLocal(m_level.bodies.find(heir.id)->pose.position);
    }

    const UnlinkedInstances m_unlinked;
    const Level m_before;
    Level& m_level;
    const World& m_world;
    IdSource& m_ids;
    std::unordered_map<BodyId, Heir> m_heirs;
};

} // namespace

KeepOutcome keepState(Level& level, const World& world, IdSource& ids, const Progress& progress)
{
    return Keeper(level, world, ids).keep(progress);
}

} // namespace kerf
