#include "controls/controls.h"
#include "export.h"
#include "export_form.h"
#include "shell.h"

#include <kerf/base/error.h>
#include <kerf/base/progress.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>
#include <kerf/formats/messages.h>

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace kerf {
namespace {

/// Lists the targets that the level remembers, forgets them, and asks for one to export.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(kerf::ExportDialog)

public:
    explicit ExportDialog(Context& context)
        : QDialog(&context.window), m_context(context), m_list(new QListWidget),
          m_forget(new QPushButton(tr("&Remove"))),
          m_form(new ExportForm(context.document.folder(), context.files.startFolder(),
                                context.document.level().settings.pixelsPerMeter)),
          m_fault(wrappingLabel("export.fault"))
    {
        setObjectName("export");
        setWindowTitle(tr("Export"));
        auto* heading = new QLabel(tr("&Targets of this level"));
        heading->setBuddy(m_list);
        m_list->setObjectName("export.targets");
        m_list->setFixedWidth(220);
        m_list->setSpacing(4);
        m_list->setTextElideMode(Qt::ElideMiddle);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_forget->setObjectName("export.remove");
        m_forget->setToolTip(tr("Forget this target. Its file stays."));
        m_forget->setAutoDefault(false);
        QPalette errorPalette = m_fault->palette();
        errorPalette.setColor(QPalette::WindowText, context.theme.colors().error);
        m_fault->setPalette(errorPalette);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* write = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);

        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(16);
        grid->addWidget(heading, 0, 0);
        grid->addWidget(m_list, 1, 0, 2, 1);
        grid->addWidget(m_forget, 3, 0, Qt::AlignLeft);
        grid->addWidget(createOnSaveBox(), 4, 0, 1, 2);
        grid->addWidget(m_form, 1, 1, Qt::AlignTop);
        grid->addWidget(m_fault, 2, 1);
        grid->addWidget(buttons, 3, 1);
        grid->setRowStretch(1, 1);
        grid->setColumnStretch(1, 1);
        // A button becomes the default only once it is in the dialog.
        write->setDefault(true);
        resize(700, 380);

        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showCurrent(); });
        connect(m_forget, &QPushButton::clicked, this, [this] { forgetCurrent(); });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        listTargets();
        if (remembered().empty())
            m_form->setFocus();
    }

    const ExportTarget& target() const { return m_target; }

    /// The index of the remembered target that it takes the place of. For a new one, their count.
    size_t index() const { return static_cast<size_t>(m_list->currentRow()); }

    void accept() override
    {
        try {
            m_target = m_form->target();
            QDialog::accept();
        } catch (const Error& error) {
            m_fault->setText(asSentence(translated(error.message())));
        }
    }

private:
    const std::vector<ExportTarget>& remembered() const { return m_context.document.level().settings.exports; }

    QWidget* createOnSaveBox()
    {
        auto* box = new QCheckBox(tr("Export all targets whenever the level is &saved"));
        box->setObjectName("export.onSave");
        box->setChecked(m_context.document.level().settings.exportsOnSave);
        connect(box, &QCheckBox::clicked, this, [this](bool isOn) {
            m_context.document.edit(tr("Export on Save"), [&](Level& level) { level.settings.exportsOnSave = isOn; });
        });
        return box;
    }

    void listTargets()
    {
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        for (const ExportTarget& target : remembered()) {
            const Exporter* exporter = findExporter(target.format);
            m_list->addItem(QString::fromStdString(target.file) + '\n' +
                            translated(exporter ? exporter->title : Message::verbatim(target.format)));
        }
        m_list->addItem(tr("New target"));
        m_list->setCurrentRow(m_list->count() - 1);
        showCurrent();
    }

    void showCurrent()
    {
        const bool isRemembered = index() < remembered().size();
        const Exporter& usual = exporters().front();
        const std::string stem = QFileInfo(m_context.document.displayName()).completeBaseName().toStdString();
        m_forget->setEnabled(isRemembered);
        m_fault->clear();
        m_form->showTarget(
            isRemembered ? remembered()[index()]
                         : ExportTarget{std::string(usual.name), stem + '.' + std::string(usual.suffixes.front())});
    }

    void forgetCurrent()
    {
        m_context.document.edit(tr("Remove Export Target"), [row = m_list->currentRow()](Level& level) {
            level.settings.exports.erase(level.settings.exports.begin() + row);
        });
        listTargets();
    }

    Context& m_context;
    QListWidget* m_list;
    QPushButton* m_forget;
    ExportForm* m_form;
    QLabel* m_fault;
    ExportTarget m_target;
};

class Export {
    Q_DECLARE_TR_FUNCTIONS(kerf::Export)

public:
    explicit Export(Context& context) : m_context(context) {}

    /// Returns whether the remembered targets were written.
    bool repeat() const
    {
        const std::vector<ExportTarget> targets = m_context.document.level().settings.exports;
        if (targets.empty())
            chooseAndRun();
        return !targets.empty() && run(targets, TargetOrigin::LevelFile);
    }

