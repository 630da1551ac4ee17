#include "core/play/puppet_looks.h"

#include "core/play/body_look.h"
#include "core/scene/art/player_skin.h"
#include "core/scene/type_looks.h"
#include "core/sim/game/health.h"
#include "core/sim/game/puppets.h"
#include "core/sim/tick.h"

namespace apsis {
namespace {

/// `seated` is a moment in which the puppet is in the player's place.
Shapes draw_seated_puppet(const Moment& seated, const Entity& marker, const Stage& stage) {
    const PlayerState& player = seated.after.player;
    const Wear wear = stage.wear_as_walker(marker);
    const Condition condition{.pose = Pose{seated.player_position(), right_of(player.body.up)},
                              .facing = player.facing};
    const Subject subject{marker, seated.compiled.level.settings(), condition, stage.pictures()};
    std::optional<Picture> picture = wear.outfit ? std::nullopt : type_picture_of(subject);
    if (picture) return {std::move(*picture)};
    return draw_posed_body(seated, wear);
}

Shapes draw_dead_puppet(const Puppet& puppet, const Stage& stage) {
    const Wear wear = stage.wear_as_walker(*puppet.entity);
    const Capsule& body = puppet.player.body;
    Shapes shapes;
    if (wear.outfit)
        draw_dying(shapes, wear, puppet.ticks_dead * tick_seconds, {body.centre, right_of(body.up)},
                   puppet.player.facing, puppet.tuning->player);
    return shapes;
}

}  // namespace

void add_puppets(Scene& scene, const Moment& moment, const Stage& stage, const Box& area, Credits* credits) {
    constexpr double widest_skin = 256;  // In px past its body.
    if (moment.after.puppets.empty()) return;
    State before = moment.before;
    State after = moment.after;
    after.healths.clear();  // The player's would make each of them blink.
    for (Puppet& puppet : after.puppets) {
        if (!area.overlaps(puppet.player.body.bounds().grown(widest_skin))) continue;
        Shapes shapes;
        if (puppet.dead) {
            shapes = draw_dead_puppet(puppet, stage);
        } else {
            const int earlier = puppet_index(before, puppet.entity->id);
            before.player = earlier < 0 ? puppet.player : before.puppets[earlier].player;
            const InPlayersPlace seated(after, puppet);
            shapes = draw_seated_puppet({moment.compiled, before, after, moment.blend}, *puppet.entity, stage);
            blink(shapes, health_of(moment.after, puppet.entity).safe_ticks);
        }
        scene.add(std::move(shapes));
        credit_new_parts(credits, scene, {PartRole::walker, puppet.entity});
    }
}

}  // namespace apsis
