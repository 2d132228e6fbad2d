#pragma once

#include "import/tiled/tiled_cells.h"
#include "import/tiled/tiled_grid.h"
#include "import/tiled/tiled_values.h"
#include "import/tiles/tile_layer.h"
#include "metadata/unpacker.h"

#include <list>

// What the two forms of a Tiled map have in common. The unit is a pixel, y is down, and angles are degrees clockwise.

namespace kerf {

/// Along which axes an image layer repeats.
struct TiledRepeats {
    bool x = false;
    bool y = false;
};

enum class TiledShape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

struct TiledTileset;

/// By the global number of each set's first tile.
using TiledTilesets = std::map<std::uint32_t, const TiledTileset*>;

/// A tile of a set, as a cell or an object shows it.
struct TiledCell {
    const TiledTileset* tileset = nullptr; ///< Null if no set has its number.
    std::uint32_t number = 0;              ///< In that set.
    std::uint32_t flips = 0;

    TiledCell() = default;
    TiledCell(std::uint32_t gid, const TiledTilesets& tilesets);
};

struct TiledObject {
    long long id = 0;
    std::string name;
    std::string className;
    Vec2 position;
    Vec2 size;
    double rotation = 0;
    TiledShape shape = TiledShape::Rectangle;
    std::vector<Vec2> points;
    std::optional<TiledCell> cell;
    Properties properties;
    bool hidden = false;
    bool lacksTemplate = false;

    /// Its outline or line around its position, before it is turned. Empty for a point, a tile or text.
    std::vector<Vec2> path(const TiledGrid& grid, double tolerance) const;
    bool isCircle(const TiledGrid& grid) const;
};

struct TiledTile : TileKind {
    SheetSource image;               ///< Only in a collection of images.
    Vec2 origin;                     ///< Of the part of that image that is the tile.
    Vec2 size;                       ///< Zero for all of it.
    Vec2 statedSize;                 ///< Of the image, for when it cannot be read.
    std::vector<TiledObject> shapes; ///< For collisions.
    std::optional<std::uint32_t> firstFrame;
};

struct TiledTileset {
    std::string name;
    SheetSource image;
    Vec2 tileSize;
    double margin = 0;
    double spacing = 0;
    Vec2 tileOffset;
    std::string objectAlignment;
    bool fillsCell = false;   ///< In a layer, a tile is drawn as large as the map's cells.
    bool keepsAspect = false; ///< A tile that is drawn at another size is not stretched.
    TiledGrid grid;           ///< What its collision shapes are drawn on.
    std::map<std::uint32_t, TiledTile> tiles;

    /// Null if the tile says nothing of itself.
    const TiledTile* find(std::uint32_t number) const;
};

struct TiledLayer {
    std::string name;
    Vec2 offset;
    double opacity = 1;
    bool hidden = false;
    bool locked = false;
    Properties properties;
    long long id = 0;
    std::string className;
    QRgb tint = noTint;
    Vec2 parallax{1, 1};
    std::string blendMode;
    bool sortsByY = true; ///< Lower objects are drawn later.
};

/// From "#rrggbb" or "#aarrggbb", with or without the sign.
std::optional<QRgb> tiledColor(const std::string& text);

/// Takes what either reader finds, and makes bodies, markers and images of it.
class TiledMap {
public:
    TiledMap(LevelBuilder& builder, const SourceFile& file, TiledGrid grid);

    LevelBuilder& builder() const { return m_builder; }

    /// `file` is the one that holds the property.
    void addProperty(Properties& properties, const TiledValue& value, const SourceFile& file) const;
    /// The layer with what the group passes down to it.
    TiledLayer inGroup(TiledLayer layer, const TiledLayer& group);
    /// Each file is read once, in whichever form it has. One that cannot be read is told, and gives nothing.
    TiledObject fromTemplate(const SourceFile& from, const std::string& named);
    const TiledTileset* tileset(const SourceFile& from, const std::string& named);
    /// Keeps a tileset for as long as objects may point at its tiles.
    const TiledTileset* keep(TiledTileset tiles) { return &m_kept.emplace_back(std::move(tiles)); }

    /// Call it once the map's own properties and its tilesets are read.
    void start(const TiledTilesets& tilesets, bool hasBackground);

    // Lowest layer first. They only check and plan, and `finish` does the rest.

