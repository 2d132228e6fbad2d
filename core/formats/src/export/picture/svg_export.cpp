#include "export/exporters.h"
#include "export/picture/image_files.h"
#include "export/picture/picture_plan.h"
#include "export/pixels.h"
#include "export/shared_options.h"
#include "export/xml_writer.h"

#include <kerf/formats/files.h>
#include <kerf/layout/mesh.h>

namespace kerf {
namespace {

using Attributes = XmlWriter::Attributes;

// An import passes over these elements.
const Attributes::value_type decoration{"data-kerf-decoration", "true"};

std::string hexOf(const QColor& color)
{
    return color.name().toStdString();
}

std::string pairText(Vec2 value)
{
    return exactText(value.x) + ' ' + exactText(value.y);
}

class SvgWriter {
public:
    SvgWriter(const ExportJob& job, ObjectNotes& notes)
        : m_job(job), m_notes(notes), m_scale(job.layout.pixelsPerMeter), m_images(folderOf(job.file), notes, m_budget)
    {
    }

    QByteArray write(const PicturePlan& plan)
    {
        const Vec2 margin{pictureStyle::margin, pictureStyle::margin};
        const Vec2 corner = toPixels(Vec2{plan.bounds.min.x, plan.bounds.max.y}, m_scale) - margin;
        const Vec2 size = plan.bounds.size() * m_scale + 2 * margin;
        m_out.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                           {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                           {"xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape"},
                           {"width", roundedText(size.x)},
                           {"height", roundedText(size.y)},
                           {"viewBox", pairText(corner) + ' ' + pairText(size)},
                           {"fill-rule", "evenodd"},
                           {"stroke-linejoin", "round"},
                           {"data-kerf-level", packLevel(m_job.layout, HostFormat::Svg)}});
        if (!transparentOption().flagIn(m_job.options)) {
            m_out.leaf("rect", {{"x", exactText(corner.x)},
                                {"y", exactText(corner.y)},
                                {"width", exactText(size.x)},
                                {"height", exactText(size.y)},
                                {"fill", hexOf(pictureStyle::background)},
                                decoration});
        }
        for (const LayerContents& contents : plan.layers)
            writeLayer(contents);
        writeAnnotations(plan.annotations);
        return m_out.finish();
    }

private:
    std::string transformOf(const Pose& pose) const
    {
        return "translate(" + pairText(toPixels(pose.position, m_scale)) + ") rotate(" +
               exactText(clockwiseDegrees(pose.angle)) + ')';
    }

    std::string placementOf(const Pose& pose, Vec2 size) const
    {
        return transformOf(pose) + " scale(" + pairText(size * m_scale) + ") translate(-0.5 -0.5)";
    }

    std::string pathOf(const Polygon& polygon) const
    {
        std::string data;
        forEachRing(polygon, [&](const Ring& ring) { data += 'M' + pointList(toPixels(ring, m_scale)) + 'Z'; });
        return data;
    }

    Attributes circleAt(Vec2 center, double radius) const
    {
        const Vec2 at = toPixels(center, m_scale);
        return {{"cx", exactText(at.x)}, {"cy", exactText(at.y)}, {"r", exactText(radius)}};
    }

    void leaf(const char* element, Attributes geometry, const Attributes& looks)
    {
        geometry.insert(geometry.end(), looks.begin(), looks.end());
        m_out.leaf(element, geometry);
    }

    std::string newId(const std::string& stem) { return stem + std::to_string(++m_ids); }

    // Embeds each image once, as a unit square, so that the picture needs no other file. Empty if it cannot be read.
    std::string linkTo(const Sprite& sprite)
    {
        const auto [entry, isNew] = m_links.try_emplace({sprite.file, sprite.sourceOrigin, sprite.sourceSize});
        const QImage image = isNew ? m_images.partFor(sprite) : QImage();
        if (!image.isNull()) {
            m_budget.spend(pixelCount(image) * paint_cost::perEncodedPixel);
            entry->second = '#' + newId("image");
            m_out.open("defs");
            m_out.leaf("image", {{"id", entry->second.substr(1)},
                                 {"width", "1"},
                                 {"height", "1"},
                                 {"preserveAspectRatio", "none"},
                                 {"xlink:href", "data:image/png;base64," + pngBytes(image).toBase64().toStdString()}});
            m_out.close();
        }
        return entry->second;
    }

