#include "export/exporters.h"
#include "export/layer_contents.h"
#include "export/object_notes.h"
#include "export/pixels.h"
#include "export/shared_options.h"
#include "export/tiled/tiled_document.h"
#include "metadata/metadata.h"

namespace kerf {
namespace {

class MapBuilder {
public:
    MapBuilder(const ExportJob& job, HostFormat host) : m_job(job), m_host(host), m_scale(job.layout.pixelsPerMeter) {}

    std::vector<Message> notes() const { return m_notes.messages(); }

    TiledDocument build()
    {
        const Layout& layout = m_job.layout;
        m_map.tileSize = static_cast<int>(std::lround(std::clamp(m_scale, 1.0, 1024.0)));
        m_map.className = layout.className;
        m_map.properties = propertiesOf({.className = layout.className, .properties = layout.properties});
        m_map.properties[metadataKey::level].text = packLevel(layout, m_host);
        size_t done = 0;
        for (const LayerContents& contents : layersOf(m_job)) {
            addLayer(contents.layer);
            for (const LayoutBody* body : contents.bodies) {
                m_job.progress.report(done++, layout.bodies.size());
                addBody(*body);
            }
            for (const LayoutMarker* marker : contents.markers)
                identify(add(marker->pose, TiledShape::Point), *marker, metadataKey::marker,
                         packMarker(*marker, m_host));
        }
        for (const LayoutJoint& joint : layout.joints)
            m_notes.add(Message::tr("this format has no joints, so they are left out"), noteLabel(joint, layout));
        for (const LayoutImage& image : layout.images)
            m_notes.add(Message::tr("images are left out of a Tiled map"), image.file);
        numberReferences(m_map.properties);
        for (auto& [layer, objects] : m_map.layers) {
            for (TiledObject& object : objects)
                numberReferences(object.properties);
        }
        return std::move(m_map);
    }

private:
    void addLayer(const Layer& source)
    {
        TiledLayer layer{.name = source.name, .hidden = source.hidden, .locked = source.locked};
        if (const std::string name = nativeText(source.name, m_host); name != source.name)
            m_notes.add(Message::tr("XML has no control characters, so this layer's name lost them"), name);
        if (source.id.isEmpty() && source.name.empty()) {
            layer.name = "base";
            layer.properties[metadataKey::base] = {.type = PropertyType::Flag, .flag = true};
        }
        m_map.layers.emplace_back().first = std::move(layer);
    }

    TiledObject& add(const Pose& pose, TiledShape shape)
    {
        return m_map.layers.back().second.emplace_back(TiledObject{.id = m_map.nextObjectId++,
                                                                   .position = toPixels(pose.position, m_scale),
                                                                   .rotation = clockwiseDegrees(pose.angle),
                                                                   .shape = shape});
    }

    TiledObject& addShape(const Pose& pose, TiledShape shape, const Surface& surface, const ShapeHints& hints)
    {
        TiledObject& object = add(pose, shape);
        object.properties[metadataKey::shape].text = packShape(surface, hints, m_host);
        return object;
    }

    void addBody(const LayoutBody& body)
    {
        std::vector<TiledObject>& objects = m_map.layers.back().second;
        const size_t first = objects.size();
        for (const LayoutPiece& piece : body.pieces) {
            addShape(body.pose, TiledShape::Polygon, piece, {{{}, piece.polygon.holes}}).points =
                toPixels(piece.polygon.outline, m_scale);
            if (!piece.polygon.holes.empty())
                m_notes.add(Message::tr("Tiled shows no holes; they are in the property kerf:shape"), body.name);
        }
        for (const LayoutCircle& circle : body.circles) {
            const Pose corner{body.pose.toWorld(circle.center + Vec2{-circle.radius, circle.radius}), body.pose.angle};
            addShape(corner, TiledShape::Ellipse, circle, {.center = circle.center}).size =
                Vec2{2, 2} * circle.radius * m_scale;
        }
        for (const LayoutChain& chain : body.chains) {
            Ring& points = addShape(body.pose, TiledShape::Polyline, chain, {}).points;
            points = toPixels(chain.points, m_scale);
            if (chain.loop)
                points.push_back(toPixels(chain.points.front(), m_scale));
        }
        if (objects.size() == first)
            add(body.pose, TiledShape::Point);
        identify(objects[first], body, metadataKey::body, packBody(body, m_host));
        for (size_t i = first + 1; i < objects.size(); ++i) {
            requireRoomInFile(m_repeatedBytes += body.name.size() + body.className.size() + body.id.size());
            objects[i].name = body.name;
            objects[i].className = body.className;
            objects[i].hidden = objects[first].hidden;
            objects[i].properties[metadataKey::partOf] = {PropertyType::Reference, body.id};
        }
        if (body.texture)
            m_notes.add(Message::tr("Tiled shows no textures; they are in the property kerf:body"), body.name);
    }

    void identify(TiledObject& object, const Tags& tags, const char* metadataName, const std::string& metadata)
    {
        m_numbers[tags.id] = object.id;
        object.name = tags.name;
        object.className = tags.className;
        const auto source = findObject(m_job.level, {tags.id});
        object.hidden = source && source->hidden;
        object.properties.merge(propertiesOf(tags));
        object.properties[metadataName].text = metadata;
    }

    Properties propertiesOf(const Tags& tags)
    {
        std::string text = tags.name + tags.className;
        for (const auto& [name, property] : tags.properties)
            text += name + property.text;
        if (nativeText(text, m_host) != text) {
            m_notes.add(Message::tr("XML has no control characters, so the exact text is only in Kerf's own property"),
                        xmlSafe(tags.name));
        }
        Properties native = nativeProperties(tags.properties, m_host);
        for (auto& [name, property] : native) {
            if (const Property& own = tags.properties.at(name); own.text == property.text && isTiledCompound(own))
                property = own;
        }
        return native;
    }

    void numberReferences(Properties& properties)
    {
        for (auto& [name, property] : properties) {
            if (property.type != PropertyType::Reference || property.text.empty())
                continue;
            property.number = static_cast<double>(m_numbers[property.text]);
            if (property.number == 0)
                m_notes.add(Message::tr("this property refers to something that is left out"), name);
        }
    }

    const ExportJob& m_job;
    HostFormat m_host;
    double m_scale;
    TiledDocument m_map;
    std::map<std::string, long long> m_numbers;
    ObjectNotes m_notes;
    size_t m_repeatedBytes = 0;
};

ExportResult writeTiled(const ExportJob& job)
{
    const bool isJson =
        job.file.endsWith(".tmj", Qt::CaseInsensitive) || job.file.endsWith(".json", Qt::CaseInsensitive);
    MapBuilder builder(job, isJson ? HostFormat::TiledJson : HostFormat::TiledXml);
    const TiledDocument map = builder.build();
    return {isJson ? tiledJsonOf(map) : tmxOf(map), builder.notes()};
}

} // namespace

Exporter tiledExporter()
{
    return {.name = "tiled",
            .title = Message::tr("Tiled map"),
            .suffixes = {"tmx", "tmj", "json"},
            .write = writeTiled,
            .options = {pixelsOption(), breakablesOption()},
            .mark = metadataKey::level};
}

} // namespace kerf
