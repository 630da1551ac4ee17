#pragma once

#include "editor/document/document.h"
#include "editor/document/tile_stamp.h"
#include "editor/tools/pins.h"
#include "editor/tools/spatial_cache.h"

namespace apsis {

/// All that a tool learns from the mouse and keyboard.
struct Pointer {
    Vec2 at;           ///< In the world.
    double pixel = 1;  ///< The size in the world of one px of the interface.
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    int clicks = 1;  ///< 2 for the second press of a double click.
};

struct ToolOptions {
    double grid = 16;
    bool snap = true;         ///< To the grid.
    bool snap_points = true;  ///< To other things' points and edges.
    bool snap_surfaces = true;
    std::string sprite;             ///< The one that the Ground tool places.
    std::string type;               ///< The id of the one that the Type tool places.
    Sprites starter;                ///< On offer in every level, and copied into it when first placed.
    Decor decor;                    ///< What the Decor tool places.
    bool tunes_shared_file = true;  ///< Otherwise a change to a shared tuning is this level's alone.
    Level prefab;                   ///< What the Stamp tool places.
    TileStamp tiles = TileStamp::of({.color = "#6b7399"});  ///< What the tile tools paint.
    bool random_tiles = false;                              ///< Each cell takes one of them, instead of their pattern.
};

/// How a level's layers are being worked on, by id. It is no part of the level, and no step of history.
struct LayerView {
    std::set<std::string> hidden;
    std::set<std::string> locked;
    std::string active;  ///< Where new things go; if empty, the default layer.

    bool operator==(const LayerView&) const = default;
    /// Whether the layer is shown and not locked.
    bool is_open(const std::string& layer) const { return !hidden.contains(layer) && !locked.contains(layer); }
};

/// What a tool works on.
struct Editing {
    Document& document;
    SpatialCache& spatial_cache;
    const ToolOptions& options;
    Vec2 view_centre;
    const LayerView& layers;
    Pins& pins;
    TileStamp& picked_tiles;  ///< The options' own, for the tool that picks them.

    /// Of the level as it is shown.
    const Stage& stage() const { return spatial_cache.stage(document.shown(), layers.hidden); }
    /// Of the level at rest.
    const Family& family() const { return spatial_cache.family(document.level()); }
    /// The one selected entity as it is shown, or null.
    const Entity* selected() const;
    /// Whether its layer lets it be selected.
    bool can_touch(const Entity& entity) const {
        return layers.is_open(document.level().settings().layer_id_of(entity));
    }
    /// Itself, or as a part of an instance that is.
    bool is_selected(const Entity& entity) const;
    /// Whether a preview is changing it, or one of its forebears.
    bool is_being_changed(const Entity& entity) const;
    /// Takes out what is gone, or cannot be touched.
    void drop_untouchable(Selection& selection) const;
    /// Whether the active layer can take something new.
    bool can_place() const { return can_touch({.layer = layers.active}); }

    /// Changes the settings, with any change to the tuning going to the shared file or the level, as the user has
    /// chosen.
    void retune(Level& level, const std::function<void(Settings&)>& change) const;

    /// How far parallax moves an entity in the present view, and the entity as it is seen there.
    Vec2 shift_of(const Entity& entity) const;
    Entity as_seen(Entity entity) const;
};

}  // namespace apsis