    void writeImages(const LayerContents& contents, bool isBehind)
    {
        for (const LayoutImage* image : contents.images) {
            if (const std::string link = (image->drawOrder < 0) == isBehind ? linkTo(*image) : ""; !link.empty()) {
                m_out.leaf("use", {{"xlink:href", link},
                                   {"transform", placementOf(worldPoseOf(*image, m_job.layout), image->size)},
                                   {"opacity", exactText(image->opacity)}});
                m_notes.add(Message::tr("an image is drawn, but does not come back in an import"), image->file);
            }
        }
    }

    void writeLayer(const LayerContents& contents)
    {
        if (const std::string name = xmlSafe(contents.layer.name); name != contents.layer.name)
            m_notes.add(Message::tr("XML has no control characters, so this layer's name lost them"), name);
        m_out.open("g", {{"inkscape:groupmode", "layer"},
                         {"inkscape:label", contents.layer.name},
                         {"style", contents.layer.hidden ? "display:none" : ""},
                         {"data-kerf-layer", contents.layer.locked ? "locked" : "unlocked"}});
        writeImages(contents, true);
        for (const LayoutBody* body : contents.bodies) {
            m_job.progress.report(m_bodiesDone++, m_job.layout.bodies.size());
            writeBody(*body);
        }
        writeImages(contents, false);
        for (const LayoutMarker* marker : contents.markers) {
            openObject(*marker, marker->pose, {"data-kerf-marker", packMarker(*marker, HostFormat::Svg)});
            leaf("circle", circleAt({}, pictureStyle::markerRadius),
                 {{"fill", "none"}, {"stroke", hexOf(pictureStyle::accent)}, {"stroke-width", "2"}, decoration});
            m_out.close();
        }
        m_out.close();
    }

    void openObject(const Tags& tags, const Pose& pose, const Attributes::value_type& metadata)
    {
        m_out.open("g", {{"inkscape:label", tags.name}, {"transform", transformOf(pose)}, metadata});
        if (!tags.name.empty())
            m_out.leaf("title", {}, tags.name);
    }

    // The value of a `fill`, or empty. One that is not tiled lies in a tile large enough for the whole body.
    std::string textureFill(const LayoutBody& body)
    {
        const std::string link = body.texture ? linkTo({body.texture->file}) : "";
        if (link.empty())
            return {};
        const Texture& texture = *body.texture;
        const Box tile = texture.tiled ? Box{{0, 0}, {1, 1}} : reachOf(body);
        const std::string id = newId("texture");
        m_out.open("pattern", {{"id", id},
                               {"patternUnits", "userSpaceOnUse"},
                               {"x", exactText(tile.min.x)},
                               {"y", exactText(tile.min.y)},
                               {"width", exactText(tile.size().x)},
                               {"height", exactText(tile.size().y)},
                               {"viewBox", pairText(tile.min) + ' ' + pairText(tile.size())},
                               {"patternTransform", placementOf(texture.pose, texture.size)}});
        if (!texture.tiled && !body.pieces.empty()) {
            const std::string around = pointList(cornersOf({tile.center()}, tile.size()));
            m_out.leaf("path", {{"d", 'M' + around + "ZM0,0 1,0 1,1 0,1Z"},
                                {"fill", hexOf(fillOf(body, body.pieces.front()))}});
        }
        m_out.leaf("use", {{"xlink:href", link}});
        m_out.close();
        return "url(#" + id + ')';
    }

    // In texture coordinates, and at least the image itself.
    static Box reachOf(const LayoutBody& body)
    {
        Box box{{0, 0}, {1, 1}};
        const auto add = [&](const Ring& points) {
            for (const Vec2 point : points)
                box.add(textureCoordinate(*body.texture, point));
        };
        for (const LayoutPiece& piece : body.pieces)
            add(piece.polygon.outline);
        for (const LayoutCircle& circle : body.circles)
            add(cornersOf({circle.center}, Vec2{2, 2} * circle.radius));
        return box;
    }

