#include "editor/commands/tile_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// The likeliest of the usual sizes that divides the picture. The inspector can correct it.
Vec2 guessed_tile_size(Vec2 picture) {
    for (const double side : {32, 16, 24, 8}) {
        if (std::fmod(picture.x, side) == 0 && std::fmod(picture.y, side) == 0) return {side, side};
    }
    return Box{{1, 1}, {32, 32}}.nearest(picture);
}

}  // namespace

void browse_to_add_tiles(EditorState& state) {
    browse_for_picture(state, add_tile_layer, "Choose a picture of tiles");
}

Result<> add_tile_layer(EditorState& state, const std::string& picture) {
    const Result<Vec2> size = image_size(picture);
    if (!size) return fail(size.error());
    if (!state.editing().can_place()) return fail("The active layer is hidden or locked.");
    Tiles tiles{.solid = true, .image = picture, .tile = guessed_tile_size(*size)};
    const Entity* other = tile_layer_in_hand(state.editing());
    const Vec2 corner = other ? other->position : Vec2{};
    if (other) tiles.cell = other->as<Tiles>()->cell;
    choose_tool(state, "tiles");
    edit_level(state.document(), "Add tile layer", [&](Edit& edit) {
        add_entity(edit, {.id = fresh_id(edit.level),
                          .kind = tiles,
                          .position = corner,
                          .name = paths::stem(picture),
                          .layer = state.tab().layers.active});
    });
    choose_tiles(state, {{{.face = sheet_face(tiles, state.document().level().settings(), {})}}});
    tell(state.notice,
         "Cut into tiles of " + number_text(tiles.tile.x) + " px. If that is wrong, change Tile in the inspector.");
    return {};
}

void choose_tiles(EditorState& state, TileStamp stamp) {
    state.toolbox.options.tiles = std::move(stamp);
    state.screen.bottom_panel = BottomPanel::tiles;
    const std::string_view tool = state.toolbox.canvas.tool().id;
    if (tool != "tile_rectangle" && tool != "tile_fill") choose_tool(state, "tiles");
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

void set_tile_collision(EditorState& state, const TileCollision& collision) {
    const Entity* layer = tile_layer_in_hand(state.editing());
    if (!layer) return;
    TileStamp& stamp = state.toolbox.options.tiles;
    edit_level(state.document(), "Change tile collision", [&, key = layer->key()](Edit& edit) {
        change_entity(edit.level, key, [&](Entity& entity) {
            for (TileStamp::Part& part : stamp.parts) {
                change_face(*entity.as<Tiles>(), edit.level.settings(), part.face, [&](TileFace& face) {
                    face.solid = collision.solid;
                    face.collision = collision.rings;
                });
                part.face.solid = collision.solid;
                part.face.collision = collision.rings;
            }
        });
    });
}

}  // namespace apsis
