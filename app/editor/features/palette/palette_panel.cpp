#include "controls/controls.h"
#include "images/material_choice.h"
#include "images/material_title.h"
#include "palette.h"
#include "palette_list.h"
#include "project_scan.h"
#include "shell.h"
#include "stamp_tool.h"
#include "theme/icons.h"
#include "thumbnails.h"

#include <kerf/formats/files.h>
#include <kerf/level/classes.h>
#include <kerf/level/named_materials.h>

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QTimer>

namespace kerf {
namespace {

// Polling needs no watch on each of many folders, and works on a network drive.
constexpr int millisecondsBetweenScans = 2000;

QSet<QString> filesNamedBy(Level level, const QString& folder)
{
    QSet<QString> files;
    rewritePaths(level, [&](const std::string& stored) {
        files.insert(QDir::cleanPath(resolvePath(folder, stored)));
        return stored;
    });
    return files;
}

class PalettePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::PalettePanel)

public:
    PalettePanel(Context& context, StampTool& tool)
        : m_context(context), m_document(context.document), m_tool(tool),
          m_list(new PaletteList(tool, m_thumbnails, context.theme))
    {
        createControls();
        const auto markChosen = [this] { m_list->markChosen(m_context.tools.active() == &m_tool); };
        connect(&tool, &StampTool::itemChanged, this, markChosen);
        connect(&context.tools, &Tools::activeChanged, this, markChosen);
        connect(&m_timer, &QTimer::timeout, this, &PalettePanel::scan);
        connect(&m_document, &Document::linksChanged, this, &PalettePanel::gather);
        connect(&m_document, &Document::changed, this, [this](const Patch& patch) {
            if (patch.settingsAfter)
                gather();
        });
        connect(&m_document, &Document::fileStateChanged, this, [this] {
            if (std::exchange(m_path, m_document.path()) != m_document.path()) {
                m_job.cancel();
                m_scan = {};
                gather();
                scan();
            }
        });
    }

protected:
    // A tab at the back is not hidden but moved out of sight.
    bool isInSight() const { return isVisible() && !visibleRegion().isEmpty(); }

    void showEvent(QShowEvent* /*event*/) override
    {
        m_timer.start(millisecondsBetweenScans);
        gather();
    }

    void hideEvent(QHideEvent* /*event*/) override { m_timer.stop(); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (m_hasSkippedScan)
            scan();
    }

private:
    using Kind = PaletteItem::Kind;

    void createControls()
    {
        m_filter->setObjectName("palette.filter");
        m_filter->setPlaceholderText(tr("Filter"));
        m_filter->setAccessibleName(tr("Filter"));
        m_filter->setClearButtonEnabled(true);
        m_kinds->setObjectName("palette.kind");
        m_kinds->setAccessibleName(tr("Kind"));
        m_kinds->setFocusPolicy(Qt::TabFocus);
        // After the first, in the order of `Kind`.
        m_kinds->addItems({tr("All"), tr("Materials"), tr("Levels"), tr("Images"), tr("Classes")});
        connect(m_filter, &QLineEdit::textChanged, this, &PalettePanel::present);
        connect(m_filter, &QLineEdit::returnPressed, this, [this] { m_list->chooseRow(0); });
        connect(m_kinds, &QComboBox::currentIndexChanged, this, &PalettePanel::present);
        auto* top = new QHBoxLayout;
        top->setContentsMargins(6, 4, 6, 4);
        top->setSpacing(4);
        top->addWidget(m_filter, 1);
        top->addWidget(m_kinds);
        m_note->setContentsMargins(8, 3, 8, 3);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(top);
        column->addWidget(m_list, 1);
        column->addWidget(m_note);
    }

    void scan()
    {
        m_hasSkippedScan = !isInSight();
        if (m_hasSkippedScan || m_job.isRunning())
            return;
        m_thumbnails.refresh();
        m_job.start([folder = m_document.folder()](const Progress& progress) { return scanProject(folder, progress); },
                    [this](const ProjectScan& found) {
                        if (std::exchange(m_scan, found) != found)
                            gather();
                    });
    }

    void gather()
    {
        if (!isVisible())
            return;
        m_all.clear();
        for (const MaterialChoice& material : materialChoices(m_context)) {
            const QString name = QString::fromStdString(material.name);
            m_all.push_back({{Kind::Material, name},
                             materialTitle(material.name),
                             name,
                             tr("Material: %1").arg(material.text),
                             material.icon});
        }
        // By name, so that a preset keeps its place once the level lists it.
        std::ranges::sort(m_all, {}, [](const PaletteEntry& entry) { return entry.text.toCaseFolded(); });
        gatherFiles();
        for (const ListedClass& known : listClasses(m_document.level())) {
            const QString name = QString::fromStdString(known.name);
            m_all.push_back({{Kind::Class, name},
                             name,
                             name,
                             tr("Class: %1").arg(name),
                             themedIcon("object-marker"),
                             known.icon.empty() ? QString() : resolvePath(m_document.folder(), known.icon)});
        }
        QSet<QString> pictures;
        for (const PaletteEntry& entry : m_all)
            pictures.insert(entry.picture);
        m_thumbnails.keepOnly(pictures);
        present();
    }

