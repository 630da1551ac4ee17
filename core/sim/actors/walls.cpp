#include "core/sim/actors/walls.h"

#include <algorithm>

#include "core/sim/tick.h"
#include "core/sim/walker/flight.h"

namespace apsis {
namespace {

/// In px. A jump works from a wall that is this near, since a person cannot see whether the two touch.
constexpr double wall_jump_reach = 3;
/// In px. It is more than the rest gap, since a body that turns with a planet draws a little away from a wall.
constexpr double wall_touch_gap = 0.5;

/// The nearest face within reach that is neither a floor nor a ceiling, and does not kill.
std::optional<Contact> wall_beside(const CompiledLevel& compiled, const Capsule& body, const Gait& gait,
                                   const Surroundings& around) {
    std::optional<Contact> nearest;
    around.touching(body, wall_jump_reach, [&](const Contact& contact) {
        const bool is_wall = !gait.stands_on(contact.normal, body.up) && !is_ceiling(contact.normal, body.up);
        if (!is_wall || compiled.surface_at(contact).deadly) return;
        if (!nearest || contact.gap < nearest->gap) nearest = contact;
    });
    return nearest;
}

}  // namespace

void note_wall(const CompiledLevel& compiled, PlayerState& player, const Player& tuning, const Gait& gait,
               const Surroundings& around) {
    WallState& wall = player.wall;
    if (!tuning.has_wall_moves() || player.grounded() || player.on_ladder()) {
        wall = {};
        return;
    }
    const bool was_pushed_off = wall.lock_ticks > 0;
    wall.lock_ticks = std::max(wall.lock_ticks - 1, 0);
    wall.ticks_left = std::max(wall.ticks_left - 1, 0);
    wall.touching = false;

    const std::optional<Contact> face = wall_beside(compiled, player.body, gait, around);
    if (!face) {
        if (wall.ticks_left == 0 && wall.lock_ticks == 0) wall = {};
        return;
    }
    const int side = dot(face->normal, right_of(player.body.up)) < 0 ? 1 : -1;
    // The wall that it is still leaving gives no second jump.
    if (was_pushed_off && side == wall.side) return;
    wall.side = side;
    wall.touching = face->gap <= wall_touch_gap;
    wall.ticks_left = ticks_in(tuning.coyote_time) + 1;
}

bool slides_on_wall(const PlayerState& player, double move, const Player& tuning) {
    return player.wall.touching && tuning.wall_slide_speed && can_steer(player) && move * player.wall.side > 0;
}

bool may_jump_from_wall(const PlayerState& player, const Player& tuning) {
    return tuning.has_wall_jump() && player.wall.ticks_left > 0;
}

void push_off_wall(PlayerState& player, const Player& tuning) {
    player.facing = -player.wall.side;
    player.velocity = right_of(player.body.up) * (player.facing * tuning.wall_jump_push);
    player.wall = {.side = player.wall.side, .lock_ticks = ticks_in(tuning.wall_jump_lock)};
}

}  // namespace apsis
