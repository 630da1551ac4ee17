#include "editor/tools/pin_tracing.h"

#include "core/analysis/reach.h"

namespace apsis {
namespace {

/// A pin, with its spots found in the whole level.
struct PlacedPin {
    PlacedPin(const LocalTracer& tracer, const PinnedArc& pinned) : pin(pinned), from(tracer.place_of(pinned.from)) {
        if (!pin.target) return;
        pin.target = pin.target->for_parts_of(tracer.level());
        target = tracer.place_of(*pin.target);
    }

    PinnedArc pin;
    Vec2 from;  ///< At the moment, as is the next.
    std::optional<Vec2> target;
};

struct PinAttempt {
    Takeoff takeoff;
    Arrival arrival = Arrival::fails;
};

std::optional<Vec2> footing_of(ArcTracer& tracer, const PlacedPin& placed) {
    constexpr double reach = 64;  // px that the ground under a pin may have been reshaped.
    const std::optional<Vec2> place = tracer.standing_place(placed.from, reach);
    const Mount own = tracer.mount_of(placed.pin.from);
    if (!place || own.frame == no_frame) return place;
    // Ground that has turned too far to be stood on does not hand its pin to whatever is passing.
    const std::optional<Contact> footing = tracer.placed_player(*place).support;
    return footing && Mount::under(tracer.world(), *footing).frame == own.frame ? place : std::nullopt;
}

/// A chain is searched for again. If the best now goes elsewhere, any that still gets to the target will do.
PinAttempt best_chained_attempt(ArcTracer& tracer, const PlacedPin& placed, Vec2 place) {
    const PinnedArc& pin = placed.pin;
    const FlownChains chains = onward_chains(tracer, place, pin.direction);
    PinAttempt best{best_chain(chains, pin.kind)};
    best.arrival = tracer.arrival(best.takeoff, pin.target);
    if (best.arrival == Arrival::on_target || !placed.target) return best;

    std::optional<Takeoff> other = chain_landing_nearest(chains, *placed.target);
    if (!other) return best;
    other->kind = pin.kind;
    return tracer.arrival(*other, pin.target) == Arrival::on_target ? PinAttempt{*other, Arrival::on_target} : best;
}

std::optional<PinAttempt> attempt_at(ArcTracer& tracer, const PlacedPin& placed) {
    const PinnedArc& pin = placed.pin;
    const std::optional<Vec2> place = footing_of(tracer, placed);
    if (!place) return std::nullopt;
    if (is_chained(pin.kind)) return best_chained_attempt(tracer, placed, *place);
    const Takeoff takeoff{*place, pin.direction, pin.kind};
    return PinAttempt{takeoff, tracer.arrival(takeoff, pin.target)};
}

}  // namespace

TracedPin traced_pin(LocalTracer& tracer, const PinnedArc& pin) {
    const PlacedPin placed(tracer, pin);
    return tracer.run(placed.from, pin.powered, [&](ArcTracer& near) -> TracedPin {
        const std::optional<PinAttempt> attempt = attempt_at(near, placed);
        if (!attempt) return {{placed.from, pin.direction, pin.kind}, std::nullopt, true, placed.target};
        return {attempt->takeoff, near.trace(attempt->takeoff), attempt->arrival != Arrival::on_target, placed.target};
    });
}

std::optional<Arrival> arrival_of(LocalTracer& tracer, const PinnedArc& pin) {
    const PlacedPin placed(tracer, pin);
    return tracer.run(placed.from, pin.powered, [&](ArcTracer& near) {
        const std::optional<PinAttempt> attempt = attempt_at(near, placed);
        return attempt ? std::optional(attempt->arrival) : std::nullopt;
    });
}

}  // namespace apsis
