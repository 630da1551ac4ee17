#pragma once

#include "core/level/entity.h"

/// The questions that are most often asked of the table of kinds. KindInfo, in kind_info.h, says what each means.
namespace apsis {

bool has_place(const Entity& entity);
bool is_gravity_source(const Entity& entity);
bool is_terrain(const Entity& entity);
bool can_be_stood_on(const Entity& entity);
bool is_art(const Entity& entity);
bool is_unseen(const Entity& entity);
bool gives_signal(const Entity& entity);
bool takes_signal(const Entity& entity);

}  // namespace apsis
