#include "editor/tools/arc_tool.h"

#include "core/analysis/jump_fitting.h"
#include "core/base/text.h"
#include "core/math/polygon.h"
#include "editor/tools/arc_looks.h"
#include "editor/tools/pin_targets.h"

namespace apsis {
namespace {

/// A click pins the running jump. A drag pins whichever arc passes nearest to the pointer.
class PinArc final : public Gesture {
public:
    PinArc(ArcFan fan, bool powered, const Pointer& pressed)
        : fan_(std::move(fan)), powered_(powered), pressed_(pressed) {}

    void update(const Editing&, const Pointer& pointer) override {
        const bool is_dragged = has_left(pressed_.at, pointer);
        const auto unfitness = [&](const TracedArc& each) {
            if (is_dragged) return distance(nearest_on_path(each.arc.seen(), false, pointer.at).point, pointer.at);
            const bool is_asked_for =
                each.takeoff.kind == JumpKind::running && each.takeoff.direction == (pointer.shift ? -1 : 1);
            return is_asked_for ? 0.0 : 1.0;
        };
        chosen_ = std::ranges::min_element(fan_.arcs, {}, unfitness) - fan_.arcs.begin();
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        ArcCache* arcs = arcs_of(editing);
        const std::optional<PinnedArc> pin = arcs ? arcs->pin_of(fan_.arcs[chosen_].takeoff, powered_) : std::nullopt;
        if (pin) editing.pins.push_back(*pin);
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        Shapes others;
        draw_arcs_at(editing, pressed_, others);
        std::erase_if(others, [](const Shape& shape) { return std::holds_alternative<Label>(shape); });
        fade(others, 0.3);
        shapes.insert(shapes.end(), others.begin(), others.end());
        const auto& [takeoff, arc] = fan_.arcs[chosen_];
        draw_arc(shapes, takeoff.kind, arc, color_of(takeoff.kind), pointer.pixel, true);
    }

    std::string hint() const override { return "Drag toward the arc to pin, and release · Esc cancels"; }

private:
    ArcFan fan_;
    bool powered_;
    Pointer pressed_;
    std::ptrdiff_t chosen_ = 0;  ///< A place among the fan's arcs.
};

using Fit = Player (*)(ArcTracer&, const Takeoff&, Vec2);

Handle::Reshape fitting(const Editing& editing, const Takeoff& takeoff, Fit fit) {
    return [editing, takeoff, fit](Level& level, Vec2 to, const Snap&) {
        ArcCache* arcs = arcs_of(editing, editing.document.committed());
        if (!arcs) return;
        const Player tuned =
            arcs->tracer().run(takeoff.at, false, [&](ArcTracer& tracer) { return fit(tracer, takeoff, to); });
        editing.retune(level, [&](Settings& settings) { settings.player = tuned; });
    };
}

Handles pin_handles(const Editing& editing, const Pointer&) {
    Handles handles;
    const std::vector<TracedPin>& pins = traced_pins(editing);
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const TracedPin& pin = pins[i];
        const auto unpin = [&all = editing.pins, i](Level&) {
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(i));
        };
        const auto add = [&](const char* name, Vec2 at, Handle::Reshape reshape, std::string text) {
            handles.push_back({.name = name,
                               .style = Handle::Style::round,
                               .at = at,
                               .reshape = std::move(reshape),
                               .remove = unpin,
                               .text = std::move(text),
                               .modifiers = "Every jump in the level follows"});
        };
        // No one number of the level's own tuning sets a chain, or a jump that a power-up has changed.
        if (!pin.arc || is_chained(pin.takeoff.kind) || editing.pins[i].powered) {
            add(
                "arc", pin.takeoff.at, [](Level&, Vec2, const Snap&) {}, "");
            continue;
        }
        const Points& path = pin.arc->seen();
        add("jump's height", path[pin.arc->top], fitting(editing, pin.takeoff, with_top_at),
            number_text(pin.arc->height, 0) + " px high");
        // One that does not land is held by a point on its way down.
        add("jump's distance",
            pin.arc->ends_safely() ? path.back() : path[std::min(2 * pin.arc->top + 1, path.size() - 1)],
            fitting(editing, pin.takeoff, with_landing_at), "");
    }
    return handles;
}

void hover_with_arcs(const Editing& editing, const Pointer& pointer, Shapes& shapes) {
    const bool is_on_a_target = hover_over_target(editing, pointer, shapes);
    if (!is_on_a_target) draw_arcs_at(editing, pointer, shapes);
}

GesturePtr start_pin(const Editing& editing, const Pointer& pointer) {
    if (GesturePtr aiming = start_aiming(editing, pointer)) return aiming;
    const std::optional<Vec2> place = takeoff_near(editing, pointer);
    if (!place) return nullptr;
    const bool powered = wants_power_ups(editing, pointer);
    return std::make_unique<PinArc>(arcs_of(editing)->fan_from(*place, powered), powered, pointer);
}

}  // namespace

Tool arc_tool() {
    return {"arcs",
            "Arcs",
            "Shift+A",
            "Shows the running (green), standing (violet) and tapped (blue) jumps from any surface, and all that "
            "chained moves reach, and pins them.",
            "Hover for the running (green), standing (violet) and tapped (blue) jumps · Click pins one to the right, "
            "Shift+click to the left, and a drag picks any",
            start_pin,
            hover_with_arcs,
            pin_handles};
}

}  // namespace apsis
