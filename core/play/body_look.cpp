#include "core/play/body_look.h"

#include "core/scene/art/player_skin.h"
#include "core/scene/submerged.h"
#include "core/sim/game/health.h"

namespace apsis {

void add_creature(Shapes& shapes, const Moment& moment, const Creature& creature, const Wear& wear) {
    Shapes body;
    const Creature carried = creature.carried(moment.player_carry());
    if (wear.outfit) {
        draw_player_death(shapes, wear, moment);
        draw_player_skin(body, wear, moment, carried.up());
    } else {
        carried.draw(body, moment.player_position(), moment.compiled.player_in(moment.after.dynamic));
    }
    blink(body, std::max(moment.after.player.grace.ticks_left, health_of(moment.after, nullptr).safe_ticks));
    shapes.insert(shapes.end(), body.begin(), body.end());
    draw_wet_player(shapes, moment, wear.outfit ? &body : nullptr);
}

Creature posed_creature(const Moment& moment) {
    // Long enough for a new creature to lean as the player's speed would have it.
    constexpr double posing_seconds = 0.3;
    Creature creature(moment.after.player.body.up);
    creature.ease(moment.compiled, moment.after, posing_seconds);
    return creature;
}

Shapes draw_posed_body(const Moment& moment, const Wear& wear) {
    Shapes shapes;
    add_creature(shapes, moment, posed_creature(moment), wear);
    return shapes;
}

void blink(Shapes& body, int safe_ticks) {
    constexpr int ticks_in_a_phase = 10;  // Three blinks a second, which is slow enough not to flash.
    constexpr double blink_opacity = 0.45;
    const bool is_in_faint_phase = safe_ticks / ticks_in_a_phase % 2 == 0;
    if (safe_ticks > 0 && is_in_faint_phase) fade(body, blink_opacity);
}

}  // namespace apsis
