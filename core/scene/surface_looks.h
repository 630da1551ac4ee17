#pragma once

#include "core/scene/look_table.h"
#include "core/scene/rims.h"

/// What shows that ground is ice, a conveyor, deadly or apt to crumble. It is drawn over the ground's own look.
namespace apsis {

/// Nothing for plain ground, or for what is no ground. It leaves out what the style that it wears tells by its name:
/// `ice`, `deadly` or `crumbling`. No picture tells a belt's way and speed, or how near a ledge is to giving way.
void draw_ground_marks(Shapes& shapes, const Subject& subject, std::string_view style = {});
/// The marks of a surface along one rim, which reach no more than `depth` px in from it.
void draw_surface(Shapes& shapes, const Rim& rim, double depth, const Surface& surface, const Condition& condition);
/// A stripe that lies just inside the rim.
void draw_band(Shapes& shapes, const Rim& rim, double width, Color color);
/// Where a ledge that has crumbled will come back.
void draw_absent_ledge(Shapes& shapes, const Subject& subject);

}  // namespace apsis
