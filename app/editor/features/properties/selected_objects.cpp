#include "selected_objects.h"

#include "document/document.h"
#include "fields.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/groups.h>

namespace kerf {

void SelectedObjects::update()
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

const Level& SelectedObjects::level() const
{
    return m_document.level();
}

const Group* SelectedObjects::wholeGroup() const
{
    if (m_document.selection().size() < 2)
        return nullptr;
    const GroupTree tree(level());
    const Units units = tree.unitsOf(m_document.selection());
    return units.groups.size() == 1 && units.objects.empty() ? tree.find(units.groups.front()) : nullptr;
}

bool SelectedObjects::isEmpty() const
{
    return m_document.selection().empty();
}

template <class T>
Values<T> SelectedObjects::valuesOf(Objects<T> Level::*kind) const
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

Values<Object> SelectedObjects::objects() const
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

Values<Body> SelectedObjects::bodies() const
{
    return valuesOf(&Level::bodies);
}

Values<Joint> SelectedObjects::joints() const
{
    return valuesOf(&Level::joints);
}

Values<Marker> SelectedObjects::markers() const
{
    return valuesOf(&Level::markers);
}

Values<Image> SelectedObjects::images() const
{
    return valuesOf(&Level::images);
}

Values<Instance> SelectedObjects::instances() const
{
    return valuesOf(&Level::instances);
}

template <class T>
Values<Pose> SelectedObjects::poses() const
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

template Values<Pose> SelectedObjects::poses<Body>() const;
template Values<Pose> SelectedObjects::poses<Marker>() const;
template Values<Pose> SelectedObjects::poses<Image>() const;
template Values<Pose> SelectedObjects::poses<Instance>() const;

Values<Surface> SelectedObjects::surfaces() const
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
