#include "images/image_choice.h"
#include "problems.h"
#include "shell.h"
#include "textures.h"

#include <kerf/formats/images.h>

#include <QDir>
#include <QFileInfo>

namespace kerf {
namespace {

class MissingImages : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::MissingImages)

public:
    explicit MissingImages(Context& context) : QObject(&context.owner), m_context(context)
    {
        Problems& problems = Problems::of(context);
        problems.addCheck(problemsOf);
        problems.addSource([this](const Level&) { return damagedImages(); });
        problems.addFixer([this](const Problem& problem) { return fixFor(problem); });
        connect(&context.images, &ImageStore::changed, &problems, &Problems::recheck);
    }

private:
    static std::vector<Problem> problemsOf(const Level& level, const QString& folder)
    {
        const std::vector<MissingImage> missing = missingImages(level, folder);
        std::vector<Problem> problems(missing.size());
        std::ranges::transform(missing, problems.begin(), &MissingImage::problem);
        return problems;
    }

    // The check reads only the headers.
    std::vector<Problem> damagedImages() const
    {
        std::vector<Problem> problems;
        for (const QString& path : m_context.images.damagedFiles()) {
            const QString text =
                tr("The image %1 is damaged, and cannot be shown.").arg(QDir::toNativeSeparators(path));
            problems.push_back({Severity::Warning, Message::verbatim(text.toStdString())});
        }
        return problems;
    }

    std::optional<Fix> fixFor(const Problem& problem)
    {
        // An image that only an instance's source names is relinked there.
        Level own = m_context.document.committedLevel();
        own.instances = {};
        for (const MissingImage& image : missingImages(own, m_context.document.folder())) {
            if (image.problem.message == problem.message)
                return Fix{tr("Relink…"), [this, file = image.file] { relink(file); }};
        }
        return std::nullopt;
    }

    void relink(const std::string& file)
    {
        const QString name = QFileInfo(QString::fromStdString(file)).fileName();
        const std::optional<ChosenImage> image = chooseImage(m_context, tr("Find %1").arg(name));
        if (!image)
            return;
        Document& document = m_context.document;
        int count = 0;
        const bool isDone = document.edit(tr("Relink Image"), [&](Level& level) {
            count = relinkImage(level, document.folder(), file, image->path);
        });
        if (isDone && count > 1)
            m_context.notices.inform(tr("Other images that had moved with it were relinked too: %1.").arg(count - 1));
    }

    Context& m_context;
};

} // namespace

void addMissingImages(Context& context)
{
    new MissingImages(context);
}

} // namespace kerf
