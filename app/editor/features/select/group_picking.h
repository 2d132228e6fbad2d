#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/id.h>

#include <QString>

#include <optional>

class QPainter;

// A group counts as entered while only a part of it is selected. Its members are then picked one by one.

namespace kerf {

class Document;
struct Colors;
struct View;

/// What a click on these objects, or a box around them, selects.
std::vector<Id> withTheirGroups(const Document& document, std::vector<Id> objects);

/// What a double click on a selected object narrows the selection to. Empty if it is already picked by itself.
std::vector<Id> nextInward(const Document& document, const Id& object);

/// The group that is entered, as the canvas shows it.
struct EnteredGroup {
    Id id;
    QString path; ///< Its name, after those of the groups around it.
    Box box;

    static std::optional<EnteredGroup> of(const Document& document);
    /// Selects all of it.
    void leave(Document& document) const;
    void paint(QPainter& painter, const View& view, const Colors& colors) const;
};

} // namespace kerf
