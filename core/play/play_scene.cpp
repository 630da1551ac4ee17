#include "core/play/play_scene.h"

#include "core/level/art/level_art.h"
#include "core/play/body_look.h"
#include "core/play/puppet_looks.h"
#include "core/play/trail_look.h"
#include "core/scene/art/backdrop.h"
#include "core/scene/casing.h"
#include "core/scene/gravity_overlay.h"
#include "core/scene/moved_shapes.h"
#include "core/scene/palette.h"
#include "core/scene/play_overlays.h"

namespace apsis {
namespace {

Shapes draw_faint_gravity(const Moment& moment, const Camera& camera, double ui_scale) {
    constexpr double spacing = 44;    // Screen px, as while editing.
    constexpr double opacity = 0.55;  // Fainter than while editing, so that they do not draw the eye.
    const DynamicState& dynamic = moment.after.dynamic;
    Shapes arrows =
        draw_gravity(moment.compiled.gravity, dynamic.sources_off, camera, spacing * ui_scale, dynamic.frames);
    fade(arrows, opacity);
    return arrows;
}

}  // namespace

Scene compose_play_scene(const Stage& stage, const Camera& camera, const Moment& moment, const PlayerLook& player,
                         const PlaySceneOptions& options, const CameraTrim& trim, Credits* credits) {
    const Level& level = moment.compiled.level;
    const Settings& settings = level.settings();
    const double pixel = options.ui_scale / camera.zoom;
    const Pen trail_pen{.color = palette::cream.faded(0.5), .pixels = 1.6};

    Scene scene;
    PartGatherer backdrop(scene, credits);
    gather_backdrop(backdrop, level, stage.pictures(), camera, trim.backdrop_drift);
    backdrop.finish();
    Scene arrows;
    if (options.gravity) arrows.add(readable_arrows(settings, draw_faint_gravity(moment, camera, options.ui_scale)));
    if (options.dots) {
        stage.draw(scene, camera, &moment, {}, arrows);
    } else {
        stage.draw(scene, camera.visible(), &moment, {}, arrows, credits);
    }
    const std::size_t first_guide = scene.parts.size();
    if (options.wires && art_options_of(settings).wires) stage.draw_wires(scene, camera.visible(), &moment, 0, credits);
    if (player.trail) scene.add(draw_marked_trail(*player.trail, trail_pen, pixel, frame_poses_at(moment)));
    case_parts(scene, first_guide, settings);
    add_puppets(scene, moment, stage, camera.visible(), credits);
    add_player(scene, moment, player, stage.player_wear(), trim.player_nudge, credits);
    if (options.debug) scene.add(cased_for(settings, draw_debug(moment, pixel)));
    return scene;
}

void add_player(Scene& scene, const Moment& moment, const PlayerLook& player, const Wear& wear, Vec2 nudge,
                Credits* credits) {
    PartGatherer gatherer(scene, credits);
    const auto gather = [&](Shapes shapes, PartRole role) {
        gatherer.add(moved_shapes(std::move(shapes), Shift::by(nudge)));
        gatherer.credit({role});
    };
    const Settings& settings = moment.compiled.level.settings();
    gather(cased_for(settings, draw_equipment(moment, player.aim, player.gun)), PartRole::equipment);
    gather(draw_shots(moment), PartRole::shot);
    Shapes body;
    add_creature(body, moment, player.creature, wear);
    gather(std::move(body), PartRole::player);
    gatherer.finish();
}

Shapes draw_player(const Moment& moment, const PlayerLook& player, const Wear& wear) {
    Scene scene;
    add_player(scene, moment, player, wear, {}, nullptr);
    return *scene.parts.front();
}

Shapes draw_still_player(const Moment& moment, const Wear& wear) {
    const State& state = moment.after;
    // A run records the aim only while it is in use.
    const bool aim_is_known = state.dynamic.held != no_prop || !state.dynamic.shots.empty();
    if (!aim_is_known) return draw_posed_body(moment, wear);
    return draw_player(moment, {posed_creature(moment), state.last_input.aim, state.last_input.gun}, wear);
}

}  // namespace apsis
