#pragma once

#include "editor/state/tab.h"

/// How a tab's kept run shows in the level that is being edited.
namespace apsis {

/// The moment that the level is shown at: a held run's, or the Timeline's while that is open and has left its start.
class KeptMoment {
public:
    KeptMoment(const Tab& tab, bool timeline_is_open);
    KeptMoment(const KeptMoment&) = delete;
    KeptMoment& operator=(const KeptMoment&) = delete;

    /// Null if the level is shown as it is placed.
    const Moment* moment() const { return moment_ ? &*moment_ : nullptr; }

private:
    State held_;  ///< The held run's state, carried over into the level as it now is.
    std::optional<Moment> moment_;
};

/// The run's first trail lies faint beside the one that the same inputs leave now.
void draw_playback_trails(Scene& scene, const Playback& playback, double pixel);
Shapes draw_held_trail(const Play& held, double pixel);

/// What has moved or gone is edited where the level puts it, so it shows faintly there too.
Shapes draw_player_and_starting_places(const Moment& moment);

}  // namespace apsis
