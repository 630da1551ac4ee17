#pragma once

#include "core/level/player.h"

/// Whole tunings to start from.
namespace apsis {

struct JumpPreset {
    std::string name;
    std::string help;
    Player tuning;
};

/// What a new level, and a new project's player file, have.
Player starting_tuning();

std::vector<JumpPreset> built_in_presets();

/// Takes all of how another player moves, and keeps this one's body, equipment and camera.
Player with_feel_of(Player player, const Player& other);
Player with_camera_of(Player player, const Player& other);

}  // namespace apsis
