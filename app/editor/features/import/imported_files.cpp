#include "controls/controls.h"
#include "import_again.h"
#include "shell.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace kerf {
namespace {

class ImportedFiles : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(kerf::ImportedFiles)

public:
    ImportedFiles(Context& context, const SourceWatch& watch)
        : QDialog(&context.window), m_context(context), m_watch(watch), m_list(new QTreeWidget),
          m_about(wrappingLabel("importedFiles.about", QPalette::PlaceholderText))
    {
        setWindowTitle(tr("Imported Files"));
        m_list->setObjectName("importedFiles");
        m_list->setAccessibleName(windowTitle());
        m_list->setHeaderLabels({tr("File"), tr("State")});
        m_list->setRootIsDecorated(false);
        m_list->setTextElideMode(Qt::ElideLeft);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        addCommand(*buttons, tr("&Import Again"), tr("Bring in this file's changes."), &ImportedFiles::importAgain);
        addCommand(*buttons, tr("&Locate…"), tr("Import it again from a new place."), &ImportedFiles::locate);
        addCommand(*buttons, tr("&Forget"), tr("Stop following this file. Its objects stay."), &ImportedFiles::forget);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_about);
        column->addWidget(m_list);
        column->addWidget(buttons);
        resize(520, 280);
        connect(&watch, &SourceWatch::changed, this, &ImportedFiles::refresh);
        refresh();
    }

private:
    using Source = SourceWatch::Source;

    void addCommand(QDialogButtonBox& buttons, const QString& text, const QString& tip,
                    void (ImportedFiles::*run)(const Source&))
    {
        QPushButton* button = m_commands.emplace_back(buttons.addButton(text, QDialogButtonBox::ActionRole));
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, [this, run] {
            // A copy, since the watch goes on while the command runs.
            if (const int row = m_list->currentIndex().row(); row >= 0 && row < std::ssize(m_watch.sources()))
                (this->*run)(Source(m_watch.sources()[row]));
        });
    }

    void refresh()
    {
        const std::map<SourceState, QString> states{{SourceState::Unchanged, tr("Up to date")},
                                                    {SourceState::Changed, tr("Changed")},
                                                    {SourceState::Missing, tr("Missing")}};
        const int row = std::max(m_list->currentIndex().row(), 0);
        m_list->clear();
        for (const Source& source : m_watch.sources()) {
            auto* item =
                new QTreeWidgetItem(m_list, {QString::fromStdString(source.record.file), states.at(source.state)});
            item->setToolTip(0, plainTip(QStringList(source.files.begin(), source.files.end()).mid(0, 12).join('\n')));
            if (source.state != SourceState::Unchanged)
                item->setFont(1, boldFont(font()));
        }
        const int count = m_list->topLevelItemCount();
        m_list->setCurrentItem(m_list->topLevelItem(std::min(row, count - 1)));
        for (QPushButton* button : m_commands)
            button->setEnabled(count > 0);
        m_about->setText(count > 0
                             ? tr("Importing a file again brings in its changes, and keeps what was done in Kerf.")
                             : tr("Nothing in this level was imported from a file."));
    }

    void importAgain(const Source& source) { ImportAgain(m_context).run({source.record}); }

    void locate(const Source& source)
    {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Locate %1").arg(source.name()), m_context.files.startFolder());
        if (!path.isEmpty())
            ImportAgain(m_context).run({source.record}, path);
    }

    void forget(const Source& source)
    {
        m_context.document.edit(tr("Forget %1").arg(source.name()),
                                [&](Level& level) { forgetImport(level, source.record.id); });
    }

    Context& m_context;
    const SourceWatch& m_watch;
    QTreeWidget* m_list;
    QLabel* m_about;
    std::vector<QPushButton*> m_commands;
};

} // namespace

void showImportedFiles(Context& context, const SourceWatch& watch)
{
    ImportedFiles(context, watch).exec();
}

} // namespace kerf
