#include "core/analysis/presets.h"

#include "core/analysis/tuning_groups.h"

namespace apsis {
namespace {

Jump curve_jump(double height, double duration, CurveKeys keys) {
    return {.height = height, .duration = duration, .keys = std::move(keys)};
}

Jump jump_at_rates(double speed, double slowing, double falling) {
    return {.mode = JumpMode::acceleration, .speed = speed, .deceleration = slowing, .fall_acceleration = falling};
}

/// The numbers are those of a published tuning, scaled from its player of 11 px to ours of 32. Its jump rises at a
/// steady speed for 0.2 s, slows, and hangs under half of its gravity over the top.
Player tight_tuning() {
    Player player{.run_speed = 262,
                  .accel_time = 0.09,
                  .stop_time = 0.09,
                  .air_acceleration = 1890,
                  .air_drag = 1890,
                  .landing_slide = 0.1,
                  .terminal_speed = 465,
                  .fall_gravity = 1.75,
                  .fast_fall_speed = 698,
                  .wall_slide_speed = 120,
                  .wall_jump_push = 378,
                  .wall_jump_lock = 0.16,
                  .dash_distance = 105,
                  .corner_correction = 8};
    player.jump = curve_jump(
        78, 0.425, {{0, 0, 1.66, 1.66}, {0.47, 0.78, 1.66, 1.66}, {0.6, 0.935, 0.65, 0.65}, {1, 0.935, -0.65, -0.65}});
    player.jump.short_hop = 0.21;
    return player;
}

Player weighty_tuning() {
    Player player{.run_speed = 300,
                  .accel_time = 0.5,
                  .stop_time = 0.35,
                  .turn_time = 0.2,
                  .air_acceleration = 450,
                  .fall_gravity = 2.2,
                  .jump = jump_at_rates(520, 1400, 3300)};
    player.jump.short_hop = 0.45;
    player.jump.run_bonus = 0.3;
    return player;
}

Player floaty_tuning() {
    return {.air_acceleration = 900,
            .air_drag = 300,
            .terminal_speed = 320,
            .air_jumps = 1,
            .jump = jump_at_rates(400, 715, 500)};
}

Player with_cut_release(Player player) {
    player.jump.release = JumpRelease::cut;
    return player;
}

Player with_groups_of(Player player, const Player& other, TuningTopic topic) {
    for (const TuningGroup& group : tuning_groups()) {
        if (group.topic != topic) continue;
        for (const TuningField* field : group.fields) field->set(player, field->get(other));
    }
    return player;
}

}  // namespace

Player starting_tuning() {
    return with_cut_release({});
}

std::vector<JumpPreset> built_in_presets() {
    std::vector<JumpPreset> presets{
        {"Default", "What a new level has.", starting_tuning()},
        {"Tight", "Quick and exact, with a wall jump, a dash and a fast fall.", tight_tuning()},
        {"Weighty", "It builds up speed and skids, and a running jump goes higher.", weighty_tuning()},
        {"Floaty", "A slow rise and a slower fall, with a double jump.", floaty_tuning()},
        {"Snappy",
         "Up at once and down sooner, with full control.",
         {.air_acceleration = 3000, .jump = jump_at_rates(760, 3280, 5200)}},
        {"Heavy",
         "Slow to start, low, and hard to steer.",
         {.accel_time = 0.25,
          .stop_time = 0.2,
          .air_acceleration = 220,
          .terminal_speed = 1300,
          .jump = jump_at_rates(540, 2025, 4200)}},
        {"Long hang",
         "A quick rise that holds at the top.",
         {.air_acceleration = 900, .jump = curve_jump(96, 0.65, {{0, 0, 4.4, 4.4}, {0.42, 0.95, 0.3, 0.3}, {1, 1}})}},
        {"Ballistic",
         "A plain throw, which gravity alone shapes.",
         {.air_acceleration = 300, .jump = {.mode = JumpMode::impulse, .speed = 540}}},
    };
    for (JumpPreset& preset : presets) preset.tuning = with_cut_release(preset.tuning);
    return presets;
}

Player with_feel_of(Player player, const Player& other) {
    return with_groups_of(std::move(player), other, TuningTopic::movement);
}

Player with_camera_of(Player player, const Player& other) {
    return with_groups_of(std::move(player), other, TuningTopic::camera);
}

}  // namespace apsis
