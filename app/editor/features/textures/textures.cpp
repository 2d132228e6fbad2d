#include "textures.h"

#include "canvas/body_painter.h"
#include "canvas/object_item.h"
#include "canvas/view.h"
#include "images/picture.h"
#include "shell.h"

#include <QPainter>

namespace kerf {
namespace {

Box boundsOfSprite(const Sprite& sprite)
{
    return bounds(Segment{-sprite.size / 2, sprite.size / 2});
}

class ImageItem : public ObjectItem {
public:
    ImageItem(const std::shared_ptr<const Image>& image, const Pose& carrier, std::shared_ptr<const Picture> picture)
        : ObjectItem(image, boundsOfSprite(*image),
                     {carrier.toWorld(image->pose.position), carrier.angle + image->pose.angle}),
          m_image(*image), m_picture(std::move(picture))
    {
        setZValue(image->drawOrder);
    }

    void draw(QPainter& painter, const PaintStyle& style) const override
    {
        drawSprite(painter, *m_picture, m_image, style.colors);
        if (!style.selected)
            return;
        painter.setPen(QPen(style.colors.accent, 2 / style.scale, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(boundingRect());
    }

    // A click goes through the clear parts, to reach what the user sees there.
    bool isHit(Vec2 point, double reach) const override
    {
        const Vec2 local = pose().toLocal(point);
        const Box box = boundsOfSprite(m_image);
        if (!box.grown(reach).contains(local))
            return false;
        if (!box.grown(-reach).contains(local))
            return true;
        QImage pixel(1, 1, QImage::Format_ARGB32_Premultiplied);
        pixel.fill(Qt::transparent);
        QPainter painter(&pixel);
        const double scale = 64 / length(m_image.size);
        painter.setWorldTransform(View{local, scale, {1, 1}}.transform());
        drawSprite(painter, *m_picture, m_image, {});
        painter.end();
        return m_picture->state() != Picture::State::Ready || qAlpha(pixel.pixel(0, 0)) > 0;
    }

    // The draw order counts only among images, so that joints stay on top of them all.
    int depth() const override { return m_image.drawOrder < 0 ? -1 : 1; }

private:
    const Image& m_image;
    std::shared_ptr<const Picture> m_picture;
};

} // namespace

std::unique_ptr<ObjectItem> imageItem(const Level& level, const std::shared_ptr<const Image>& image, ImageStore& images)
{
    const auto carrier = level.bodies.find(image->body);
    return std::make_unique<ImageItem>(image, carrier ? carrier->pose : Pose(), images.find(image->file));
}

void addTextures(Context& context)
{
    ImageStore& images = context.images;
    Document& document = context.document;
    context.scene.setBodyPainterFactory([&](const Level& level, const Body& body) {
        return BodyPainter(level, body, std::bind_front(&ImageStore::find, &images));
    });
    context.scene.setFactory<Image>(
        [&](const std::shared_ptr<const Image>& image) { return imageItem(document.level(), image, images); });
    QObject::connect(&images, &ImageStore::changed, &context.canvas, &Canvas::updateLevel);
    // The same path names another file in a level of another folder.
    QObject::connect(&document, &Document::replaced, &context.owner, [&context, folder = document.folder()]() mutable {
        if (std::exchange(folder, context.document.folder()) != context.document.folder())
            context.scene.rebuild();
    });
}

} // namespace kerf
