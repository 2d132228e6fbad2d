#include "import/tiles/aseprite_file.h"

#include "import/common/inflated.h"
#include "import/tiles/tile_art.h"

#include <kerf/base/error.h>
#include <kerf/formats/images.h>

#include <QPainter>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <vector>

namespace kerf {
namespace {

Error damagedAseprite()
{
    return Error(Message::tr("the image is damaged or cut short, or too large to decode"));
}

Error unpaintableAseprite()
{
    return Error(Message::tr("it has a tilemap layer or a blend mode that Kerf cannot paint; export it as a PNG"));
}

// Little-endian numbers, one after another.
class AsepriteFields {
public:
    explicit AsepriteFields(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            throw damagedAseprite();
        const QByteArrayView taken = m_rest.first(count);
        m_rest = m_rest.sliced(count);
        return taken;
    }

    QByteArrayView rest() const { return m_rest; }
    int byte() { return static_cast<quint8>(take(1).front()); }
    int word() { return qFromLittleEndian<quint16>(take(2).data()); }
    int signedWord() { return qFromLittleEndian<qint16>(take(2).data()); }
    qint64 doubleWord() { return qFromLittleEndian<quint32>(take(4).data()); }

    QRgb color(bool hasAlpha)
    {
        const QByteArrayView channels = take(hasAlpha ? 4 : 3);
        const auto at = [&](int i) { return static_cast<quint8>(channels[i]); };
        return qRgba(at(0), at(1), at(2), hasAlpha ? at(3) : 255);
    }

private:
    QByteArrayView m_rest;
};

class AsepriteReader {
public:
    explicit AsepriteReader(Budget& pixels) : m_pixels(pixels) {}

    QImage read(AsepriteFields file)
    {
        constexpr int headerBytes = 128;
        const QSize size = readHeader(AsepriteFields(file.take(headerBytes)));
        readFrame(AsepriteFields(file.take(file.doubleWord() - 4)));
        std::ranges::stable_sort(m_cels, {}, &Cel::order);
        QImage picture = clearPicture(size);
        QPainter painter(&picture);
        for (const Cel& cel : m_cels)
            paint(cel, painter);
        painter.end();
        return picture;
    }

private:
    struct Layer {
        bool isShown = true;
        bool isBackground = false;
        size_t blendMode = 0;
        double opacity = 1;
    };

    // What one layer has in the frame.
    struct Cel {
        Layer layer;
        std::pair<int, int> order;
        QRect area;
        bool isPacked = false;
        QByteArrayView data;
    };

    QSize paidSize(AsepriteFields& fields)
    {
        constexpr qint64 leastCost = 1024;
        const int width = fields.word();
        const int height = fields.word();
        if (width == 0 || height == 0 || qint64{width} * height > mostImagePixels)
            throw damagedAseprite();
        m_pixels.spend(std::max(qint64{width} * height, leastCost));
        return {width, height};
    }

    QSize readHeader(AsepriteFields header)
    {
        constexpr int fileMark = 0xa5e0;
        header.take(4);
        if (header.word() != fileMark)
            throw Error(Message::tr("it is not an image that Kerf can read"));
        header.take(2);
        const QSize size = paidSize(header);
        m_bitsPerPixel = header.word();
        if (m_bitsPerPixel != 8 && m_bitsPerPixel != 16 && m_bitsPerPixel != 32)
            throw damagedAseprite();
        const qint64 flags = header.doubleWord();
        m_layersHaveOpacity = (flags & 1) != 0;
        m_groupsHaveOpacity = (flags & 2) != 0;
        header.take(10);
        m_clearIndex = header.byte();
        return size;
    }

    void readFrame(AsepriteFields frame)
    {
        constexpr int oldPaletteChunk = 0x0004;
        constexpr int layerChunk = 0x2004;
        constexpr int celChunk = 0x2005;
        constexpr int paletteChunk = 0x2019;
        frame.take(12);
        bool hasNewPalette = false;
        while (!frame.rest().isEmpty()) {
            AsepriteFields chunk(frame.take(frame.doubleWord() - 4));
            const int type = chunk.word();
            if (type == layerChunk) {
                readLayer(chunk);
            } else if (type == celChunk) {
                readCel(chunk);
            } else if (type == paletteChunk) {
                readPalette(chunk);
                hasNewPalette = true;
            } else if (type == oldPaletteChunk && !hasNewPalette) {
                readOldPalette(chunk);
            }
        }
    }

    void readPalette(AsepriteFields chunk)
    {
        chunk.take(4);
        const qint64 first = chunk.doubleWord();
        const qint64 last = std::min<qint64>(chunk.doubleWord(), std::ssize(m_palette) - 1);
        chunk.take(8);
        for (qint64 i = first; i <= last; ++i) {
            const bool hasName = (chunk.word() & 1) != 0;
            m_palette[i] = chunk.color(true);
            if (hasName)
                chunk.take(chunk.word());
        }
    }

