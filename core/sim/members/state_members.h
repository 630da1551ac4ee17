#pragma once

#include "core/sim/members/edit_rules.h"
#include "core/sim/members/likeness_rules.h"
#include "core/sim/members/member.h"

/// The one description of a State. Each line gives a member's name, and then whether it is in a run's hash, what it
/// adds to the state's likeness, and what an edit of the level does to it; member.h explains the words. A member with
/// no line fails the build. The hash leaves out only what follows from the rest, or would cost a large level too much.
/// A saved state holds each member under its name, so a name never changes.
namespace apsis::members {

// One member to a line.
// clang-format off

template <>
inline constexpr auto table<Vec2> = std::tuple{
    member("x", &Vec2::x),
    member("y", &Vec2::y),
};

template <>
inline constexpr auto table<Input> = std::tuple{
    member("move", &Input::move),
    member("jump", &Input::jump),
    member("aim", &Input::aim),
    member("grab", &Input::grab),
    member("fire", &Input::fire),
    member("gun", &Input::gun),
    member("resync", &Input::resync),
    member("climb", &Input::climb),
    member("dash", &Input::dash),
};

template <>
inline constexpr auto table<Capsule> = std::tuple{
    member("centre", &Capsule::centre),
    member("up", &Capsule::up),
    member("half_axis", &Capsule::half_axis),
    member("radius", &Capsule::radius),
};

template <>
inline constexpr auto table<Contact> = std::tuple{
    member("gap", &Contact::gap),
    member("normal", &Contact::normal),
    member("point", &Contact::point),
    member("corner", &Contact::corner),
    member("slider", &Contact::slider),
    member("prop", &Contact::prop),
    member("material", &Contact::material, unhashed),
    member("frame", &Contact::frame, unhashed),
};

template <>
inline constexpr auto table<JumpState> = std::tuple{
    member("active", &JumpState::active),
    member("mode", &JumpState::mode),
    member("ticks", &JumpState::ticks),
    member("released", &JumpState::released),
    member("scale", &JumpState::scale),
    member("risen", &JumpState::risen),
    member("lift", &JumpState::lift),
    member("cut_at", &JumpState::cut_at, hashed_if_set),
};

template <>
inline constexpr auto table<WallState> = std::tuple{
    member("side", &WallState::side),
    member("touching", &WallState::touching),
    member("ticks_left", &WallState::ticks_left),
    member("lock_ticks", &WallState::lock_ticks),
};

template <>
inline constexpr auto table<DashState> = std::tuple{
    member("ticks_left", &DashState::ticks_left),
    member("way", &DashState::way),
    member("cooldown_ticks", &DashState::cooldown_ticks),
    member("buffer_ticks", &DashState::buffer_ticks),
    member("used_in_air", &DashState::used_in_air),
};

template <>
inline constexpr auto table<Grace> = std::tuple{
    member("ticks_left", &Grace::ticks_left, hashed, whether_in_grace, kept),
    member("place", &Grace::place, hashed, ignored, kept),
    member("covers_hazards", &Grace::covers_hazards, hashed, ignored, kept),
};

template <>
inline constexpr auto table<PlayerState> = std::tuple{
    member("body", &PlayerState::body, hashed, player_cell, keep_or_respawn),
    member("velocity", &PlayerState::velocity, hashed, velocity_in_air, kept),
    member("source", &PlayerState::source, hashed, source_in_air, reset),
    member("weight", &PlayerState::weight, hashed, ignored, reset),
    member("support", &PlayerState::support, hashed, whether_grounded, reset),
    member("speed", &PlayerState::speed, hashed, speed_on_ground, keep_speed_on_ground),
    member("hanging_ticks", &PlayerState::hanging_ticks, hashed, ignored, reset),
    member("carrier", &PlayerState::carrier, unhashed, ignored, reset),
    member("jump", &PlayerState::jump, hashed, ignored, keep_jump_in_air),
    member("coyote_ticks", &PlayerState::coyote_ticks, hashed, coyote_time_after_dash, kept),
    member("buffer_ticks", &PlayerState::buffer_ticks, hashed, ignored, reset),
    member("room", &PlayerState::room, hashed, ignored, reset),
    member("slide_ticks", &PlayerState::slide_ticks, hashed, ignored, reset),
    member("grace", &PlayerState::grace, hashed, compared, kept),
    member("facing", &PlayerState::facing, unhashed, ignored, kept),
    member("air_jumps_used", &PlayerState::air_jumps_used, hashed_if_set, compared, kept),
    member("wall", &PlayerState::wall, hashed_if_set, wall_in_reach, kept),
    member("dash", &PlayerState::dash, hashed_if_set, dashes_left, kept),
    member("ladder", &PlayerState::ladder, hashed_if_set, hold_on_ladder, kept),
    member("swimming", &PlayerState::swimming, unhashed, ignored, kept),
};

template <>
inline constexpr auto table<LedgeState> = std::tuple{
    member("phase", &LedgeState::phase),
    member("ticks_left", &LedgeState::ticks_left),
};

template <>
inline constexpr auto table<Progress> = std::tuple{
    member("leg", &Progress::leg, hashed, compared, kept),
    member("along", &Progress::along, hashed, ignored, kept),
    member("resting", &Progress::resting, hashed, time_to_wait, kept),
};

template <>
inline constexpr auto table<SliderState> = std::tuple{
    member("offset", &SliderState::offset, hashed, slider_cell, kept),
    member("velocity", &SliderState::velocity, hashed, ignored, kept),
    member("progress", &SliderState::progress, hashed, compared, kept),
};

template <>
inline constexpr auto table<PropState> = std::tuple{
    member("position", &PropState::position, hashed, prop_cell, kept),
    member("angle", &PropState::angle, hashed, ignored, kept),
    member("turn", &PropState::turn, unhashed, ignored, kept),
    member("velocity", &PropState::velocity, hashed, ignored, kept),
    member("spin", &PropState::spin, hashed, ignored, kept),
    member("pull", &PropState::pull, unhashed, ignored, kept),
    member("awake", &PropState::awake, hashed, ignored, wake_if_disturbed),
    member("grip", &PropState::grip, hashed, ignored, kept),
    member("still_ticks", &PropState::still_ticks, hashed, ignored, keep_stillness),
    member("frame", &PropState::frame, unhashed, ignored, renumber_prop),
    member("is_borne", &PropState::is_borne, unhashed, ignored, reset),
};

template <>
inline constexpr auto table<EnemyState> = std::tuple{
    member("body", &EnemyState::body, hashed, near_enemy_cell, renumber_enemy),
    member("velocity", &EnemyState::velocity, hashed, ignored, kept),
    member("source", &EnemyState::source, hashed, ignored, reset),
    member("weight", &EnemyState::weight, unhashed, ignored, kept),
    member("support", &EnemyState::support, unhashed, ignored, reset),
    member("speed", &EnemyState::speed, unhashed, ignored, kept),
    member("hanging_ticks", &EnemyState::hanging_ticks, hashed, ignored, reset),
    member("carrier", &EnemyState::carrier, unhashed, ignored, reset),
    member("sense", &EnemyState::sense, hashed, ignored, kept),
    member("angry_ticks", &EnemyState::angry_ticks, hashed, ignored, kept),
    member("dead", &EnemyState::dead, hashed, compared, kept),
    member("room", &EnemyState::room, hashed, ignored, reset),
};

template <>
inline constexpr auto table<Shot> = std::tuple{
    member("position", &Shot::position),
    member("velocity", &Shot::velocity),
    member("gun", &Shot::gun),
    member("age", &Shot::age),
};

/// The time that a switch has left is no part of the likeness: of two states that are alike, the solver keeps the one
/// with more.
template <>
inline constexpr auto table<SwitchState> = std::tuple{
    member("pressed", &SwitchState::pressed, hashed, ignored, kept),
    member("on", &SwitchState::on, hashed, compared, kept),
    member("ticks_left", &SwitchState::ticks_left, hashed, ignored, kept),
};

template <>
inline constexpr auto table<WireState> = std::tuple{
    member("input", &WireState::input, hashed, ignored, reset),
    member("on", &WireState::on, hashed, compared, reset),
};

template <>
inline constexpr auto table<Pulse> = std::tuple{
    member("wire", &Pulse::wire),
    member("ticks_left", &Pulse::ticks_left),
};

template <>
inline constexpr auto table<DynamicState> = std::tuple{
    member("orders", &DynamicState::orders, unhashed, ignored, keep_orders),
    member("sliders", &DynamicState::sliders, hashed, NearPlayer{&CompiledLevel::slider_index},
           KeptBeside(&CompiledLevel::sliders)),
    member("switches", &DynamicState::switches, hashed, compared, KeptBeside(&CompiledLevel::switches)),
    member("wires", &DynamicState::wires, hashed, compared, keep_wires),
    member("pulses", &DynamicState::pulses, hashed, ignored, reset),
    member("sliders_on", &DynamicState::sliders_on, unhashed, ignored, reset),
    member("sources_off", &DynamicState::sources_off, unhashed, ignored, reset),
    member("pads_off", &DynamicState::pads_off, unhashed, ignored, reset),
    member("props", &DynamicState::props, hashed, compared, KeptBeside(&CompiledLevel::props)),
    member("held", &DynamicState::held, hashed, compared, keep_holding),
    member("enemies", &DynamicState::enemies, hashed, compared, KeptBeside(&CompiledLevel::enemies)),
    member("shots", &DynamicState::shots, hashed, ignored, kept),
    member("taken", &DynamicState::taken, unhashed, needed_pickups, KeptBeside(&CompiledLevel::landmarks)),
    member("pickups_left", &DynamicState::pickups_left, hashed, ignored, count_pickups_again),
    member("ledges", &DynamicState::ledges, hashed, near_ledges, KeptBeside(&CompiledLevel::ledges)),
    member("granted", &DynamicState::granted, unhashed, granted_tuning, keep_power_ups),
    member("clock", &DynamicState::clock, hashed_if_set, ignored, keep_clock),
    member("mover_clocks", &DynamicState::mover_clocks, hashed, stoppable_movers,
           KeptBeside(&CompiledLevel::switched_movers)),
    member("movers_on", &DynamicState::movers_on, unhashed, ignored, reset),
    member("frames", &DynamicState::frames, unhashed, near_frames, place_frames_again),
};

template <>
inline constexpr auto table<Event> = std::tuple{
    member("type", &Event::type),
    member("entity", &Event::entity),
    member("prop", &Event::prop),
    member("position", &Event::position),
    member("normal", &Event::normal),
    member("strength", &Event::strength),
};

template <>
inline constexpr auto table<Puppet> = std::tuple{
    member("entity", &Puppet::entity, unhashed),
    member("player", &Puppet::player),
    member("own_tuning", &Puppet::own_tuning, unhashed),
    member("tuning", &Puppet::tuning, unhashed),
    member("works_switches", &Puppet::works_switches),
    member("input", &Puppet::input, unhashed),
    member("last_input", &Puppet::last_input, unhashed),
    member("dead", &Puppet::dead),
    member("ticks_dead", &Puppet::ticks_dead, unhashed),
    member("from", &Puppet::from, unhashed),
    member("pushed", &Puppet::pushed, unhashed),
    member("events", &Puppet::events, unhashed),
};

template <>
inline constexpr auto table<Health> = std::tuple{
    member("entity", &Health::entity, unhashed),
    member("most", &Health::most),
    member("left", &Health::left),
    member("safe_ticks", &Health::safe_ticks),
};

/// The player comes after the dynamic state, since after an edit it has to find room in that.
template <>
inline constexpr auto table<State> = std::tuple{
    member("tick", &State::tick, hashed, ignored, kept),
    member("dynamic", &State::dynamic, hashed, compared, kept),
    member("player", &State::player, hashed, compared, kept),
    member("last_input", &State::last_input, unhashed, ignored, kept),
    member("deaths", &State::deaths, hashed, ignored, kept),
    member("won", &State::won, hashed, ignored, reset),
    member("checkpoint", &State::checkpoint, hashed, ignored, keep_checkpoint),
    member("at_checkpoint", &State::at_checkpoint, unhashed, ignored, kept),
    member("events", &State::events, unhashed, ignored, reset),
    member("physics", &State::physics, unhashed, ignored, reset),
    member("puppets", &State::puppets, hashed, ignored, keep_puppets),
    member("healths", &State::healths, hashed, ignored, keep_healths),
    member("news", &State::news, unhashed, ignored, reset),
    member("changed", &State::changed, unhashed, ignored, reset),
};

// clang-format on

}  // namespace apsis::members
