#include "export/exporters.h"
#include "export/picture/image_files.h"
#include "export/picture/picture_plan.h"
#include "export/pixels.h"
#include "export/shared_options.h"
#include "export/xml_writer.h"

#include <kerf/formats/files.h>
#include <kerf/formats/strip_painter.h>
#include <kerf/layout/mesh.h>
#include <kerf/level/play/body_look.h>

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
        : m_job(job), m_notes(notes), m_scale(job.layout.pixelsPerMeter),
          m_images(folderOf(job.file), job.layout.pixelArt, notes, m_budget)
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
            writeLayer(contents, plan);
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
                                 {"style", m_images.isCrisp(sprite.file) ? "image-rendering:pixelated" : ""},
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

    void writeLayer(const LayerContents& contents, const PicturePlan& plan)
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
            const auto image = plan.markerImages.find(marker);
            const std::string link = image != plan.markerImages.end() ? linkTo(image->second) : "";
            openObject(*marker, marker->pose, {"data-kerf-marker", packMarker(*marker, HostFormat::Svg)});
            if (link.empty())
                leaf("circle", circleAt({}, pictureStyle::markerRadius),
                     {{"fill", "none"}, {"stroke", hexOf(pictureStyle::accent)}, {"stroke-width", "2"}, decoration});
            else
                m_out.leaf("use",
                           {{"xlink:href", link}, {"transform", placementOf({}, image->second.size)}, decoration});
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
    std::string textureFill(const LayoutBody& body, const Texture& texture)
    {
        const std::string link = linkTo({texture.file});
        if (link.empty())
            return {};
        const Box tile = texture.tiled ? Box{{0, 0}, {1, 1}} : reachOf(body, texture);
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
    static Box reachOf(const LayoutBody& body, const Texture& texture)
    {
        Box box{{0, 0}, {1, 1}};
        const auto add = [&](const Ring& points) {
            for (const Vec2 point : points)
                box.add(textureCoordinate(texture, point));
        };
        for (const LayoutPiece& piece : body.pieces)
            add(piece.polygon.outline);
        for (const LayoutCircle& circle : body.circles)
            add(cornersOf({circle.center}, Vec2{2, 2} * circle.radius));
        return box;
    }

    // From one repeat of an image, as a unit square.
    std::string matrixOf(const QTransform& toBody) const
    {
        const QTransform m = toBody * QTransform::fromScale(m_scale, -m_scale);
        std::string text;
        for (const double value : {m.m11(), m.m12(), m.m21(), m.m22(), m.dx(), m.dy()})
            text += (text.empty() ? "matrix(" : " ") + roundedText(value, 7);
        return text + ')';
    }

    std::string polylineOf(const QPolygonF& points) const
    {
        std::string data;
        for (const QPointF point : points) {
            const Vec2 at = toPixels(Vec2{point.x(), point.y()}, m_scale);
            data += (data.empty() ? 'M' : ' ') + roundedText(at.x, 7) + ',' + roundedText(at.y, 7);
        }
        return data;
    }

    // SVG has no meshes, so each patch is filled with a pattern of its own.
    void writeStrip(const Strip& strip)
    {
        m_budget.spend(paint_cost::ofMesh(strip.mesh, 0));
        const std::string link = linkTo({strip.file});
        if (link.empty())
            return;
        const std::string art = newId("art");
        m_out.open("g", {decoration});
        // The tile is higher than the image, which must repeat only sideways.
        m_out.open("pattern", {{"id", art},
                               {"patternUnits", "userSpaceOnUse"},
                               {"y", "-0.5"},
                               {"width", "1"},
                               {"height", "2"},
                               {"viewBox", "0 -0.5 1 2"}});
        m_out.leaf("use", {{"xlink:href", link}});
        m_out.close();
        const StripPainter mesh(strip.mesh);
        std::string rim;
        for (const StripPainter::Patch& patch : mesh.patches()) {
            const std::string id = newId("patch");
            m_out.leaf("pattern",
                       {{"id", id}, {"xlink:href", '#' + art}, {"patternTransform", matrixOf(patch.placement)}});
            m_out.leaf("path", {{"d", polylineOf(patch.corners) + 'Z'},
                                {"fill", "url(#" + id + ')'},
                                {"shape-rendering", "crispEdges"}});
            for (const QLineF& line : patch.rim)
                rim += polylineOf(QPolygonF({line.p1(), line.p2()}));
        }
        if (const QColor color = rimColorOf(m_images.whole(strip.file)); color.isValid() && !rim.empty())
            m_out.leaf("path", {{"d", rim}, {"fill", "none"}, {"stroke", hexOf(color)}, {"stroke-linecap", "round"}});
        m_out.close();
    }

    void writeBody(const LayoutBody& body)
    {
        openObject(body, body.pose, {"data-kerf-body", packBody(body, HostFormat::Svg)});
        std::optional<Texture> last;
        std::string pattern;
        const auto looksOf = [&](const Surface& surface, const Texture* texture) -> Attributes {
            if (texture && last != *texture) {
                last = *texture;
                pattern = textureFill(body, *texture);
            }
            const bool isPlain = !texture || pattern.empty();
            const QColor fill = fillOf(body, surface);
            return {{"fill", isPlain ? hexOf(fill) : pattern},
                    {"fill-opacity", isPlain && fill.alpha() < 255 ? roundedText(fill.alphaF(), 3) : ""},
                    {"stroke", isPlain || (!body.cutFrom.empty() && body.strips.empty()) ? hexOf(fill.darker()) : ""},
                    // Smooth edges would let the background through between the pieces.
                    {"shape-rendering", !isPlain && !body.strips.empty() ? "crispEdges" : ""},
                    {"data-kerf-shape", packShape(surface, {}, HostFormat::Svg)}};
        };
        for (const LayoutPiece& piece : body.pieces)
            leaf("path", {{"d", pathOf(piece.polygon)}}, looksOf(piece, textureOf(body, piece)));
        for (const LayoutCircle& circle : body.circles)
            leaf("circle", circleAt(circle.center, circle.radius * m_scale), looksOf(circle, textureOf(body, circle)));
        for (const Strip& strip : body.strips)
            writeStrip(strip);
        for (size_t i = 0; i < body.chains.size(); ++i) {
            const LayoutChain& chain = body.chains[i];
            m_out.leaf(chain.loop ? "polygon" : "polyline",
                       {{"points", pointList(toPixels(chain.points, m_scale))},
                        {"fill", "none"},
                        {"stroke", hexOf(fillOf(body, chain).darker())},
                        {"stroke-width", "2"},
                        {"stroke-opacity", isCoveredByArt(body, i) ? "0" : ""},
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
