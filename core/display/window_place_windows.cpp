#include "core/display/window_place.h"

#include <algorithm>

#include "core/display/gl.h"

namespace apsis {
namespace {

/// Along one axis, in pixels.
struct Extent {
    int start = 0;
    int length = 0;
};

/// The window's inside, centred in the room, with space for its frame on both sides.
Extent centred(int wanted_length, Extent room, int frame_before, int frame_after) {
    const int longest = room.length - frame_before - frame_after;
    const int length = std::min(wanted_length, longest);
    return {room.start + frame_before + (longest - length) / 2, length};
}

}  // namespace

// Windows chose the window's place before it had its size, and would let it hang over the screen's edge.
void keep_on_screen(GLFWwindow* handle) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return;
    Extent across;
    Extent down;
    glfwGetMonitorWorkarea(monitor, &across.start, &down.start, &across.length, &down.length);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    glfwGetWindowFrameSize(handle, &left, &top, &right, &bottom);
    int width = 0;
    int height = 0;
    glfwGetWindowSize(handle, &width, &height);

    across = centred(width, across, left, right);
    down = centred(height, down, top, bottom);
    glfwSetWindowPos(handle, across.start, down.start);
    glfwSetWindowSize(handle, across.length, down.length);
}

}  // namespace apsis
