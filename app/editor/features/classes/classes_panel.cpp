#include "class_fields.h"
#include "classes.h"
#include "controls/controls.h"
#include "field_editor.h"
#include "images/image_choice.h"
#include "shell.h"

#include <kerf/level/edit/class_edits.h>

#include <QListWidget>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QVBoxLayout>

namespace kerf {
namespace {

// Far apart in hue, and clear on both the light and the dark canvas.
constexpr std::array newClassColors{"#e0663c", "#3b82d6", "#9a5fd0", "#d6a020", "#d8508f", "#4a9e45"};

class ClassesPanel : public QWidget {
public:
    explicit ClassesPanel(Context& context)
        : m_context(context), m_document(context.document), m_list(new QListWidget),
          m_remove(iconButton("classes.remove", "remove", Texts::tr("Remove Class"))),
          m_form(new Form(context, "classes", Texts::tr("Classes"))),
          m_fields(new Form(context, "fields", Texts::tr("Fields and their defaults")))
    {
        m_form->add({}, {createList(), [this] { fillList(); }});
        addRows();
        addFieldEditor(*m_fields, m_chosen);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(scrollingColumn({m_form, m_fields}));
        connect(&m_document, &Document::settled, this, &ClassesPanel::refresh);
        connect(&m_document, &Document::linksChanged, this, &ClassesPanel::refresh);
        connect(&context.images, &ImageStore::changed, this, &ClassesPanel::refresh);
        refresh();
    }

protected:
    void showEvent(QShowEvent*) override
    {
        const std::vector<Id>& selection = m_document.selection();
        const std::string name = selection.empty() ? "" : findObject(m_document.level(), selection.front())->className;
        choose(findClass(m_document.level(), name) ? name : m_chosen);
    }

private:
    QWidget* createList()
    {
        m_list->setObjectName("classes.list");
        m_list->setAccessibleName(Texts::tr("Classes"));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setIconSize({16, 16});
        m_list->setFixedHeight(fontMetrics().height() * 5);
        connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item && !m_isFilling)
                choose(item->data(Qt::UserRole).toString().toStdString());
        });
        QToolButton* add = iconButton("classes.add", "add", Texts::tr("Add Class"));
        connect(add, &QToolButton::clicked, this, &ClassesPanel::addOne);
        connect(m_remove, &QToolButton::clicked, this, [this] {
            m_document.edit(Texts::tr("Remove Class"), [&](Level& level) { removeClass(level, m_chosen); });
        });
        auto* buttons = new QVBoxLayout;
        buttons->addWidget(add);
        buttons->addWidget(m_remove);
        buttons->addStretch(1);
        QWidget* row = sideBySide({m_list});
        static_cast<QBoxLayout*>(row->layout())->addLayout(buttons);
        return row;
    }

    void addRows()
    {
        const Values<ObjectClass> chosen{
            [this](const auto& read) {
                if (const std::optional<ListedClass> listed = findClass(m_document.level(), m_chosen))
                    read(*listed);
            },
            [this](Level& level, const auto& alter) { changeClass(level, m_chosen, alter); }};
        Values<std::string> name = chosen[&ObjectClass::name];
        name.change = [this](Level& level, const auto& alter) {
            std::string wanted = m_chosen;
            alter(wanted);
            wanted = QString::fromStdString(wanted).trimmed().toStdString();
            renameClass(level, m_chosen, wanted);
            m_chosen = wanted;
        };
        const auto isChosen = [this] { return m_list->count() > 0; };
        const QString color = Texts::tr("Color");
        m_name = &m_form->text("name", Texts::tr("Name"), name);
        for (Form::Row* row :
             {m_name, &m_form->add(color, colorField(m_form->spec("color", color), chosen[&ObjectClass::color])),
              &m_form->file("icon", Texts::tr("Icon"), chosen[&ObjectClass::icon], imageFileFilter())})
            row->when(isChosen).enabledWhen([this] { return isOwnChosen(); });
        m_form
            ->readout("uses", Texts::tr("Used by"),
                      [this] { return QString::number(countUsersOf(m_document.level(), m_chosen)); })
            .when(isChosen);
        const QString overrideText = Texts::tr("Override in This Level");
        m_form
            ->button("override", overrideText,
                     [this, overrideText] {
                         m_document.edit(overrideText, [&](Level& level) { overrideClass(level, m_chosen); });
                     })
            .when([this, isChosen] { return isChosen() && !isOwnChosen(); });
        m_form
            ->readout("none", {},
                      [] {
                          return Texts::tr(
                              "A class gives enemies, doors or triggers their icon, their color and their fields. "
                              "Add one, then choose it for objects in Properties.");
                      })
            .when(std::not_fn(isChosen));
    }

    bool isOwnChosen() const
    {
        return std::ranges::count(m_document.level().settings.classes, m_chosen, &ObjectClass::name) > 0;
    }

    void addOne()
    {
        const char* color = newClassColors.at(static_cast<size_t>(m_list->count()) % newClassColors.size());
        std::string name;
        if (m_document.edit(Texts::tr("Add Class"),
                            [&](Level& level) { name = addClass(level, {.name = "class", .color = color}); })) {
            choose(name);
            m_name->widget()->setFocus(Qt::TabFocusReason);
        }
    }

    void choose(const std::string& name)
    {
        dropTyping(*this);
        m_chosen = name;
        refresh();
    }

    // The items are reused, since this can run while the list is handling a click on one.
    void fillList()
    {
        const QScopedValueRollback filling(m_isFilling, true);
        const std::vector<ListedClass> listed = listClasses(m_document.level());
        const int count = static_cast<int>(listed.size());
        if (count > 0 && !findClass(m_document.level(), m_chosen)) {
            dropTyping(*this);
            m_chosen = listed[std::clamp(m_list->currentRow(), 0, count - 1)].name;
        }
        while (m_list->count() > count)
            delete m_list->takeItem(count);
        std::vector<std::shared_ptr<const Picture>> icons;
        for (int row = 0; row < count; ++row) {
            QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            const QString name = QString::fromStdString(listed[row].name);
            if (!listed[row].icon.empty())
                icons.push_back(m_context.images.find(listed[row].icon));
            item->setText(listed[row].isFromLibrary ? Texts::tr("%1 (library)").arg(name) : name);
            item->setIcon(iconOf(m_context, listed[row]));
            item->setData(Qt::UserRole, name);
            if (listed[row].name == m_chosen && m_list->currentRow() != row)
                m_list->setCurrentRow(row);
        }
        m_icons = std::move(icons);
        m_remove->setEnabled(isOwnChosen());
    }

    void refresh()
    {
        if (m_isFilling || !isVisible())
            return;
        m_form->refresh();
        m_fields->refresh();
        m_fields->setVisible(m_list->count() > 0);
    }

    Context& m_context;
    Document& m_document;
    QListWidget* m_list;
    QToolButton* m_remove;
    Form* m_form;
    Form* m_fields;
    Form::Row* m_name = nullptr;
    std::string m_chosen;
    std::vector<std::shared_ptr<const Picture>> m_icons; ///< Held, so that the store goes on reading them.
    bool m_isFilling = false;
};

} // namespace

void addClassesPanel(Context& context)
{
    context.docks.add({.id = "classes", .title = Texts::tr("Classes"), .place = DockPlace::RightBottom},
                      new ClassesPanel(context));
}

} // namespace kerf
