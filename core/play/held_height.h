#pragma once

#include <optional>

#include "core/sim/state.h"

namespace apsis {

/// How far the player is above the height that a camera holds: that of its last footing, or of the lowest that it has
/// fallen to since. It adds up each move along the player's own up, so a height goes round a planet.
/// What its carrier does to it is no move of its own.
class HeldHeight {
public:
    /// Call with each new state of a run, forward or back.
    void notice(const State& state);
    /// Forgets where the player was, and keeps the height.
    void let_go() { body_.reset(); }
    /// Lets some time pass, in which the height catches up with a new footing.
    void ease(double seconds);
    /// In px. `blend` goes from 0 at the last state but one to 1 at the last.
    double rise(double blend) const;

private:
    std::optional<Capsule> body_;  ///< At rest in its carrier.
    FrameIndex carrier_ = no_frame;
    double rise_ = 0;
    double rise_before_ = 0;
    double to_catch_up_ = 0;
};

}  // namespace apsis
