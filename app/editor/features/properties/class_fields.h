#pragma once

#include "form.h"

#include <kerf/level/classes.h>

namespace kerf {

/// The class names and the custom properties of the same things: objects, shapes or the level.
struct Classed {
    Values<std::string> names;
    Values<Properties> properties;

    /// Those of the class that they all have.
    std::vector<ClassField> sharedFields(const Level& level) const;
};

/// The row "class", which takes any name and offers the defined ones.
Form::Row& addClassRow(Form& form, const Classed& classed);

/// A line for each field, with its value or its default. Its control is named "SECTION.field.NAME".
void addClassFields(Form& form, const Classed& classed);

/// Without those that `addClassFields` shows.
Values<Properties> propertiesBesideClass(const Document& document, const Classed& classed);

/// The editor that suits the type.
Field valueField(const FieldSpec& spec, const Values<Property>& property, PropertyType type);

/// Its image, or else a square of its color.
QIcon iconOf(Context& context, const ObjectClass& objectClass);

} // namespace kerf
