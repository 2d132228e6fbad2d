#include "import_preview.h"

#include "canvas/view.h"
#include "images/picture.h"
#include "theme/theme.h"

#include <kerf/formats/images.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/textures.h>

#include <QPainter>

namespace kerf {
namespace {

constexpr double margin = 18;

QBrush checkerboard(const Colors& colors)
{
    constexpr int cell = 8;
    QImage tile(2 * cell, 2 * cell, QImage::Format_RGB32);
    tile.fill(colors.background);
    QPainter painter(&tile);
    painter.fillRect(0, 0, cell, cell, mixed(colors.background, colors.ink, 0.07));
    painter.fillRect(cell, cell, cell, cell, mixed(colors.background, colors.ink, 0.07));
    painter.end();
    return {tile};
}

// Small copies of the pictures that an import names, among them those that it has made and not yet written.
class PreviewPictures {
public:
    explicit PreviewPictures(const ImportResult& result) : m_folder(QString::fromStdString(result.folder))
    {
        for (const OutputFile& file : result.madeFiles)
            m_made[file.path] = file.bytes;
        // The more there are, the smaller each one is shown.
        m_longestSide = static_cast<int>(std::clamp(2048 / std::sqrt(1.0 + std::ssize(m_made)), 32.0, 1024.0));
    }

    std::shared_ptr<const Picture> find(const std::string& stored)
    {
        std::shared_ptr<const Picture>& picture = m_pictures[stored];
        if (!picture)
            picture = std::make_shared<const Picture>(read(resolvePath(m_folder, stored)));
        return picture;
    }

