#pragma once

#include <kerf/json/fields.h>
#include <kerf/layout/property_json.h>
#include <kerf/runtime/layout.h>

#include <array>

// The keys that level files and layout files share.

namespace kerf {

inline constexpr std::array<std::string_view, 3> bodyTypeNames{"static", "kinematic", "dynamic"};
inline constexpr std::array<std::string_view, 10> jointTypeNames{"revolute", "prismatic", "distance", "weld", "wheel",
                                                                 "friction", "motor",     "pulley",   "gear", "mouse"};

/// A layout spells out the main keys for loaders; a level leaves out whatever has its standard value.
enum class Spelling { Brief, Full };

void describePose(Fields& fields, Pose& pose, Spelling spelling);
void describeBodySettings(Fields& fields, BodySettings& body, Spelling spelling);
/// All but the name.
void describeMaterial(Fields& fields, Material& material, Spelling spelling);
void describeSurface(Fields& fields, Surface& surface, Spelling spelling);
void describePolygon(Fields& fields, Polygon& polygon, Spelling spelling);
void describeCircle(Fields& fields, Circle& circle);
void describeChain(Fields& fields, Chain& chain, Spelling spelling);
void describeTexture(Fields& fields, Texture& texture, Spelling spelling);
void describeEdgeArt(Fields& fields, EdgeArt& art);
void describeLook(Fields& fields, Look& look);
void describeSprite(Fields& fields, Sprite& sprite, Spelling spelling);
void describeImpactPattern(Fields& fields, ImpactPattern& pattern);
/// Only the keys that the joint's type uses.
void describeJointSettings(Fields& fields, JointSettings& joint, Spelling spelling);

inline Fields& spelled(Fields& fields, Spelling spelling)
{
    return spelling == Spelling::Full ? fields.always() : fields;
}

} // namespace kerf
