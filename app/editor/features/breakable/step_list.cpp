#include "step_list.h"

#include "controls/controls.h"
#include "controls/form_grid.h"
#include "pattern_fields.h"
#include "piece_selection.h"
#include "pieces_tool.h"
#include "shell.h"
#include "step_edits.h"
#include "step_handles.h"

#include <kerf/geometry/measure.h>

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>

namespace kerf {
namespace {

QString titleOf(const StepAction& action)
{
    if (const auto* shatter = std::get_if<ShatterStep>(&action)) {
        const QString form =
            shatter->piece ? StepList::tr("%1 in one piece, %2 pieces") : StepList::tr("%1, %2 pieces");
        return form.arg(patternTitle(shatter->pattern), QString::number(shatter->pieces));
    }
    if (const auto* merge = std::get_if<MergeStep>(&action))
        return StepList::tr("Merge %1 pieces").arg(merge->pieces.size());
    if (const auto* removal = std::get_if<RemoveStep>(&action)) {
        return removal->pieces.size() == 1 ? StepList::tr("Remove a piece")
                                           : StepList::tr("Remove %1 pieces").arg(removal->pieces.size());
    }
    return std::get<CutStep>(action).path.size() > 2 ? StepList::tr("Bent cut") : StepList::tr("Straight cut");
}

} // namespace

StepList::StepList(Context& context, PieceSelection& selection)
    : m_context(context), m_selection(selection), m_list(new QListWidget), m_form(new QWidget),
      m_fields(new PatternFields("step", this))
{
    m_list->setObjectName("steps.list");
    m_list->setAccessibleName(tr("Steps"));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_list->installEventFilter(this);

    auto* form = new FormGrid(m_form);
    form->setVerticalSpacing(4);
    const std::vector<PatternFields::Row>& rows = m_fields->rows();
    // The count and the seed share a line, so that both are in sight on a small screen.
    auto* seedLabel = new QLabel(rows[2].label);
    seedLabel->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    form->addRow(rows[0].label, rows[0].control);
    form->addRow(rows[1].label, sideBySide({rows[1].control, seedLabel, rows[2].control}));
    for (size_t i = 3; i < rows.size(); ++i)
        form->addRow(rows[i].label, rows[i].control);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(createButtons());
    layout->addWidget(m_list);
    layout->addWidget(m_form);

    connect(&selection, &PieceSelection::changed, this, &StepList::refresh);
    connect(m_fields, &PatternFields::edited, this, &StepList::setPattern);
    connect(m_list, &QListWidget::currentRowChanged, this, &StepList::choose);
    connect(m_list, &QListWidget::itemClicked, this, &StepList::showHandles);
    connect(m_list, &QListWidget::itemChanged, this, &StepList::switchStep);
    // Queued, since the list is in the middle of its drop.
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                QMetaObject::invokeMethod(
                    this, [this, from, before] { moveStep(from, before > from ? before - 1 : before); },
                    Qt::QueuedConnection);
            });
    refresh();
}

QWidget* StepList::createButtons()
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new QLabel(tr("Steps")), 1);
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& run) {
        QToolButton* button = iconButton("steps." + name, "step-" + name, text);
        connect(button, &QToolButton::clicked, this, run);
        layout->addWidget(button);
        return button;
    };
    m_earlier = add("earlier", tr("Do this step earlier"),
                    [this] { moveStep(m_list->currentRow(), m_list->currentRow() - 1); });
    m_later =
        add("later", tr("Do this step later"), [this] { moveStep(m_list->currentRow(), m_list->currentRow() + 1); });
    m_delete = add("delete", tr("Delete this step"), [this] { deleteStep(); });
    return row;
}

// Delete in the list is for the step, not for the body.
bool StepList::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        !isDeleteKey(*static_cast<QKeyEvent*>(event)))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        deleteStep();
    return true;
}

void StepList::refresh()
{
    const auto& body = m_selection.body();
    if (!body)
        return;
    const std::vector<Step>& steps = body->breakable->steps;
    const Step* current = m_selection.step();
    const int count = static_cast<int>(steps.size());
    const int row = current ? static_cast<int>(current - steps.data()) : -1;
    const QSignalBlocker blocker(m_list);
    // The items are reused: this may run while the list is handling a click on one.
    while (m_list->count() > count)
        delete m_list->takeItem(m_list->count() - 1);
    for (int i = 0; i < count; ++i) {
        QListWidgetItem* item = i < m_list->count() ? m_list->item(i) : new QListWidgetItem(m_list);
        item->setText(titleOf(steps[i].action));
        item->setCheckState(steps[i].enabled ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(row);
    m_list->setFixedHeight(std::clamp(count, 2, 6) * std::max(fontMetrics().height(), m_list->sizeHintForRow(0)) + 6);
    m_earlier->setEnabled(row > 0);
    m_later->setEnabled(row >= 0 && row + 1 < count);
    m_delete->setEnabled(row >= 0);

    const auto* shatter = current ? std::get_if<ShatterStep>(&current->action) : nullptr;
    m_form->setVisible(shatter != nullptr);
    if (shatter) {
        const Polygon shape = patternShape(*body, {});
        m_fields->show(*shatter, shatter->piece.value_or(shape.outline.empty() ? Vec2() : interiorPoint(shape)));
    }
}

void StepList::choose(int row)
{
    if (m_selection.body() && row >= 0)
        m_selection.setStep(m_selection.body()->breakable->steps[row].id);
}

void StepList::showHandles()
{
    m_context.tools.activate<PiecesTool>();
    m_selection.pick({});
    m_selection.setExplosion(0);
    m_list->setFocus();
}

void StepList::switchStep(const QListWidgetItem* item)
{
    const auto body = m_selection.body();
    Step step = body->breakable->steps[m_list->row(item)];
    step.enabled = item->checkState() == Qt::Checked;
    editStep(m_context, body->id, step, step.enabled ? tr("Switch Step On") : tr("Switch Step Off"));
    refresh();
}

void StepList::moveStep(int from, int to)
{
    const auto body = m_selection.body();
    if (!body || std::max(from, to) >= std::ssize(body->breakable->steps))
        return;
    editSteps(m_context, body->id, tr("Move Step"), [&](std::vector<Step>& steps) {
        Step step = std::move(steps[from]);
        steps.erase(steps.begin() + from);
        steps.insert(steps.begin() + to, std::move(step));
    });
    refresh();
}

void StepList::deleteStep()
{
    if (const Step* current = m_selection.step()) {
        editSteps(m_context, m_selection.body()->id, tr("Delete Step"), [id = current->id](std::vector<Step>& steps) {
            std::erase_if(steps, [&](const Step& step) { return step.id == id; });
        });
    }
}

void StepList::setPattern(const PatternSettings& settings)
{
    // A field that loses the focus reports its text even if the selection has moved on.
    if (!m_selection.step() || !std::holds_alternative<ShatterStep>(m_selection.step()->action))
        return;
    Step step = *m_selection.step();
    auto& edited = static_cast<PatternSettings&>(std::get<ShatterStep>(step.action));
    PatternSettings reseeded = edited;
    reseeded.seed = settings.seed;
    edited = settings;
    // Trying seed after seed is one undo step.
    const QString mergeKey = reseeded == settings ? QString::fromStdString("seed of " + step.id.text) : QString();
    editStep(m_context, m_selection.body()->id, step, tr("Change Step"), mergeKey);
    refresh();
}

} // namespace kerf