    void readOldPalette(AsepriteFields chunk)
    {
        size_t index = 0;
        for (int runs = chunk.word(); runs > 0; --runs) {
            index += chunk.byte();
            const int stated = chunk.byte();
            for (int left = stated == 0 ? 256 : stated; left > 0 && index < m_palette.size(); --left)
                m_palette[index++] = chunk.color(false);
        }
    }

    void readLayer(AsepriteFields chunk)
    {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = chunk.word();
        const bool isGroup = chunk.word() == 1;
        m_ancestors.resize(std::min<size_t>(chunk.word(), m_ancestors.size()));
        chunk.take(4);
        const size_t blendMode = chunk.word();
        const double opacity = chunk.byte() / 255.0;
        const Layer parent = m_ancestors.empty() ? Layer() : m_ancestors.back();
        const bool hasOpacity = isGroup ? m_groupsHaveOpacity : m_layersHaveOpacity;
        m_layers.push_back({parent.isShown && (flags & (visible | reference)) == visible, (flags & background) != 0,
                            blendMode, parent.opacity * (hasOpacity ? opacity : 1)});
        m_ancestors.push_back(m_layers.back());
    }

    void readCel(AsepriteFields chunk)
    {
        constexpr int plain = 0;
        constexpr int packed = 2;
        const int index = chunk.word();
        if (index >= std::ssize(m_layers))
            throw damagedAseprite();
        Layer layer = m_layers[index];
        if (!layer.isShown)
            return;
        const QPoint corner{chunk.signedWord(), chunk.signedWord()};
        layer.opacity *= chunk.byte() / 255.0;
        const int type = chunk.word();
        if (type != plain && type != packed)
            throw unpaintableAseprite();
        const int raisedBy = chunk.signedWord();
        chunk.take(5);
        const QSize size = paidSize(chunk);
        m_cels.push_back({layer, {index + raisedBy, raisedBy}, {corner, size}, type == packed, chunk.rest()});
    }

    QRgb nextPixel(AsepriteFields& pixels, const Layer& layer) const
    {
        if (m_bitsPerPixel == 32)
            return pixels.color(true);
        const int value = pixels.byte();
        if (m_bitsPerPixel == 16)
            return qRgba(value, value, value, pixels.byte());
        return value == m_clearIndex && !layer.isBackground ? 0 : m_palette[value];
    }

    void paint(const Cel& cel, QPainter& painter) const
    {
        // In the order of the file's numbers.
        static constexpr std::array blendModes{
            QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Multiply,
            QPainter::CompositionMode_Screen,     QPainter::CompositionMode_Overlay,
            QPainter::CompositionMode_Darken,     QPainter::CompositionMode_Lighten,
            QPainter::CompositionMode_ColorDodge, QPainter::CompositionMode_ColorBurn,
            QPainter::CompositionMode_HardLight,  QPainter::CompositionMode_SoftLight,
            QPainter::CompositionMode_Difference, QPainter::CompositionMode_Exclusion};
        if (cel.layer.blendMode >= blendModes.size())
            throw unpaintableAseprite();
        QByteArray bytes = cel.data.toByteArray();
        if (cel.isPacked) {
            const qsizetype room = qsizetype{cel.area.width()} * cel.area.height() * (m_bitsPerPixel / 8);
            bytes = inflated(std::move(bytes), room).value_or(QByteArray());
        }
        AsepriteFields pixels(bytes);
        QImage image = clearPicture(cel.area.size());
        for (int y = 0; y < cel.area.height(); ++y) {
            std::generate_n(reinterpret_cast<QRgb*>(image.scanLine(y)), cel.area.width(),
                            [&] { return qPremultiply(nextPixel(pixels, cel.layer)); });
        }
        painter.setCompositionMode(blendModes[cel.layer.blendMode]);
        painter.setOpacity(cel.layer.opacity);
        painter.drawImage(cel.area.topLeft(), image);
    }

    Budget& m_pixels;
    int m_bitsPerPixel = 0;
    int m_clearIndex = 0;
    bool m_layersHaveOpacity = false;
    bool m_groupsHaveOpacity = false;
    std::array<QRgb, 256> m_palette{};
    std::vector<Layer> m_layers;
    std::vector<Layer> m_ancestors; ///< The last layer, after the groups that hold it.
    std::vector<Cel> m_cels;
};

} // namespace

bool isAsepriteFile(std::string_view path)
{
    const QLatin1String name(path.data(), std::ssize(path));
    return name.endsWith(u".aseprite", Qt::CaseInsensitive) || name.endsWith(u".ase", Qt::CaseInsensitive);
}

QImage decodeAseprite(const QByteArray& bytes, Budget& pixels)
{
    return AsepriteReader(pixels).read(AsepriteFields(bytes));
}

} // namespace kerf
