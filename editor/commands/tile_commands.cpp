#include "editor/commands/tile_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/ground_traits.h"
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

/// What makes a tile a certain sort of ground makes it ground too.
void make_ground(TileFace& face) {
    face.solid = true;
    face.ladder = false;
}

void set_one_way(TileFace& face, bool on) {
    face.one_way = on;
    if (on) make_ground(face);
}

void set_ladder(TileFace& face, bool on) {
    face.ladder = on;
    if (!on) return;
    face.one_way = false;
    face.surface = {};
}

void set_deadly(TileFace& face, bool on) {
    face.surface.deadly = on;
    if (on) face.ladder = false;
}

void set_ice(TileFace& face, bool on) {
    if (on != is_slippery(face.surface)) face.surface.grip = on ? usual_ice_grip : Surface{}.grip;
    if (on) make_ground(face);
}

void set_conveyor(TileFace& face, bool on) {
    if (on != (face.surface.conveyor != 0)) face.surface.conveyor = on ? usual_conveyor_speed : 0;
    if (on) make_ground(face);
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
    choose_tiles(state, TileStamp::of(sheet_face(tiles, state.document().level().settings(), {})));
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

void change_tiles_in_hand(EditorState& state, const std::function<void(TileFace&)>& change) {
    TileStamp& stamp = state.toolbox.options.tiles;
    const Entity* layer = tile_layer_in_hand(state.editing());
    if (!layer) {
        std::vector<TileFace> faces = stamp.map.faces();
        for (TileFace& face : faces) change(face);
        stamp.map = stamp.map.with_faces(std::move(faces));
        return;
    }
    edit_level(state.document(), "Change tile collision", [&, key = layer->key()](Edit& edit) {
        change_entity(edit.level, key,
                      [&](Entity& entity) { change_faces(*entity.as<Tiles>(), edit.level.settings(), stamp, change); });
    });
}

void set_tile_collision(EditorState& state, const TileCollision& collision) {
    change_tiles_in_hand(state, [&](TileFace& face) {
        face.solid = collision.solid;
        face.collision = collision.rings;
        face.ladder = false;
        if (collision.solid) return;
        face.one_way = false;
        face.surface = {.deadly = face.surface.deadly};
    });
}

std::span<const TileTrait> tile_traits() {
    static const std::vector<TileTrait> all{
        {"One way", "Stops only what comes down on its top, which turns and flips with the tile.", icons::one_way, true,
         [](const TileFace& face) { return face.one_way; }, set_one_way, "#8fd6b4"},
        {"Ladder", "It is climbed, and the top of a run of them can be stood on.", icons::ladder, false,
         [](const TileFace& face) { return face.ladder; }, set_ladder, "#d9a86c"},
        {"Deadly", "Touching it kills the player. With the shape None, it is spikes that nothing stands on.",
         icons::deadly, false, [](const TileFace& face) { return face.surface.deadly; }, set_deadly, "#c4515f"},
        {"Ice", "Starts and stops take longer on it.", icons::ice, true,
         [](const TileFace& face) { return is_slippery(face.surface); }, set_ice, "#5f86a8"},
        {"Conveyor", "Carries what rests on it: to the right on its top, or with a negative speed to the left.",
         icons::conveyor, true, [](const TileFace& face) { return face.surface.conveyor != 0; }, set_conveyor,
         "#565d7e"},
    };
    return all;
}

void set_tile_trait(EditorState& state, const TileTrait& trait, bool on) {
    change_tiles_in_hand(state, [&](TileFace& face) { trait.set(face, on); });
}

std::vector<TileFace> plain_faces(bool for_solid_layer) {
    std::vector<TileFace> faces;
    for (const char* color : {"#6b7399", "#3b3252", "#5fd9a0", "#c99a62", "#6ea8fe", "#ff6b7a"})
        faces.push_back({.color = color});
    for (const TileTrait& trait : tile_traits()) {
        if (trait.needs_solid_layer && !for_solid_layer) continue;
        faces.push_back({.color = std::string(trait.plain_color)});
        trait.set(faces.back(), true);
    }
    if (!for_solid_layer) return faces;
    // Flipping a tile does not turn its belt round, so the other way is a tile of its own.
    const TileFace leftward_belt{.color = "#4d5473", .surface = {.conveyor = -usual_conveyor_speed}};
    const TileFace spikes{.color = "#ff5468", .solid = false, .surface = {.deadly = true}};
    faces.insert(faces.end(), {leftward_belt, spikes});
    return faces;
}

}  // namespace apsis
