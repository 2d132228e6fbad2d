#include "canvas/level_scene.h"

#include "canvas/area_item.h"
#include "canvas/body_item.h"
#include "canvas/long_strokes.h"
#include "canvas/view.h"
#include "document/document.h"
#include "theme/theme.h"

#include <QPainter>

#include <unordered_set>

namespace kerf {
namespace {

// The index searches by box, so a long slanted line is searched in short stretches.
constexpr int stretchesAcrossLevel = 48;
constexpr double reachesInMargin = 4;

bool looksAlike(const Body& a, const Body& b)
{
    return a.type == b.type && a.texture == b.texture && a.shapes == b.shapes && a.breakable == b.breakable;
}

bool changesMoreThanGroups(const Patch& patch)
{
    if (!patch.settingsAfter)
        return false;
    LevelSettings before = *patch.settingsBefore;
    before.groups = patch.settingsAfter->groups;
    return before != *patch.settingsAfter;
}

std::vector<Id> idsOf(const std::vector<ObjectItem*>& items)
{
    std::vector<Id> ids;
    ids.reserve(items.size());
    for (const ObjectItem* item : items)
        ids.push_back(item->object().id);
    return ids;
}

} // namespace

LevelScene::LevelScene(Document& document, const Theme& theme) : m_document(document), m_theme(theme)
{
    connect(&document, &Document::changed, this, &LevelScene::follow);
    connect(&document, &Document::selectionChanged, this, &LevelScene::followSelection);
    connect(&document, &Document::linksChanged, this, [this] {
        if (!m_document.level().links.empty())
            rebuild();
    });
    rebuild();
    followSelection();
}

void LevelScene::setBodyPainterFactory(BodyPainterFactory factory)
{
    m_bodyPainterFactory = std::move(factory);
    rebuild();
}

BodyPainter LevelScene::painterFor(const Level& level, const Body& body) const
{
    return m_bodyPainterFactory ? m_bodyPainterFactory(level, body) : BodyPainter(level, body);
}

void LevelScene::rebuild()
{
    m_items.clear();
    clear();
    const Level& level = m_document.level();
    for (const auto& body : level.bodies)
        showBody({nullptr, body});
    const auto showAll = [this](const auto& objects) {
        for (const auto& object : objects)
            show(object->id, object);
    };
    showAll(level.joints);
    showAll(level.markers);
    showAll(level.images);
    showAll(level.instances);
    update();
}

void LevelScene::setUndrawn(std::vector<Id> ids)
{
    std::sort(ids.begin(), ids.end());
    if (ids != std::exchange(m_undrawn, ids))
        update();
}

void LevelScene::follow(const Patch& patch)
{
    std::unordered_set<Id> bodies;
    for (const Change<Body>& change : patch.bodies)
        bodies.insert(change.id());
    for (const Change<Instance>& change : patch.instances)
        bodies.insert(change.id());
    std::vector<Id> replaced;
    const auto noteReplaced = [&](const auto& changes) {
        for (const auto& change : changes) {
            if (change.before)
                replaced.push_back(change.id());
        }
    };
    noteReplaced(patch.joints);
    noteReplaced(patch.markers);
    noteReplaced(patch.images);
    noteReplaced(patch.instances);
    for (const auto& joint : m_document.level().joints) {
        if (bodies.contains(joint->bodyA) || bodies.contains(joint->bodyB))
            replaced.push_back(joint->id);
    }
    for (const auto& image : m_document.level().images) {
        if (bodies.contains(image->body))
            replaced.push_back(image->id);
    }
    // Removing items one by one takes time that grows with the square of their number.
    const auto removed = std::ranges::count_if(patch.bodies, [](const Change<Body>& change) { return !change.after; });
    if (changesMoreThanGroups(patch) || removed + std::ssize(replaced) > 500) {
        rebuild();
        return;
    }
    // The index is purged whenever an item is added after one was removed, so all that is replaced goes first.
    for (const Id& id : replaced)
        drop(id);
    for (const Change<Body>& change : patch.bodies)
        showBody(change);
    const auto showAll = [this](const auto& changes) {
        for (const auto& change : changes)
            show(change.id(), change.after);
    };
    showAll(patch.joints);
    showAll(patch.markers);
    showAll(patch.images);
    showAll(patch.instances);
    for (const auto& joint : m_document.level().joints) {
        if ((bodies.contains(joint->bodyA) || bodies.contains(joint->bodyB)) && !itemOf(joint->id))
            show(joint->id, joint);
    }
    for (const auto& image : m_document.level().images) {
        if (bodies.contains(image->body) && !itemOf(image->id))
            show(image->id, image);
    }
}

void LevelScene::followSelection()
{
    const std::vector<Id>& selection = m_document.selection();
    std::vector<Id> toggled;
    toggled.reserve(m_selection.size() + selection.size());
    std::set_symmetric_difference(m_selection.begin(), m_selection.end(), selection.begin(), selection.end(),
                                  std::back_inserter(toggled));
    m_selection = selection;
    for (const Id& id : toggled) {
        if (ObjectItem* item = itemOf(id))
            adopt(item);
    }
}

void LevelScene::showBody(const Change<Body>& change)
{
    if (!change.after) {
        drop(change.id());
        return;
    }
    if (AreaItem::suits(*change.after)) {
        adopt(new AreaItem(m_document.level(), change.after));
        return;
    }
    auto* item = change.before ? dynamic_cast<BodyItem*>(itemOf(change.id())) : nullptr;
    if (!item)
        item = new BodyItem(change.after, painterFor(m_document.level(), *change.after));
    else if (looksAlike(*change.before, *change.after) &&
             (change.before->pose.angle == change.after->pose.angle || !item->dependsOnAngle()))
        item->move(change.after);
    else
        item->restyle(change.after, painterFor(m_document.level(), *change.after));
    adopt(item);
}

template <class T>
void LevelScene::show(const Id& id, const std::shared_ptr<const T>& object)
{
    // Two levels may give one id to objects of different kinds.
    if (!object && findObject(m_document.level(), id))
        return;
    drop(id);
    if (const Factory<T>& factory = std::get<Factory<T>>(m_factories); factory && object) {
        if (std::unique_ptr<ObjectItem> item = factory(object))
            adopt(item.release());
    }
}

void LevelScene::adopt(ObjectItem* item)
{
    const Object& object = item->object();
    const Layer* layer = findLayer(m_document.level(), object.layer);
    const bool isAboveBase = layer && !layer->id.isEmpty();
    item->m_layerRank = isAboveBase ? 1 + static_cast<int>(layer - m_document.level().settings.layers.data()) : 0;
    item->m_isLocked = object.locked || (layer && layer->locked);
    item->m_isSelected = m_document.isSelected(object.id);
    item->setVisible(!object.hidden && (!layer || !layer->hidden));
    item->update();
    if (!item->scene()) {
        drop(object.id);
        m_items[object.id] = item;
        addItem(item);
    }
}

void LevelScene::drop(const Id& id)
{
    if (const auto node = m_items.extract(id))
        delete node.mapped();
}

ObjectItem* LevelScene::itemOf(const Id& id) const
{
    const auto found = m_items.find(id);
    return found == m_items.end() ? nullptr : found->second;
}

std::vector<ObjectItem*> LevelScene::itemsNear(const Box& box, Locked locked) const
{
    std::vector<ObjectItem*> found;
    if (box.isEmpty())
        return found;
    for (QGraphicsItem* any : items(toRect(box), Qt::IntersectsItemBoundingRect, Qt::AscendingOrder)) {
        auto* item = static_cast<ObjectItem*>(any);
        if (locked == Locked::Include || !item->m_isLocked)
            found.push_back(item);
    }
    return found;
}

void LevelScene::sortBottomFirst(std::vector<ObjectItem*>& items)
{
    // Read once for each item, since a whole level is sorted for a frame.
    struct Ranked {
        std::tuple<int, double, int> rank;
        const Object* object;
        ObjectItem* item;
    };
    std::vector<Ranked> ranked;
    ranked.reserve(items.size());
    for (ObjectItem* item : items)
        ranked.push_back({{item->depth(), item->zValue(), item->m_layerRank}, &item->object(), item});
    std::sort(ranked.begin(), ranked.end(), [](const Ranked& a, const Ranked& b) {
        return a.rank != b.rank ? a.rank < b.rank : comesBefore(*a.object, *b.object);
    });
    std::ranges::transform(ranked, items.begin(), &Ranked::item);
}

std::vector<Id> LevelScene::objectsAt(Vec2 point, double reach, Locked locked) const
{
    std::vector<ObjectItem*> found = itemsNear(Box{point, point}.grown(reach * reachesInMargin), locked);
    std::erase_if(found, [&](const ObjectItem* item) { return !item->isHit(point, reach); });
    sortBottomFirst(found);
    std::reverse(found.begin(), found.end());
    std::stable_partition(found.begin(), found.end(), [&](const ObjectItem* item) { return item->isHit(point, 0); });
    std::stable_sort(found.begin(), found.end(),
                     [](const ObjectItem* a, const ObjectItem* b) { return a->depth() > b->depth(); });
    return idsOf(found);
}

std::vector<Id> LevelScene::objectsIn(const Box& box, Locked locked) const
{
    std::vector<ObjectItem*> found = itemsNear(box, locked);
    std::erase_if(found, [&](const ObjectItem* item) { return !item->touches(box); });
    sortBottomFirst(found);
    return idsOf(found);
}

std::vector<Id> LevelScene::objectsNear(const Box& box, Locked locked) const
{
    return idsOf(itemsNear(box, locked));
}

std::vector<Id> LevelScene::objectsAlong(const std::vector<Vec2>& path, Locked locked) const
{
    const double stretch = std::max(length(toBox(sceneRect()).size()) / stretchesAcrossLevel, 1.0);
    std::vector<Id> ids;
    for (const Segment& segment : segmentsOf(path)) {
        const double count = std::clamp(std::ceil(distance(segment.from, segment.to) / stretch), 1.0, 256.0);
        for (int i = 0; i < count; ++i) {
            const Segment part{lerp(segment.from, segment.to, i / count),
                               lerp(segment.from, segment.to, (i + 1) / count)};
            for (const ObjectItem* item : itemsNear(bounds(part).grown(stretch / 100), locked))
                ids.push_back(item->object().id);
        }
    }
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

bool LevelScene::isEditable(const Id& id) const
{
    const ObjectItem* item = itemOf(id);
    return item && item->isVisible() && !item->m_isLocked;
}

Box LevelScene::boundsOf(const std::vector<Id>& ids) const
{
    Box box;
    for (const Id& id : ids) {
        if (const ObjectItem* item = itemOf(id))
            box.add(toBox(item->sceneBoundingRect()));
    }
    return box;
}

Box LevelScene::visibleBounds() const
{
    Box box;
    for (const auto& [id, item] : m_items) {
        if (item->isVisible())
            box.add(toBox(item->sceneBoundingRect()));
    }
    return box;
}

const Colors& LevelScene::colors() const
{
    return m_theme.colors();
}

void LevelScene::paintItems(QPainter& painter, const View& view, const QRectF& area) const
{
    std::vector<ObjectItem*> found =
        itemsNear(view.toWorld(area).grown(view.toMeters(ObjectItem::margin)), Locked::Include);
    sortBottomFirst(found);
    painter.save();
    for (const ObjectItem* item : found) {
        if (std::binary_search(m_undrawn.begin(), m_undrawn.end(), item->object().id))
            continue;
        painter.setWorldTransform(view.transform(item->pose()));
        const LongStrokes guard(painter, QRectF({}, item->boundingRect().size() * view.scale));
        item->draw(painter, {colors(), view.scale, item->m_isSelected});
    }
    painter.restore();
}

} // namespace kerf
