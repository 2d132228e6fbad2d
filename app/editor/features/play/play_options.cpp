#include "play_options.h"

#include "controls/controls.h"
#include "controls/number_field.h"
#include "player.h"
#include "shell.h"
#include "theme/icons.h"
#include "tools/editing.h"
#include "tools/tool.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace kerf {
namespace {

// In the order of PlayMode.
constexpr std::array modeKeys{Qt::Key_D, Qt::Key_K, Qt::Key_B, Qt::Key_X, Qt::Key_G, Qt::Key_S};

} // namespace

PlayOptions::PlayOptions(Context& context, Player& player) : m_context(context), m_modes(new QButtonGroup(this))
{
    QList<QWidget*> fields;
    m_ballMass = addField(fields, "ballMass", tr("Mass"), tr("The ball's mass"), "kg", {0.01, 10, 1e4});
    m_ballRadius = addField(fields, "ballRadius", tr("Radius"), tr("The ball's radius"), "m", {0.05, 0.3, 50});
    QWidget* ballRow = optionsRow(std::exchange(fields, {}));
    const Explosion usual;
    m_blastEnergy = addField(fields, "blastEnergy", tr("Energy"), tr("What the blast may spend on each body's bonds"),
                             "J", {0, usual.energy, 1e9});
    m_blastRadius =
        addField(fields, "blastRadius", tr("Radius"), tr("How far the blast reaches"), "m", {0.05, usual.radius, 1000});
    m_blastSpeed = addField(fields, "blastSpeed", tr("Push"), tr("The speed that bodies gain at the blast's center"),
                            "m/s", {0, usual.speed, 100});
    m_blastCrater = addField(fields, "blastCrater", tr("Crater"), tr("The radius of the crater that the blast leaves"),
                             "m", {0, 0, 100});
    QWidget* blastRow = optionsRow(std::exchange(fields, {}));
    m_digRadius = addField(fields, "digRadius", tr("Radius"), tr("The radius of each crater"), "m", {0.1, 0.6, 100});
    QWidget* digRow = optionsRow(std::exchange(fields, {}));
    const NumberField* height =
        addField(fields, "dropHeight", tr("Drop from"), tr("How far the selection falls"), "m", {0, 3, 200});
    QWidget* dropRow = optionsRow(fields);
    player.setDropHeight(height->value());
    connect(height, &NumberField::valueChanged, &player, &Player::setDropHeight);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(typedOptionsRow(context, {createModeButtons(), nullptr, ballRow, blastRow, digRow, dropRow}));
    connect(&player, &Player::stateChanged, this, [&player, dropRow] { dropRow->setVisible(player.isDropTest()); });
    dropRow->setVisible(player.isDropTest());
    connect(this, &PlayOptions::changed, this, [this, ballRow, blastRow, digRow] {
        ballRow->setVisible(mode() == PlayMode::Ball);
        blastRow->setVisible(mode() == PlayMode::Blast);
        digRow->setVisible(mode() == PlayMode::Dig);
    });
    setMode(PlayMode::Drag);
}

std::optional<PlayMode> PlayOptions::modeFor(const QKeyEvent& event)
{
    const auto key = std::ranges::find(modeKeys, event.key());
    if (key == modeKeys.end() || event.modifiers() != Qt::NoModifier)
        return std::nullopt;
    return static_cast<PlayMode>(key - modeKeys.begin());
}

PlayMode PlayOptions::mode() const
{
    return static_cast<PlayMode>(m_modes->checkedId());
}

void PlayOptions::setMode(PlayMode mode)
{
    m_modes->button(static_cast<int>(mode))->click();
}

ThrowAction PlayOptions::ball() const
{
    return {.radius = m_ballRadius->value(), .mass = m_ballMass->value()};
}

Explosion PlayOptions::blastAt(Vec2 center) const
{
    constexpr int rubble = 24;
    return {.center = center,
            .radius = m_blastRadius->value(),
            .energy = m_blastEnergy->value(),
            .speed = m_blastSpeed->value(),
            .craterRadius = m_blastCrater->value(),
            .rubble = m_blastCrater->value() > 0 ? rubble : 0};
}

double PlayOptions::digRadius() const
{
    return m_digRadius->value();
}

QWidget* PlayOptions::createModeButtons()
{
    const std::array<std::pair<QString, QString>, modeKeys.size()> modes{{{"drag", tr("Drag")},
                                                                          {"knife", tr("Slice")},
                                                                          {"ball", tr("Throw")},
                                                                          {"blast", tr("Blast")},
                                                                          {"carve", tr("Dig")},
                                                                          {"select", tr("Select")}}};
    QList<QWidget*> buttons;
    for (const auto& [name, text] : modes) {
        auto* button = new QToolButton;
        button->setObjectName("play." + name);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({20, 20});
        button->setAutoRaise(true);
        button->setText(text);
        button->setIcon(themedIcon(name));
        button->setToolTip(QString("%1 (%2)").arg(text, QKeySequence(modeKeys[buttons.size()]).toString()));
        button->setCheckable(true);
        m_modes->addButton(button, static_cast<int>(buttons.size()));
        buttons.append(button);
    }
    connect(m_modes, &QButtonGroup::idClicked, this, &PlayOptions::changed);
    QWidget* row = optionsRow(buttons);
    row->layout()->setSpacing(2);
    return row;
}

NumberField* PlayOptions::addField(QList<QWidget*>& row, const QString& id, const QString& label, const QString& tip,
                                   const QString& unit, const std::array<double, 3>& leastUsualMost)
{
    const auto [least, usual, most] = leastUsualMost;
    auto* field = new NumberField("play." + id, tip, {least, most}, ' ' + unit);
    field->setToolTip(tip);
    field->showValue(m_context.settings.value("play/" + id, usual).toDouble());
    connect(field, &NumberField::valueChanged, this, [this, id](double value) {
        m_context.settings.setValue("play/" + id, value);
        emit changed();
    });
    row << new QLabel(label) << field;
    return field;
}

} // namespace kerf
