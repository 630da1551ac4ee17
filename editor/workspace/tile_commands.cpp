#include "editor/workspace/tile_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/document/edits.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/picture_commands.h"

namespace apsis {

void browse_to_add_tiles(Workspace& workspace) {
    browse_for_picture(workspace, add_tile_layer, "Choose a picture of tiles");
}

Result<> add_tile_layer(Workspace& workspace, const std::string& picture) {
    const Result<Vec2> size = image_size(picture);
    if (!size) return fail(size.error());
    if (!workspace.editing().can_place()) return fail("The active layer is hidden or locked.");
    // A guess, which the inspector can correct.
    Tiles tiles{.solid = true, .image = picture, .tile = Box{{1, 1}, {32, 32}}.nearest(*size)};
    for (const double side : {8, 24, 16, 32}) {
        if (std::fmod(size->x, side) == 0 && std::fmod(size->y, side) == 0) tiles.tile = {side, side};
    }
    const Entity* other = tile_layer_in_hand(workspace.editing());
    const Vec2 corner = other ? other->position : Vec2{};
    if (other) tiles.cell = other->as<Tiles>()->cell;
    workspace.canvas.choose(workspace.editing(), find_tool("tiles"));
    edit_level(workspace, "Add tile layer", [&](Edit& edit) {
        add_entity(edit, {.id = fresh_id(edit.level),
                          .kind = tiles,
                          .position = corner,
                          .name = paths::stem(picture),
                          .layer = workspace.tab().layers.active});
    });
    choose_tiles(workspace, {{{.face = sheet_face(tiles, workspace.document().level().settings(), {})}}});
    workspace.tell("Cut into tiles of " + number_text(tiles.tile.x) +
                   " px. If that is wrong, change Tile in the inspector.");
    return {};
}

void choose_tiles(Workspace& workspace, TileStamp stamp) {
    workspace.tool_options.tiles = std::move(stamp);
    workspace.bottom_panel = BottomPanel::tiles;
    const std::string_view tool = workspace.canvas.tool().id;
    if (tool != "tile_rectangle" && tool != "tile_fill")
        workspace.canvas.choose(workspace.editing(), find_tool("tiles"));
}

std::span<const TileCollision> tile_collisions() {
    static const std::vector<TileCollision> all{
        {"Whole tile"},
        {"None", false},
        {"Top half", true, {{{0, 0}, {1, 0}, {1, 0.5}, {0, 0.5}}}},
        {"Bottom half", true, {{{0, 0.5}, {1, 0.5}, {1, 1}, {0, 1}}}},
        {"Slope up to the right", true, {{{1, 0}, {1, 1}, {0, 1}}}},
        {"Slope up to the left", true, {{{0, 0}, {1, 1}, {0, 1}}}},
    };
    return all;
}

void set_tile_collision(Workspace& workspace, const TileCollision& collision) {
    const Entity* layer = tile_layer_in_hand(workspace.editing());
    if (!layer) return;
    TileStamp& stamp = workspace.tool_options.tiles;
    edit_level(workspace, "Change tile collision", [&, key = layer->key()](Edit& edit) {
        change_entity(edit.level, key, [&](Entity& entity) {
            for (TileStamp::Part& part : stamp.parts) {
                set_collision(*entity.as<Tiles>(), edit.level.settings(), part.face, collision.solid, collision.rings);
                part.face.solid = collision.solid;
                part.face.collision = collision.rings;
            }
        });
    });
}

}  // namespace apsis
