#include "editor/tools/pin_timing.h"

#include <algorithm>
#include <bit>

namespace apsis {
namespace {

using Arrivals = std::vector<std::optional<Arrival>>;

/// Each tick is taken to go as the last that is a multiple of `stride`.
PinTiming timing_of(const Arrivals& arrivals, int stride) {
    PinTiming timing{.is_rough = stride > 1};
    const int count = static_cast<int>(arrivals.size());
    for (int tick = 0; tick < count; tick += stride) {
        if (tick == 0 || timing.stretches.back().arrival != arrivals[tick])
            timing.stretches.push_back({.first = tick, .arrival = arrivals[tick]});
        timing.stretches.back().ticks += std::min(stride, count - tick);
    }
    return timing;
}

}  // namespace

const PinTiming::Stretch& PinTiming::at(int tick) const {
    const auto found = std::ranges::lower_bound(stretches, tick, {}, &Stretch::last);
    return found == stretches.end() ? stretches.back() : *found;
}

const PinTiming::Stretch* PinTiming::window_from(int tick) const {
    const Stretch* first = nullptr;
    for (const Stretch& stretch : stretches) {
        if (!stretch.is_window()) continue;
        if (stretch.last() >= tick) return &stretch;
        if (!first) first = &stretch;
    }
    return first;
}

void time_pin(LocalTracer& tracer, const PinnedArc& pin, Forecast::Wires wires, int span,
              const std::function<void(PinTiming)>& report, const std::atomic<bool>& stop) {
    constexpr unsigned first_tries = 48;  // Few enough to be made between two frames of a drag.
    const auto try_at = [&](int tick) {
        tracer.set_moment(tick, wires);
        return arrival_of(tracer, pin);
    };
    const int first_stride = static_cast<int>(std::bit_floor(static_cast<unsigned>(span) / first_tries + 1));
    Arrivals arrivals(static_cast<std::size_t>(span) + 1);
    for (int stride = first_stride; stride >= 1; stride /= 2) {
        // A later pass tries only the ticks between those of the last.
        const bool is_first = stride == first_stride;
        for (int tick = is_first ? 0 : stride; tick <= span && !stop; tick += is_first ? stride : 2 * stride)
            arrivals[tick] = try_at(tick);
        if (stop) return;
        if (stride > 1) report(timing_of(arrivals, stride));
    }

    // The slider's end is no reason for a window to shut, so its true length is found, up to another span.
    PinTiming timing = timing_of(arrivals, 1);
    PinTiming::Stretch& closing = timing.stretches.back();
    while (closing.is_window() && closing.first > 0 && closing.last() < 2 * span && !stop) {
        const std::optional<Arrival> next = try_at(closing.last() + 1);
        if (next != Arrival::on_target) break;
        ++closing.ticks;
    }
    if (!stop) report(std::move(timing));
}

}  // namespace apsis
