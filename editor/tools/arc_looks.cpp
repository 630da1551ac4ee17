#include "editor/tools/arc_looks.h"
#include "core/base/text.h"
#include "core/scene/art/player_skin.h"
#include "core/scene/creature.h"

namespace apsis {
namespace {

std::string landing_text(JumpKind kind, const Arc& arc) {
    // Round a planet, the furthest may come down beside its start.
    const double far =
        kind == JumpKind::furthest ? std::abs(arc.travel.x) : distance(arc.seen().front(), arc.seen().back());
    std::string text = number_text(far, 0) + " px";
    if (arc.end == Arc::End::swims) return text + " · into water";
    if (arc.slides_off) return text + " · slides off";
    if (arc.margin < Arc::wide_margin) text += " · " + number_text(arc.margin, 0) + " to spare";
    return arc.lands_on_crumbling ? text + " · crumbles" : text;
}

std::string ending_text(JumpKind kind, const Arc& arc) {
    constexpr std::array names{"", "", "dies", "crushed", "teleports", "falls out", "orbits", "escapes"};
    const std::string lead = kind == JumpKind::furthest ? "furthest · " : "";
    if (arc.ends_safely()) return lead + landing_text(kind, arc);
    return lead + (arc.ladder ? "to a ladder" : names[static_cast<std::size_t>(arc.end)]);
}

/// The player as the arc ends.
Capsule seen_body(const Arc& arc) {
    Capsule body = arc.last.body;
    body.centre = arc.seen().back();
    body.up = arc.end_to_seen.turned(body.up);
    return body;
}

/// What the arc ends on as it will be then, and for a landing, a thread back to where that place is now.
void draw_what_is_met(Shapes& shapes, const Arc& arc, Color color, double pixel) {
    if (arc.met.empty()) return;
    shapes.emplace_back(Fill{std::make_shared<const PointLists>(arc.met), color.faded(0.1)});
    for (const Points& ring : arc.met) shapes.emplace_back(Line{ring, {color.faded(0.5), 0, 1.2}, true});
    if (arc.end != Arc::End::lands) return;
    const Vec2 then = arc.end_to_seen.moved(arc.last.support->point);
    const Vec2 now = arc.end_to_now.moved(arc.last.support->point);
    shapes.emplace_back(Line{{then, now}, {color.faded(0.4), 0, 1, 2}});
    shapes.emplace_back(RoundBox{{{now, direction(45)}, Vec2{3.2, 3.2} * pixel}, 0, color});
}

void draw_cross(Shapes& shapes, Vec2 at, double size, const Pen& pen) {
    for (const Vec2 arm : {Vec2{size, size}, Vec2{size, -size}}) shapes.emplace_back(Line{{at - arm, at + arm}, pen});
}

/// A label goes further down for each one that is in its way.
void add_clear_label(Shapes& shapes, Label label, Vec2 down, double pixel) {
    // In px of the interface.
    constexpr double half_a_letter = 3.6;
    constexpr double frame_gap = 10;
    constexpr double label_height = 20;
    constexpr int most_rows = 8;
    const auto is_in_way = [&](const Shape& shape) {
        const auto* other = std::get_if<Label>(&shape);
        if (!other) return false;
        const double across = half_a_letter * static_cast<double>(other->text.size() + label.text.size()) + frame_gap;
        const Vec2 apart = other->at - label.at;
        return std::abs(apart.x) < across * pixel && std::abs(apart.y) < label_height * pixel;
    };
    for (int row = 0; row < most_rows && std::ranges::any_of(shapes, is_in_way); ++row)
        label.at += down * ((label_height + 1) * pixel);
    shapes.emplace_back(std::move(label));
}

void label_ending(Shapes& shapes, JumpKind kind, const Arc& arc, Color color, double pixel) {
    // One that never comes down is labelled near its start, where it is still in view.
    constexpr std::size_t ticks_past_return = 6;
    const std::size_t latest_tick = is_chained(kind) ? 120 : 60;
    const Points& path = arc.seen();
    const Capsule body = seen_body(arc);
    const bool ends_near = arc.ends_safely() || arc.end == Arc::End::teleports || arc.kills();
    const bool is_safe = (ends_near && !arc.kills() && !arc.slides_off) || (!ends_near && arc.ladder);
    const std::size_t early = std::min({path.size() - 1, 2 * arc.top + ticks_past_return, latest_tick});
    Vec2 at = ends_near ? path.back() - body.up * (body.radius + body.half_axis + 16 * pixel) : path[early];
    if (arc.ladder && !arc.ends_safely()) at = path[*arc.ladder] - body.up * (20 * pixel);
    add_clear_label(shapes, {at, ending_text(kind, arc), is_safe ? color : palette::amber, true}, -body.up, pixel);
}

void label_top(Shapes& shapes, const Arc& arc, Color color, double pixel) {
    const bool lands_higher = arc.end == Arc::End::lands && std::round(arc.travel.y) > 0;
    const std::string text = lands_higher ? "highest landing · " + number_text(arc.travel.y, 0) + " px"
                                          : "highest · " + number_text(arc.height, 0) + " px";
    add_clear_label(shapes, {arc.seen()[arc.top] + arc.up_at_top * (18 * pixel), text, color, true}, arc.up_at_top,
                    pixel);
}

void draw_envelope(Shapes& shapes, const std::shared_ptr<const PointLists>& rings, Color color) {
    shapes.emplace_back(Fill{rings, color.faded(0.1)});
    for (const Points& ring : *rings) shapes.emplace_back(Line{ring, {color.faded(0.45), 0, 1.2}, true});
}

void draw_fan(Shapes& shapes, const ArcFan& fan, bool powered, double pixel, const Wear& wear) {
    if (fan.envelope) draw_envelope(shapes, fan.envelope, powered ? palette::gold : palette::teal);
    for (const auto& [takeoff, arc] : fan.arcs) {
        // Beside the chains, the lesser jumps step back.
        const bool is_lesser = fan.envelope && (takeoff.kind == JumpKind::standing || takeoff.kind == JumpKind::tapped);
        draw_arc(shapes, takeoff.kind, arc, color_of(takeoff.kind).faded(is_lesser ? 0.45 : 1), pixel, !is_lesser);
    }
    if (wear.outfit)
        return draw_idle_player(shapes, wear, {fan.player.body.centre, right_of(fan.player.body.up)}, fan.tuning);
    Creature(fan.player.body.up).draw(shapes, fan.player.body.centre, fan.tuning);
}

}  // namespace

Color color_of(JumpKind kind) {
    constexpr std::array colors{palette::violet, palette::mint, palette::blue, palette::teal, palette::pink};
    return colors[static_cast<std::size_t>(kind)];
}

Color color_of(const TracedPin& pin) {
    return pin.broken ? palette::coral : color_of(pin.takeoff.kind);
}

void draw_arc(Shapes& shapes, JumpKind kind, const Arc& arc, Color color, double pixel, bool labelled) {
    const Points& path = arc.seen();
    if (labelled) draw_what_is_met(shapes, arc, color, pixel);
    shapes.emplace_back(Line{path, {color, 0, 2}});
    for (const std::size_t kick : arc.wall_jumps) shapes.emplace_back(Disc{path[kick], 3 * pixel, color});
    if (arc.ladder) shapes.emplace_back(Ring{path[*arc.ladder], 5 * pixel, {color, 0, 1.6}});
    const Capsule body = seen_body(arc);
    if (arc.ends_safely()) {
        shapes.emplace_back(RoundBox{{{body.centre, right_of(body.up)}, {body.radius, body.radius + body.half_axis}},
                                     body.radius,
                                     color.faded(0.25)});
    }
    if (arc.end == Arc::End::lands)
        shapes.emplace_back(Disc{arc.end_to_seen.moved(arc.last.support->point), 3.5 * pixel, color});
    if (arc.kills()) draw_cross(shapes, path.back(), 6 * pixel, {palette::coral, 0, 2.2});
    if (!labelled) return;
    if (kind == JumpKind::highest) return label_top(shapes, arc, color, pixel);
    label_ending(shapes, kind, arc, color, pixel);
}

void draw_arcs_at(const Editing& editing, const Pointer& pointer, Shapes& shapes) {
    const std::optional<Vec2> place = takeoff_near(editing, pointer);
    if (!place) return;
    ArcCache& arcs = *arcs_of(editing);
    const bool powered = wants_power_ups(editing, pointer);
    const ArcFan& fan = arcs.fan_from(*place, powered);
    draw_fan(shapes, fan, powered, pointer.pixel, editing.stage().player_wear());
    if (!arcs.tracer().has_power_ups()) return;
    const Vec2 down = -fan.player.body.up;
    const Label offer{*place + down * (fan.tuning.height / 2 + 40 * pointer.pixel),
                      powered ? "with power-ups" : "hold Alt for power-ups", palette::gold, true};
    add_clear_label(shapes, offer, down, pointer.pixel);
}

void draw_pins(Shapes& shapes, const Editing& editing, double pixel) {
    const std::vector<TracedPin>& pins = traced_pins(editing);
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const TracedPin& pin = pins[i];
        const Color color = color_of(pin);
        shapes.emplace_back(Disc{pin.takeoff.at, 4.5 * pixel, color});
        if (editing.pins[i].powered) shapes.emplace_back(Ring{pin.takeoff.at, 8 * pixel, {palette::gold, 0, 1.8}});
        if (pin.arc) draw_arc(shapes, pin.takeoff.kind, *pin.arc, color, pixel, true);
        if (!pin.arc) add_clear_label(shapes, {pin.takeoff.at, "nowhere to stand", color, true}, {0, 1}, pixel);
    }
}

}  // namespace apsis
