#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/geometry/box_tree.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/classes.h>
#include <kerf/level/flatten.h>
#include <kerf/level/groups.h>
#include <kerf/level/size.h>

namespace kerf {
namespace {

// What an entry takes besides its text, so that many empty properties cannot slip under the limit.
constexpr size_t bytesOfMapEntry = 128;

size_t textOf(const Properties& properties)
{
    size_t bytes = 0;
    for (const auto& [name, property] : properties)
        bytes += bytesOfMapEntry + name.size() + property.text.size();
    return bytes;
}

size_t textOf(const UnknownKeys& unknown)
{
    size_t bytes = 0;
    for (const auto& [key, json] : unknown)
        bytes += bytesOfMapEntry + key.size() + json.size();
    return bytes;
}

size_t textOf(const Object& object)
{
    return object.id.text.size() + object.name.size() + object.className.size() + object.layer.text.size() +
           object.group.text.size() + object.origin.key.size() + textOf(object.properties) + textOf(object.unknown);
}

size_t textOfBody(const Body& body)
{
    size_t ofAncestors = 0;
    for (const Id& ancestor : body.ancestors)
        ofAncestors += ancestor.text.size();
    return textOf(body) + ofAncestors + body.cutFrom.size() + (body.texture ? body.texture->file.size() : 0) +
           textOf(body.unknownInTexture);
}

size_t textOfShape(const Shape& shape)
{
    return shape.id.text.size() + shape.className.size() + shape.material.name.size() + textOf(shape.properties) +
           textOf(shape.unknown);
}

size_t verticesOf(const Shape& shape)
{
    if (shape.circle())
        return vertexCount(*outlineOf(shape));
    return shape.polygon() ? vertexCount(*shape.polygon()) : shape.chain()->points.size();
}

LevelSize sizeOfStep(const Step& step)
{
    LevelSize size{.steps = 1, .textBytes = step.id.text.size() + textOf(step.unknown)};
    if (const auto* cut = std::get_if<CutStep>(&step.action))
        size.vertices = cut->path.size();
    else if (const auto* merge = std::get_if<MergeStep>(&step.action))
        size.vertices = merge->pieces.size();
    else if (const auto* removal = std::get_if<RemoveStep>(&step.action))
        size.vertices = removal->pieces.size();
    else
        size.textBytes += std::get<ShatterStep>(step.action).pattern.size();
    return size;
}

// Pairs of pieces of two shapes whose boxes meet. A pair with long borders counts as several.
size_t contactCountOf(const std::vector<Solid>& solids)
{
    // Lower refuses large bodies sooner; higher lets in ones whose bonds take long to find.
    constexpr size_t verticesPerContact = 32;
    std::vector<Solid> pieces;
    std::vector<Box> boxes;
    for (const Solid& solid : solids) {
        if (solid.polygon && !solid.polygon->outline.empty()) {
            pieces.push_back(solid);
            boxes.push_back(bounds(solid.polygon->outline).grown(0.005));
        }
    }
    const BoxTree tree(boxes);
    size_t contacts = 0;
    for (size_t i = 0; i < pieces.size() && contacts <= limits::bonds; ++i) {
        const Solid& own = pieces[i];
        tree.search(boxes[i], [&](int other) {
            if (pieces[other].shape > own.shape)
                contacts += 1 + (vertexCount(*own.polygon) + vertexCount(*pieces[other].polygon)) / verticesPerContact;
        });
    }
    return contacts;
}

// Such as "100000 pieces". Empty if it is within `times` the limits.
Message limitPassedBy(const LevelSize& size, size_t times = 1)
{
    if (size.objects > times * limits::objects)
        return Message::tr("%1 objects").arg(times * limits::objects);
    if (size.shapes > times * limits::shapes)
        return Message::tr("%1 shapes").arg(times * limits::shapes);
    if (size.steps > times * limits::steps)
        return Message::tr("%1 steps").arg(times * limits::steps);
    if (size.pieces > times * limits::pieces)
        return Message::tr("%1 pieces").arg(times * limits::pieces);
    if (size.vertices > times * limits::vertices)
        return Message::tr("%1 vertices").arg(times * limits::vertices);
    if (size.textBytes > times * limits::textBytes)
        return Message::tr("%1 MB of names and properties, with a copy for each piece")
            .arg(times * limits::textBytes / 1'000'000);
    if (size.bonds > times * limits::bonds)
        return Message::tr("%1 places where the shapes of a breakable body meet or a bond is edited")
            .arg(times * limits::bonds);
    return {};
}

void addBody(LevelSize& size, const Body& body)
{
    size += sizeOf(body);
    if (const Message limit = limitPassedBy(size); !limit.isEmpty())
        throw Error(Message::tr("a level cannot have more than %1").arg(limit).at(describe(body)));
}

size_t longestLayerName(const Level& level)
{
    size_t longest = 0;
    for (const Layer& layer : level.settings.layers)
        longest = std::max(longest, layer.name.size());
    return longest;
}

// A product that is past the limit stays so, where it could wrap around.
size_t textOfCopies(size_t bytes, size_t copies)
{
    return copies == 0 ? 0 : std::min(bytes, limits::textBytes / copies + 1) * copies;
}

LevelSize ownSizeWithinLimits(const Level& level)
{
    if (level.settings.layers.size() > limits::layers)
        throw Error(Message::tr("a level cannot have more than %1 layers").arg(limits::layers));
    if (level.settings.materials.size() > limits::materials)
        throw Error(Message::tr("a level cannot have more than %1 named materials").arg(limits::materials));
    if (level.settings.shots.size() > Shot::mostInLevel)
        throw Error(Message::tr("a level cannot have more than %1 shots").arg(Shot::mostInLevel));
    requireGroupsWithinLimits(level);
    requireClassesWithinLimits(level);
    LevelSize size;
    for (const auto& body : level.bodies)
        addBody(size, *body);
    const auto add = [&](const Object& object, size_t moreText) {
        size += {.objects = 1, .textBytes = textOf(object) + moreText};
    };
    for (const auto& joint : level.joints)
        add(*joint, joint->bodyA.text.size() + joint->bodyB.text.size() + joint->joint1.text.size() +
                        joint->joint2.text.size() + joint->partA.text.size() + joint->partB.text.size());
    for (const auto& marker : level.markers)
        add(*marker, marker->image.size());
    for (const auto& image : level.images)
        add(*image, image->file.size() + image->body.text.size());
    for (const auto& instance : level.instances) {
        add(*instance, instance->source.size());
        for (const auto& [id, properties] : instance->overrides)
            size.textBytes += bytesOfMapEntry + id.text.size() + textOf(properties);
    }
    size.textBytes += textOfCopies(longestLayerName(level), size.objects + size.pieces);
    requireWithinLimits(size);
    return size;
}

class FlatSizes {
public:
    const LevelSize& of(const Level& level)
    {
        if (const auto found = m_known.find(&level); found != m_known.end())
            return found->second;
        LevelSize size = ownSizeWithinLimits(level);
        const size_t layerName = longestLayerName(level);
        for (const auto& instance : level.instances) {
            const Level* source = sourceOf(level, *instance);
            if (!source)
                continue;
            const LevelSize& inner = of(*source);
            size += inner;
            // Its name and properties go onto each object, and its id or its folder before each reference or path.
            size.textBytes += textOfCopies(textOf(*instance) + layerName, inner.objects + inner.pieces);
            size.textBytes += textOfCopies(instance->id.text.size() + instance->source.size(),
                                           inner.objects + inner.textBytes / bytesOfMapEntry);
            require(size, 1);
        }
        // Each source is flattened once too, so a deep stack of them costs more than its result.
        require(m_total += size, 4);
        return m_known[&level] = size;
    }

private:
    static void require(const LevelSize& size, size_t times)
    {
        if (const Message limit = limitPassedBy(size, times); !limit.isEmpty())
            throw Error(Message::tr("the instances add up to more than %1").arg(limit));
    }

