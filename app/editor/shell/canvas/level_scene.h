#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/patch.h>

#include <QGraphicsScene>

#include <unordered_map>

namespace kerf {

class BodyPainter;
class Document;
class ObjectItem;
class Theme;
struct Colors;
struct View;

enum class Locked { Skip, Include };

/// Keeps one item for each object of the document, in world coordinates, and finds objects by place.
/// No search returns an object of a hidden layer.
class LevelScene : public QGraphicsScene {
    Q_OBJECT

public:
    template <class T>
    using Factory = std::function<std::unique_ptr<ObjectItem>(const std::shared_ptr<const T>&)>;

    LevelScene(Document& document, const Theme& theme);

    /// Shows a kind other than bodies: `setFactory<Marker>(...)`. An item is made anew when its object changes; that of
    /// a joint or an image also when its body does; and all of them when the settings or the links do.
    template <class T>
    void setFactory(Factory<T> factory)
    {
        std::get<Factory<T>>(m_factories) = std::move(factory);
        rebuild();
    }
    void setBodyPainterFactory(std::function<BodyPainter(const Level&, const Body&)> factory);
    /// Paints bodies as the scene does, for those that are not the document's own.
    BodyPainter painterFor(const Level& level, const Body& body) const;
    /// Makes every item anew, as when an image has changed on disk.
    void rebuild();
    /// Leaves these objects undrawn while a preview stands in for them. They can still be found.
    void setUndrawn(std::vector<Id> ids);

    /// Topmost first; but one that holds the point comes before one of its depth that is only within `reach` of it.
    std::vector<Id> objectsAt(Vec2 point, double reach, Locked locked = Locked::Skip) const;
    /// Those that touch the box, bottom first.
    std::vector<Id> objectsIn(const Box& box, Locked locked = Locked::Skip) const;
    /// Those whose bounds overlap the box, in no order. It is quick.
    std::vector<Id> objectsNear(const Box& box, Locked locked = Locked::Skip) const;
    /// Those whose bounds the path may cross, sorted by id.
    std::vector<Id> objectsAlong(const std::vector<Vec2>& path, Locked locked = Locked::Skip) const;
    /// Whether the object is shown, and neither hidden nor locked.
    bool isEditable(const Id& id) const;
    Box boundsOf(const std::vector<Id>& ids) const;
    /// Of all that is not hidden.
    Box visibleBounds() const;

    const Colors& colors() const;
    /// Paints the items that reach into `area`, which is in screen pixels.
    void paintItems(QPainter& painter, const View& view, const QRectF& area) const;

private:
    void follow(const Patch& patch);
    void followSelection();
    void showBody(const Change<Body>& change);
    template <class T>
    void show(const Id& id, const std::shared_ptr<const T>& object);
    void adopt(ObjectItem* item);
    void drop(const Id& id);
    ObjectItem* itemOf(const Id& id) const;
    std::vector<ObjectItem*> itemsNear(const Box& box, Locked locked) const;
    static void sortBottomFirst(std::vector<ObjectItem*>& items);

    Document& m_document;
    const Theme& m_theme;
    std::unordered_map<Id, ObjectItem*> m_items;
    std::vector<Id> m_selection;
    std::vector<Id> m_undrawn;
    std::function<BodyPainter(const Level&, const Body&)> m_bodyPainterFactory;
    std::tuple<Factory<Joint>, Factory<Marker>, Factory<Image>, Factory<Instance>> m_factories;
};

} // namespace kerf
