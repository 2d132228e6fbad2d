#include "import/common/json_values.h"
#include "import/common/scanner.h"
#include "import/importers.h"
#include "import/sprite/sprite_bodies.h"

#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/formats/sprites.h>

#include <QRegularExpression>

#include <set>

// The JSON that Aseprite and TexturePacker write beside a sheet, and that many other packers copy.

namespace kerf {
namespace {

constexpr Range atlasPixels{-1e6, 1e6};

using NamedEntries = std::vector<std::pair<std::string, CheckedJson>>;

bool listsFrames(const CheckedJson& page)
{
    const auto frames = page.kind() == CheckedJson::Kind::Object ? page.find("frames") : std::nullopt;
    return frames && (frames->kind() == CheckedJson::Kind::Object || frames->kind() == CheckedJson::Kind::Array);
}

bool isAtlas(const SourceFile& file)
{
    if (!file.hasKey("textures"))
        return file.json && listsFrames(*file.json);
    const CheckedJson pages = file.json->at("textures");
    return pages.kind() == CheckedJson::Kind::Array && pages.size() > 0 && listsFrames(pages.items().front());
}

// It sorts "walk 2" before "walk 10".
std::string withPaddedNumbers(const std::string& name)
{
    constexpr size_t digits = 10;
    std::string padded;
    for (size_t at = 0; at < name.size();) {
        const size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
        if (end > at)
            padded.append(digits - std::min(digits, end - at), '0');
        padded.append(name, at, end + 1 - at);
        at = end + 1;
    }
    return padded;
}

NamedEntries entriesOf(const CheckedJson& frames)
{
    NamedEntries entries;
    if (frames.kind() == CheckedJson::Kind::Array) {
        for (const CheckedJson& entry : frames.items())
            entries.emplace_back(textOr(entry, "filename", textOr(entry, "name")), entry);
        return entries;
    }
    std::multimap<std::string, std::pair<std::string, CheckedJson>> sorted;
    for (const auto& member : frames.members())
        sorted.emplace(withPaddedNumbers(member.first), member);
    entries.reserve(sorted.size());
    for (const auto& [order, member] : sorted)
        entries.push_back(member);
    return entries;
}

std::string withoutImageSuffix(const std::string& name)
{
    static const QRegularExpression suffix(R"(\.(png|jpe?g|gif|bmp|tga|tiff?|webp|psd|svg|ase|aseprite)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(name).remove(suffix).toStdString();
}

Vec2 pairAt(const CheckedJson& object, std::string_view x, std::string_view y)
{
    return {object.at(x).number(atlasPixels), object.at(y).number(atlasPixels)};
}

// Aseprite has pivots only in slices. Each key holds from its frame on, and the first slice with a pivot counts.
std::map<double, Vec2> slicePivotsOf(const CheckedJson& meta)
{
    for (const CheckedJson& slice : itemsAt(meta, "slices")) {
        std::map<double, Vec2> pivots;
        for (const CheckedJson& key : itemsAt(slice, "keys")) {
            if (const auto pivot = key.find("pivot"))
                pivots[numberOr(key, "frame")] = pairAt(key.at("bounds"), "x", "y") + pairAt(*pivot, "x", "y");
        }
        if (!pivots.empty())
            return pivots;
    }
    return {};
}

// Packed as polygons, a sprite's rectangle may hold parts of others.
QPainterPath stencilOf(const CheckedJson& entry, ImportBudget& budget)
{
    const std::vector<CheckedJson> points = itemsAt(entry, "verticesUV");
    QPainterPath stencil;
    stencil.setFillRule(Qt::WindingFill);
    for (const CheckedJson& triangle : points.empty() ? points : itemsAt(entry, "triangles")) {
        QPolygonF corners;
        for (const CheckedJson& index : triangle.items()) {
            budget.joinedVertices.spend(1);
            const Vec2 point = points[index.integer({0, static_cast<double>(points.size() - 1)})].point(atlasPixels);
            corners.append({point.x, point.y});
        }
        stencil.addPolygon(corners);
    }
    return stencil;
}

class AtlasReader {
public:
    explicit AtlasReader(LevelBuilder& builder) : m_builder(builder) {}

    void readIndex(const SourceFile& file)
    {
        const CheckedJson& root = *file.json;
        const CheckedJson meta = root.find("meta").value_or(root);
        if (root.find("animations") || !itemsAt(meta, "frameTags").empty())
            m_builder.leftOut(Message::tr("animations; each of their frames is a body"));
        if (!file.hasKey("textures")) {
            readPage(file, root.at("frames"), meta);
            return;
        }
        for (const CheckedJson& page : root.at("textures").items())
            readPage(file, page.at("frames"), page);
    }

    void finish()
    {
        if (m_frames.empty())
            throw Error(Message::tr("the sheet has no frames"));
        arrange();
        m_builder.settings().pixelArt =
            std::ranges::all_of(m_sheets, [](const auto& sheet) { return isPixelArt(sheet.second); });
        addSpriteBodies(m_frames, {}, m_builder);
    }

private:
    // Aseprite names no image unless it wrote both files at once, and older versions name it by its full path.
    static std::string sheetPath(const SourceFile& file, const std::string& named)
    {
        const std::string beside = named.empty() ? file.stem + ".png" : named.substr(named.find_last_of("/\\") + 1);
        for (const std::string& candidate : {named, beside}) {
            if (std::string path = file.resolve(candidate); isPlainFile(path))
                return path;
        }
        throw Error(Message::tr("there is no such file")
                        .at(Message::tr("image \"%1\"").arg(excerpt(named.empty() ? beside : named))));
    }

    const QImage& sheetAt(const std::string& path)
    {
        const auto [entry, isNew] = m_sheets.try_emplace(path);
        QImage& sheet = entry->second;
        if (isNew) {
            const QString name = QString::fromStdString(path);
            atPlace(Message::tr("image \"%1\"").arg(excerpt(path.substr(path.rfind('/') + 1))), [&] {
                const QSize size = imageSize(name);
                m_pixels.spend(qint64{size.width()} * size.height());
                sheet = decodeImage(readFile(name)).convertToFormat(QImage::Format_ARGB32);
            });
        }
        return sheet;
    }

    void readPage(const SourceFile& file, const CheckedJson& frames, const CheckedJson& meta)
    {
        const std::string path = sheetPath(file, textOr(meta, "image"));
        const QImage& sheet = sheetAt(path);
        if (const auto size = meta.find("size");
            size && pairAt(*size, "w", "h") != Vec2{1.0 * sheet.width(), 1.0 * sheet.height()}) {
            m_builder.repaired(Message::tr(
                "the image has another size than the sheet states; check that both are of the same export"));
        }
        const std::map<double, Vec2> slicePivots = slicePivotsOf(meta);
        double index = 0;
        for (const auto& [name, entry] : entriesOf(frames)) {
            m_entries.spend(1);
            m_builder.budget().textBytes.spend(name.size() + path.size());
            const std::string own = name.empty() ? file.stem + '.' + std::to_string(m_frames.size() + 1) : name;
            SpriteFrame frame{withoutImageSuffix(own), "frame " + own, path, sheet};
            if (const int count = ++m_keyCounts[frame.key]; count > 1)
                frame.key += ' ' + std::to_string(count);
            if (const auto later = slicePivots.upper_bound(index++); later != slicePivots.begin())
                frame.pivot = std::prev(later)->second;
            readFrame(entry, std::move(frame));
        }
    }

    void readFrame(const CheckedJson& entry, SpriteFrame frame)
    {
        const CheckedJson box = entry.at("frame");
        const auto whole = [&](std::string_view key) { return qRound(box.at(key).number({0, atlasPixels.max})); };
        const QSize upright(whole("w"), whole("h"));
        frame.isRotated = flagOr(entry, "rotated");
        frame.area = {{whole("x"), whole("y")}, frame.isRotated ? upright.transposed() : upright};
        if (upright.isEmpty()) {
            m_builder.leftOut(Message::tr("frames without a solid pixel"), nameOr(frame.name, {}));
            return;
        }
        if (!frame.sheet.rect().contains(frame.area)) {
            box.fail(Message::tr("the frame reaches past the image's %1 x %2 pixels")
                         .arg(frame.sheet.width())
                         .arg(frame.sheet.height()));
        }
        frame.stencil = stencilOf(entry, m_builder.budget());
        if (const auto kept = entry.find("spriteSourceSize"))
            frame.corner = pairAt(*kept, "x", "y");
        const auto untrimmed = entry.find("sourceSize");
        const Vec2 own{1.0 * upright.width(), 1.0 * upright.height()};
        const Vec2 size = untrimmed ? pairAt(*untrimmed, "w", "h") : own;
        if (const auto pivot = entry.find("pivot") ? entry.find("pivot") : entry.find("anchor")) {
            const Vec2 share = pairAt(*pivot, "x", "y");
            frame.pivot = {share.x * size.x, share.y * size.y};
        }
        m_sizes.push_back({std::max(size.x, frame.corner.x + own.x), std::max(size.y, frame.corner.y + own.y)});
        m_frames.push_back(std::move(frame));
    }

    // A packer's order means nothing, and turned frames would overlap once upright. So they stand in rows of their own.
    void arrange()
    {
        double area = 0;
        for (const Vec2 size : m_sizes)
            area += size.x * size.y;
        const double gap = std::ceil(0.2 * std::sqrt(area / static_cast<double>(m_sizes.size())));
        const double width = 2 * std::sqrt(area);
        Vec2 at;
        double bottom = 0;
        for (size_t i = 0; i < m_frames.size(); ++i) {
            if (at.x > width)
                at = {0, bottom + gap};
            m_frames[i].corner += at;
            if (std::optional<Vec2>& pivot = m_frames[i].pivot)
                *pivot += at;
            bottom = std::max(bottom, at.y + m_sizes[i].y);
            at.x += m_sizes[i].x + gap;
        }
    }

    LevelBuilder& m_builder;
    Budget m_entries{50'000, Message::tr("more than the limit of %1 frames")};
    Budget m_pixels{4 * mostImagePixels, Message::tr("the images have more than the limit of %1 million pixels"),
                    1'000'000};
    std::map<std::string, QImage> m_sheets;
    std::map<std::string, int> m_keyCounts;
    std::vector<SpriteFrame> m_frames;
    std::vector<Vec2> m_sizes; ///< Of each frame before it was trimmed.
};

void readAtlas(const SourceFile& file, LevelBuilder& builder)
{
    AtlasReader reader(builder);
    reader.readIndex(file);
    // For PixiJS, TexturePacker writes a file for each page, and each names all the others.
    std::set<std::string> seen{file.path};
    for (const CheckedJson& other : itemsAt(file.json->find("meta").value_or(*file.json), "related_multi_packs")) {
        if (!seen.insert(file.resolve(other.text())).second)
            continue;
        const SourceFile page = file.linked(other.text(), builder.budget());
        atPlace(Message::verbatim(excerpt(other.text())), [&] {
            if (!isAtlas(page))
                throw Error(Message::tr("the sheet has no frames"));
            reader.readIndex(page);
        });
    }
    reader.finish();
}

} // namespace

Importer atlasImporter()
{
    return {Message::tr("Aseprite or TexturePacker sheet"), {"json"}, ImportKind::Sprite, isAtlas, readAtlas};
}

} // namespace kerf
