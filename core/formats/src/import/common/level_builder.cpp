#include "import/common/level_builder.h"

#include "import/common/scanner.h"
#include "import/common/shapes.h"

#include <kerf/base/error.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/body_geometry.h>

namespace kerf {
namespace {

// With the level's ids in the seed, a second import of the same file gets other ids than the first.
Digest seedFor(Digest content, const std::optional<Level>& level)
{
    if (!level)
        return content;
    forEachKind(*level, [&](const auto& objects) {
        for (const auto& object : objects)
            content.add(object->id.text);
    });
    for (const Layer& layer : level->settings.layers)
        content.add(layer.id.text);
    return content;
}

std::vector<Vec2> pointsOf(Body& body)
{
    std::vector<Vec2> points{body.pose.position};
    forEachLocalPoint(body, [&](Vec2& point) { points.push_back(point); });
    return points;
}

void requireFewVertices(size_t count)
{
    if (count > limits::verticesOfShape) {
        throw Error(Message::tr("a shape has more than the limit of %1 vertices; try a larger tolerance")
                        .arg(limits::verticesOfShape));
    }
}

} // namespace

LevelBuilder::LevelBuilder(Digest content, const ImportOptions& options, const ImportTarget& target, Progress progress)
    : m_options(options), m_target(target), m_progress(std::move(progress)), m_seed(seedFor(content, target.level)),
      m_ids(m_seed)
{
    if (target.level) {
        m_settings.pixelsPerMeter = target.level->settings.pixelsPerMeter;
        for (const Layer& layer : target.level->settings.layers)
            m_layerIds.emplace(layer.name, layer.id);
    }
    m_settings.pixelsPerMeter = options.pixelsPerMeter.value_or(m_settings.pixelsPerMeter);
}

void LevelBuilder::suggestPixelsPerMeter(double pixelsPerMeter)
{
    if (!m_target.level && !m_options.pixelsPerMeter && limits::pixelsPerMeter.contains(pixelsPerMeter))
        m_settings.pixelsPerMeter = pixelsPerMeter;
}

std::optional<Vec2> LevelBuilder::sizeOfPicture(const std::string& path)
{
    const auto [entry, isNew] = m_pictureSizes.try_emplace(path);
    if (isNew)
        entry->second = pictureSize(path);
    return entry->second;
}

Id LevelBuilder::idFor(std::string_view key) const
{
    return m_keys.try_emplace(IdSource(Digest(m_seed).add(key)).next(), key).first->first;
}

Id LevelBuilder::layerNamed(const std::string& name, bool hidden, bool locked)
{
    if (name.empty() && !hidden)
        return {};
    m_budget.textBytes.spend(name.size());
    const auto [entry, isNew] = m_layerIds.emplace(name, idFor("layer " + name));
    if (isNew)
        m_settings.layers.push_back({entry->second, name, hidden, locked});
    return entry->second;
}

void LevelBuilder::adoptMaterial(const Material& material)
{
    if (m_materialNames.insert(material.name).second)
        m_settings.materials.push_back({material});
}

void LevelBuilder::registerObject(Object& object)
{
    m_budget.objects.spend(1);
    m_budget.textBytes.spend(object.name.size() + object.className.size() + bytesOf(object.properties));
    while (object.id.isEmpty() || m_identities.contains(object.id))
        object.id = m_ids.next();
    const auto key = m_keys.find(object.id);
    m_identities[object.id] = {key == m_keys.end() ? "" : key->second, object.name, !object.layer.isEmpty()};
    if (object.layer.isEmpty())
        object.layer = m_target.layer;
}

void LevelBuilder::registerImageFile(const std::string& path)
{
    m_budget.textBytes.spend(path.size());
    if (!path.empty() && !m_madeFiles.contains(path) && !isPlainFile(path)) {
        leftOut(Message::tr("the pictures of image files that are missing; their links are kept"),
                Message::verbatim(excerpt(path.substr(path.rfind('/') + 1))));
    }
}

void LevelBuilder::repairShape(Shape shape, std::vector<Shape>& shapes, const Message& place)
{
    const auto keep = [&](auto geometry) {
        m_budget.shapes.spend(1);
        m_budget.textBytes.spend(bytesOf(shape));
        shape.id = m_ids.next();
        shape.geometry = std::move(geometry);
        shapes.push_back(shape);
    };
    if (const Circle* circle = shape.circle()) {
        requireWithinReach({{circle->radius, 0}});
        if (circle->radius > 0.001)
            keep(*circle);
        else
            leftOut(Message::tr("circles without a radius"), place);
    } else if (const Chain* chain = shape.chain()) {
        Chain thin = thinnedChain(*chain);
        requireFewVertices(thin.points.size());
        if (thin.points.empty()) {
            leftOut(Message::tr("chains too short for Box2D"), place);
            return;
        }
        if (thin.points.size() < chain->points.size())
            repaired(Message::tr("chains thinned where points lay closer than 0.025 m"), place);
        keep(std::move(thin));
    } else {
        requireFewVertices(vertexCount(*shape.polygon()));
        std::vector<Ring> rings;
        forEachRing(*shape.polygon(), [&](const Ring& ring) { rings.push_back(ring); });
        std::vector<Polygon> parts{tidied(*shape.polygon())};
        if (parts[0].outline.size() < 3 || findFlaw(parts[0])) {
            parts = filled(std::move(rings), FillRule::EvenOdd, m_budget.fill);
            if (parts.empty())
                leftOut(Message::tr("shapes without area"), place);
            else
                repaired(Message::tr("outlines that crossed themselves"), place);
        }
        if (std::erase_if(parts, isSliver) > 0)
            leftOut(Message::tr("slivers, too thin for Box2D at this scale"), place);
        for (Polygon& part : parts) {
            requireFewVertices(vertexCount(part));
            keep(std::move(part));
        }
    }
}

void LevelBuilder::centerOrigin(Body& body, const Message& place)
{
    moveOrigin(body, area(body) > 0 ? massOf({}, body).center : localBounds(body).center());
    // Rounding can push a vertex that touched an edge across it.
    for (Shape& shape : std::exchange(body.shapes, {})) {
        if (shape.polygon() && findFlaw(tidied(*shape.polygon())))
            repairShape(std::move(shape), body.shapes, place);
        else
            body.shapes.push_back(std::move(shape));
    }
}

void LevelBuilder::addBody(Body body, BodyPlacement placement, const Message& place)
{
    const bool needsShapes = placement != BodyPlacement::AsIs && placement != BodyPlacement::Exact;
    const bool hadShapes = !body.shapes.empty();
    atPlace(place, [&] {
        registerObject(body);
        const std::vector<Vec2> points = pointsOf(body);
        m_budget.vertices.spend(points.size());
        requireWithinReach(points);
        requireWithinReach({body.linearVelocity, body.texture ? body.texture->size : Vec2()});
        if (body.shapes.empty() && needsShapes)
            leftOut(Message::tr("bodies without shapes"), place);
        for (Shape& shape : std::exchange(body.shapes, {}))
            repairShape(std::move(shape), body.shapes, place);
    });
    if (body.shapes.empty() && needsShapes)
        return;
    body.type = m_options.bodyType.value_or(body.type);
    if (body.shapes.empty() && hadShapes && body.type == BodyType::Dynamic) {
        leftOut(Message::tr("dynamic bodies that lost all their shapes"), place);
        return;
    }
    if (body.texture)
        registerImageFile(body.texture->file);
    if (placement == BodyPlacement::Centered) {
        atPlace(place, [&] { centerOrigin(body, place); });
    } else if (placement == BodyPlacement::InRow) {
        m_identities.at(body.id).hasPlace = false;
        const Box box = localBounds(body);
        body.pose.position.x = m_rowEnd ? *m_rowEnd - box.min.x : 0;
        m_rowEnd = body.pose.position.x + box.max.x + 0.1 * length(box.size());
    }
    atPlace(place, [&] { requireWithinReach(pointsOf(body)); });
    if (placement == BodyPlacement::Exact)
        m_exactBodies.insert(body.id);
    m_bodies.push_back(std::move(body));
}

void LevelBuilder::addJoint(Joint joint)
{
    atPlace(describe(joint), [&] {
        registerObject(joint);
        requireWithinReach(
            {joint.anchorA, joint.anchorB, joint.linearOffset, joint.groundAnchorA, joint.groundAnchorB, joint.target});
    });
    m_joints.push_back(std::move(joint));
}

void LevelBuilder::addMarker(Marker marker, const Message& place)
{
    atPlace(place, [&] {
        registerObject(marker);
        requireWithinReach({marker.pose.position});
    });
    registerImageFile(marker.image);
    m_markers.push_back(std::move(marker));
}

void LevelBuilder::addImage(Image image, const Message& place)
{
    if (image.file.empty()) {
        leftOut(Message::tr("images that name no file on this computer"), place);
        return;
    }
    atPlace(place, [&] {
        registerObject(image);
        requireWithinReach({image.pose.position, image.size});
    });
    registerImageFile(image.file);
    m_images.push_back(std::move(image));
}

double LevelBuilder::within(Range range, double value, std::string_view key, const Message& place)
{
    if (range.contains(value))
        return value;
    repaired(
        Message::tr("\"%1\" brought into the range from %2 to %3").arg(std::string(key)).arg(range.min).arg(range.max),
        place);
    return value > range.max ? range.max : range.min;
}

Message nameOr(std::string_view name, const Message& otherwise)
{
    return name.empty() ? otherwise : Message::verbatim('"' + excerpt(name) + '"');
}

} // namespace kerf
