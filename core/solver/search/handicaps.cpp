#include "core/solver/search/handicaps.h"

#include <algorithm>

#include "core/solver/carried.h"
#include "core/solver/moves/abilities.h"

namespace apsis {

double Handicaps::extra_distance(const SearchNode& node, const Situation& situation) {
    const State& state = node.state;
    // A key may be at the other end of the level, by a winding way, and taking it must still count as progress.
    const double cost_of_a_key = 2 * length(compiled_.bounds.size());
    const double cost_of_keys = cost_of_a_key * situation.keys_left;
    const bool can_move_in_air = has_air_moves(compiled_.player_in(state.dynamic));
    if (state.player.grounded() || !(can_move_in_air || state.player.swimming)) return cost_of_keys;
    return cost_of_keys + cost_of_flight(node) + cost_of_crowding(state, situation);
}

// A move costs a little more than the way that it goes. Else every hopeless leap toward a target would seem better than
// the ground that it left.
double Handicaps::cost_of_flight(const SearchNode& node) const {
    const State& state = node.state;
    constexpr double cost_of_a_jump = 200;  // Px.
    constexpr double cost_per_px_of_dash = 1.2;
    const int jumps = state.player.air_jumps_used + (has_foothold(compiled_, state) ? 0 : 1);
    const double px_dashed = compiled_.player_in(state.dynamic).dash_distance * state.player.dash.used_in_air;
    const double cost_of_moves = cost_of_a_jump * jumps + cost_per_px_of_dash * px_dashed;
    // A long fall uses no move, and is as likely to be hopeless.
    return std::max(cost_of_moves, distance(state.player.body.centre, node.last_foothold));
}

// A dead end in the air or in water holds hundreds of states, and the search must back out before it has tried them
// all.
double Handicaps::cost_of_crowding(const State& state, const Situation& situation) {
    constexpr double place_size = 96;           // Px: about a jump's height.
    constexpr double cost_of_a_neighbour = 25;  // Px. Half a dozen cost as much as having been expanded.
    const PlayerState& player = state.player;
    const std::uint64_t cell = player_cell_key(compiled_, state, place_size);
    const std::uint64_t place = combined_key(situation.whole, cell, player.air_jumps_used, player.dash.used_in_air);
    const int neighbours = states_at_place_[place];
    states_at_place_[place] = neighbours + 1;
    return cost_of_a_neighbour * neighbours;
}

double Handicaps::share_of_turns(const DynamicState& dynamic) {
    if (!dynamic.granted) return 1;
    const auto [entry, is_new] = share_of_tuning_.try_emplace(dynamic.granted->likeness);
    if (is_new) {
        int& found = tunings_found_[dynamic.granted->pickups.size()];
        ++found;
        entry->second = 1.0 / found;
    }
    return entry->second;
}

}  // namespace apsis
