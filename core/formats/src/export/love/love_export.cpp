#include "export/exporters.h"
#include "export/image_notes.h"
#include "export/love/lua_table.h"
#include "export/object_notes.h"
#include "export/screen_layout.h"
#include "export/shared_options.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace kerf {
namespace {

void noteWhatLoveLacks(const Layout& layout, ObjectNotes& notes)
{
    for (const LayoutJoint& joint : layout.joints) {
        if (joint.type == JointType::Wheel && joint.enableLimit)
            notes.add(Message::tr("LÖVE has no limit on a wheel joint"), noteLabel(joint, layout));
        if (joint.type == JointType::Distance && joint.enableLimit && joint.lowerLimit < joint.upperLimit &&
            (joint.frequency > 0 || joint.lowerLimit > 0))
            notes.add(Message::tr("LÖVE has neither a lower limit on a rope nor a limit on a spring"),
                      noteLabel(joint, layout));
    }
}

// LuaJIT reads C declarations, but has no preprocessor.
QByteArray ffiDeclarations()
{
    static const QRegularExpression unread(R"(/\*[\s\S]*?\*/|^#ifdef __cplusplus\n.*|^#.*|KERF_API )",
                                           QRegularExpression::MultilineOption);
    const QString code = QString(readFile(":/loaders/kerf.h")).remove('\r').remove(unread).simplified();
    return code.toUtf8().replace("; typedef", ";\ntypedef").replace("; enum", ";\nenum").replace("); ", ");\n");
}

// The one for this system, and those for others from the folder kerf beside it. On Windows it lies with the programs.
std::vector<OutputFile> nativeCores(const ExportJob& job, ObjectNotes& notes)
{
    const QString programs = QCoreApplication::applicationDirPath();
    const QString libraries = QDir::cleanPath(programs + "/" KERF_LIBRARY_FOLDER);
    std::vector<OutputFile> files;
    for (const QString name : {"libkerf.so", "libkerf.dll", "libkerf.dylib"}) {
        for (const QDir folder : {libraries, programs, libraries + "/kerf"}) {
            if (folder.exists(name)) {
                files.push_back({QDir(folderOf(job.file)).filePath(name), readFile(folder.filePath(name))});
                break;
            }
        }
    }
    if (files.empty()) {
        notes.add(Message::tr("the game needs the library libkerf beside this module, but there is none in %1")
                      .arg(libraries.toStdString()));
    }
    return files;
}

QByteArray bundledModules()
{
    QByteArray code = "sources[\"kerf.header\"] = function() return [=[\n" + ffiDeclarations() + "\n]=] end\n\n";
    for (const QFileInfo& file : QDir(":/loaders/love/kerf").entryInfoList(QDir::Files, QDir::Name)) {
        code +=
            "sources[\"kerf." + file.baseName().toUtf8() + "\"] = function()\n" + readFile(file.filePath()) + "end\n\n";
    }
    return code;
}

ExportResult writeLove(const ExportJob& job)
{
    if (job.layout.pixelsPerMeter < 1)
        throw Error(Message::tr("LÖVE needs at least 1 pixel per meter"));
    ObjectNotes notes;
    noteUnreadableImages(job, notes);
    noteImagesOutsideGame(job, "main.lua", notes);
    noteWhatLoveLacks(job.layout, notes);

    const JsonValue json = orThrow(JsonValue::parse(layoutJson(inScreenUnits(job.layout))));
    const QByteArray level = QByteArray::fromStdString(luaTable(json, notes));

    // The level goes in last, so that nothing in it is taken for a mark.
    QByteArray module = readFile(":/loaders/love/module.lua");
    module.replace("-- MODULES\n", bundledModules()).replace("{--[[LEVEL]]}", level);
    std::vector<OutputFile> libraries = nativeCores(job, notes);
    return {.bytes = module, .notes = notes.messages(), .libraries = std::move(libraries)};
}

} // namespace

Exporter loveExporter()
{
    return {.name = "love",
            .title = Message::tr("LÖVE module"),
            .suffixes = {"lua"},
            .write = writeLove,
            .options = {pixelsOption(), profileOption()},
            .mark = "-- A level exported by Kerf"};
}

} // namespace kerf
