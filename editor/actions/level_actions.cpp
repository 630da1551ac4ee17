#include "editor/actions/action_groups.h"
#include "editor/commands/layer_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/picture_commands.h"
#include "editor/commands/sharing_commands.h"
#include "editor/commands/sprite_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/commands/world_commands.h"
#include "editor/tools/tile_tools.h"

namespace apsis {
namespace {

bool shares_player(const EditorState& state) {
    return !state.document().level().settings().player_base.path.empty();
}

void add_sharing_actions(Actions& all) {
    all.push_back({"level.share_player",
                   "Move the tuning to a shared file…",
                   {},
                   "Writes the player's tuning to a file that other levels can use.",
                   browse_to_share_player,
                   When::edit});
    all.push_back({"level.use_player",
                   "Use a shared player file…",
                   {},
                   "Takes the player's tuning from a file.",
                   browse_to_use_player,
                   When::edit});
    all.push_back({"level.own_player",
                   "Keep the tuning in this level",
                   {},
                   "Copies the shared tuning in, and stops following its file.",
                   [](EditorState& state) { unshare_player(state.document()); },
                   When::edit,
                   shares_player});
    all.push_back({"level.share_sprites",
                   "Move the sprites to a shared file…",
                   {},
                   "Moves all of the level's own sprites to a file that other levels can use.",
                   [](EditorState& state) { browse_to_share_sprites(state, std::nullopt); },
                   When::not_play,
                   [](const EditorState& state) { return !state.document().level().settings().sprites.empty(); }});
    all.push_back({"level.use_sprites",
                   "Use a shared sprites file…",
                   {},
                   "Offers that file's sprites in this level.",
                   browse_to_use_sprites,
                   When::not_play});
}

void add_world_actions(Actions& all) {
    const auto has_world = [](const EditorState& state) { return state.world.has_value(); };
    all.push_back({"world.new", "New world…", {}, "Starts a list of levels in playing order.", browse_to_make_world});
    all.push_back(
        {"world.open", "Open a world…", {}, "Shows a world's levels in the World panel.", browse_to_open_world});
    all.push_back({"world.add_current",
                   "Add this level to the world",
                   {},
                   "Lists the open level last in the world.",
                   add_level_to_world,
                   When::any,
                   has_world});
    all.push_back({"world.add",
                   "Add a level to the world…",
                   {},
                   "Lists a level's file last in the world.",
                   browse_to_add_to_world,
                   When::any,
                   has_world});
    all.push_back({"world.undo",
                   "Undo the world's last change",
                   {},
                   "The world's file is saved at each change; this takes one back.",
                   undo_world,
                   When::any,
                   [](const EditorState& state) { return state.world && !state.world->earlier.empty(); }});
    all.push_back({"world.close", "Close the world", {}, "Its levels stay open.", close_world, When::any, has_world});
}

void add_tool_action(Actions& all, const Tool& tool) {
    const auto take_up = [&tool](EditorState& state) {
        const bool again = &state.toolbox.canvas.tool() == &tool;
        state.toolbox.canvas.choose(state.editing(), tool);
        if (tool.id == "ground" || tool.id == "brush") state.screen.bottom_panel = BottomPanel::sprites;
        if (is_tile_tool(tool)) state.screen.bottom_panel = BottomPanel::tiles;
        if (tool.id == "decor" && (again || state.toolbox.options.decor.image.empty())) browse_for_decor(state);
    };
    const bool in_workshop = tool.shelf == Tool::Shelf::workshop;
    all.push_back({(in_workshop ? "workshop." : "tool.") + std::string(tool.id),
                   std::string(tool.label),
                   tool.shortcut.empty() ? Names{} : Names{std::string(tool.shortcut)},
                   std::string(tool.help),
                   take_up,
                   in_workshop ? When::workshop : When::edit,
                   {},
                   [&tool](const EditorState& state) { return &state.toolbox.canvas.tool() == &tool; }});
}

}  // namespace

void add_level_actions(Actions& all) {
    const auto adding_layer = [](LayerRole role) {
        return [role](EditorState& state) {
            state.document().select({});
            activate_layer(state.tab(), add_layer(state.document(), role));
        };
    };
    const auto edit_sprite = [](EditorState& state) {
        const Entity* block = state.document().selected();
        open_workshop(state, block && block->is<Ground>() ? block->as<Ground>()->sprite : state.toolbox.options.sprite);
    };
    all.push_back(
        {"level.settings", "Level and player settings", {}, "Shows them in the inspector.", [](EditorState& state) {
             close_workshop(state);
             state.document().select({});
         }});
    all.push_back({"level.problems", "Problems", {}, "Lists the level's errors and warnings.", [](EditorState& state) {
                       state.screen.bottom_panel = BottomPanel::problems;
                   }});
    all.push_back({"level.add_layer",
                   "Add a layer",
                   {},
                   "Adds a layer in front, and makes it the one that new things go on.",
                   adding_layer(LayerRole::plain),
                   When::edit});
    all.push_back({"level.add_backdrop",
                   "Add a backdrop layer",
                   {},
                   "Its decor and signs move slower than the level, as far things do.",
                   adding_layer(LayerRole::backdrop),
                   When::edit});
    all.push_back({"level.add_foreground",
                   "Add a foreground layer",
                   {},
                   "Its decor and signs move faster than the level, as near things do.",
                   adding_layer(LayerRole::foreground),
                   When::edit});
    all.push_back({"level.add_sprite",
                   "Add a sprite from a picture…",
                   {},
                   "Traces a PNG, JPEG or Aseprite file. Dropping one on the window does the same.",
                   browse_to_add_sprite,
                   When::not_play});
    all.push_back({"level.workshop",
                   "Edit the sprite in the workshop",
                   {"Shift+W"},
                   "Opens the selected block's sprite, or the one in hand.",
                   edit_sprite,
                   When::edit});
    all.push_back({"workshop.trace",
                   "Trace the picture",
                   {"T"},
                   "Replaces the height lines with ones that follow the picture.",
                   [](EditorState& state) { retrace(state, state.workshop()->trace); },
                   When::workshop,
                   [](const EditorState& state) { return state.workshop()->picture.has_value(); }});
    all.push_back(
        {"workshop.clear_background",
         "Clear the background",
         {},
         "Saves a PNG beside the picture with the background transparent, and uses that.",
         clear_background,
         When::workshop,
         [](const EditorState& state) { return state.workshop()->picture && state.workshop()->trace.background; }});
    all.push_back({"workshop.close",
                   "Leave the workshop",
                   {},
                   "Returns to the level, with this sprite in hand.",
                   [](EditorState& state) {
                       close_workshop(state);
                       choose_sprite(state, state.toolbox.options.sprite);
                   },
                   When::workshop});
    add_tile_actions(all);
    add_sharing_actions(all);
    add_world_actions(all);
    for (const Tool& tool : all_tools()) {
        if (tool.shelf != Tool::Shelf::prefabs && tool.shelf != Tool::Shelf::types) add_tool_action(all, tool);
    }
}

}  // namespace apsis
