#include "editor/driver.h"
#include "screenshots/scenes.h"
#include "theme/theme.h"
#include "window/workspace.h"

#include <QCommandLineParser>
#include <QDir>

#include <set>

namespace {

// A palette makes the file a third of the size. It takes the commonest colors, no two of them nearly alike.
// A picture of painted art has too many, and stays as it is.
QImage withPalette(const QImage& picture)
{
    constexpr int paletteSize = 256;
    constexpr int alwaysExact = 48;
    constexpr size_t mostColors = 12000;
    QImage image = picture.convertToFormat(QImage::Format_RGB32);
    std::map<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            ++counts[image.pixel(x, y)];
    }
    if (counts.size() > mostColors)
        return image;
    std::vector<std::pair<QRgb, int>> commonest(counts.begin(), counts.end());
    std::stable_sort(commonest.begin(), commonest.end(), [](auto a, auto b) { return a.second > b.second; });
    QList<QRgb> palette;
    std::set<QRgb> shades;
    for (const auto& [color, count] : commonest) {
        if (palette.size() < paletteSize && (shades.insert(color & 0xf0f0f0).second || palette.size() < alwaysExact))
            palette.append(color);
    }
    return image.convertToFormat(QImage::Format_Indexed8, palette);
}

} // namespace

int main(int argc, char** argv)
{
    using namespace kerf::test;
    QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"dark", "Use the dark theme."},
                       {"chinese", "Use Simplified Chinese."},
                       {"to", "Where the pictures go.", "folder", "docs/images"}});
    parser.addPositionalArgument("scene", "Make only these pictures.", "[scene...]");
    parser.process(application);
    const QStringList wanted = parser.positionalArguments();
    for (const QString& name : wanted) {
        if (std::ranges::none_of(scenes(), [&](const Scene& scene) { return name == scene.name; })) {
            qCritical("There is no scene named %s", qPrintable(name));
            return 2;
        }
    }

    QDir().mkpath(parser.value("to"));
    for (const Scene& scene : scenes()) {
        if (!wanted.isEmpty() && !wanted.contains(scene.name))
            continue;
        Driver editor;
        editor.workspace().theme().setDark(parser.isSet("dark"));
        editor.workspace().setLanguage(parser.isSet("chinese") ? "zh_CN" : "en");
        editor.window().resize(1366, 768);
        const QString path = parser.value("to") + '/' + scene.name + ".png";
        if (!withPalette(scene.stage(editor)).save(path, "png", 0)) {
            qCritical("Cannot write %s", qPrintable(path));
            return 1;
        }
        qInfo("%s", qPrintable(path));
    }
    return 0;
}
