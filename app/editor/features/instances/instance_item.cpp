#include "instance_item.h"

#include "canvas/body_item.h"
#include "canvas/view.h"
#include "files/source_files.h"
#include "joints.h"
#include "marker_item.h"
#include "shell.h"
#include "textures.h"

#include <kerf/level/classes.h>
#include <kerf/level/edit/instances.h>
#include <kerf/level/paths.h>

#include <QPainter>

#include <unordered_set>

namespace kerf {
namespace {

// A crowd of parts that have fewer pixels than this for each is drawn as one patch.
constexpr size_t crowd = 200;
constexpr double fewestPixelsOfPart = 6;

/// Stands for a source that is missing, or that has nothing to draw.
class Placeholder : public ObjectItem {
public:
    Placeholder(const std::shared_ptr<const Instance>& instance, bool isFault)
        : ObjectItem(instance, {{-0.5, -0.5}, {0.5, 0.5}}, instance->pose), m_isFault(isFault)
    {
    }

    void draw(QPainter& painter, const PaintStyle& style) const override
    {
        const QColor tone = m_isFault ? style.colors.error : style.colors.faintInk;
        const QRectF box = boundingRect();
        painter.setPen(QPen(style.selected ? style.colors.accent : tone, 1.5 / style.scale, Qt::DashLine));
        painter.setBrush(withAlpha(tone, 0.1));
        painter.drawRect(box);
        if (m_isFault) {
            painter.setPen(QPen(tone, 1.5 / style.scale, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines({QLineF(-0.15, -0.15, 0.15, 0.15), QLineF(-0.15, 0.15, 0.15, -0.15)});
        }
    }

    bool isHit(Vec2 point, double reach) const override
    {
        return toBox(boundingRect()).grown(reach).contains(pose().toLocal(point));
    }

private:
    bool m_isFault;
};

// That of the source, or else that of the level around it.
std::optional<ListedClass> classOf(const Marker& marker, const Level& level, const std::string& path)
{
    const std::shared_ptr<const Level> source = linkedLevel(level, path);
    std::optional<ListedClass> found = source ? findClass(*source, marker.className) : std::nullopt;
    if (!found)
        return findClass(level, marker.className);
    if (!found->icon.empty())
        found->icon = besideSource(path, found->icon);
    return found;
}

// Corners tell an instance from bodies of the level's own.
void drawCorners(QPainter& painter, const Box& bounds, const PaintStyle& style)
{
    const Vec2 size = bounds.size();
    const double arm = std::min(7 / style.scale, std::min(size.x, size.y) / 4);
    if (arm * style.scale < 4)
        return;
    const Box box = bounds.grown(3 / style.scale);
    painter.setPen(QPen(withAlpha(style.colors.faintInk, 0.7), 1 / style.scale));
    for (const double x : {box.min.x, box.max.x}) {
        for (const double y : {box.min.y, box.max.y}) {
            const Vec2 inward = box.center() - Vec2{x, y};
            painter.drawPolyline(
                QPolygonF({{x + std::copysign(arm, inward.x), y}, {x, y}, {x, y + std::copysign(arm, inward.y)}}));
        }
    }
}

} // namespace

SourceLook::SourceLook(Context& context, const Level& level, const Instance& form)
    : source(linkedLevel(level, form.source)), pixelsPerMeter(level.settings.pixelsPerMeter)
{
    const Instance atOrigin{{.id = {"source"}}, form.source, {}, {}, form.scale, form.mirrored, form.seed};
    const FlatLevel contents = contentsOf(level, atOrigin);
    const Level& flat = contents.level;
    for (const auto& body : flat.bodies.ordered()) {
        Body turned = *body;
        turned.pose.angle += form.pose.angle;
        auto item = std::make_unique<BodyItem>(body, context.scene.painterFor(flat, turned));
        dependsOnAngle = dependsOnAngle || item->dependsOnAngle();
        parts.push_back(std::move(item));
    }
    for (const auto& image : flat.images.ordered())
        parts.push_back(imageItem(flat, image, context.images));
    for (const auto& marker : flat.markers.ordered())
        parts.push_back(
            std::make_unique<MarkerItem>(marker, context.images, pixelsPerMeter, classOf(*marker, level, form.source)));
    for (const auto& joint : flat.joints.ordered()) {
        if (std::unique_ptr<ObjectItem> item = jointItem(flat, joint))
            parts.push_back(std::move(item));
    }

    std::unordered_set<Id> filled;
    for (const auto& [object, holder] : contents.instanceOf)
        filled.insert(holder);
    for (const auto& instance : flat.instances) {
        if (!filled.contains(instance->id))
            parts.push_back(std::make_unique<Placeholder>(
                instance, std::ranges::count(contents.problems, Severity::Error, &Problem::severity) > 0));
    }
    std::stable_sort(parts.begin(), parts.end(), [](const auto& a, const auto& b) {
        return std::pair(a->depth(), a->zValue()) < std::pair(b->depth(), b->zValue());
    });
    for (const auto& part : parts)
        bounds.add(toBox(part->sceneBoundingRect()));
    if (bounds.isEmpty())
        bounds.add(Vec2());
}

InstanceItem::InstanceItem(const std::shared_ptr<const Instance>& instance, std::shared_ptr<const SourceLook> look)
    : ObjectItem(instance, look->bounds, instance->pose), m_look(std::move(look))
{
}

void InstanceItem::draw(QPainter& painter, const PaintStyle& style) const
{
    const Vec2 pixels = m_look->bounds.size() * style.scale;
    const size_t count = m_look->parts.size();
    if (count > crowd && pixels.x * pixels.y < fewestPixelsOfPart * static_cast<double>(count)) {
        painter.fillRect(boundingRect(), style.selected ? style.colors.accent : style.colors.dynamicBody);
        return;
    }
    const QTransform frame = painter.worldTransform();
    const QRectF shown =
        painter.hasClipping() ? painter.clipBoundingRect() : frame.inverted().mapRect(QRectF(painter.window()));
    const Box visible = toBox(shown).grown(margin / style.scale);
    for (const auto& part : m_look->parts) {
        if (visible.overlaps(toBox(part->sceneBoundingRect()))) {
            painter.setWorldTransform(part->transform() * frame);
            part->draw(painter, style);
        }
    }
    painter.setWorldTransform(frame);
    if (m_look->source && !style.selected)
        drawCorners(painter, m_look->bounds, style);
}

bool InstanceItem::isHit(Vec2 point, double reach) const
{
    const Vec2 local = pose().toLocal(point);
    return std::any_of(m_look->parts.begin(), m_look->parts.end(),
                       [&](const auto& part) { return part->isHit(local, reach); });
}

bool InstanceItem::touches(const Box& box) const
{
    return std::any_of(m_look->parts.begin(), m_look->parts.end(), [&](const auto& part) {
        if (!box.overlaps(toBox(mapRectToScene(part->sceneBoundingRect()))))
            return false;
        if (!dynamic_cast<const BodyItem*>(part.get()))
            return true;
        Body body = static_cast<const Body&>(part->object());
        body.pose = {pose().toWorld(body.pose.position), pose().angle + body.pose.angle};
        return kerf::touches(body, box);
    });
}

} // namespace kerf
