#include "core/analysis/edge_openings.h"

#include <algorithm>

#include "core/sim/actors/dash.h"
#include "core/sim/tick.h"

namespace apsis {

Chain with_late_jump(Chain chain, int wait) {
    chain.links.front().wait = wait;
    return chain;
}

Chain with_late_dash(Chain chain, int wait) {
    chain.links.front() = {slanted_dash, wait};
    return chain;
}

Chain after_ground_dash(Chain chain, int wait) {
    chain.links.front().wait = 0;
    chain.links.insert(chain.links.begin(), {level_dash, wait});
    return chain;
}

double run_up_of_ground_dash(const Player& tuning) {
    const int ticks_on_ground = std::max(dash_ticks(tuning) - ticks_in(tuning.coyote_time), 0);
    return ticks_on_ground * dash_speed(tuning) * tick_seconds;
}

Chain off_face_of_edge(Chain chain) {
    constexpr double creeping_pace = 0.1;  // Any faster, and it is out of the face's reach before it may jump off it.
    chain.links.erase(chain.links.begin());
    chain.pace = creeping_pace;
    chain.walls = WallUse::jump_away;
    chain.links_before_walls = 0;
    chain.most_wall_jumps = 1;
    return chain;
}

}  // namespace apsis
