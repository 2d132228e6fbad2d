#include "inspector/pictures.h"

#include "files/files.h"
#include "window/context.h"
#include "window/notices.h"

#include <kerf/formats/files.h>

#include <QBuffer>
#include <QCoreApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QSvgGenerator>

namespace kerf {
namespace {

struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(kerf::Pictures)
};

QByteArray encode(bool asSvg, QSize size, int dotsPerInch, const std::function<void(QPaintDevice&)>& paint)
{
    QBuffer buffer;
    if (asSvg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(dotsPerInch);
        svg.setTitle("Kerf");
        paint(svg);
    } else {
        constexpr int sharpness = 2;
        QImage image(size * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        paint(image);
        image.save(&buffer, "png");
    }
    return buffer.data();
}

} // namespace

View viewAround(const Box& box, QSizeF size, double margin)
{
    constexpr double smallestExtent = 1e-4;
    const double across = std::max(size.width() - 2 * margin, 1.0) / std::max(box.size().x, smallestExtent);
    const double down = std::max(size.height() - 2 * margin, 1.0) / std::max(box.size().y, smallestExtent);
    return {box.center(), std::min(across, down), size};
}

void savePicture(Context& context, const QString& name, QSize size, const std::function<void(QPaintDevice&)>& paint)
{
    QFileDialog dialog(&context.window, Pictures::tr("Save Picture"), context.files.startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({Pictures::tr("PNG image (*.png)"), Pictures::tr("SVG drawing (*.svg)")});
    dialog.setDefaultSuffix("png");
    dialog.selectFile(name + ".png");
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("*.svg") ? "svg" : "png"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QString failure = Pictures::tr("The picture was not saved.");
    if (suffix != "png" && suffix != "svg") {
        context.notices.report(failure, {Pictures::tr("The file's name must end in .png or .svg.")});
        return;
    }
    if (context.notices.attempt(
            failure, [&] { writeFile(path, encode(suffix == "svg", size, context.window.logicalDpiY(), paint)); }))
        context.notices.inform(Pictures::tr("Saved %1.").arg(QFileInfo(path).fileName()));
}

} // namespace kerf
