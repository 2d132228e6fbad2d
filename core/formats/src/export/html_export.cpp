#include "export/exporters.h"
#include "export/object_notes.h"
#include "export/shared_options.h"
#include "export/stamp.h"
#include "png_file.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/runtime/drawing.h>

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace kerf {
namespace {

// The target kerf_web puts these in the same place in a build and in an installation.
QByteArray readWebFile(const QString& name)
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/" KERF_DATA_FOLDER);
    if (!folder.exists(name)) {
        throw Error(Message::tr("a web page needs Kerf's core as WebAssembly and planck.js, which are not in %1. Run "
                                "scripts/build-web in Kerf's checkout, and then install Kerf again if it is installed")
                        .arg(QDir::cleanPath(folder.absolutePath()).toStdString()));
    }
    return withUnixLineEnds(readFile(folder.filePath(name)));
}

QString scriptAddress(const QByteArray& code)
{
    return "data:text/javascript;charset=utf-8," + code.toPercentEncoding("+/=,;:()[]{}*!|&");
}

// A module at a data address cannot import by a relative path, so each goes by its full name in an import map.
void addModule(const QString& name, QJsonObject& imports)
{
    static const QRegularExpression relativeImport(R"re(\bfrom "(\.[^"]+)";$)re", QRegularExpression::MultilineOption);
    if (imports.contains(name))
        return;
    const QString source = readWebFile(name);
    QString code = source;
    for (const QRegularExpressionMatch& match : relativeImport.globalMatch(source)) {
        const QString imported = QDir::cleanPath(name + "/../" + match.captured(1));
        code.replace(match.captured(), "from \"" + imported + "\";");
        addModule(imported, imports);
    }
    imports[name] = scriptAddress(code.toUtf8());
}

// A browser would turn a JPEG as its Exif data says, which Kerf does not.
QString pictureAddress(const QString& path)
{
    imageSize(path);
    QByteArray bytes = readFile(path);
    const QImage image = decodeImage(bytes);
    const bool isPlainJpeg = bytes.startsWith("\xff\xd8") && !bytes.contains("Exif");
    if (!isPng(bytes) && !isPlainJpeg) {
        QBuffer png(&bytes);
        png.open(QIODevice::WriteOnly | QIODevice::Truncate);
        image.save(&png, "png");
    }
    return QString("data:image/%1;base64,").arg(isPlainJpeg ? "jpeg" : "png") + bytes.toBase64();
}

QJsonObject picturesOf(const ExportJob& job, ObjectNotes& notes)
{
    std::set<std::string> files = drawnImageFiles(job.layout);
    for (const LayoutMarker& marker : job.layout.markers) {
        if (!marker.image.empty())
            files.insert(marker.image);
    }
    QJsonObject pictures;
    for (const std::string& file : files) {
        try {
            pictures[QString::fromStdString(file)] = pictureAddress(resolvePath(folderOf(job.file), file));
        } catch (const Error& error) {
            notes.add(Message::tr("the page goes without this image: %1").arg(error.message()), file);
        }
    }
    return pictures;
}

void noteWhatPlanckLacks(const Layout& layout, ObjectNotes& notes)
{
    for (const LayoutJoint& joint : layout.joints) {
        if (joint.type == JointType::Wheel && joint.enableLimit)
            notes.add(Message::tr("a web page has no limit on a wheel joint"), noteLabel(joint, layout));
        if (joint.type == JointType::Distance && joint.enableLimit && joint.lowerLimit < joint.upperLimit &&
            (joint.frequency > 0 || joint.lowerLimit > 0))
            notes.add(Message::tr("a web page has neither a lower limit on a rope nor a limit on a spring"),
                      noteLabel(joint, layout));
    }
}

// Without any "<" in it, no text of the user's can end the element or pass for a mark of the template.
QByteArray jsonElement(const QByteArray& attributes, QByteArray json)
{
    return "<script " + attributes + '>' + json.replace('<', "\\u003c") + "</script>\n";
}

ExportResult writeHtml(const ExportJob& job)
{
    const auto compact = [](const QJsonObject& object) { return QJsonDocument(object).toJson(QJsonDocument::Compact); };
    const QByteArray engine = scriptAddress(readWebFile("html/planck.min.js")).toUtf8();
    QJsonObject imports;
    addModule("html/main.js", imports);
    ObjectNotes notes;
    noteWhatPlanckLacks(job.layout, notes);
    const QByteArray scripts =
        jsonElement(R"(type="application/json" id="layout")", QByteArray::fromStdString(layoutJson(job.layout))) +
        jsonElement(R"(type="application/json" id="pictures")", compact(picturesOf(job, notes))) +
        jsonElement(R"(type="importmap")", compact({{"imports", imports}})) + "<script src=\"" + engine +
        "\"></script>\n<script type=\"module\">import \"html/main.js\";</script>";

    QByteArray page = readWebFile("html/page.html");
    page.replace("<!--TITLE-->", QFileInfo(job.file).completeBaseName().toHtmlEscaped().toUtf8());
    return {.bytes = page.replace("<!--SCRIPTS-->", scripts), .notes = notes.messages()};
}

} // namespace

Exporter htmlExporter()
{
    return {.name = "html",
            .title = Message::tr("Web page that plays the level"),
            .suffixes = {"html", "htm"},
            .write = writeHtml,
            .options = {pixelsOption()},
            .mark = "<!-- A level exported by Kerf"};
}

} // namespace kerf
