#pragma once

#include <set>

#include "core/sim/compiled_level.h"

namespace apsis {

/// What a proof must allow for: all that some run might bring about. It starts empty, and grows with each flood.
struct Prospects {
    std::set<SliderIndex> open_doors;  ///< Sliders that are no doors may be among them, and mean nothing.
    std::set<int> power_ups;           ///< Places in the CompiledLevel's landmarks.
    const Entity* avoided = nullptr;   ///< A switch or a power-up that the run is never to work.

    bool operator==(const Prospects&) const = default;
    /// A door that is carried is never a wall.
    bool is_shut_door(const CompiledLevel& compiled, SliderIndex index) const {
        const Slider& slider = compiled.sliders[index];
        return slider.entity->is<Door>() && slider.frame == no_frame && !open_doors.contains(index);
    }
};

/// The best that the player could be in each way, with any of those power-ups in any order.
struct PlayerLimits {
    PlayerLimits(const CompiledLevel& compiled, const Prospects& prospects);

    double least_radius = Box::endless;
    double longest_reach = 0;  ///< In px, from its centre.
    double longest_dash = 0;
    std::set<Gun> guns;

private:
    void allow_for(const Player& tuning);
};

}  // namespace apsis
