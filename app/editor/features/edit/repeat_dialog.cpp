#include "controls/number_field.h"
#include "edit.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/formats/failures.h>
#include <kerf/formats/messages.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/groups.h>
#include <kerf/level/size.h>

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace kerf {
namespace {

constexpr size_t mostNewObjects = 50'000;
constexpr size_t mostPreviewedObjects = 2'000;
constexpr size_t mostPreviewedVertices = 100'000;

LevelSize sizeOfBodies(const Level& level)
{
    LevelSize size;
    for (const auto& body : level.bodies)
        size += sizeOf(*body);
    return size;
}

class RepeatDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(kerf::RepeatDialog)

public:
    explicit RepeatDialog(Context& context)
        : QDialog(&context.window), m_document(context.document),
          m_part(extractObjects(m_document.level(), m_document.selection())),
          m_levelSize(sizeOfBodies(m_document.level())), m_partSize(sizeOfBodies(m_part)), m_form(new QFormLayout(this))
    {
        setWindowTitle(tr("Repeat in a Grid"));
        m_columns = addCount("repeat.columns", tr("&Columns:"), 3);
        m_rows = addCount("repeat.rows", tr("&Rows:"), 1);
        m_gapX = addGap("repeat.gapX", tr("&Horizontal gap:"));
        m_gapY = addGap("repeat.gapY", tr("&Vertical gap:"));
        m_staggers = new QCheckBox(tr("&Shift every other row by half, like bricks"));
        m_staggers->setObjectName("repeat.stagger");
        connect(m_staggers, &QCheckBox::toggled, this, &RepeatDialog::preview);
        m_form->addRow(m_staggers);
        m_form->addRow(m_summary = new QLabel);
        m_summary->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_ok = buttons->button(QDialogButtonBox::Ok);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_form->addRow(buttons);
    }

    void run()
    {
        std::vector<Id> selection = m_document.selection();
        m_document.beginGesture(windowTitle());
        preview();
        const bool isAccepted = exec() == Accepted;
        m_document.cancelGesture();
        const Insertion copies = insertion();
        std::vector<Id> made;
        if (isAccepted && m_document.longEdit(windowTitle(), [&](Level& level, const Progress&) {
                made = insertObjects(level, m_part, m_document.ids(), copies);
            })) {
            selection.insert(selection.end(), made.begin(), made.end());
            m_document.select(selection);
        }
    }

private:
    NumberField* addCount(const char* name, const QString& label, int value)
    {
        auto* field = NumberField::forCount(name, plainText(label), {1, 1000}, value);
        connect(field, &NumberField::valueChanged, this, &RepeatDialog::preview);
        m_form->addRow(label, field);
        return field;
    }

    NumberField* addGap(const char* name, const QString& label)
    {
        auto* field = new NumberField(name, plainText(label), limits::coordinate, " m");
        connect(field, &NumberField::valueChanged, this, &RepeatDialog::preview);
        m_form->addRow(label, field);
        return field;
    }

    Insertion insertion() const
    {
        const Vec2 pitch = Extents(m_part).boundsOf(allIds(m_part)).size() + Vec2{m_gapX->value(), m_gapY->value()};
        return {m_document.currentLayer(), true,
                gridOffsets(qRound(m_columns->value()), qRound(m_rows->value()), pitch,
                            m_staggers->isChecked() ? pitch.x / 2 : 0),
                groupAround(m_document.committedLevel(), m_document.selection())};
    }

    /// Found by counting, since making the copies first could take all the memory. Empty if they fit.
    QString whyRefused(size_t copies, size_t objects) const
    {
        if (objects > mostNewObjects)
            return tr("Too many: at most %1 new objects at once.").arg(mostNewObjects);
        LevelSize size = m_levelSize;
        for (size_t i = 0; i < copies; ++i)
            size += m_partSize;
        const std::optional<Message> failure = failureOf([&] { requireWithinLimits(size); });
        return failure ? tr("Too many: %1").arg(translated(*failure)) : QString();
    }

    void preview()
    {
        const size_t copies = static_cast<size_t>(m_columns->value() * m_rows->value()) - 1;
        const size_t count = allIds(m_part).size() * copies;
        const QString refusal = whyRefused(copies, count);
        m_summary->setText(refusal.isEmpty() ? tr("New objects: %1").arg(count) : refusal);
        m_ok->setEnabled(count > 0 && refusal.isEmpty());
        m_document.updateGesture([&](Level& level) {
            if (m_ok->isEnabled() && count <= mostPreviewedObjects &&
                m_partSize.vertices * copies <= mostPreviewedVertices)
                insertObjects(level, m_part, m_document.ids(), insertion());
        });
    }

    Document& m_document;
    Level m_part;
    LevelSize m_levelSize;
    LevelSize m_partSize;
    QFormLayout* m_form;
    NumberField* m_columns;
    NumberField* m_rows;
    NumberField* m_gapX;
    NumberField* m_gapY;
    QCheckBox* m_staggers;
    QLabel* m_summary;
    QPushButton* m_ok;
};

} // namespace

void addRepeatCommand(Context& context)
{
    addSelectionCommand(context,
                        {.id = "edit.repeat",
                         .text = RepeatDialog::tr("R&epeat in a Grid…"),
                         .menu = Menu::Edit,
                         .group = 25,
                         .icon = "repeat",
                         .keys = {{"Ctrl+Shift+D"}},
                         .tip = RepeatDialog::tr("Fill rows and columns with copies of the selection.")},
                        1, [&] { RepeatDialog(context).run(); });
}

} // namespace kerf
