#pragma once

#include <optional>

#include <set>
#include "core/level/player.h"

/// Operations on a jump curve. In a point, x is time and y is value. None lets the curve loop back, and each keeps the
/// slopes as the keys' `tangents` ask.
namespace apsis {

enum class TangentSide { in, out };

/// The first key stays where it is, since a jump starts on the ground, and the last keeps its time.
void move_key(CurveKeys& keys, std::size_t index, Vec2 to);

using KeySet = std::set<std::size_t>;

/// Moves them together, as far in time as none has to pass a key that stays.
void move_keys(CurveKeys& keys, const KeySet& moved, Vec2 by);

/// A weighted key's handles set how far each slope holds, as well as the slope.
bool is_weighted(const CurveKey& key);
void set_weighted(CurveKey& key, bool weighted);

/// Drags a key of the jump. A last key at (1, 1) stands for the jump's duration and height, so it sets those, and the
/// whole curve stretches with it.
void drag_key(Jump& jump, std::size_t index, Vec2 to);

/// Where a tangent's handle lies: the Bézier's control point. Nothing on the outer side of an end key, or along a step.
std::optional<Vec2> tangent_handle(const CurveKeys& keys, std::size_t index, TangentSide side);

/// Points a tangent at `toward`. With `alone`, the key is broken, so that the other side stays.
void aim_tangent(CurveKeys& keys, std::size_t index, TangentSide side, Vec2 toward, bool alone);

/// Adds a key on the curve, with the curve's slope there, and returns its place. Nothing if there is no room.
std::optional<std::size_t> insert_key(CurveKeys& keys, double time);

bool can_remove_key(const CurveKeys& keys, std::size_t index);
void remove_key(CurveKeys& keys, std::size_t index);

/// Replaces a key with one that was typed in.
void replace_key(CurveKeys& keys, std::size_t index, CurveKey key);

}  // namespace apsis
