#include "reimport/aspects.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/textures.h>

namespace kerf {
namespace {

constexpr std::string_view propertyPrefix = "property ";

// Takes values of any type. Numbers are rounded, so that the noise of moving between frames changes nothing.
class ValueDigest {
public:
    explicit ValueDigest(const LastingNames* names = nullptr) : m_names(names) {}

    // The odd offset keeps round numbers away from the borders between two results.
    void add(double number, double step = 1e-7) { m_digest.add(Vec2{std::floor(number / step + 0.4637), 0}); }
    void add(Vec2 point)
    {
        constexpr double tenthOfMillimeter = 1e-4;
        add(point.x, tenthOfMillimeter);
        add(point.y, tenthOfMillimeter);
    }
    template <class Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void add(Whole value) { m_digest.add(static_cast<std::uint64_t>(value)); }
    void add(const std::string& text) { m_digest.add(text); }
    void add(const Id& id) { add(id.isEmpty() ? "" : m_names->ofObject(id)); }
    void addPath(const std::string& path) { add(path.empty() ? path : m_names->ofPath(path)); }
    void add(const CollisionFilter& filter) { addAll(filter.category, filter.mask, filter.group); }
    void add(const Property& property)
    {
        addAll(property.type, property.flag, property.declaredType);
        m_digest.add(Vec2{property.number, 0});
        if (property.type == PropertyType::Reference)
            add(Id{property.text});
        else if (property.type == PropertyType::File && !isAddress(property.text))
            addPath(property.text);
        else
            add(property.text);
    }
    void add(const Properties& properties)
    {
        for (const auto& [name, property] : properties)
            addAll(name, property);
    }
    template <class T>
    void add(const std::optional<T>& value)
    {
        addAll(value.has_value(), value.value_or(T()));
    }
    template <class T>
    void add(const std::vector<T>& values)
    {
        for (const T& value : values)
            add(value);
    }
    template <class... Values>
    ValueDigest& addAll(const Values&... values)
    {
        (add(values), ...);
        return *this;
    }

