#include "core/scene/creature.h"

#include <algorithm>

#include "apsis/camera.h"
#include "core/scene/palette.h"
#include "core/sim/tick.h"

namespace apsis {

void Creature::follow_tick(const State& state, const Player& tuning) {
    notice(state);
    ease(state.player, tuning, tick_seconds);
}

void Creature::notice(const State& state) {
    for (const Event& event : state.events) {
        if (event.type == EventType::jumped) squash_ = -0.25;
        if (event.type == EventType::landed) squash_ = 0.28;
        if (event.type == EventType::died) *this = Creature(state.player.body.up);
    }
    if (state.last_input.move != 0) facing_ = std::copysign(1, state.last_input.move);
}

void Creature::ease(const PlayerState& player, const Player& tuning, double seconds) {
    const double sideways = player.grounded() ? player.speed : dot(player.velocity, right_of(player.body.up));
    const double share = std::clamp(sideways / std::max(tuning.run_speed, 1.0), -1.0, 1.0);
    up_ = turned_toward(up_, player.body.up, eased(22, seconds));
    gaze_ += (facing_ - gaze_) * eased(20, seconds);
    lean_ += (9 * share - lean_) * eased(14, seconds);
    pace_ += ((player.grounded() ? std::abs(share) : 0) - pace_) * eased(20, seconds);
    squash_ -= squash_ * eased(10, seconds);
    stride_ += sideways * seconds / (6 * tuning.radius);
}

void Creature::draw(Shapes& shapes, Vec2 centre, const Player& tuning) const {
    const double width = tuning.radius * (1 + squash_ * 0.7);
    const double height = tuning.height * (1 - squash_);
    const Pose ground{centre - up_ * (tuning.height / 2), right_of(up_)};
    const Pose body{ground.position, rotated(ground.turn, direction(lean_))};
    const auto part = [&](Vec2 at, Vec2 half, double corner, Color color) {
        shapes.emplace_back(RoundBox{{{body.to_world(at), body.turn}, half}, corner, color});
    };

    for (const double side : {-1.0, 1.0}) {
        const Vec2 swing = direction(stride_ * 360) * (side * pace_ * tuning.radius);
        const Vec2 at{side * width * 0.45 * (1 - pace_) + swing.x * 0.6,
                      -tuning.radius * 0.22 + std::min(swing.y, 0.0) * 0.3};
        shapes.emplace_back(
            RoundBox{{{ground.to_world(at), ground.turn}, Vec2{0.4, 0.22} * tuning.radius}, width, palette::coral});
    }
    part({0, -height * 0.54}, {width, height * 0.46}, width, palette::cream);
    part({0, -height * 0.38}, {width * 1.02, height * 0.065}, width * 0.2, palette::coral);
    part({-gaze_ * width * (0.9 + 0.3 * pace_), -height * (0.33 + 0.04 * pace_)}, {width * 0.3, height * 0.05}, width,
         palette::coral);
    for (const double side : {-1.0, 1.0}) {
        part({width * (gaze_ * 0.34 + side * 0.29), -height * 0.67}, {width * 0.15, width * 0.23}, width,
             palette::night);
    }
}

}  // namespace apsis
