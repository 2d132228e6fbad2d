#include "images/material_icon.h"

#include "canvas/view.h"
#include "controls/controls.h"
#include "images/picture.h"
#include "theme/theme.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/formats/strip_painter.h>
#include <kerf/layout/strips.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/level.h>

#include <QDateTime>
#include <QFileInfo>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

namespace kerf {
namespace {

// In pixels. Every size of icon is shrunk from one picture.
constexpr int blockPictureSide = 192;

Picture blockPictureOf(const QString& folder, const std::string& file)
{
    try {
        const QImage image = readImage(resolvePath(folder, file), 4 * blockPictureSide);
        return {image, image.size()};
    } catch (const Error&) {
        return Picture::missing();
    }
}

/// The side of a block that shows the texture's grain, and has room between its edges.
double blockSideFor(const Look& look)
{
    double side = look.texture.empty() ? 0 : std::abs(look.textureSize.x) / 2;
    for (const std::optional<EdgeArt>& art : {look.top, look.side, look.bottom})
        side = std::max(side, art ? 2.5 * art->size.y : 0);
    return side > 0 ? side : 1;
}

QImage paintBlock(const Look& look, const QColor& color, const QString& folder)
{
    const double side = blockSideFor(look);
    const Polygon block{cornersOf(Box{{0, 0}, {side, side}})};
    const std::vector<Strip> strips = stripsAlong(block, look);
    Box box = bounds(block.outline);
    for (const Strip& strip : strips)
        box.add(bounds(strip.mesh.vertices));
    QImage image(blockPictureSide, blockPictureSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = 0.94 * blockPictureSide / std::max(box.size().x, box.size().y);
    painter.setWorldTransform(View{box.center(), scale, image.size()}.transform());
    const QColor plain = color.isValid() ? color : QColor(Qt::gray);
    if (const std::optional<Texture> texture = textureFor({}, &look))
        drawTexture(painter, toPath(block), blockPictureOf(folder, texture->file), *texture, plain,
                    {.warning = Qt::black});
    else
        painter.fillPath(toPath(block), plain);
    for (const Strip& strip : strips) {
        if (const Picture picture = blockPictureOf(folder, strip.file); picture.state() == Picture::State::Ready)
            drawStrip(painter, StripPainter(strip.mesh), picture);
    }
    painter.end();
    return image;
}

class MaterialIconEngine : public QIconEngine {
public:
    MaterialIconEngine(Look look, QColor color, QString folder)
        : m_look(std::move(look)), m_color(color), m_folder(std::move(folder))
    {
    }

    QIconEngine* clone() const override { return new MaterialIconEngine(m_look, m_color, m_folder); }

    QSize actualSize(const QSize& size, QIcon::Mode, QIcon::State) override
    {
        return QSize(1, 1) * std::min(size.width(), size.height());
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        QRect square({}, actualSize(rect.size(), mode, state));
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QString key = cacheKey();
        QPixmap block;
        if (!QPixmapCache::find(key, &block)) {
            block = QPixmap::fromImage(paintBlock(m_look, m_color, m_folder));
            QPixmapCache::insert(key, block);
        }
        block = block.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        if (mode == QIcon::Disabled && !block.isNull()) {
            QPainter painter(&block);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(block.rect(), withAlpha(Qt::black, 0.35));
        }
        return block;
    }

private:
    QString cacheKey() const
    {
        QStringList words{"material", m_color.name(QColor::HexArgb), QString::number(m_look.slope)};
        const auto add = [&](const EdgeArt& art) {
            const QFileInfo file(art.file.empty() ? QString() : resolvePath(m_folder, art.file));
            words << file.filePath() << QString::number(file.lastModified().toMSecsSinceEpoch())
                  << QString::number(art.size.x) << QString::number(art.size.y) << QString::number(art.overhang);
        };
        add({m_look.texture, m_look.textureSize});
        for (const std::optional<EdgeArt>& art : {m_look.top, m_look.side, m_look.bottom})
            add(art.value_or(EdgeArt()));
        return words.join('\n');
    }

    Look m_look;
    QColor m_color;
    QString m_folder;
};

} // namespace

QIcon materialIcon(const NamedMaterial& material, const QString& folder)
{
    if (material.look == Look())
        return swatch(storedColor(material.color));
    return QIcon(new MaterialIconEngine(material.look, storedColor(material.color), folder));
}

} // namespace kerf
