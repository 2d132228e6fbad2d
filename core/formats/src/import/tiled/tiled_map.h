#pragma once

#include "metadata/unpacker.h"

#include <list>

// What the two forms of a Tiled map have in common. The unit is a pixel, y is down, and angles are degrees clockwise.

namespace kerf {

enum class TiledShape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

struct TiledTile {
    std::string className;
    Properties properties;
    std::string image; ///< Only in a collection of images.
    bool hasCollision = false;
};

/// By the tile's number in its set.
using TiledTileset = std::map<std::uint32_t, TiledTile>;

/// By the global number of each set's first tile.
using TiledTilesets = std::map<std::uint32_t, const TiledTileset*>;

struct TiledObject {
    long long id = 0;
    std::string name;
    std::string className;
    Vec2 position;
    Vec2 size;
    double rotation = 0;
    TiledShape shape = TiledShape::Rectangle;
    std::vector<Vec2> points;
    std::uint32_t gid = 0;           ///< Without the bits that flip it. Zero unless it is a tile.
    const TiledTile* tile = nullptr; ///< Null if the tile says nothing of itself.
    Properties properties;
    bool lacksTemplate = false;

    void setTile(double flaggedGid, const TiledTilesets& tilesets);
};

struct TiledLayer {
    std::string name;
    Vec2 offset;
    double opacity = 1;
    bool hidden = false;
    bool locked = false;
    Properties properties;
};

struct TiledGrid {
    std::string orientation;
    Vec2 tileSize;
    double rows = 0;
};

/// Takes what either reader finds, and makes bodies, markers and images of it.
class TiledMap {
public:
    TiledMap(LevelBuilder& builder, const SourceFile& file, TiledGrid grid);

    LevelBuilder& builder() const { return m_builder; }

    /// From a value as TMX writes it. `file` is the one that holds the property.
    Property property(std::string_view type, const std::string& value, const SourceFile& file) const;
    /// From a class or a list.
    static Property jsonProperty(const std::string& json);
    /// The layer with what the group passes down to it.
    TiledLayer inGroup(TiledLayer layer, const TiledLayer& group);
    /// Each file is read once, in whichever form it has. One that cannot be read is told, and gives nothing.
    TiledObject fromTemplate(const SourceFile& from, const std::string& named);
    const TiledTileset* tileset(const SourceFile& from, const std::string& named);
    /// Keeps a tileset for as long as objects may point at its tiles.
    const TiledTileset* keep(TiledTileset tiles) { return &m_kept.emplace_back(std::move(tiles)); }

    /// Call it once the map's own properties are read.
    void readLevelMetadata();
    void addObject(const TiledObject& object, const TiledLayer& layer);
    void addImageLayer(const TiledLayer& layer, const std::string& file, Vec2 size, bool repeats);
    void addTileLayer(const TiledLayer& layer);
    void finish();

private:
    struct BodyMetadata {
        Body body;
        std::optional<std::string> json; ///< Nothing for a further shape.
        Id partOf;
        Message place;
    };

    /// False for an object that Kerf did not export.
    bool addWithMetadata(Object common, Pose pose, std::optional<Shape> shape, const Message& place);
    void passOn(size_t bytes) { m_builder.budget().passedOnBytes.spend(bytes); }
    template <class Read>
    void readLinked(const SourceFile& from, const std::string& named, const Message& loss, Read read);
    Id objectId(long long number) const;
    Vec2 projected(Vec2 offset) const;
    std::optional<Shape> shapeFor(const TiledObject& object) const;

    LevelBuilder& m_builder;
    Unpacker m_unpacker;
    std::vector<BodyMetadata> m_metadata;
    TiledGrid m_grid;
    std::map<std::string, TiledObject> m_templates;
    std::map<std::string, const TiledTileset*> m_tilesets;
    std::list<TiledTileset> m_kept;
    int m_imageLayers = 0;
};

// A template or a tileset in a file of its own. Neither follows a link to another of its kind, so there are no loops.
TiledObject readXmlTemplate(const SourceFile& file, TiledMap& map);
TiledObject readJsonTemplate(const SourceFile& file, TiledMap& map);
TiledTileset readXmlTileset(const XmlElement& source, const SourceFile& file, const TiledMap& map);
TiledTileset readJsonTileset(const CheckedJson& source, const SourceFile& file, const TiledMap& map);

} // namespace kerf
