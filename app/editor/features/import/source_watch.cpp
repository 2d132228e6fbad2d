#include "import_again.h"
#include "shell.h"

#include <QFileInfo>

namespace kerf {
namespace {

using WatchedSources = std::vector<SourceWatch::Source>;

const SourceWatch::Source* findSource(const WatchedSources& sources, const Id& import)
{
    const auto found = std::ranges::find(sources, import, [](const auto& source) { return source.record.id; });
    return found == sources.end() ? nullptr : &*found;
}

// A file is read only if its stamp or its record is new.
WatchedSources lookAtSources(const Level& level, const QString& folder, const WatchedSources& known,
                             const Progress& progress)
{
    WatchedSources sources;
    for (const ImportRecord* record : followedImports(level)) {
        progress.report(0, 1);
        SourceWatch::Source& source =
            sources.emplace_back(SourceWatch::Source{*record, sourceFilesOf(*record, folder)});
        std::ranges::transform(source.files, std::back_inserter(source.stamps), fileStamp);
        const SourceWatch::Source* old = findSource(known, record->id);
        const bool isKnown =
            old && old->record.digest == record->digest && old->files == source.files && old->stamps == source.stamps;
        source.state = isKnown ? old->state : sourceStateOf(*record, folder);
    }
    return sources;
}

} // namespace

QString SourceWatch::Source::name() const
{
    return QFileInfo(QString::fromStdString(record.file)).fileName();
}

SourceWatch::SourceWatch(Context& context) : QObject(&context.owner), m_context(context)
{
    // Polling also sees a file that is replaced, that comes back with its folder, or that lies on a network drive.
    constexpr int millisecondsBetweenChecks = 700;
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (!m_job.isRunning())
            check();
    });
    m_timer.start(millisecondsBetweenChecks);
    connect(&context.document, &Document::replaced, this, [this] { deliver({}); });
    connect(&context.document, &Document::settled, this, &SourceWatch::check);
}

void SourceWatch::check()
{
    const Document& document = m_context.document;
    if (document.level().settings.imports.empty()) {
        m_job.cancel();
        deliver({});
        return;
    }
    m_job.start([level = document.committedLevel(), folder = document.folder(),
                 known = m_sources](const Progress& progress) { return lookAtSources(level, folder, known, progress); },
                [this](WatchedSources sources) { deliver(std::move(sources)); });
}

void SourceWatch::deliver(std::vector<Source> sources)
{
    const WatchedSources before = std::exchange(m_sources, std::move(sources));
    const auto areAlike = [](const Source& a, const Source& b) { return a.state == b.state && a.record == b.record; };
    if (std::ranges::equal(before, m_sources, areAlike))
        return;
    emit changed();
    for (const Source& source : m_sources) {
        // Undoing an import makes its file count as changed too, which is no news.
        const Source* old = findSource(before, source.record.id);
        if (source.state == SourceState::Changed &&
            (!old || (old->state != SourceState::Changed && old->record.digest == source.record.digest)))
            emit noticed(source.name());
    }
}

} // namespace kerf
