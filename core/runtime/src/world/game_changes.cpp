#include "world/game_changes.h"

#include "box2d/bodies.h"
#include "box2d/joints.h"
#include "world/registry.h"

#include <kerf/base/limits.h>

#include <box2d/b2_fixture.h>

namespace kerf {

void tellSurfaces(Registry& registry, const BodyRecord& record)
{
    for (const b2Fixture* fixture = record.body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        FixtureRecord* own = registry.find(fixture);
        if (!own)
            continue;
        const Material& material = own->surface->material;
        Surface surface{
            {.density = material.density, .friction = material.friction, .restitution = material.restitution},
            own->surface->filter,
            own->surface->sensor};
        own->wasChanged = readSurface(*fixture, surface) || own->wasChanged;
        if (own->wasChanged)
            registry.core().update(record.id, own->shape, surface);
    }
}

void tellAll(Registry& registry, const BodyRecord& record)
{
    registry.core().update(record.id, readSettings(*record.body));
    registry.core().update(readState(*record.body, record.id));
    tellSurfaces(registry, record);
}

void tellStates(Registry& registry)
{
    for (const BodyRecord* record : registry.bodies())
        registry.core().update(readState(*record->body, record->id));
}

void tellJoints(Registry& registry)
{
    registry.sweepJoints();
    for (const LiveJoint* joint : registry.joints()) {
        const fracture::NewJoint* known = registry.core().find(joint->id);
        if (!known)
            continue;
        JointPlan plan = readJoint(*joint->joint);
        plan.settings.breakForce = known->settings.breakForce;
        plan.settings.breakTorque = known->settings.breakTorque;
        plan.settings.lowerLimit = std::min(plan.settings.lowerLimit, limits::signedValue.max);
        plan.settings.upperLimit = std::min(plan.settings.upperLimit, limits::signedValue.max);
        registry.core().update(joint->id, plan.settings, plan.spring);
    }
}

std::vector<BodyId> scopeOf(Registry& registry, const std::vector<b2Body*>& bodies)
{
    std::vector<BodyId> scope;
    for (b2Body* body : bodies) {
        const BodyRecord& record = registry.recordOf(*body);
        if (record.isGuest)
            registry.core().lend(record.id, readBody(*body));
        else
            registry.core().update(readState(*body, record.id));
        scope.push_back(record.id);
    }
    return scope;
}

} // namespace kerf
