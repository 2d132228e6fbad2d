#include <kerf/cutting/repair.h>
#include <kerf/geometry/circle.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/stated_mass.h>

#include <unordered_map>
#include <unordered_set>

namespace kerf {
namespace {

using PointChange = std::function<void(Vec2&)>;

Box boundsIn(const Body& body, const Pose& pose)
{
    Box box;
    for (const Shape& shape : body.shapes) {
        if (const Circle* circle = shape.circle()) {
            // Once it is broken up, the corners of its polygon reach a little past the rim.
            const double reach = body.breakable ? circleOutline({}, circle->radius).outline[0].x : circle->radius;
            const Vec2 center = pose.toWorld(circle->center);
            box.add(Box{center, center}.grown(reach));
        } else {
            box.add(bounds(toWorld(shape.polygon() ? shape.polygon()->outline : shape.chain()->points, pose)));
        }
    }
    return box;
}

void changeAll(std::vector<Vec2>& points, const PointChange& change)
{
    std::ranges::for_each(points, std::cref(change));
}

void changeAll(Polygon& polygon, const PointChange& change)
{
    forEachRing(polygon, [&](Ring& ring) { changeAll(ring, change); });
}

void changeAll(Circle& circle, const PointChange& change)
{
    change(circle.center);
}

void changeAll(Chain& chain, const PointChange& change)
{
    changeAll(chain.points, change);
}

void changeAll(Curve& curve, const PointChange& change)
{
    for (CurvePoint& point : curve.points) {
        const Vec2 old = point.at;
        change(point.at);
        for (Vec2* handle : {&point.in, &point.out}) {
            if (*handle == Vec2())
                continue;
            Vec2 tip = old + *handle;
            change(tip);
            *handle = withoutRoundoff(tip - point.at);
        }
    }
}

void changeAll(Step& step, const PointChange& change)
{
    if (auto* cut = std::get_if<CutStep>(&step.action))
        changeAll(cut->path, change);
    if (auto* merge = std::get_if<MergeStep>(&step.action))
        changeAll(merge->pieces, change);
    if (auto* removal = std::get_if<RemoveStep>(&step.action))
        changeAll(removal->pieces, change);
    if (auto* shatter = std::get_if<ShatterStep>(&step.action)) {
        for (std::optional<Vec2>* point : {&shatter->focus, &shatter->piece}) {
            if (*point)
                change(**point);
        }
        if (shatter->basis)
            changeAll(shatter->basis->frame, change);
    }
}

} // namespace

bool isCuttable(const Body& body)
{
    return body.cuttable.value_or(body.shapes.empty() || !std::ranges::all_of(body.shapes, &Shape::sensor));
}

const Shape* findShape(const Body& body, const Id& id)
{
    const auto shape = std::ranges::find(body.shapes, id, &Shape::id);
    return shape != body.shapes.end() ? &*shape : nullptr;
}

std::optional<Polygon> outlineOf(const Shape& shape)
{
    if (const Circle* circle = shape.circle())
        return circleOutline(circle->center, circle->radius);
    return shape.polygon() ? std::optional(*shape.polygon()) : std::nullopt;
}

std::vector<Solid> solidsOf(const Body& body)
{
    std::vector<Solid> solids;
    std::unordered_set<const Shape*> brokenUp;
    if (body.breakable) {
        std::unordered_map<std::string_view, const Shape*> byId;
        for (const Shape& shape : body.shapes)
            byId.emplace(shape.id.text, &shape);
        const Shape* shape = nullptr;
        for (const Piece& piece : body.breakable->pieces) {
            if (!shape || shape->id != piece.shape)
                brokenUp.insert(shape = byId[piece.shape.text]);
            if (shape)
                solids.push_back({shape, &piece.polygon});
        }
    } else {
        for (const Shape& shape : body.shapes) {
            if (shape.polygon())
                solids.push_back({&shape, shape.polygon()});
        }
    }
    for (const Shape& shape : body.shapes) {
        if (!shape.polygon() && !brokenUp.contains(&shape))
            solids.push_back({&shape});
    }
    return solids;
}

Box localBounds(const Body& body)
{
    return boundsIn(body, {});
}

Box worldBounds(const Body& body)
{
    return boundsIn(body, body.pose);
}

double area(const Body& body)
{
    return bulkOf(solidsOf(body)).mass;
}

MassProperties massOf(const Level& level, const Body& body)
{
    return body.statedMass && body.statedMass->mass > 0 ? statedMassLeft(level, body) : massOfShapes(level, body);
}

double toughnessOf(const Level& level, const Body& body)
{
    if (body.breakable && body.breakable->toughness)
        return *body.breakable->toughness;
    return body.shapes.empty() ? Material().toughness : materialOf(level, body.shapes.front()).toughness;
}

Material materialOf(const Level& level, const Body& body, const Shape& shape)
{
    Material material = materialOf(level, shape);
    if (body.breakable && !material.tensileStrength)
        material.tensileStrength = body.breakable->tensileStrength;
    return material;
}

bool hasStrength(const Level& level, const Body& body)
{
    return body.breakable && std::ranges::any_of(body.shapes, [&](const Shape& shape) {
               return body.breakable->tensileStrength || materialOf(level, shape).tensileStrength;
           });
}

void setStrength(Body& body, std::optional<double> strength)
{
    body.breakable->tensileStrength.reset();
    for (Shape& shape : body.shapes) {
        if (!shape.chain())
            (shape.material.name.empty() ? shape.material.tensileStrength : body.breakable->tensileStrength) = strength;
    }
}

void giveStrength(const Level& level, Body& body)
{
    if (!hasStrength(level, body))
        setStrength(body, standardTensileStrength);
}

void forEachLocalPoint(Body& body, const PointChange& change)
{
    for (Shape& shape : body.shapes) {
        std::visit([&](auto& geometry) { changeAll(geometry, change); }, shape.geometry);
        for (Curve& curve : shape.curves)
            changeAll(curve, change);
    }
    if (body.texture)
        change(body.texture->pose.position);
    if (body.statedMass)
        change(body.statedMass->center);
    if (!body.origin.import.isEmpty())
        std::ranges::for_each(body.origin.frame, std::cref(change));
    if (!body.breakable)
        return;
    for (Step& step : body.breakable->steps)
        changeAll(step, change);
    for (Piece& piece : body.breakable->pieces)
        changeAll(piece.polygon, change);
    for (PaintedRegion& region : body.breakable->regions)
        changeAll(region.polygon, change);
    changeAll(body.breakable->anchors, change);
    for (BondEdit& edit : body.breakable->bondEdits) {
        change(edit.a);
        change(edit.b);
    }
}

void moveOrigin(Body& body, Vec2 to)
{
    forEachLocalPoint(body, [&](Vec2& point) { point -= to; });
    body.pose.position = body.pose.toWorld(to);
}

void repairRounding(Shape& shape)
{
    if (!shape.polygon() || !findFlaw(*shape.polygon()))
        return;
    const std::vector<Polygon> parts = repaired(tidied(*shape.polygon()));
    const auto largest = std::ranges::max_element(parts, {}, [](const Polygon& part) { return area(part); });
    if (largest != parts.end() && area(*largest) > area(*shape.polygon()) * (1 - 1e-9))
        shape.geometry = *largest;
}

} // namespace kerf
