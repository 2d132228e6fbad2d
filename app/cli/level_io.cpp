#include "level_io.h"

#include "console.h"
#include "progress_line.h"

#include <kerf/formats/reports.h>

namespace kerf::cli {

LoadedLevel readLevel(const std::string& path)
{
    const ProgressLine line(Message::tr("Reading the level"));
    return loadLevel(QString::fromStdString(path));
}

Level openLevel(const std::string& path)
{
    LoadedLevel loaded = readLevel(path);
    for (const Problem& repair : loaded.repairs)
        tell(withSeverity(repair).at(path));
    return std::move(loaded.level);
}

void writeOutput(const std::string& out, const QByteArray& bytes)
{
    if (out == "-")
        print({bytes.constData(), static_cast<size_t>(bytes.size())});
    else
        writeFile(QString::fromStdString(out), bytes);
}

QString outputPath(const std::string& out)
{
    return resolvePath({}, out);
}

void writeLevel(Level level, const std::string& source, const std::string& out)
{
    const QString from = folderOf(QString::fromStdString(source));
    if (const QString to = folderOf(outputPath(out)); to != from)
        rewritePaths(level, movedPaths(from, to));
    const QByteArray bytes = [&] {
        const ProgressLine line(Message::tr("Writing the level"));
        return levelBytes(level);
    }();
    writeOutput(out, bytes);
}

Flag bodyFlag(std::vector<std::string>& names)
{
    return {.name = "--body",
            .value = "NAME",
            .help = Message::tr("Only the body with this name or id. May be repeated."),
            .take = [&names](const std::string& name) { names.push_back(name); },
            .mayRepeat = true};
}

std::optional<std::vector<Id>> bodiesNamed(const Level& level, const std::vector<std::string>& names)
{
    if (names.empty())
        return std::nullopt;
    std::vector<Id> ids;
    for (const std::string& name : names) {
        const size_t before = ids.size();
        for (const auto& body : level.bodies) {
            if (body->name == name || body->id.text == name)
                ids.push_back(body->id);
        }
        if (ids.size() > before)
            continue;
        const auto piece = std::ranges::find_if(level.bodies, [&](const auto& body) { return body->cutFrom == name; });
        throw Error(piece == level.bodies.end() || name.empty()
                        ? Message::tr("no body is named \"%1\"").arg(name)
                        : Message::tr("no body is named \"%1\"; it was cut into pieces such as \"%2\"")
                              .arg(name)
                              .arg((*piece)->name));
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

void tellOutcome(const CutPlan& plan, const Message& place)
{
    if (plan.cuts.empty())
        tell(plan.whyNothingIsCut().at(place));
    else if (plan.joinedSlivers() > 0)
        tell(plan.sliverNotice().at(place));
}

} // namespace kerf::cli
