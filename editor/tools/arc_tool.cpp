#include "editor/tools/arc_tool.h"

#include "core/analysis/jump_fitting.h"
#include "core/base/text.h"
#include "core/math/polygon.h"
#include "editor/tools/arc_looks.h"

namespace apsis {
namespace {

/// A click pins the running jump. A drag pins whichever of the six passes nearest to the pointer.
class PinArc final : public Gesture {
public:
    PinArc(Vec2 place, Vec2 pressed) : chosen_{place}, pressed_(pressed) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        ArcTracer& tracer = *editing.spatial_cache.tracer(editing.document.level());
        chosen_ = {chosen_.at, pointer.shift ? -1.0 : 1.0};
        if (!has_left(pressed_, pointer)) return;
        double least = Box::endless;
        for (const JumpKind kind : {JumpKind::running, JumpKind::standing, JumpKind::tapped}) {
            for (const double direction : {1, -1}) {
                const Takeoff takeoff{chosen_.at, direction, kind};
                const double away =
                    distance(nearest_on_path(tracer.flight(takeoff).path, false, pointer.at).point, pointer.at);
                if (away >= least) continue;
                chosen_ = takeoff;
                least = away;
            }
        }
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (const std::optional<PinnedArc> pin =
                pin_of(*editing.spatial_cache.tracer(editing.document.level()), chosen_))
            editing.pins.push_back(*pin);
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        Shapes others;
        draw_arcs_at(editing, {pressed_, pointer.pixel}, others);
        std::erase_if(others, [](const Shape& shape) { return std::holds_alternative<Label>(shape); });
        fade(others, 0.3);
        shapes.insert(shapes.end(), others.begin(), others.end());
        draw_arc(shapes, editing.spatial_cache.tracer(editing.document.level())->trace(chosen_), color_of(chosen_.kind),
                 pointer.pixel, true);
    }

    std::string hint() const override { return "Drag toward the arc to pin, and release · Esc cancels"; }

private:
    Takeoff chosen_;
    Vec2 pressed_;
};

using Fit = Player (*)(ArcTracer&, const Takeoff&, Vec2);

Handle::Reshape fitting(const Editing& editing, const Takeoff& takeoff, Fit fit) {
    return [editing, takeoff, fit](Level& level, Vec2 to, const Snap&) {
        ArcTracer tracer(level);
        const Player tuned = fit(tracer, takeoff, to);
        editing.retune(level, [&](Settings& settings) { settings.player = tuned; });
    };
}

Handles pin_handles(const Editing& editing, const Pointer&) {
    Handles handles;
    const std::vector<TracedPin>& pins = editing.traced_pins();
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
        if (!pin.arc) {
            add(
                "arc", pin.takeoff.at, [](Level&, Vec2, const Snap&) {}, "");
            continue;
        }
        const Points& path = pin.arc->path;
        add("jump's height", path[pin.arc->top], fitting(editing, pin.takeoff, with_top_at),
            number_text(pin.arc->height, 0) + " px high");
        // One that does not land is held by a point on its way down.
        add("jump's distance",
            pin.arc->end == Arc::End::lands ? path.back() : path[std::min(2 * pin.arc->top + 1, path.size() - 1)],
            fitting(editing, pin.takeoff, with_landing_at), "");
    }
    return handles;
}

GesturePtr start_pin(const Editing& editing, const Pointer& pointer) {
    const std::optional<Vec2> place = takeoff_near(editing, pointer);
    return place ? std::make_unique<PinArc>(*place, pointer.at) : nullptr;
}

}  // namespace

Tool arc_tool() {
    return {"arcs",
            "Arcs",
            "Shift+A",
            "Shows the running (green), standing (violet) and tapped (blue) jumps from any surface, and pins them.",
            "Hover for the running (green), standing (violet) and tapped (blue) jumps · Click pins one to the right, "
            "Shift+click to the left, and a drag picks any",
            start_pin,
            draw_arcs_at,
            pin_handles};
}

}  // namespace apsis