    void gatherFiles()
    {
        const Level& level = m_document.level();
        const QString folder = m_document.folder();
        // The art of materials and classes is there already, under their names.
        Level shared;
        shared.settings.library = level.settings.library;
        shared.settings.materials = level.settings.materials;
        shared.settings.classes = level.settings.classes;
        QSet<QString> taken = filesNamedBy(shared, folder);
        taken.insert(QFileInfo(m_document.path()).canonicalFilePath());

        // Sources count wherever they lie.
        std::vector<PaletteItem> files;
        for (const auto& [stored, link] : level.links) {
            if (link.level)
                files.push_back({Kind::Level, QDir::cleanPath(resolvePath(folder, stored))});
        }
        files.insert(files.end(), m_scan.files.begin(), m_scan.files.end());
        std::ranges::sort(files, {}, [](const PaletteItem& file) { return std::tie(file.kind, file.key); });
        const QIcon levelIcon = themedIcon("object-instance");
        const QIcon imageIcon = themedIcon("object-image");
        for (const PaletteItem& file : files) {
            if (taken.contains(file.key))
                continue;
            taken.insert(file.key);
            const bool isLevel = file.kind == Kind::Level;
            const QString place =
                folder.isEmpty() ? QFileInfo(file.key).fileName() : QDir(folder).relativeFilePath(file.key);
            m_all.push_back({file, QFileInfo(file.key).completeBaseName(), place,
                             (isLevel ? tr("Level: %1") : tr("Image: %1")).arg(place), isLevel ? levelIcon : imageIcon,
                             file.key});
        }
    }

    void present()
    {
        const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
        const int kind = m_kinds->currentIndex() - 1;
        std::vector<PaletteEntry> shown;
        std::ranges::copy_if(m_all, std::back_inserter(shown), [&](const PaletteEntry& entry) {
            return (kind < 0 || kind == static_cast<int>(entry.item.kind)) &&
                   std::ranges::all_of(words, [&](const QString& word) {
                       return entry.fullName.contains(word, Qt::CaseInsensitive) ||
                              entry.text.contains(word, Qt::CaseInsensitive);
                   });
        });
        const QString note = noteFor(shown.empty() && !words.isEmpty(), shown.empty(), kind);
        m_note->setText(note);
        m_note->setVisible(!note.isEmpty());
        m_list->present(std::move(shown));
        m_list->markChosen(m_context.tools.active() == &m_tool);
    }

    QString noteFor(bool isFilteredOut, bool isEmpty, int kind) const
    {
        const bool showsFiles = kind == static_cast<int>(Kind::Level) || kind == static_cast<int>(Kind::Image);
        if (m_scan.isCutShort && (showsFiles || kind < 0))
            return tr("The folder holds too many files to list them all.");
        if (isFilteredOut)
            return tr("Nothing has that name.");
        if (showsFiles && m_document.path().isEmpty())
            return tr("Save the level to see the levels and images of its folder.");
        if (isEmpty)
            return showsFiles ? tr("There are none in or below the level's folder.") : tr("The level has no classes.");
        return {};
    }

    Context& m_context;
    Document& m_document;
    StampTool& m_tool;
    Thumbnails m_thumbnails;
    QLineEdit* m_filter = new QLineEdit;
    QComboBox* m_kinds = new QComboBox;
    PaletteList* m_list;
    QLabel* m_note = wrappingLabel("palette.note", QPalette::PlaceholderText);
    std::vector<PaletteEntry> m_all;
    QString m_path = m_document.path();
    ProjectScan m_scan;
    bool m_hasSkippedScan = true;
    QTimer m_timer;
    BackgroundJob m_job;
};

} // namespace

void addPalette(Context& context)
{
    auto owned = std::make_unique<StampTool>(context);
    StampTool& tool = *owned;
    context.tools.add({.id = "stamp",
                       .text = StampTool::tr("Stamp"),
                       .group = 45,
                       .icon = "stamp",
                       .keys = {{"Q"}},
                       .tip = StampTool::tr("Place what is chosen in the palette, so that it rests on what is below.")},
                      std::move(owned));
    context.docks.add({.id = "palette", .title = PalettePanel::tr("Palette"), .icon = "stamp"},
                      new PalettePanel(context, tool));
}

} // namespace kerf
