#include "field_editor.h"

#include "class_fields.h"
#include "controls/controls.h"
#include "line_list.h"
#include "shell.h"

#include <kerf/level/edit/class_edits.h>
#include <kerf/level/names.h>

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace kerf {
namespace {

QString typeNameOf(const ClassField& field)
{
    if (!field.choices.empty())
        return Texts::tr("Choice");
    const std::map<PropertyType, QString> names{
        {PropertyType::Number, Texts::tr("Number")}, {PropertyType::Text, Texts::tr("Text")},
        {PropertyType::Flag, Texts::tr("Flag")},     {PropertyType::Color, Texts::tr("Color")},
        {PropertyType::File, Texts::tr("File")},     {PropertyType::Reference, Texts::tr("Reference to an Object")},
        {PropertyType::Json, QStringLiteral("JSON")}};
    return names.at(field.standard.type);
}

QToolButton* textButton(const QString& id, const QString& text)
{
    QToolButton* button = iconButton(id, "add", text);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QWidget* captioned(const QString& caption, int width, const QList<QWidget*>& controls)
{
    QLabel* label = plainLabel({}, QPalette::PlaceholderText);
    label->setText(caption);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setIndent(4);
    label->setFixedWidth(width);
    return sideBySide(QList<QWidget*>{label} + controls);
}

// Lines know their field and their choice by its place, so they stay while it is renamed.
class FieldEditor : public LineList {
public:
    FieldEditor(const Form& form, const std::string& chosen)
        : m_form(form), m_document(form.context().document), m_chosen(chosen)
    {
    }

    void showFields()
    {
        m_fields = findClass(m_document.level(), m_chosen).value_or(ListedClass()).fields;
        QString outline;
        for (const ClassField& field : m_fields)
            outline += QString("%1:%2 ").arg(static_cast<int>(field.standard.type)).arg(field.choices.size());
        refresh(outline, [this] {
            for (size_t index = 0; index < m_fields.size(); ++index)
                addLines(index);
        });
    }

    void append(const ClassField& field)
    {
        if (m_document.edit(Texts::tr("Add Field"), [&](Level& level) { addField(level, m_chosen, field); }))
            focusOn(specOf(m_fields.size() - 1).id + ".name");
    }

private:
    FieldSpec specOf(size_t index) const { return m_form.spec(QString::number(index), Texts::tr("Default value")); }

    void focusOn(const QString& id) const
    {
        if (auto* control = findChild<QWidget*>(id))
            control->setFocus(Qt::TabFocusReason);
    }

    Values<ClassField> fieldAt(size_t index) const
    {
        return {[this, index](const auto& read) {
                    if (index < m_fields.size())
                        read(m_fields[index]);
                },
                [this, index](Level& level, const auto& alter) {
                    changeClass(level, m_chosen, [&](ObjectClass& own) {
                        if (index < own.fields.size())
                            alter(own.fields[index]);
                    });
                }};
    }

    using Rename = std::function<void(Level&, const std::string& from, const std::string& to)>;

    static Field nameField(const FieldSpec& spec, Values<std::string> name, const Rename& rename)
    {
        name.change = [read = name, rename](Level& level, const auto& alter) {
            const std::string from = read.shared().value_or("");
            std::string to = from;
            alter(to);
            rename(level, from, QString::fromStdString(to).trimmed().toStdString());
        };
        return textField(spec, name);
    }

    QToolButton* removeButton(const QString& id, const QString& text, const Document::Edit& remove)
    {
        QToolButton* button = iconButton(id + ".remove", "remove", text);
        connect(button, &QToolButton::clicked, this, [this, text, remove] { m_document.edit(text, remove); });
        return button;
    }

    Field defaultField(size_t index) const
    {
        const Values<ClassField> field = fieldAt(index);
        const PropertyType type = m_fields[index].standard.type;
        // An object of one level would mean nothing to the others that share the class.
        if (type == PropertyType::Reference)
            return readoutField(specOf(index), [] { return Texts::tr("An object"); });
        if (m_fields[index].choices.empty())
            return valueField(specOf(index), field[&ClassField::standard], type);
        return choiceField(specOf(index), field[&ClassField::standard][&Property::text], [field] {
            std::vector<Option> options;
            field.forEach([&](const ClassField& own) {
                for (const std::string& choice : own.choices)
                    options.push_back({choice, QString::fromStdString(choice)});
            });
            return options;
        });
    }

    void addLines(size_t index)
    {
        const QString id = specOf(index).id;
        const Field name =
            nameField({m_form.context(), id + ".name", Texts::tr("Field name")}, fieldAt(index)[&ClassField::name],
                      [this](Level& level, const std::string& from, const std::string& to) {
                          renameField(level, m_chosen, from, to);
                      });
        name.widget->setFixedWidth(Form::labelWidth(m_form) + 3);
        const Field value = defaultField(index);
        value.widget->setToolTip(Texts::tr("%1. This is its default.").arg(typeNameOf(m_fields[index])));
        QToolButton* remove = removeButton(id, Texts::tr("Remove Field"), [this, index](Level& level) {
            removeField(level, m_chosen, m_fields.at(index).name);
        });
        add({sideBySide({name.widget, value.widget, remove}), [name, value] {
                 name.refresh();
                 value.refresh();
             }});
        if (!m_fields[index].choices.empty())
            addChoiceLines(index);
    }

    void addChoiceLines(size_t index)
    {
        const int indent = Form::labelWidth(m_form) + 3;
        const QString prefix = specOf(index).id + ".choice.";
        for (size_t place = 0; place < m_fields[index].choices.size(); ++place) {
            const QString id = prefix + QString::number(place);
            const auto text = fieldAt(index).derived<std::string>(
                [place](const ClassField& own) { return place < own.choices.size() ? own.choices[place] : ""; }, {});
            const Field name = nameField({m_form.context(), id, Texts::tr("Choice")}, text,
                                         [this, index](Level& level, const std::string& from, const std::string& to) {
                                             renameChoice(level, m_chosen, m_fields.at(index).name, from, to);
                                         });
            QToolButton* remove = removeButton(id, Texts::tr("Remove Choice"), [this, index, text](Level& level) {
                removeChoice(level, m_chosen, m_fields.at(index).name, text.shared().value_or(""));
            });
            add({captioned(place == 0 ? Texts::tr("Choices") : QString(), indent, {name.widget, remove}),
                 name.refresh});
        }
        QToolButton* more = textButton(prefix + "add", Texts::tr("Add Choice"));
        connect(more, &QToolButton::clicked, this, [this, index, prefix] {
            const auto addOne = [](ClassField& own) {
                NameSource names;
                for (const std::string& choice : own.choices)
                    names.reserve(choice);
                own.choices.push_back(names.unique("choice"));
            };
            if (m_document.edit(Texts::tr("Add Choice"), [&](Level& level) { fieldAt(index).change(level, addOne); }))
                focusOn(prefix + QString::number(m_fields.at(index).choices.size() - 1));
        });
        QWidget* line = captioned({}, indent, {more});
        static_cast<QBoxLayout*>(line->layout())->addStretch(1);
        add({line});
    }

    const Form& m_form;
    Document& m_document;
    const std::string& m_chosen;
    std::vector<ClassField> m_fields;
};

} // namespace

void addFieldEditor(Form& form, const std::string& chosen)
{
    auto* editor = new FieldEditor(form, chosen);
    QToolButton* add = textButton(form.spec("add", {}).id, Texts::tr("Add Field"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    const std::vector<ClassField> kinds{{"field", {PropertyType::Number}},
                                        {"field", {PropertyType::Text}},
                                        {"field", {PropertyType::Flag}},
                                        {"field", {PropertyType::Text, "first"}, {"first", "second"}},
                                        {"field", {PropertyType::Color, "#ffffff"}},
                                        {"field", {PropertyType::File}},
                                        {"field", {PropertyType::Reference}}};
    for (const ClassField& kind : kinds)
        add->menu()->addAction(typeNameOf(kind), editor, [editor, kind] { editor->append(kind); });
    QWidget* line = sideBySide({add});
    static_cast<QBoxLayout*>(line->layout())->addStretch(1);
    const auto isOwn = [&document = form.context().document, &chosen] {
        return std::ranges::count(document.level().settings.classes, chosen, &ObjectClass::name) > 0;
    };
    form.add({}, {editor, [editor] { editor->showFields(); }}).enabledWhen(isOwn);
    form.add({}, {line}).when(isOwn);
}

} // namespace kerf
