#include "markers.h"

#include "canvas/name_labels.h"
#include "marker_item.h"
#include "shell.h"
#include "tools/editing.h"
#include "tools/placing_tool.h"

#include <kerf/level/classes.h>
#include <kerf/level/edit/create.h>

#include <QLabel>
#include <QLineEdit>

namespace kerf {
namespace {

class MarkerTool : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::MarkerTool)

public:
    explicit MarkerTool(Context& context) : PlacingTool(context)
    {
        setHint(tr("Click to place a marker, or drag to aim it too."));
    }

    QWidget* createOptions() override
    {
        m_class = new QLineEdit;
        m_class->setObjectName("marker.class");
        m_class->setPlaceholderText(tr("such as spawn"));
        m_class->setFixedWidth(160);
        auto* label = new QLabel(tr("Class"));
        label->setBuddy(m_class);
        return typedOptionsRow(context(), {label, m_class});
    }

private:
    void place(Pose pose) override
    {
        Document& document = context().document;
        const std::string className = m_class->text().trimmed().toStdString();
        Marker marker;
        const bool isDone = document.edit(tr("Place Marker"), [&](Level& level) {
            const std::string name = className.empty() ? "marker" : className;
            marker = {newObject(level, name, document.currentLayer(), document.ids()), pose};
            marker.className = className;
            level.markers.put(marker);
        });
        if (isDone)
            document.select({marker.id});
    }

    std::unique_ptr<ObjectItem> ghost() const override
    {
        return std::make_unique<MarkerItem>(std::make_shared<const Marker>(), context().images, 1);
    }

    QLineEdit* m_class = nullptr;
};

// An image says what its marker is, and a name would cover the art around it.
std::vector<NameLabels::Label> markerNames(const Level& level, const Document& document)
{
    std::vector<NameLabels::Label> labels;
    for (const auto& marker : level.markers) {
        const std::string& name = marker->name.empty() ? marker->className : marker->name;
        if (marker->image.empty() || document.isSelected(marker->id))
            labels.push_back({marker->id, QString::fromStdString(name)});
    }
    return labels;
}

} // namespace

void addMarkers(Context& context)
{
    context.scene.setFactory<Marker>([&context](const std::shared_ptr<const Marker>& marker) {
        const Level& level = context.document.level();
        return std::make_unique<MarkerItem>(marker, context.images, level.settings.pixelsPerMeter,
                                            findClass(level, marker->className));
    });
    QObject::connect(&context.images, &ImageStore::changed, &context.owner, [&scene = context.scene] {
        const QList<QGraphicsItem*> items = scene.items();
        if (std::any_of(items.begin(), items.end(), [](const QGraphicsItem* item) {
                const auto* marker = dynamic_cast<const MarkerItem*>(item);
                return marker && marker->isOutdated();
            }))
            scene.rebuild();
    });
    new NameLabels(context, [&context](const Level& level) { return markerNames(level, context.document); });
    context.tools.add({.id = "marker",
                       .text = MarkerTool::tr("Marker"),
                       .group = 45,
                       .icon = "object-marker",
                       .keys = {{"M"}},
                       .tip = MarkerTool::tr("Mark a point for the game: a spawn point, a pickup or a camera.")},
                      std::make_unique<MarkerTool>(context));
}

} // namespace kerf
