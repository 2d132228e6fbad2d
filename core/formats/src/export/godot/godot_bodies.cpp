#include "export/godot/godot_scene.h"

#include <kerf/geometry/measure.h>
#include <kerf/json/value.h>
#include <kerf/layout/layout_schema.h>

namespace kerf {
namespace {

// Godot 3 turns a rigid body about its origin.
Vec2 nodeOriginOf(const LayoutBody& body)
{
    return body.type == BodyType::Dynamic ? body.mass.center : Vec2();
}

Tscn::Values filterValues(const CollisionFilter& filter)
{
    return {{"collision_layer", std::to_string(filter.category)}, {"collision_mask", std::to_string(filter.mask)}};
}

Tscn::Values surfaceValues(GodotScene& scene, const LayoutBody& body)
{
    const std::vector<const Surface*> solids = solidSurfacesOf(body);
    if (solids.empty())
        return {};
    const Surface& first = *solids.front();
    Tscn::Values values = filterValues(first.filter);
    values.emplace_back("physics_material_override",
                        scene.tscn.resource("PhysicsMaterial", {{"friction", Tscn::number(first.material.friction)},
                                                                {"bounce", Tscn::number(first.material.restitution)}}));
    return values;
}

Tscn::Values dynamicValues(GodotScene& scene, const LayoutBody& body)
{
    Tscn::Values values{{"mass", Tscn::number(body.mass.mass > 0 ? body.mass.mass : 1)},
                        {"inertia", Tscn::number(body.mass.inertia)},
                        {"gravity_scale", Tscn::number(body.gravityScale)},
                        {"linear_velocity", Tscn::vector(body.linearVelocity)},
                        {"angular_velocity", Tscn::number(body.angularVelocity)},
                        {"linear_damp", Tscn::number(body.linearDamping)},
                        {"angular_damp", Tscn::number(body.angularDamping)}};
    // A center of mass at the origin, and damping that replaces the project's.
    if (scene.tscn.isFour())
        values.insert(values.end(),
                      {{"center_of_mass_mode", "1"}, {"linear_damp_mode", "1"}, {"angular_damp_mode", "1"}});
    else if (!body.fixedRotation)
        // Godot 3 never updates the inverse mass of a body with an inertia of its own, so gravity would grow with
        // the mass. Setting the mode does update it, but resets the inertia, so it goes between the two.
        values.insert(values.begin() + 1, {"mode", "0"});
    if (body.fixedRotation)
        values.emplace_back(scene.tscn.pick("mode", "lock_rotation"), scene.tscn.pick("2", "true"));
    if (body.bullet)
        values.emplace_back("continuous_cd", "1");
    if (!body.allowSleep)
        values.emplace_back("can_sleep", "false");
    if (!body.awake)
        values.emplace_back("sleeping", "true");
    return values;
}

// In joules: what it costs on average to free one piece. Each bond holds two.
double meanPriceOf(const LayoutBody& body)
{
    double total = 0;
    for (const Bond& bond : body.bonds) {
        const LayoutPiece& a = body.pieces[bond.a];
        const LayoutPiece& b = body.pieces[bond.b];
        const double toughness =
            body.toughnessByPiece ? std::min(a.material.toughness, b.material.toughness) : *body.toughness;
        if (!bond.unbreakable && !(a.anchor && b.anchor && body.type != BodyType::Dynamic))
            total += 2 * bond.length * bond.strength * toughness;
    }
    return total / static_cast<double>(body.pieces.size());
}

// Every body that can break has one script, so a fixed one is a rigid body held still.
Tscn::Values breakableValues(GodotScene& scene, const LayoutBody& body)
{
    const bool isFixed = body.type != BodyType::Dynamic;
    const bool isStatic = body.type == BodyType::Static;
    Tscn::Values values;
    if (isFixed && scene.tscn.isFour())
        values = {{"freeze", "true"}, {"freeze_mode", isStatic ? "0" : "1"}};
    else if (isFixed)
        values = {{"mode", isStatic ? "1" : "3"}};
    const std::string price = Tscn::number(meanPriceOf(body));
    values.insert(values.end(), {{"script", scene.tscn.script("body")},
                                 {"break_energy", price},
                                 {"usual_energy", price},
                                 {"is_fixed", isFixed ? "true" : "false"}});
    return values;
}

// The body's entry in a layout, less what its nodes already hold and the add-on does not read.
std::string definitionOf(GodotScene& scene, LayoutBody body)
{
    static_cast<Tags&>(body) = {};
    body.cutFrom.clear();
    body.intact.clear();
    body.strips.clear();
    body.edging = {};
    const auto makeReadable = [&](auto& shapes) {
        for (Surface& surface : shapes)
            surface.properties = scene.tscn.readable(std::move(surface.properties));
    };
    makeReadable(body.pieces);
    makeReadable(body.circles);
    makeReadable(body.chains);
    for (LayoutPiece& piece : body.pieces)
        piece.mesh = {};
    return Tscn::dictionary([&](Fields& fields) { describeLayoutBody(fields, body); });
}

void addCollision(GodotScene& scene, const std::string& path, const LayoutBody& body, Vec2 origin)
{
    Tscn& tscn = scene.tscn;
    const auto add = [&](const Surface& surface, const std::vector<std::string>& shapes, Vec2 center) {
        const Tags tags{.className = surface.className, .properties = surface.properties};
        Tscn::Values meta{godotPartMark};
        if (!surface.material.name.empty())
            meta.emplace_back("kerf_material", quotedJson(surface.material.name));
        const std::string parent =
            surface.sensor ? tscn.addNode(path, "Sensor", "Area2D", filterValues(surface.filter), tags, {godotPartMark})
                           : path;
        for (const std::string& shape : shapes) {
            Tscn::Values values{{"shape", shape}};
            if (center != origin)
                values.emplace_back("position", Tscn::vector(center - origin));
            tscn.addNode(parent, "Shape", "CollisionShape2D", values, surface.sensor ? Tags() : tags, meta);
        }
    };
    for (const LayoutPiece& piece : solidPiecesOf(body)) {
        std::vector<std::string> shapes;
        shapes.reserve(piece.fixtures.size());
        for (const Ring& ring : piece.fixtures)
            shapes.push_back(
                tscn.resource("ConvexPolygonShape2D", {{"points", tscn.vectors(translated(ring, -origin))}}));
        add(piece, shapes, origin);
    }
    for (const LayoutCircle& circle : body.circles)
        add(circle, {tscn.resource("CircleShape2D", {{"radius", Tscn::number(circle.radius)}})}, circle.center);
    for (const LayoutChain& chain : body.chains) {
        std::vector<Vec2> ends;
        for (const Segment& segment : chain.loop ? edgesOf({chain.points}) : segmentsOf(chain.points))
            ends.insert(ends.end(), {segment.from - origin, segment.to - origin});
        add(chain, {tscn.resource("ConcavePolygonShape2D", {{"segments", tscn.vectors(ends)}})}, origin);
    }
}

} // namespace

void addGodotBody(GodotScene& scene, const std::string& parent, GodotBody& source)
{
    const LayoutBody& body = *source.body;
    const Vec2 origin = nodeOriginOf(body);
    const bool canBreak = body.toughness && !body.bonds.empty();
    Tscn::Values values = Tscn::placed({body.pose.toWorld(origin), body.pose.angle});
    const auto append = [&](const Tscn::Values& more) { values.insert(values.end(), more.begin(), more.end()); };
    append(surfaceValues(scene, body));
    if (body.type == BodyType::Dynamic)
        append(dynamicValues(scene, body));
    if (canBreak)
        append(breakableValues(scene, body));

    Tscn::Values meta;
    if (body.type == BodyType::Kinematic)
        meta = {{"kerf_velocity", Tscn::vector(body.linearVelocity)},
                {"kerf_spin", Tscn::number(body.angularVelocity)}};
    meta.emplace_back("kerf_definition", definitionOf(scene, *source.inMeters));
    const char* type = body.type == BodyType::Dynamic || canBreak ? "RigidBody2D"
                       : body.type == BodyType::Static            ? "StaticBody2D"
                                                       : scene.tscn.pick("KinematicBody2D", "AnimatableBody2D");
    source.path = scene.tscn.addNode(parent, body.name, type, values, body, meta);
    addCollision(scene, source.path, body, origin);
    addGodotLooks(scene, source.path, body, origin);
    addGodotStrips(scene, source, origin);
    // In a node of their own, no image's name can take that of a node which a script looks for.
    const std::string folder = source.images.empty() ? "" : scene.tscn.addNode(source.path, "Images", "Node2D");
    for (const LayoutImage& image : source.images)
        addGodotImage(scene, folder, image, origin);
}

std::vector<std::vector<LayoutImage>> imagesOfBodies(const Layout& layout)
{
    std::vector<std::vector<LayoutImage>> images(layout.bodies.size());
    for (const LayoutImage& image : layout.images) {
        if (image.body >= 0)
            images[image.body].push_back(image);
    }
    return images;
}

const std::vector<LayoutPiece>& solidPiecesOf(const LayoutBody& body)
{
    return body.intact.empty() ? body.pieces : body.intact;
}

std::vector<const Surface*> solidSurfacesOf(const LayoutBody& body)
{
    std::vector<const Surface*> solids;
    const auto gather = [&](const auto& shapes) {
        for (const Surface& surface : shapes) {
            if (!surface.sensor)
                solids.push_back(&surface);
        }
    };
    gather(solidPiecesOf(body));
    gather(body.circles);
    gather(body.chains);
    return solids;
}

} // namespace kerf