    void chooseAndRun() const
    {
        ExportDialog dialog(m_context);
        if (dialog.exec() != QDialog::Accepted)
            return;
        const ExportTarget& target = dialog.target();
        if (!run({target}, TargetOrigin::User))
            return;
        m_context.document.edit(tr("Set Export Target"), [&](Level& level) {
            std::vector<ExportTarget>& targets = level.settings.exports;
            const size_t index = std::min(dialog.index(), targets.size());
            targets.resize(std::max(targets.size(), index + 1));
            targets[index] = target;
            // One file has one target.
            for (size_t other = targets.size(); other-- > 0;) {
                if (other != index && fileOf(targets[other]) == fileOf(target))
                    targets.erase(targets.begin() + static_cast<std::ptrdiff_t>(other));
            }
        });
    }

private:
    QString fileOf(const ExportTarget& target) const { return resolvePath(m_context.document.folder(), target.file); }

    // Throws Cancelled unless the user agrees.
    void askToReplace(const QString& name, const Message& cause) const
    {
        enum Answer { Replace, Cancel };
        const QString explanation = translated(cause) + "\n\n" +
                                    tr("What it holds now would be lost. To keep it, choose another file with "
                                       "File > Export As.");
        if (m_context.notices.ask(tr("Replace %1?").arg(name), explanation, {tr("Replace"), tr("Cancel")}, Cancel) !=
            Replace)
            throw Cancelled();
    }

    bool run(const std::vector<ExportTarget>& targets, TargetOrigin origin) const
    {
        QStringList names;
        QStringList notes;
        for (const ExportTarget& target : targets) {
            const QString name = QFileInfo(fileOf(target)).fileName();
            const auto work = [&] {
                for (const Message& note : write(target, name))
                    notes.append(translated(targets.size() > 1 ? note.at(name.toStdString()) : note));
            };
            if (!m_context.notices.attempt(tr("%1 could not be exported.").arg(name), work))
                return false;
            names.append(name);
        }
        const QString done = tr("Exported %1.").arg(names.join(", "));
        notes.removeDuplicates();
        // Someone who exports after each edit need not dismiss the same notes each time.
        constexpr const char* toldKey = "exportNotes";
        if (notes.isEmpty())
            m_context.notices.inform(done);
        else if (origin == TargetOrigin::LevelFile && m_context.owner.property(toldKey).toStringList() == notes)
            m_context.notices.inform(tr("Exported %1, with the same notes as before.").arg(names.join(", ")));
        else
            m_context.notices.report(done, notes);
        m_context.owner.setProperty(toldKey, notes);
        return true;
    }

    std::vector<Message> write(const ExportTarget& target, const QString& name) const
    {
        Document& document = m_context.document;
        Level level = document.committedLevel();
        ExportResult result;
        m_context.tasks.run(tr("Exporting %1").arg(name), [&, folder = document.folder()](const Progress& progress) {
            result = exportLevel(level, folder, target, document.fixtures(), progress);
        });
        // A new target is about to be remembered, so it is held to the same rules.
        if (std::ranges::count(level.settings.exports, target.file, &ExportTarget::file) == 0)
            level.settings.exports.push_back(target);
        try {
            writeExport(level, document.path(), target, result, TargetOrigin::LevelFile, Overwrite::IfNothingIsLost);
        } catch (const OverwriteRefused& refusal) {
            if (refusal.isInput())
                throw;
            askToReplace(name, refusal.message());
            writeExport(level, document.path(), target, result, TargetOrigin::LevelFile, Overwrite::Always);
        }
        return result.notes;
    }

    Context& m_context;
};

} // namespace

void addExportCommands(Context& context)
{
    QObject::connect(&context.document, &Document::saved, &context.owner, [&context] {
        const LevelSettings& settings = context.document.level().settings;
        if (!settings.exportsOnSave || settings.exports.empty() || !Export(context).repeat())
            return;
        // The note that the level was saved is yet to come, and would take its place.
        QTimer::singleShot(0, &context.owner, [&context] {
            context.notices.inform(context.notices.current() + ' ' + Export::tr("Its targets were exported."));
        });
    });
    context.actions.add({.id = "file.export",
                         .text = Export::tr("&Export"),
                         .menu = Menu::File,
                         .group = 40,
                         .icon = "export",
                         .keys = {{"Ctrl+E"}},
                         .tip = Export::tr("Write the level for a game, to the same files as last time."),
                         .onToolBar = true},
                        [&] { Export(context).repeat(); });
    context.actions.add({.id = "file.exportAs",
                         .text = Export::tr("E&xport As…"),
                         .menu = Menu::File,
                         .group = 40,
                         .keys = {{"Ctrl+Shift+E"}},
                         .tip = Export::tr("Add, change or remove the files that the level is exported to.")},
                        [&] { Export(context).chooseAndRun(); });
}

} // namespace kerf
