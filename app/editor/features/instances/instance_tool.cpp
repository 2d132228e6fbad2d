#include "instance_tool.h"

#include "instance_item.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/base/error.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/edit/instances.h>

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include <set>

namespace kerf {

InstanceTool::InstanceTool(Context& context) : PlacingTool(context), m_files(context)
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

QWidget* InstanceTool::createOptions()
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

// With an instance selected, the user most likely wants more of it.
void InstanceTool::activated()
{
    const Level& level = context().document.level();
    for (const auto& instance : level.instances.ordered()) {
        const bool isWanted = m_path.isEmpty() || context().document.isSelected(instance->id);
        if (isWanted && linkedLevel(level, instance->source))
            m_path = m_files.resolved(instance->source);
    }
    present();
}

bool InstanceTool::chooseSource()
{
    const QString path = m_files.choose(tr("Place a Level"));
    return !path.isEmpty() && context().notices.attempt(tr("The level cannot be placed."), [&] { take(path); });
}

void InstanceTool::take(const QString& path)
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
    m_look = std::make_shared<const SourceLook>(context(), holder, source);
    present();
}

void InstanceTool::present()
{
    const Level& level = context().document.level();
    std::set<QString> paths;
    for (const auto& [source, link] : level.links) {
        if (!link.level || source == level.settings.library)
            continue;
        paths.insert(m_files.resolved(source));
        if (m_files.resolved(source) == m_path && (!m_look || m_look->source != link.level))
            m_look = std::make_shared<const SourceLook>(context(), level, source);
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

void InstanceTool::place(Pose pose)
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

std::unique_ptr<ObjectItem> InstanceTool::ghost() const
{
    return m_look ? std::make_unique<InstanceItem>(std::make_shared<const Instance>(), m_look) : nullptr;
}

} // namespace kerf
