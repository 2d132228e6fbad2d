#include "console.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/formats/exporter.h>

#include <QFileInfo>

namespace kerf::cli {
namespace {

std::string formatsWith(std::string_view option = {})
{
    std::string names;
    for (const Exporter& exporter : exporters()) {
        if (option.empty() || exporter.findOption(option))
            names.append(names.empty() ? "" : ", ").append(exporter.name);
    }
    return names;
}

std::string placeholderFor(const ExportOption& option)
{
    if (option.kind == ExportOption::Kind::Number || option.kind == ExportOption::Kind::Line)
        return option.kind == ExportOption::Kind::Number ? "N" : "X1,Y1,X2,Y2";
    std::string names;
    for (const ExportOption::Choice& choice : option.choices)
        names += (names.empty() ? "" : "|") + choice.name;
    return names;
}

// Else a forgotten --format would put a layout in place of a picture or a scene.
void refuseSuffixOfAnotherFormat(const std::string& file)
{
    std::string names;
    for (const Exporter& exporter : exporters()) {
        if (!exporter.hasSuffixOf(QString::fromStdString(file)))
            continue;
        if (exporter.name == "layout")
            return;
        names.append(names.empty() ? "" : "|").append(exporter.name);
    }
    if (!names.empty())
        throw UsageError(Message::tr("%1 is required").arg("--format " + names).at(file));
}

class ExportVerb : public Verb {
public:
    std::string name() const override { return "export"; }
    Message summary() const override { return Message::tr("Write the level for a game."); }

    std::vector<Flag> flags() override
    {
        const auto takeFormat = [this](const std::string& text) {
            if (!findExporter(text))
                throw Error(Message::tr("%1 is not one of: %2").arg(text).arg(formatsWith()));
            m_format = text;
        };
        std::vector<Flag> list{
            levelArgument(m_level),
            {"--format", "NAME", Message::tr("One of: %1. The default is layout.").arg(formatsWith()), takeFormat},
            outputFlag(m_out)};
        list.back().isRequired = false;
        list.push_back(switchFlag("--all", Message::tr("Write each target that the level remembers, instead."), m_all));
        for (const Exporter& exporter : exporters()) {
            for (const ExportOption& option : exporter.options) {
                if (std::ranges::find(list, "--" + option.name, &Flag::name) == list.end())
                    list.push_back(flagFor(option));
            }
        }
        return list;
    }

    ExitStatus run() override
    {
        if (m_all)
            repeatTargets();
        else
            exportOne();
        return ExitStatus::Done;
    }

private:
    Flag flagFor(const ExportOption& option)
    {
        const std::string formats = formatsWith(option.name);
        return {"--" + option.name, placeholderFor(option),
                formats == formatsWith() ? option.help : Message::tr("%1 For: %2.").arg(option.help).arg(formats),
                [this, &option](const std::string& text) {
                    m_options[option.name] = option.parse(option.kind == ExportOption::Kind::Flag ? "true" : text);
                }};
    }

    QString levelPath() const { return QString::fromStdString(m_level); }

    ExportResult build(const Level& level, const ExportTarget& target)
    {
        ProgressLine line(Message::tr("Exporting"));
        return inFile(levelPath(),
                      [&] { return exportLevel(level, folderOf(levelPath()), target, m_fixtures, line.progress()); });
    }

    void exportOne()
    {
        if (m_out.empty())
            throw UsageError(Message::tr("%1 is required").arg("-o"));
        if (!m_format)
            refuseSuffixOfAnotherFormat(m_out);
        const ExportTarget target{m_format.value_or("layout"), outputPath(m_out).toStdString(), m_options};
        for (const auto& [option, value] : m_options) {
            if (!findExporter(target.format)->findOption(option))
                throw UsageError(Message::tr("only for the formats %1").arg(formatsWith(option)).at("--" + option));
        }
        if (m_out != "-" && QFileInfo::exists(levelPath()) &&
            QFileInfo(levelPath()) == QFileInfo(QString::fromStdString(m_out)))
            throw UsageError(Message::tr("the export would replace the level itself").at("--output"));
        const Level level = openLevel(m_level);
        const ExportResult result = build(level, target);
        if (m_out != "-")
            writeExport(level, levelPath(), target, result, TargetOrigin::User);
        else if (result.companions.empty())
            writeOutput(m_out, result.bytes);
        else
            throw UsageError(Message::tr("this format has several files, so it needs a file's name").at("--output"));
        for (const Message& note : result.notes)
            tell(note.at(m_level));
    }

    void repeatTargets()
    {
        if (m_format || !m_out.empty() || !m_options.empty())
            throw UsageError(Message::tr("each target has its own format, file and options").at("--all"));
        const Level level = openLevel(m_level);
        if (level.settings.exports.empty())
            throw Error(Message::tr("the level remembers no export target").at(m_level));
        for (const ExportTarget& target : level.settings.exports) {
            const ExportResult result = build(level, target);
            writeExport(level, levelPath(), target, result, TargetOrigin::LevelFile);
            tell(Message::tr("wrote %1").arg(target.file));
            for (const Message& note : result.notes)
                tell(note.at(target.file));
        }
    }

    std::string m_level;
    std::optional<std::string> m_format;
    Properties m_options;
    std::string m_out;
    bool m_all = false;
    FixtureCache m_fixtures;
};

} // namespace

std::unique_ptr<Verb> exportVerb()
{
    return std::make_unique<ExportVerb>();
}

} // namespace kerf::cli
