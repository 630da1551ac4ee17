#pragma once

struct GLFWwindow;

namespace apsis {

/// Moves and shrinks a window that is about to be shown, so that all of it is on the screen.
void keep_on_screen(GLFWwindow* handle);

}  // namespace apsis
