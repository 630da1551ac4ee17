#include "core/solver/moves/ladder_moves.h"

namespace apsis {

void try_ladder_moves(const Player& tuning, const PlayerState& player, const TryMove& try_move) {
    constexpr int strides_of_patience = 3;
    constexpr int strides_in_climb = 6;  // A long ladder is climbed in fewer states this way.
    const int stride = stride_ticks(tuning.climb_speed);
    const auto try_holding = [&](const Input& input, int strides) {
        try_move([&](MoveRunner& runner) {
            runner.hold_until_changed(input, strides * stride, (strides + strides_of_patience) * stride);
        });
    };

    for (const double climb : {go_up, go_down}) {
        try_holding({.climb = climb}, 1);
        try_holding({.climb = climb}, strides_in_climb);
    }
    if (!player.on_ladder()) return;
    for (const double way : {go_right, go_left}) {
        try_holding({.move = way}, 1);
        // It steps off only within a step of a floor, which may lie between two strides. This finds it on the way down.
        try_holding({.move = way, .climb = go_down}, 2);
    }
}

}  // namespace apsis
