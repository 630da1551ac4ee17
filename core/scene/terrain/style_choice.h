#pragma once

#include "core/level/level.h"
#include "core/scene/pictures_on_disk.h"

namespace apsis {

/// Whether it is ground that is seen, and of a kind that has a style.
bool can_be_dressed(const Entity& entity);

/// The name, among the art's styles, of the one that dresses it. Null if it keeps another look.
const std::string* chosen_style(const Entity& entity, const Settings& settings, const PicturesOnDisk& pictures);

}  // namespace apsis
