#include "export/exporters.h"
#include "export/image_notes.h"
#include "export/rube/rube_writer.h"
#include "export/shared_options.h"
#include "metadata/metadata.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>

// The loaders take an absent key as zero or false, so every key that matters is written.

namespace kerf {
namespace {

// Only a shape's first fixture is given hints.
void beginFixture(RubeWriter& out, const Surface& surface, const std::optional<ShapeHints>& hints, const char* kind)
{
    out.beginObject();
    out.key("density").number(surface.material.density);
    out.key("friction").number(surface.material.friction);
    out.key("restitution").number(surface.material.restitution);
    out.key("sensor").flag(surface.sensor);
    out.key("filter-categoryBits").integer(surface.filter.category);
    out.key("filter-maskBits").integer(surface.filter.mask);
    out.key("filter-groupIndex").integer(surface.filter.group);
    if (const auto name = surface.properties.find("name");
        name != surface.properties.end() && name->second.type == PropertyType::Text)
        out.key("name").text(name->second.text);
    out.customProperties(surface.properties, hints ? metadataKey::shape : nullptr,
                         hints ? packShape(surface, *hints, HostFormat::Rube) : "");
    out.key(kind).beginObject();
}

void endFixture(RubeWriter& out)
{
    out.endObject();
    out.endObject();
}

// A loader adds fixtures one by one, and Box2D asserts if the first is so small and far out that its inertia cancels.
std::vector<LayoutPiece> inSafeOrder(std::vector<LayoutPiece> pieces)
{
    for (LayoutPiece& piece : pieces)
        std::ranges::stable_sort(piece.fixtures, std::greater(), signedArea);
    const auto inertiaRatio = [](const LayoutPiece& piece) {
        const MassProperties first = massProperties({piece.fixtures.front()}, 1);
        return piece.material.density > 0 ? first.mass * dot(first.center, first.center) / first.inertia : 0;
    };
    // Lower reorders more fixtures than need be; higher leaves Box2D fewer digits of the inertia.
    constexpr double farthest = 1e4;
    if (std::ranges::any_of(pieces, [&](const LayoutPiece& piece) { return inertiaRatio(piece) > farthest; }))
        std::ranges::stable_sort(pieces, {}, inertiaRatio);
    return pieces;
}

void writeChain(RubeWriter& out, const LayoutChain& chain)
{
    beginFixture(out, chain, ShapeHints(), "chain");
    std::vector<Vec2> points = chain.points;
    if (chain.loop) {
        points.push_back(points.front());
        out.vector("prevVertex", chain.points.back());
        out.vector("nextVertex", chain.points[1]);
    }
    out.key("hasPrevVertex").flag(chain.loop);
    out.key("hasNextVertex").flag(chain.loop);
    out.vertices("vertices", points);
    endFixture(out);
}

void writeFixtures(RubeWriter& out, const LayoutBody& body)
{
    out.key("fixture").beginArray();
    for (const LayoutPiece& piece : body.type == BodyType::Dynamic ? inSafeOrder(body.pieces) : body.pieces) {
        std::optional hints = ShapeHints{.polygon = piece.polygon,
                                         .fixtureCount = static_cast<int>(piece.fixtures.size()),
                                         .fixtureDigest = digestOf(piece.fixtures)};
        for (const Ring& fixture : piece.fixtures) {
            beginFixture(out, piece, hints, "polygon");
            out.vertices("vertices", fixture);
            endFixture(out);
            hints.reset();
        }
    }
    for (const LayoutCircle& circle : body.circles) {
        beginFixture(out, circle, ShapeHints(), "circle");
        out.vector("center", circle.center);
        out.key("radius").number(circle.radius);
        endFixture(out);
    }
    for (const LayoutChain& chain : body.chains)
        writeChain(out, chain);
    out.endArray();
}

void writeBody(RubeWriter& out, const LayoutBody& body, const char* metadataName, const std::string& metadata)
{
    const bool isDynamic = body.type == BodyType::Dynamic;
    const MassProperties& mass = body.mass;
    // A loader gives the velocity to the origin, and Box2D adds the spin's share when the center of mass moves.
    const Vec2 spin = isDynamic ? leftNormal(rotated(mass.center, body.pose.angle)) * body.angularVelocity : Vec2();
    out.beginObject();
    out.key("name").text(body.name);
    out.key("type").integer(static_cast<int>(body.type));
    out.vector("position", body.pose.position);
    out.key("angle").number(body.pose.angle);
    out.vector("linearVelocity", body.linearVelocity - spin);
    out.key("angularVelocity").number(body.angularVelocity);
    out.key("linearDamping").number(body.linearDamping);
    out.key("angularDamping").number(body.angularDamping);
    out.key("gravityScale").number(body.gravityScale);
    out.key("allowSleep").flag(body.allowSleep);
    out.key("awake").flag(body.awake);
    out.key("active").flag(body.enabled);
    out.key("fixedRotation").flag(body.fixedRotation);
    out.key("bullet").flag(body.bullet);
    if (isDynamic) {
        out.key("massData-mass").number(mass.mass);
        out.vector("massData-center", mass.center);
        out.key("massData-I").number(mass.inertia > 0 ? mass.inertia + mass.mass * dot(mass.center, mass.center) : 0);
    }
    out.customProperties(body.properties, metadataName, metadata);
    writeFixtures(out, body);
    out.endObject();
}

void writeWorld(RubeWriter& out, const Layout& layout)
{
    out.customProperties(layout.properties, metadataKey::level, packLevel(layout, HostFormat::Rube));
    out.vector("gravity", layout.gravity);
    for (const char* name : {"allowSleep", "autoClearForces", "warmStarting", "continuousPhysics"})
        out.key(name).flag(true);
    out.key("subStepping").flag(false);
    out.key("stepsPerSecond").integer(60);
    out.key("velocityIterations").integer(8);
    out.key("positionIterations").integer(3);
    std::vector<std::string> names;
    for (size_t bit = 0; bit < 32; ++bit) {
        const bool isNamed = bit < layout.collisionBits.size() && !layout.collisionBits[bit].empty();
        names.push_back(quotedJson(isNamed ? layout.collisionBits[bit] : "bitplane" + std::to_string(bit + 1)));
    }
    out.key("collisionbitplanes").beginObject();
    out.key("names").row(names);
    out.endObject();
}

ExportResult writeRube(const ExportJob& job)
{
    const Layout& layout = job.layout;
    ObjectNotes notes;
    noteUnreadableImages(job, notes);
    RubeWriter out;
    out.beginObject();
    writeWorld(out, layout);
    out.key("body").beginArray();
    for (size_t i = 0; i < layout.bodies.size(); ++i) {
        job.progress.report(i, layout.bodies.size());
        const LayoutBody& body = layout.bodies[i];
        writeBody(out, body, metadataKey::body, packBody(body, HostFormat::Rube));
        if (!body.chains.empty())
            notes.add(Message::tr("before Box2D 2.4.1 a chain is solid on both sides"), body.name);
    }
    for (const LayoutMarker& marker : layout.markers) {
        writeBody(out, {static_cast<const Tags&>(marker), {BodyType::Static, marker.pose}}, metadataKey::marker,
                  packMarker(marker, HostFormat::Rube));
        notes.add(Message::tr("R.U.B.E has no markers, so each is a static body without fixtures"), noteLabel(marker));
    }
    out.endArray();
    // The layout lists gears last, as the loaders need.
    out.key("joint").beginArray();
    for (const LayoutJoint& joint : layout.joints)
        writeRubeJoint(out, joint, layout, notes);
    out.endArray();
    out.key("image").beginArray();
    writeRubeImages(out, layout, folderOf(job.file).toStdString(), notes);
    out.endArray();
    out.endObject();
    return {QByteArray::fromStdString(orThrow(out.finish())), notes.messages()};
}

} // namespace

Exporter rubeExporter()
{
    return {.name = "rube",
            .title = Message::tr("R.U.B.E scene"),
            .suffixes = {"json"},
            .write = writeRube,
            .options = {pixelsOption(), profileOption(), breakablesOption()},
            .mark = metadataKey::level};
}

} // namespace kerf
