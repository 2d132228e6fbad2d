#pragma once

#include "import/tiles/tile_art.h"

// A layer of tiles from any tool, and the bodies and images that it becomes. The unit is a pixel, and y is down.

namespace kerf {

/// What a tile says of itself. An outline takes over what all its tiles agree on.
struct TileKind {
    std::string className;
    Properties properties;
    std::string color;
};

/// A tile in one of its flips, around the point where it stands.
struct TileStamp {
    TileArt art;
    std::vector<Polygon> solids; ///< Valid, and apart from each other.
    std::vector<std::vector<Vec2>> lines;
    const TileKind* kind = nullptr;
};

struct PlacedTile {
    std::uint32_t stamp = 0;
    float x = 0;
    float y = 0;
};

/// Throws an Error if the point lies too far out.
PlacedTile placedAt(size_t stamp, Vec2 at);

struct TileLayer {
    std::string name; ///< For its bodies and images, and in the report.
    std::string key;  ///< Tells it from the file's other layers, also after an edit.
    Vec2 offset;
    std::vector<TileStamp> stamps;
    std::vector<PlacedTile> tiles; ///< Lowest first.
    bool solidsMayOverlap = false;
};

/// Gives the `drawOrder` of each layer's art, from the lowest up. Art stays behind the bodies until it comes above a
/// layer whose bodies have art of their own.
class ArtOrder {
public:
    int next();
    void passTexturedBodies() { m_isInFront = true; }
    /// For a further world or depth, whose background must not hide its own bodies.
    void startBehindAgain() { m_isInFront = false; }

private:
    int m_count = 0;
    bool m_isInFront = false;
};

/// A layer whose outlines are found and whose pictures are laid out and paid for, so that a file which asks for too
/// much is refused before any of it is painted.
class TilePlan {
public:
    /// Throws an Error past a limit.
    TilePlan(TileLayer layer, LevelBuilder& builder);

    bool isEmpty() const { return m_solids.empty() && m_lines.empty() && m_pages.empty(); }
    bool hasTexturedBodies() const { return !m_textures.empty(); }

    /// Adds a static body for each outline, and images for the art outside them. Each is a copy of `common`.
    void add(const Object& common, int drawOrder, const Progress& progress) const;

private:
    using Page = std::pair<int, int>;

    struct Solid {
        Polygon outline;
        QRect reach;
        size_t texture = 0;
        TileKind kind;
    };

    struct Traced {
        Polygon outline;
        const TileKind* kind = nullptr; ///< Known already if each kind was traced by itself.
    };

    std::vector<std::vector<std::uint32_t>> tilesThatJoin() const;
    void traceSolids();
    void layOutPages();
    void place(Polygon outline, const TileKind* kind, int longestSide);
    void findKinds();
    void joinLines();
    Page pageAt(Vec2 point) const;
    QImage painted(const QRect& area) const;
    void addBodies(const Object& common, const std::vector<std::string>& textures) const;
    void addArt(const Object& common, int drawOrder, const Page& page, const QRect& area) const;

    TileLayer m_layer;
    LevelBuilder& m_builder;
    std::vector<Traced> m_traced;
    std::vector<Solid> m_solids;
    std::vector<std::vector<Vec2>> m_lines;
    bool m_isOnePage = false;
    std::map<Page, QRect> m_pages; ///< What the art covers of each.
    std::map<Page, std::vector<std::uint32_t>> m_tilesOfPage;
    std::vector<QRect> m_textures;
    std::map<Page, size_t> m_textureOfPage;
    qint64 m_pixelsForLargeOutlines = 0;
};

} // namespace kerf
