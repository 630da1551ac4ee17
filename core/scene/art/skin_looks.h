#pragma once

#include "core/scene/art/skin_pictures.h"
#include "core/scene/art/wardrobe.h"

/// An entity in its skin.
namespace apsis {

SkinState skin_state_of(const Entity& entity, const Condition& condition);

/// The frame that it shows in a condition. Null if it wears nothing, or has gone and has played its last.
const Still* still_worn(const Entity& entity, const Wear& wear, const Condition& condition);

/// Its collision shape, where the condition has it.
SkinBody skin_body_of(const Entity& entity, const Settings& settings, const Condition& condition = {});

/// One frame over a body of the entity's. A door or a hazard that is long the other way has it turned.
void draw_fitted_frame(Shapes& shapes, const Entity& entity, const Outfit& outfit, const Still& still,
                       const SkinBody& body, Color tint);

/// Its skin alone, with no guides or marks. It has an outfit.
void draw_worn_skin(Shapes& shapes, const Entity& entity, const Wear& wear, const Settings& settings,
                    const Condition& condition);

}  // namespace apsis
