#pragma once

#include "core/level/field_info.h"
#include "core/level/level.h"

/// The field tables of all that is not an entity. For entities, see kind_fields.h.
namespace apsis {

Fields<Settings> settings_fields();
Fields<Player> player_fields();
Fields<Jump> jump_fields();
Fields<CurveKey> key_fields();
Fields<Sprite> sprite_fields();
Fields<Layer> layer_fields();
Fields<Wave> wave_fields();
Fields<TileFace> face_fields();

}  // namespace apsis
