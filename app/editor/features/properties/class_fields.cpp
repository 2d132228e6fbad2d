#include "class_fields.h"

#include "controls/controls.h"
#include "images/picture.h"
#include "line_list.h"
#include "shell.h"

#include <kerf/level/edit/class_edits.h>

#include <QLabel>
#include <QMenu>

namespace kerf {
namespace {

// The value of each, or the default. One of another type shows as no value.
Values<Property> valuesOfField(const Values<Properties>& sets, const ClassField& field)
{
    const auto isOwn = [field](const Properties& set) {
        const auto found = set.find(field.name);
        return found != set.end() && found->second.type == field.standard.type;
    };
    return {[sets, field, isOwn](const auto& read) {
                if (sets.all([&](const Properties& set) { return isOwn(set) || !set.contains(field.name); }))
                    sets.forEach(
                        [&](const Properties& set) { read(isOwn(set) ? set.at(field.name) : field.standard); });
            },
            [sets, field, isOwn](Level& level, const auto& alter) {
                sets.change(level, [&](Properties& set) {
                    if (!isOwn(set))
                        set[field.name] = field.standard;
                    alter(set[field.name]);
                });
            }};
}

Field editorOf(const FieldSpec& spec, const Values<Property>& values, const ClassField& field)
{
    if (field.choices.empty())
        return valueField(spec, values, field.standard.type);
    const Values<std::string> texts = values[&Property::text];
    return choiceField(spec, texts, [texts, choices = field.choices] {
        std::vector<Option> options;
        options.reserve(choices.size() + 1);
        for (const std::string& choice : choices)
            options.push_back({choice, QString::fromStdString(choice)});
        if (const auto chosen = texts.shared(); chosen && std::ranges::count(choices, *chosen) == 0)
            options.push_back({*chosen, Texts::tr("%1 (not a choice)").arg(QString::fromStdString(*chosen))});
        return options;
    });
}

Field fieldLine(const Form& form, const Values<Properties>& sets, const ClassField& field)
{
    const QString name = QString::fromStdString(field.name);
    const FieldSpec spec = form.spec("field." + name, name);
    QLabel* label = plainLabel(spec.id + ".label");
    label->setFixedWidth(Form::labelWidth(form) + 3);
    label->setToolTip(plainTip(name));
    const Field editor = editorOf(spec, valuesOfField(sets, field), field);
    QToolButton* reset = iconButton(spec.id + ".reset", "undo", Texts::tr("Back to the Default"));
    QSizePolicy keepsRoom = reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    reset->setSizePolicy(keepsRoom);
    QObject::connect(reset, &QToolButton::clicked, reset, [spec, sets, key = field.name] {
        spec.context.document.edit(Texts::tr("Back to the Default"),
                                   [&](Level& level) { sets.change(level, [&](Properties& set) { set.erase(key); }); });
    });
    return {sideBySide({label, editor.widget, reset}), [=, key = field.name] {
                const bool isSet = !sets.all([&](const Properties& set) { return !set.contains(key); });
                label->setFont(isSet ? boldFont(reset->font()) : reset->font());
                label->setText(label->fontMetrics().elidedText(name, Qt::ElideRight, label->width()));
                reset->setVisible(isSet);
                editor.refresh();
            }};
}

Field fieldList(Form& form, const Classed& classed)
{
    auto* list = new LineList;
    struct Shown {
        std::vector<ClassField> fields;
        int version = 0;
    };
    return {list, [list, &form, classed, shown = std::make_shared<Shown>()] {
                const auto fields = classed.sharedFields(form.context().document.level());
                if (fields != shown->fields)
                    *shown = {fields, shown->version + 1};
                list->refresh(QString::number(shown->version), [&] {
                    for (const ClassField& field : fields)
                        list->add(fieldLine(form, classed.properties, field));
                });
            }};
}

void fillClassMenu(QMenu& menu, const FieldSpec& spec, const Values<std::string>& names)
{
    Document& document = spec.context.document;
    const std::optional<std::string> present = names.shared();
    const auto shown = [](const std::string& name) {
        return QString::fromStdString(name).simplified().replace('&', "&&");
    };
    const auto offer = [&](const QIcon& icon, const QString& text, const std::string& name) {
        menu.addAction(icon, text, &menu, [spec, names, name] { spec.assign(names, name); });
    };
    menu.clear();
    offer({}, Field::tr("None"), {});
    for (const ListedClass& listed : listClasses(document.level()))
        offer(iconOf(spec.context, listed), shown(listed.name), listed.name);
    menu.addSeparator();
    if (present && !present->empty() && !findClass(document.level(), *present)) {
        menu.addAction(
            Texts::tr("Define “%1”").arg(shown(*present)), &menu, [&context = spec.context, name = *present] {
                if (context.document.edit(Texts::tr("Add Class"), [&](Level& level) { addClass(level, {name}); }))
                    context.docks.show("classes");
            });
    }
    menu.addAction(Texts::tr("Edit Classes…"), &menu, [&context = spec.context] { context.docks.show("classes"); });
}

} // namespace

std::vector<ClassField> Classed::sharedFields(const Level& level) const
{
    return findClass(level, names.shared().value_or("")).value_or(ListedClass()).fields;
}

Form::Row& addClassRow(Form& form, const Classed& classed)
{
    const FieldSpec spec = form.spec("class", Texts::tr("Class"));
    const Field text = textField(spec, classed.names);
    QToolButton* button = iconButton(spec.id + ".choose", "class", Texts::tr("Choose a Class"));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, spec, classed] { fillClassMenu(*menu, spec, classed.names); });
    return form.add(spec.label, {sideBySide({text.widget, button}), text.refresh});
}

void addClassFields(Form& form, const Classed& classed)
{
    form.add({}, fieldList(form, classed)).when([classed, &document = form.context().document] {
        return !classed.sharedFields(document.level()).empty();
    });
}

Values<Properties> propertiesBesideClass(const Document& document, const Classed& classed)
{
    const auto beside = [&document, classed] {
        const std::vector<ClassField> fields = classed.sharedFields(document.level());
        if (fields.empty())
            return classed.properties;
        const auto isField = [fields](const Properties::value_type& entry) {
            const auto field = std::ranges::find(fields, entry.first, &ClassField::name);
            return field != fields.end() && field->standard.type == entry.second.type;
        };
        return classed.properties.derived<Properties>(
            [isField](Properties set) {
                std::erase_if(set, isField);
                return set;
            },
            [isField](Properties& set, const Properties& others) {
                std::erase_if(set, std::not_fn(isField));
                for (const auto& [name, property] : others)
                    set[name] = property;
            });
    };
    return {[beside](const auto& read) { beside().forEach(read); },
            [beside](Level& level, const auto& alter) { beside().change(level, alter); }};
}

QIcon iconOf(Context& context, const ObjectClass& objectClass)
{
    constexpr QSize size{48, 48};
    const auto picture = objectClass.icon.empty() ? nullptr : context.images.find(objectClass.icon);
    if (!picture || picture->state() != Picture::State::Ready)
        return swatch(storedColor(objectClass.color));
    const QPixmap image =
        QPixmap::fromImage(picture->imageFor(size).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    QIcon icon(image);
    icon.addPixmap(image, QIcon::Selected);
    return icon;
}

} // namespace kerf
