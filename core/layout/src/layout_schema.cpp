#include <kerf/layout/layout_schema.h>
#include <kerf/layout/schema.h>

namespace kerf {
namespace {

constexpr int layoutVersion = 1;
constexpr Spelling full = Spelling::Full;
constexpr Range anIndex{0, std::numeric_limits<int>::max()};

void describeTags(Fields& fields, Tags& tags)
{
    fields.always().text("name", tags.name);
    fields.text("id", tags.id);
    fields.text("class", tags.className);
    fields.text("layer", tags.layer);
    fields.text("instance", tags.instance);
    fields.always().properties("properties", tags.properties);
}

void describePiece(Fields& fields, LayoutPiece& piece, bool isBreakable)
{
    describePolygon(fields, piece.polygon, full);
    fields.required().rings("fixtures", piece.fixtures);
    describeSurface(fields, piece, full);
    (isBreakable ? fields.always() : fields).flag("anchor", piece.anchor, false);
    fields.object("mesh", !piece.mesh.triangles.empty(), [&](Fields& mesh) {
        mesh.required().points("vertices", piece.mesh.vertices);
        mesh.required().points("uvs", piece.mesh.uvs);
        mesh.required().indices("triangles", piece.mesh.triangles);
    });
}

void describeBond(Fields& fields, Bond& bond)
{
    fields.required().integer("a", bond.a, 0, anIndex);
    fields.required().integer("b", bond.b, 0, anIndex);
    fields.required().number("length", bond.length, 0, limits::effort);
    fields.number("strength", bond.strength, 1, limits::coefficient);
    fields.flag("unbreakable", bond.unbreakable, false);
}

void describeJoint(Fields& fields, LayoutJoint& joint)
{
    describeTags(fields, joint);
    fields.required().integer("bodyA", joint.bodyA, 0, anIndex);
    fields.required().integer("bodyB", joint.bodyB, 0, anIndex);
    describeJointSettings(fields, joint, full);
    fields.integer("joint1", joint.joint1, -1, anIndex);
    fields.integer("joint2", joint.joint2, -1, anIndex);
}

} // namespace

void describeLayoutBody(Fields& fields, LayoutBody& body)
{
    describeTags(fields, body);
    describeBodySettings(fields, body, full);
    fields.required().number("mass", body.mass.mass, 0, limits::effort);
    fields.required().point("center", body.mass.center, {});
    fields.required().number("inertia", body.mass.inertia, 0, limits::effort);
    fields.point("originShift", body.originShift, {});
    fields.text("cutFrom", body.cutFrom);
    fields.flag("cuttable", body.cuttable, true);
    fields.optional("texture", body.texture,
                    [](Fields& item, Texture& texture) { describeTexture(item, texture, full); });
    fields.optionalValue("toughness", body.toughness, [](Fields& item, Fields::Key key, double& value) {
        item.number(key, value, 0, limits::effort);
    });
    fields.flag("toughnessByPiece", body.toughnessByPiece, false);
    fields.flag("reinforce", body.reinforce, true);
    fields.flag("fallsWhole", body.fallsWhole, false);
    fields.optional("onImpact", body.onImpact, describeImpactPattern);

    const bool isBreakable = body.toughness.has_value();
    fields.always().list("pieces", body.pieces,
                         [&](Fields& item, LayoutPiece& piece) { describePiece(item, piece, isBreakable); });
    fields.always().list("bonds", body.bonds, describeBond);
    (isBreakable ? fields.always() : fields).list("intact", body.intact, [](Fields& item, LayoutPiece& piece) {
        describePiece(item, piece, false);
    });
    fields.list("circles", body.circles, [](Fields& item, LayoutCircle& circle) {
        describeCircle(item, circle);
        describeSurface(item, circle, full);
    });
    fields.list("chains", body.chains, [](Fields& item, LayoutChain& chain) {
        describeChain(item, chain, full);
        describeSurface(item, chain, full);
    });
}

void describeLayout(Fields& fields, Layout& layout)
{
    const Layout standard;
    describeHeader(fields, "kerf-layout", layoutVersion);
    fields.always().point("gravity", layout.gravity, standard.gravity);
    fields.number("pixelsPerMeter", layout.pixelsPerMeter, standard.pixelsPerMeter, limits::pixelsPerMeter);
    fields.text("class", layout.className);
    fields.properties("properties", layout.properties);
    fields.texts("collisionBits", layout.collisionBits);
    fields.required().list("bodies", layout.bodies, describeLayoutBody);
    fields.list("joints", layout.joints, describeJoint);
    fields.list("markers", layout.markers, [](Fields& item, LayoutMarker& marker) {
        describeTags(item, marker);
        describePose(item, marker.pose, full);
        item.text("image", marker.image);
    });
    fields.list("images", layout.images, [](Fields& item, LayoutImage& image) {
        describeTags(item, image);
        item.integer("body", image.body, -1, anIndex);
        describeSprite(item, image, full);
    });
    fields.list("instances", layout.instances, [](Fields& item, LayoutInstance& instance) {
        describeTags(item, instance);
        item.required().text("source", instance.source);
        describePose(item, instance.pose, full);
    });
}

} // namespace kerf
