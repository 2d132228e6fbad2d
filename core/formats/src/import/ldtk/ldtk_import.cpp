#include "import/importers.h"
#include "import/ldtk/ldtk_project.h"

namespace kerf {
namespace {

// In pixels, between the levels of a linear layout, and between worlds.
constexpr double levelGap = 32;
constexpr double worldGap = 256;

struct LdtkLevel {
    CheckedJson source;
    std::string name;
    std::string key;
    std::string group; ///< Put before the names of its layers, for its world and its depth.
    Box box;
};

// One layer of one level, ready to be added.
struct LdtkLayer {
    std::string name;
    bool hidden = false;
    std::function<void(const Id& layer, int drawOrder, const Progress&)> add;
    bool hasTexturedBodies = false;
};

Vec2 totalOffsetOf(const CheckedJson& layer)
{
    return {numberOr(layer, "__pxTotalOffsetX"), numberOr(layer, "__pxTotalOffsetY")};
}

Vec2 pixelPairAt(const CheckedJson& object, std::string_view key)
{
    return object.at(key).point({-1e9, 1e9});
}

bool hasTiles(const CheckedJson& layer)
{
    const auto has = [&](const char* key) { return layer.find(key) && layer.at(key).size() > 0; };
    return has("autoLayerTiles") || has("gridTiles");
}

// The values of an IntGrid layer.
struct LdtkCells {
    size_t columns = 0;
    double side = 0;
    std::vector<std::uint32_t> values;

    bool isSolidAt(Vec2 point) const
    {
        const Vec2 cell{std::floor(point.x / side), std::floor(point.y / side)};
        const double index = cell.y * static_cast<double>(columns) + cell.x;
        return cell.x >= 0 && cell.x < static_cast<double>(columns) && index >= 0 &&
               index < static_cast<double>(values.size()) && values[static_cast<size_t>(index)] != 0;
    }
};

class LdtkReader {
public:
    LdtkReader(const SourceFile& file, LevelBuilder& builder)
        : m_file(file), m_builder(builder), m_project(file, builder)
    {
    }

    void read()
    {
        const CheckedJson& root = *m_file.json;
        std::vector<CheckedJson> worlds = itemsAt(root, "worlds");
        if (worlds.empty())
            worlds.push_back(root);
        Box taken;
        for (const CheckedJson& world : worlds) {
            std::vector<LdtkLevel> levels = levelsOf(world, worlds.size() > 1 ? textOr(world, "identifier") + '/' : "");
            // Each world has coordinates of its own, so the later ones go below the first.
            Box box;
            for (const LdtkLevel& level : levels)
                box.add(level.box);
            const Vec2 shift{0, taken.isEmpty() || box.isEmpty() ? 0 : taken.max.y + worldGap - box.min.y};
            if (shift != Vec2())
                m_builder.repaired(Message::tr("further worlds were moved below the first"),
                                   nameOr(textOr(world, "identifier"), {}));
            for (LdtkLevel& level : levels) {
                level.box = {level.box.min + shift, level.box.max + shift};
                taken.add(level.box);
                m_builder.progress().report(0, 1);
                atPlace(nameOr(level.name, {}), [&] { planLevel(level); });
            }
        }
        addLayers();
    }

private:
    std::vector<LdtkLevel> levelsOf(const CheckedJson& world, const std::string& worldName) const
    {
        const std::string layout = textOr(world, "worldLayout");
        std::vector<LdtkLevel> levels;
        Vec2 next;
        for (const CheckedJson& source : itemsAt(world, "levels")) {
            m_builder.budget().passedOnBytes.spend(sizeof(LdtkLevel) + worldName.size());
            const Vec2 size{source.at("pxWid").number({0, 1e9}), source.at("pxHei").number({0, 1e9})};
            const Vec2 origin =
                layout.starts_with("Linear") ? next : Vec2{numberOr(source, "worldX"), numberOr(source, "worldY")};
            next += layout == "LinearVertical" ? Vec2{0, size.y + levelGap} : Vec2{size.x + levelGap, 0};
            const long long depth = ldtkUid(source, "worldDepth").value_or(0);
            const std::string name = textOr(source, "identifier");
            levels.push_back({source,
                              name,
                              textOr(source, "iid", name),
                              worldName + (depth == 0 ? "" : "depth " + std::to_string(depth) + '/'),
                              {origin, origin + size}});
        }
        std::ranges::stable_sort(levels, {},
                                 [](const LdtkLevel& level) { return numberOr(level.source, "worldDepth"); });
        return levels;
    }

