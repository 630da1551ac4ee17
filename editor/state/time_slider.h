#pragma once

#include <optional>

#include "core/level/level.h"

namespace apsis {

/// How a tab's time slider is set. The moment itself is the document's.
class TimeSlider {
public:
    /// In ticks: an hour.
    static constexpr int longest_span = 216'000;

    bool running = false;
    bool follows_run = false;        ///< The moment is that of a run which is shown, and none that the user chose.
    double spare_seconds = 0;        ///< Of running, that have not yet made a tick.
    std::optional<int> chosen_span;  ///< In ticks, if the user has typed one.

    /// Whether the level has a mover, a platform or a door that can move.
    bool has_motion(const Level& level) const { return slowest_cycle(level) > 0; }
    /// The slider's last tick.
    int span(const Level& level) const;

private:
    /// In seconds. It is kept until something that moves has changed.
    double slowest_cycle(const Level& level) const;

    mutable EntityList measured_;
    mutable double slowest_cycle_ = 0;
};

}  // namespace apsis
