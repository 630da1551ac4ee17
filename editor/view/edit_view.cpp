#include "editor/view/edit_view.h"

#include "core/level/geometry.h"
#include "core/scene/art/backdrop.h"
#include "core/scene/casing.h"
#include "core/scene/gravity_overlay.h"
#include "core/scene/palette.h"
#include "core/scene/tile_looks.h"
#include "editor/tools/arc_looks.h"
#include "editor/tools/guides.h"
#include "editor/tools/pin_targets.h"
#include "editor/view/audit_view.h"
#include "editor/view/motion_paths.h"
#include "editor/view/playtest_view.h"
#include "editor/view/run_view.h"
#include "editor/view/solver_view.h"

namespace apsis {
namespace {

Shapes ranges_in_view(const GravityField& field, const Camera& camera) {
    // More than this would only be a haze.
    constexpr std::size_t most_shapes = 64;
    constexpr double opacity = 0.3;
    Shapes shapes;
    const Box view = camera.visible();
    for (const GravitySource& source : field.sources()) {
        const bool in_view = source.reach().value_or(Box{}).overlaps(view);
        if (in_view && shapes.size() < most_shapes) draw_range(shapes, *source.entity(), opacity);
    }
    return shapes;
}

/// The grid, the level's bounds and its gravity.
Scene draw_underlay(const EditorState& state) {
    constexpr double px_between_arrows = 44;
    const Tab& tab = state.tab();
    const Level& level = tab.document.shown();
    Shapes guides;
    if (state.preferences.show_grid) draw_grid(guides, tab.camera, state.preferences.grid);
    draw_bounds(guides, level.settings());
    Scene scene;
    const Settings& settings = level.settings();
    scene.add(cased_for(settings, std::move(guides)));
    if (state.preferences.show_gravity) {
        const GravityField& field = tab.spatial_cache.gravity(level);
        scene.add(
            readable_arrows(settings, draw_gravity(field, {}, tab.camera, px_between_arrows * state.screen.scale)));
        scene.add(cased_for(settings, ranges_in_view(field, tab.camera)));
    }
    return scene;
}

Shapes height_lines_of(const std::vector<const Entity*>& entities, const Settings& settings) {
    Shapes lines;
    for (const Entity* entity : entities)
        draw_height_lines(lines, *entity, settings, {palette::cream.faded(0.8), 0, 1.3});
    return lines;
}

/// What tiles with pictures collide as: in the layer that is selected or being painted, or while height lines show in
/// all.
void draw_tile_collision(Scene& scene, const std::vector<const Entity*>& drawn, const EditorState& state,
                         const Editing& editing) {
    const bool is_painting = is_tile_tool(state.toolbox.canvas.tool());
    const Entity* painted = is_painting ? tile_layer_in_hand(editing) : nullptr;
    for (const Entity* entity : drawn) {
        if (!entity->is<Tiles>()) continue;
        if (!state.preferences.show_height_lines && entity != painted && !editing.is_selected(*entity)) continue;
        scene.add(draw_hidden_tile_marks(editing.as_seen(*entity), editing.document.level().settings(),
                                         state.tab().camera.visible(), state.tab().stage().pictures()));
    }
}

Stage::Travel travel_in_pose(const Document& document) {
    if (document.moment() == 0) return {};
    return [&level = document.level(), carriers = document.carriers()](const Entity& seen) {
        return carriers.travel_of(*level.entities().find(seen.key()));
    };
}

/// A run moves what is carried by itself, so it is drawn from the level at rest.
const Stage& stage_to_draw(const Tab& tab, const Moment* kept) {
    if (!kept || tab.document.moment() == 0) return tab.stage();
    return tab.spatial_cache.rest_stage(tab.document.level(), tab.layers.hidden);
}

/// Returns the entities that are in view and are more than dots, as they are edited.
std::vector<const Entity*> draw_entities(Scene& scene, const Tab& tab, const Moment* kept, const Scene& underlay) {
    const Document& document = tab.document;
    if (!kept) return tab.stage().draw(scene, tab.camera, nullptr, travel_in_pose(document), underlay);
    std::vector<const Entity*> drawn = stage_to_draw(tab, kept).draw(scene, tab.camera, kept, {}, underlay);
    if (document.moment() == 0) return drawn;
    return tab.stage().within(tab.camera.visible(), tab.camera.centre);
}

}  // namespace

PlaytestMarks draw_edited_level(Scene& scene, const EditorState& state, const Editing& editing, const Pointer& pointer,
                                bool hovers) {
    const Preferences& preferences = state.preferences;
    const Tab& tab = state.tab();
    const Canvas& canvas = state.toolbox.canvas;
    const std::string_view tool = canvas.tool().id;

    const Level& level = tab.document.level();
    scene.add(draw_backdrop(level, tab.stage().pictures(), tab.camera));
    const KeptMoment kept(tab, state.screen.shows_playback());
    const std::vector<const Entity*> drawn = draw_entities(scene, tab, kept.moment(), draw_underlay(state));
    const ShownFrames frames(tab.document, kept.moment());
    PlaytestMarks playtests = draw_playtests(scene, state, pointer.pixel, frames);
    const std::size_t first_guide = scene.parts.size();
    if (!kept.moment()) scene.add(draw_motion_paths(editing, tab.camera.visible(), pointer.pixel));
    if (preferences.show_height_lines || tool == "ground" || tool == "brush")
        scene.add(height_lines_of(drawn, tab.document.level().settings()));
    draw_tile_collision(scene, drawn, state, editing);
    if (preferences.show_wires || tool == "wire" || tool == "key")
        stage_to_draw(tab, kept.moment()).draw_wires(scene, tab.camera.visible(), kept.moment(), pointer.pixel);

    draw_chosen_playtest(scene, state, pointer.pixel, frames);
    if (tab.playback() && preferences.show_trail) draw_playback_trails(scene, *tab.playback(), pointer.pixel, frames);
    draw_audit(scene, state, pointer.pixel, frames);
    draw_solver(scene, state, pointer.pixel, frames);
    if (tab.held()) scene.add(draw_held_trail(*tab.held(), pointer.pixel, frames));
    Shapes arcs;
    draw_pins(arcs, editing, pointer.pixel);
    draw_targets(arcs, editing, pointer.pixel);
    if (preferences.show_arcs && tool == "select" && hovers && !canvas.busy()) draw_arcs_at(editing, pointer, arcs);
    scene.add(std::move(arcs));
    case_parts(scene, first_guide, level.settings());

    if (kept.moment())
        scene.add(draw_player_and_starting_places(*kept.moment(), tab.document.shown(), drawn, tab.stage()));
    scene.add(cased_for(level.settings(), canvas.overlay(editing, pointer, hovers, drawn)));
    return playtests;
}

}  // namespace apsis
