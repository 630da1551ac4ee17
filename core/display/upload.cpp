#include "core/display/upload.h"

#include <algorithm>
#include <array>

#include "core/display/gl.h"
#include "core/image/pixels.h"

namespace apsis {

Image placeholder_image() {
    constexpr int side = 64;
    constexpr int square = 8;
    constexpr std::array<std::uint8_t, 4> strong{255, 107, 122, 130};
    constexpr std::array<std::uint8_t, 4> faint{255, 107, 122, 50};
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool is_strong = (x / square + y / square) % 2 == 0;
            std::ranges::copy(is_strong ? strong : faint, image.pixel(x, y));
        }
    }
    return image;
}

int longest_texture_side() {
    int side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

Texture upload_texture(const Image& image) {
    Texture texture{0, size_of(image)};
    glGenTextures(1, &texture.name);
    glBindTexture(GL_TEXTURE_2D, texture.name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.rgba.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

}  // namespace apsis
