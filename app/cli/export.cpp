#include "console.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/base/error.h>
#include <kerf/formats/exporter.h>

namespace kerf::cli {
namespace {

std::string allFormats()
{
    return joinedNames(namesIn(exporters()));
}

std::string formatsWith(std::string_view option)
{
    std::vector<std::string_view> names = namesIn(exporters());
    std::erase_if(names, [&](std::string_view name) { return !findExporter(name)->findOption(option); });
    return joinedNames(names);
}

std::string placeholderFor(const ExportOption& option)
{
    if (option.kind == ExportOption::Kind::Number)
        return "N";
    return option.kind == ExportOption::Kind::Line ? lineForm : joinedNames(namesIn(option.choices), "|");
}

// Else a forgotten --format would put a layout in place of a picture or a scene.
void refuseSuffixOfAnotherFormat(const std::string& file)
{
    std::vector<std::string_view> names = namesIn(exporters());
    std::erase_if(
        names, [&](std::string_view name) { return !findExporter(name)->hasSuffixOf(QString::fromStdString(file)); });
    if (!names.empty() && names.front() != exporters().front().name)
        throw UsageError(Message::tr("%1 is required").arg("--format " + joinedNames(names, "|")).at(file));
}

// Two formats may each have an option of one name, so a value is read only once the format is known.
Property optionValue(const Exporter& exporter, const std::string& name, const std::string& text)
{
    try {
        const ExportOption* option = exporter.findOption(name);
        if (!option)
            throw Error(Message::tr("only for the formats %1").arg(formatsWith(name)));
        return option->parse(text);
    } catch (const Error& error) {
        throw UsageError(error.message().at("--" + name));
    }
}

class ExportVerb : public Verb {
public:
    std::string name() const override { return "export"; }
    Message summary() const override { return Message::tr("Write the level for a game."); }
    std::string example() const override { return "level.kerf --format html -o level.html"; }

    std::vector<Flag> flags() override
    {
        const auto takeFormat = [this](const std::string& text) {
            m_exporter = &exporters()[parseChoice(text, namesIn(exporters()))];
        };
        std::vector<Flag> list{
            levelArgument(m_level),
            {"--format", "NAME", Message::tr("One of: %1. The default is layout.").arg(allFormats()), takeFormat},
            outputFlag(m_out)};
        list.back().isRequired = false;
        list.push_back(forceFlag(m_overwrite));
        list.push_back(switchFlag("--all", Message::tr("Write each target that the level remembers, instead."), m_all));
        for (const Exporter& exporter : exporters()) {
            for (const ExportOption& option : exporter.options) {
                if (std::ranges::find(list, "--" + option.name, &Flag::name) == list.end())
                    list.push_back(flagFor(option));
            }
        }
        return list;
    }

    void run() override
    {
        if (m_all)
            repeatTargets();
        else
            exportOne();
    }

private:
    Flag flagFor(const ExportOption& option)
    {
        const std::string formats = formatsWith(option.name);
        return {"--" + option.name, placeholderFor(option),
                formats == allFormats() ? option.help : Message::tr("%1 For: %2.").arg(option.help).arg(formats),
                [this, &option](const std::string& text) {
                    m_options[option.name] = option.kind == ExportOption::Kind::Flag ? "true" : text;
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
        if (!m_exporter)
            refuseSuffixOfAnotherFormat(m_out);
        const Exporter& exporter = m_exporter ? *m_exporter : exporters().front();
        ExportTarget target{std::string(exporter.name), outputPath(m_out).toStdString()};
        for (const auto& [name, text] : m_options)
            target.options[name] = optionValue(exporter, name, text);
        const Level level = openLevel(m_level);
        const ExportResult result = build(level, target);
        if (m_out != "-")
            writeExport(level, levelPath(), target, result, TargetOrigin::User, m_overwrite);
        else if (result.companions.empty())
            print(stampedBytes(target, result).toStdString());
        else
            throw UsageError(Message::tr("this format has several files, so it needs a file's name").at("--output"));
        for (const Message& note : result.notes)
            printMessage(note.at(m_level));
    }

    void repeatTargets()
    {
        if (m_exporter || !m_out.empty() || !m_options.empty())
            throw UsageError(Message::tr("each target has its own format, file and options").at("--all"));
        const Level level = openLevel(m_level);
        if (level.settings.exports.empty())
            throw Error(Message::tr("the level remembers no export target").at(m_level));
        for (const ExportTarget& target : level.settings.exports) {
            const ExportResult result = build(level, target);
            writeExport(level, levelPath(), target, result, TargetOrigin::LevelFile, m_overwrite);
            printMessage(Message::tr("wrote %1").arg(target.file));
            for (const Message& note : result.notes)
                printMessage(note.at(target.file));
        }
    }

    std::string m_level;
    const Exporter* m_exporter = nullptr;
    std::map<std::string, std::string> m_options; ///< As typed.
    std::string m_out;
    Overwrite m_overwrite = Overwrite::IfNothingIsLost;
    bool m_all = false;
    FixtureCache m_fixtures;
};

} // namespace

std::unique_ptr<Verb> exportVerb()
{
    return std::make_unique<ExportVerb>();
}

} // namespace kerf::cli
