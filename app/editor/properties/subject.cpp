#include "properties/subject.h"

#include "document/document.h"
#include "properties/fields.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/transform.h>

namespace kerf {

void Subject::update()
{
    forEachKind(level(), [this]<class T>(const Objects<T>& objects) {
        Selected<T>& found = std::get<Selected<T>>(m_selected);
        found.clear();
        for (const Id& id : m_document.selection()) {
            if (auto object = objects.find(id))
                found.push_back(std::move(object));
        }
    });
    if (selected<Body>().size() != 1 || !findShape(*selected<Body>().front(), m_chosenShape))
        m_chosenShape = {};
}

const Level& Subject::level() const
{
    return m_document.level();
}

bool Subject::isEmpty() const
{
    return m_document.selection().empty();
}

template <class T>
Values<T> Subject::valuesOf(Objects<T> Level::*kind) const
{
    return {[this](const auto& read) {
                for (const auto& object : selected<T>())
                    read(*object);
            },
            [this, kind](Level& edited, const auto& alter) {
                for (const auto& object : selected<T>())
                    (edited.*kind).change(object->id, std::cref(alter));
            }};
}

Values<LevelSettings> settingsOf(const Document& document)
{
    return {[&document](const auto& read) { read(document.level().settings); },
            [](Level& edited, const auto& alter) { alter(edited.settings); }};
}

Values<Object> Subject::objects() const
{
    return {[this](const auto& read) {
                forEachKind(level(), [&]<class T>(const Objects<T>&) {
                    for (const auto& object : selected<T>())
                        read(*object);
                });
            },
            [this](Level& edited, const auto& alter) {
                forEachKind(edited, [&]<class T>(Objects<T>& kind) {
                    for (const auto& object : selected<T>())
                        kind.change(object->id, std::cref(alter));
                });
            }};
}

Values<Body> Subject::bodies() const
{
    return valuesOf(&Level::bodies);
}

Values<Joint> Subject::joints() const
{
    return valuesOf(&Level::joints);
}

Values<Marker> Subject::markers() const
{
    return valuesOf(&Level::markers);
}

Values<Image> Subject::images() const
{
    return valuesOf(&Level::images);
}

Values<Instance> Subject::instances() const
{
    return valuesOf(&Level::instances);
}

template <class T>
Values<Pose> Subject::poses() const
{
    return {[this](const auto& read) {
                for (const auto& object : selected<T>())
                    read(poseOf(level(), object->id).value_or(object->pose));
            },
            [this](Level& edited, const auto& alter) {
                for (const auto& object : selected<T>()) {
                    const Pose before = poseOf(edited, object->id).value_or(object->pose);
                    Pose after = before;
                    alter(after);
                    if (after != before)
                        placeObject(edited, object->id, after);
                }
            }};
}

template Values<Pose> Subject::poses<Body>() const;
template Values<Pose> Subject::poses<Marker>() const;
template Values<Pose> Subject::poses<Image>() const;
template Values<Pose> Subject::poses<Instance>() const;

Values<Surface> Subject::surfaces() const
{
    const auto visitShapes = [this](auto& body, const auto& visit) {
        for (auto& shape : body.shapes) {
            if (m_chosenShape.isEmpty() || shape.id == m_chosenShape)
                visit(shape);
        }
    };
    return {[this, visitShapes](const auto& read) {
                for (const auto& body : selected<Body>())
                    visitShapes(*body, read);
            },
            [this, visitShapes](Level& edited, const auto& alter) {
                bodies().change(edited, [&](Body& body) { visitShapes(body, alter); });
            }};
}

} // namespace kerf
