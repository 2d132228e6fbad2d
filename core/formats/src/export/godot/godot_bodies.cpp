#include "export/godot/godot_scene.h"

#include <kerf/geometry/measure.h>
#include <kerf/json/value.h>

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

// Godot gives a body one material and one filter: here, those of its first solid shape.
Tscn::Values surfaceValues(GodotScene& scene, const LayoutBody& body, const std::string& name)
{
    std::vector<const Surface*> solids;
    const auto gather = [&](const auto& shapes) {
        for (const Surface& surface : shapes) {
            if (!surface.sensor)
                solids.push_back(&surface);
            if (surface.filter.group != 0)
                scene.notes.add(Message::tr("Godot has no collision groups"), name);
            if (!scene.tscn.isFour() && surface.filter.mask != CollisionFilter().mask)
                scene.notes.add(Message::tr("in Godot 3 two bodies collide if either one's mask allows it"), name);
        }
    };
    gather(solidPiecesOf(body));
    gather(body.circles);
    gather(body.chains);
    if (solids.empty())
        return {};
    const Surface& first = *solids.front();
    for (const Surface* other : solids) {
        if (other->filter != first.filter || other->material.friction != first.material.friction ||
            other->material.restitution != first.material.restitution)
            scene.notes.add(Message::tr("Godot gives a body one material and one filter: its first shape's"), name);
    }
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

// Only a rigid body hears of its contacts, so a fixed one that can break is a rigid body held still.
Tscn::Values breakableValues(GodotScene& scene, const GodotBody& source)
{
    const bool isFixed = source.body->type != BodyType::Dynamic;
    Tscn::Values values{{scene.tscn.pick("contacts_reported", "max_contacts_reported"), "16"},
                        {"contact_monitor", "true"}};
    if (isFixed && scene.tscn.isFour())
        values.insert(values.end(), {{"freeze", "true"}, {"freeze_mode", "1"}});
    else if (isFixed)
        values.emplace_back("mode", "3");
    values.insert(values.end(), {{"script", scene.tscn.script("breakable")},
                                 {"break_energy", Tscn::number(source.pieces.breakEnergy)},
                                 {"pixels_per_meter", Tscn::number(scene.layout.pixelsPerMeter)},
                                 {"is_fixed", isFixed ? "true" : "false"}});
    return values;
}

void addCollision(GodotScene& scene, const std::string& path, const LayoutBody& body, Vec2 origin)
{
    Tscn& tscn = scene.tscn;
    const auto add = [&](const Surface& surface, const std::vector<std::string>& shapes, Vec2 center) {
        const Tags tags{.className = surface.className, .properties = surface.properties};
        Tscn::Values meta;
        if (!surface.material.name.empty())
            meta.emplace_back("kerf_material", quotedJson(surface.material.name));
        const std::string parent =
            surface.sensor ? tscn.addNode(path, "Sensor", "Area2D", filterValues(surface.filter), tags) : path;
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

void addBodyNode(GodotScene& scene, const std::string& parent, GodotBody& source, Vec2 parentOrigin,
                 const std::string& noteName)
{
    const LayoutBody& body = *source.body;
    const Vec2 origin = nodeOriginOf(body);
    const bool canBreak = !source.pieces.layout.bodies.empty();
    Tscn::Values values = Tscn::placed({body.pose.toWorld(origin) - parentOrigin, body.pose.angle});
    const auto append = [&](const Tscn::Values& more) { values.insert(values.end(), more.begin(), more.end()); };
    append(surfaceValues(scene, body, noteName));
    if (body.type == BodyType::Dynamic)
        append(dynamicValues(scene, body));
    if (canBreak)
        append(breakableValues(scene, source));

    Tscn::Values meta;
    if (body.type == BodyType::Kinematic)
        meta = {{"kerf_velocity", Tscn::vector(body.linearVelocity)},
                {"kerf_spin", Tscn::number(body.angularVelocity)}};
    const char* type = body.type == BodyType::Dynamic || canBreak ? "RigidBody2D"
                       : body.type == BodyType::Static            ? "StaticBody2D"
                                                       : scene.tscn.pick("KinematicBody2D", "AnimatableBody2D");
    source.path = scene.tscn.addNode(parent, body.name, type, values, body, meta);
    addCollision(scene, source.path, body, origin);
    addGodotLooks(scene, source.path, body, origin);
    // In a node of their own, no image's name can take that of a node which a script looks for.
    const std::string folder = source.images.empty() ? "" : scene.tscn.addNode(source.path, "Images", "Node2D");
    for (const LayoutImage& image : source.images)
        addGodotImage(scene, folder, image, origin);
}

} // namespace

void addGodotBody(GodotScene& scene, const std::string& parent, GodotBody& body)
{
    const std::string& name = body.body->name;
    if (!body.body->enabled)
        scene.notes.add(Message::tr("in Godot the body starts enabled"), name);
    if (!body.body->chains.empty())
        scene.notes.add(Message::tr("in Godot a chain is solid on both sides"), name);
    addBodyNode(scene, parent, body, {}, name);

    const Layout& pieces = body.pieces.layout;
    if (pieces.bodies.empty())
        return;
    scene.notes.add(Message::tr("in Godot a hard enough impact swaps the body for all its pieces at once, which is "
                                "coarser than the play test"),
                    name);
    const std::string folder = scene.tscn.addNode(body.path, "Pieces", "Node2D", {{"visible", "false"}});
    auto images = imagesOfBodies(pieces);
    for (size_t index = 0; index < pieces.bodies.size(); ++index) {
        GodotBody piece{&pieces.bodies[index], std::move(images[index])};
        addBodyNode(scene, folder, piece, nodeOriginOf(*body.body), name);
    }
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

} // namespace kerf
