#include "png_file.h"

#include <kerf/base/error.h>

#include <png.h>
#include <zlib.h>

#include <cstring>
#include <vector>

namespace kerf {
namespace {

class PngReader {
public:
    explicit PngReader(QByteArrayView bytes) : m_rest(bytes)
    {
        if (!m_info)
            throw std::bad_alloc();
        png_set_read_fn(m_png, this, readBytes);
    }
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    Q_DISABLE_COPY_MOVE(PngReader)

    // Empty if the header is bad. A fault behind the header shows in `readPixels`.
    QSize readSize()
    {
        if (setjmp(png_jmpbuf(m_png)) == 0) {
            png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(m_png, m_info);
        }
        return QSize(static_cast<int>(png_get_image_width(m_png, m_info)),
                     static_cast<int>(png_get_image_height(m_png, m_info)));
    }

    // After `readSize`. The rows get four bytes for each pixel.
    void readPixels(png_bytepp rows)
    {
        if (!m_fault.isEmpty())
            throw Error(m_fault);
        if (setjmp(png_jmpbuf(m_png)) != 0)
            throw Error(m_fault);
        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_add_alpha(m_png, 0xFF, PNG_FILLER_AFTER);
        png_read_image(m_png, rows);
        png_read_end(m_png, nullptr);
    }

private:
    static void readBytes(png_structp png, png_bytep target, size_t count)
    {
        auto& self = *static_cast<PngReader*>(png_get_io_ptr(png));
        if (count > static_cast<size_t>(self.m_rest.size())) {
            self.m_fault = Message::tr("the image is damaged or cut short: its end is missing");
            png_longjmp(png, 1);
        }
        std::memcpy(target, self.m_rest.data(), count);
        self.m_rest = self.m_rest.sliced(static_cast<qsizetype>(count));
    }

    static void fail(png_structp png, png_const_charp cause)
    {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_fault =
            Message::tr("the image is damaged: a block is malformed or fails its checksum (%1)")
                .arg(std::string(cause));
        png_longjmp(png, 1);
    }

    QByteArrayView m_rest;
    Message m_fault;
    png_structp m_png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
    png_infop m_info = png_create_info_struct(m_png);
};

} // namespace

bool isPng(const QByteArray& start)
{
    return start.startsWith("\x89PNG\r\n\x1a\n");
}

QSize pngSize(const QByteArray& start)
{
    return PngReader(start).readSize();
}

QImage decodePng(const QByteArray& bytes)
{
    PngReader reader(bytes);
    QImage image(reader.readSize(), QImage::Format_RGBA8888);
    if (image.isNull())
        return {};
    std::vector<png_bytep> rows(image.height());
    for (int y = 0; y < image.height(); ++y)
        rows[y] = image.scanLine(y);
    reader.readPixels(rows.data());
    return image;
}

QByteArray pngChunk(const QByteArray& type, const QByteArray& data)
{
    const auto field = [](size_t value) {
        QByteArray bytes(sizeof(png_uint_32), 0);
        png_save_uint_32(reinterpret_cast<png_bytep>(bytes.data()), static_cast<png_uint_32>(value));
        return bytes;
    };
    const QByteArray content = type + data;
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(content.constData()), content.size());
    return field(data.size()) + content + field(checksum);
}

} // namespace kerf
