#include "export/picture/picture_plan.h"

#include "export/shared_options.h"

#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/json/fields.h>
#include <kerf/level/knife.h>

#include <array>
#include <set>

namespace kerf {
namespace {

// Blue and orange differ under every common kind of color blindness.
constexpr QRgb leftColor = 0xff1668c4;
constexpr QRgb rightColor = 0xffc85a00;
// In pixels. Nearer covers the vertex; farther leaves in doubt which one is meant.
constexpr double labelDistance = 12;

Vec2 offsetToward(Vec2 direction)
{
    return length(direction) > 0 ? Vec2{direction.x, -direction.y} * (labelDistance / length(direction)) : Vec2();
}

// Each number stands inside its own piece, since neighbors share their corners.
void numberVertices(Ring ring, const Pose& pose, const QColor& color, Annotations& annotations)
{
    std::rotate(ring.begin(), std::min_element(ring.begin(), ring.end()), ring.end());
    ring = toWorld(std::move(ring), pose);
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec2 before = ring[i] - ring[(i + ring.size() - 1) % ring.size()];
        const Vec2 after = ring[(i + 1) % ring.size()] - ring[i];
        const Vec2 inward = leftNormal(before / length(before) + after / length(after));
        annotations.labels.push_back({ring[i], offsetToward(inward), std::to_string(i), color});
    }
}

void addCut(const CutPlan& plan, const Segment& line, Annotations& annotations)
{
    const Vec2 along = line.to - line.from;
    for (const BodyCut& cut : plan.cuts) {
        const Pose& pose = cut.body->pose;
        for (const ShapeCut& shape : cut.shapes) {
            const CutTrace& trace = shape.trace;
            for (size_t i = 0; i < shape.cut.pieces.size(); ++i) {
                const QColor color(trace.pieces[i].side == Side::Left ? leftColor : rightColor);
                annotations.groups.push_back({toWorld(shape.cut.pieces[i], pose), color});
                numberVertices(shape.cut.pieces[i].outline, pose, color, annotations);
            }
            const auto name = [&](int point, Vec2 outward, const char* text) {
                annotations.labels.push_back({pose.toWorld(trace.points[point].at),
                                              offsetToward(outward + leftNormal(along)), text, pictureStyle::ink});
            };
            name(trace.cutPoints.front(), -along, "P");
            name(trace.cutPoints.back(), along, "Q");
        }
    }
}

Annotations annotationsOf(const ExportJob& job, const std::vector<LayerContents>& layers, ObjectNotes& notes)
{
    std::vector<const LayoutBody*> shown;
    std::vector<Id> ids;
    for (const LayerContents& contents : layers) {
        for (const LayoutBody* body : contents.layer.hidden ? std::vector<const LayoutBody*>() : contents.bodies) {
            shown.push_back(body);
            ids.push_back({body->id});
        }
    }
    Annotations annotations{lineOption().lineIn(job.options)};
    CutPlan plan;
    if (annotations.line) {
        plan = planCut(job.level, {{annotations.line->from, annotations.line->to}, ids});
        addCut(plan, *annotations.line, annotations);
        if (plan.cuts.empty())
            notes.add(plan.whyNothingIsCut());
    }
    if (!orderOption().flagIn(job.options))
        return annotations;
    std::set<std::string> numbered;
    for (const BodyCut& cut : plan.cuts)
        numbered.insert(cut.body->id.text);
    for (const LayoutBody* body : shown) {
        if (numbered.contains(body->id))
            continue;
        for (const LayoutPiece& piece : body->pieces)
            numberVertices(piece.polygon.outline, body->pose, pictureStyle::ink, annotations);
    }
    return annotations;
}

Box boundsOf(const LayerContents& contents, const Layout& layout)
{
    Box box;
    for (const LayoutBody* body : contents.bodies) {
        for (const LayoutPiece& piece : body->pieces)
            box.add(bounds(toWorld(piece.polygon.outline, body->pose)));
        for (const LayoutChain& chain : body->chains)
            box.add(bounds(toWorld(chain.points, body->pose)));
        for (const Strip& strip : body->strips)
            box.add(bounds(toWorld(strip.mesh.vertices, body->pose)));
        for (const LayoutCircle& circle : body->circles) {
            const Vec2 center = body->pose.toWorld(circle.center);
            box.add(Box{center, center}.grown(circle.radius));
        }
    }
    for (const LayoutMarker* marker : contents.markers)
        box.add(marker->pose.position);
    for (const LayoutImage* image : contents.images)
        box.add(bounds(cornersOf(worldPoseOf(*image, layout), image->size)));
    return box;
}

} // namespace

PicturePlan planPicture(const ExportJob& job, ObjectNotes& notes)
{
    PicturePlan plan{layersOf(job)};
    const std::vector<LayerContents> hidden = takeHiddenObjects(job.level, plan.layers);
    plan.annotations = annotationsOf(job, plan.layers, notes);
    for (const LayerContents& contents : plan.layers) {
        if (contents.layer.hidden) {
            notes.add(Message::tr("this layer is hidden, so the picture does not show it"), contents.layer.name);
            continue;
        }
        plan.bounds.add(boundsOf(contents, job.layout));
        for (const LayoutMarker* marker : contents.markers) {
            if (marker->image.empty())
                continue;
            const QSizeF pixels = imageSizeIfReadable(resolvePath(folderOf(job.file), marker->image));
            if (pixels.isEmpty()) {
                notes.add(Message::tr("a marker is drawn as a ring, without its image"), noteLabel(*marker));
                continue;
            }
            const Vec2 size = Vec2{pixels.width(), pixels.height()} / job.level.settings.pixelsPerMeter;
            plan.markerImages[marker] = {.file = marker->image, .pose = marker->pose, .size = size};
            plan.bounds.add(bounds(cornersOf(marker->pose, size)));
        }
    }
    if (!hidden.empty())
        notes.add(Message::tr("some objects are hidden, so the picture does not show them"));
    plan.layers.insert(plan.layers.end(), hidden.begin(), hidden.end());
    if (plan.bounds.isEmpty())
        plan.bounds.add(Vec2());
    for (const LayoutJoint& joint : job.layout.joints)
        notes.add(Message::tr("this format has no joints, so they are left out"), noteLabel(joint, job.layout));
    return plan;
}

QColor fillOf(BodyType type, const Surface& surface)
{
    constexpr std::array<QRgb, 3> colorOfType{0xffb9c0c7, 0xffcfc8e0, 0xffd8d2c4};
    QColor color(colorOfType[static_cast<size_t>(type)]);
    if (const std::string& own = surface.material.color; isColor(own))
        color = QColor(QString::fromStdString('#' + own.substr(7) + own.substr(1, 6)));
    if (surface.sensor)
        color.setAlpha(64);
    return color;
}

Pose worldPoseOf(const LayoutImage& image, const Layout& layout)
{
    const Pose carrier = image.body >= 0 ? layout.bodies[image.body].pose : Pose();
    return {carrier.toWorld(image.pose.position), carrier.angle + image.pose.angle};
}

Ring cornersOf(const Pose& pose, Vec2 size)
{
    return toWorld(Ring{-size / 2, Vec2{size.x, -size.y} / 2, size / 2, Vec2{-size.x, size.y} / 2}, pose);
}

} // namespace kerf
