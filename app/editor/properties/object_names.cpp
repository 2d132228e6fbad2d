#include "properties/object_names.h"

#include "properties/fields.h"

#include <array>

namespace kerf {
namespace {

QString nameOr(const std::string& name, const QString& fallback)
{
    return name.empty() ? fallback : QString::fromStdString(name);
}

std::string fileNameIn(const std::string& path)
{
    return path.substr(path.rfind('/') + 1);
}

} // namespace

QString nameOf(JointType type)
{
    const std::array names{Field::tr("Revolute joint"), Field::tr("Prismatic joint"), Field::tr("Distance joint"),
                           Field::tr("Weld joint"),     Field::tr("Wheel joint"),     Field::tr("Friction joint"),
                           Field::tr("Motor joint"),    Field::tr("Pulley joint"),    Field::tr("Gear joint"),
                           Field::tr("Mouse joint")};
    return names[static_cast<size_t>(type)];
}

QString nameOf(const Layer& layer)
{
    return nameOr(layer.name, layer.id.isEmpty() ? Field::tr("Base layer") : Field::tr("Layer"));
}

QString nameOf(const Body& body)
{
    return body.name.empty() ? Field::tr("Body") : QString::fromStdString(body.name);
}

QString nameOf(const Joint& joint)
{
    return joint.name.empty() ? nameOf(joint.type) : QString::fromStdString(joint.name);
}

QString nameOf(const Marker& marker)
{
    return nameOr(marker.name, Field::tr("Marker"));
}

QString nameOf(const Image& image)
{
    return nameOr(image.name, nameOr(fileNameIn(image.file), Field::tr("Image")));
}

QString nameOf(const Instance& instance)
{
    return nameOr(instance.name, nameOr(fileNameIn(instance.source), Field::tr("Instance")));
}

QString nameOf(const Level& level, const Id& id)
{
    QString name;
    forEachKind(level, [&](const auto& objects) {
        if (const auto object = objects.find(id))
            name = nameOf(*object);
    });
    return name.isEmpty() ? Field::tr("Missing (%1)").arg(QString::fromStdString(id.text)) : name;
}

} // namespace kerf