    /// `object` gives one of the layer's `count` objects, and must be callable until `finish` returns.
    void addObjectLayer(const TiledLayer& layer, size_t count, const std::function<TiledObject(size_t)>& object);
    void addImageLayer(const TiledLayer& layer, const SheetSource& source, Vec2 statedSize, TiledRepeats repeats);
    void addTileLayer(TiledLayer layer, const std::vector<TiledCells>& chunks);
    void finish();

private:
    struct BodyMetadata {
        Body body;
        std::optional<std::string> json; ///< Nothing for a further shape.
        Id partOf;
        Message place;
    };

    /// A tile's collision shapes, in its own pixels.
    struct Collision {
        std::vector<Polygon> solids;
        std::vector<std::vector<Vec2>> lines;
        std::optional<Circle> circle; ///< If that is all there is.
        TileKind kind;
    };

    /// What a cell shows. The art is not placed yet.
    struct CellLook {
        TileArt art;
        Vec2 size;
        const SheetSource* image = nullptr;
        const Collision* collision = nullptr;
    };

    /// The made pictures of a tile object, and which of the tile's pixels each one shows.
    struct Pictures {
        std::string texture;
        QRect covered;
        std::string rest;
        QRect restPart;
    };

    /// A tile object that has its marker, and waits for its turn to be drawn.
    struct TileObject {
        Object common;
        long long id = 0;
        Pose pose;
        TiledCell cell;
        Vec2 size;
        Message place;
    };

    void passOn(size_t bytes) const { m_builder.budget().passedOnBytes.spend(bytes); }
    template <class Read>
    void readLinked(const SourceFile& from, const std::string& named, const Message& loss, Read read);
    Id objectId(long long number) const;
    Property plainProperty(const TiledValue& value, const SourceFile& file) const;
    Object objectOn(const TiledLayer& layer);
    static std::string keyOf(const TiledLayer& layer);
    double curveTolerance() const;
    std::optional<Shape> shapeFor(const TiledObject& object) const;
    void addObject(const TiledObject& object, const TiledLayer& layer, std::vector<TileObject>& tiles);

    void readLevelMetadata();
    /// False for an object that Kerf did not export.
    bool addWithMetadata(Object common, Pose pose, std::optional<Shape> shape, const Message& place);
    void addBodiesWithMetadata();

    const Collision& collisionOf(const TiledTileset& set, const TiledTile& tile, Vec2 size);
    CellLook lookOf(const TiledCell& cell, const TiledLayer& layer);
    /// For a tile that is drawn into a box of this size, whose top left corner is the origin.
    TilePose poseOf(const TiledCell& cell, Vec2 tileSize, Vec2 box) const;
    TileStamp stampOf(const TiledCell& cell, const TiledLayer& layer);

    const Pictures& picturesOf(const CellLook& look, const std::string& name);
    void addTileObjects(std::vector<TileObject> objects, const TiledLayer& layer, const Progress& progress);
    /// Returns whether it gave a body with a texture.
    bool addTileObject(const TileObject& object, const TiledLayer& layer, int drawOrder);

    LevelBuilder& m_builder;
    Unpacker m_unpacker;
    TiledGrid m_grid;
    TileSheets m_sheets;
    ArtOrder m_artOrder;
    Box m_tileBounds; ///< Around the cells that are not empty, in all tile layers.
    int m_tileObjectsWithoutId = 0;
    TiledTilesets m_mapTilesets;
    std::map<const TiledTileset*, std::uint32_t> m_firstGids;
    std::vector<std::function<void(const Progress&)>> m_layers;
    std::map<std::string, int> m_usesOfName;
    std::vector<BodyMetadata> m_metadata;
    std::map<std::string, TiledObject> m_templates;
    std::map<std::string, const TiledTileset*> m_tilesets;
    std::list<TiledTileset> m_kept;
    std::map<const TiledTile*, Collision> m_collisions;
    std::map<std::tuple<qint64, int, int, Vec2, const Collision*, double>, Pictures> m_pictures;
};

// A template or a tileset in a file of its own. Neither follows a link to another of its kind, so there are no loops.
TiledObject readXmlTemplate(const SourceFile& file, TiledMap& map);
TiledObject readJsonTemplate(const SourceFile& file, TiledMap& map);
TiledTileset readXmlTileset(const XmlElement& source, const SourceFile& file, const TiledMap& map);
TiledTileset readJsonTileset(const CheckedJson& source, const SourceFile& file, const TiledMap& map);

} // namespace kerf
