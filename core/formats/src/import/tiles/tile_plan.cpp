#include "import/tiles/outline_sum.h"
#include "import/tiles/tile_layer.h"

#include <kerf/formats/images.h>
#include <kerf/geometry/measure.h>

#include <set>

namespace kerf {
namespace {

// In pixels. A large layer is painted in square pages, and the outlines that lie about one page share a texture.
constexpr int pageSide = 2048;
constexpr int pageMargin = 512;
// The longest side that the canvas shows in full detail, and that graphics cards take.
constexpr int longestSharpSide = 4096;
constexpr int longestTextureSide = 16384;
// More would make each cut of the body slow.
constexpr size_t mostVerticesOfOutline = 10'000;
constexpr size_t tilesBetweenReports = 20'000;

qint64 pixelCountOf(const QRect& rect)
{
    return qint64{rect.width()} * rect.height();
}

double nearestPageBorder(double at)
{
    return std::round(at / pageSide) * pageSide;
}

// How far the box reaches over the nearest border between pages, in x and in y.
Vec2 overhangOf(const Box& box)
{
    const Vec2 center = box.center();
    return box.size() / 2 -
           Vec2{std::abs(center.x - nearestPageBorder(center.x)), std::abs(center.y - nearestPageBorder(center.y))};
}

// Keeps what the two agree on. Returns whether that is all.
bool keepCommon(TileKind& kind, const TileKind& other)
{
    const bool isSame = kind.className == other.className && kind.properties == other.properties;
    if (kind.className != other.className)
        kind.className.clear();
    if (kind.color != other.color)
        kind.color.clear();
    std::erase_if(kind.properties, [&](const auto& entry) {
        const auto found = other.properties.find(entry.first);
        return found == other.properties.end() || found->second != entry.second;
    });
    return isSame;
}

// Equal for tiles of the same class and properties.
using KindKey = std::pair<std::string, std::map<std::string, std::tuple<PropertyType, std::string, double, bool>>>;

KindKey keyOfKind(const TileKind& kind, ImportBudget& budget)
{
    budget.passedOnBytes.spend(kind.className.size() + bytesOf(kind.properties));
    KindKey key{kind.className, {}};
    for (const auto& [name, property] : kind.properties)
        key.second[name] = {property.type, property.text, property.number, property.flag};
    return key;
}

void extendLine(std::vector<Vec2>& line, Vec2 point)
{
    if (const size_t count = line.size(); count >= 2 && distance(Segment{line[count - 2], point}, line.back()) < 1e-6)
        line.pop_back();
    line.push_back(point);
}

} // namespace

PlacedTile placedAt(size_t stamp, Vec2 at)
{
    if (!(std::abs(at.x) <= farthestTilePixel && std::abs(at.y) <= farthestTilePixel))
        throw Error(Message::tr("a tile lies past the limit of %1 pixels from the origin").arg(farthestTilePixel));
    return {static_cast<std::uint32_t>(stamp), static_cast<float>(at.x), static_cast<float>(at.y)};
}

int ArtOrder::next()
{
    constexpr int lowest = -1000;
    const int number = m_count++;
    return m_isInFront ? number : std::min(-1, lowest + number);
}

TilePlan::TilePlan(TileLayer layer, LevelBuilder& builder) : m_layer(std::move(layer)), m_builder(builder)
{
    std::vector<size_t> uses(m_layer.stamps.size());
    for (const PlacedTile& tile : m_layer.tiles)
        ++uses[tile.stamp];
    for (size_t i = 0; i < uses.size(); ++i) {
        const TileStamp& stamp = m_layer.stamps[i];
        const auto count = static_cast<double>(uses[i]);
        if (!stamp.art.sheet.isNull())
            builder.budget().paintedPixels.spend(count * static_cast<double>(pixelCountOf(stamp.art.reach())));
        for (const Polygon& solid : stamp.solids)
            builder.budget().tileVertices.spend(count * static_cast<double>(vertexCount(solid)));
        for (const std::vector<Vec2>& line : stamp.lines)
            builder.budget().joinedVertices.spend(count * static_cast<double>(line.size()));
    }
    traceSolids();
    layOutPages();
    for (Traced& traced : std::exchange(m_traced, {}))
        place(std::move(traced.outline), traced.kind, longestTextureSide);
    for (const QRect& texture : m_textures)
        spendOnPicture(texture.size(), builder.budget());
    if (!builder.options().splitIslands)
        findKinds();
    joinLines();
}

// The solid tiles as one list, or as one for each kind if kinds stay apart.
std::vector<std::vector<std::uint32_t>> TilePlan::tilesThatJoin() const
{
    std::map<KindKey, size_t> listOfKind;
    std::vector<size_t> listOfStamp(m_layer.stamps.size());
    for (size_t i = 0; i < m_layer.stamps.size() && m_builder.options().splitIslands; ++i) {
        const TileStamp& stamp = m_layer.stamps[i];
        if (stamp.solids.empty())
            continue;
        const KindKey key = stamp.kind ? keyOfKind(*stamp.kind, m_builder.budget()) : KindKey();
        listOfStamp[i] = listOfKind.try_emplace(key, listOfKind.size()).first->second;
    }
    std::vector<std::vector<std::uint32_t>> lists(std::max<size_t>(listOfKind.size(), 1));
    for (std::uint32_t i = 0; i < m_layer.tiles.size(); ++i) {
        if (const std::uint32_t stamp = m_layer.tiles[i].stamp; !m_layer.stamps[stamp].solids.empty())
            lists[listOfStamp[stamp]].push_back(i);
    }
    return lists;
}

void TilePlan::traceSolids()
{
    size_t done = 0;
    for (const std::vector<std::uint32_t>& joining : tilesThatJoin()) {
        OutlineSum sum;
        const TileKind* kind = nullptr;
        for (const std::uint32_t index : joining) {
            if (done++ % tilesBetweenReports == 0)
                m_builder.progress().report(0, 1);
            const PlacedTile& tile = m_layer.tiles[index];
            for (const Polygon& solid : m_layer.stamps[tile.stamp].solids)
                sum.add(solid, {tile.x, tile.y});
            if (m_builder.options().splitIslands)
                kind = m_layer.stamps[tile.stamp].kind;
        }
        for (Polygon& outline : sum.outlines(m_layer.solidsMayOverlap, m_builder.budget())) {
            m_builder.budget().tileOutlines.spend(1);
            m_builder.budget().tileOutlineVertices.spend(vertexCount(outline));
            m_traced.push_back({std::move(outline), kind});
        }
    }
}

TilePlan::Page TilePlan::pageAt(Vec2 point) const
{
    if (m_isOnePage)
        return {};
    return {static_cast<int>(std::floor(point.x / pageSide)), static_cast<int>(std::floor(point.y / pageSide))};
}

void TilePlan::layOutPages()
{
    std::vector<QRect> reaches;
    reaches.reserve(m_layer.stamps.size());
    for (const TileStamp& stamp : m_layer.stamps)
        reaches.push_back(stamp.art.sheet.isNull() ? QRect() : stamp.art.reach());
    const auto reachOf = [&](const PlacedTile& tile) {
        return reaches[tile.stamp].translated(qRound(tile.x), qRound(tile.y));
    };
    QRect whole;
    for (const PlacedTile& tile : m_layer.tiles)
        whole |= reachOf(tile).isEmpty() ? QRect() : reachOf(tile);
    for (const Traced& traced : m_traced)
        whole |= pixelsAround(bounds(traced.outline.outline));
    m_isOnePage = std::max(whole.width(), whole.height()) <= longestSharpSide;

    for (std::uint32_t i = 0; i < m_layer.tiles.size(); ++i) {
        const QRect reach = reachOf(m_layer.tiles[i]);
        if (reach.isEmpty())
            continue;
        const Page first = pageAt({reach.left() + 0.5, reach.top() + 0.5});
        const Page last = pageAt({reach.right() + 0.5, reach.bottom() + 0.5});
        for (int x = first.first; x <= last.first; ++x) {
            for (int y = first.second; y <= last.second; ++y) {
                const auto [entry, isNew] = m_pages.try_emplace({x, y});
                if (isNew)
                    spendOnPicture({}, m_builder.budget());
                entry->second |= m_isOnePage ? reach : reach & QRect(x * pageSide, y * pageSide, pageSide, pageSide);
                m_tilesOfPage[{x, y}].push_back(i);
            }
        }
    }
    m_pixelsForLargeOutlines = 2 * mostImagePixels;
    for (const auto& [page, area] : m_pages) {
        m_builder.budget().paintedPixels.spend(pixelCountOf(area));
        m_pixelsForLargeOutlines += pixelCountOf(area);
    }
}

// Gives the outline a texture. One that no texture could cover, or that has too many vertices, is divided first.
void TilePlan::place(Polygon outline, const TileKind* kind, int longestSide)
{
    const Box box = bounds(outline.outline);
    const QRect reach = pixelsAround(box);
    const Vec2 overhang = overhangOf(box);
    const bool hasArt = !m_pages.empty();
    const bool isLarge = hasArt && !m_isOnePage && std::max(overhang.x, overhang.y) > pageMargin;
    const bool isTooLarge = isLarge && (std::max(reach.width(), reach.height()) > longestSide ||
                                        pixelCountOf(reach) > std::min(mostImagePixels, m_pixelsForLargeOutlines));
    const bool isIntricate = vertexCount(outline) > mostVerticesOfOutline && length(box.size()) > 4;
    if (isTooLarge || isIntricate) {
        m_builder.repaired(Message::tr("outlines too large for one body were divided"), nameOr(m_layer.name, {}));
        const bool isX = isTooLarge ? overhang.x > overhang.y : box.size().x > box.size().y;
        const double middle = isX ? box.center().x : box.center().y;
        const double at = isTooLarge ? nearestPageBorder(middle) : std::round(middle);
        for (Polygon& part : dividedAt(std::exchange(outline, {}), isX, at, m_builder.budget()))
            place(std::move(part), kind, longestSharpSide);
        return;
    }
    size_t texture = m_textures.size();
    if (isLarge)
        m_pixelsForLargeOutlines -= pixelCountOf(reach);
    else if (hasArt)
        texture = m_textureOfPage.try_emplace(pageAt(box.center()), texture).first->second;
    if (hasArt) {
        m_textures.resize(std::max(m_textures.size(), texture + 1));
        m_textures[texture] |= reach.isEmpty() ? QRect(reach.topLeft(), QSize(1, 1)) : reach;
    }
    if (kind)
        m_builder.budget().passedOnBytes.spend(kind->className.size() + bytesOf(kind->properties));
    m_solids.push_back({std::move(outline), reach, texture, kind ? *kind : TileKind()});
}

void TilePlan::findKinds()
{
    const auto saysSomething = [](const TileStamp& stamp) {
        return !stamp.solids.empty() && stamp.kind &&
               (!stamp.kind->className.empty() || !stamp.kind->properties.empty() || !stamp.kind->color.empty());
    };
    if (std::ranges::none_of(m_layer.stamps, saysSomething))
        return;
    std::vector<std::vector<Vec2>> insides;
    for (const TileStamp& stamp : m_layer.stamps) {
        insides.emplace_back(stamp.solids.size());
        std::ranges::transform(stamp.solids, insides.back().begin(), interiorPoint);
    }
    std::vector<Vec2> points;
    std::vector<std::uint32_t> stamps;
    for (const PlacedTile& tile : m_layer.tiles) {
        for (const Vec2 inside : insides[tile.stamp]) {
            points.push_back(inside + Vec2{tile.x, tile.y});
            stamps.push_back(tile.stamp);
        }
    }
    std::vector<Polygon> outlines(m_solids.size());
    std::ranges::transform(m_solids, outlines.begin(), &Solid::outline);
    const std::vector<int> holders = holdersOf(outlines, points);
    std::vector<std::set<std::uint32_t>> stampsOfSolid(m_solids.size());
    for (size_t i = 0; i < holders.size(); ++i) {
        if (holders[i] >= 0)
            stampsOfSolid[holders[i]].insert(stamps[i]);
    }
    const TileKind plain;
    for (size_t i = 0; i < m_solids.size(); ++i) {
        for (const std::uint32_t stamp : stampsOfSolid[i]) {
            const TileKind& kind = m_layer.stamps[stamp].kind ? *m_layer.stamps[stamp].kind : plain;
            m_builder.budget().passedOnBytes.spend(kind.className.size() + bytesOf(kind.properties));
            if (stamp == *stampsOfSolid[i].begin()) {
                m_solids[i].kind = kind;
            } else if (!keepCommon(m_solids[i].kind, kind)) {
                m_builder.leftOut(Message::tr("the classes and properties in which the tiles of one outline differ; "
                                              "import with kinds of tiles apart (--split) to keep them"),
                                  nameOr(m_layer.name, {}));
            }
        }
    }
}

// Lines that meet end to end become one.
void TilePlan::joinLines()
{
    std::vector<std::vector<Vec2>> lines;
    std::multimap<Vec2, size_t> ends;
    for (const PlacedTile& tile : m_layer.tiles) {
        for (const std::vector<Vec2>& line : m_layer.stamps[tile.stamp].lines) {
            lines.push_back(translated(line, {tile.x, tile.y}));
            ends.emplace(lines.back().front(), lines.size() - 1);
            ends.emplace(lines.back().back(), lines.size() - 1);
        }
    }
    const auto grow = [&](std::vector<Vec2>& line) {
        for (auto end = ends.find(line.back()); end != ends.end() && line.front() != line.back();
             end = ends.find(line.back())) {
            std::vector<Vec2> next = std::exchange(lines[end->second], {});
            ends.erase(end);
            if (!next.empty() && next.front() != line.back())
                std::ranges::reverse(next);
            for (size_t i = 1; i < next.size(); ++i)
                extendLine(line, next[i]);
        }
    };
    for (std::vector<Vec2>& first : lines) {
        std::vector<Vec2> line = std::exchange(first, {});
        if (line.empty())
            continue;
        grow(line);
        std::ranges::reverse(line);
        grow(line);
        m_lines.push_back(std::move(line));
    }
}

} // namespace kerf
