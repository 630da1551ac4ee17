#pragma once

#include "editor/convert/maps/foreign_map.h"

/// The parts of a Tiled map that may lie in other files: tilesets, templates, and so objects and their properties.
namespace apsis {

/// The bits of a gid. The fourth flag turns hexagonal tiles, and is passed over.
namespace gid_bits {
constexpr std::uint32_t flip_x = 1U << 31U;
constexpr std::uint32_t flip_y = 1U << 30U;
constexpr std::uint32_t swapped = 1U << 29U;
constexpr std::uint32_t number = (1U << 28U) - 1;
}  // namespace gid_bits

inline Flips flips_of(std::uint32_t gid) {
    return {(gid & gid_bits::flip_x) != 0, (gid & gid_bits::flip_y) != 0, (gid & gid_bits::swapped) != 0};
}

/// In px, where a map does not say.
constexpr int tiled_usual_cell = 32;

struct Tileset {
    ForeignFile file;
    Node node;
    std::map<std::int64_t, Node> tiles;  ///< Those that it says more of.
    std::string tag;                     ///< See FaceSource::tileset_of.
};

struct TiledTile {
    const Tileset* tileset = nullptr;
    int number = 0;
    TileFace face;  ///< With its size and offset in px.
    std::string type;
    Properties properties;
};

class TiledParts {
public:
    TiledParts(ForeignFile map, Notes& dropped) : map_(std::move(map)), dropped_(dropped) {}

    /// `file` is the map or the template whose tilesets the gid counts through. It lasts as long as this does.
    const TiledTile& tile(const ForeignFile& file, std::uint32_t gid);
    ForeignObject object(Node node);
    /// Lays the owner's properties over those given.
    Properties properties(const ForeignFile& file, Node owner, Properties all = {});
    /// `#rrggbb`, or empty.
    std::string color(Node node);
    /// As declared, or else as the file has it.
    Vec2 picture_size(const ForeignFile& file, Node owner);
    /// The tilesets and templates that have been read, and the tilesets that the map names but has not needed.
    Names linked_files() const;

private:
    const ForeignFile& linked(const std::string& path);
    const std::map<std::uint32_t, const Tileset*>& tilesets_of(const ForeignFile& file);
    void read_tileset(Tileset& tileset);
    void cut_from_sheet(TiledTile& tile);
    void add_collision(TileFace& face, Node tile);
    void describe(TiledTile& tile);
    void add_properties(Properties& all, const ForeignFile& file, Node holder, const std::string& prefix);
    void add_property(Properties& all, const ForeignFile& file, const std::string& name, const std::string& type,
                      Node value);
    void add_shape(ForeignObject& object, Node node);
    /// The object's templates, from the furthest, and then itself, each with the file that it is in.
    std::vector<std::pair<const ForeignFile*, Node>> template_chain(Node object);

    ForeignFile map_;
    Notes& dropped_;
    std::map<std::string, ForeignFile> files_;
    std::map<std::string, Tileset> tilesets_;
    std::map<std::string, std::map<std::uint32_t, const Tileset*>> first_gids_;
    std::map<std::pair<const Tileset*, int>, TiledTile> tiles_;
    std::map<std::string, Vec2> picture_sizes_;
    std::size_t values_ = 0;  ///< Properties and points handed out. A template could multiply them without end.
};

inline Vec2 pair_of(Node node, std::string_view x, std::string_view y, double absent = 0) {
    return {node[x].number(absent), node[y].number(absent)};
}

}  // namespace apsis
