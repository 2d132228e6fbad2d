#include "console.h"
#include "level_io.h"
#include "verbs.h"

#include <kerf/formats/exporter.h>

#include <QFileInfo>

namespace kerf::cli {
namespace {

class ExportVerb : public Verb {
public:
    std::string name() const override { return "export"; }
    Message summary() const override { return Message::tr("Write the level for a game."); }

    std::vector<Flag> flags() override
    {
        std::string formats;
        for (const Exporter& exporter : exporters())
            formats.append(formats.empty() ? "" : ", ").append(exporter.name);
        const auto takeFormat = [this, formats](const std::string& text) {
            if (!findExporter(text))
                throw Error(Message::tr("%1 is not one of: %2").arg(text).arg(formats));
            m_format = text;
        };
        return {levelArgument(m_level),
                {"--format", "NAME", Message::tr("One of: %1. The default is layout.").arg(formats), takeFormat},
                {"--ppm", "N", Message::tr("Pixels per meter, instead of the level's own."),
                 [this](const std::string& text) { m_pixelsPerMeter = parseNumber(text, limits::pixelsPerMeter); }},
                outputFlag(m_out)};
    }

    ExitStatus run() override
    {
        const QString path = QString::fromStdString(m_level);
        if (m_out != "-" && QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(QString::fromStdString(m_out)))
            throw UsageError(Message::tr("the export would replace the level itself").at("--output"));
        Level level = openLevel(m_level);
        level.settings.pixelsPerMeter = m_pixelsPerMeter.value_or(level.settings.pixelsPerMeter);
        FixtureCache fixtures;
        const ExportResult result = inFile(path, [&] {
            return exportLevel(level, folderOf(path), {m_format, outputPath(m_out).toStdString()}, fixtures);
        });
        writeOutput(m_out, result.bytes);
        for (const Message& note : result.notes)
            tell(note.at(m_level));
        return ExitStatus::Done;
    }

private:
    std::string m_level;
    std::string m_format = "layout";
    std::optional<double> m_pixelsPerMeter;
    std::string m_out;
};

} // namespace

std::unique_ptr<Verb> exportVerb()
{
    return std::make_unique<ExportVerb>();
}

} // namespace kerf::cli
