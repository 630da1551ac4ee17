#pragma once

#include <atomic>

#include "editor/tools/pin_tracing.h"

namespace apsis {

/// When a pinned jump lands on its target, over a span of ticks from 0.
struct PinTiming {
    /// Ticks at which the jump turns out the same.
    struct Stretch {
        int first = 0;
        int ticks = 0;
        std::optional<Arrival> arrival;  ///< Nothing if there is nowhere to stand.

        bool operator==(const Stretch&) const = default;
        int last() const { return first + ticks - 1; }
        bool is_window() const { return arrival == Arrival::on_target; }
    };

    /// In order, with no gaps, and at least one. A window that is open at the span's end goes on past it.
    std::vector<Stretch> stretches;
    bool is_rough = false;  ///< Only some of the ticks have been tried so far.

    const Stretch& at(int tick) const;
    /// The one that is open at the tick, or else the next, or else the first. Null if there is none.
    const Stretch* window_from(int tick) const;
};

/// Makes the jump at every tick up to `span`, coarsely at first, and reports after each pass until it is stopped.
void time_pin(LocalTracer& tracer, const PinnedArc& pin, Forecast::Wires wires, int span,
              const std::function<void(PinTiming)>& report, const std::atomic<bool>& stop);

}  // namespace apsis
