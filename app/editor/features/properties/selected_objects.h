#pragma once

#include "values.h"

#include <kerf/level/level.h>

namespace kerf {

class Document;

/// The selection, sorted by kind, as the Properties panel edits it.
class SelectedObjects {
public:
    explicit SelectedObjects(Document& document) : m_document(document) { update(); }
    SelectedObjects(const SelectedObjects&) = delete;
    SelectedObjects& operator=(const SelectedObjects&) = delete;

    /// Reads the document anew.
    void update();

    const Level& level() const;
    bool isEmpty() const;
    /// T is Body, Joint, Marker, Image or Instance.
    template <class T>
    const std::vector<std::shared_ptr<const T>>& selected() const
    {
        return std::get<Selected<T>>(m_selected);
    }
    template <class T>
    bool has() const
    {
        return !selected<T>().empty();
    }

    /// The group, if the selection is all of one and has several objects. Otherwise null.
    const Group* wholeGroup() const;

    /// Whatever their kind.
    Values<Object> objects() const;
    Values<Body> bodies() const;
    Values<Joint> joints() const;
    Values<Marker> markers() const;
    Values<Image> images() const;
    Values<Instance> instances() const;
    /// The poses in the world of the selected objects of one kind. Joints stay fastened when they change.
    template <class T>
    Values<Pose> poses() const;

    /// All shapes of the selected bodies, or only the chosen one.
    Values<Surface> surfaces() const;
    /// Of the one selected body. Empty for all of its shapes.
    const Id& chosenShape() const { return m_chosenShape; }
    void chooseShape(const Id& shape) { m_chosenShape = shape; }

private:
    template <class T>
    using Selected = std::vector<std::shared_ptr<const T>>;

    template <class T>
    Values<T> valuesOf(Objects<T> Level::*kind) const;

    Document& m_document;
    std::tuple<Selected<Body>, Selected<Joint>, Selected<Marker>, Selected<Image>, Selected<Instance>> m_selected;
    Id m_chosenShape;
};

} // namespace kerf
