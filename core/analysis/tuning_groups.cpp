#include "core/analysis/tuning_groups.h"

#include <algorithm>

namespace apsis {
namespace {

TuningTopic topic_of(std::string_view section) {
    if (section == "Body" || section == "Equipment") return TuningTopic::body_and_equipment;
    return section == "Camera" ? TuningTopic::camera : TuningTopic::movement;
}

std::vector<TuningGroup> gather_tuning_groups() {
    std::vector<TuningGroup> groups{{"Jump"}};
    for (const TuningField& field : tuning_fields()) {
        const std::string_view section = field.info->section;
        if (!section.empty()) groups.push_back({section, topic_of(section)});
        TuningGroup& group = field.key.starts_with(jump_prefix) ? groups.front() : groups.back();
        group.fields.push_back(&field);
    }
    return groups;
}

/// A whole number, kept from being nothing or more than a speed or a length may be.
double whole_amount(double amount) {
    constexpr Range sensible{30, 10'000};
    return std::clamp(std::round(amount), sensible.min, sensible.max);
}

void switch_on_wall_slide(Player& player) {
    constexpr double share_of_run = 0.5;
    player.wall_slide_speed = whole_amount(share_of_run * player.run_speed);
}

void switch_on_wall_jump(Player& player) {
    constexpr double share_of_run = 1.25;  // Enough to feel like a kick.
    player.wall_jump_push = whole_amount(share_of_run * player.run_speed);
    if (!player.wall_slide_speed) switch_on_wall_slide(player);
}

void switch_on_dash(Player& player) {
    constexpr double seconds_of_running = 0.5;  // In the usual time, that is over three times as fast as a run.
    player.dash_distance = whole_amount(seconds_of_running * player.run_speed);
}

void switch_on_fast_fall(Player& player) {
    constexpr double share_of_terminal = 1.5;
    player.fast_fall_speed = whole_amount(share_of_terminal * player.terminal_speed);
}

std::span<const OptionalMove> optional_moves() {
    static const std::vector<OptionalMove> moves{
        {"Air jump", "A second jump, in the air.", {"air_jumps"}, [](Player& player) { player.air_jumps = 1; }},
        {"Wall jump",
         "Slides down walls, and jumps off them.",
         {"wall_jump_push", "wall_jump_lock", "wall_slide_speed"},
         switch_on_wall_jump},
        {"Dash",
         "A burst of speed in any direction, with no gravity.",
         {"dash_distance", "dash_time", "dash_cooldown", "air_dashes"},
         switch_on_dash},
        {"Wall slide", "Falls slowly while pressing against a wall.", {"wall_slide_speed"}, switch_on_wall_slide},
        {"Fast fall", "Falls faster while down is held.", {"fast_fall_speed"}, switch_on_fast_fall},
        {"Run bonus",
         "Jumps higher at a run.",
         {"jump.run_bonus"},
         [](Player& player) { player.jump.run_bonus = 0.25; }},
        {"Air drag",
         "Slows in the air while nothing steers.",
         {"air_drag"},
         [](Player& player) { player.air_drag = whole_amount(player.air_acceleration); }},
        {"Fall gravity",
         "Falls more heavily than it rises.",
         {"fall_gravity"},
         [](Player& player) { player.fall_gravity = 1.6; }},
    };
    return moves;
}

}  // namespace

std::span<const TuningGroup> tuning_groups() {
    static const std::vector<TuningGroup> groups = gather_tuning_groups();
    return groups;
}

bool mode_uses(JumpMode mode, std::string_view key) {
    if (key == "jump.height" || key == "jump.duration" || key == "jump.release") return mode == JumpMode::curve;
    if (key == "jump.deceleration" || key == "jump.fall_acceleration") return mode == JumpMode::acceleration;
    return key == "jump.speed" ? mode != JumpMode::curve : key != "jump.keys";
}

bool is_set(const TuningField& field, const Player& player) {
    static const Player defaults;
    return field.get(player) != field.get(defaults);
}

bool OptionalMove::is_on(const Player& player) const {
    return is_set(*find_tuning_field(keys.front()), player);
}

Player OptionalMove::switched(Player player, bool on) const {
    if (!on) return with_grants(std::move(player), {Player{}, keys});
    switch_on(player);
    return player;
}

const OptionalMove* move_switched_by(std::string_view key) {
    for (const OptionalMove& move : optional_moves()) {
        if (move.keys.front() == key) return &move;
    }
    return nullptr;
}

}  // namespace apsis
