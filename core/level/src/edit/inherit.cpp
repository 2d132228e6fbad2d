#include "edit/inherit.h"

#include <kerf/level/textures.h>

namespace kerf {
namespace {

class Inheritance {
public:
    Inheritance(const Body& successor, const Body& other, std::vector<Message>& conflicts)
        : m_successor(describe(successor)), m_other(describe(other)), m_conflicts(conflicts)
    {
    }

    void report(const Message& what) const
    {
        Message conflict =
            Message::tr("%1: that of %2 is kept, not that of %3.").arg(what).arg(m_successor).arg(m_other);
        if (std::ranges::find(m_conflicts, conflict) == m_conflicts.end())
            m_conflicts.push_back(std::move(conflict));
    }

    template <class T>
    void take(T& own, const T& offered, const Message& what) const
    {
        if (own == T())
            own = offered;
        else if (offered != T() && offered != own)
            report(what);
    }

    template <class Map>
    void takeEach(Map& own, const Map& offered, const Message& what) const
    {
        for (const auto& [name, value] : offered) {
            if (own.try_emplace(name, value).first->second != value)
                report(what.arg(name));
        }
    }

    void takeKeys(UnknownKeys& own, const UnknownKeys& offered) const
    {
        takeEach(own, offered, Message::tr("Key \"%1\""));
    }

    template <class T>
    void takeTags(T& own, const T& offered) const
    {
        take(own.className, offered.className, Message::tr("Class"));
        takeEach(own.properties, offered.properties, Message::tr("Property \"%1\""));
        takeKeys(own.unknown, offered.unknown);
    }

private:
    Message m_successor;
    Message m_other;
    std::vector<Message>& m_conflicts;
};

// As the textures of the pieces of a cut are.
bool areAlike(const Texture& a, const Texture& b)
{
    const auto areNear = [](Vec2 p, Vec2 q) { return distance(p, q) < 1e-6; };
    return a.file == b.file && a.tiled == b.tiled && std::ranges::equal(cornersOf(a), cornersOf(b), areNear);
}

BodySettings withoutMotion(BodySettings settings)
{
    settings.pose = {};
    settings.linearVelocity = {};
    settings.angularVelocity = 0;
    return settings;
}

} // namespace

void inherit(Body& successor, const Body& other, std::vector<Message>& conflicts)
{
    const Inheritance inheritance(successor, other, conflicts);
    inheritance.takeTags<Object>(successor, other);
    if (!successor.texture)
        successor.texture = other.texture;
    else if (other.texture && !areAlike(*successor.texture, *other.texture))
        inheritance.report(Message::tr("Texture"));
    inheritance.takeKeys(successor.unknownInTexture, other.unknownInTexture);
    inheritance.take(successor.cuttable, other.cuttable, Message::tr("Cuttable"));
    if (withoutMotion(successor) != withoutMotion(other))
        inheritance.report(Message::tr("Type and physics settings"));
    if (!other.breakable)
        return;
    if (!successor.breakable)
        successor.breakable = Breakable{static_cast<const BreakSettings&>(*other.breakable)};
    Breakable& breakable = *successor.breakable;
    // To have none of these is a choice too, so the other's would change how the successor's own pieces break.
    if (breakable.toughness != other.breakable->toughness)
        inheritance.report(Message::tr("Toughness"));
    if (breakable.tensileStrength != other.breakable->tensileStrength)
        inheritance.report(Message::tr("Strength"));
    if (breakable.onImpact != other.breakable->onImpact)
        inheritance.report(Message::tr("Shatter where hit"));
    inheritance.takeKeys(breakable.unknownInImpact, other.breakable->unknownInImpact);
    if (breakable.reinforce != other.breakable->reinforce || breakable.fallsWhole != other.breakable->fallsWhole)
        inheritance.report(Message::tr("Way of falling"));
    inheritance.takeKeys(breakable.unknown, other.breakable->unknown);
}

void inheritShapeData(Body& successor, const Body& other, std::vector<Message>& conflicts)
{
    const Inheritance inheritance(successor, other, conflicts);
    for (Shape& shape : successor.shapes) {
        for (const Shape& offered : other.shapes) {
            inheritance.takeTags(shape, offered);
            if (shape.material != offered.material)
                inheritance.report(Message::tr("Material"));
            if (shape.filter != offered.filter || shape.sensor != offered.sensor)
                inheritance.report(Message::tr("Collision filter"));
        }
    }
}

} // namespace kerf
