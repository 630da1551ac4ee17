#include "editor/tools/pin_targets.h"

#include "editor/tools/arc_looks.h"

namespace apsis {
namespace {

/// In px of the interface.
constexpr double target_ring_radius = 8;

bool can_aim_pins(const Editing& editing) {
    return editing.document.level().entities().first_of(kinds_of<Mover, Platform, Door>) != nullptr;
}

/// A pin that has no target keeps its ring under its start.
Vec2 target_ring_of(const Editing& editing, std::size_t pin) {
    const std::optional<Vec2> target = traced_pins(editing)[pin].target;
    return target ? *target : arcs_of(editing)->tracer().place_of(editing.pins[pin].from);
}

std::optional<std::size_t> pin_with_ring_at(const Editing& editing, const Pointer& pointer) {
    constexpr double grab_radius = target_ring_radius + 3;
    if (editing.pins.empty() || !can_aim_pins(editing)) return std::nullopt;
    for (std::size_t pin = traced_pins(editing).size(); pin-- > 0;) {
        if (distance(target_ring_of(editing, pin), pointer.at) <= grab_radius * pointer.pixel) return pin;
    }
    return std::nullopt;
}

void draw_held_ring(Shapes& shapes, Vec2 at, std::string text, double pixel) {
    shapes.emplace_back(Ring{at, (target_ring_radius + 2) * pixel, {palette::gold, 0, 2.4}});
    shapes.emplace_back(Label{at - Vec2{0, 42 * pixel}, std::move(text), palette::gold, true});
}

/// Gives a pin the ground nearest to the pointer as its target. A click only makes it the one that the strip is about.
class AimPin final : public Gesture {
public:
    AimPin(std::size_t pin, Vec2 pressed) : pin_(pin), pressed_(pressed) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        constexpr double reach = 160;  // Px: it may be dropped in the middle of a moon.
        is_dragged_ = is_dragged_ || has_left(pressed_, pointer);
        ArcCache* arcs = is_dragged_ ? arcs_of(editing) : nullptr;
        target_ = arcs ? arcs->ground_near(pointer.at, reach) : std::nullopt;
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (pin_ >= editing.pins.size()) return Status::ended;
        if (target_) editing.pins[pin_].target = target_;
        const auto aimed = editing.pins.begin() + static_cast<std::ptrdiff_t>(pin_);
        std::rotate(aimed, aimed + 1, editing.pins.end());
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        ArcCache* arcs = arcs_of(editing);
        if (!is_dragged_ || !arcs) return;
        const Vec2 at = target_ ? arcs->tracer().place_of(*target_) : pointer.at;
        draw_held_ring(shapes, at, target_ ? "land here" : "no ground to stand on", pointer.pixel);
    }

    std::string hint() const override { return "Release on the ground that the jump is to land on · Esc cancels"; }

private:
    std::size_t pin_;
    Vec2 pressed_;
    bool is_dragged_ = false;
    std::optional<Spot> target_;
};

}  // namespace

void draw_targets(Shapes& shapes, const Editing& editing, double pixel) {
    const std::vector<TracedPin>& pins = traced_pins(editing);
    const bool can_aim = !pins.empty() && can_aim_pins(editing);
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const TracedPin& pin = pins[i];
        const bool misses_target = pin.broken && pin.target;
        if (!can_aim && !misses_target) continue;
        const Vec2 at = target_ring_of(editing, i);
        const Color color = color_of(pin);
        shapes.emplace_back(Ring{at, target_ring_radius * pixel, {color, 0, 1.8}});
        const bool is_timed = can_aim && i + 1 == pins.size();
        if (is_timed) shapes.emplace_back(Ring{at, (target_ring_radius + 4) * pixel, {color.faded(0.6), 0, 1.2}});
    }
}

bool hover_over_target(const Editing& editing, const Pointer& pointer, Shapes& shapes) {
    const std::optional<std::size_t> pin = pin_with_ring_at(editing, pointer);
    if (pin) draw_held_ring(shapes, target_ring_of(editing, *pin), "drag to where it is to land", pointer.pixel);
    return pin.has_value();
}

GesturePtr start_aiming(const Editing& editing, const Pointer& pointer) {
    const std::optional<std::size_t> pin = pin_with_ring_at(editing, pointer);
    return pin ? std::make_unique<AimPin>(*pin, pointer.at) : nullptr;
}

}  // namespace apsis
