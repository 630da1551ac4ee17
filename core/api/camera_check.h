#pragma once

#include "apsis/camera.h"
#include "apsis/outcome.h"

namespace apsis {

/// Fails for a camera that nothing can be drawn for.
Outcome check_camera(const Camera& camera);

}  // namespace apsis
