#include "pattern_fields.h"

#include "controls/controls.h"
#include "controls/number_field.h"

#include <kerf/formats/messages.h>
#include <kerf/fracture/shatter.h>

#include <QCheckBox>
#include <QtMath>

namespace kerf {
namespace {

NumberField* wholeNumberField(const QString& objectName, const QString& description, Range range, double step)
{
    auto* field = new NumberField(objectName, description, range);
    field->setDecimals(0);
    field->setSingleStep(step);
    return field;
}

QCheckBox* checkBox(const QString& objectName, const QString& text, const QString& tip)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(objectName);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

} // namespace

template <class Change>
void PatternFields::edit(Change change)
{
    PatternSettings settings = m_settings;
    change(settings);
    emit edited(settings);
}

PatternFields::PatternFields(const QString& prefix, QObject* parent)
    : QObject(parent), m_pattern(new ChoiceBox(prefix + ".pattern", tr("Pattern"))),
      m_pieces(
          wholeNumberField(prefix + ".pieces", tr("How many pieces to make"), {2, limits::piecesOfPattern.max}, 1)),
      m_seed(wholeNumberField(prefix + ".seed", tr("Each seed gives other pieces"), {0, UINT32_MAX}, 1)),
      m_roughness(wholeNumberField(prefix + ".roughness", tr("How jagged the cracks are"), {0, 100}, 10)),
      m_angle(new NumberField(prefix + ".angle", tr("The direction of the grain, in degrees"), {-360, 360}, "°")),
      m_ownAngle(
          checkBox(prefix + ".ownAngle", tr("Grain"), tr("Set the direction yourself. Otherwise the shape decides."))),
      m_impact(checkBox(prefix + ".impact", tr("Impact point"), tr("Make the pieces smallest around a point.")))
{
    m_pattern->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Pattern& pattern : patterns()) {
        m_pattern->addItem(translated(pattern.title));
        m_pattern->setItemData(m_pattern->count() - 1, translated(pattern.summary), Qt::ToolTipRole);
    }
    m_roughness->setSuffix("%");
    m_angle->setDecimals(1);
    m_angle->setSingleStep(5);
    m_rows = {{tr("Pattern"), m_pattern},
              {tr("Pieces"), m_pieces},
              {tr("Seed"), createSeedRow(prefix)},
              {tr("Roughness"), m_roughness},
              {{}, sideBySide({m_ownAngle, m_angle})},
              {{}, m_impact}};

    using Settings = PatternSettings;
    connect(m_pattern, &QComboBox::activated, this,
            [this](int index) { edit([&](Settings& s) { s.pattern = patterns()[index].name; }); });
    connect(m_pieces, &NumberField::valueChanged, this,
            [this](double value) { edit([&](Settings& s) { s.pieces = qRound(value); }); });
    connect(m_seed, &NumberField::valueChanged, this,
            [this](double value) { edit([&](Settings& s) { s.seed = static_cast<std::uint32_t>(value); }); });
    connect(m_roughness, &NumberField::valueChanged, this,
            [this](double value) { edit([&](Settings& s) { s.roughness = value / 100; }); });
    connect(m_angle, &NumberField::valueChanged, this,
            [this](double value) { edit([&](Settings& s) { s.angle = qDegreesToRadians(value); }); });
    connect(m_ownAngle, &QCheckBox::clicked, this, [this](bool isOn) {
        edit([&](Settings& s) { s.angle = isOn ? std::optional(qDegreesToRadians(m_angle->value())) : std::nullopt; });
    });
    connect(m_impact, &QCheckBox::clicked, this,
            [this](bool isOn) { edit([&](Settings& s) { s.focus = isOn ? std::optional(m_middle) : std::nullopt; }); });
}

QWidget* PatternFields::createSeedRow(const QString& prefix)
{
    QToolButton* next = iconButton(prefix + ".nextSeed", "dice", tr("Try the next seed"));
    connect(next, &QToolButton::clicked, this, [this] { edit([](PatternSettings& s) { ++s.seed; }); });
    return sideBySide({m_seed, next});
}

void PatternFields::show(const PatternSettings& settings, Vec2 middle)
{
    m_settings = settings;
    m_middle = middle;
    const Pattern* pattern = findPattern(settings.pattern);
    m_pattern->setPlaceholderText(patternTitle(settings.pattern));
    m_pattern->setCurrentIndex(pattern ? static_cast<int>(pattern - patterns().data()) : -1);
    m_pattern->setToolTip(m_pattern->currentData(Qt::ToolTipRole).toString());
    m_pieces->showValue(settings.pieces);
    m_seed->showValue(settings.seed);
    m_roughness->showValue(settings.roughness * 100);
    // Before it may be disabled, which would enter what is typed in it.
    m_angle->showValue(std::remainder(qRadiansToDegrees(settings.angle.value_or(0)), 360));
    m_ownAngle->parentWidget()->setEnabled(pattern && pattern->usesAngle());
    m_ownAngle->setChecked(settings.angle && m_ownAngle->isEnabled());
    m_impact->setEnabled(pattern && pattern->usesFocus);
    m_impact->setChecked(settings.focus && m_impact->isEnabled());
}

QString patternTitle(const std::string& name)
{
    const Pattern* pattern = findPattern(name);
    return pattern ? translated(pattern->title) : PatternFields::tr("%1 (unknown)").arg(QString::fromStdString(name));
}

} // namespace kerf
