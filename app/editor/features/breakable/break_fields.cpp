#include "break_fields.h"

#include "controls/controls.h"
#include "controls/form_grid.h"
#include "controls/number_field.h"
#include "document/document.h"
#include "trial_fields.h"

#include <kerf/formats/messages.h>
#include <kerf/fracture/shatter.h>
#include <kerf/level/body_geometry.h>

#include <QCheckBox>
#include <QLabel>

namespace kerf {

BreakFields::BreakFields(Document& document, const TrialFields& trials, FormGrid& form)
    : QObject(&form), m_document(document), m_weight(trials.weight()), m_form(form)
{
    addLoadRows();
    addImpactRows();
}

void BreakFields::addLoadRows()
{
    m_bearsLoads = createFlag(
        "bearsLoads", tr("Fails under load"),
        tr("Weight and other steady forces can break it. Otherwise only blows do."),
        [](Body& body, bool isOn) { setStrength(body, isOn ? std::optional(standardTensileStrength) : std::nullopt); });
    m_strength =
        new NumberField("breakable.strength", tr("The pull that a meter of bond bears"), limits::effort, " N/m");
    m_strength->setSingleStep(1000);
    connect(m_strength, &NumberField::valueChanged, this, [this](double value) {
        m_document.edit(tr("Change %1").arg(tr("Strength")), [&](Level& level) {
            for (const auto& body : selectedBreakables(m_document))
                tuneStrength(level, body->id, value);
        });
    });
    m_reinforce =
        createFlag("reinforce", tr("Reinforce"),
                   tr("What is drawn stands: each bond bears at least twice the load that it has at the start."),
                   [](Body& body, bool isOn) { body.breakable->reinforce = isOn; });
    m_fallsWhole = createFlag("fallsWhole", tr("Falls whole"), tr("All of it falls once any of it comes loose."),
                              [](Body& body, bool isOn) { body.breakable->fallsWhole = isOn; });
    m_form.addRow(sideBySide({m_bearsLoads, m_fallsWhole}));
    m_form.addRow(tr("Strength"), sideBySide({m_strength, m_reinforce}));
    m_form.addRow(m_weight);
}

void BreakFields::addImpactRows()
{
    m_onImpact = createFlag(
        "onImpact", tr("Shatter where hit"),
        tr("The piece that a blow strikes is shattered about that point. Point at the body to see how."),
        [](Body& body, bool isOn) { body.breakable->onImpact = isOn ? std::optional(ImpactPattern()) : std::nullopt; });
    m_pattern = new ChoiceBox("breakable.impactPattern", tr("Pattern"));
    for (const Pattern& pattern : patterns())
        m_pattern->addItem(translated(pattern.title));
    m_pieces =
        new NumberField("breakable.impactPieces", tr("How many pieces a firm blow makes"), limits::piecesOnImpact);
    m_seed = new NumberField("breakable.impactSeed", tr("Each seed gives other pieces"), {0, UINT32_MAX});
    m_minArea = new NumberField("breakable.impactMinArea", tr("The mean size below which no fragments are made"),
                                limits::fragmentArea, " m²");
    m_minArea->setSingleStep(0.01);
    for (NumberField* field : {m_pieces, m_seed})
        field->setDecimals(0);
    for (NumberField* field : {m_pieces, m_seed, m_minArea})
        field->setToolTip(field->accessibleName());
    connect(m_pattern, &QComboBox::activated, this,
            [this](int index) { editImpact([&](ImpactPattern& impact) { impact.pattern = patterns()[index].name; }); });
    connect(m_pieces, &NumberField::valueChanged, this,
            [this](double value) { editImpact([&](ImpactPattern& impact) { impact.pieces = qRound(value); }); });
    connect(m_seed, &NumberField::valueChanged, this, [this](double value) {
        editImpact([&](ImpactPattern& impact) { impact.seed = static_cast<std::uint32_t>(value); });
    });
    connect(m_minArea, &NumberField::valueChanged, this,
            [this](double value) { editImpact([&](ImpactPattern& impact) { impact.minArea = value; }); });
    m_form.addRow(m_onImpact);
    m_form.addRow(tr("Pattern"), sideBySide({m_pattern, new QLabel(tr("Seed")), m_seed}));
    m_form.addRow(tr("Pieces"), sideBySide({m_pieces, new QLabel(tr("Smallest")), m_minArea}));
}

QCheckBox* BreakFields::createFlag(const QString& id, const QString& text, const QString& tip,
                                   const std::function<void(Body&, bool)>& change)
{
    auto* box = new QCheckBox(text);
    box->setObjectName("breakable." + id);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this,
            [this, text, change](bool isOn) { edit(text, [&](Body& body) { change(body, isOn); }); });
    return box;
}

void BreakFields::editImpact(const std::function<void(ImpactPattern&)>& change)
{
    edit(m_onImpact->text(), [&](Body& body) {
        if (body.breakable->onImpact)
            change(*body.breakable->onImpact);
    });
}

void BreakFields::edit(const QString& label, const std::function<void(Body&)>& change)
{
    m_document.edit(tr("Change %1").arg(label), [&](Level& level) {
        for (const auto& body : selectedBreakables(m_document))
            level.bodies.change(body->id, change);
    });
    if (!selectedBreakables(m_document).empty())
        refresh();
}

void BreakFields::refresh()
{
    const Level& level = m_document.level();
    const auto first = selectedBreakables(m_document).front();
    const Body& body = *first;
    const Breakable& breakable = *body.breakable;
    std::optional<double> strength;
    bool isOwn = false;
    for (const Shape& shape : body.shapes) {
        const bool isShared = !shape.material.name.empty() && materialOf(level, shape).tensileStrength;
        if (!strength || (!isOwn && !isShared))
            strength = materialOf(level, body, shape).tensileStrength;
        isOwn = isOwn || !isShared;
    }
    // Values come first: hiding or disabling a field would enter what is typed in it.
    const ImpactPattern impact = breakable.onImpact.value_or(ImpactPattern());
    m_strength->showValue(strength.value_or(standardTensileStrength));
    m_pieces->showValue(impact.pieces);
    m_seed->showValue(impact.seed);
    m_minArea->showValue(impact.minArea);
    m_pattern->setCurrentIndex(
        static_cast<int>(std::ranges::find(patterns(), impact.pattern, &Pattern::name) - patterns().begin()));
    m_bearsLoads->setChecked(hasStrength(level, body));
    m_reinforce->setChecked(breakable.reinforce);
    m_fallsWhole->setChecked(breakable.fallsWhole);
    m_onImpact->setChecked(breakable.onImpact.has_value());

    m_bearsLoads->setEnabled(isOwn);
    m_strength->setEnabled(strength.has_value());
    static_cast<QLabel*>(m_form.labelForField(m_strength->parentWidget()))
        ->setText(isOwn ? tr("Strength") : tr("Material's\nstrength"));
    m_strength->setToolTip(isOwn ? m_strength->accessibleName()
                                 : tr("It belongs to the material, so a change applies to all that is made of it."));
    m_fallsWhole->setVisible(body.type != BodyType::Dynamic);
    m_form.setRowVisible(m_strength->parentWidget(), m_bearsLoads->isChecked());
    m_form.setRowVisible(m_weight, m_bearsLoads->isChecked());
    for (QWidget* field : QList<QWidget*>{m_pattern, m_pieces})
        m_form.setRowVisible(field->parentWidget(), m_onImpact->isChecked());
}

} // namespace kerf
