#include "editor/view/run_view.h"

#include "core/play/play_scene.h"
#include "core/play/trail_look.h"
#include "core/scene/palette.h"
#include "core/sim/carry_over.h"
#include "editor/tools/guides.h"

namespace apsis {

KeptMoment::KeptMoment(const Tab& tab, bool timeline_is_open) {
    const Level& level = tab.document.level();
    if (const Play* held = tab.held()) {
        const CompiledLevel* compiled = tab.spatial_cache.compiled(level);
        if (!compiled) return;
        held_ = carried_over(held->compiled(), held->state(), *compiled);
        moment_.emplace(Moment{*compiled, held_, held_, 1, true});
        return;
    }
    const Playback* playback = tab.playback();
    if (!tab.shows_run(timeline_is_open) || !playback->recording() || playback->ghost->level != level) return;
    const double blend = playback->blend() > 0 ? playback->blend() : 1;
    moment_.emplace(
        Moment{*playback->ghost->compiled, playback->at_playhead, playback->recording()->state(), blend, true});
}

void draw_playback_trails(Scene& scene, const Playback& playback, double pixel) {
    const Trail& now = playback.trail();
    if (now.parts_from(playback.first_trail))
        scene.add(draw_plain_trail(playback.first_trail, {palette::white.faded(0.3), 0, 1.6}, pixel));
    if (playback.first_trail.positions.empty() && playback.recording()) {
        // A replay's file knows only a few points of the run that it was recorded from.
        Points recorded_path;
        for (const TrailPoint& point : playback.replay->trail) recorded_path.push_back(point.position);
        scene.add({Line{recorded_path, {palette::white.faded(0.4), 0, 1.6, 4}}});
    }
    scene.add(draw_marked_trail(now, {palette::cream.faded(0.85), 0, 1.8}, pixel));
}

Shapes draw_held_trail(const Play& held, double pixel) {
    return draw_marked_trail(held.trail(), {palette::cream.faded(0.6), 0, 1.6}, pixel);
}

Shapes draw_player_and_starting_places(const Moment& moment) {
    // Nearer than this, in px, the two would only blur together.
    constexpr double least_move = 8;
    constexpr double opacity = 0.25;
    const CompiledLevel& compiled = moment.compiled;
    const DynamicState& dynamic = moment.after.dynamic;
    Shapes shapes = draw_still_player(moment);
    const auto show_if_moved = [&](const Entity& entity, Vec2 now) {
        if (distance(now, entity.position) > least_move) draw_ghost(shapes, entity, compiled.level, opacity);
    };
    for (std::size_t i = 0; i < compiled.props.size(); ++i)
        show_if_moved(*compiled.props[i].entity, dynamic.props[i].position);
    for (std::size_t i = 0; i < compiled.enemies.size(); ++i)
        show_if_moved(*compiled.enemies[i].entity, dynamic.enemies[i].body.centre);
    for (std::size_t i = 0; i < compiled.sliders.size(); ++i)
        show_if_moved(*compiled.sliders[i].entity, compiled.sliders[i].entity->position + dynamic.sliders[i].offset);
    for (std::size_t i = 0; i < compiled.landmarks.size(); ++i) {
        if (dynamic.taken[i]) draw_ghost(shapes, *compiled.landmarks[i].entity, compiled.level, opacity);
    }
    return shapes;
}

}  // namespace apsis
