#include "breakable_panel.h"

#include "break_fields.h"
#include "controls/controls.h"
#include "controls/form_grid.h"
#include "controls/number_field.h"
#include "images/material_title.h"
#include "piece_selection.h"
#include "pieces_tool.h"
#include "shatter_tool.h"
#include "shell.h"
#include "step_list.h"
#include "tools/editing.h"
#include "trial_fields.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/pieces.h>
#include <kerf/runtime/materials.h>

#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTimer>

namespace kerf {
namespace {

constexpr int sliderSteps = 100;

QString adviceOn(const Body& body, bool hasAnchors)
{
    if (body.type == BodyType::Dynamic && hasAnchors)
        return BreakablePanel::tr("Anchors hold only in a static or kinematic body.");
    if (body.type != BodyType::Dynamic && !hasAnchors && !body.breakable->fallsWhole)
        return BreakablePanel::tr(
            "No piece is an anchor, so what touches another static body stays, or else the largest part.");
    return {};
}

} // namespace

BreakablePanel::BreakablePanel(Context& context, PieceSelection& selection, QAction* showBonds)
    : m_context(context), m_selection(selection), m_details(new QWidget), m_invitation(createInvitation()),
      m_summary(wrappingLabel("breakable.summary")),
      m_advice(wrappingLabel("breakable.advice", QPalette::PlaceholderText)),
      m_preset(new ChoiceBox("breakable.preset", tr("Toughness preset"))),
      m_toughness(
          new NumberField("breakable.toughness", tr("The energy that breaks a meter of bond"), limits::effort, " J/m")),
      m_explode(new QSlider(Qt::Horizontal))
{
    m_summary->setFont(boldFont(font()));
    m_explode->setObjectName("breakable.explode");
    m_explode->setAccessibleName(tr("Explode"));
    m_explode->setToolTip(tr("Pull the pieces apart for a look. The level does not change."));
    m_explode->setMaximum(sliderSteps);
    connect(m_explode, &QSlider::valueChanged, this, [this](double value) {
        // Only this tool knows where the pieces are drawn.
        if (value > 0 && !m_context.tools.isChosen<PiecesTool>()) {
            m_context.tools.activate<PiecesTool>();
            m_explode->setFocus();
        }
        m_selection.setExplosion(value / sliderSteps);
    });
    m_look = new QWidget;
    auto* look = new QHBoxLayout(m_look);
    look->setContentsMargins({});
    look->addWidget(m_explode, 1);
    look->addWidget(checkBoxFor(showBonds));

    FormGrid* form = m_form = new FormGrid(m_details);
    form->setVerticalSpacing(4);
    form->addRow(m_summary);
    form->addRow(m_advice);
    form->addRow(tr("Toughness"), createToughness());
    m_trials = new TrialFields(context.document, this);
    form->addRow(m_trials->height());
    m_breakFields = new BreakFields(context.document, *m_trials, *form);
    m_steps = new StepList(context, selection);
    form->addRow(m_steps);
    form->addRow(tr("Explode"), m_look);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(m_details);
    layout->addWidget(m_invitation);
    layout->addStretch(1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    connect(&selection, &PieceSelection::changed, this, &BreakablePanel::refresh);
    connect(&context.document, &Document::settled, this, &BreakablePanel::refresh);
    connect(&context.document, &Document::selectionChanged, this, &BreakablePanel::refresh);
    connect(&context.document, &Document::settled, m_trials, &TrialFields::refresh);
    connect(&context.document, &Document::selectionChanged, m_trials, &TrialFields::refresh);
    refresh();
}

void BreakablePanel::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    QTimer::singleShot(0, m_trials, &TrialFields::refresh);
}

QWidget* BreakablePanel::createInvitation()
{
    auto* invitation = new QWidget;
    QLabel* text = wrappingLabel("breakable.invitation", QPalette::PlaceholderText);
    auto* button = new QPushButton(tr("Shatter a Body"));
    connect(button, &QPushButton::clicked, this, [this] { m_context.tools.activate<ShatterTool>(); });
    auto* whereHit = new QPushButton(tr("Shatter Where Hit"));
    whereHit->setObjectName("breakable.whereHit");
    whereHit->setToolTip(tr("Make the selected bodies shatter in the game, about the point where a blow lands."));
    connect(whereHit, &QPushButton::clicked, this, &BreakablePanel::shatterSelectionWhereHit);
    auto* layout = new QVBoxLayout(invitation);
    layout->setContentsMargins({});
    layout->addWidget(text);
    layout->addWidget(button, 0, Qt::AlignLeft);
    layout->addWidget(whereHit, 0, Qt::AlignLeft);
    return invitation;
}

void BreakablePanel::shatterSelectionWhereHit()
{
    const std::vector<Id> bodies = editableBodies(m_context);
    if (bodies.empty()) {
        m_context.notices.inform(tr("Select a body first."));
        return;
    }
    // The button is about to be hidden, and would pass the focus on to a text field.
    m_context.canvas.setFocus();
    m_context.document.edit(tr("Shatter Where Hit"), [&](Level& level) {
        for (const Id& id : bodies)
            level.bodies.change(id, [&](Body& body) { shatterWhereHit(level, body); });
    });
}

QWidget* BreakablePanel::createToughness()
{
    m_preset->setPlaceholderText(tr("Custom"));
    m_preset->addItem(tr("As material"));
    for (const Material& preset : materialPresets())
        m_preset->addItem(asSentence(materialTitle(preset.name)), preset.toughness);
    m_toughness->setSingleStep(5);
    connect(m_preset, &QComboBox::activated, this, [this](int index) {
        setToughness(index > 0 ? std::optional(m_preset->itemData(index).toDouble()) : std::nullopt);
    });
    connect(m_toughness, &NumberField::valueChanged, this, &BreakablePanel::setToughness);
    return sideBySide({m_preset, m_toughness});
}

void BreakablePanel::refresh()
{
    const auto bodies = selectedBreakables(m_context.document);
    const auto body = bodies.empty() ? nullptr : bodies.front();
    m_details->setVisible(body != nullptr);
    m_invitation->setVisible(!body);
    if (!body) {
        const auto isInstance = [&](const Id& id) { return m_context.document.level().instances.find(id) != nullptr; };
        m_invitation->findChild<QLabel*>()->setText(
            std::ranges::any_of(m_context.document.selection(), isInstance)
                ? tr("The bodies of an instance are tuned in its source. Double-click the instance to edit that.")
                : tr("Select breakable bodies to tune them. To make a body breakable, shatter it, or cut it with "
                     "the knife's “Keep as breakable”."));
        return;
    }
    const QString name = body->name.empty() ? tr("This body") : QString::fromStdString(body->name);
    const size_t count = body->breakable->pieces.size();
    m_summary->setText(count == 1 ? tr("%1: one piece").arg(name)
                                  : tr("%1: %2 pieces").arg(name, QString::number(count)));
    m_advice->setText(m_selection.body() ? adviceOn(*body, !m_selection.anchors().empty()) : QString());
    if (bodies.size() > 1) {
        m_summary->setText(tr("%1 breakable bodies").arg(bodies.size()));
        m_advice->setText(tr("These are the settings of %1. A change applies to all.").arg(name));
    }
    m_form->setRowVisible(m_look, m_selection.body() != nullptr);
    m_form->setRowVisible(m_steps, m_selection.body() != nullptr);
    m_advice->setHidden(m_advice->text().isEmpty());
    const std::optional<double> own = body->breakable->toughness;
    m_preset->setCurrentIndex(own ? m_preset->findData(*own) : 0);
    m_toughness->showValue(toughnessOf(m_context.document.level(), *body));
    m_breakFields->refresh();
    const QSignalBlocker blocker(m_explode);
    m_explode->setValue(qRound(m_selection.explosion() * sliderSteps));
}

void BreakablePanel::setToughness(std::optional<double> toughness)
{
    m_context.document.edit(tr("Change Toughness"), [&](Level& level) {
        for (const auto& selected : selectedBreakables(m_context.document))
            level.bodies.change(selected->id, [&](Body& body) { body.breakable->toughness = toughness; });
    });
    refresh();
}

} // namespace kerf
