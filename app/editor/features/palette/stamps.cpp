#include "stamps.h"

#include "canvas/body_item.h"
#include "canvas/view.h"
#include "files/source_files.h"
#include "images/image_choice.h"
#include "images/material_choice.h"
#include "images/material_title.h"
#include "instance_item.h"
#include "marker_item.h"
#include "shell.h"
#include "textures.h"

#include <kerf/formats/level_file.h>
#include <kerf/formats/preset_art.h>
#include <kerf/level/apply_material.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/classes.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/instances.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/textures.h>

#include <QFileInfo>

namespace kerf {
namespace {

/// Adds the object that `add` makes of a new one with this name.
std::optional<Id> addNamed(Document& document, const QString& undoText, const QString& name,
                           const std::function<void(Level&, const Object&)>& add)
{
    Id made;
    const bool isDone = document.edit(undoText, [&](Level& level) {
        const Object object = newObject(level, name.toStdString(), document.currentLayer(), document.ids());
        made = object.id;
        add(level, object);
    });
    return isDone ? std::optional(made) : std::nullopt;
}

class BlockStamp : public Stamp {
    Q_DECLARE_TR_FUNCTIONS(kerf::BlockStamp)

public:
    BlockStamp(Context& context, std::string material, const StampSettings& settings)
        : m_context(context), m_material(std::move(material)), m_settings(settings)
    {
        prepareNext();
    }

    std::optional<Id> place(const Pose& pose) override
    {
        const Id id = m_next;
        const auto add = [&](Level& level, Object object) {
            object.id = id;
            provideMaterial(m_context, level, m_material);
            addBlock(level, object, pose);
        };
        if (!addNamed(m_context.document, tr("Stamp Block"), QString::fromStdString(m_material), add))
            return std::nullopt;
        prepareNext();
        return id;
    }

    // On a block of the same material, a click stacks another.
    QString effectOn(const Body& body) const override
    {
        const auto hasIt = [&](const Shape& shape) { return shape.material.name == m_material; };
        return std::ranges::all_of(body.shapes, hasIt) ? QString() : tr("Make it %1").arg(materialTitle(m_material));
    }

    void applyTo(const Id& body) override { giveMaterial(m_context, {body}, m_material); }

private:
    void addBlock(Level& level, const Object& object, const Pose& pose) const
    {
        const Polygon outline{cornersOf(Box{m_settings.blockSize / -2, m_settings.blockSize / 2})};
        addBody(level, object, m_settings.blockType, outline, m_context.document.ids());
        applyMaterial(level, object.id, m_material);
        level.bodies.change(object.id, [&](Body& body) { body.pose = pose; });
    }

    // The cracks follow from the id, so the ghost has that of the block to come.
    void prepareNext()
    {
        m_next = m_context.document.ids().next();
        const Level& level = m_context.document.level();
        Level scratch{.settings = level.settings, .links = level.links};
        if (const auto preset = builtInPreset(m_material); preset && !findMaterial(level, m_material))
            scratch.settings.materials.push_back(*preset);
        addBlock(scratch, {.id = m_next}, {{}, m_settings.angle});
        const auto body = scratch.bodies.find(m_next);
        setLook(std::make_unique<BodyItem>(body, m_context.scene.painterFor(scratch, *body)), {{body, {}}});
    }

    Context& m_context;
    std::string m_material;
    StampSettings m_settings;
    Id m_next;
};

class InstanceStamp : public Stamp {
    Q_DECLARE_TR_FUNCTIONS(kerf::InstanceStamp)

public:
    InstanceStamp(Context& context, QString path, double angle) : m_context(context), m_path(std::move(path))
    {
        const Level& level = context.document.level();
        Instance instance{{.id = {"stamp"}}, SourceFiles(context).stored(m_path)};
        Level holder{.links = level.links};
        holder.settings.pixelsPerMeter = level.settings.pixelsPerMeter;
        holder.instances.put(instance);
        if (!sourceOf(holder, instance))
            context.tasks.run(tr("Reading %1").arg(QFileInfo(m_path).fileName()),
                              [&holder, own = context.document.path()](const Progress&) { loadLinks(holder, own); });
        requireNoCycle(holder);
        if (!sourceOf(holder, instance))
            throw Error(holder.links.at(instance.source).failure);
        instance.pose.angle = angle;
        setLook(std::make_unique<InstanceItem>(std::make_shared<const Instance>(),
                                               std::make_shared<const SourceLook>(context, holder, instance)),
                placedBodiesOf(holder, {instance.id}));
    }

