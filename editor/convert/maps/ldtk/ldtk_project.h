#pragma once

#include <set>
#include "editor/convert/maps/foreign_game.h"

/// The parts of the LDtk reader. Each throws a Refusal.
namespace apsis::ldtk {

/// In px, where a project does not say.
constexpr int usual_grid = 16;
constexpr std::int64_t largest_tile_id = 1'000'000'000;

/// The first that is there. Old projects lack many of the values that later ones copy from their definitions.
Node first_of(Node own, Node otherwise);
Vec2 vector_in(Node list);
/// Empty if it holds none.
std::string color_in(Node node);
Names texts_in(Node list);

struct Tileset {
    std::string name;
    std::string image;  ///< Empty for LDtk's own icons, which are no file of the project's.
    bool is_readable = false;
    bool is_damaged = false;  ///< Its file is there, and is not readable.
    double side = usual_grid;
    int margin = 0;
    int spacing = 0;
    int columns = 1;
    std::string opaque_tiles;         ///< A '1' at the id of each tile that nothing shows through.
    std::map<int, FaceSource> about;  ///< By id, the tiles that have tags or custom data.

    /// The column and the row of a tile.
    Vec2 place_of(int id) const { return Cell{id / columns, id % columns}.corner(); }
    int id_at(Vec2 place) const { return static_cast<int>(place.y * columns + place.x); }
    Rect region_of(int id) const { return {Vec2{1, 1} * margin + place_of(id) * (side + spacing), {side, side}}; }
    bool is_opaque(int id) const { return id < std::ssize(opaque_tiles) && opaque_tiles[id] == '1'; }
    /// What keeps its tiles still: LDtk shows only the first frame of an Aseprite file.
    std::string animation() const;
};

/// One of the values that an IntGrid defines.
struct GridValue {
    int number = 0;
    std::string name;  ///< Or else its number.
    std::string color;
    int group = 0;
    std::string group_name;
};

struct LayerDefinition {
    Node node;
    std::string id;
    std::string name;
    std::size_t place = 0;  ///< From the back, after the levels' backgrounds.
    std::vector<GridValue> values;
};

/// A project's definitions, and the game that it is being read into.
class Project {
public:
    static constexpr std::size_t most_grid_values = 1000;
    static constexpr std::int64_t largest_grid_value = 1'000'000;

    Project(const ForeignFile& source, AutoTiles wanted);

    /// Each is by its uid. What the project lacks is null, or absent.
    const Tileset* tileset(Node uid) const;
    const LayerDefinition* layer(Node uid) const;
    Node entity(Node uid) const;
    Node field(Node uid) const;
    const std::map<std::string, LayerDefinition>& layers() const { return layers_; }

    /// A rectangle of a tileset, as the icon of the named entity. Blank if there is none, or it has no file.
    TileFace icon(Node rectangle, const std::string& owner);
    /// Names what does not come across, once however often it applies.
    void drop(const std::string& sentence);
    /// Counts cells that are no stored tiles, and refuses too many.
    void count_cells(std::size_t count);
    /// Counts text that is copied from a definition to each thing that uses it, and refuses too much.
    void count_copies(const Names& texts, const Properties& properties = {});

    const ForeignFile& file;
    const AutoTiles auto_tiles;
    ForeignGame game;

private:
    std::map<std::string, Tileset> tilesets_;
    std::map<std::string, LayerDefinition> layers_;
    std::map<std::string, Node> entities_;
    std::map<std::string, Node> fields_;
    std::set<std::string> dropped_;
    std::size_t cells_ = 0;
    std::size_t copied_bytes_ = 0;
};

}  // namespace apsis::ldtk
