#pragma once

#include "model/scene.h"

#include <kerf/base/result.h>

namespace kerf::fracture {

/// Gives the body the settings and the shapes of a definition that has no faults, in a graph of its own.
void fillBody(Body& body, LayoutBody definition);

/// Why the layout cannot be spawned, or an empty message.
Message spawningFault(const Layout& layout);

/// The command that makes a body which has just been filled.
NewBody firstCommand(Scene& scene, Body& body);

/// `bodies` and `joints` stand for the layout's.
NewJoint jointOf(const LayoutJoint& joint, JointId id, const std::vector<NewBody>& bodies,
                 const std::vector<NewJoint>& joints);

Result<Spawn> spawnLayout(Scene& scene, Layout layout, const Launch& launch);

} // namespace kerf::fracture
