#include "material_box.h"

#include "controls/controls.h"
#include "images/material_choice.h"
#include "shell.h"

#include <kerf/level/material_presets.h>
#include <kerf/level/named_materials.h>

#include <QAbstractItemView>

namespace kerf {
namespace {

constexpr const char* drawnMaterialKey = "draw/material";

} // namespace

MaterialBox::MaterialBox(Context& context, const QString& id) : m_context(context)
{
    setObjectName(id);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(Texts::tr("Gives what you draw its look, its weight and cracks of its own."));
    setIconSize({18, 18});
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(16);
    connect(this, &QComboBox::activated, this,
            [this] { m_context.settings.setValue(drawnMaterialKey, currentData()); });
    const auto refill = [this] {
        if (isVisible())
            fill();
    };
    connect(&context.document, &Document::settled, this, refill);
    connect(&context.document, &Document::linksChanged, this, refill);
    fill();
}

std::string MaterialBox::material() const
{
    const std::string name = m_context.settings.value(drawnMaterialKey).toString().toStdString();
    return findMaterial(m_context.document.level(), name) || findPreset(name) ? name : std::string();
}

void MaterialBox::showEvent(QShowEvent* event)
{
    fill();
    QComboBox::showEvent(event);
}

void MaterialBox::fill()
{
    clear();
    addItem(swatch({}), Texts::tr("None"), QString());
    // The presets keep their places, after the level's other materials, as they come to be used.
    std::vector<MaterialChoice> choices = materialChoices(m_context);
    std::ranges::stable_sort(choices, {}, [](const MaterialChoice& choice) { return findPreset(choice.name); });
    for (const MaterialChoice& choice : choices)
        addItem(choice.icon, choice.text, QString::fromStdString(choice.name));
    setCurrentIndex(std::max(0, findData(QString::fromStdString(material()))));
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
}

} // namespace kerf
