#include "editor/workspace/action_table.h"
#include "editor/workspace/clip_commands.h"
#include "editor/workspace/layer_commands.h"
#include "editor/workspace/picture_commands.h"
#include "editor/workspace/sharing_commands.h"
#include "editor/workspace/sprite_commands.h"
#include "editor/workspace/tile_commands.h"
#include "editor/workspace/workshop.h"
#include "editor/workspace/world_commands.h"

namespace apsis {
namespace {

bool shares_player(const Workspace& w) {
    return !w.document().level().settings().player_base.path.empty();
}

void add_sharing_actions(Actions& all) {
    all.push_back({"level.share_player",
                   "Move the tuning to a shared file…",
                   {},
                   "Writes the player's tuning to a file that other levels can use.",
                   browse_to_share_player,
                   Mode::edit});
    all.push_back({"level.use_player",
                   "Use a shared player file…",
                   {},
                   "Takes the player's tuning from a file.",
                   browse_to_use_player,
                   Mode::edit});
    all.push_back({"level.own_player",
                   "Keep the tuning in this level",
                   {},
                   "Copies the shared tuning in, and stops following its file.",
                   unshare_player,
                   Mode::edit,
                   shares_player});
    all.push_back({"level.share_sprites",
                   "Move the sprites to a shared file…",
                   {},
                   "Moves all of the level's own sprites to a file that other levels can use.",
                   [](Workspace& w) { browse_to_share_sprites(w, std::nullopt); },
                   Mode::not_play,
                   [](const Workspace& w) { return !w.document().level().settings().sprites.empty(); }});
    all.push_back({"level.use_sprites",
                   "Use a shared sprites file…",
                   {},
                   "Offers that file's sprites in this level.",
                   browse_to_use_sprites,
                   Mode::not_play});
}

void add_world_actions(Actions& all) {
    const auto has_world = [](const Workspace& w) { return w.world.has_value(); };
    all.push_back({"world.new", "New world…", {}, "Starts a list of levels in playing order.", browse_to_make_world});
    all.push_back(
        {"world.open", "Open a world…", {}, "Shows a world's levels in the World panel.", browse_to_open_world});
    all.push_back({"world.add_current",
                   "Add this level to the world",
                   {},
                   "Lists the open level last in the world.",
                   add_level_to_world,
                   Mode::any,
                   has_world});
    all.push_back({"world.add",
                   "Add a level to the world…",
                   {},
                   "Lists a level's file last in the world.",
                   browse_to_add_to_world,
                   Mode::any,
                   has_world});
    all.push_back({"world.undo",
                   "Undo the world's last change",
                   {},
                   "The world's file is saved at each change; this takes one back.",
                   undo_world,
                   Mode::any,
                   [](const Workspace& w) { return w.world && !w.world->earlier.empty(); }});
    all.push_back({"world.close", "Close the world", {}, "Its levels stay open.", close_world, Mode::any, has_world});
}

void add_tile_actions(Actions& all) {
    all.push_back({"level.add_tiles",
                   "Add a tile layer from a picture…",
                   {},
                   "Cuts a picture into a palette of tiles to paint with.",
                   browse_to_add_tiles,
                   Mode::edit});
    all.push_back({"level.tiles_flip_x",
                   "Flip the tiles in hand across",
                   {"Alt+H"},
                   "Mirrors what is painted next from left to right.",
                   [](Workspace& w) { w.tool_options.tiles = w.tool_options.tiles.mirrored(true); },
                   Mode::edit});
    all.push_back({"level.tiles_flip_y",
                   "Flip the tiles in hand down",
                   {"Alt+V"},
                   "Mirrors what is painted next from top to bottom.",
                   [](Workspace& w) { w.tool_options.tiles = w.tool_options.tiles.mirrored(false); },
                   Mode::edit});
    all.push_back({"level.tiles_turn",
                   "Turn the tiles in hand",
                   {"Alt+R"},
                   "Turns what is painted next a quarter clockwise.",
                   [](Workspace& w) { w.tool_options.tiles = w.tool_options.tiles.turned_clockwise(); },
                   Mode::edit});
}

void add_tool_action(Actions& all, const Tool& tool) {
    const auto take_up = [&tool](Workspace& w) {
        const bool again = &w.canvas.tool() == &tool;
        w.canvas.choose(w.editing(), tool);
        if (tool.id == "ground" || tool.id == "brush") w.bottom_panel = BottomPanel::sprites;
        if (tool.id.starts_with("tile")) w.bottom_panel = BottomPanel::tiles;
        if (tool.id == "decor" && (again || w.tool_options.decor.image.empty())) browse_for_decor(w);
    };
    const bool in_workshop = tool.shelf == Tool::Shelf::workshop;
    all.push_back({(in_workshop ? "workshop." : "tool.") + std::string(tool.id),
                   std::string(tool.label),
                   {std::string(tool.shortcut)},
                   std::string(tool.help),
                   take_up,
                   in_workshop ? Mode::workshop : Mode::edit,
                   {},
                   [&tool](const Workspace& w) { return &w.canvas.tool() == &tool; }});
}

}  // namespace

void add_level_actions(Actions& all) {
    const auto adding_layer = [](LayerRole role) {
        return [role](Workspace& w) {
            w.document().select({});
            activate_layer(w, add_layer(w, role));
        };
    };
    const auto edit_sprite = [](Workspace& w) {
        const Entity* block = w.document().selected();
        open_workshop(w, block && block->is<Ground>() ? block->as<Ground>()->sprite : w.tool_options.sprite);
    };
    all.push_back({"level.settings", "Level and player settings", {}, "Shows them in the inspector.", [](Workspace& w) {
                       close_workshop(w);
                       w.document().select({});
                   }});
    all.push_back({"level.problems", "Problems", {}, "Lists the level's errors and warnings.", [](Workspace& w) {
                       w.bottom_panel = BottomPanel::problems;
                   }});
    all.push_back({"level.add_layer",
                   "Add a layer",
                   {},
                   "Adds a layer in front, and makes it the one that new things go on.",
                   adding_layer(LayerRole::plain),
                   Mode::edit});
    all.push_back({"level.add_backdrop",
                   "Add a backdrop layer",
                   {},
                   "Its decor and signs move slower than the level, as far things do.",
                   adding_layer(LayerRole::backdrop),
                   Mode::edit});
    all.push_back({"level.add_foreground",
                   "Add a foreground layer",
                   {},
                   "Its decor and signs move faster than the level, as near things do.",
                   adding_layer(LayerRole::foreground),
                   Mode::edit});
    all.push_back({"level.add_sprite",
                   "Add a sprite from a picture…",
                   {},
                   "Traces a PNG or JPEG. Dropping one on the window does the same.",
                   browse_to_add_sprite,
                   Mode::not_play});
    all.push_back({"level.workshop",
                   "Edit the sprite in the workshop",
                   {"Shift+W"},
                   "Opens the selected block's sprite, or the one in hand.",
                   edit_sprite,
                   Mode::edit});
    all.push_back({"level.add_prefab",
                   "Add a prefab from a file…",
                   {},
                   "Puts it in the palette.",
                   browse_to_add_prefab,
                   Mode::edit});
    all.push_back({"workshop.trace",
                   "Trace the picture",
                   {"T"},
                   "Replaces the height lines with ones that follow the picture.",
                   [](Workspace& w) { retrace(w, w.workshop->trace); },
                   Mode::workshop,
                   [](const Workspace& w) { return w.workshop->picture.has_value(); }});
    all.push_back({"workshop.clear_background",
                   "Clear the background",
                   {},
                   "Saves a PNG beside the picture with the background transparent, and uses that.",
                   clear_background,
                   Mode::workshop,
                   [](const Workspace& w) { return w.workshop->picture && w.workshop->trace.background; }});
    all.push_back({"workshop.close",
                   "Leave the workshop",
                   {},
                   "Returns to the level, with this sprite in hand.",
                   [](Workspace& w) {
                       close_workshop(w);
                       choose_sprite(w, w.tool_options.sprite);
                   },
                   Mode::workshop});
    add_tile_actions(all);
    add_sharing_actions(all);
    add_world_actions(all);
    for (const Tool& tool : all_tools()) {
        if (tool.shelf != Tool::Shelf::prefabs) add_tool_action(all, tool);
    }
}

}  // namespace apsis
