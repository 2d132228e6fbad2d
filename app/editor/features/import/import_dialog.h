#pragma once

#include "document/background_job.h"

#include <kerf/formats/importer.h>

#include <QDialog>
#include <QImage>

class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace kerf {

class ImportForm;
class ImportPreview;
struct Context;
struct ImportSketch;

/// What the dialog shows and offers for an image file. It is empty for any other.
struct SpriteSurvey {
    QImage preview;
    QSize size;
    std::optional<Vec2> likelyGrid;

    /// It looks at every pixel.
    static SpriteSurvey of(const ImportSource& source);
};

/// Asks for the options of one import, and shows what they give while the user tries them.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Context& context, ImportSource source, const SpriteSurvey& sprite);

    const ImportOptions& options() const;
    ImportTarget target() const;
    /// Whether the preview is behind the options.
    bool isWorking() const { return m_job.isRunning(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void showOutcome(const std::shared_ptr<const ImportSketch>& sketch, const QStringList& notes);

    Context& m_context;
    ImportSource m_source;
    ImportPreview* m_preview;
    QLabel* m_counts;
    QProgressBar* m_busy;
    QPlainTextEdit* m_notes;
    ImportForm* m_form;
    QPushButton* m_import;
    bool m_hasJustChanged = false;
    BackgroundJob m_job;
};

/// A line for each thing that was repaired or left out, with bullets if there are several.
QStringList notesOf(const ImportReport& report);

} // namespace kerf
