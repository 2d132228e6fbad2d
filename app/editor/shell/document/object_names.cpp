#include "document/object_names.h"

#include "shell.h"

#include <kerf/level/instance_parts.h>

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
    const std::array names{Texts::tr("Revolute joint"), Texts::tr("Prismatic joint"), Texts::tr("Distance joint"),
                           Texts::tr("Weld joint"),     Texts::tr("Wheel joint"),     Texts::tr("Friction joint"),
                           Texts::tr("Motor joint"),    Texts::tr("Pulley joint"),    Texts::tr("Gear joint"),
                           Texts::tr("Mouse joint")};
    return names[static_cast<size_t>(type)];
}

QString nameOf(const Layer& layer)
{
    return nameOr(layer.name, layer.id.isEmpty() ? Texts::tr("Base layer") : Texts::tr("Layer"));
}

QString nameOf(const Body& body)
{
    return body.name.empty() ? Texts::tr("Body") : QString::fromStdString(body.name);
}

QString nameOf(const Joint& joint)
{
    return joint.name.empty() ? nameOf(joint.type) : QString::fromStdString(joint.name);
}

QString nameOf(const Marker& marker)
{
    return nameOr(marker.name, Texts::tr("Marker"));
}

QString nameOf(const Image& image)
{
    return nameOr(image.name, nameOr(fileNameIn(image.file), Texts::tr("Image")));
}

QString nameOf(const Instance& instance)
{
    return nameOr(instance.name, nameOr(fileNameIn(instance.source), Texts::tr("Instance")));
}

QString nameOf(const Level& level, const Id& id)
{
    QString name;
    forEachKind(level, [&](const auto& objects) {
        if (const auto object = objects.find(id))
            name = nameOf(*object);
    });
    if (const auto part = name.isEmpty() ? findBodyOrPart(level, id) : nullptr)
        return nameOf(*part);
    return name.isEmpty() ? Texts::tr("Missing (%1)").arg(QString::fromStdString(id.text)) : name;
}

} // namespace kerf
