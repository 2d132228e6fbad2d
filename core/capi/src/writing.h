#pragma once

#include "result_writer.h"

#include <kerf/fracture/exchange.h>

// From the core's structs to the C ones. Text and arrays go to `out`.

namespace kerf::capi {

template <class Id>
KerfId plainId(Id id)
{
    return static_cast<KerfId>(id);
}

inline uint32_t flagIf(bool holds, uint32_t flag)
{
    return holds ? flag : 0;
}

KerfVec2 plain(Vec2 point);
KerfSegment plain(const Segment& segment);
KerfPose plain(const Pose& pose);
KerfMass plain(const MassProperties& mass);
KerfShapeRef plain(ShapeRef shape);
KerfBodySettings plain(const BodySettings& settings);
KerfSurface plain(const Surface& surface);
KerfJointSettings plain(const JointSettings& settings, const std::optional<fracture::Spring>& spring);

KerfArray writePoints(ResultWriter& out, const std::vector<Vec2>& points);
KerfArray writeProperties(ResultWriter& out, const Properties& properties);
KerfArray writeMaterial(ResultWriter& out, const Material& material);
KerfTags writeTags(ResultWriter& out, const Tags& tags);
KerfJoint writeJoint(ResultWriter& out, const fracture::NewJoint& joint);
KerfImage writeImage(ResultWriter& out, const LayoutImage& image);
KerfMarker writeMarker(ResultWriter& out, const LayoutMarker& marker);
KerfLayoutInfo writeLayoutInfo(ResultWriter& out, const Layout& layout);

} // namespace kerf::capi
