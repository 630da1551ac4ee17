#include "editor/commands/tile_commands.h"

#include "core/level/ground_traits.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/document/edits.h"
#include "editor/tools/tile_tools.h"

namespace apsis {
namespace {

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

void choose_tiles(EditorState& state, TileStamp stamp) {
    state.toolbox.options.tiles = std::move(stamp);
    state.screen.bottom_panel = BottomPanel::tiles;
    if (!paints_tiles(state.toolbox.canvas.tool())) choose_tool(state, "tiles");
}

void choose_face(EditorState& state, const TileFace& face, bool adds) {
    std::vector<TileFace> faces = adds ? state.toolbox.options.tiles.map.faces() : std::vector<TileFace>{};
    const std::size_t taken_out = std::erase_if(faces, [&](const TileFace& held) { return is_same_tile(held, face); });
    if (taken_out == 0 || faces.empty()) faces.push_back(face);
    const int count = static_cast<int>(faces.size());
    std::vector<PlacedTile> row;
    row.reserve(faces.size());
    for (int place = 0; place < count; ++place) row.push_back({{0, place}, place});
    choose_tiles(state, {TileMap(std::move(faces), std::move(row)), {1, count}});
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

void change_tiles_in_hand(EditorState& state, const std::function<void(TileFace&)>& change, const std::string& step) {
    TileStamp& stamp = state.toolbox.options.tiles;
    const Entity* layer = tile_layer_in_hand(state.editing());
    if (!layer) {
        std::vector<TileFace> faces = stamp.map.faces();
        for (TileFace& face : faces) change(face);
        stamp.map = stamp.map.with_faces(std::move(faces));
        return;
    }
    edit_level(state.document(), step, [&, key = layer->key()](Edit& edit) {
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
