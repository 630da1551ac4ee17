#pragma once

#include "core/level/art/backdrop_art.h"
#include "core/level/art/skin.h"
#include "core/level/art/terrain_style.h"
#include "core/level/art/tile_set.h"

namespace apsis {

/// What holds for the whole picture.
struct ArtOptions {
    bool pixel_art = false;
    std::optional<double> camera_snap;
    bool wires = true;
    bool door_guides = true;
    bool dress_blocks = false;
    Extras extras;

    bool operator==(const ArtOptions&) const = default;
    static Fields<ArtOptions> fields();
};

/// Tiles that are kept, to be placed again.
struct KeptStamp {
    TileMap map;  ///< Each of its faces names its own picture.
    Extras extras;

    bool operator==(const KeptStamp&) const = default;
    static Fields<KeptStamp> fields();
};

template <class Item>
using ByName = std::map<std::string, Item>;

/// How a game looks. Nothing in it changes a run.
struct Art {
    std::string name;
    std::optional<ArtOptions> options;
    std::optional<BackdropArt> backdrop;
    ByName<Skin> skins;
    ByName<Animation> animations;  ///< For decor and tiles.
    ByName<TerrainStyle> styles;
    ByName<TileSet> tile_sets;
    ByName<KeptStamp> stamps;
    Extras extras;

    bool operator==(const Art&) const = default;
    static Fields<Art> fields();
    static void visit_parts(auto& self, auto&& visit) {
        visit("options", self.options);
        visit("backdrop", self.backdrop);
        visit("skins", self.skins);
        visit("animations", self.animations);
        visit("styles", self.styles);
        visit("tile_sets", self.tile_sets);
        visit("stamps", self.stamps);
    }
};

/// Null if there is none of that name.
template <class Item>
const Item* find_named(const ByName<Item>& items, const std::string& name) {
    const auto found = items.find(name);
    return found == items.end() ? nullptr : &found->second;
}

}  // namespace apsis
