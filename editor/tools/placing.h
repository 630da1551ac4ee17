#pragma once

#include <functional>

#include "editor/tools/editing.h"

/// What each placing tool adds to the level. The same function gives the ghost under the cursor, the preview while
/// dragging and the result.
namespace apsis {

struct Placing {
    const Editing& editing;
    std::string id;  ///< For the new entity.
    Pointer start;   ///< At the press.
    Pointer now;
    bool dragged = false;
    Points points;  ///< Of a tool that draws an outline or a path: at least one, and snapped.
};

using Place = std::function<void(Edit&, const Placing&)>;

/// Calls `place`, and puts what it adds on the active layer, and under the parent that it lies on.
void place_on_layer(Edit& edit, const Placing& placing, const Place& place);

void place_solid(Edit& edit, const Placing& placing);
/// Cuts the outline out of every solid that it reaches.
void carve_solids(Edit& edit, const Placing& placing);
/// A run of blocks from the press to the pointer, whose ends meet. A slope is flipped where that follows the pointer
/// better.
void place_ground_run(Edit& edit, const Placing& placing);
void place_prefab(Edit& edit, const Placing& placing);
void place_planet(Edit& edit, const Placing& placing);
void place_well(Edit& edit, const Placing& placing);
void place_line_well(Edit& edit, const Placing& placing);
void place_zone(Edit& edit, const Placing& placing);
void place_ground(Edit& edit, const Placing& placing);
void place_hazard(Edit& edit, const Placing& placing);
void place_platform(Edit& edit, const Placing& placing);
/// A click gives one that spins, and a drag one that goes along it.
void place_mover(Edit& edit, const Placing& placing);
void place_room(Edit& edit, const Placing& placing);
void place_decor(Edit& edit, const Placing& placing);
/// One of the type that is in hand, as the tool of its kind would place it.
void place_typed(Edit& edit, const Placing& placing);
/// At the press, or over the box that is dragged out.
Place place_box(Kind kind);
/// At the pointer, upright under the gravity there.
Place place_floating(Kind kind);
/// The same for a click, and a box for a drag.
void place_marker(Edit& edit, const Placing& placing);
void place_spawn(Edit& edit, const Placing& placing);
Place place_standing(Kind kind);

/// The sprites on offer, by name. The level's hide its libraries', and those the starter set's.
std::vector<std::pair<std::string, const Sprite*>> sprites_on_offer(const Settings& settings,
                                                                    const ToolOptions& options);

/// Makes sure that the level has a sprite that is on offer.
void adopt_sprite(Level& level, const std::string& name, const ToolOptions& options);

}  // namespace apsis
