#include "controls/controls.h"
#include "files/source_files.h"
#include "sections.h"
#include "shell.h"

#include <kerf/level/edit/instances.h>

namespace kerf {
namespace {

/// Picks one object of the selected instance's source. Its properties are shown as this copy has them, and those that
/// differ from what it would have are stored as overrides.
class OverrideTarget : public ChoiceBox {
    Q_DECLARE_TR_FUNCTIONS(kerf::OverrideTarget)

public:
    explicit OverrideTarget(const SelectedObjects& subject)
        : ChoiceBox("overrides.object", tr("Object")), m_subject(subject)
    {
        setPlaceholderText(tr("The source has none"));
    }

    void refresh()
    {
        const auto instance = selected();
        if (!instance)
            return;
        const bool isOtherSource = readSource(*instance);
        if (!isOtherSource && m_listed == overridden(*instance))
            return;
        m_listed = overridden(*instance);
        const QVariant chosen = currentData();
        clear();
        for (const auto& [id, name] : m_names)
            addItem(instance->overrides.contains(id) ? "• " + name : name, QString::fromStdString(id.text));
        for (const Id& id : m_listed) {
            const QString key = QString::fromStdString(id.text);
            if (m_successorNames.contains(id))
                addItem("• " + tr("%1 and the rest of its former body").arg(m_successorNames.at(id)), key);
            else if (!m_inherited.contains(id))
                addItem("• " + tr("%1 (not in the source)").arg(key), key);
        }
        setCurrentIndex(std::max(findData(chosen), 0));
    }

    bool isOverridden() const { return selected() && selected()->overrides.contains(target()); }

    void reset(Level& level) const
    {
        if (selected())
            level.instances.change(selected()->id, [&](Instance& instance) { instance.overrides.erase(target()); });
    }

    Values<Properties> values() const
    {
        return m_subject.instances().derived<Properties>(
            [this](const Instance& instance) {
                const auto own = instance.overrides.find(target());
                Properties properties = own != instance.overrides.end() ? own->second : Properties();
                properties.merge(inherited());
                return properties;
            },
            [this](Instance& instance, Properties properties) {
                const Properties given = inherited();
                std::erase_if(properties, [&](const auto& entry) {
                    return given.contains(entry.first) && given.at(entry.first) == entry.second;
                });
                instance.overrides.erase(target());
                if (!properties.empty())
                    instance.overrides[target()] = std::move(properties);
            });
    }

private:
    std::shared_ptr<const Instance> selected() const
    {
        return m_subject.has<Instance>() ? m_subject.selected<Instance>().front() : nullptr;
    }

    Id target() const { return {currentData().toString().toStdString()}; }

    Properties inherited() const
    {
        Properties properties = m_inherited.contains(target()) ? m_inherited.at(target()) : Properties();
        const auto instance = selected();
        if (!instance || !m_ancestors.contains(target()))
            return properties;
        for (const Id& ancestor : m_ancestors.at(target())) {
            if (const auto given = instance->overrides.find(ancestor); given != instance->overrides.end()) {
                for (const auto& [name, value] : given->second)
                    properties[name] = value;
            }
        }
        return properties;
    }

    static std::vector<Id> overridden(const Instance& instance)
    {
        std::vector<Id> ids;
        for (const auto& [id, properties] : instance.overrides)
            ids.push_back(id);
        return ids;
    }

    // Returns whether anything had changed.
    bool readSource(const Instance& instance)
    {
        const Level& level = m_subject.level();
        const auto source = linkedLevel(level, instance.source);
        const Instance plain{{.id = instance.id, .name = "-", .properties = instance.properties}, instance.source};
        if (source == m_source && plain == m_plain)
            return false;
        m_source = source;
        m_plain = plain;
        m_names.clear();
        m_inherited.clear();
        const Level contents = contentsOf(level, plain).level;
        const auto list = [&](const auto& objects) {
            for (const auto& object : objects.ordered()) {
                const Id id{object->id.text.substr(plain.id.text.size() + 1)};
                m_names.emplace_back(id, QString::fromStdString(object->name.substr(plain.name.size() + 1)));
                m_inherited[id] = object->properties;
            }
        };
        list(contents.bodies);
        list(contents.markers);
        list(contents.joints);
        list(contents.images);
        const auto inSource = [&](const Id& id) { return Id{id.text.substr(plain.id.text.size() + 1)}; };
        m_ancestors.clear();
        for (const auto& body : contents.bodies)
            std::ranges::transform(body->ancestors, std::back_inserter(m_ancestors[inSource(body->id)]), inSource);
        m_successorNames.clear();
        for (const auto& [ancestor, successor] : successorsByAncestor(contents)) {
            m_successorNames[inSource(ancestor)] =
                QString::fromStdString(contents.bodies.find(successor)->name.substr(plain.name.size() + 1));
        }
        return true;
    }

    const SelectedObjects& m_subject;
    std::shared_ptr<const Level> m_source;
    Instance m_plain;
    std::vector<std::pair<Id, QString>> m_names;
    std::map<Id, Properties> m_inherited;
    std::map<Id, std::vector<Id>> m_ancestors;
    std::map<Id, QString> m_successorNames;
    std::vector<Id> m_listed;
};

} // namespace

void addOverridesSection(Sections& sections)
{
    Document& document = sections.context().document;
    const SelectedObjects& subject = sections.subject();
    const QString title = OverrideTarget::tr("Overrides");
    Form& form =
        sections.add("overrides", title, [&] { return document.selection().size() == 1 && subject.has<Instance>(); });
    auto* target = new OverrideTarget(subject);
    QObject::connect(target, &QComboBox::activated, &form, &Form::refresh);
    form.add(OverrideTarget::tr("Object"), {target, [target] { target->refresh(); }})
        .tip(OverrideTarget::tr("Changes the properties of one object, in this copy alone. The instance's custom "
                                "properties go to all its bodies and markers."));
    form.add({}, propertiesField(form.spec("properties", title), target->values())).when([target] {
        return target->count() > 0;
    });
    form.button("reset", OverrideTarget::tr("Reset to the Source"),
                [&document, target] {
                    document.edit(OverrideTarget::tr("Reset Overrides"), [&](Level& level) { target->reset(level); });
                })
        .when([target] { return target->isOverridden(); });
}

} // namespace kerf