    void planLevel(LdtkLevel& level)
    {
        if (const auto path = level.source.find("externalRelPath"); path && !level.source.find("layerInstances")) {
            // A level that is left out in silence would look like a hole in the world, so this is an error.
            const SourceFile file = m_file.linked(path->text(), m_builder.budget().levelFileBytes);
            if (!file.hasKey("layerInstances"))
                throw Error(Message::tr("this is not an LDtk level").at(path->text()));
            level.source = *file.json;
        }
        describeLevel(level);
        std::vector<CheckedJson> sources = itemsAt(level.source, "layerInstances");
        std::ranges::reverse(sources);
        std::vector<LdtkLayer> layers(sources.size() + 1);
        layers[0] = backgroundOf(level);
        std::vector<bool> isDone(sources.size());
        for (size_t i = 0; i < sources.size(); ++i) {
            if (textOr(sources[i], "__type") != "IntGrid")
                continue;
            const LdtkCells cells = cellsOf(sources[i]);
            const size_t art = artFor(i, cells, sources, isDone);
            layers[art + 1] = tileLayerOf(level, sources[art], sources[i], cells);
            isDone[i] = isDone[art] = true;
        }
        for (size_t i = 0; i < sources.size(); ++i) {
            if (textOr(sources[i], "__type") == "Entities")
                layers[i + 1] = entityLayerOf(level, sources[i]);
            else if (!isDone[i])
                layers[i + 1] = tileLayerOf(level, sources[i], sources[i], {});
        }
        if (m_storeys.empty() || m_storeys.back().name != level.group)
            m_storeys.push_back({level.group});
        auto& stack = m_storeys.back().layers;
        stack.resize(std::max(stack.size(), layers.size()));
        for (size_t i = 0; i < layers.size(); ++i) {
            if (layers[i].add)
                stack[i].push_back(std::move(layers[i]));
        }
    }

    // A game finds its rooms, and their fields, among the properties of the level.
    void describeLevel(const LdtkLevel& level)
    {
        Properties& properties = m_builder.settings().properties;
        const Vec2 corner = m_builder.fromPixels({level.box.min.x, level.box.max.y});
        const Vec2 size = level.box.size() * m_builder.pixelSize();
        const std::string json = "{\"x\":" + exactText(corner.x) + ",\"y\":" + exactText(corner.y) +
                                 ",\"width\":" + exactText(size.x) + ",\"height\":" + exactText(size.y) +
                                 ",\"color\":" + quotedJson(textOr(level.source, "__bgColor")) + '}';
        properties[level.name] = {PropertyType::Json, orThrow(JsonValue::parse(json)).json()};
        const LdtkGrid grid{level.box.min, numberOr(*m_file.json, "defaultGridSize", 16)};
        m_project.readFields(level.source, grid, level.name + '.', properties);
    }

