#include "controls/controls.h"
#include "files/level_parts.h"
#include "fracture_rows.h"
#include "images/material_icon.h"
#include "images/material_title.h"
#include "library_section.h"
#include "look_rows.h"
#include "materials.h"
#include "sections.h"
#include "shell.h"

#include <kerf/formats/preset_art.h>
#include <kerf/level/material_presets.h>
#include <kerf/level/named_materials.h>

#include <QListWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTabBar>
#include <QVBoxLayout>

namespace kerf {
namespace {

Form* createBitsSection(Context& context)
{
    Document& document = context.document;
    auto* form = new Form(context, "bits", Texts::tr("Collision bits"), false);
    for (size_t bit = 0; bit < collisionBitCount; ++bit) {
        const auto nameIn = [bit](const LevelSettings& settings) {
            return bit < settings.collisionBits.size() ? settings.collisionBits[bit] : std::string();
        };
        const auto names = settingsOf(document).derived<std::string>(
            nameIn, [bit](LevelSettings& settings, const std::string& name) { nameCollisionBit(settings, bit, name); });
        const auto inherited = [&document, nameIn] {
            const LevelSettings* library = libraryOf(document.level());
            const QString name = library ? QString::fromStdString(nameIn(*library)) : QString();
            return name.isEmpty() ? name : Texts::tr("%1 (library)").arg(name);
        };
        const QString label = Texts::tr("Bit %1").arg(bit + 1);
        form->add(label, textField(form->spec(QString::number(bit), label), names, inherited))
            .tip(QString("0x%1").arg(1 << bit, 4, 16, QChar('0')));
    }
    return form;
}

class MaterialsPanel : public QWidget {
public:
    explicit MaterialsPanel(Context& context)
        : m_context(context), m_document(context.document), m_list(new QListWidget),
          m_remove(iconButton("materials.remove", "remove", Texts::tr("Remove Material")))
    {
        auto* form = new Form(context, "materials", Texts::tr("Named materials"));
        m_forms = {form, createBitsSection(context), createLibrarySection(context)};
        form->add({}, {createList(), [this] { fillList(); }});
        addFields(*form);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(scrollingColumn({m_forms.begin(), m_forms.end()}));
        connect(&m_document, &Document::settled, this, &MaterialsPanel::refresh);
        connect(&m_document, &Document::linksChanged, this, &MaterialsPanel::refresh);
        connect(&context.images, &ImageStore::changed, m_list->viewport(), qOverload<>(&QWidget::update));
        refresh();
    }

private:
    enum Page { PhysicsPage, LookPage, BreakingPage };

    std::optional<ListedMaterial> chosen() const { return listedMaterial(m_document.level(), m_chosen); }

    bool isOwnChosen() const
    {
        return std::ranges::count(m_document.level().settings.materials, m_chosen, &Material::name) > 0;
    }

