#pragma once

#include "core/level/art/skin.h"
#include "core/level/level.h"

/// A first guess at an animation or a skin, from a picture's file at an absolute path.
namespace apsis {

/// `run_01.png`, `run_02.png` and so on from this file, for as long as they are there and are of its size. It is
/// always among them.
Names numbered_series(const std::string& path);

/// What to call art that is made of the file: its stem, without the number of a series.
std::string art_name_for(const std::string& path);

/// An Aseprite file's frames; or a numbered series; or the picture, or its first row if it looks like a sheet.
Result<Animation> animation_from_file(const std::string& path);

/// With the fit that suits the wearer, and the scale and the pivot that lay what is painted over its collision shape.
Result<Skin> skin_from_file(const std::string& path, const Entity& wearer, const Settings& settings);

/// The skin, fitted again if an edit has changed the size of its first frame, unless it was fitted by hand.
Skin refitted(Skin skin, const Skin& before, const Entity& wearer, const Settings& settings);

}  // namespace apsis