    std::optional<Id> place(const Pose& pose) override
    {
        return addNamed(m_context.document, tr("Stamp Instance"), QFileInfo(m_path).completeBaseName(),
                        [&](Level& level, const Object& object) {
                            level.instances.put(Instance{object, SourceFiles(m_context).stored(m_path), pose});
                        });
    }

private:
    Context& m_context;
    QString m_path;
};

class ImageStamp : public Stamp {
    Q_DECLARE_TR_FUNCTIONS(kerf::ImageStamp)

public:
    ImageStamp(Context& context, QString path)
        : m_context(context), m_path(std::move(path)), m_size(naturalSize(context, stored()))
    {
        setLook(imageItem({}, std::make_shared<const Image>(imageAt({}, {})), context.images));
    }

    std::optional<Id> place(const Pose& pose) override
    {
        return addNamed(m_context.document, tr("Stamp Image"), QFileInfo(m_path).completeBaseName(),
                        [&](Level& level, const Object& object) {
                            notePixelArt(level, m_path);
                            level.images.put(imageAt(object, pose));
                        });
    }

    QString effectOn(const Body& body) const override
    {
        return canShowTexture(body) ? tr("Use as its texture") : QString();
    }

    void applyTo(const Id& body) override
    {
        m_context.document.edit(tr("Set Texture"), [&](Level& level) {
            notePixelArt(level, m_path);
            level.bodies.change(body, [&](Body& textured) { setTextureFile(textured, stored()); });
        });
    }

private:
    std::string stored() const { return SourceFiles(m_context).stored(m_path); }
    Image imageAt(const Object& object, const Pose& pose) const
    {
        return {object, {.file = stored(), .pose = pose, .size = m_size}};
    }

    Context& m_context;
    QString m_path;
    Vec2 m_size;
};

class MarkerStamp : public Stamp {
    Q_DECLARE_TR_FUNCTIONS(kerf::MarkerStamp)

public:
    MarkerStamp(Context& context, QString className) : m_context(context), m_className(std::move(className))
    {
        const Level& level = context.document.level();
        setLook(std::make_unique<MarkerItem>(std::make_shared<const Marker>(), context.images,
                                             level.settings.pixelsPerMeter,
                                             findClass(level, m_className.toStdString())));
    }

    std::optional<Id> place(const Pose& pose) override
    {
        return addNamed(m_context.document, tr("Stamp Marker"), m_className, [&](Level& level, const Object& object) {
            Marker marker{object, pose};
            marker.className = m_className.toStdString();
            level.markers.put(std::move(marker));
        });
    }

private:
    Context& m_context;
    QString m_className;
};

} // namespace

void Stamp::setLook(std::unique_ptr<ObjectItem> ghost, std::vector<PlacedBody> solids)
{
    m_ghost = std::move(ghost);
    m_solids = std::move(solids);
    m_box = {};
    for (const PlacedBody& solid : m_solids) {
        if (const Box own = localBounds(*solid.body); !own.isEmpty())
            m_box.add(bounds(toWorld(cornersOf(own), solid.pose)));
    }
    if (!m_box.isEmpty())
        return;
    // Even a point needs some width to land on anything. Rounding takes away the margin of an item's box.
    constexpr Vec2 leastHalfSize{1e-3, 0};
    const auto rounded = [](Vec2 point) { return Vec2{std::round(point.x * 1e4), std::round(point.y * 1e4)} / 1e4; };
    const Box shown = toBox(m_ghost->boundingRect());
    m_box = {rounded(shown.min), rounded(shown.max)};
    m_box.add(Box{m_box.center() - leastHalfSize, m_box.center() + leastHalfSize});
    Body body;
    body.shapes.push_back({{}, {}, Polygon{cornersOf(m_box)}});
    m_solids.push_back({std::make_shared<const Body>(std::move(body)), {}});
}

std::unique_ptr<Stamp> stampFor(Context& context, const PaletteItem& item, const StampSettings& settings)
{
    if (item.kind == PaletteItem::Kind::Material)
        return std::make_unique<BlockStamp>(context, item.key.toStdString(), settings);
    if (item.kind == PaletteItem::Kind::Level)
        return std::make_unique<InstanceStamp>(context, item.key, settings.angle);
    if (item.kind == PaletteItem::Kind::Image)
        return std::make_unique<ImageStamp>(context, item.key);
    return std::make_unique<MarkerStamp>(context, item.key);
}

} // namespace kerf
