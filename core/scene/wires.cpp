#include "core/scene/wires.h"

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/scene/moment.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

/// How far off the hub of a wire lies when it has only one side.
constexpr double loose_hub = 48;

Shift carrying_of(const Entity& entity, const Moment* moment) {
    return moment ? moment->shift_of(entity) : Shift{};
}

Points ends_of(const Names& ids, const Level& level, const Moment* moment) {
    Points ends;
    for (const std::string& id : ids) {
        const Entity* entity = level.entities().find(id);
        if (entity && has_place(*entity))
            ends.push_back(carrying_of(*entity, moment).moved(wire_anchor(*entity, level.settings())));
    }
    return ends;
}

/// At least one side has an end.
Vec2 hub_between(const Points& from, const Points& to) {
    if (!from.empty() && !to.empty()) return lerp(Box::of(from).centre(), Box::of(to).centre(), 0.5);
    return Box::of(from.empty() ? to : from).centre() + Vec2{loose_hub, -loose_hub};
}

WireRoute route_between(const Points& from, const Points& to) {
    if (from.empty() && to.empty()) return {};
    if (from.size() == 1 && to.size() == 1) return {lerp(from[0], to[0], 0.5), {wire_curve(from[0], to[0])}};

    WireRoute route{hub_between(from, to)};
    for (const Vec2 end : from) route.strands.push_back(wire_curve(end, route.hub));
    for (const Vec2 end : to) route.strands.push_back(wire_curve(route.hub, end));
    return route;
}

std::string logic_text(const Wire& wire) {
    std::string text = wire.invert ? "not " : "";
    // With one source, "any" and "all" say nothing.
    if (wire.from.size() > 1) text += wire.logic == Logic::any ? "any " : "all ";
    if (wire.delay > 0) text += "+" + number_text(wire.delay, 2) + " s";
    return std::string(trimmed(text));
}

}  // namespace

Points wire_curve(Vec2 from, Vec2 to) {
    constexpr int steps = 24;
    const Vec2 span = to - from;
    const bool wide = std::abs(span.x) >= std::abs(span.y);
    Points curve;
    for (int i = 0; i <= steps; ++i) {
        const double t = static_cast<double>(i) / steps;
        const double eased = t * t * (3 - 2 * t);
        curve.push_back(from + scaled(span, wide ? Vec2{t, eased} : Vec2{eased, t}));
    }
    return curve;
}

Box reach_of(const Wire& wire, const Level& level, const Moment* moment) {
    Box box;
    for (const Names* ids : {&wire.from, &wire.to}) {
        for (const std::string& id : *ids) {
            const Entity* entity = level.entities().find(id);
            if (entity && has_place(*entity))
                box.add(carrying_of(*entity, moment).moved(wire_anchor(*entity, level.settings())));
        }
    }
    return box.grown(loose_hub);
}

// It is laid out as its first end sees it, so that a wire on a spinning planet keeps its shape.
WireRoute route_of(const Wire& wire, const Level& level, const Moment* moment) {
    const Entity* first = moment && !wire.from.empty() ? level.entities().find(wire.from.front()) : nullptr;
    const Points from = ends_of(wire.from, level, moment);
    const Points to = ends_of(wire.to, level, moment);
    if (!first) return route_between(from, to);

    const Shift shift = moment->shift_of(*first);
    const Pose back = shift.undone().pose;
    WireRoute route = route_between(back.to_world(from), back.to_world(to));
    route.hub = shift.moved(route.hub);
    for (Points& strand : route.strands) strand = shift.pose.to_world(strand);
    return route;
}

void draw_pad_link(Shapes& shapes, const Entity& entity, const Level& level, double opacity, const Moment* moment) {
    const Pad& pad = *entity.as<Pad>();
    const Entity* target = pad.mode == PadMode::teleport ? level.entities().find(pad.target) : nullptr;
    if (!target) return;
    const Pen pen{color_of(entity).faded(opacity), 0, 1.4, 6};
    // It leaves one face and comes down on the other, clear of the floor that both may lie on.
    constexpr int steps = 32;
    constexpr double lift_share = 0.4;  // Of the distance between them.
    constexpr double most_lift = 160;   // px
    const Pose from = carrying_of(entity, moment).moved(entity.pose());
    const Pose to = carrying_of(*target, moment).moved(target->pose());
    const double lift = std::min(distance(from.position, to.position) * lift_share, most_lift);
    const Vec2 leaving = from.position + from.up() * lift;
    const Vec2 arriving = to.position + to.up() * lift;
    Points arc;
    for (int i = 0; i <= steps; ++i) {
        const double t = static_cast<double>(i) / steps;
        const Vec2 middle = lerp(leaving, arriving, t);
        arc.push_back(
            lerp(lerp(lerp(from.position, leaving, t), middle, t), lerp(middle, lerp(arriving, to.position, t), t), t));
    }
    // Two pads that lead to each other share one line.
    const bool mutual =
        target->is<Pad>() && target->as<Pad>()->mode == PadMode::teleport && target->as<Pad>()->target == entity.id;
    if (!mutual || entity.id < target->id) shapes.emplace_back(Line{arc, pen});
    add_arrow(shapes, arc[steps - 4], arc[steps - 3], 9, pen);
}

void draw_wire(Shapes& shapes, const Entity& entity, const Level& level, bool lit, bool labelled,
               const Moment* moment) {
    const Wire& wire = *entity.as<Wire>();
    const WireRoute route = route_of(wire, level, moment);
    if (route.strands.empty()) return;
    const Color color = lit ? rgb(0x9dffcf) : color_of(entity).faded(labelled ? 0.9 : 0.45);
    for (const Points& strand : route.strands) {
        if (lit) shapes.emplace_back(Line{strand, {palette::mint.faded(0.22), 0, 8}});
        shapes.emplace_back(Line{strand, {color, 0, lit ? 2.4 : 1.7}});
    }
    const std::string text = logic_text(wire);
    if (labelled && !text.empty()) {
        shapes.emplace_back(Label{route.hub, text, color, true});
    } else {
        shapes.emplace_back(Disc{route.hub, 3.5, color});
    }
}

}  // namespace apsis
