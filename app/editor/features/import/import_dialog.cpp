#include "import_dialog.h"

#include "controls/controls.h"
#include "import_form.h"
#include "import_preview.h"
#include "remembered_scale.h"
#include "shell.h"

#include <kerf/formats/messages.h>
#include <kerf/formats/sprites.h>
#include <kerf/level/named_materials.h>

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace kerf {
namespace {

QString countsOf(const ImportSketch& sketch)
{
    QStringList parts{translated(sketch.report.imported), ImportDialog::tr("Vertices: %1").arg(sketch.vertexCount),
                      ImportDialog::tr("Fixtures: %1").arg(sketch.fixtureCount)};
    const auto meters = [](double value) { return QString::fromStdString(roundedText(value, value < 1000 ? 3 : 6)); };
    if (!sketch.bounds.isEmpty())
        parts.append(ImportDialog::tr("%1 × %2 m").arg(meters(sketch.bounds.size().x), meters(sketch.bounds.size().y)));
    // A line may break between the parts, but not inside one.
    return parts.replaceInStrings(" ", "\u00a0").join("  ·  ");
}

ImportChoices choicesFor(const Context& context, const ImportSource& source, const SpriteSurvey& sprite)
{
    const std::vector<ListedMaterial> materials = listMaterials(context.document.level());
    return {source.importer->kind,
            withRememberedScale(context.settings, source),
            sprite.size,
            sprite.likelyGrid,
            {materials.begin(), materials.end()}};
}

} // namespace

SpriteSurvey SpriteSurvey::of(const ImportSource& source)
{
    constexpr QSize largestPreview{2048, 2048};
    const QImage image = imageOf(source);
    if (image.isNull())
        return {};
    return {image.scaled(image.size().boundedTo(largestPreview), Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
            image.size(), guessGrid(image)};
}

ImportDialog::ImportDialog(Context& context, ImportSource source, const SpriteSurvey& sprite)
    : QDialog(&context.window), m_context(context), m_source(std::move(source)),
      m_preview(new ImportPreview(context.theme, m_source.importer->kind, sprite.preview, sprite.size)),
      m_counts(wrappingLabel("importCounts")), m_busy(new QProgressBar), m_notes(new QPlainTextEdit),
      m_form(new ImportForm(choicesFor(context, m_source, sprite)))
{
    setObjectName("import");
    setWindowTitle(tr("Import %1").arg(QFileInfo(QString::fromStdString(m_source.path)).fileName()));
    auto* heading = new QLabel(translated(m_source.importer->title));
    heading->setFont(boldFont(font()));
    m_busy->setRange(0, 0);
    m_busy->setFixedSize(64, 8);
    m_busy->setTextVisible(false);
    m_busy->hide();
    m_notes->setObjectName("importNotes");
    m_notes->setAccessibleName(tr("What is repaired or left out"));
    m_notes->setPlaceholderText(tr("Nothing is repaired or left out."));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(6 * fontMetrics().lineSpacing() + 10);
    auto* buttons = new QDialogButtonBox;
    m_import = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    m_import->setDefault(true);

    auto* status = new QHBoxLayout;
    status->addWidget(m_counts, 1);
    status->addWidget(m_busy);
    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addStrut(17 * fontMetrics().height());
    side->addWidget(heading);
    side->addWidget(m_form);
    side->addStretch();
    side->addWidget(buttons);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->setColumnStretch(0, 1);
    grid->addLayout(side, 0, 1, 3, 1);
    grid->addWidget(m_preview, 0, 0);
    grid->addLayout(status, 1, 0);
    grid->addWidget(m_notes, 2, 0);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &m_job, &BackgroundJob::cancel);
    connect(this, &QDialog::accepted, this, [this] {
        rememberScale(m_context.settings, m_source, options(),
                      target().level.value_or(Level()).settings.pixelsPerMeter);
    });
    connect(m_form, &ImportForm::changed, this, &ImportDialog::refresh);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& reason) { showOutcome(nullptr, {asSentence(reason)}); });
    refresh();
}

const ImportOptions& ImportDialog::options() const
{
    return m_form->options();
}

ImportTarget ImportDialog::target() const
{
    if (m_form->makesNewLevel())
        return {};
    const Document& document = m_context.document;
    return {document.committedLevel(), document.folder().toStdString(), document.currentLayer()};
}

// The Enter that ends a typed number shows its effect. It takes another to import.
void ImportDialog::keyPressEvent(QKeyEvent* event)
{
    if (!isEnterKey(*event) || !m_hasJustChanged)
        QDialog::keyPressEvent(event);
}

void ImportDialog::refresh()
{
    constexpr int blink = 200;
    m_hasJustChanged = true;
    QTimer::singleShot(0, this, [this] { m_hasJustChanged = false; });
    m_import->setEnabled(true);
    m_job.start(
        [source = m_source, chosen = options(), into = target(),
         cache = &m_context.document.fixtures()](const Progress& progress) {
            return std::make_shared<const ImportSketch>(importLevel(source, chosen, into, *cache, progress), *cache,
                                                        progress);
        },
        [this](const std::shared_ptr<const ImportSketch>& sketch) { showOutcome(sketch, notesOf(sketch->report)); });
    QTimer::singleShot(blink, this, [this] { m_busy->setVisible(isWorking()); });
}

void ImportDialog::showOutcome(const std::shared_ptr<const ImportSketch>& sketch, const QStringList& notes)
{
    m_busy->hide();
    m_preview->setSketch(sketch, options().grid);
    m_notes->setPlainText(notes.join('\n'));
    m_counts->setText(sketch ? countsOf(*sketch) : tr("The file cannot be imported like this."));
    m_import->setEnabled(sketch && sketch->objectCount > 0);
    if (sketch) {
        m_form->showPixelsPerMeter(sketch->pixelsPerMeter);
        m_form->showWidth(sketch->widestBody);
    }
}

QStringList notesOf(const ImportReport& report)
{
    QStringList notes;
    for (const Message& line : report.repaired)
        notes.append(ImportDialog::tr("Repaired: %1").arg(translated(line)));
    for (const Message& line : report.leftOut)
        notes.append(ImportDialog::tr("Left out: %1").arg(translated(line)));
    if (notes.size() > 1) {
        for (QString& note : notes)
            note.prepend("• ");
    }
    return notes;
}

} // namespace kerf