    std::uint64_t value() const { return m_digest.value(); }
    std::string text() const { return IdSource(m_digest).next().text; }

private:
    const LastingNames* m_names;
    Digest m_digest;
};

template <class T>
struct Aspect {
    const char* name;
    Message title;
    std::function<void(ValueDigest&, const T&)> add;
    std::function<void(T&, const T&)> copy;
};

template <class T>
using Aspects = std::vector<Aspect<T>>;

template <class T, class... Members>
Aspect<T> aspectOf(const char* name, const Message& title, Members... members)
{
    return {name, title, [=](ValueDigest& digest, const T& value) { digest.addAll(value.*members...); },
            [=](T& to, const T& from) { ((to.*members = from.*members), ...); }};
}

template <class... Members>
Aspect<Surface> materialAspect(const char* name, const Message& title, Members... members)
{
    return {name, title, [=](ValueDigest& digest, const Surface& value) { digest.addAll(value.material.*members...); },
            [=](Surface& to, const Surface& from) { ((to.material.*members = from.material.*members), ...); }};
}

const Aspects<Object>& objectAspects()
{
    static const Aspects<Object> table{
        aspectOf<Object>(aspect::className, Message::tr("the class"), &Object::className),
        aspectOf<Object>("hidden", Message::tr("whether it is hidden"), &Object::hidden),
        aspectOf<Object>("locked", Message::tr("whether it is locked"), &Object::locked)};
    return table;
}

const Aspects<Body>& bodyAspects()
{
    static const Aspects<Body> table{
        aspectOf<Body>("type", Message::tr("the type"), &Body::type),
        aspectOf<Body>("velocity", Message::tr("the velocity"), &Body::linearVelocity, &Body::angularVelocity),
        aspectOf<Body>("damping", Message::tr("the damping"), &Body::linearDamping, &Body::angularDamping),
        aspectOf<Body>("gravityScale", Message::tr("the gravity scale"), &Body::gravityScale),
        aspectOf<Body>("sleep", Message::tr("how it sleeps"), &Body::allowSleep, &Body::awake, &Body::enabled),
        aspectOf<Body>("bullet", Message::tr("whether it is a bullet"), &Body::bullet),
        aspectOf<Body>("fixedRotation", Message::tr("whether it can turn"), &Body::fixedRotation),
        aspectOf<Body>("cuttable", Message::tr("whether it can be cut"), &Body::cuttable)};
    return table;
}

const Aspects<Surface>& surfaceAspects()
{
    static const Aspects<Surface> table{
        materialAspect("material", Message::tr("the material"), &Material::name, &Material::density,
                       &Material::friction, &Material::restitution, &Material::debrisLife, &Material::debrisIgnores),
        materialAspect("strength", Message::tr("the strength"), &Material::toughness, &Material::tensileStrength,
                       &Material::compressiveStrength),
        materialAspect("color", Message::tr("the color"), &Material::color),
        aspectOf<Surface>("filter", Message::tr("the collision filter"), &Surface::filter, &Surface::sensor),
        aspectOf<Surface>("shapeProperties", Message::tr("the properties of its shapes"), &Surface::className,
                          &Surface::properties)};
    return table;
}

const Aspects<Joint>& jointAspects()
{
    static const Aspects<Joint> table{
        aspectOf<Joint>("limit", Message::tr("the limits"), &Joint::enableLimit, &Joint::lowerLimit,
                        &Joint::upperLimit),
        aspectOf<Joint>("motor", Message::tr("the motor"), &Joint::enableMotor, &Joint::motorSpeed, &Joint::maxForce,
                        &Joint::maxTorque, &Joint::correctionFactor),
        aspectOf<Joint>("spring", Message::tr("the spring"), &Joint::frequency, &Joint::dampingRatio),
        aspectOf<Joint>("ratio", Message::tr("the ratio"), &Joint::ratio),
        aspectOf<Joint>("collide", Message::tr("whether its bodies collide"), &Joint::collideConnected),
        aspectOf<Joint>("breaking", Message::tr("what breaks it"), &Joint::breakForce, &Joint::breakTorque)};
    return table;
}

const Aspect<Joint>& jointEnds()
{
    static const auto ends = aspectOf<Joint>(aspect::ends, {}, &Joint::type, &Joint::bodyA, &Joint::bodyB,
                                             &Joint::partA, &Joint::partB, &Joint::joint1, &Joint::joint2);
    return ends;
}

const Aspect<Joint>& jointAnchors()
{
    static const auto anchors =
        aspectOf<Joint>(aspect::anchors, {}, &Joint::anchorA, &Joint::anchorB, &Joint::axis, &Joint::referenceAngle,
                        &Joint::length, &Joint::linearOffset, &Joint::groundAnchorA, &Joint::groundAnchorB,
                        &Joint::lengthA, &Joint::lengthB, &Joint::target);
    return anchors;
}

const Aspects<Image>& imageAspects()
{
    static const Aspects<Image> table{
        aspectOf<Image>("size", Message::tr("the size"), &Image::size),
        aspectOf<Image>("part", Message::tr("the part of the picture"), &Image::sourceOrigin, &Image::sourceSize),
        aspectOf<Image>("opacity", Message::tr("the opacity"), &Image::opacity),
        aspectOf<Image>("drawOrder", Message::tr("the draw order"), &Image::drawOrder)};
    return table;
}

const Aspects<LevelSettings>& settingsAspects()
{
    using Settings = LevelSettings;
    static const Aspects<Settings> table{
        aspectOf<Settings>("gravity", Message::tr("the gravity"), &Settings::gravity),
        aspectOf<Settings>(aspect::className, Message::tr("the class"), &Settings::className),
        aspectOf<Settings>("collisionBits", Message::tr("the names of the collision bits"), &Settings::collisionBits)};
    return table;
}

template <class T>
ValueDigest digestOfAspect(const Aspect<T>& aspect, const T& value, const LastingNames& names)
{
    ValueDigest digest(&names);
    aspect.add(digest, value);
    return digest;
}

template <class T>
void addDigests(AspectDigests& digests, const Aspects<T>& table, const T& value, const LastingNames& names)
{
    static const T standard{};
    for (const Aspect<T>& aspect : table) {
        const ValueDigest digest = digestOfAspect(aspect, value, names);
        if (digest.value() != digestOfAspect(aspect, standard, names).value())
            digests[aspect.name] = digest.text();
    }
}

void addDigests(AspectDigests& digests, const Properties& properties, const LastingNames& names)
{
    for (const auto& [name, property] : properties)
        digests[std::string(propertyPrefix) + name] = ValueDigest(&names).addAll(property).text();
}

AspectDigests digestsOfObject(const Object& object, const std::string& picture, const LastingNames& names)
{
    AspectDigests digests;
    addDigests(digests, objectAspects(), object, names);
    addDigests(digests, object.properties, names);
    if (!picture.empty())
        digests[aspect::picture] = digestOfText(names.ofPath(picture));
    return digests;
}

// A run of like shapes counts once, so that one more island or piece is no change of material.
void addSurfaceDigests(AspectDigests& digests, const std::vector<Shape>& shapes, const LastingNames& names)
{
    for (const Aspect<Surface>& aspect : surfaceAspects()) {
        std::vector<std::uint64_t> runs;
        for (const Surface& surface : shapes) {
            const std::uint64_t value = digestOfAspect(aspect, surface, names).value();
            if (runs.empty() || runs.back() != value)
                runs.push_back(value);
        }
        if (!runs.empty() && runs != std::vector{digestOfAspect(aspect, Surface(), names).value()})
            digests[aspect.name] = ValueDigest().addAll(runs).text();
    }
}

// A sum over the edges, so that neither their order nor their direction counts.
std::string digestOfOutline(const std::vector<Shape>& shapes)
{
    std::uint64_t sum = 0;
    const auto addEdges = [&](const std::vector<Segment>& edges) {
        for (const Segment& edge : edges)
            sum +=
                Digest().add(ValueDigest().addAll(edge.from).value() + ValueDigest().addAll(edge.to).value()).value();
    };
    for (const Shape& shape : shapes) {
        if (const Circle* circle = shape.circle())
            sum += ValueDigest().addAll(circle->center, Vec2{circle->radius, 0}).value();
        else if (const Chain* chain = shape.chain())
            addEdges(chain->loop ? edgesOf({chain->points}) : segmentsOf(chain->points));
        else
            addEdges(edgesOf(*shape.polygon()));
    }
    return ValueDigest().addAll(sum).text();
}

template <class T>
void takeChanges(T& value, const T& file, const Aspects<T>& table, Arbiter& arbiter)
{
    for (const Aspect<T>& aspect : table) {
        if (arbiter.takesChange(aspect.name, aspect.title))
            aspect.copy(value, file);
    }
}

void takeChanges(Properties& properties, const Properties& file, Arbiter& arbiter)
{
    for (const std::string& name : arbiter.propertyNames()) {
        if (!arbiter.takesChange(std::string(propertyPrefix) + name, Message::tr("the property \"%1\"").arg(name)))
            continue;
        if (const auto found = file.find(name); found != file.end())
            properties[name] = found->second;
        else
            properties.erase(name);
    }
}

void takeObjectChanges(Object& object, const Object& file, Arbiter& arbiter)
{
    takeChanges(object, file, objectAspects(), arbiter);
    takeChanges(object.properties, file.properties, arbiter);
}

} // namespace

std::string digestOfText(std::string_view text)
{
    return IdSource(Digest().add(text)).next().text;
}

std::string digestOfArea(double area)
{
    return ValueDigest().addAll(Vec2{area, 0}).text();
}

std::string digestOfPose(const Pose& pose)
{
    return ValueDigest().addAll(pose.position, Vec2{pose.angle, 0}).text();
}

const std::string& digestIn(const AspectDigests& digests, std::string_view name)
{
    static const std::string standard;
    const auto found = digests.find(std::string(name));
    return found == digests.end() ? standard : found->second;
}

AspectDigests digestsOf(const Body& body, const LastingNames& names)
{
    AspectDigests digests = digestsOfObject(body, body.texture ? body.texture->file : "", names);
    addDigests(digests, bodyAspects(), body, names);
    addSurfaceDigests(digests, body.shapes, names);
    digests[aspect::outline] = digestOfOutline(body.shapes);
    if (body.texture)
        digests[aspect::picturePlace] = ValueDigest().addAll(cornersOf(*body.texture), body.texture->tiled).text();
    if (const auto& mass = body.statedMass)
        digests[aspect::mass] = ValueDigest().addAll(mass->mass, mass->center, mass->inertia).text();
    return digests;
}

AspectDigests digestsOf(const Joint& joint, const LastingNames& names)
{
    AspectDigests digests = digestsOfObject(joint, {}, names);
    addDigests(digests, jointAspects(), joint, names);
    addDigests(digests, {jointEnds(), jointAnchors()}, joint, names);
    return digests;
}

AspectDigests digestsOf(const Marker& marker, const LastingNames& names)
{
    return digestsOfObject(marker, marker.image, names);
}

AspectDigests digestsOf(const Image& image, const LastingNames& names)
{
    AspectDigests digests = digestsOfObject(image, image.file, names);
    addDigests(digests, imageAspects(), image, names);
    if (!image.body.isEmpty()) {
        digests[aspect::ends] = digestOfText(names.ofObject(image.body));
        digests[aspect::anchors] = ValueDigest().addAll(image.pose.position).text();
    }
    return digests;
}

AspectDigests digestsOf(const LevelSettings& settings, const LastingNames& names)
{
    AspectDigests digests;
    addDigests(digests, settingsAspects(), settings, names);
    addDigests(digests, settings.properties, names);
    return digests;
}

bool Arbiter::hasKerfChanges() const
{
    return std::ranges::any_of(m_kerf, [&](const auto& entry) { return isChangedInKerf(entry.first); });
}

bool Arbiter::takesChange(const std::string& name, const Message& title)
{
    if (!isChangedInFile(name) || digestIn(m_file, name) == digestIn(m_kerf, name))
        return false;
    return !isChangedInKerf(name) || settle(title);
}

bool Arbiter::followsFile(const std::string& name, const Message& title)
{
    return !isChangedInKerf(name) || takesChange(name, title);
}

bool Arbiter::settle(const Message& title)
{
    if (std::ranges::find(m_conflicts, title) == m_conflicts.end())
        m_conflicts.push_back(title);
    return m_preference == Preference::File;
}

std::set<std::string> Arbiter::propertyNames() const
{
    std::set<std::string> names;
    for (const AspectDigests* digests : {&m_base, &m_file}) {
        for (const auto& entry : *digests) {
            if (entry.first.starts_with(propertyPrefix))
                names.insert(entry.first.substr(propertyPrefix.size()));
        }
    }
    return names;
}

void mergeAspects(Body& body, const Body& file, Arbiter& arbiter)
{
    takeObjectChanges(body, file, arbiter);
    takeChanges(body, file, bodyAspects(), arbiter);
    if (!arbiter.followsFile(aspect::picture, Message::tr("the texture")))
        return;
    // A picture that was only shifted in Kerf stays so.
    const bool hasMoved = arbiter.isChangedInFile(aspect::picturePlace) || arbiter.isChangedInFile(aspect::outline);
    if (!body.texture || !file.texture || arbiter.isChangedInKerf(aspect::picture) ||
        (hasMoved && arbiter.followsFile(aspect::picturePlace, Message::tr("the place of the texture"))))
        body.texture = file.texture;
    else
        body.texture->file = file.texture->file;
}

void mergeAspects(Joint& joint, const Joint& file, Arbiter& arbiter)
{
    takeObjectChanges(joint, file, arbiter);
    takeChanges(joint, file, jointAspects(), arbiter);
    // Anchors mean nothing apart from their bodies, so the two go together.
    const bool inFile = arbiter.isChangedInFile(aspect::ends) || arbiter.isChangedInFile(aspect::anchors);
    const bool inKerf = arbiter.isChangedInKerf(aspect::ends) || arbiter.isChangedInKerf(aspect::anchors);
    if (inFile && (!inKerf || arbiter.settle(Message::tr("where it is fastened")))) {
        jointEnds().copy(joint, file);
        jointAnchors().copy(joint, file);
    }
}

void mergeAspects(Marker& marker, const Marker& file, Arbiter& arbiter)
{
    takeObjectChanges(marker, file, arbiter);
    if (arbiter.followsFile(aspect::picture, Message::tr("the picture")))
        marker.image = file.image;
}

void mergeAspects(Image& image, const Image& file, Arbiter& arbiter)
{
    takeObjectChanges(image, file, arbiter);
    takeChanges(image, file, imageAspects(), arbiter);
    if (arbiter.followsFile(aspect::picture, Message::tr("the picture")))
        image.file = file.file;
}

void mergeAspects(LevelSettings& settings, const LevelSettings& file, Arbiter& arbiter)
{
    takeChanges(settings, file, settingsAspects(), arbiter);
    takeChanges(settings.properties, file.properties, arbiter);
}

void mergeSurface(Surface& surface, const Surface& file, bool isReplaced, Arbiter& arbiter)
{
    for (const Aspect<Surface>& aspect : surfaceAspects()) {
        if (isReplaced ? arbiter.followsFile(aspect.name, aspect.title)
                       : arbiter.takesChange(aspect.name, aspect.title))
            aspect.copy(surface, file);
    }
}

} // namespace kerf
