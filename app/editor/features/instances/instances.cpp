#include "instances.h"

#include "canvas/name_labels.h"
#include "instance_item.h"
#include "instance_tool.h"
#include "marker_item.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/base/error.h>
#include <kerf/level/size.h>

#include <QFileInfo>

namespace kerf {
namespace {

// Each source may be within the limits, and all of them together far past.
bool haveRoomTogether(const std::map<std::string, LinkedLevel>& links)
{
    Level oneOfEach{.links = links};
    for (const auto& [path, link] : links)
        oneOfEach.instances.put(Instance{{.id = {std::to_string(oneOfEach.instances.size())}}, path});
    try {
        requireRoomToFlatten(oneOfEach);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Keeps each source's look for as long as the source stays as it is. Sources that pass the limits of a level
/// together look like missing ones.
class SourceLooks : public QObject {
public:
    explicit SourceLooks(Context& context) : QObject(&context.owner), m_context(context)
    {
        connect(&context.document, &Document::linksChanged, this, [this] {
            std::erase_if(m_looks, [&](const auto& entry) { return !level().links.contains(entry.first); });
        });
        connect(&context.images, &ImageStore::changed, this, [this] {
            if (std::erase_if(m_looks, [](const auto& entry) { return hasOutdatedMarker(*entry.second); }) > 0)
                m_context.scene.rebuild();
        });
    }

    std::shared_ptr<const SourceLook> of(const std::string& source)
    {
        const auto known = m_looks.find(source);
        if (known != m_looks.end() && known->second->source == linkedLevel(level(), source) &&
            known->second->pixelsPerMeter == level().settings.pixelsPerMeter)
            return known->second;
        if (!hasRoom())
            return std::make_shared<const SourceLook>(m_context, Level(), source);
        return m_looks[source] = std::make_shared<const SourceLook>(m_context, level(), source);
    }

private:
    const Level& level() const { return m_context.document.level(); }

    bool hasRoom()
    {
        const auto levelOf = [](const auto& entry) { return entry.second.level.get(); };
        if (!std::ranges::equal(level().links, m_measured, {}, levelOf, levelOf)) {
            m_measured = level().links;
            m_hasRoom = haveRoomTogether(m_measured);
        }
        return m_hasRoom;
    }

    static bool hasOutdatedMarker(const SourceLook& look)
    {
        return std::any_of(look.parts.begin(), look.parts.end(), [](const auto& part) {
            const auto* marker = dynamic_cast<const MarkerItem*>(part.get());
            return marker && marker->isOutdated();
        });
    }

    Context& m_context;
    std::map<std::string, std::shared_ptr<const SourceLook>> m_looks;
    std::map<std::string, LinkedLevel> m_measured;
    bool m_hasRoom = true;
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
            return std::make_unique<InstanceItem>(instance, looks->of(instance->source));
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
