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

void describeMesh(Fields& fields, Mesh& mesh)
{
    fields.required().points("vertices", mesh.vertices);
    fields.required().points("uvs", mesh.uvs);
    fields.required().indices("triangles", mesh.triangles);
}

void describeFullTexture(Fields& fields, Texture& texture)
{
    describeTexture(fields, texture, full);
}

// A list of objects, each of which names its material.
template <class Map, class DescribeValue>
void describeByMaterial(Fields& fields, Fields::Key key, Map& values, DescribeValue describe)
{
    std::vector<std::pair<std::string, typename Map::mapped_type>> entries(values.begin(), values.end());
    fields.list(key, entries, [&](Fields& item, auto& entry) {
        item.required().text("material", entry.first);
        describe(item, entry.second);
    });
    if (fields.isReading())
        values = Map(entries.begin(), entries.end());
}

void describeEdging(Fields& fields, Edging& edging)
{
    constexpr Range aTurn{-3.2, 3.2};
    fields.list("arts", edging.arts, describeEdgeArt);
    describeByMaterial(fields, "fresh", edging.fresh, describeEdgeArt);
    fields.list("edges", edging.edges, [&](Fields& item, Edging::Edge& edge) {
        item.required().point("from", edge.line.from, {});
        item.required().point("to", edge.line.to, {});
        item.integer("art", edge.art, -1, anIndex);
        item.integer("chain", edge.chain, -1, anIndex);
        item.number("uFrom", edge.start.u, 0, limits::coordinate);
        item.number("uTo", edge.end.u, 0, limits::coordinate);
        item.number("turnFrom", edge.start.turn, 0, aTurn);
        item.number("turnTo", edge.end.turn, 0, aTurn);
        item.flag("joinsFrom", edge.start.joins, true);
        item.flag("joinsTo", edge.end.joins, true);
    });
}

void describePiece(Fields& fields, LayoutPiece& piece, bool isBreakable)
{
    describePolygon(fields, piece.polygon, full);
    fields.required().rings("fixtures", piece.fixtures);
    describeSurface(fields, piece, full);
    (isBreakable ? fields.always() : fields).flag("anchor", piece.anchor, false);
    fields.optional("texture", piece.texture, describeFullTexture);
    fields.object("mesh", !piece.mesh.triangles.empty(), [&](Fields& mesh) { describeMesh(mesh, piece.mesh); });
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
    fields.optional("texture", body.texture, describeFullTexture);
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
        item.optional("texture", circle.texture, describeFullTexture);
    });
    fields.list("chains", body.chains, [](Fields& item, LayoutChain& chain) {
        describeChain(item, chain, full);
        describeSurface(item, chain, full);
    });
    fields.list("strips", body.strips, [](Fields& item, Strip& strip) {
        item.required().text("file", strip.file);
        item.required().object("mesh", true, [&](Fields& mesh) { describeMesh(mesh, strip.mesh); });
    });
    fields.object("edging", !body.edging.edges.empty() || !body.edging.fresh.empty(),
                  [&](Fields& item) { describeEdging(item, body.edging); });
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
    fields.texts("layers", layout.layers);
    fields.flag("pixelArt", layout.pixelArt, false);
    describeByMaterial(fields, "looks", layout.looks, describeLook);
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
