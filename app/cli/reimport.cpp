#include "console.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/formats/import_again.h>
#include <kerf/formats/made_files.h>

#include <QFileInfo>

#include <deque>
#include <set>

namespace kerf::cli {
namespace {

class ReimportVerb : public Verb {
public:
    std::string name() const override { return "reimport"; }
    Message summary() const override
    {
        return Message::tr("Bring in the changes of the files that a level was imported from.");
    }
    std::string example() const override { return "level.kerf -o level.kerf"; }

    std::vector<Flag> flags() override
    {
        using Text = const std::string&;
        return {levelArgument(m_level),
                {"--file", "FILE", Message::tr("Only the imports of this file, by its path or its name."),
                 [this](Text text) { m_only = QString::fromStdString(text); }},
                {"--from", "FILE", Message::tr("Where the file is now, if it was moved or renamed."),
                 [this](Text text) { m_movedTo = resolvePath({}, text); }},
                switchFlag("--prefer-file",
                           Message::tr("Where the file and the level have changed the same thing, take the file's."),
                           m_prefersFile),
                outputFlag(m_out),
                forceFlag(m_overwrite)};
    }

    void run() override
    {
        Level level = openLevel(m_level);
        const QString folder = folderOf(QString::fromStdString(m_level));
        FixtureCache fixtures;
        std::deque<MadeFilesOnDisk> pictures;
        std::vector<Message> account;
        for (const ImportRecord& record : chosenRecords(level, folder)) {
            ProgressLine line(Message::tr("Importing"));
            ReimportResult result = importAgain(level,
                                                {record.id, folder, madeFolderIn(folderOf(outputPath(m_out))),
                                                 m_movedTo, m_prefersFile ? Preference::File : Preference::Level},
                                                fixtures, line.progress());
            pictures.emplace_back(result.madeFiles);
            for (const Message& message : accountOf(result))
                account.push_back(message.at(m_movedTo.isEmpty() ? record.file : m_movedTo.toStdString()));
            level = std::move(result.level);
        }
        writeLevel(std::move(level), m_level, m_out, m_overwrite);
        for (MadeFilesOnDisk& made : pictures)
            made.keep();
        for (const Message& message : account)
            printMessage(message);
    }

private:
    std::vector<ImportRecord> chosenRecords(const Level& level, const QString& folder) const
    {
        std::vector<ImportRecord> records;
        std::set<std::string> files;
        for (const ImportRecord* record : followedImports(level)) {
            const QString path = sourceFilesOf(*record, folder).front();
            if (m_only.isEmpty() || m_only == QFileInfo(path).fileName() || m_only.toStdString() == record->file ||
                resolvePath({}, m_only.toStdString()) == path) {
                records.push_back(*record);
                files.insert(record->file);
            }
        }
        if (records.empty() && m_only.isEmpty())
            throw Error(Message::tr("nothing in this level was imported from a file").at(m_level));
        if (records.empty())
            throw Error(
                Message::tr("nothing in this level was imported from %1").arg(m_only.toStdString()).at(m_level));
        if (files.size() > 1 && !m_movedTo.isEmpty())
            throw UsageError(Message::tr("the level has several imported files, so --from needs --file"));
        for (const ImportRecord& record : records) {
            if (m_movedTo.isEmpty() && !QFileInfo(sourceFilesOf(record, folder).front()).isFile()) {
                throw Error(Message::tr("the file is missing; give its new place with --from, or choose another file "
                                        "with --file")
                                .at(record.file));
            }
        }
        return records;
    }

    std::vector<Message> accountOf(const ReimportResult& result) const
    {
        const Message summary = summaryOf(result.report);
        std::vector<Message> lines = changesIn(result.report);
        lines.insert(lines.begin(), summary.isEmpty() ? Message::tr("imported again; no object has changed")
                                                      : Message::tr("imported again: %1").arg(summary));
        const auto add = [&](const std::vector<Message>& messages, const Message& pattern) {
            for (const Message& message : messages)
                lines.push_back(pattern.arg(message));
        };
        add(result.report.conflicts,
            m_prefersFile ? Message::tr("changed on both sides, and taken from the file: %1")
                          : Message::tr("changed on both sides, and kept as in Kerf (see --prefer-file): %1"));
        add(result.report.lost, Message::tr("could not keep: %1"));
        add(result.reading.repaired, Message::tr("repaired: %1"));
        add(result.reading.leftOut, Message::tr("left out: %1"));
        return lines;
    }

    std::string m_level;
    QString m_only;
    QString m_movedTo;
    bool m_prefersFile = false;
    std::string m_out;
    Overwrite m_overwrite = Overwrite::IfNothingIsLost;
};

} // namespace

std::unique_ptr<Verb> reimportVerb()
{
    return std::make_unique<ReimportVerb>();
}

} // namespace kerf::cli