    bool isMade(const std::string& stored) const { return m_made.contains(resolvePath(m_folder, stored)); }

private:
    Picture read(const QString& path)
    {
        constexpr qint64 mostPixels = 32'000'000;
        if (m_pixels > mostPixels)
            return {};
        try {
            const auto made = m_made.find(path);
            QImage image = made == m_made.end() ? readImage(path, m_longestSide) : decodeImage(made->second);
            if (image.isNull())
                return Picture::missing();
            const QSize size = made == m_made.end() ? imageSize(path) : image.size();
            image.convertTo(QImage::Format_ARGB32_Premultiplied);
            image = image.scaled(size.boundedTo({m_longestSide, m_longestSide}), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
            m_pixels += qint64{image.width()} * image.height();
            return {image, size};
        } catch (const Error&) {
            return Picture::missing();
        }
    }

    QString m_folder;
    std::map<QString, QByteArray> m_made;
    std::map<std::string, std::shared_ptr<const Picture>> m_pictures;
    int m_longestSide = 0;
    qint64 m_pixels = 0;
};

} // namespace

ImportSketch::ImportSketch(const ImportResult& result, FixtureCache& cache, const Progress& progress)
    : report(result.report), pixelsPerMeter(result.pixelsPerMeter), objectCount(result.added.size())
{
    PreviewPictures pictures(result);
    bool showsSource = true;
    for (const Id& id : result.added) {
        progress.report(bodies.size() + images.size(), objectCount);
        if (const auto body = result.level.bodies.find(id)) {
            bodies.emplace_back(body->pose,
                                BodyPainter(result.level, *body, std::bind_front(&PreviewPictures::find, &pictures)));
            add(*body, cache, progress);
            showsSource = showsSource && body->texture && !pictures.isMade(body->texture->file);
            texture = showsSource ? body->texture : std::nullopt;
            if (texture)
                texture->pose.position = body->pose.toWorld(texture->pose.position);
        } else if (const auto marker = result.level.markers.find(id)) {
            bounds.add(markers.emplace_back(marker->pose.position));
        } else if (const auto image = result.level.images.find(id)) {
            Sprite& sprite = images.emplace_back(*image, pictures.find(image->file)).first;
            if (const auto carrier = result.level.bodies.find(image->body))
                sprite.pose = {carrier->pose.toWorld(sprite.pose.position), carrier->pose.angle + sprite.pose.angle};
            for (const Vec2 corner : {Vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
                bounds.add(sprite.pose.toWorld({corner.x * sprite.size.x / 2, corner.y * sprite.size.y / 2}));
        }
    }
    std::ranges::stable_sort(images, {}, [](const auto& image) { return image.first.drawOrder; });
}

void ImportSketch::add(const Body& body, FixtureCache& cache, const Progress& progress)
{
    bounds.add(worldBounds(body));
    widestBody = std::max(widestBody, worldBounds(body).size().x);
    for (const Shape& shape : body.shapes) {
        if (shape.polygon())
            vertexCount += kerf::vertexCount(outlines.emplace_back(toWorld(*shape.polygon(), body.pose)));
        else if (const Circle* circle = shape.circle())
            circles.push_back({body.pose.toWorld(circle->center), circle->radius});
        else if (shape.chain())
            vertexCount += shape.chain()->points.size();
    }
    for (const Solid& solid : solidsOf(body)) {
        progress.report(bodies.size(), objectCount);
        if (!solid.polygon) {
            ++fixtureCount;
            continue;
        }
        const FixtureCache::Fixtures parts = cache.fixturesOf(*solid.polygon);
        fixtureCount += parts->size();
        for (const Ring& part : *parts)
            fixtures.push_back(toWorld(part, body.pose));
        if (body.breakable)
            pieces.push_back(toWorld(*solid.polygon, body.pose));
    }
}

ImportPreview::ImportPreview(const Theme& theme, ImportKind kind, QImage sprite, QSize spriteSize)
    : m_theme(theme), m_kind(kind), m_sprite(std::move(sprite)), m_spriteSize(spriteSize)
{
    setMinimumSize(280, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImportPreview::setSketch(std::shared_ptr<const ImportSketch> sketch, std::optional<Vec2> grid)
{
    m_sketch = std::move(sketch);
    m_grid = grid;
    update();
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& colors = m_theme.colors();
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(colors.background);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (!m_sketch || m_sketch->bounds.isEmpty())
        return;

    // A sprite's frame is fitted, so that the picture stays still while its outline changes.
    const bool showsSprite = !m_sprite.isNull() && m_sketch->texture;
    const View view =
        viewAround(showsSprite ? bounds(cornersOf(*m_sketch->texture)) : m_sketch->bounds, size(), margin);
    painter.setRenderHint(QPainter::Antialiasing);
    if (showsSprite) {
        paintSprite(painter, view);
        paintOutlines(painter, view);
        return;
    }
    const auto paintImages = [&](bool inFront) {
        for (const auto& [sprite, picture] : m_sketch->images) {
            painter.setWorldTransform(view.transform(sprite.pose));
            if (inFront == (sprite.drawOrder >= 0))
                drawSprite(painter, *picture, sprite, colors);
        }
    };
    paintImages(false);
    for (const auto& [pose, body] : m_sketch->bodies) {
        painter.setWorldTransform(view.transform(pose));
        body.paint(painter, {colors, view.scale});
    }
    paintImages(true);
    painter.resetTransform();
    if (m_kind == ImportKind::Sprite)
        paintOutlines(painter, view);
    painter.setPen({colors.accent, 1.5});
    painter.setBrush(colors.plate);
    for (const Vec2 marker : m_sketch->markers)
        painter.drawEllipse(view.toScreen(marker), 3, 3);
}

void ImportPreview::paintSprite(QPainter& painter, const View& view) const
{
    // In pixels of the screen. A finer grid would hide the picture.
    constexpr double leastCell = 4;
    const Colors& colors = m_theme.colors();
    const Vec2 half = m_sketch->texture->size / 2;
    const QRectF frame = QRectF(view.toScreen(view.center - half), view.toScreen(view.center + half)).normalized();
    painter.fillRect(frame, checkerboard(colors));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, frame.width() < m_sprite.width());
    painter.drawImage(frame, m_sprite);
    const Vec2 cell = m_grid.value_or(Vec2()) * (frame.width() / m_spriteSize.width());
    if (std::min(cell.x, cell.y) < leastCell)
        return;
    painter.setPen({withAlpha(colors.ink, 0.45), 1, Qt::DashLine});
    for (int i = 1; i * cell.x < frame.width() - 0.5; ++i)
        painter.drawLine(QLineF(frame.topLeft(), frame.bottomLeft()).translated(i * cell.x, 0));
    for (int i = 1; i * cell.y < frame.height() - 0.5; ++i)
        painter.drawLine(QLineF(frame.topLeft(), frame.topRight()).translated(0, i * cell.y));
}

void ImportPreview::paintOutlines(QPainter& painter, const View& view) const
{
    constexpr size_t mostDots = 600;
    const Colors& colors = m_theme.colors();
    // Each line lies on a wider one in the opposite tone, so that it shows on any picture.
    const auto drawRings = [&](const Polygon& polygon, const QColor& color, double width) {
        forEachRing(polygon, [&](const Ring& ring) {
            for (const QPen& pen : {QPen(withAlpha(colors.plate, 0.5), width + 1.5), QPen(color, width)}) {
                painter.setPen(pen);
                painter.drawPolygon(view.toScreen(ring));
            }
        });
    };
    painter.setBrush(Qt::NoBrush);
    painter.setPen({withAlpha(colors.ink, 0.3), 1});
    if (m_sketch->pieces.empty()) {
        for (const Ring& fixture : m_sketch->fixtures)
            painter.drawPolygon(view.toScreen(fixture));
    }
    for (const Polygon& piece : m_sketch->pieces)
        drawRings(piece, colors.ink, 1);
    for (const Polygon& outline : m_sketch->outlines)
        drawRings(outline, colors.accent, 2);
    painter.setPen({colors.accent, 2});
    for (const Circle& circle : m_sketch->circles)
        painter.drawEllipse(view.toScreen(circle.center), circle.radius * view.scale, circle.radius * view.scale);
    if (m_sketch->vertexCount > mostDots)
        return;
    painter.setPen({colors.accent, 1.2});
    painter.setBrush(colors.plate);
    for (const Polygon& outline : m_sketch->outlines) {
        for (const Segment& edge : edgesOf(outline))
            painter.drawEllipse(view.toScreen(edge.from), 2.5, 2.5);
    }
}

} // namespace kerf
