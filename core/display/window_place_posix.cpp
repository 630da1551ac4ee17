#include "core/display/window_place.h"

namespace apsis {

// The window manager does that.
void keep_on_screen(GLFWwindow* /*handle*/) {}

}  // namespace apsis
