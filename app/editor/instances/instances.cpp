#include "canvas/level_scene.h"
#include "document/document.h"
#include "edit/editing.h"
#include "instances/instance_item.h"
#include "instances/instance_tool.h"
#include "markers/marker_item.h"
#include "markers/name_labels.h"
#include "textures/image_store.h"
#include "tools/tools.h"

#include <QFileInfo>

namespace kerf {
namespace {

/// Keeps each source's look for as long as the source stays as it is.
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
        std::shared_ptr<const SourceLook>& look = m_looks[source];
        if (!look || look->source != linkedLevel(level(), source) ||
            look->pixelsPerMeter != level().settings.pixelsPerMeter)
            look = std::make_shared<const SourceLook>(m_context, level(), source);
        return look;
    }

private:
    const Level& level() const { return m_context.document.level(); }

    static bool hasOutdatedMarker(const SourceLook& look)
    {
        return std::any_of(look.parts.begin(), look.parts.end(), [](const auto& part) {
            const auto* marker = dynamic_cast<const MarkerItem*>(part.get());
            return marker && marker->isOutdated();
        });
    }

    Context& m_context;
    std::map<std::string, std::shared_ptr<const SourceLook>> m_looks;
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
                            const QString before = context.tools.activeId();
                            context.tools.activate("instance");
                            if (!tool.chooseSource())
                                context.tools.activate(before);
                        });
}

} // namespace kerf
