#pragma once

#include "apsis/box.h"

namespace apsis {

/// The ellipse that fills a box, clockwise on screen. A larger one has more sides, so that it looks as round.
Points ellipse_in(const TurnedBox& box);

}  // namespace apsis
