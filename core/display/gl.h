#pragma once

#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>

namespace apsis {
/// What each shader begins with.
constexpr const char* shader_preamble =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";
}  // namespace apsis

#else

// glad must come before anything else that would include OpenGL's header.
#include <glad/gl.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace apsis {
constexpr const char* shader_preamble = "#version 330 core\n";
}  // namespace apsis

#endif
