#include "controls/controls.h"
#include "document/object_names.h"
#include "fields.h"
#include "shell.h"

#include <kerf/level/instance_parts.h>
#include <kerf/level/named_materials.h>

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScreen>

namespace kerf {
namespace {

void showOptions(QComboBox& box, const std::vector<Option>& options, const std::optional<std::string>& chosen)
{
    while (box.count() > static_cast<int>(options.size()))
        box.removeItem(box.count() - 1);
    for (int i = 0; const Option& option : options) {
        const QString key = QString::fromStdString(option.key);
        if (i == box.count()) {
            box.addItem(option.icon, option.text, key);
        } else {
            box.setItemText(i, option.text);
            box.setItemIcon(i, option.icon);
            box.setItemData(i, key);
        }
        ++i;
    }
    box.setCurrentIndex(chosen ? box.findData(QString::fromStdString(*chosen)) : -1);
}

Field fieldFor(ChoiceBox* box, const FieldSpec& spec, const Values<std::string>& values, const Options& options)
{
    const auto refresh = [box, values, options] { showOptions(*box, options(), values.shared()); };
    QObject::connect(box, &QComboBox::activated, box, [box, spec, values, refresh](int index) {
        spec.assign(values, box->itemData(index).toString().toStdString());
        refresh();
    });
    return {box, refresh};
}

std::vector<Option> referableObjects(const Level& level, Referable referable)
{
    std::vector<Option> options;
    const auto add = [&](const auto& objects) {
        for (const auto& object : objects)
            options.push_back({object->id.text, nameOf(*object)});
    };
    if (referable == Referable::Anything) {
        forEachKind(level, add);
    } else if (referable == Referable::Bodies) {
        add(level.bodies);
    } else if (referable == Referable::BodiesAndParts) {
        add(level.bodies);
        for (const auto& instance : level.instances) {
            const auto source = flatSourceOf(level, *instance);
            for (const auto& part : source ? source->level.bodies : Objects<Body>())
                options.push_back({flatIdOf(instance->id, part->id).text, nameOf(*instance) + '/' + nameOf(*part)});
        }
    } else {
        for (const auto& joint : level.joints) {
            if (joint->type == JointType::Revolute || joint->type == JointType::Prismatic)
                options.push_back({joint->id.text, nameOf(*joint)});
        }
    }
    std::stable_sort(options.begin(), options.end(), [](const Option& a, const Option& b) { return a.text < b.text; });
    return options;
}

QString bitName(const std::vector<std::string>& names, size_t bit)
{
    const bool isNamed = bit < names.size() && !names[bit].empty();
    return isNamed ? QString::fromStdString(names[bit]) : Field::tr("Bit %1").arg(bit + 1);
}

QString bitsText(const std::vector<std::string>& names, std::uint16_t bits)
{
    QStringList in;
    QStringList out;
    for (size_t bit = 0; bit < collisionBitCount; ++bit)
        ((bits >> bit & 1) != 0 ? in : out) << bitName(names, bit);
    if (in.isEmpty() || out.isEmpty())
        return in.isEmpty() ? Field::tr("None") : Field::tr("All");
    return out.size() < in.size() ? Field::tr("All but %1").arg(out.join(", ")) : in.join(", ");
}

// Looks like the lists around it, but opens a panel of check boxes.
class BitsBox : public ChoiceBox {
public:
    BitsBox(const FieldSpec& spec, Values<std::uint16_t> values)
        : ChoiceBox(spec.id, spec.label), m_spec(spec), m_values(std::move(values))
    {
    }

    void refresh()
    {
        const std::optional<std::uint16_t> bits = m_values.shared();
        const QString text = bits ? bitsText(collisionBitNames(m_spec.context.document.level()), *bits) : QString();
        showOptions(*this, bits ? std::vector<Option>{{"", text}} : std::vector<Option>(),
                    bits ? std::optional<std::string>("") : std::nullopt);
        setToolTip(plainTip(text));
    }

