#include "editor/view/view.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/scene/sky.h"
#include "editor/view/edit_view.h"
#include "editor/view/workshop_view.h"

namespace apsis {
namespace {

Scene play_scene(const EditorState& state, const Play& run) {
    const Preferences& preferences = state.preferences;
    // With no layer hidden: play shows them all.
    const Stage& stage = state.tab().spatial_cache.stage(run.compiled().level);
    return run.compose(stage, {.wires = preferences.show_wires,
                               .gravity = preferences.show_gravity,
                               .debug = preferences.show_debug,
                               .dots = true,
                               .camera_guides = preferences.show_camera_guides,
                               .ui_scale = state.screen.scale});
}

}  // namespace

View compose_view(const EditorState& state, const Editing& editing, const ViewPointer& at) {
    View view;
    if (state.screen.bottom_panel == BottomPanel::tiles) view.tile_layer = tile_layer_in_hand(editing);
    if (state.play()) {
        view.scene = play_scene(state, *state.play());
        return view;
    }
    const Canvas& canvas = state.toolbox.canvas;
    if (state.workshop()) {
        view.scene.add(draw_sky(state.view()));
        view.scene.add(draw_workshop(*state.workshop(), editing, at.pointer.pixel));
        view.scene.add(canvas.overlay(editing, at.pointer, at.hovers));
    } else {
        view.playtests = draw_edited_level(view.scene, state, editing, at.pointer, at.hovers);
    }
    view.tool_hint = canvas.hint(editing, at.pointer);
    return view;
}

std::string describe_cursor(const EditorState& state) {
    if (!state.screen.cursor) return {};
    const Vec2 at = *state.screen.cursor;
    const std::string place = fmt::format("x {}  y {}", number_text(at.x, 0), number_text(at.y, 0));
    if (state.workshop()) return place + " in the sprite";
    const Play* run = state.play();
    const GravityField& field =
        run ? run->compiled().gravity : state.tab().spatial_cache.gravity(state.document().shown());
    const GravitySample sample = run ? run->compiled().gravity_at(run->state().dynamic, at) : field.at(at);
    if (sample.source == no_source) return place + "   no gravity";
    const Entity* source = field.entity_of(sample.source);
    return fmt::format("{}   gravity {} px/s² from {}", place, number_text(length(sample.pull), 0),
                       source ? display_name(*source) : "the level");
}

}  // namespace apsis