    LdtkLayer backgroundOf(const LdtkLevel& level)
    {
        const auto placement = level.source.find("__bgPos");
        const std::vector<CheckedJson> crop = placement ? itemsAt(*placement, "cropRect") : std::vector<CheckedJson>();
        if (crop.size() != 4 || !level.source.find("bgRelPath"))
            return {};
        Image image;
        image.id = m_builder.idFor("background " + level.key);
        image.name = level.name;
        image.file = m_project.shownFile(textOr(level.source, "bgRelPath"), level.name);
        image.sourceOrigin = {crop[0].number(limits::length), crop[1].number(limits::length)};
        image.sourceSize = {crop[2].number(limits::length), crop[3].number(limits::length)};
        const Vec2 scale = pixelPairAt(*placement, "scale");
        const Vec2 size{image.sourceSize.x * scale.x, image.sourceSize.y * scale.y};
        image.pose.position = m_builder.fromPixels(level.box.min + pixelPairAt(*placement, "topLeftPx") + size / 2);
        image.size = size * m_builder.pixelSize();
        return {"background image", false,
                [this, image](const Id& layer, int drawOrder, const Progress& /*progress*/) mutable {
                    image.layer = layer;
                    image.drawOrder = drawOrder;
                    m_builder.addImage(image, nameOr(image.name, {}));
                }};
    }

    LdtkCells cellsOf(const CheckedJson& layer) const
    {
        const auto list = layer.find("intGridCsv");
        if (!list && layer.find("intGrid"))
            layer.fail(Message::tr("this is from an LDtk before version 0.8; open it in a newer one and save it"));
        if (!list || list->size() == 0)
            return {};
        m_builder.budget().cells.spend(list->size());
        LdtkCells cells{static_cast<size_t>(layer.at("__cWid").integer({1, 1e9})),
                        layer.at("__gridSize").number({1, 1e6})};
        const size_t count = cells.columns * static_cast<size_t>(layer.at("__cHei").integer({1, 1e9}));
        if (list->size() != count)
            list->fail(Message::tr("there are %1 values for %2 cells").arg(list->size()).arg(count));
        cells.values.reserve(count);
        for (const CheckedJson& value : list->items())
            cells.values.push_back(static_cast<std::uint32_t>(value.integer({0, 4e9})));
        return cells;
    }

    // The layer that shows an IntGrid: itself if it has tiles, or else an auto-layer of it that lies on its cells.
    size_t artFor(size_t grid, const LdtkCells& cells, const std::vector<CheckedJson>& layers,
                  const std::vector<bool>& isDone) const
    {
        if (cells.values.empty() || hasTiles(layers[grid]))
            return grid;
        size_t best = grid;
        size_t bestCount = 0;
        for (size_t i = 0; i < layers.size(); ++i) {
            m_builder.budget().cells.spend(1);
            const auto definition = m_project.layerDefinition(layers[i]);
            if (isDone[i] || !definition || textOr(layers[i], "__type") != "AutoLayer" ||
                ldtkUid(*definition, "autoSourceLayerDefUid") != ldtkUid(layers[grid], "layerDefUid"))
                continue;
            const Vec2 shift =
                totalOffsetOf(layers[i]) - totalOffsetOf(layers[grid]) + Vec2{cells.side, cells.side} / 2;
            const std::vector<CheckedJson> tiles = itemsAt(layers[i], "autoLayerTiles");
            m_builder.budget().cells.spend(tiles.size());
            const size_t count = std::ranges::count_if(
                tiles, [&](const CheckedJson& tile) { return cells.isSolidAt(pixelPairAt(tile, "px") + shift); });
            if (2 * count > tiles.size() && count > bestCount) {
                best = i;
                bestCount = count;
            }
        }
        return best;
    }

