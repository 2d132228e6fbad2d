#include "export/exporters.h"
#include "export/picture/painting.h"
#include "export/picture/picture_plan.h"
#include "export/shared_options.h"

#include <kerf/formats/files.h>
#include <kerf/level/play/body_look.h>

#include <numbers>

namespace kerf {
namespace {

constexpr const char* pictureMark = "Kerf picture";

QPen penOf(const QColor& color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

// All at once, so that a refusal comes before the painting.
void spendOnPainting(const PicturePlan& plan, double scale, Budget& budget)
{
    const auto fill = [&](double surface, bool isImage) {
        budget.spend(surface * scale * scale * (isImage ? paint_cost::perImagePixel : 1));
    };
    const auto outline = [&](double border, Vec2 size) {
        budget.spend(paint_cost::ofOutline(border * scale, std::max(size.x, size.y) * scale));
    };
    const auto polygon = [&](const Polygon& shape, bool isImage) {
        fill(area(shape), isImage);
        outline(perimeter(shape), bounds(shape.outline).size());
    };
    for (const LayerContents& contents : plan.layers) {
        if (contents.layer.hidden)
            continue;
        for (const LayoutBody* body : contents.bodies) {
            for (const LayoutPiece& piece : body->pieces)
                polygon(piece.polygon, textureOf(*body, piece) != nullptr);
            for (const LayoutCircle& circle : body->circles) {
                fill(std::numbers::pi * circle.radius * circle.radius, textureOf(*body, circle) != nullptr);
                outline(2 * std::numbers::pi * circle.radius, Vec2{2, 2} * circle.radius);
            }
            for (const LayoutChain& chain : body->chains)
                outline(perimeter({chain.points}), bounds(chain.points).size());
            for (const Strip& strip : body->strips)
                budget.spend(paint_cost::ofMesh(strip.mesh, scale));
        }
        for (const LayoutImage* image : contents.images)
            polygon({cornersOf({}, {std::abs(image->size.x), std::abs(image->size.y)})}, true);
    }
    for (const auto& [marker, sprite] : plan.markerImages)
        polygon({cornersOf({}, sprite.size)}, true);
    for (const Annotations::Group& group : plan.annotations.groups)
        polygon(group.polygon, false);
    budget.spend(static_cast<double>(plan.annotations.labels.size()) * paint_cost::perLabel);
}

class LevelPainter {
public:
    LevelPainter(QImage& canvas, const QTransform& toPixels, const ExportJob& job, ImageFiles& images)
        : m_painter(&canvas), m_toPixels(toPixels), m_job(job), m_images(images)
    {
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    }

    void paint(const LayerContents& contents, const PicturePlan& plan)
    {
        paintImages(contents, true);
        for (const LayoutBody* body : contents.bodies) {
            m_job.progress.report(m_bodiesDone++, m_job.layout.bodies.size());
            paintBody(*body);
        }
        paintImages(contents, false);
        for (const LayoutMarker* marker : contents.markers) {
            if (const auto image = plan.markerImages.find(marker); image != plan.markerImages.end()) {
                paintSprite(m_painter, image->second, m_toPixels, m_images);
                continue;
            }
            QPainterPath ring;
            ring.addEllipse(m_toPixels.map(pointOf(marker->pose.position)), pictureStyle::markerRadius,
                            pictureStyle::markerRadius);
            m_painter.strokePath(ring, penOf(pictureStyle::accent, 2));
        }
    }

    void paint(const Annotations& annotations)
    {
        for (const Annotations::Group& group : annotations.groups) {
            const QPainterPath path = m_toPixels.map(pathOf(group.polygon));
            QColor tint = group.color;
            tint.setAlphaF(static_cast<float>(pictureStyle::groupOpacity));
            m_painter.fillPath(path, tint);
            m_painter.strokePath(path, penOf(group.color, 1.5));
        }
        if (annotations.line) {
            m_painter.setPen(penOf(pictureStyle::ink, 1));
            m_painter.drawLine(m_toPixels.map(QLineF(pointOf(annotations.line->from), pointOf(annotations.line->to))));
        }
        for (const Annotations::Label& label : annotations.labels) {
            m_job.progress.report(1, 1);
            const QPointF at = m_toPixels.map(pointOf(label.at));
            QPainterPath dot;
            dot.addEllipse(at, pictureStyle::dotRadius, pictureStyle::dotRadius);
            m_painter.fillPath(dot, label.color);
            const QPainterPath text = labelPath(label.text).translated(at + pointOf(label.offset));
            m_painter.strokePath(text, penOf(pictureStyle::background, 3.5));
            m_painter.strokePath(text, penOf(label.color, 1.4));
        }
    }

private:
    void paintImages(const LayerContents& contents, bool isBehind)
    {
        for (const LayoutImage* sprite : contents.images) {
            const Pose carrier = sprite->body >= 0 ? m_job.layout.bodies[sprite->body].pose : Pose();
            if ((sprite->drawOrder < 0) == isBehind)
                paintSprite(m_painter, *sprite, transformOf(carrier) * m_toPixels, m_images);
        }
    }

    void paintBody(const LayoutBody& body)
    {
        const QTransform frame = transformOf(body.pose) * m_toPixels;
        const auto paintArea = [&](const QPainterPath& area, const Surface& surface, const Texture* texture) {
            m_painter.setTransform(frame);
            paintSurface(m_painter, area, area, texture, fillOf(body, surface), m_images);
            m_painter.resetTransform();
            if (!texture || (!body.cutFrom.empty() && body.strips.empty()))
                m_painter.strokePath(frame.map(area), penOf(fillOf(body, surface).darker().rgb(), 1));
        };
        // A texture is painted over the whole shape, since its pieces would show their seams.
        for (const LayoutPiece& whole : body.intact) {
            if (const Texture* texture = textureOf(body, whole))
                paintArea(pathOf(whole.polygon), whole, texture);
        }
        for (const LayoutPiece& piece : body.pieces) {
            if (const Texture* texture = textureOf(body, piece); !texture || body.intact.empty())
                paintArea(pathOf(piece.polygon), piece, texture);
        }
        for (const LayoutCircle& circle : body.circles)
            paintArea(pathOf(circle), circle, textureOf(body, circle));
        m_painter.setTransform(frame);
        paintStrips(m_painter, body.strips, m_images);
        m_painter.resetTransform();
        for (size_t i = 0; i < body.chains.size(); ++i) {
            if (isCoveredByArt(body, i))
                continue;
            const LayoutChain& chain = body.chains[i];
            QPainterPath path;
            path.addPolygon(polygonOf(chain.points));
            if (chain.loop)
                path.closeSubpath();
            m_painter.strokePath(frame.map(path), penOf(fillOf(body, chain).darker().rgb(), 2));
        }
    }

    QPainter m_painter;
    QTransform m_toPixels;
    const ExportJob& m_job;
    ImageFiles& m_images;
    size_t m_bodiesDone = 0;
};

// As on the canvas, an image's draw order counts for more than its layer.
LayerContents shownIn(const PicturePlan& plan)
{
    LayerContents shown;
    for (const LayerContents& contents : plan.layers) {
        if (contents.layer.hidden)
            continue;
        std::ranges::copy(contents.bodies, std::back_inserter(shown.bodies));
        std::ranges::copy(contents.images, std::back_inserter(shown.images));
        std::ranges::copy(contents.markers, std::back_inserter(shown.markers));
    }
    std::ranges::stable_sort(shown.images, {}, &LayoutImage::drawOrder);
    return shown;
}

ExportResult writePng(const ExportJob& job)
{
    constexpr double margin = pictureStyle::margin;
    ObjectNotes notes;
    const PicturePlan plan = planPicture(job, notes);
    const Vec2 extent = plan.bounds.size();
    const double room = std::floor(maxSizeOption().numberIn(job.options)) - 2 * margin;
    double scale = job.layout.pixelsPerMeter;
    if (const double longest = std::max(extent.x, extent.y); longest * scale > room) {
        scale = room / longest;
        notes.add(Message::tr("drawn at %1 pixels per meter, to keep within the longest side").arg(scale));
    }
    const auto side = [&](double meters) { return static_cast<int>(std::lround(meters * scale + 2 * margin)); };
    Budget budget = paintBudget();
    spendOnPainting(plan, scale, budget);
    QImage canvas = blankImage({side(extent.x), side(extent.y)});
    if (!transparentOption().flagIn(job.options))
        canvas.fill(pictureStyle::background);
    {
        const QTransform toPixels(scale, 0, 0, -scale, margin - plan.bounds.min.x * scale,
                                  margin + plan.bounds.max.y * scale);
        ImageFiles images(folderOf(job.file), job.layout.pixelArt, notes, budget);
        LevelPainter painter(canvas, toPixels, job, images);
        painter.paint(shownIn(plan), plan);
        painter.paint(plan.annotations);
    }
    return {pngBytes(canvas, pictureMark), notes.messages()};
}

} // namespace

Exporter pngExporter()
{
    return {.name = "png",
            .title = Message::tr("PNG picture"),
            .suffixes = {"png"},
            .write = writePng,
            .options = {pixelsOption(), breakablesOption(), lineOption(), orderOption(), transparentOption(),
                        maxSizeOption()},
            .mark = pictureMark};
}

} // namespace kerf
