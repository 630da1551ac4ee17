#pragma once

#include "core/analysis/arc.h"

/// Finding the numbers that give a wanted jump, in whichever mode it is, by trying them in the simulation.
namespace apsis {

enum class JumpFigure { height, time_to_top, hang_time, air_time, distance, tap_height };

/// On flat ground.
double measure_figure(const Player& player, double gravity, JumpFigure figure);

/// The tuning whose figure comes nearest. A new height keeps the time to the top, and a new time or distance keeps the
/// height; but an impulse has one number, which changes both. The height of a tap sets `short_hop`.
Player with_figure(const Player& player, double gravity, JumpFigure figure, double wanted);

/// The same for one jump in a level: its top as high as a point, or its way down through one. The tracer is left with
/// the tuning that is returned.
Player with_top_at(ArcTracer& tracer, const Takeoff& takeoff, Vec2 point);
Player with_landing_at(ArcTracer& tracer, const Takeoff& takeoff, Vec2 point);

}  // namespace apsis
