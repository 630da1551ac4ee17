#include "editor/workspace/view.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/gravity_overlay.h"
#include "core/scene/palette.h"
#include "core/scene/play_overlays.h"
#include "core/scene/sky.h"
#include "core/sim/carry_over.h"
#include "core/sim/mechanisms/platforms.h"
#include "editor/tools/arc_looks.h"
#include "editor/tools/guides.h"
#include "editor/workspace/solver_commands.h"
#include "editor/workspace/workshop.h"

namespace apsis {
namespace {

constexpr double arrow_spacing = 44;
constexpr std::size_t most_ranges = 64;

Shapes ranges_in_view(const GravityField& field, const Camera& camera, double opacity) {
    Shapes shapes;
    const Box view = camera.visible();
    for (const GravitySource& source : field.sources()) {
        const bool in_view = source.reach().value_or(Box{}).overlaps(view);
        if (in_view && shapes.size() < most_ranges) draw_range(shapes, *source.entity(), opacity);
    }
    return shapes;
}

Shapes platform_ghost(const Entity& entity, double seconds) {
    const Platform& platform = *entity.as<Platform>();
    const Points route = route_of(entity, platform);
    const Vec2 offset = offset_at(advanced({}, route, platform, seconds), route);
    const TurnedBox box{{entity.position + offset, entity.pose().turn}, platform.size / 2};
    return {RoundBox{box, 4, color_of(entity).faded(0.3)},
            Line{box.outline(), {color_of(entity).faded(0.8), 0, 1.2}, true}};
}

void compose_play(Scene& scene, Workspace& workspace, const Play& play) {
    const Moment moment = play.moment();
    const Stage& stage = workspace.tab().spatial_cache.stage(play.compiled().level);
    if (workspace.preferences.show_gravity) {
        Shapes arrows = draw_gravity(play.compiled().gravity, play.state().dynamic.sources_off, play.camera,
                                     arrow_spacing * workspace.ui_scale);
        fade(arrows, 0.55);
        scene.add(std::move(arrows));
    }
    stage.draw(scene, play.camera, &moment);
    if (workspace.preferences.show_wires) stage.draw_wires(scene, play.camera.visible(), &moment);
    Shapes player;
    if (play.rewinding || play.paused)
        draw_trail(player, play.trail(), {palette::cream.faded(0.5), 0, 1.6}, workspace.ui_scale / play.camera.zoom,
                   true);
    play.creature().draw(player, moment.player_position(), play.compiled().player);
    scene.add(draw_equipment(moment, play.aim(), play.gun()));
    scene.add(std::move(player));
    if (workspace.preferences.show_debug) scene.add(draw_debug(moment, workspace.ui_scale / play.camera.zoom));
}

/// The old trail lies faint beside the one that the same inputs leave now.
Shapes trails_of(const Review& review, double pixel) {
    Shapes shapes;
    const Trail& now = review.trail();
    if (now.parts_from(review.played()))
        draw_trail(shapes, review.played(), {palette::white.faded(0.3), 0, 1.6}, pixel, false);
    // A replay's file knows only a few points of the run that it was recorded from.
    Points recorded_path;
    for (const TrailPoint& point : review.replay().trail) recorded_path.push_back(point.position);
    if (review.played().positions.empty() && review.recording())
        shapes.emplace_back(Line{recorded_path, {palette::white.faded(0.4), 0, 1.6, 4}});
    draw_trail(shapes, now, {palette::cream.faded(0.85), 0, 1.8}, pixel, true);
    return shapes;
}

Shapes player_at(const Moment& moment) {
    Shapes shapes = draw_equipment(moment, moment.after.last_input.aim, moment.after.last_input.gun);
    if (moment.after.dynamic.held == no_prop && moment.after.dynamic.shots.empty()) shapes.clear();
    Creature creature(moment.after.player.body.up);
    creature.ease(moment.after.player, moment.compiled.player, 0.3);
    creature.draw(shapes, moment.player_position(), moment.compiled.player);
    // What has moved is edited where the level puts it, so it shows there too.
    const auto show_start = [&](const Entity& entity, Vec2 moved) {
        if (length(moved) > 8) draw_ghost(shapes, entity, moment.compiled.level, 0.25);
    };
    for (std::size_t i = 0; i < moment.compiled.props.size(); ++i)
        show_start(*moment.compiled.props[i].entity,
                   moment.after.dynamic.props[i].position - moment.compiled.props[i].entity->position);
    for (std::size_t i = 0; i < moment.compiled.enemies.size(); ++i)
        show_start(*moment.compiled.enemies[i].entity,
                   moment.after.dynamic.enemies[i].body.centre - moment.compiled.enemies[i].entity->position);
    for (std::size_t i = 0; i < moment.compiled.landmarks.size(); ++i) {
        if (moment.after.dynamic.taken[i])
            draw_ghost(shapes, *moment.compiled.landmarks[i].entity, moment.compiled.level, 0.25);
    }
    for (std::size_t i = 0; i < moment.compiled.sliders.size(); ++i)
        show_start(*moment.compiled.sliders[i].entity, moment.after.dynamic.sliders[i].offset);
    return shapes;
}

/// The moment that the edited level is shown at: a held run's, or the Timeline's while that is open. `held` is room for
/// the first.
std::optional<Moment> moment_shown(Workspace& workspace, State& held) {
    Tab& tab = workspace.tab();
    const Level& level = tab.document.level();
    if (const ArcTracer* tracer = tab.held ? tab.spatial_cache.tracer(level) : nullptr) {
        held = carried_over(tab.held->compiled(), tab.held->state(), tracer->compiled());
        return Moment{tracer->compiled(), held, held, 1, true};
    }
    const bool is_watched = tab.review && workspace.bottom_panel == BottomPanel::timeline &&
                            (tab.review->tick() > 0 || tab.review->running());
    return is_watched ? tab.review->moment(level) : std::nullopt;
}

void compose_edit(Scene& scene, Workspace& workspace, const Pointer& pointer, bool hovered) {
    const Preferences& preferences = workspace.preferences;
    const Camera& camera = workspace.camera();
    const Level& level = workspace.document().level();
    const Stage& stage = workspace.editing().stage();

    Shapes under;
    if (preferences.show_grid) draw_grid(under, camera, preferences.grid);
    draw_bounds(under, level.settings());
    scene.add(std::move(under));
    if (preferences.show_gravity) {
        const GravityField& field = workspace.tab().spatial_cache.gravity(level);
        scene.add(draw_gravity(field, {}, camera, arrow_spacing * workspace.ui_scale));
        scene.add(ranges_in_view(field, camera, 0.3));
    }
    Review* review = workspace.tab().review.get();
    if (review) review->follow(level);
    State held;
    const std::optional<Moment> moment = moment_shown(workspace, held);
    const std::vector<const Entity*> drawn = stage.draw(scene, camera, moment ? &*moment : nullptr);

    const std::string_view tool = workspace.canvas.tool().id;
    if (preferences.show_height_lines || tool == "ground" || tool == "brush") {
        Shapes lines;
        for (const Entity* entity : drawn) {
            draw_height_lines(lines, *entity, level.settings(), {palette::cream.faded(0.8), 0, 1.3});
        }
        scene.add(std::move(lines));
    }
    if (preferences.show_wires || tool == "wire")
        stage.draw_wires(scene, camera.visible(), moment ? &*moment : nullptr);
    if (review && preferences.show_trail && !workspace.tab().held) scene.add(trails_of(*review, pointer.pixel));
    Shapes arcs;
    if (workspace.tab().held)
        draw_trail(arcs, workspace.tab().held->trail(), {palette::cream.faded(0.6), 0, 1.6}, pointer.pixel, true);
    draw_pins(arcs, workspace.editing(), pointer.pixel);
    if (preferences.show_arcs && tool == "select" && hovered && !workspace.canvas.busy())
        draw_arcs_at(workspace.editing(), pointer, arcs);
    scene.add(draw_solver(workspace, pointer.pixel));
    scene.add(std::move(arcs));
    if (moment) scene.add(player_at(*moment));
    if (workspace.shows_motion()) scene.add(platform_ghost(*workspace.previewed, workspace.preview_seconds));
    scene.add(workspace.canvas.overlay(workspace.editing(), pointer, hovered, drawn));
}

}  // namespace

Scene compose_view(Workspace& workspace, const Pointer& pointer, bool hovered) {
    Scene scene;
    scene.add(draw_sky(workspace.view()));
    if (workspace.workshop) {
        compose_workshop(scene, workspace);
        scene.add(workspace.canvas.overlay(workspace.editing(), pointer, hovered));
    } else if (workspace.play) {
        compose_play(scene, workspace, *workspace.play);
    } else {
        compose_edit(scene, workspace, pointer, hovered);
    }
    return scene;
}

std::string describe_cursor(Workspace& workspace) {
    if (!workspace.cursor) return {};
    const Vec2 at = *workspace.cursor;
    const std::string place = fmt::format("x {}  y {}", number_text(at.x, 0), number_text(at.y, 0));
    if (workspace.workshop) return place + " in the sprite";
    const GravityField& field = workspace.tab().spatial_cache.gravity(workspace.document().level());
    const GravitySample sample =
        field.at(at, workspace.play ? workspace.play->state().dynamic.sources_off : SourcesOff{});
    const Entity* source = field.entity_of(sample.source);
    if (sample.source == no_source) return place + "   no gravity";
    return fmt::format("{}   gravity {} px/s² from {}", place, number_text(length(sample.pull), 0),
                       source ? display_name(*source) : "the level");
}

}  // namespace apsis
