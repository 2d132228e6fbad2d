#include "instances.h"

#include "canvas/name_labels.h"
#include "files/source_files.h"
#include "instance_item.h"
#include "marker_item.h"
#include "shell.h"
#include "tools/editing.h"
#include "tools/placing_tool.h"

#include <kerf/formats/failures.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/edit/instances.h>
#include <kerf/level/size.h>

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include <set>

namespace kerf {
namespace {

/// Places copies of one level, which its options choose.
class InstanceTool : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::InstanceTool)

public:
    explicit InstanceTool(Context& context) : PlacingTool(context), m_files(context)
    {
        connect(&context.document, &Document::replaced, this, [this] {
            m_path.clear();
            m_look.reset();
            if (isActive())
                activated();
        });
        connect(&context.document, &Document::linksChanged, this, [this] {
            if (isActive())
                present();
        });
    }

    /// Asks for the level to place. Returns false if none was chosen, or it was refused.
    bool chooseSource()
    {
        const QString path = m_files.choose(tr("Place a Level"));
        return !path.isEmpty() && context().notices.attempt(tr("The level cannot be placed."), [&] { take(path); });
    }

    // With an instance selected, the user most likely wants more of it.
    void activated() override
    {
        const Level& level = context().document.level();
        for (const auto& instance : level.instances.ordered()) {
            const bool isWanted = m_path.isEmpty() || context().document.isSelected(instance->id);
            if (isWanted && linkedLevel(level, instance->source))
                m_path = m_files.resolved(instance->source);
        }
        present();
    }

    QWidget* createOptions() override
    {
        m_sources = new QComboBox;
        m_sources->setObjectName("instance.toPlace");
        m_sources->setFocusPolicy(Qt::TabFocus);
        m_sources->setMinimumWidth(180);
        m_sources->setPlaceholderText(tr("None yet"));
        connect(m_sources, &QComboBox::activated, this, [this] {
            m_path = m_sources->currentData().toString();
            present();
        });
        auto* label = new QLabel(tr("Level"));
        label->setBuddy(m_sources);
        auto* other = new QPushButton(tr("Choose a File…"));
        other->setObjectName("instance.choose");
        other->setFocusPolicy(Qt::TabFocus);
        connect(other, &QPushButton::clicked, this, &InstanceTool::chooseSource);
        return typedOptionsRow(context(), {label, m_sources, other});
    }

private:
    void place(Pose pose) override
    {
        if (m_path.isEmpty() && !chooseSource())
            return;
        Document& document = context().document;
        Instance instance;
        const bool isDone = document.edit(tr("Place Instance"), [&](Level& level) {
            const std::string name = QFileInfo(m_path).completeBaseName().toStdString();
            instance = {newObject(level, name, document.currentLayer(), document.ids()), m_files.stored(m_path), pose};
            level.instances.put(instance);
        });
        if (isDone)
            document.select({instance.id});
    }

    std::unique_ptr<ObjectItem> ghost() const override
    {
        return m_look ? std::make_unique<InstanceItem>(std::make_shared<const Instance>(), m_look) : nullptr;
    }

    void take(const QString& path)
    {
        const std::string source = m_files.stored(path);
        Level holder;
        holder.settings.pixelsPerMeter = context().document.level().settings.pixelsPerMeter;
        holder.instances.put(Instance{{}, source});
        context().tasks.run(tr("Place a Level"),
                            [&holder, own = context().document.path()](const Progress&) { loadLinks(holder, own); });
        requireNoCycle(holder);
        if (const LinkedLevel& link = holder.links.at(source); !link.level)
            throw Error(link.failure);
        m_path = path;
        m_look = std::make_shared<const SourceLook>(context(), holder, Instance{{}, source});
        present();
    }

    void present()
    {
        const Level& level = context().document.level();
        std::set<QString> paths;
        for (const auto& [source, link] : level.links) {
            if (!link.level || source == level.settings.library)
                continue;
            paths.insert(m_files.resolved(source));
            if (m_files.resolved(source) == m_path && (!m_look || m_look->source != link.level))
                m_look = std::make_shared<const SourceLook>(context(), level, Instance{{}, source});
        }
        if (!m_path.isEmpty())
            paths.insert(m_path);
        m_sources->clear();
        for (const QString& path : paths)
            m_sources->addItem(QFileInfo(path).fileName(), path);
        m_sources->setCurrentIndex(m_sources->findData(m_path));
        m_sources->setEnabled(!paths.empty());
        setHint(m_path.isEmpty() ? tr("Click where a level is to go, then choose its file.")
                                 : tr("Click to place a copy, or drag to turn it too."));
        updateOverlay();
    }

    SourceFiles m_files;
    QString m_path; ///< Absolute, so that it outlasts a Save As.
    std::shared_ptr<const SourceLook> m_look;
    QComboBox* m_sources = nullptr;
};

// Each source may be within the limits, and all of them together far past.
bool haveRoomTogether(const std::map<std::string, LinkedLevel>& links)
{
    Level oneOfEach{.links = links};
    for (const auto& [path, link] : links)
        oneOfEach.instances.put(Instance{{.id = {std::to_string(oneOfEach.instances.size())}}, path});
    return !failureOf([&] { requireRoomToFlatten(oneOfEach); });
}