    std::map<const Level*, LevelSize> m_known;
    LevelSize m_total;
};

} // namespace

LevelSize& LevelSize::operator+=(const LevelSize& other)
{
    for (const auto count : {&LevelSize::objects, &LevelSize::shapes, &LevelSize::steps, &LevelSize::pieces,
                             &LevelSize::vertices, &LevelSize::textBytes, &LevelSize::bonds})
        this->*count += other.*count;
    return *this;
}

LevelSize sizeOf(const Body& body)
{
    LevelSize size{.objects = 1, .shapes = body.shapes.size(), .textBytes = textOfBody(body)};
    for (auto shape = body.shapes.begin(); shape != body.shapes.end() && size.vertices <= limits::vertices; ++shape) {
        size += {.pieces = shape->polygon() && !body.breakable ? 1U : 0U,
                 .vertices = verticesOf(*shape),
                 .textBytes = textOfShape(*shape)};
    }
    if (!body.breakable)
        return size;

    const Breakable& breakable = *body.breakable;
    size += {.vertices = breakable.anchors.size(),
             .textBytes = textOf(breakable.unknown) + textOf(breakable.unknownInImpact),
             .bonds = breakable.bondEdits.size()};
    for (const Step& step : breakable.steps)
        size += sizeOfStep(step);
    for (const Piece& piece : breakable.pieces)
        size += {.pieces = 1, .vertices = vertexCount(piece.polygon), .textBytes = textOf(piece.unknown)};
    for (const PaintedRegion& region : breakable.regions)
        size += {.vertices = vertexCount(region.polygon), .textBytes = textOf(region.unknown)};
    for (const BondEdit& edit : breakable.bondEdits)
        size.textBytes += textOf(edit.unknown);
    const std::vector<Solid> solids = solidsOf(body);
    for (auto solid = solids.begin(); solid != solids.end() && size.textBytes <= limits::textBytes; ++solid)
        size.textBytes += textOfPiece(body, *solid->shape);
    if (body.shapes.size() > 1)
        size.bonds += contactCountOf(solids);
    return size;
}

size_t textOfPiece(const Body& body, const Shape& shape)
{
    return textOfBody(body) + textOfShape(shape);
}

void requireWithinLimits(const LevelSize& size)
{
    if (const Message limit = limitPassedBy(size); !limit.isEmpty())
        throw Error(Message::tr("a level cannot have more than %1").arg(limit));
}

void requireWithinLimits(const std::vector<Body>& bodies)
{
    LevelSize size;
    for (const Body& body : bodies)
        addBody(size, body);
}

void requireWithinLimits(const Level& level)
{
    ownSizeWithinLimits(level);
}

void requireRoomToFlatten(const Level& level)
{
    FlatSizes().of(level);
}

} // namespace kerf
