#include "core/solver/moves/errand.h"

#include "core/solver/moves/air_move.h"
#include "core/solver/moves/deliveries.h"
#include "core/solver/moves/trip.h"

namespace apsis {
namespace {

bool deliver(MoveRunner& runner, const Delivery& delivery) {
    const bool is_carried = can_carry(runner.tuning(), runner.compiled().props[delivery.prop].prop());
    if (runner.state().dynamic.held != delivery.prop) put_aside(runner);
    const bool is_delivered = is_carried ? carry_to_place(runner, delivery) : push_to_place(runner, delivery);
    runner.fork();
    return is_delivered;
}

/// Gets onto a prop, and jumps from it: straight up beside the ledge, and then over onto it.
void climb_from(MoveRunner& runner, PropIndex prop, double way) {
    const Trip onto_prop{.place = [&] { return runner.state().dynamic.props[prop].position; }};
    if (!onto_prop.play(runner)) return;
    runner.fork();
    const int rise_ticks = ticks_to_top(runner.tuning(), runner.player());
    AirMove{.jump_ticks = AirMove::full_jump, .first_turn = {rise_ticks / 2, way}}(runner);
    runner.fork();
}

}  // namespace

void Errand::operator()(MoveRunner& runner) const {
    for (const Delivery& step : steps) {
        if (!deliver(runner, step)) return;
    }
    if (weight) {
        deliver(runner, *weight);
        return;
    }
    if (!steps.empty()) climb_from(runner, steps.back().prop, way_to_ledge);
    if (destination) Trip{.place = [&] { return destination->now(runner.state().dynamic.frames); }}.play(runner);
}

}  // namespace apsis
