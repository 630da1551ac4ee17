#pragma once

#include "core/level/tuning.h"

/// The player's fields as a designer meets them: in groups, and as moves that are switched on and off.
namespace apsis {

enum class TuningTopic { movement, camera, body_and_equipment };

/// The fields under one heading of the field tables.
struct TuningGroup {
    std::string_view name;
    TuningTopic topic = TuningTopic::movement;
    std::vector<const TuningField*> fields;
};

/// The jump's comes first.
std::span<const TuningGroup> tuning_groups();

/// Whether the field does anything in that mode of the jump, and is a value that can be typed.
bool mode_uses(JumpMode mode, std::string_view key);

/// Whether it differs from the format's default.
bool is_set(const TuningField& field, const Player& player);

/// Something that the player does only once a field is set.
struct OptionalMove {
    std::string_view label;
    std::string_view help;
    std::vector<std::string> keys;  ///< Its fields. It is on while the first is set.
    void (*switch_on)(Player&);     ///< Gives it values that suit the rest of the tuning.

    bool is_on(const Player& player) const;
    /// Switching it off gives all its fields their defaults.
    Player switched(Player player, bool on) const;
};

/// The move that a field switches on, or null.
const OptionalMove* move_switched_by(std::string_view key);

}  // namespace apsis
