#pragma once

#include <algorithm>
#include <memory>

#include "apsis/color.h"
#include "core/analysis/recording.h"
#include "core/playtest/rerun.h"

namespace apsis {

/// Some inputs, as they play out on one version of the level.
struct Ghost {
    Level level;
    std::unique_ptr<CompiledLevel> compiled;  ///< Null, with no recording, if the level has errors.
    std::optional<Recording> recording;
    double seconds_to_make = 0;
    playtest::Rerun rerun;  ///< If the inputs are a tester's.
};

/// The run in the Timeline. Its inputs are played again against each change to the level.
struct Playback {
    std::string title;
    std::shared_ptr<const Replay> replay;  ///< Never null. Its address tells one playback from another.
    Trail first_trail;                     ///< What the run first left, if that is known tick by tick.
    /// If the run is a tester's. Its track then takes the place of the first trail.
    std::shared_ptr<const playtest::Attempt> attempt;
    Color tester_color;

    std::shared_ptr<Ghost> ghost;  ///< Null until there is one. It may be of an earlier version of the level.
    bool awaits_ghost = false;     ///< A newer one is being made.

    double playhead = 0;  ///< In ticks.
    State at_playhead;    ///< The ghost's recording is at this tick too, or between two ticks at the next.
    bool running = false;
    bool stays_at_end = false;  ///< Its end is what it is there to show.
    double speed = 1;

    const Recording* recording() const { return ghost && ghost->recording ? &*ghost->recording : nullptr; }
    /// The ghost's, or until there is one, the first.
    const Trail& trail() const { return recording() ? recording()->trail() : first_trail; }
    /// Null unless a tester's run now goes otherwise.
    const playtest::Rerun* change() const {
        return ghost && ghost->rerun.change != playtest::Change::none ? &ghost->rerun : nullptr;
    }
    int last_tick() const { return recording() ? recording()->trail().last_tick() : replay->ticks(); }
    int tick() const { return std::min(static_cast<int>(playhead), last_tick()); }
    /// How far the playhead is from its tick to the next.
    double blend() const { return running ? playhead - tick() : 0; }
};

}  // namespace apsis
