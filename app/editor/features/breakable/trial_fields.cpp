#include "trial_fields.h"

#include "controls/number_field.h"
#include "document/document.h"

#include <kerf/base/error.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/play/actions.h>
#include <kerf/level/play/trials.h>
#include <kerf/level/to_layout.h>

#include <QLineEdit>

namespace kerf {
namespace {

struct Measured {
    std::optional<double> height;
    std::optional<double> weight;
};

// More digits would promise more than a collapse keeps.
double toDigits(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

Layout soundLayoutOf(const Level& level, FixtureCache& fixtures, const Progress& progress)
{
    BuiltLayout built = buildLayout(level, fixtures, progress);
    built.requireNoErrors();
    return std::move(built.layout);
}

NumberField* sentenceField(const QString& id, const QString& tip, Range range)
{
    auto* field = new NumberField(id, tip, range);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

// The sentence has %1 where the number goes. Without a number, the field says `otherwise`.
void showIn(NumberField& field, const QString& sentence, std::optional<double> value, const QString& otherwise)
{
    // What the user has begun to type wins over a measurement that comes in meanwhile.
    if (field.hasFocus() && field.findChild<QLineEdit*>()->isModified() && value)
        return;
    const QSignalBlocker blocker(field);
    field.setPrefix(sentence.section("%1", 0, 0));
    field.setSuffix(sentence.section("%1", 1));
    field.setSpecialValueText(value ? QString() : otherwise);
    field.showValue(toDigits(value.value_or(0), 2));
    if (field.hasFocus())
        field.selectAll();
}

} // namespace

std::vector<std::shared_ptr<const Body>> selectedBreakables(const Document& document)
{
    std::vector<std::shared_ptr<const Body>> bodies;
    for (const Id& id : document.selection()) {
        if (auto body = document.level().bodies.find(id); body && body->breakable)
            bodies.push_back(std::move(body));
    }
    return bodies;
}

void tuneStrength(Level& level, const Id& id, double strength)
{
    level.bodies.change(id, [&](Body& body) { setStrength(body, strength); });
    for (const Shape& shape : level.bodies.find(id)->shapes) {
        if (shape.material.name.empty() || !materialOf(level, shape).tensileStrength)
            continue;
        std::vector<NamedMaterial>& materials = level.settings.materials;
        if (std::ranges::count(materials, shape.material.name, &Material::name) == 0)
            overrideMaterial(level, shape.material.name);
        const auto material = std::ranges::find(materials, shape.material.name, &Material::name);
        if (material == materials.end())
            continue;
        if (material->compressiveStrength && material->tensileStrength > 0)
            *material->compressiveStrength *= strength / *material->tensileStrength;
        material->tensileStrength = strength;
    }
}

TrialFields::TrialFields(Document& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_height(sentenceField("breakable.dropHeight",
                             tr("The least drop that breaks a piece off. Type a height to get its toughness."),
                             {0, 200})),
      m_weight(sentenceField(
          "breakable.bearsWeight",
          tr("The weight on the middle of its top that breaks it. Type a weight to get its strength."), {0, 1e9}))
{
    m_weight->setSingleStep(10);
    connect(m_height, &NumberField::valueChanged, this, &TrialFields::setHeight);
    connect(m_weight, &NumberField::valueChanged, this, &TrialFields::setWeight);
}

void TrialFields::refresh()
{
    m_measuring.cancel();
    const auto bodies = selectedBreakables(m_document);
    if (bodies.empty() || !m_height->isVisible())
        return;
    const auto show = [this, isDropped = bodies.front()->type == BodyType::Dynamic](const Measured& measured,
                                                                                    bool isDone) {
        showIn(*m_height, isDropped ? tr("Breaks when dropped from %1 m") : tr("Breaks if 10 kg fall on it from %1 m"),
               measured.height, isDone ? tr("No drop breaks it") : tr("Measuring…"));
        showIn(*m_weight, tr("Bears %1 kg on its middle"), measured.weight,
               isDone ? tr("Nothing holds it up") : tr("Measuring…"));
    };
    show({}, false);
    const auto measure = [level = m_document.level(), body = bodies.front(),
                          &fixtures = m_document.fixtures()](const Progress& progress) {
        const Layout layout = soundLayoutOf(level, fixtures, progress);
        const size_t index = findBody(layout, body->id.text).value();
        return Measured{breakingHeightOf(layout, index, progress),
                        hasStrength(level, *body) ? LoadTrial(layout, index, progress).bearableMass() : std::nullopt};
    };
    m_measuring.start(measure, [show](const Measured& measured) { show(measured, true); });
}

void TrialFields::setHeight(double meters)
{
    const auto bodies = selectedBreakables(m_document);
    m_document.longEdit(tr("Change Toughness"), [&](Level& level, const Progress& progress) {
        const Layout layout = soundLayoutOf(level, m_document.fixtures(), progress);
        for (const auto& body : bodies) {
            const std::optional<double> toughness =
                toughnessForDrop(layout, findBody(layout, body->id.text).value(), meters, progress);
            if (!toughness)
                throw Error(Message::tr("No drop can break %1.").arg(describe(*body)));
            level.bodies.change(body->id, [&](Body& own) { own.breakable->toughness = toDigits(*toughness, 3); });
        }
    });
}

void TrialFields::setWeight(double kilograms)
{
    const auto bodies = selectedBreakables(m_document);
    m_document.longEdit(tr("Change Strength"), [&](Level& level, const Progress& progress) {
        for (const auto& body : bodies)
            tuneStrength(level, body->id, standardTensileStrength);
        const Layout layout = soundLayoutOf(level, m_document.fixtures(), progress);
        for (const auto& body : bodies) {
            const LoadTrial trial(layout, findBody(layout, body->id.text).value(), progress);
            if (!trial.bearableMass())
                throw Error(Message::tr("Nothing holds %1 up, so no weight strains it.").arg(describe(*body)));
            const double strength = std::max(standardTensileStrength * trial.strengthFactorFor(kilograms), 1.0);
            tuneStrength(level, body->id, toDigits(strength, 3));
        }
    });
}

} // namespace kerf
