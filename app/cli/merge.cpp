#include "console.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/formats/level_version.h>
#include <kerf/formats/reports.h>
#include <kerf/level/merge.h>

namespace kerf::cli {
namespace {

// Git hands over copies in another folder, so links are not followed and paths stay as they are.
LevelVersion versionIn(const std::string& file)
{
    const QString path = QString::fromStdString(file);
    const QByteArray bytes = readFile(path);
    std::vector<Problem> repairs;
    LevelVersion version = inFile(path, [&] {
        const ProgressLine line(Message::tr("Reading the level"));
        return parseLevelVersion(bytes, repairs);
    });
    for (const Problem& repair : repairs)
        printMessage(withSeverity(repair).at(file));
    return version;
}

class MergeVerb : public Verb {
public:
    std::string name() const override { return "merge"; }
    Message summary() const override { return Message::tr("Merge two versions of a level, object by object."); }
    std::string example() const override { return "base.kerf ours.kerf theirs.kerf -o merged.kerf"; }

    std::vector<Flag> flags() override
    {
        const auto version = [](const char* name, const Message& help, std::string& path) {
            return required({name, "FILE", help, [&path](const std::string& text) { path = text; }});
        };
        return {version("BASE", Message::tr("The version that both started from."), m_base),
                version("OURS", Message::tr("One changed version."), m_ours),
                version("THEIRS", Message::tr("The other changed version."), m_theirs), outputFlag(m_out),
                forceFlag(m_overwrite)};
    }

    void run() override
    {
        const LevelVersion base = versionIn(m_base);
        const LevelVersion ours = versionIn(m_ours);
        const LevelVersion theirs = versionIn(m_theirs);
        writeLevelAsItIs(inFile(QString::fromStdString(m_ours), [&] { return mergeLevels(base, ours, theirs); }),
                         m_ours, m_out, m_overwrite);
    }

private:
    std::string m_base;
    std::string m_ours;
    std::string m_theirs;
    std::string m_out;
    Overwrite m_overwrite = Overwrite::IfNothingIsLost;
};

} // namespace

std::unique_ptr<Verb> mergeVerb()
{
    return std::make_unique<MergeVerb>();
}

} // namespace kerf::cli