    void showPopup() override
    {
        auto* popup = new QFrame(this, Qt::Popup);
        popup->setAttribute(Qt::WA_DeleteOnClose);
        popup->setAttribute(Qt::WA_NoMouseReplay);
        popup->setFrameStyle(QFrame::Box | QFrame::Plain);
        auto* grid = new QGridLayout(popup);
        const std::vector<std::string> names = collisionBitNames(m_spec.context.document.level());
        constexpr int rows = collisionBitCount / 2;
        for (int bit = 0; bit < 2 * rows; ++bit) {
            const auto isSet =
                m_values.derived<bool>([bit](const std::uint16_t& bits) { return (bits >> bit & 1) != 0; },
                                       [bit](std::uint16_t& bits, const bool&) { bits ^= 1U << bit; });
            const QString name = fontMetrics().elidedText(bitName(names, bit), Qt::ElideRight, 180);
            const Field field =
                flagField({m_spec.context, m_spec.id + '.' + QString::number(bit), m_spec.label}, isSet, name);
            field.refresh();
            connect(&m_spec.context.document, &Document::settled, popup, field.refresh);
            grid->addWidget(field.widget, bit % rows, bit / rows);
        }
        for (const bool all : {true, false}) {
            auto* button = new QPushButton(all ? Field::tr("All") : Field::tr("None"));
            button->setObjectName(m_spec.id + (all ? ".all" : ".none"));
            connect(button, &QPushButton::clicked, this,
                    [this, all] { m_spec.assign<std::uint16_t>(m_values, all ? 0xFFFF : 0); });
            grid->addWidget(button, rows, all ? 0 : 1);
        }
        popup->adjustSize();
        const QRect room = screen()->availableGeometry();
        const QPoint corner = mapToGlobal(rect().bottomRight());
        const bool fitsBelow = corner.y() + popup->height() <= room.bottom();
        popup->move(std::max(corner.x() - popup->width(), room.left()),
                    fitsBelow ? corner.y() : corner.y() - height() - popup->height());
        popup->show();
        grid->itemAt(0)->widget()->setFocus();
    }

private:
    FieldSpec m_spec;
    Values<std::uint16_t> m_values;
};

} // namespace

Field flagField(const FieldSpec& spec, const Values<bool>& values, const QString& text)
{
    auto* box = new QCheckBox(QString(text).replace('&', "&&"));
    box->setObjectName(spec.id);
    box->setAccessibleName(text.isEmpty() ? spec.label : text);
    const auto refresh = [box, values] {
        const std::optional<bool> flag = values.shared();
        box->setCheckState(!flag ? Qt::PartiallyChecked : *flag ? Qt::Checked : Qt::Unchecked);
    };
    QObject::connect(box, &QCheckBox::clicked, box, [spec, values, refresh] {
        spec.assign(values, !values.shared().value_or(false));
        refresh();
    });
    return {box, refresh};
}

Field choiceField(const FieldSpec& spec, const Values<std::string>& values, const Options& options)
{
    return fieldFor(new ChoiceBox(spec.id, spec.label), spec, values, options);
}

Field referenceField(const FieldSpec& spec, const Values<std::string>& values, Referable referable, bool mayBeEmpty)
{
    auto* box = new ChoiceBox(spec.id, spec.label);
    Field field = fieldFor(box, spec, values, [box, values, referable, mayBeEmpty, &document = spec.context.document] {
        const std::optional<std::string> chosen = values.shared();
        std::vector<Option> options =
            box->isInUse() ? referableObjects(document.level(), referable) : std::vector<Option>();
        if (chosen && !chosen->empty() && std::ranges::count(options, *chosen, &Option::key) == 0)
            options.insert(options.begin(), {*chosen, nameOf(document.level(), {*chosen})});
        if (mayBeEmpty || chosen == "")
            options.insert(options.begin(), {"", Field::tr("None")});
        return options;
    });
    box->aboutToUse = field.refresh;
    return field;
}

Field bitsField(const FieldSpec& spec, const Values<std::uint16_t>& values)
{
    auto* box = new BitsBox(spec, values);
    return {box, [box] { box->refresh(); }};
}

} // namespace kerf
