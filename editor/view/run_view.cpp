#include "editor/view/run_view.h"

#include "core/level/kind_table.h"
#include "core/play/play_scene.h"
#include "core/play/puppet_looks.h"
#include "core/play/trail_look.h"
#include "core/scene/moved_shapes.h"
#include "core/scene/palette.h"
#include "core/sim/carry_over.h"
#include "core/sim/game/changed_level.h"
#include "core/sim/tick.h"
#include "editor/tools/guides.h"

namespace apsis {
namespace {

/// Whether a run has an entity anywhere else than where it is edited.
bool has_left_its_place(const Moment& moment, const Entity& played, const Entity& edited) {
    // Nearer than this, in px and in degrees, the two would only blur together.
    constexpr double least_move = 8;
    constexpr double least_turn = 5;
    // The level is posed at whole ticks.
    const Moment at_tick{moment.compiled, moment.before, moment.before};
    const Condition condition = at_tick.condition_of(played);
    if (condition.pose) return distance(condition.pose->position, edited.position) > least_move;
    const Shift shift = at_tick.shift_of(played);
    return distance(shift.moved(played.position + condition.offset), edited.position) > least_move ||
           std::abs(std::remainder(played.angle + shift.degrees - edited.angle, 360.0)) > least_turn;
}

/// What a game's commands have brought into a run, which the edited level's stage knows nothing of.
void draw_games_own(Shapes& shapes, const Moment& moment, const Level& shown, const Stage& stage) {
    const Level& played = moment.compiled.level;
    Scene scene;
    if (moment.after.changed) {
        const Wardrobe wardrobe;
        for (const Entity& entity : played.entities()) {
            if (shown.entities().find(entity.id)) continue;
            const Shapes look =
                look_of(entity, played.settings(), moment.condition_of(entity), stage.pictures(), wardrobe);
            scene.add(moved_shapes(look, info_of(entity.kind).roams ? Shift{} : moment.shift_of(entity)));
        }
    }
    add_puppets(scene, moment, stage, Box::around({}, Box::endless));
    for (const auto& part : scene.parts) shapes.insert(shapes.end(), part->begin(), part->end());
}

}  // namespace

KeptMoment::KeptMoment(const Tab& tab, bool playback_is_shown) {
    const Level& level = tab.document.level();
    if (const Play* held = tab.held()) {
        const CompiledLevel* compiled = tab.spatial_cache.compiled(level);
        if (!compiled) return;
        held_ = carried_over(held->compiled(), held->state(), *compiled);
        moment_.emplace(Moment{*compiled, held_, held_, 1, true, held->moment().cues});
        return;
    }
    const Playback* playback = tab.playback();
    if (!tab.shows_run(playback_is_shown) || !playback->recording() || playback->ghost->level != level) return;
    const double blend = playback->blend() > 0 ? playback->blend() : 1;
    const State& after = playback->recording()->state();
    // A game's replay may spawn or remove something between the two.
    const State& before = playback->at_playhead.changed == after.changed ? playback->at_playhead : after;
    moment_.emplace(Moment{level_in(*playback->ghost->compiled, after), before, after, blend, true,
                           &playback->recording()->cues()});
}

const FramePoses& ShownFrames::under(const Trail& trail) const {
    static const FramePoses none;
    return trail.rides.empty() ? none : poses();
}

const FramePoses& ShownFrames::poses() const {
    if (poses_) return *poses_;
    if (kept_) return poses_.emplace(frame_poses_at(*kept_));
    const Forecast& forecast = document_.forecast();
    return poses_.emplace(forecast.tree(), forecast.shifts_at(document_.moment() * tick_seconds));
}

void draw_playback_trails(Scene& scene, const Playback& playback, double pixel, const ShownFrames& frames) {
    const Trail& now = playback.trail();
    if (now.parts_from(playback.first_trail))
        scene.add(draw_plain_trail(playback.first_trail, {palette::white.faded(0.3), 0, 1.6}, pixel,
                                   frames.under(playback.first_trail)));
    if (playback.first_trail.positions.empty() && playback.recording() && now.rides.empty()) {
        // A replay's file knows only a few points of the run that it was recorded from, and not what carried them.
        Points recorded_path;
        for (const TrailPoint& point : playback.replay->trail) recorded_path.push_back(point.position);
        scene.add({Line{recorded_path, {palette::white.faded(0.4), 0, 1.6, 4}}});
    }
    scene.add(draw_marked_trail(now, {palette::cream.faded(0.85), 0, 1.8}, pixel, frames.under(now)));
}

Shapes draw_held_trail(const Play& held, double pixel, const ShownFrames& frames) {
    return draw_marked_trail(held.trail(), {palette::cream.faded(0.6), 0, 1.6}, pixel, frames.under(held.trail()));
}

Shapes draw_player_and_starting_places(const Moment& moment, const Level& shown, std::span<const Entity* const> in_view,
                                       const Stage& stage) {
    constexpr double opacity = 0.25;
    const CompiledLevel& compiled = moment.compiled;
    Shapes shapes = draw_still_player(moment, stage.player_wear());
    draw_games_own(shapes, moment, shown, stage);
    const auto show_if_moved = [&](const Entity& played) {
        const Entity* edited = shown.entities().find(played.id);
        if (edited && has_left_its_place(moment, played, *edited))
            draw_ghost(shapes, *edited, shown, opacity, stage.pictures());
    };
    for (const PropShape& prop : compiled.props) show_if_moved(*prop.entity);
    for (const EnemyBuild& enemy : compiled.enemies) show_if_moved(*enemy.entity);
    for (const Slider& slider : compiled.sliders) show_if_moved(*slider.entity);
    for (const Entity* edited : in_view) {
        const KindInfo& kind = info_of(edited->kind);
        const bool only_rides = moment.frame_of(*edited) != no_frame && !kind.roams && !kind.slides;
        const Entity* played = only_rides ? compiled.level.entities().find(edited->id) : nullptr;
        if (played) show_if_moved(*played);
    }
    for (std::size_t i = 0; i < compiled.landmarks.size(); ++i) {
        const Entity* taken =
            moment.after.dynamic.taken[i] ? shown.entities().find(compiled.landmarks[i].entity->id) : nullptr;
        if (taken) draw_ghost(shapes, *taken, shown, opacity, stage.pictures());
    }
    return shapes;
}

}  // namespace apsis
