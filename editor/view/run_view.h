#pragma once

#include "core/analysis/posed_trail.h"
#include "editor/state/tab.h"

/// How a tab's kept run shows in the level that is being edited.
namespace apsis {

/// The moment that the level is shown at: a held run's, or the Timeline's while a panel shows that and it has left its
/// start.
class KeptMoment {
public:
    KeptMoment(const Tab& tab, bool playback_is_shown);
    KeptMoment(const KeptMoment&) = delete;
    KeptMoment& operator=(const KeptMoment&) = delete;

    /// Null if the level is shown as it is placed.
    const Moment* moment() const { return moment_ ? &*moment_ : nullptr; }

private:
    State held_;  ///< The held run's state, carried over into the level as it now is.
    std::optional<Moment> moment_;
};

/// Where the level's frames are shown: as at the kept moment if there is one, and otherwise as the time slider has
/// them. They are worked out only if something that is drawn lies on one.
class ShownFrames {
public:
    ShownFrames(const Document& document, const Moment* kept) : document_(document), kept_(kept) {}

    const FramePoses& poses() const;
    const FramePoses& under(const Trail& trail) const;
    Shift shift(FrameIndex frame) const { return frame == no_frame ? Shift{} : poses().shift(frame); }

private:
    const Document& document_;
    const Moment* kept_;
    mutable std::optional<FramePoses> poses_;
};

/// The run's first trail lies faint beside the one that the same inputs leave now.
void draw_playback_trails(Scene& scene, const Playback& playback, double pixel, const ShownFrames& frames);
Shapes draw_held_trail(const Play& held, double pixel, const ShownFrames& frames);

/// What has moved or gone is edited where `shown` has it, so it shows faintly there too. `in_view` are entities of
/// that.
Shapes draw_player_and_starting_places(const Moment& moment, const Level& shown, std::span<const Entity* const> in_view,
                                       const Stage& stage);

}  // namespace apsis