    QWidget* createList()
    {
        m_list->setObjectName("materials.list");
        m_list->setAccessibleName(Texts::tr("Named materials"));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setIconSize({32, 32});
        m_list->setGridSize({56, 40 + fontMetrics().height()});
        connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item && !m_isFilling)
                choose(item->data(Qt::UserRole).toString().toStdString());
        });
        QToolButton* add = iconButton("materials.add", "add", Texts::tr("Add Material"));
        add->setPopupMode(QToolButton::InstantPopup);
        add->setMenu(new QMenu(add));
        add->menu()->addAction(Texts::tr("New Material"), this, [this] { addOne({{.name = "material"}}); });
        add->menu()->addSeparator();
        for (const NamedMaterial& preset : presetsWithLooks()) {
            add->menu()->addAction(materialIcon(builtInPreset(preset.name).value(), {}), materialTitle(preset.name),
                                   this, [this, &preset] { addOne(preset); });
        }
        connect(m_remove, &QToolButton::clicked, this, [this] {
            m_document.edit(Texts::tr("Remove Material"), [&](Level& level) { removeMaterial(level, m_chosen); });
        });
        auto* buttons = new QVBoxLayout;
        buttons->addWidget(add);
        buttons->addWidget(m_remove);
        buttons->addStretch(1);
        QWidget* row = sideBySide({m_list});
        static_cast<QBoxLayout*>(row->layout())->addLayout(buttons);
        return row;
    }

    template <class Kind>
    Values<Kind> chosenAs()
    {
        return {[this](const auto& read) {
                    if (const std::optional<ListedMaterial> listed = chosen())
                        read(*listed);
                },
                [this](Level& level, const auto& alter) {
                    std::vector<NamedMaterial>& own = level.settings.materials;
                    if (const auto found = std::ranges::find(own, m_chosen, &Material::name); found != own.end())
                        alter(*found);
                }};
    }

    QTabBar* createPages(Form& form)
    {
        auto* pages = new QTabBar;
        pages->setObjectName("materials.pages");
        pages->setAccessibleName(Texts::tr("Settings of the material"));
        pages->setDocumentMode(true);
        pages->setUsesScrollButtons(false);
        for (const QString& title : {Texts::tr("Physics"), Texts::tr("Look"), Texts::tr("Breaking")})
            pages->addTab(title);
        connect(pages, &QTabBar::currentChanged, &form, &Form::refresh);
        return pages;
    }

    void addFields(Form& form)
    {
        const Values<Material> material = chosenAs<Material>();
        Values<std::string> name = material[&Material::name];
        name.change = [this](Level& level, const auto& alter) {
            std::string wanted = m_chosen;
            alter(wanted);
            renameMaterial(level, m_chosen, wanted);
            m_chosen = wanted;
        };
        const auto isChosen = [this] { return chosen().has_value(); };
        const auto isOwn = [this] { return isOwnChosen(); };
        form.text("name", Texts::tr("Name"), name).when(isChosen).enabledWhen(isOwn);
        QTabBar* pages = createPages(form);
        form.add({}, {pages}).when(isChosen);
        const auto onPage = [&](Page page) -> Form::Condition {
            return [=] { return pages->currentIndex() == page && isChosen(); };
        };
        for (Form::Row* row : addMaterialRows(form, material))
            row->when(onPage(PhysicsPage)).enabledWhen(isOwn);
        form.readout("uses", Texts::tr("Shapes using it"),
                     [this] { return QString::number(countShapesOf(m_document.level(), m_chosen)); })
            .when(onPage(PhysicsPage));
        addLookRows(form, chosenAs<NamedMaterial>(), onPage(LookPage), isOwn);
        addFractureRows(form, chosenAs<NamedMaterial>(), onPage(BreakingPage), isOwn);
        for (Form::Row* row : addBreakingRows(form, material))
            row->when(onPage(BreakingPage)).enabledWhen(isOwn);
        const QString overrideText = Texts::tr("Override in This Level");
        form.button("override", overrideText,
                    [this, overrideText] {
                        m_document.edit(overrideText, [&](Level& level) { overrideMaterial(level, m_chosen); });
                    })
            .when([this, isChosen] { return isChosen() && !isOwnChosen(); });
        form.readout("none", {}, [] { return Texts::tr("Add a material, then draw with it or give it to bodies."); })
            .when([isChosen] { return !isChosen(); });
    }

    void addOne(NamedMaterial material)
    {
        const bool isAdded = m_document.edit(Texts::tr("Add Material"), [&](Level& level) {
            if (material.look != Look()) {
                const QString folder = m_document.folder();
                std::vector<OutputFile> files;
                material.look = presetLook(material.name, madeFolderFor(m_context, folder), folder, files);
                MadeFilesOnDisk(files).keep();
            }
            material.name = addMaterial(level, material);
            level.settings.materials.back() = material;
        });
        if (isAdded)
            choose(material.name);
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
        const std::vector<ListedMaterial> listed = listMaterials(m_document.level());
        const int count = static_cast<int>(listed.size());
        if (count > 0 && !chosen()) {
            dropTyping(*this);
            m_chosen = listed[std::clamp(m_list->currentRow(), 0, count - 1)].name;
        }
        while (m_list->count() > count)
            delete m_list->takeItem(count);
        for (int row = 0; row < count; ++row) {
            QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            const QString title = materialTitle(listed[row].name);
            item->setText(listed[row].isFromLibrary ? Texts::tr("%1 (library)").arg(title) : title);
            item->setToolTip(plainTip(item->text()));
            item->setIcon(materialIcon(listed[row], m_document.folder()));
            item->setData(Qt::UserRole, QString::fromStdString(listed[row].name));
            if (listed[row].name == m_chosen && m_list->currentRow() != row)
                m_list->setCurrentRow(row);
        }
        constexpr int fewestInRow = 4;
        m_list->setFixedHeight(m_list->gridSize().height() * (count > fewestInRow ? 2 : 1) + 8);
        m_remove->setEnabled(isOwnChosen());
    }

    void refresh()
    {
        for (Form* form : m_forms)
            form->refresh();
    }

    Context& m_context;
    Document& m_document;
    QListWidget* m_list;
    QToolButton* m_remove;
    std::vector<Form*> m_forms;
    std::string m_chosen;
    bool m_isFilling = false;
};

} // namespace

void addMaterialsPanel(Context& context)
{
    context.docks.add({.id = "materials", .title = Texts::tr("Materials"), .place = DockPlace::RightBottom},
                      new MaterialsPanel(context));
}

} // namespace kerf
