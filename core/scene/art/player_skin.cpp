#include "core/scene/art/player_skin.h"

#include "core/scene/art/skin_pictures.h"
#include "core/sim/cues.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

void draw_player_frame(Shapes& shapes, const Wear& wear, const Still& still, const Pose& pose, double facing,
                       const Player& tuning) {
    const SkinBody body{.box = {pose, {tuning.radius, tuning.height / 2}}, .stands = true, .facing = facing};
    draw_skin_frame(shapes, *wear.outfit, still, body, wear.tint);
}

}  // namespace

void draw_player_skin(Shapes& shapes, const Wear& wear, const Moment& moment, Vec2 up) {
    const State& state = moment.after;
    const Outfit::Part& part = wear.outfit->part(player_skin_state(moment.compiled, state));
    const std::optional<PlayerCue> cue = moment.cues ? moment.cues->player_at(state.tick) : std::nullopt;
    // Borrowed frames play on by the clock, so that they do not jump as one state gives way to another. But a climber
    // that has stopped is to stand still, whatever it shows.
    const bool follows_cue = cue && (part.is_own() || cue->state == SkinState::climbing);
    const Still& still = follows_cue ? part.film.at(cue->seconds) : part.film.settled_at(moment.seconds());
    draw_player_frame(shapes, wear, still, {moment.player_position(), right_of(up)},
                      player_skin_facing(moment.compiled, state), moment.compiled.player_in(state.dynamic));
}

void draw_dying(Shapes& shapes, const Wear& wear, double seconds, const Pose& pose, double facing,
                const Player& tuning) {
    const Film& film = wear.outfit->part(SkinState::dying).film;
    if (seconds < film.seconds()) draw_player_frame(shapes, wear, film.at(seconds), pose, facing, tuning);
}

void draw_player_death(Shapes& shapes, const Wear& wear, const Moment& moment) {
    const std::optional<DeathCue> death = moment.cues ? moment.cues->last_death_by(moment.after.tick) : std::nullopt;
    if (!death) return;
    const double seconds = (moment.after.tick - death->tick) * tick_seconds;
    // An edit since then may have taken its carrier away.
    const bool has_its_carrier = death->carrier < std::ssize(moment.compiled.frame_tree.frames());
    if (!has_its_carrier) return;
    draw_dying(shapes, wear, seconds, moment.shift(death->carrier).moved(death->pose), death->facing,
               moment.compiled.player_in(moment.after.dynamic));
}

void draw_idle_player(Shapes& shapes, const Wear& wear, const Pose& pose, const Player& tuning) {
    draw_player_frame(shapes, wear, wear.outfit->part(SkinState::idle).film.settled_at(0), pose, 1, tuning);
}

}  // namespace apsis
