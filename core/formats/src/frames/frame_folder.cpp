#include "export/stamp.h"
#include "frames/frame_picture.h"

#include <kerf/base/limits.h>
#include <kerf/formats/files.h>
#include <kerf/formats/frame_folder.h>

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <utility>

namespace kerf {
namespace {

constexpr const char* framesFormat = "frames";

QString frameName(int index)
{
    return QString("frame-%1.png").arg(index, 4, 10, QChar('0'));
}

bool isFrameName(const QString& name)
{
    static const QRegularExpression pattern(R"(^frame-\d{4}\.png$)");
    return pattern.match(name).hasMatch();
}

bool isUnchangedFrame(const QFileInfo& file)
{
    if (!isFrameName(file.fileName()) || !file.isFile() || std::cmp_greater(file.size(), limits::fileBytes))
        return false;
    const std::optional<ExportStamp> stamp = intactStampOf(readFile(file.filePath()));
    return stamp && stamp->format == framesFormat;
}

void requireOnlyFrames(const QDir& folder, const Level& level, const QString& levelPath)
{
    for (const QFileInfo& file : folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        const std::string place = folder.path().toStdString();
        if (!isUnchangedFrame(file)) {
            const Message cause = Message::tr("this folder holds %1, which is not a frame of an earlier run");
            throw OverwriteRefused(cause.arg(file.fileName().toStdString()).at(place), false);
        }
        if (isReadBy(level, levelPath, file.filePath())) {
            const Message cause = Message::tr("this folder holds %1, which the level reads");
            throw OverwriteRefused(cause.arg(file.fileName().toStdString()).at(place), true);
        }
    }
}

} // namespace

class FrameFolder::Draft {
public:
    Draft(const Request& request, const QString& levelPath, const Layout& layout)
        : m_folder(request.folder), m_isNew(!m_folder.exists() && QDir().mkdir(request.folder)),
          m_drafts(m_folder.filePath(".kerf-XXXXXX")), m_view(request.view), m_layout(layout),
          m_images(folderOf(levelPath), layout.pixelArt, m_notes, m_budget)
    {
        if (!m_drafts.isValid())
            fail(m_drafts.errorString());
    }

    ~Draft()
    {
        m_drafts.remove();
        if (m_isNew)
            QDir().rmdir(m_folder.path());
    }

    void add(const PlayFrame& frame)
    {
        const QByteArray png = pngBytes(pictureOfFrame(frame, m_view, m_layout, m_images));
        QFile file(m_drafts.filePath(frameName(m_count++)));
        if (!file.open(QIODevice::WriteOnly) || file.write(withStamp(png, {framesFormat, {}})) < 0 || !file.flush())
            fail(file.errorString());
    }

    std::vector<Message> commit()
    {
        for (const QString& name : m_folder.entryList(QDir::Files | QDir::System)) {
            if (QFile old(m_folder.filePath(name)); isFrameName(name) && !old.remove())
                fail(old.errorString());
        }
        for (int index = 0; index < m_count; ++index) {
            if (QFile file(m_drafts.filePath(frameName(index))); !file.rename(m_folder.filePath(frameName(index))))
                fail(file.errorString());
        }
        m_isNew = false;
        return m_notes.messages();
    }

private:
    [[noreturn]] void fail(const QString& cause) const
    {
        throw Error(Message::tr("frames cannot be written into this folder: %1")
                        .arg(cause.toStdString())
                        .at(m_folder.path().toStdString()));
    }

    QDir m_folder;
    bool m_isNew;
    QTemporaryDir m_drafts;
    Box m_view;
    const Layout& m_layout;
    ObjectNotes m_notes;
    Budget m_budget{400'000'000'000,
                    Message::tr("the pictures would take more work than the limit, that of painting %1 million pixels; "
                                "use fewer frames or smaller images"),
                    1'000'000};
    ImageFiles m_images;
    int m_count = 0;
};

FrameFolder::FrameFolder(const Request& request, const Level& level, const QString& levelPath, const Layout& layout)
{
    if (request.overwrite == Overwrite::IfNothingIsLost)
        requireOnlyFrames(request.folder, level, levelPath);
    m_draft = std::make_unique<Draft>(request, levelPath, layout);
}

FrameFolder::~FrameFolder() = default;

void FrameFolder::add(const PlayFrame& frame)
{
    m_draft->add(frame);
}

std::vector<Message> FrameFolder::commit()
{
    return m_draft->commit();
}

} // namespace kerf
