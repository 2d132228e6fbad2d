#include "class_fields.h"
#include "controls/controls.h"
#include "sections.h"
#include "shell.h"

#include <kerf/level/names.h>

#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace kerf {
namespace {

using PropertyTypes = std::map<std::string, PropertyType>;

// Each line has several widgets, and thousands of them would hold up the window.
constexpr size_t mostPropertyLines = 200;

// The property of each set that has it. Changing it gives it to the others too.
Values<Property> propertyIn(const Values<Properties>& sets, const std::shared_ptr<std::string>& name, PropertyType type)
{
    const auto isOwn = [name, type](const Properties& set) {
        const auto found = set.find(*name);
        return found != set.end() && found->second.type == type;
    };
    return {[sets, name, isOwn](const auto& read) {
                // Without a value, a field shows the sets as mixed.
                if (sets.all(isOwn))
                    sets.forEach([&](const Properties& set) { read(set.at(*name)); });
            },
            [sets, name, type, isOwn](Level& level, const auto& alter) {
                sets.change(level, [&](Properties& set) {
                    if (!isOwn(set))
                        set[*name] = {type};
                    alter(set[*name]);
                });
            }};
}

class PropertyList : public QWidget {
public:
    PropertyList(const FieldSpec& spec, Values<Properties> sets)
        : m_spec(spec), m_sets(std::move(sets)), m_column(new QVBoxLayout(this)),
          m_add(iconButton(spec.id + ".add", "add", Sections::tr("Add Property"))),
          m_unlisted(wrappingLabel(spec.id + ".unlisted", QPalette::PlaceholderText))
    {
        m_column->setContentsMargins({});
        m_column->setSpacing(3);
        m_add->setText(m_add->accessibleName());
        m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_add->setPopupMode(QToolButton::InstantPopup);
        auto* menu = new QMenu(m_add);
        const auto offer = [&](PropertyType type, const QString& text) {
            menu->addAction(text, this, [this, type] { add(type); });
        };
        offer(PropertyType::Number, Sections::tr("Number"));
        offer(PropertyType::Text, Sections::tr("Text"));
        offer(PropertyType::Flag, Sections::tr("Flag"));
        offer(PropertyType::Color, Sections::tr("Color"));
        offer(PropertyType::File, Sections::tr("File"));
        offer(PropertyType::Reference, Sections::tr("Reference to an Object"));
        m_add->setMenu(menu);
        m_column->addWidget(m_add, 0, Qt::AlignLeft);
        m_column->addWidget(m_unlisted);
    }

    /// The property named `wanted` gets a line even if the list is full.
    void refresh(const std::optional<std::string>& wanted = {})
    {
        PropertyTypes missing = types();
        std::erase_if(m_lines, [&](const Line& line) {
            const auto found = missing.find(*line.name);
            if (found != missing.end() && found->second == line.type) {
                missing.erase(found);
                return false;
            }
            // One of its own controls may have made the edit.
            dropTyping(*line.widget);
            line.widget->hide();
            line.widget->deleteLater();
            for (QWidget* control : line.widget->findChildren<QWidget*>())
                control->setObjectName({});
            return true;
        });
        size_t unlisted = 0;
        for (const auto& [name, type] : missing) {
            if (m_lines.size() < mostPropertyLines || name == wanted)
                addLine(name, type);
            else
                ++unlisted;
        }
        m_unlisted->setText(Sections::tr("Not listed here: %1 more.").arg(unlisted));
        m_unlisted->setVisible(unlisted > 0);
        for (const Line& line : m_lines) {
            line.nameBox->present(QString::fromStdString(*line.name));
            line.value.refresh();
        }
    }

private:
    struct Line {
        std::shared_ptr<std::string> name;
        PropertyType type;
        QWidget* widget;
        EntryBox* nameBox;
        Field value;
    };

    QString idOf(const std::string& name) const { return m_spec.id + '.' + QString::fromStdString(name); }

    PropertyTypes types() const
    {
        PropertyTypes found;
        m_sets.forEach([&](const Properties& set) {
            for (const auto& [name, property] : set)
                found.emplace(name, property.type);
        });
        return found;
    }

    void edit(const QString& undoText, const Values<Properties>::Changer& change)
    {
        m_spec.context.document.edit(undoText, [&](Level& level) { m_sets.change(level, change); });
        refresh();
    }