    void addArt(const CheckedJson& layer, TileLayer& tiles)
    {
        const auto [sheet, statedSide] = m_project.tileset(ldtkUid(layer, "__tilesetDefUid"));
        const double cellSide = numberOr(layer, "__gridSize");
        const double side = statedSide > 0 ? statedSide : cellSide;
        const auto definition = m_project.layerDefinition(layer);
        const Vec2 pivot =
            definition ? Vec2{numberOr(*definition, "tilePivotX"), numberOr(*definition, "tilePivotY")} : Vec2();
        const Vec2 center = pivot * (cellSide - side) + Vec2{side, side} / 2;
        const double opacity = numberOr(layer, "__opacity", 1);
        std::map<std::tuple<Vec2, long long, double>, size_t> stamps;
        for (const char* list : {"autoLayerTiles", "gridTiles"}) {
            for (const CheckedJson& tile : sheet.isNull() ? std::vector<CheckedJson>() : itemsAt(layer, list)) {
                m_builder.budget().cells.spend(1);
                const Vec2 source = pixelPairAt(tile, "src");
                const long long flips = ldtkUid(tile, "f").value_or(0);
                const double alpha = tile.find("a") ? tile.at("a").number() : 1;
                const auto [entry, isNew] = stamps.try_emplace({source, flips, alpha}, tiles.stamps.size());
                if (isNew) {
                    m_builder.budget().passedOnBytes.spend(sizeof(TileStamp));
                    TileArt art{{}, pixelsAround({source, source + Vec2{side, side}}) & sheet.rect()};
                    art.sheet = art.source.isEmpty() ? QImage() : sheet;
                    art.placement.translate(center.x, center.y);
                    art.placement.scale((flips & 1) != 0 ? -1 : 1, (flips & 2) != 0 ? -1 : 1);
                    art.placement.translate(-side / 2, -side / 2);
                    art.opacity = std::clamp(alpha * opacity, 0.0, 1.0);
                    tiles.stamps.push_back({std::move(art)});
                }
                tiles.tiles.push_back(placedAt(entry->second, pixelPairAt(tile, "px")));
            }
        }
    }

    void addSolids(const CheckedJson& layer, const LdtkCells& cells, Vec2 shift, TileLayer& tiles)
    {
        const double side = cells.side;
        std::map<std::uint32_t, size_t> stamps;
        for (size_t i = 0; i < cells.values.size(); ++i) {
            if (cells.values[i] == 0)
                continue;
            const auto [entry, isNew] = stamps.try_emplace(cells.values[i], tiles.stamps.size());
            if (isNew) {
                m_builder.budget().passedOnBytes.spend(sizeof(TileStamp));
                tiles.stamps.push_back({.solids = {Polygon{Ring{{0, 0}, {side, 0}, {side, side}, {0, side}}}},
                                        .kind = &m_project.kindOf(layer, cells.values[i])});
            }
            const size_t row = i / cells.columns;
            const Vec2 cell{static_cast<double>(i % cells.columns), static_cast<double>(row)};
            tiles.tiles.push_back(placedAt(entry->second, shift + cell * side));
        }
    }

    void tellOfParallax(const CheckedJson& layer) const
    {
        const auto definition = m_project.layerDefinition(layer);
        if (definition &&
            (numberOr(*definition, "parallaxFactorX") != 0 || numberOr(*definition, "parallaxFactorY") != 0))
            m_builder.leftOut(Message::tr("the parallax of layers"), nameOr(textOr(layer, "__identifier"), {}));
    }

    // `grid` is the layer that has the cells, and gives the name.
    LdtkLayer tileLayerOf(const LdtkLevel& level, const CheckedJson& art, const CheckedJson& grid,
                          const LdtkCells& cells)
    {
        const std::string name = textOr(grid, "__identifier");
        TileLayer tiles{level.name + '_' + name, "tiles " + textOr(grid, "iid", level.key + ' ' + name),
                        level.box.min + totalOffsetOf(art)};
        m_builder.budget().passedOnBytes.spend(sizeof(TilePlan) + tiles.name.size() + tiles.key.size());
        if (hasTiles(art))
            addArt(art, tiles);
        addSolids(grid, cells, totalOffsetOf(grid) - totalOffsetOf(art), tiles);
        const auto plan = std::make_shared<const TilePlan>(std::move(tiles), m_builder);
        if (plan->isEmpty())
            return {};
        tellOfParallax(art);
        const auto add = [plan](const Id& layer, int drawOrder, const Progress& progress) {
            plan->add({.layer = layer}, drawOrder, progress);
        };
        return {name, !flagOr(art, "visible", true), add, plan->hasTexturedBodies()};
    }