/// Keeps each source's look for as long as the source stays as it is. Sources that pass the limits of a level
/// together look like missing ones.
class SourceLooks : public QObject {
public:
    explicit SourceLooks(Context& context) : QObject(&context.owner), m_context(context)
    {
        connect(&context.document, &Document::linksChanged, this, [this] {
            std::erase_if(m_looks, [&](const auto& entry) { return !level().links.contains(entry.first.source); });
        });
        connect(&context.document, &Document::changed, this, [this](const Patch& patch) {
            if (patch.settingsAfter && patch.settingsAfter->classes != patch.settingsBefore->classes &&
                !m_looks.empty()) {
                m_looks.clear();
                m_context.scene.rebuild();
            }
        });
        connect(&context.images, &ImageStore::changed, this, [this] {
            if (std::erase_if(m_looks, [](const auto& entry) { return hasOutdatedMarker(*entry.second); }) > 0)
                m_context.scene.rebuild();
        });
    }

    std::shared_ptr<const SourceLook> of(const Instance& instance)
    {
        Instance upright = instance;
        upright.pose = {};
        const std::shared_ptr<const SourceLook> look = ofForm(upright);
        return look->dependsOnAngle && instance.pose.angle != 0 ? ofForm(instance) : look;
    }

private:
    struct Form {
        std::string source;
        double scale = 1;
        bool mirrored = false;
        std::uint32_t seed = 0;
        double angle = 0;

        bool isPlain() const { return scale == 1 && !mirrored && seed == 0 && angle == 0; }
        auto operator<=>(const Form&) const = default;
    };

    const Level& level() const { return m_context.document.level(); }

    std::shared_ptr<const SourceLook> ofForm(const Instance& instance)
    {
        const Form form{instance.source, instance.scale, instance.mirrored, instance.seed, instance.pose.angle};
        const auto known = m_looks.find(form);
        if (known != m_looks.end() && known->second->source == linkedLevel(level(), form.source) &&
            known->second->pixelsPerMeter == level().settings.pixelsPerMeter)
            return known->second;
        if (!hasRoom(form))
            return std::make_shared<const SourceLook>(m_context, Level(), instance);
        // Dragging a scale handle leaves a trail of forms.
        std::erase_if(m_looks, [&](const auto& entry) {
            return entry.second.use_count() == 1 && !entry.first.isPlain() && entry.first.source == form.source;
        });
        return m_looks[form] = std::make_shared<const SourceLook>(m_context, level(), instance);
    }

    bool hasRoom(const Form& form)
    {
        const auto levelOf = [](const auto& entry) { return entry.second.level.get(); };
        if (!std::ranges::equal(level().links, m_measured, {}, levelOf, levelOf)) {
            m_measured = level().links;
            m_hasRoom = haveRoomTogether(m_measured);
            m_countedInstances.reset();
        }
        if (form.isPlain() || !m_hasRoom)
            return m_hasRoom;
        // Every instance may have a form of its own.
        if (std::exchange(m_countedInstances, level().instances.size()) != level().instances.size())
            m_hasRoomForAll = !failureOf([&] { requireRoomToFlatten(level()); });
        return m_hasRoomForAll;
    }

    static bool hasOutdatedMarker(const SourceLook& look)
    {
        return std::any_of(look.parts.begin(), look.parts.end(), [](const auto& part) {
            const auto* marker = dynamic_cast<const MarkerItem*>(part.get());
            return marker && marker->isOutdated();
        });
    }

    Context& m_context;
    std::map<Form, std::shared_ptr<const SourceLook>> m_looks;
    std::map<std::string, LinkedLevel> m_measured;
    bool m_hasRoom = true;
    std::optional<size_t> m_countedInstances;
    bool m_hasRoomForAll = true;
};

std::vector<NameLabels::Label> missingSources(const Level& level)
{
    std::vector<NameLabels::Label> labels;
    for (const auto& instance : level.instances) {
        if (!linkedLevel(level, instance->source))
            labels.push_back({instance->id, QFileInfo(QString::fromStdString(instance->source)).fileName(), true});
    }
    return labels;
}

} // namespace

void addInstances(Context& context)
{
    context.scene.setFactory<Instance>(
        [looks = new SourceLooks(context)](const std::shared_ptr<const Instance>& instance) {
            return std::make_unique<InstanceItem>(instance, looks->of(*instance));
        });
    new NameLabels(context, missingSources);

    auto owned = std::make_unique<InstanceTool>(context);
    InstanceTool& tool = *owned;
    context.tools.add({.id = "instance",
                       .text = InstanceTool::tr("Instance"),
                       .group = 45,
                       .icon = "object-instance",
                       .keys = {{"Shift+M"}},
                       .tip = InstanceTool::tr("Place copies of another level, which follow every change to it.")},
                      std::move(owned));
    addSelectionCommand(context,
                        {.id = "file.place",
                         .text = InstanceTool::tr("&Place a Level…"),
                         .menu = Menu::File,
                         .group = 30,
                         .keys = {{"Ctrl+Shift+I"}},
                         .tip = InstanceTool::tr("Choose a level, then click to place instances of it.")},
                        0, [&context, &tool] {
                            Tool& before = context.tools.chosen();
                            context.tools.activate(tool);
                            if (!tool.chooseSource())
                                context.tools.activate(before);
                        });
}

} // namespace kerf