    void writeBody(const LayoutBody& body)
    {
        openObject(body, body.pose, {"data-kerf-body", packBody(body, HostFormat::Svg)});
        const std::string texture = textureFill(body);
        const auto looksOf = [&](const Surface& surface) -> Attributes {
            const QColor fill = fillOf(body, surface);
            return {{"fill", texture.empty() ? hexOf(fill) : texture},
                    {"fill-opacity", texture.empty() && fill.alpha() < 255 ? roundedText(fill.alphaF(), 3) : ""},
                    {"stroke", texture.empty() || !body.cutFrom.empty() ? hexOf(fill.darker()) : ""},
                    {"data-kerf-shape", packShape(surface, {}, HostFormat::Svg)}};
        };
        for (const LayoutPiece& piece : body.pieces)
            leaf("path", {{"d", pathOf(piece.polygon)}}, looksOf(piece));
        for (const LayoutCircle& circle : body.circles)
            leaf("circle", circleAt(circle.center, circle.radius * m_scale), looksOf(circle));
        for (const LayoutChain& chain : body.chains) {
            m_out.leaf(chain.loop ? "polygon" : "polyline",
                       {{"points", pointList(toPixels(chain.points, m_scale))},
                        {"fill", "none"},
                        {"stroke", hexOf(fillOf(body, chain).darker())},
                        {"stroke-width", "2"},
                        {"data-kerf-shape", packShape(chain, {.isChain = true}, HostFormat::Svg)}});
        }
        m_out.close();
    }

    void writeAnnotations(const Annotations& annotations)
    {
        if (!annotations.line && annotations.labels.empty())
            return;
        m_out.open("g", {{"font-family", "sans-serif"}, {"font-size", "12"}, {"text-anchor", "middle"}, decoration});
        for (const Annotations::Group& group : annotations.groups) {
            m_out.leaf("path", {{"d", pathOf(group.polygon)},
                                {"fill", hexOf(group.color)},
                                {"fill-opacity", exactText(pictureStyle::groupOpacity)},
                                {"stroke", hexOf(group.color)},
                                {"stroke-width", "1.5"}});
        }
        if (const auto line = annotations.line) {
            m_out.leaf("polyline", {{"points", pointList(toPixels(Ring{line->from, line->to}, m_scale))},
                                    {"stroke", hexOf(pictureStyle::ink)}});
        }
        for (const Annotations::Label& label : annotations.labels) {
            constexpr Vec2 toBaseline{0, 4};
            const Vec2 at = toPixels(label.at, m_scale) + label.offset + toBaseline;
            leaf("circle", circleAt(label.at, pictureStyle::dotRadius), {{"fill", hexOf(label.color)}});
            m_out.leaf("text",
                       {{"x", roundedText(at.x, 9)},
                        {"y", roundedText(at.y, 9)},
                        {"fill", hexOf(label.color)},
                        {"stroke", hexOf(pictureStyle::background)},
                        {"stroke-width", "2"},
                        {"paint-order", "stroke"}},
                       label.text);
        }
        m_out.close();
    }

    const ExportJob& m_job;
    ObjectNotes& m_notes;
    double m_scale;
    Budget m_budget = paintBudget();
    ImageFiles m_images;
    XmlWriter m_out;
    std::map<std::tuple<std::string, Vec2, Vec2>, std::string> m_links;
    size_t m_bodiesDone = 0;
    int m_ids = 0;
};

ExportResult writeSvg(const ExportJob& job)
{
    ObjectNotes notes;
    const QByteArray bytes = SvgWriter(job, notes).write(planPicture(job, notes));
    return {bytes, notes.messages()};
}

} // namespace

Exporter svgExporter()
{
    return {.name = "svg",
            .title = Message::tr("SVG picture"),
            .suffixes = {"svg"},
            .write = writeSvg,
            .options = {pixelsOption(), breakablesOption(), lineOption(), orderOption(), transparentOption()},
            .mark = "data-kerf-level"};
}

} // namespace kerf