    void add(PropertyType type)
    {
        NameSource names;
        for (const auto& entry : types())
            names.reserve(entry.first);
        const std::string name = names.unique("property");
        const Property property{type, type == PropertyType::Color ? "#ffffff" : ""};
        edit(Sections::tr("Add Property"), [&](Properties& set) { set[name] = property; });
        refresh(name);
        const auto added = std::ranges::find_if(m_lines, [&](const Line& line) { return *line.name == name; });
        if (added != m_lines.end())
            added->nameBox->setFocus(Qt::TabFocusReason);
    }

    void rename(const QWidget& line, std::string& name, const std::string& wanted)
    {
        if (wanted == name)
            return;
        if (wanted.empty() || types().contains(wanted)) {
            m_spec.context.notices.warn(Sections::tr("Each property needs a name of its own."));
            return;
        }
        // The line keeps its controls, since the focus may be on its way to one of them.
        const std::string old = std::exchange(name, wanted);
        for (QWidget* control : line.findChildren<QWidget*>())
            control->setObjectName(control->objectName().replace(idOf(old), idOf(wanted)));
        edit(Sections::tr("Rename Property"), [&](Properties& set) {
            if (auto node = set.extract(old))
                set[wanted] = std::move(node.mapped());
        });
    }

    void addLine(const std::string& key, PropertyType type)
    {
        const auto name = std::make_shared<std::string>(key);
        const FieldSpec spec{m_spec.context, idOf(key), Sections::tr("Property value")};
        auto* nameBox = new EntryBox(spec.id + ".name", Sections::tr("Property name"));
        nameBox->entered = [this, name, nameBox](const QString& text) {
            rename(*nameBox->parentWidget(), *name, text.trimmed().toStdString());
        };
        nameBox->setFixedWidth(Form::labelWidth(*this) + 3);
        const Field value = valueField(spec, propertyIn(m_sets, name, type), type);
        QToolButton* remove = iconButton(spec.id + ".remove", "remove", Sections::tr("Remove Property"));
        connect(remove, &QToolButton::clicked, this,
                [this, name] { edit(Sections::tr("Remove Property"), [&](Properties& set) { set.erase(*name); }); });
        QWidget* widget = sideBySide({nameBox, value.widget, remove});
        const auto place = std::ranges::find_if(m_lines, [&](const Line& line) { return *line.name > key; });
        QWidget* next = place == m_lines.end() ? m_add : place->widget;
        QWidget* previous = (place == m_lines.end() ? m_add : static_cast<QWidget*>(place->nameBox));
        do
            previous = previous->previousInFocusChain();
        while (previous->focusPolicy() == Qt::NoFocus && previous != m_add);
        m_column->insertWidget(m_column->indexOf(next), widget);
        for (QWidget* control : widget->findChildren<QWidget*>()) {
            if (control->focusPolicy() != Qt::NoFocus && control->window() == window())
                setTabOrder(std::exchange(previous, control), control);
        }
        widget->show();
        m_lines.insert(place, {name, type, widget, nameBox, value});
    }

    FieldSpec m_spec;
    Values<Properties> m_sets;
    QVBoxLayout* m_column;
    QToolButton* m_add;
    QLabel* m_unlisted;
    std::vector<Line> m_lines;
};

} // namespace

Field valueField(const FieldSpec& spec, const Values<Property>& property, PropertyType type)
{
    // Past this, a file would not read the number back as a number.
    constexpr Range exactNumbers{-9007199254740991, 9007199254740991};
    const Values<std::string> text = property[&Property::text];
    switch (type) {
    case PropertyType::Number:
        return numberField(spec, property[&Property::number], {.range = exactNumbers, .step = 1});
    case PropertyType::Flag:
        return flagField(spec, property[&Property::flag], {});
    case PropertyType::Color:
        return colorField(spec, text);
    case PropertyType::File:
        return fileField(spec, text);
    case PropertyType::Reference:
        return referenceField(spec, text, Referable::Anything, true);
    case PropertyType::Text:
    case PropertyType::Json:
        break;
    }
    Field field = textField(spec, text);
    static_cast<EntryBox*>(field.widget)->setReadOnly(type == PropertyType::Json);
    return field;
}

Field propertiesField(const FieldSpec& spec, const Values<Properties>& values)
{
    auto* list = new PropertyList(spec, values);
    return {list, [list] { list->refresh(); }};
}

} // namespace kerf
