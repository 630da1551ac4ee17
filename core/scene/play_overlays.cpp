#include "core/scene/play_overlays.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "core/sim/props/grapple.h"
#include "core/sim/tick.h"
#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

constexpr Color beam = rgb(0x7df3ff);

void outline_prop(Shapes& shapes, const Moment& moment, PropIndex index, const Pen& pen) {
    const PropShape& shape = moment.compiled.props[index];
    const Pose pose = moment.prop_pose(index);
    if (shape.round) {
        shapes.emplace_back(Ring{pose.position, shape.half.x + 3, pen});
    } else {
        shapes.emplace_back(Line{TurnedBox{pose, shape.half + Vec2{3, 3}}.outline(), pen, true});
    }
}

void draw_grapple(Shapes& shapes, const Moment& moment, Vec2 muzzle, double aim) {
    if (const PropIndex held = moment.after.dynamic.held; held != no_prop) {
        const Vec2 end = moment.prop_pose(held).position;
        shapes.emplace_back(Line{{muzzle, end}, {beam.faded(0.25), 8}});
        shapes.emplace_back(Line{{muzzle, end}, {beam, 2}});
        shapes.emplace_back(Disc{end, 14, beam, Disc::Shading::glow});
        outline_prop(shapes, moment, held, {beam, 0, 1.5});
        return;
    }
    const Sight sight = grapple_sight(moment.compiled, moment.after, aim);
    const Color color = sight.prop == no_prop ? palette::white.faded(0.3) : beam.faded(0.9);
    if (dot(sight.end - muzzle, direction(aim)) > 0) shapes.emplace_back(Line{{muzzle, sight.end}, {color, 0, 1.3, 4}});
    shapes.emplace_back(Ring{sight.end, 3, {color, 0, 1.3}});
    if (sight.prop != no_prop) outline_prop(shapes, moment, sight.prop, {beam, 0, 2});
}

void draw_player_facts(Shapes& shapes, const Moment& moment, double pixel) {
    const CompiledLevel& compiled = moment.compiled;
    const PlayerState& player = moment.after.player;
    const Vec2 at = moment.player_position();
    const Surroundings around = compiled.surroundings(moment.after.dynamic, player.body.centre, compiled.gait.reach());
    around.touching(player.body, touch_gap, [&](const Contact& contact) {
        const Color color = compiled.gait.stands_on(contact.normal, player.body.up) ? palette::mint : palette::coral;
        shapes.emplace_back(Disc{contact.point, 3.5 * pixel, color});
        add_arrow(shapes, contact.point - contact.normal * (18 * pixel), contact.point, 5 * pixel, {color, 0, 1.5});
    });
    if (player.velocity != Vec2{}) add_arrow(shapes, at, at + player.velocity * 0.2, 7 * pixel, {palette::gold, 0, 2});

    const Entity* source = compiled.gravity.entity_of(player.source);
    if (source) {
        const Vec2 seat = pull_of(*source) ? compiled.gravity.sources()[player.source].projected(at) : source->position;
        shapes.emplace_back(Line{{at, seat}, {color_of(*source), 0, 1.3, 4}});
    }
    const char* sourceless = player.source == no_source ? "no gravity" : "level gravity";
    const int count = player.grounded() ? sense_footing(player.body, compiled.gait, around).count : 0;
    shapes.emplace_back(Label{at + player.body.up * (compiled.player.hold_distance + 24 + 14 * pixel),
                              fmt::format("supports {} · {} px/s · {}", count, number_text(length(player.velocity), 0),
                                          source ? display_name(*source) : sourceless),
                              palette::white, true});
}

}  // namespace

bool can_grapple(const CompiledLevel& compiled) {
    return compiled.player.grapple && !compiled.props.empty();
}

bool can_shoot(const CompiledLevel& compiled) {
    return !compiled.player.guns.empty() && !compiled.enemies.empty();
}

Shapes draw_equipment(const Moment& moment, double aim, Gun gun) {
    Shapes shapes;
    const CompiledLevel& compiled = moment.compiled;
    const Vec2 way = direction(aim);
    const Vec2 muzzle = moment.player_position() + way * (compiled.player.height / 2 + 8);
    if (can_grapple(compiled)) draw_grapple(shapes, moment, muzzle, aim);
    if (can_grapple(compiled) || can_shoot(compiled)) {
        const Vec2 aside = right_of(way) * 4.5;
        add_polygon(shapes, {muzzle + way * 4, muzzle - way * 4 + aside, muzzle - way * 4 - aside},
                    can_shoot(compiled) ? color_of(gun) : beam);
    }
    for (const Shot& shot : moment.after.dynamic.shots) {
        const Vec2 head = shot.position - shot.velocity * (tick_seconds * (1 - moment.blend));
        shapes.emplace_back(Disc{head, 12, color_of(shot.gun), Disc::Shading::glow});
        shapes.emplace_back(
            Line{{head - normalized(shot.velocity) * 10, head}, {mix(color_of(shot.gun), palette::white, 0.4), 4}});
    }
    return shapes;
}

Shapes draw_debug(const Moment& moment, double pixel) {
    Shapes shapes;
    const CompiledLevel& compiled = moment.compiled;
    const DynamicState& dynamic = moment.after.dynamic;
    for (PropIndex i = 0; i < std::ssize(compiled.props); ++i) {
        const PropState& prop = dynamic.props[i];
        if (prop.awake) outline_prop(shapes, moment, i, {palette::gold.faded(0.5), 0, 1});
        if (length(prop.velocity) > 5)
            add_arrow(shapes, prop.position, prop.position + prop.velocity * 0.2, 5 * pixel, {palette::gold, 0, 1.3});
    }
    for (std::size_t i = 0; i < compiled.switches.size(); ++i) {
        const Switch& button = compiled.switches[i];
        const Color color = dynamic.switches[i].on ? palette::mint : palette::amber;
        const Vec2 below = button.area.pose.to_world(Vec2{0, button.area.half.y + 22 * pixel});
        if (button.slider == fixed_ground) {
            shapes.emplace_back(Line{button.area.outline(), {color, 0, 1.3, 4}, true});
        } else {
            const double sunk = compiled.sliders[button.slider].share(dynamic.sliders[button.slider]);
            shapes.emplace_back(Label{below, fmt::format("travel {:.0f}%", 100 * sunk), color, true});
        }
    }
    for (const EnemyState& enemy : dynamic.enemies) {
        if (enemy.dead || enemy.angry_ticks == 0) continue;
        const Vec2 above = enemy.body.centre + enemy.body.up * (1.6 * enemy.body.radius + 14 * pixel);
        shapes.emplace_back(
            Label{above, fmt::format("angry {:.1f} s", enemy.angry_ticks * tick_seconds), palette::amber, true});
    }
    draw_player_facts(shapes, moment, pixel);
    return shapes;
}

}  // namespace apsis
