#include "editor/tools/arc_looks.h"
#include "core/base/text.h"
#include "core/scene/creature.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

std::string ending_text(const Arc& arc) {
    if (arc.end != Arc::End::lands)
        return std::array{"", "dies", "teleports", "falls out", "orbits", "escapes"}[static_cast<std::size_t>(arc.end)];
    const std::string far = number_text(distance(arc.path.front(), arc.path.back()), 0) + " px";
    return arc.margin < Arc::wide_margin ? far + " · " + number_text(arc.margin, 0) + " to spare" : far;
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

}  // namespace

Color color_of(JumpKind kind) {
    return std::array{palette::violet, palette::mint, palette::blue}[static_cast<std::size_t>(kind)];
}

void draw_arc(Shapes& shapes, const Arc& arc, Color color, double pixel, bool labelled) {
    shapes.emplace_back(Line{arc.path, {color, 0, 2}});
    const bool lands = arc.end == Arc::End::lands;
    const Capsule& body = arc.last.body;
    if (lands) {
        shapes.emplace_back(RoundBox{{{body.centre, right_of(body.up)}, {body.radius, body.radius + body.half_axis}},
                                     body.radius,
                                     color.faded(0.25)});
        shapes.emplace_back(Disc{arc.last.support->point, 3.5 * pixel, color});
    } else if (arc.end == Arc::End::dies) {
        draw_cross(shapes, arc.path.back(), 6 * pixel, {palette::coral, 0, 2.2});
    }
    if (!labelled) return;
    // One that never comes down is labelled near its start, where it is still in view.
    constexpr std::size_t ticks_past_return = 6;
    constexpr std::size_t latest_tick = 60;
    const bool is_safe = lands || arc.end == Arc::End::teleports;
    const bool ends_near = is_safe || arc.end == Arc::End::dies;
    const std::size_t early = std::min({arc.path.size() - 1, 2 * arc.top + ticks_past_return, latest_tick});
    const Vec2 under_feet = arc.path.back() - body.up * (body.radius + body.half_axis + 16 * pixel);
    const Label label{ends_near ? under_feet : arc.path[early], ending_text(arc), is_safe ? color : palette::amber,
                      true};
    add_clear_label(shapes, label, -body.up, pixel);
}

std::optional<Vec2> takeoff_near(const Editing& editing, const Pointer& pointer) {
    constexpr double reach = 24;  // px in the world, and as many again on screen.
    const ArcTracer* tracer = editing.spatial_cache.tracer(editing.document.level());
    if (!tracer) return std::nullopt;
    return tracer->standing_place(pointer.at, reach + reach * pointer.pixel);
}

void draw_arcs_at(const Editing& editing, const Pointer& pointer, Shapes& shapes) {
    const std::optional<Vec2> place = takeoff_near(editing, pointer);
    if (!place) return;
    ArcTracer* tracer = editing.spatial_cache.tracer(editing.document.level());
    for (const JumpKind kind : {JumpKind::running, JumpKind::standing, JumpKind::tapped}) {
        for (const double direction : {1, -1})
            draw_arc(shapes, tracer->trace({*place, direction, kind}), color_of(kind), pointer.pixel, true);
    }
    Creature(initial_state(tracer->compiled(), place).player.body.up).draw(shapes, *place, tracer->compiled().player);
}

void draw_pins(Shapes& shapes, const Editing& editing, double pixel) {
    const Level& level = editing.document.level();
    const std::vector<TracedPin>& pins = editing.traced_pins();
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const TracedPin& pin = pins[i];
        const Color color = pin.broken ? palette::coral : color_of(pin.takeoff.kind);
        shapes.emplace_back(Disc{pin.takeoff.at, 4.5 * pixel, color});
        if (pin.arc) draw_arc(shapes, *pin.arc, color, pixel, true);
        if (!pin.arc) add_clear_label(shapes, {pin.takeoff.at, "nowhere to stand", color, true}, {0, 1}, pixel);
        if (pin.broken && editing.pins[i].landing)
            shapes.emplace_back(Ring{editing.pins[i].landing->in(level), 8 * pixel, {color, 0, 1.8}});
    }
}

}  // namespace apsis
