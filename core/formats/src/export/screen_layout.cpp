#include "export/screen_layout.h"

#include <kerf/geometry/measure.h>

namespace kerf {
namespace {

struct ToScreen {
    double scale = 1;

    void point(Vec2& value) const { value = {value.x * scale, -value.y * scale}; }

    void pose(Pose& value) const
    {
        point(value.position);
        value.angle = -value.angle;
    }

    void ring(Ring& points) const
    {
        for (Vec2& value : points)
            point(value);
        std::ranges::reverse(points);
    }

    void texture(std::optional<Texture>& value) const
    {
        if (!value)
            return;
        pose(value->pose);
        value->size = value->size * scale;
    }

    void look(Look& value) const
    {
        value.textureSize = value.textureSize * scale;
        for (std::optional<EdgeArt>* art : {&value.top, &value.side, &value.bottom, &value.fresh}) {
            if (*art)
                *art = EdgeArt{(*art)->file, (*art)->size * scale, (*art)->overhang * scale};
        }
    }

    void piece(LayoutPiece& value) const
    {
        forEachRing(value.polygon, [&](Ring& points) { ring(points); });
        for (Ring& fixture : value.fixtures)
            ring(fixture);
        for (Vec2& vertex : value.mesh.vertices)
            point(vertex);
        texture(value.texture);
    }

    void body(LayoutBody& value) const
    {
        pose(value.pose);
        for (Vec2* vector : {&value.linearVelocity, &value.mass.center, &value.originShift})
            point(*vector);
        value.angularVelocity = -value.angularVelocity;
        value.mass.inertia *= scale * scale;
        for (auto* pieces : {&value.pieces, &value.intact}) {
            for (LayoutPiece& item : *pieces)
                piece(item);
        }
        for (LayoutCircle& circle : value.circles) {
            point(circle.center);
            circle.radius *= scale;
            texture(circle.texture);
        }
        for (Chain& chain : value.chains)
            ring(chain.points);
        texture(value.texture);
        // The edging stays in meters, since only the core reads it.
        for (Strip& strip : value.strips) {
            for (Vec2& vertex : strip.mesh.vertices)
                point(vertex);
        }
    }

    void joint(LayoutJoint& value, const std::vector<LayoutJoint>& all) const
    {
        for (Vec2* vector : {&value.anchorA, &value.anchorB, &value.linearOffset, &value.groundAnchorA,
                             &value.groundAnchorB, &value.target})
            point(*vector);
        value.axis.y = -value.axis.y;
        value.referenceAngle = -value.referenceAngle;
        for (double* amount : {&value.length, &value.lengthA, &value.lengthB, &value.maxForce})
            *amount *= scale;
        value.maxTorque *= scale * scale;
        if (value.breakForce)
            *value.breakForce *= scale;
        if (value.breakTorque)
            *value.breakTorque *= scale * scale;

        const auto turns = [](const LayoutJoint& some) { return some.type == JointType::Revolute; };
        value.motorSpeed *= value.type == JointType::Prismatic ? scale : -1;
        value.lowerLimit *= turns(value) ? -1 : scale;
        value.upperLimit *= turns(value) ? -1 : scale;
        if (turns(value))
            std::swap(value.lowerLimit, value.upperLimit);
        // The ratio stays one of radians and meters, but only the angle changes its sign.
        if (value.type == JointType::Gear && turns(all[value.joint1]) != turns(all[value.joint2]))
            value.ratio = -value.ratio;
    }
};

} // namespace

Layout inScreenUnits(Layout layout)
{
    const ToScreen convert{layout.pixelsPerMeter};
    convert.point(layout.gravity);
    for (LayoutBody& body : layout.bodies)
        convert.body(body);
    for (LayoutJoint& joint : layout.joints)
        convert.joint(joint, layout.joints);
    for (LayoutMarker& marker : layout.markers)
        convert.pose(marker.pose);
    for (LayoutImage& image : layout.images) {
        convert.pose(image.pose);
        image.size = image.size * convert.scale;
    }
    for (LayoutInstance& instance : layout.instances)
        convert.pose(instance.pose);
    for (auto& [material, look] : layout.looks)
        convert.look(look);
    return layout;
}

} // namespace kerf
