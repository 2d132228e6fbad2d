#include "export/breaking_notes.h"
#include "export/exporters.h"
#include "export/image_notes.h"
#include "export/love/lua_table.h"
#include "export/object_notes.h"
#include "export/screen_layout.h"
#include "export/shared_options.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>

#include <QDir>

namespace kerf {
namespace {

void noteWhatLoveLacks(const Layout& layout, ObjectNotes& notes)
{
    for (const LayoutBody& body : layout.bodies) {
        if (!body.chains.empty())
            notes.add(Message::tr("in LÖVE 11 a chain is solid on both sides"), body.name);
    }
    for (const LayoutJoint& joint : layout.joints) {
        if (joint.type == JointType::Wheel && joint.enableLimit)
            notes.add(Message::tr("LÖVE has no limit on a wheel joint"), noteLabel(joint, layout));
        if (joint.type == JointType::Distance && joint.enableLimit && joint.lowerLimit < joint.upperLimit &&
            (joint.frequency > 0 || joint.lowerLimit > 0))
            notes.add(Message::tr("LÖVE has neither a lower limit on a rope nor a limit on a spring"),
                      noteLabel(joint, layout));
    }
}

QByteArray bundledModules()
{
    QByteArray code;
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
    noteBreakingLeftOut(job.layout, notes);

    const JsonValue json = orThrow(JsonValue::parse(layoutJson(inScreenUnits(job.layout))));
    const QByteArray level = QByteArray::fromStdString(luaTable(json, notes));

    // The level goes in last, so that nothing in it is taken for a mark.
    QByteArray module = readFile(":/loaders/love/module.lua");
    module.replace("-- MODULES\n", bundledModules()).replace("{--[[LEVEL]]}", level);
    return {module, notes.messages()};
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
