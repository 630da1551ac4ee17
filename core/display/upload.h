#pragma once

#include "apsis/vec2.h"
#include "core/image/image.h"

namespace apsis {

struct Texture {
    unsigned name = 0;  ///< OpenGL's.
    Vec2 size;
};

/// Stands in for a picture that cannot be read: coral, in squares that are more and less see-through.
Image placeholder_image();

/// In px: the longest side of a texture that this graphics card takes.
int longest_texture_side();

/// With mipmaps. The texture is left bound.
Texture upload_texture(const Image& image);

}  // namespace apsis
