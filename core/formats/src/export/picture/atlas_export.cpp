#include "export/exporters.h"
#include "export/picture/painting.h"
#include "export/picture/picture_plan.h"
#include "export/shared_options.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/geometry/measure.h>
#include <kerf/json/writer.h>

#include <QFileInfo>

#include <array>
#include <bit>
#include <numbers>

namespace kerf {
namespace {

constexpr const char* atlasMark = "Kerf atlas";
// In pixels. It keeps filtering from blending neighbors, at the price of room on the sheet.
constexpr int padding = 2;

ExportOption bodiesOption()
{
    return {"bodies",
            ExportOption::Kind::Choice,
            Message::tr("Bodies"),
            Message::tr("Pack only breakable and cut bodies, or all."),
            {{"pieces", Message::tr("Breakable and cut bodies")}, {"all", Message::tr("All bodies")}}};
}

ExportOption bleedOption()
{
    return {.name = "bleed",
            .kind = ExportOption::Kind::Number,
            .label = Message::tr("Overlap in pixels"),
            .help = Message::tr("How far a sprite reaches over its neighbors to hide the seam. The default is 1.5."),
            .range = {0, 16},
            .standard = 1.5};
}

/// The sprite of one piece or circle. Its pixels lie on one grid with those of its body's other sprites.
struct Frame {
    const LayoutBody* body = nullptr;
    const Surface* surface = nullptr;
    const Texture* texture = nullptr;
    size_t index = 0; ///< Among the body's pieces, and then its circles.
    QPainterPath area;
    QRect inBody; ///< In pixels from the body's origin, with y down.
    QPoint inAtlas;
};

[[noreturn]] void failToFit(double side)
{
    throw Error(Message::tr("the sprites do not fit into %1 by %1 pixels; lower the pixels per meter or raise the "
                            "longest side")
                    .arg(side));
}

// How far the edge art reaches past the outline, which is furthest at a square corner.
double overhangOf(const LayoutBody& body)
{
    double overhang = 0;
    for (const EdgeArt& art : body.edging.arts)
        overhang = std::max(overhang, std::numbers::sqrt2 * std::min(art.overhang, art.size.y));
    return overhang;
}

std::vector<Frame> framesOf(const ExportJob& job, double bleed, int longestSide)
{
    const double scale = job.layout.pixelsPerMeter;
    const bool takesAll = bodiesOption().choiceIn(job.options) == "all";
    std::vector<Frame> frames;
    for (const LayoutBody& body : job.layout.bodies) {
        if (!takesAll && !body.toughness && body.cutFrom.empty())
            continue;
        size_t index = 0;
        const double overhang = overhangOf(body);
        const auto add = [&](const Surface& surface, const Texture* texture, const QPainterPath& area) {
            // A clear pixel all round keeps the edge smooth when the sprite turns.
            const double rim = std::max(bleed, overhang * scale) + 1;
            const QRectF box =
                QTransform::fromScale(scale, -scale).mapRect(area.boundingRect()).adjusted(-rim, -rim, rim, rim);
            if (std::max(box.width(), box.height()) > longestSide || box.center().manhattanLength() > 1e9)
                failToFit(longestSide);
            frames.push_back({&body, &surface, texture, index++, area, box.toAlignedRect()});
        };
        for (const LayoutPiece& piece : body.pieces)
            add(piece, textureOf(body, piece), pathOf(piece.polygon));
        for (const LayoutCircle& circle : body.circles)
            add(circle, textureOf(body, circle), pathOf(circle));
    }
    if (frames.empty())
        throw Error(takesAll ? Message::tr("no body has an area to draw")
                             : Message::tr("no body is breakable or cut; choose all bodies to pack the others"));
    return frames;
}

// In rows, tallest first, into the smallest sheet whose sides are powers of two or the longest allowed.
QSize pack(std::vector<Frame>& frames, int longestSide)
{
    std::vector<Frame*> byHeight;
    byHeight.reserve(frames.size());
    for (Frame& frame : frames)
        byHeight.push_back(&frame);
    std::ranges::stable_sort(byHeight, std::greater(), [](const Frame* frame) { return frame->inBody.height(); });
    for (int power = 64; power < 2 * longestSide; power *= 2) {
        const int side = std::min(power, longestSide);
        QPoint next(padding, padding);
        int bottom = 0;
        const auto place = [&](Frame* frame) {
            if (next.x() + frame->inBody.width() + padding > side)
                next = {padding, std::max(bottom, padding)};
            frame->inAtlas = next;
            next.rx() += frame->inBody.width() + padding;
            bottom = std::max(bottom, next.y() + frame->inBody.height() + padding);
            return next.x() <= side && bottom <= side;
        };
        if (std::all_of(byHeight.begin(), byHeight.end(), place))
            return {side, std::min(side, static_cast<int>(std::bit_ceil(static_cast<unsigned>(bottom))))};
    }
    failToFit(longestSide);
}

QPainterPath silhouetteOf(const LayoutBody& body)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const LayoutPiece& piece : body.toughness ? body.intact : body.pieces)
        path.addPath(pathOf(piece.polygon));
    for (const LayoutCircle& circle : body.circles)
        path.addPath(pathOf(circle));
    return path;
}