    Marker markerOf(const CheckedJson& entity, const LdtkGrid& grid)
    {
        Marker marker;
        // Entities have ids since LDtk 1.0.
        if (const auto iid = entity.find("iid"))
            marker.id = m_project.entityId(iid->text());
        marker.name = marker.className = textOr(entity, "__identifier");
        marker.pose.position = m_builder.fromPixels(grid.origin + pixelPairAt(entity, "px"));
        marker.image = m_project.pictureOf(entity.find("__tile"), marker.name);
        const auto definition = m_project.entityDefinition(entity);
        if (definition && (flagOr(*definition, "resizableX") || flagOr(*definition, "resizableY"))) {
            for (const char* side : {"width", "height"}) {
                const double pixels = entity.at(side).number(limits::length);
                marker.properties[side] = {.type = PropertyType::Number, .number = pixels * m_builder.pixelSize()};
            }
        }
        std::string tags;
        for (const CheckedJson& tag : itemsAt(entity, "__tags"))
            tags += (tags.empty() ? "" : ",") + quotedJson(tag.text());
        if (!tags.empty())
            marker.properties["tags"] = {PropertyType::Json, '[' + tags + ']'};
        m_project.readFields(entity, grid, "", marker.properties);
        return marker;
    }

    LdtkLayer entityLayerOf(const LdtkLevel& level, const CheckedJson& source)
    {
        const std::string name = textOr(source, "__identifier");
        const LdtkGrid grid{level.box.min + totalOffsetOf(source), numberOr(source, "__gridSize")};
        std::vector<Marker> markers;
        for (const CheckedJson& entity : itemsAt(source, "entityInstances")) {
            m_builder.budget().passedOnBytes.spend(sizeof(Marker));
            markers.push_back(markerOf(entity, grid));
        }
        if (markers.empty())
            return {};
        tellOfParallax(source);
        return {name, !flagOr(source, "visible", true),
                [this, markers = std::move(markers)](const Id& layer, int /*drawOrder*/, const Progress& /*progress*/) {
                    for (Marker marker : markers) {
                        marker.layer = layer;
                        m_builder.addMarker(marker, nameOr(marker.name, {}));
                    }
                }};
    }

    // Layer by layer, so that they keep their order whichever of them a level leaves empty.
    void addLayers()
    {
        size_t count = 0;
        for (const Storey& group : m_storeys) {
            for (const std::vector<LdtkLayer>& inLevels : group.layers)
                count += inLevels.size();
        }
        const double share = 1 / static_cast<double>(std::max<size_t>(count, 1));
        double done = 0;
        ArtOrder order;
        for (const Storey& group : m_storeys) {
            order.startBehindAgain();
            for (const std::vector<LdtkLayer>& inLevels : group.layers) {
                const int drawOrder = order.next();
                const bool isHidden = std::ranges::all_of(inLevels, &LdtkLayer::hidden);
                for (const LdtkLayer& layer : inLevels) {
                    // Each level shows or hides a layer for itself.
                    const std::string name = group.name + layer.name + (layer.hidden && !isHidden ? " (hidden)" : "");
                    layer.add(m_builder.layerNamed(name, layer.hidden), drawOrder,
                              m_builder.progress().part(done, done + share));
                    done += share;
                    if (layer.hasTexturedBodies && !layer.hidden)
                        order.passTexturedBodies();
                }
            }
        }
    }

    // The levels of one world at one depth.
    struct Storey {
        std::string name;
        std::vector<std::vector<LdtkLayer>> layers; ///< Lowest first, each with its part in every level.
    };

    const SourceFile& m_file;
    LevelBuilder& m_builder;
    LdtkProject m_project;
    std::vector<Storey> m_storeys;
};

} // namespace

Importer ldtkImporter()
{
    return {Message::tr("LDtk project"),
            {"ldtk", "json"},
            ImportKind::PixelMap,
            [](const SourceFile& file) { return file.hasKey("jsonVersion") && file.hasKey("defs"); },
            [](const SourceFile& file, LevelBuilder& builder) { LdtkReader(file, builder).read(); }};
}

} // namespace kerf
