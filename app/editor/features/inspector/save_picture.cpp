#include "save_picture.h"

#include "shell.h"

#include <kerf/formats/files.h>

#include <QBuffer>
#include <QFileDialog>
#include <QSvgGenerator>

namespace kerf {
namespace {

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

void savePicture(Context& context, const QString& name, QSize size, const std::function<void(QPaintDevice&)>& paint)
{
    QFileDialog dialog(&context.window, Texts::tr("Save Picture"), context.files.startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({Texts::tr("PNG image (*.png)"), Texts::tr("SVG drawing (*.svg)")});
    dialog.setDefaultSuffix("png");
    dialog.selectFile(name + ".png");
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("*.svg") ? "svg" : "png"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QString failure = Texts::tr("The picture was not saved.");
    if (suffix != "png" && suffix != "svg") {
        context.notices.report(failure, {Texts::tr("The file's name must end in .png or .svg.")});
        return;
    }
    if (context.notices.attempt(
            failure, [&] { writeFile(path, encode(suffix == "svg", size, context.window.logicalDpiY(), paint)); }))
        context.notices.inform(Texts::tr("Saved %1.").arg(QFileInfo(path).fileName()));
}

} // namespace kerf
