#include "export/picture/painting.h"
#include "export/shared_options.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>
#include <kerf/geometry/detail/measure.h>
#include <kerf/runtime/detail/json_writer.h>

#include <QFileInfo>

#include <bit>

namespace kerf {
namespace {

constexpr const char* atlasMark = "Kerf atlas";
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

std::vector<Frame> framesOf(const ExportJob& job, double bleed, int longestSide)
{
    const double scale = job.layout.pixelsPerMeter;
    const bool takesAll = bodiesOption().choiceIn(job.options) == "all";
    std::vector<Frame> frames;
    for (const LayoutBody& body : job.layout.bodies) {
        if (!takesAll && !body.toughness && body.cutFrom.empty())
            continue;
        size_t index = 0;
        const auto add = [&](const Surface& surface, const QPainterPath& area) {
            // A clear pixel all round keeps the edge smooth when the sprite turns.
            const double rim = bleed + 1;
            const QRectF box =
                QTransform::fromScale(scale, -scale).mapRect(area.boundingRect()).adjusted(-rim, -rim, rim, rim);
            if (std::max(box.width(), box.height()) > longestSide || box.center().manhattanLength() > 1e9)
                failToFit(longestSide);
            frames.push_back({&body, &surface, index++, area, box.toAlignedRect()});
        };
        for (const LayoutPiece& piece : body.pieces)
            add(piece, pathOf(piece.polygon));
        for (const LayoutCircle& circle : body.circles)
            add(circle, pathOf(circle));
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

// A clear pixel takes the color of a neighbor, or filtering would darken the edges.
QRgb bledColor(const QImage& colors, QPoint at)
{
    for (const QPoint step : {QPoint(), {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        if (colors.valid(at + step) && qAlpha(colors.pixel(at + step)) > 0)
            return colors.pixel(at + step) & (step.isNull() ? 0xffffffff : RGB_MASK);
    }
    return 0;
}

void drawFrame(QImage& atlas, const Frame& frame, const QPainterPath& silhouette, double scale, double bleed,
               ImageFiles& images)
{
    const QTransform toPixels(scale, 0, 0, -scale, -frame.inBody.left(), -frame.inBody.top());
    const auto painted = [&](const std::function<void(QPainter&)>& paint) {
        QImage image = blankImage(frame.inBody.size());
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paint(painter);
        painter.end();
        return image.convertToFormat(QImage::Format_ARGB32);
    };
    const QImage colors = painted([&](QPainter& painter) {
        QPainterPath all;
        all.addRect(toPixels.inverted().mapRect(QRectF(QPointF(), frame.inBody.size()).adjusted(-1, -1, 1, 1)));
        painter.setTransform(toPixels);
        paintSurface(painter, frame.area, all, *frame.body, *frame.surface, images);
    });
    const QImage grown = painted([&](QPainter& painter) {
        const QPainterPath area = toPixels.map(frame.area);
        painter.fillPath(area, Qt::black);
        if (bleed > 0)
            painter.strokePath(area, QPen(Qt::black, 2 * bleed, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    });
    // The neighbors of a body that was cut off are other bodies, so it grows on every side.
    const QImage limit = !frame.body->cutFrom.empty() ? grown : painted([&](QPainter& painter) {
        painter.fillPath(toPixels.map(silhouette), Qt::black);
    });
    for (int y = 0; y < colors.height(); ++y) {
        for (int x = 0; x < colors.width(); ++x) {
            const QRgb color = bledColor(colors, {x, y});
            const int alpha = qAlpha(color) * std::min(qAlpha(grown.pixel(x, y)), qAlpha(limit.pixel(x, y))) / 255;
            atlas.setPixel(frame.inAtlas + QPoint(x, y), qRgba(qRed(color), qGreen(color), qBlue(color), alpha));
        }
    }
}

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
    return out.finish();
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
    PaintBudget budget;
    ImageFiles images(folderOf(job.file), notes, budget);
    QPainterPath silhouette;
    for (size_t i = 0; i < frames.size(); ++i) {
        job.progress.report(i, frames.size());
        if (frames[i].index == 0)
            silhouette = silhouetteOf(*frames[i].body);
        budget.spend(silhouette.elementCount() * PaintBudget::perStrokedPixel);
        drawFrame(atlas, frames[i], silhouette, job.layout.pixelsPerMeter, bleed, images);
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
