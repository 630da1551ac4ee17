#include "core/analysis/chain.h"

#include <algorithm>

#include "core/sim/actors/walls.h"

namespace apsis {

bool has_air_dash(const Player& tuning) {
    return tuning.has_dash() && tuning.air_dashes > 0;
}

Chain full_chain(const Player& tuning, Vec2 dash, bool dashes_first, int wait) {
    const int jumps = std::min(tuning.air_jumps, most_air_moves);
    const int dashes = tuning.has_dash() ? std::min(tuning.air_dashes, most_air_moves) : 0;
    Chain chain{{ChainLink{}}};
    // They take turns, so that a dash's cooldown passes in a jump.
    for (int i = 0; i < std::max(jumps, dashes); ++i) {
        if (i < dashes && dashes_first) chain.links.push_back({dash, wait});
        if (i < jumps) chain.links.push_back({.wait = wait});
        if (i < dashes && !dashes_first) chain.links.push_back({dash, wait});
    }
    return chain;
}

std::vector<Chain> full_chains(const Player& tuning, const Points& aims, int wait) {
    const bool dashes = has_air_dash(tuning);
    std::vector<Chain> chains;
    for (const Vec2 aim : dashes ? aims : Points{level_dash}) {
        chains.push_back(full_chain(tuning, aim, false, wait));
        if (dashes && tuning.air_jumps > 0) chains.push_back(full_chain(tuning, aim, true, wait));
    }
    return chains;
}

bool ChainPilot::wants_wall_jump(const PlayerState& player, const Player& tuning) const {
    const bool has_one_left = chain_.walls != WallUse::none && wall_jumps_ < chain_.most_wall_jumps;
    const bool is_due = made_ >= chain_.links_before_walls && waited_ > 0;
    return has_one_left && is_due && !player.has_footing() && may_jump_from_wall(player, tuning);
}

Input ChainPilot::jump_from_wall(const PlayerState& player) {
    // A button must come up before it can be pressed again.
    hold_left_ = last_.jump ? 0 : ChainLink::held_throughout;
    if (last_.jump) return steering();
    heading_ = chain_.walls == WallUse::jump_and_return ? player.wall.side : -player.wall.side;
    steer_ = 1;
    waited_ = 0;
    ++wall_jumps_;
    return steering();
}

Input ChainPilot::make_link(const ChainLink& link, const PlayerState& player) {
    const bool must_wait = link.dash ? last_.dash || player.dash.cooldown_ticks > 0 : last_.jump;
    if (!link.dash) hold_left_ = 0;
    if (must_wait) return steering();

    ++made_;
    waited_ = 0;
    steer_ = link.steer;
    hold_left_ = link.dash ? 0 : link.hold;
    if (!link.dash) return steering();
    return {.move = heading_ * link.dash->x, .climb = link.dash->y, .dash = true};
}

Input ChainPilot::next(const PlayerState& player, const Player& tuning) {
    constexpr double least_rise = 1e-6;  // Px/s. Less is rounding noise, which must not decide when a move is made.
    const bool is_rising = !player.grounded() && dot(player.velocity, player.body.up) > least_rise;
    waited_ = is_rising || player.dash.active() ? 0 : waited_ + 1;
    hold_left_ = std::max(hold_left_ - 1, 0);
    const bool awaits_opening_wall = chain_.links_before_walls == 0 && wall_jumps_ == 0;
    if (wants_wall_jump(player, tuning)) {
        last_ = jump_from_wall(player);
    } else if (!awaits_opening_wall && made_ < chain_.links.size() && waited_ > chain_.links[made_].wait) {
        last_ = make_link(chain_.links[made_], player);
    } else {
        last_ = steering();
    }
    return last_;
}

}  // namespace apsis
