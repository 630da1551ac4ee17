#pragma once

#include "core/base/result.h"
#include "core/level/field.h"
#include "editor/convert/maps/read_game.h"

/// A Tiled map or an LDtk project as a level: `read_map`, then `guess_choices`, then `build_level`.
namespace apsis {

/// Whether Apsis wrote it. What it wrote comes back as it was, but for the edits, whatever is chosen.
bool is_own_export(const ForeignMap& map);
bool is_own_export(const ForeignGame& game);

enum class Solidity {
    none,
    marked,  ///< Only the tiles with collision shapes, and the objects whose `bodyType` is `static`.
    all,
};

struct SolidChoice {
    std::string name;  ///< A layer's; or for an IntGrid's value, the layer's, a colon and the value's.
    Solidity solidity = Solidity::none;
    bool has_marked = false;

    bool operator==(const SolidChoice&) const = default;
};

struct KindChoice {
    std::string type;  ///< See `type_of`.
    std::string kind;  ///< One of `import_kinds`.
    std::size_t count = 0;

    bool operator==(const KindChoice&) const = default;
};

struct ImportChoices {
    static constexpr Range scales{0.01, 100};

    double scale = 1;
    std::vector<SolidChoice> solids;
    std::vector<KindChoice> kinds;

    bool operator==(const ImportChoices&) const = default;
};

/// With the first, a picture is decor, text a sign, a shape in a solid layer ground, and anything else a marker.
constexpr std::array<std::string_view, 18> import_kinds{
    "automatic", "spawn",    "goal", "checkpoint", "hazard", "pickup", "solid", "button",       "trigger",
    "door",      "platform", "pad",  "crate",      "ball",   "enemy",  "well",  "gravity_zone", "marker"};

/// An object's type, or else its name, or else its layer's name in brackets.
std::string type_of(const ForeignObject& object, const ForeignLayer& layer);
/// The name under which a face's solidity is chosen; empty for an IntGrid's art.
std::string solid_name_of(const ForeignLayer& layer, const FaceSource& source);
bool is_marked_solid(const ForeignObject& object);

ImportChoices guess_choices(const ForeignGame& game);

struct Imported {
    Level level;
    Names dropped;
    Names warnings;
};

/// It fails if the level would pass a limit of the format.
Result<Imported> build_level(const ForeignGame& game, const ImportChoices& choices);

}  // namespace apsis
