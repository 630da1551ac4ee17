#pragma once

#include <optional>

#include "core/level/motion/forecast.h"

namespace apsis {

/// Poses a level, and keeps what it has worked out until it is asked about another level or another moment.
class Poser {
public:
    const Forecast& forecast(const Level& rest, Forecast::Wires wires);
    /// At tick 0 it is `rest` itself, and costs nothing.
    const Level& posed(const Level& rest, int tick, Forecast::Wires wires);

private:
    Level rest_;
    Forecast::Wires wires_ = Forecast::Wires::as_they_start;
    std::optional<Forecast> forecast_;
    Level posed_;
    int tick_ = 0;  ///< Of `posed_`; zero while there is none.
};

/// The level at rest that looks like `edited` at that moment. `edited` was made from `posed`, which is `rest` at the
/// same moment. An entity that comes back to its old place keeps its position and angle bit for bit.
Level back_at_rest(const Level& rest, const Level& posed, const Level& edited, double seconds, Forecast::Wires wires);

}  // namespace apsis
