#include "console.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/reports.h>
#include <kerf/level/check.h>
#include <kerf/level/play/verdicts.h>

namespace kerf::cli {
namespace {

class CheckVerb : public Verb {
public:
    std::string name() const override { return "check"; }
    Message summary() const override
    {
        return Message::tr("Build every body in Box2D, run the shots, and list the level's problems.");
    }
    std::string example() const override { return "level.kerf"; }
    std::vector<Flag> flags() override { return {levelArgument(m_level), jsonFlag(m_json)}; }

    void run() override
    {
        const QString path = QString::fromStdString(m_level);
        const LoadedLevel loaded = readLevel(m_level);
        FixtureCache fixtures;
        BuiltLayout checked = inFile(path, [&] {
            ProgressLine line(Message::tr("Checking"));
            BuiltLayout built = checkLevel(loaded.level, fixtures, line.progress().part(0, 0.5));
            if (std::ranges::count(built.problems, Severity::Error, &Problem::severity) == 0)
                std::ranges::move(checkShots(built.layout, loaded.level.settings.shots, line.progress().part(0.5, 1)),
                                  std::back_inserter(built.problems));
            return built;
        });
        checked.problems.insert(checked.problems.end(), loaded.repairs.begin(), loaded.repairs.end());
        for (const MissingImage& image : missingImages(loaded.level, folderOf(path)))
            checked.problems.push_back(image.problem);
        print(m_json ? checkJson(checked) : checkText(checked).toStdString());
        inFile(path, [&] { checked.requireNoErrors(); });
    }

private:
    std::string m_level;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Verb> checkVerb()
{
    return std::make_unique<CheckVerb>();
}

} // namespace kerf::cli
