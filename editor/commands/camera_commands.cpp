#include "editor/commands/camera_commands.h"

#include "core/level/geometry.h"
#include "core/scene/wires.h"
#include "editor/commands/layer_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// Kept clear round a framed selection, for its handles. In the level's px.
constexpr double framing_margin = 48;

Box selection_bounds(const Document& document) {
    const Level& level = document.shown();
    Box box;
    for (const Entity* entity : entities_of(level, document.selection())) {
        box.add(bounds_of(*entity, level.settings()));
        if (!entity->is<Wire>()) continue;
        for (const Points& strand : route_of(*entity->as<Wire>(), level).strands) box.add(Box::of(strand));
    }
    return box;
}

void frame_sprite(WorkshopMode& workshop, const Sprite& sprite, double scale) {
    // Wide enough to show how it joins its neighbours, and close enough to tell a small picture's pixels apart.
    constexpr Vec2 share_shown{1.35, 1.1};
    constexpr double closest_zoom = 12;
    const Vec2 half = scaled(sprite.size / 2, share_shown);
    workshop.camera.frame({sprite.size / 2 - half, sprite.size / 2 + half}, closest_zoom * scale);
    workshop.wants_framing = false;
}

}  // namespace

void frame_level(Tab& tab, double scale) {
    tab.camera.frame(tab.stage().extent(), scale);
    tab.wants_framing = false;
}

void frame_selection(Tab& tab, double scale) {
    constexpr double closest_zoom = 2;
    const Box box = selection_bounds(tab.document);
    if (box.empty()) return frame_level(tab, scale);
    tab.camera.frame(box.grown(framing_margin), closest_zoom * scale);
}

void bring_selection_into_view(Tab& tab) {
    open_layers_of_selection(tab);
    const Box box = selection_bounds(tab.document);
    const Box seen = tab.camera.visible();
    if (!box.empty() && !seen.contains(box.centre()) && !box.contains(seen.centre())) tab.camera.centre = box.centre();
}

void zoom_in_if_selection_is_tiny(Tab& tab, double scale) {
    constexpr double least_seen_px = 8;
    const Box box = selection_bounds(tab.document);
    if (!box.empty() && length(box.size()) * tab.camera.zoom < least_seen_px * scale)
        tab.camera.frame(box.grown(framing_margin), scale);
}

void frame_everything(EditorState& state) {
    if (!state.workshop()) return frame_level(state.tab(), state.screen.scale);
    const Sprite* sprite = state.document().level().settings().find_sprite(state.toolbox.options.sprite);
    if (sprite) frame_sprite(*state.workshop(), *sprite, state.screen.scale);
}

void resize_view(EditorState& state, Vec2 size) {
    state.tab().camera.size = size;
    state.view().size = size;
    const bool wants_framing = state.workshop() ? state.workshop()->wants_framing : state.tab().wants_framing;
    if (wants_framing) frame_everything(state);
}

void zoom_view(EditorState& state, double zoom, Vec2 about) {
    Camera& view = state.view();
    // In play the player stays in the middle.
    view.zoom_about(state.play() ? view.size / 2 : about, zoom);
    if (state.play()) state.play()->zoom = view.zoom / state.play()->camera_rig().zoom_factor();
}

void set_interface_scale(EditorState& state, double scale) {
    const double factor = scale / state.screen.scale;
    state.screen.scale = scale;
    for (const auto& tab : state.tabs.all) tab->camera.zoom *= factor;
    if (state.workshop()) state.workshop()->camera.zoom *= factor;
    if (state.play()) state.play()->zoom *= factor;
}

}  // namespace apsis
