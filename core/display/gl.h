#pragma once

// glad must come before anything else that would include OpenGL's header.
#include <glad/gl.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
