#pragma once

#include "core/analysis/arc.h"
#include "core/analysis/neighbourhood.h"

namespace apsis {

/// Traces arcs in a level of any size, by compiling only the neighbourhood that they reach.
class LocalTracer {
public:
    /// The level must have no errors.
    void follow(const Level& level);
    /// The tick at which jumps are made, and what the wires have done until then. Returns whether either has changed.
    bool set_moment(int tick, Forecast::Wires wires);
    /// Where a spot is then.
    Vec2 place_of(const Spot& spot) const;

    const Level& level() const { return neighbourhoods_.level(); }
    bool has_power_ups() const { return neighbourhoods_.powered_tuning().has_value(); }

    /// Returns what `work(tracer)` would for a tracer of the whole level. It starts with what lies round `near`, and
    /// does the work again in a wider neighbourhood for as long as the player leaves that. `powered` gives the player
    /// every power-up first.
    template <class Work>
    auto run(Vec2 near, bool powered, Work work) {
        std::invoke_result_t<Work, ArcTracer&> result;
        repeat_until_contained(near, powered, [&](ArcTracer& tracer) { result = work(tracer); });
        return result;
    }

private:
    void repeat_until_contained(Vec2 near, bool powered, const std::function<void(ArcTracer&)>& work);
    void compile(const Box& area);

    Neighbourhoods neighbourhoods_;
    std::optional<ArcTracer> tracer_;  ///< The last that was compiled, which serves until the level changes.
    Box area_;
    int moment_ = 0;
    Forecast::Wires wires_ = Forecast::Wires::as_they_start;
};

}  // namespace apsis
