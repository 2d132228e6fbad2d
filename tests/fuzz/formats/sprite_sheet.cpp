#include "fuzz/formats/import_run.h"

#include <QImage>

// The input is the JSON of a sheet. The image "sheet.png" lies beside it.
bool kerf::fuzz::run(std::string_view input)
{
    static const bool hasSheet = [] {
        QImage sheet(48, 32, QImage::Format_ARGB32);
        for (int y = 0; y < sheet.height(); ++y) {
            for (int x = 0; x < sheet.width(); ++x)
                sheet.setPixel(x, y, qRgba(200, 90, 0, x % 16 > y % 12 ? 255 : 0));
        }
        return sheet.save(importFolder().filePath("sheet.png"));
    }();
    require(hasSheet, "the scratch folder takes the image");
    return runImport("Aseprite", input);
}
