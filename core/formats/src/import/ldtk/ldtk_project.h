#pragma once

#include "import/common/json_values.h"
#include "import/tiles/tile_layer.h"

// What the levels of an LDtk project share. The unit is a pixel, and y is down.

namespace kerf {

/// The cells that a field's points are counted in.
struct LdtkGrid {
    Vec2 origin;
    double cellSize = 0;
};

/// The number at `key`, which is a uid. Nothing if it is absent or null.
std::optional<long long> ldtkUid(const CheckedJson& object, std::string_view key);

class LdtkProject {
public:
    /// Reads the definitions, and adds those of the entities to the builder's classes.
    LdtkProject(const SourceFile& file, LevelBuilder& builder);

    /// Nothing for a uid that the project does not define.
    std::optional<CheckedJson> layerDefinition(const CheckedJson& layer) const;
    std::optional<CheckedJson> entityDefinition(const CheckedJson& entity) const;
    /// What an IntGrid's value stands for. It lives as long as the project.
    const TileKind& kindOf(const CheckedJson& layer, long long value);

    /// The image of a tileset, and the side of its tiles. Null if it cannot be read, which the report then tells.
    std::pair<QImage, double> tileset(std::optional<long long> uid);
    /// The file that shows an image which the project names: itself, or a made picture if games cannot read it.
    std::string shownFile(const std::string& named, const std::string& name);
    /// A made picture of a rectangle in a tileset. Empty if there is none.
    std::string pictureOf(const std::optional<CheckedJson>& rectangle, const std::string& name);

    Id entityId(const std::string& iid) const { return m_builder.idFor("entity " + iid); }
    /// Adds the `fieldInstances` of an entity or a level, each under its name after `prefix`.
    void readFields(const CheckedJson& owner, const LdtkGrid& grid, const std::string& prefix, Properties& properties);

private:
    std::optional<Property> valueOf(const CheckedJson& value, std::string_view type, const LdtkGrid& grid);
    std::optional<ClassField> fieldOf(const CheckedJson& definition) const;
    void addClass(const CheckedJson& definition);

    const SourceFile& m_file;
    LevelBuilder& m_builder;
    TileSheets m_sheets;
    std::map<long long, CheckedJson> m_layers;
    std::map<long long, CheckedJson> m_entities;
    std::map<long long, CheckedJson> m_tilesets;
    std::map<std::string, std::vector<std::string>, std::less<>> m_enums;
    std::map<std::pair<long long, long long>, TileKind> m_kinds;
    std::map<std::string, std::string> m_pictures;
};

} // namespace kerf
