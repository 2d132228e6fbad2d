#include "level/level_ids.h"

#include <kerf/cutting/repair.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/detail/measure.h>
#include <kerf/level/stored_pieces.h>

namespace kerf {
namespace {

// Makes every polygon of one body valid, or says why it cannot be.
class ShapeMender {
public:
    ShapeMender(Body& body, size_t index, std::vector<Problem>& repairs)
        : m_body(body), m_index(index), m_repairs(repairs)
    {
    }

    void mendAll()
    {
        std::vector<Shape> shapes = std::exchange(m_body.shapes, {});
        for (size_t i = 0; i < shapes.size(); ++i)
            mend(std::move(shapes[i]), i);
        if (m_body.breakable) {
            for (Piece& piece : m_body.breakable->pieces)
                piece.polygon = tidied(std::move(piece.polygon));
        }
    }

private:
    void mend(Shape shape, size_t index)
    {
        auto* polygon = std::get_if<Polygon>(&shape.geometry);
        std::optional<Flaw> flaw;
        if (polygon) {
            shape.listedClockwise = signedArea(polygon->outline) < 0;
            *polygon = tidied(std::move(*polygon));
            flaw = findFlaw(*polygon);
        }
        if (!flaw) {
            m_body.shapes.push_back(std::move(shape));
            return;
        }

        const std::string place = "bodies[" + std::to_string(m_index) + "].shapes[" + std::to_string(index) + "]";
        if (polygon->outline.size() < 3)
            throw Error(Message::tr("an outline needs at least three different vertices").at(place + ".outline"));
        std::vector<Polygon> parts = repaired(*polygon);
        if (parts.empty())
            throw Error(Message::tr("the shape has no area").at(place));
        const Message outcome = dropSlivers(parts);
        m_repairs.push_back({Severity::Warning, outcome.arg(flaw->cause).arg(parts.size()).at(place), m_body.id,
                             m_body.pose.toWorld(flaw->at)});
        IdSource ids(Digest().add(shape.id.text));
        for (Polygon& part : parts) {
            shape.geometry = std::move(part);
            m_body.shapes.push_back(shape);
            shape.id = ids.next();
        }
    }

    // A crossing often leaves a tiny loop, which would only stop the export.
    static Message dropSlivers(std::vector<Polygon>& parts)
    {
        if (!std::ranges::all_of(parts, isSliver) && std::erase_if(parts, isSliver) > 0)
            return Message::tr("%1; repaired without the slivers that this made, shapes left: %2");
        return parts.size() == 1 ? Message::tr("%1; repaired") : Message::tr("%1; repaired as %2 shapes");
    }

    Body& m_body;
    size_t m_index;
    std::vector<Problem>& m_repairs;
};

template <class T>
Objects<T> objectsOf(std::vector<T>& list)
{
    std::vector<std::shared_ptr<const T>> items;
    items.reserve(list.size());
    for (T& object : list) {
        object.place = {(static_cast<double>(items.size()) + 1) / (static_cast<double>(list.size()) + 1)};
        items.push_back(std::make_shared<const T>(std::move(object)));
    }
    Objects<T> objects;
    objects.putAll(std::move(items));
    return objects;
}

} // namespace

LoadedLevel parseLevel(const QByteArray& bytes)
{
    LevelLists lists;
    std::vector<Problem> repairs;
    const auto describe = [&](Fields& fields) { describeLevel(fields, lists); };
    for (const Message& warning : readFields(JsonValue::parse(decodeText(bytes)), describe))
        repairs.push_back({Severity::Warning, warning});
    settleIds(lists, repairs);
    for (size_t i = 0; i < lists.bodies.size(); ++i)
        ShapeMender(lists.bodies[i], i, repairs).mendAll();
    mendStoredPieces(lists.bodies, repairs);
    return {{std::move(lists.settings), objectsOf(lists.bodies), objectsOf(lists.joints), objectsOf(lists.markers),
             objectsOf(lists.images), objectsOf(lists.instances)},
            std::move(repairs)};
}

} // namespace kerf
