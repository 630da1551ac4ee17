#pragma once

#include <functional>
#include "core/level/level.h"

namespace apsis {

/// Changes a sprite where it is held: in the level, or in a shared file. Every block with that sprite follows.
void change_sprite(Level& level, const std::string& name, const std::function<void(Sprite&)>& change);

/// Blocks follow. Returns false if the name is empty or in use.
bool rename_sprite(Level& level, const std::string& name, const std::string& new_name);

/// Moves a point of a height line, but keeps it inside its sprite and between its neighbours.
void put_point(Points& line, std::size_t index, Vec2 point, Vec2 size);

/// Takes out what lies between two values of x, and puts `with` there, joined to what it then touches. With no points,
/// that leaves a gap.
void replace_stretch(PointLists& lines, double from, double to, const Points& with);

/// Puts a sprite's lines in order and inside it.
void mend_height_lines(Sprite& sprite);

}  // namespace apsis