// The edges of the frame's shape that lie on the outline of its body.
QPainterPath outerBorderOf(const Frame& frame, Budget& budget)
{
    constexpr double tolerance = 1e-3;
    const LayoutBody& body = *frame.body;
    if (frame.index >= body.pieces.size() || body.pieces.size() == 1)
        return frame.area;
    QPainterPath border;
    forEachRing(body.pieces[frame.index].polygon, [&](const Ring& ring) {
        budget.spend(static_cast<double>(ring.size() * body.edging.edges.size()) * paint_cost::perImagePixel);
        // The first edge comes twice, so that the corner before it is joined too.
        for (size_t i = 0; i <= ring.size(); ++i) {
            const Vec2 from = ring[i % ring.size()];
            const Vec2 to = ring[(i + 1) % ring.size()];
            const auto holdsIt = [&](const Edging::Edge& edge) {
                return distance(edge.line, lerp(from, to, 0.5)) < tolerance;
            };
            if (std::ranges::none_of(body.edging.edges, holdsIt))
                continue;
            if (border.isEmpty() || border.currentPosition() != pointOf(from))
                border.moveTo(pointOf(from));
            border.lineTo(pointOf(to));
        }
    });
    return border;
}

const QRgb* rowOf(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

// A clear pixel takes the color of a neighbor, or filtering would darken the edges.
QRgb bledColor(const QImage& colors, QPoint at)
{
    for (const QPoint step : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        if (const QRgb color = rowOf(colors, at.y() + step.y())[at.x() + step.x()]; qAlpha(color) > 0)
            return color & RGB_MASK;
    }
    return 0;
}

class FramePainter {
public:
    FramePainter(QImage& atlas, const ExportJob& job, double bleed, ObjectNotes& notes)
        : m_atlas(atlas), m_scale(job.layout.pixelsPerMeter), m_bleed(bleed),
          m_images(folderOf(job.file), job.layout.pixelArt, notes, m_budget)
    {
    }

    /// The frames of a body must come in their order.
    void paint(const Frame& frame)
    {
        if (frame.index == 0)
            m_silhouette = frame.body->cutFrom.empty() ? silhouetteOf(*frame.body) : QPainterPath();
        const QRect& box = frame.inBody;
        m_budget.spend(paint_cost::ofOutline(frame.area.length() * m_scale, std::max(box.width(), box.height())));
        // In bands, since a sprite may be as large as the sheet.
        constexpr int rowsOfBand = 512;
        for (int top = box.top(); top <= box.bottom(); top += rowsOfBand) {
            m_budget.spend(m_silhouette.elementCount() * paint_cost::perStrokedPixel);
            for (const Strip& strip : frame.body->strips)
                m_budget.spend(paint_cost::ofMesh(strip.mesh, 0));
            paintBand(frame, box & QRect(box.left(), top, box.width(), rowsOfBand));
        }
    }

private:
    // The images have one more pixel all round than the band, so that each of its pixels has neighbors.
    void paintBand(const Frame& frame, const QRect& band)
    {
        const QRect box = band.adjusted(-1, -1, 1, 1);
        const QTransform toPixels(m_scale, 0, 0, -m_scale, -box.left(), -box.top());
        const auto painted = [&](const std::function<void(QPainter&)>& draw) {
            QImage image = blankImage(box.size());
            QPainter painter(&image);
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            draw(painter);
            painter.end();
            image.convertTo(QImage::Format_ARGB32);
            return image;
        };
        const auto paintArt = [&](QPainter& painter) {
            painter.setTransform(toPixels);
            paintStrips(painter, frame.body->strips, m_images);
        };
        const QImage colors = painted([&](QPainter& painter) {
            QPainterPath all;
            all.addRect(toPixels.inverted().mapRect(QRectF(QPointF(), box.size()).adjusted(-1, -1, 1, 1)));
            painter.setTransform(toPixels);
            paintSurface(painter, frame.area, all, frame.texture, fillOf(*frame.body, *frame.surface), m_images);
            paintArt(painter);
        });
        const QImage grown = painted([&](QPainter& painter) {
            const QPainterPath area = toPixels.map(frame.area);
            painter.fillPath(area, Qt::black);
            if (m_bleed > 0)
                painter.strokePath(area, QPen(Qt::black, 2 * m_bleed, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        });
        // The neighbors of a body that was cut off are other bodies, so it grows on every side.
        const QImage limit = !frame.body->cutFrom.empty() ? grown : painted([&](QPainter& painter) {
            painter.fillPath(toPixels.map(m_silhouette), Qt::black);
        });
        const QPoint corner = frame.inAtlas + box.topLeft() - frame.inBody.topLeft();
        for (int y = 1; y <= band.height(); ++y) {
            auto* sheet = reinterpret_cast<QRgb*>(m_atlas.scanLine(corner.y() + y));
            const std::array rows{rowOf(colors, y), rowOf(grown, y), rowOf(limit, y)};
            for (int x = 1; x <= band.width(); ++x) {
                const QRgb color = qAlpha(rows[0][x]) > 0 ? rows[0][x] : bledColor(colors, {x, y});
                const int alpha = qAlpha(color) * std::min(qAlpha(rows[1][x]), qAlpha(rows[2][x])) / 255;
                sheet[corner.x() + x] = qRgba(qRed(color), qGreen(color), qBlue(color), alpha);
            }
        }
        if (const double overhang = overhangOf(*frame.body); overhang > 0) {
            const QImage reach = painted([&](QPainter& painter) {
                painter.strokePath(toPixels.map(outerBorderOf(frame, m_budget)),
                                   QPen(Qt::black, 2 * overhang * m_scale, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
            });
            addOverhang(painted(paintArt), reach, limit, corner);
        }
    }

    // Outside the body, a sprite has the edge art that lies along its own part of the outline.
    void addOverhang(const QImage& art, const QImage& reach, const QImage& body, QPoint corner)
    {
        for (int y = 1; y + 1 < art.height(); ++y) {
            QRgb* sheet = reinterpret_cast<QRgb*>(m_atlas.scanLine(corner.y() + y)) + corner.x();
            for (int x = 1; x + 1 < art.width(); ++x) {
                const QRgb color = rowOf(art, y)[x];
                if (qAlpha(rowOf(body, y)[x]) < 255 && qAlpha(rowOf(reach, y)[x]) > 0 &&
                    qAlpha(color) > qAlpha(sheet[x]))
                    sheet[x] = color;
            }
        }
    }

    QImage& m_atlas;
    double m_scale;
    double m_bleed;
    Budget m_budget = paintBudget();
    ImageFiles m_images;
    QPainterPath m_silhouette;
};

std::string indexOf(const std::vector<Frame>& frames, QSize size, const QString& imageName, double scale)
{
    const auto sides = [](QSize value) {
        return "\"w\": " + std::to_string(value.width()) + ", \"h\": " + std::to_string(value.height());
    };
    const auto place = [](double x, double y) { return "\"x\": " + exactText(x) + ", \"y\": " + exactText(y); };
    JsonWriter out;
    out.beginObject();
    out.key("meta").beginObject();
    out.key("app").text(atlasMark);
    out.key("version").text("1.0");
    out.key("image").text(imageName.toStdString());
    out.key("format").text("RGBA8888");
    out.key("size").raw('{' + sides(size) + '}');
    out.key("scale").text("1");
    out.key("pixelsPerMeter").number(scale);
    out.endObject();
    out.key("frames").beginObject();
    for (const Frame& frame : frames) {
        const QRectF box = frame.inBody;
        const std::string own = sides(frame.inBody.size());
        out.key(frame.body->name + '/' + std::to_string(frame.index)).beginObject();
        out.key("frame").raw('{' + place(frame.inAtlas.x(), frame.inAtlas.y()) + ", " + own + '}');
        out.key("rotated").flag(false);
        out.key("trimmed").flag(false);
        out.key("spriteSourceSize").raw('{' + place(0, 0) + ", " + own + '}');
        out.key("sourceSize").raw('{' + own + '}');
        // Phaser reads the one, and PixiJS the other.
        for (const char* name : {"pivot", "anchor"})
            out.key(name).raw('{' + place(-box.left() / box.width(), -box.top() / box.height()) + '}');
        out.endObject();
    }
    out.endObject();
    out.endObject();
    return orThrow(out.finish());
}

ExportResult writeAtlas(const ExportJob& job)
{
    const QFileInfo index(job.file);
    if (index.suffix().toLower() == "png")
        throw Error(Message::tr("name the atlas's index, which ends in .json; the image is written beside it"));
    const double bleed = bleedOption().numberIn(job.options);
    const int longestSide = static_cast<int>(maxSizeOption().numberIn(job.options));
    std::vector<Frame> frames = framesOf(job, bleed, longestSide);
    QImage atlas = blankImage(pack(frames, longestSide), QImage::Format_ARGB32);
    ObjectNotes notes;
    FramePainter painter(atlas, job, bleed, notes);
    for (size_t i = 0; i < frames.size(); ++i) {
        job.progress.report(i, frames.size());
        painter.paint(frames[i]);
        if (!frames[i].body->chains.empty())
            notes.add(Message::tr("chains have no area, and get no sprite"), frames[i].body->name);
    }
    const QString imageName = index.completeBaseName() + ".png";
    return {QByteArray::fromStdString(indexOf(frames, atlas.size(), imageName, job.layout.pixelsPerMeter)),
            notes.messages(),
            {{index.path() + '/' + imageName, pngBytes(atlas, atlasMark)}}};
}

} // namespace

Exporter atlasExporter()
{
    return {.name = "atlas",
            .title = Message::tr("Sprite atlas"),
            .suffixes = {"json"},
            .write = writeAtlas,
            .options = {pixelsOption(), bodiesOption(), bleedOption(), maxSizeOption()},
            .mark = atlasMark};
}

} // namespace kerf
