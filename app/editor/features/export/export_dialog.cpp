#include "export_dialog.h"

#include "controls/controls.h"
#include "export_form.h"
#include "shell.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace kerf {

ExportDialog::ExportDialog(Context& context)
    : QDialog(&context.window), m_context(context), m_list(new QListWidget), m_forget(new QPushButton(tr("&Remove"))),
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

const std::vector<ExportTarget>& ExportDialog::remembered() const
{
    return m_context.document.level().settings.exports;
}

size_t ExportDialog::index() const
{
    return static_cast<size_t>(m_list->currentRow());
}

void ExportDialog::listTargets()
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

void ExportDialog::showCurrent()
{
    const bool isRemembered = index() < remembered().size();
    const Exporter& usual = exporters().front();
    const std::string stem = QFileInfo(m_context.document.displayName()).completeBaseName().toStdString();
    m_forget->setEnabled(isRemembered);
    m_fault->clear();
    m_form->showTarget(isRemembered
                           ? remembered()[index()]
                           : ExportTarget{std::string(usual.name), stem + '.' + std::string(usual.suffixes.front())});
}

void ExportDialog::forgetCurrent()
{
    m_context.document.edit(tr("Remove Export Target"), [row = m_list->currentRow()](Level& level) {
        level.settings.exports.erase(level.settings.exports.begin() + row);
    });
    listTargets();
}

void ExportDialog::accept()
{
    try {
        m_target = m_form->target();
        QDialog::accept();
    } catch (const Error& error) {
        m_fault->setText(asSentence(translated(error.message())));
    }
}

} // namespace kerf
