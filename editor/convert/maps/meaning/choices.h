#pragma once

#include "core/level/field.h"
#include "editor/convert/maps/foreign_game.h"

/// What the things of a game are to become. `guess_choices` fills these in, and the user may then change any.
namespace apsis {

/// What tiles become, or the shapes of an object layer.
enum class TileRole {
    as_layer,  ///< Only for tiles of a class: whatever their layer's other tiles become.
    art,
    shapes,  ///< Solid only where a tile has collision shapes, or an object's `bodyType` is `static`.
    solid,
    ice,
    one_way,
    water,
    ladder,
    deadly,
    // With these, each tile becomes a thing of that kind.
    pickup,
    enemy,
    checkpoint,
    spawn,
    goal,
};

constexpr std::array<std::string_view, 14> tile_role_names{"as_layer", "art",        "shapes", "solid",  "ice",
                                                           "one_way",  "water",      "ladder", "deadly", "pickup",
                                                           "enemy",    "checkpoint", "spawn",  "goal"};

std::string_view name_of(TileRole role);
std::optional<TileRole> tile_role_called(std::string_view name);
/// Whether the player can stand on it.
bool is_ground(TileRole role);
bool makes_things(TileRole role);

enum class TileGroup { tile_layer, value, tile_class, object_layer };

struct TileChoice {
    std::string name;  ///< A layer's; or the layer's, a colon, and an IntGrid's value or a class of tiles.
    TileGroup group = TileGroup::tile_layer;
    TileRole role = TileRole::art;
    TileRole guess = TileRole::art;
    std::size_t count = 0;  ///< Of cells or shapes.
    bool has_shapes = false;
    TileFace picture;  ///< Of its commonest tile, which may be only a colour.

    bool operator==(const TileChoice&) const = default;
};

/// Those that make sense for it.
std::vector<TileRole> roles_for(const TileChoice& choice);

/// With the first, a picture is decor, text a sign, a shape in a solid layer ground, and anything else a marker.
constexpr std::array<std::string_view, 22> import_kinds{
    "automatic", "spawn", "goal",   "checkpoint", "hazard",       "pickup",  "enemy", "solid",
    "one_way",   "ice",   "ladder", "water",      "button",       "trigger", "door",  "platform",
    "pad",       "crate", "ball",   "well",       "gravity_zone", "marker"};
constexpr std::string_view automatic_kind = import_kinds.front();

struct KindChoice {
    std::string type;  ///< See `type_of`.
    std::string kind;  ///< One of `import_kinds`.
    std::string guess;
    std::size_t count = 0;
    TileFace picture;  ///< Of the first, which may be only a colour.

    bool operator==(const KindChoice&) const = default;
};

/// Which maps are rooms of one level.
enum class Joining { automatic, apart, together };
constexpr std::array<std::string_view, 3> joining_names{"automatic", "apart", "together"};

struct ImportChoices {
    static constexpr Range scales{0.01, 100};

    double scale = 1;
    std::vector<TileChoice> tiles;
    std::vector<KindChoice> kinds;
    Joining joining = Joining::automatic;
    AutoTiles auto_tiles = AutoTiles::live;  ///< The game is to have been read with it.
    bool ends_with_pickups = true;           ///< A level that has no exit is won by taking them all.
    Grants tuning;                           ///< What is changed in the player that an import would have.

    bool operator==(const ImportChoices&) const = default;
};

/// Whether Apsis wrote it. What it wrote comes back as it was, but for the edits, whatever is chosen.
bool is_own_export(const ForeignMap& map);
bool is_own_export(const ForeignGame& game);
/// Whether the chosen tuning holds in all its levels, since none is such a map.
bool takes_tuning(const ForeignGame& game);

/// An object's type, or else its name, or else its layer's name in brackets.
std::string type_of(const ForeignObject& object, const ForeignLayer& layer);

}  // namespace apsis
