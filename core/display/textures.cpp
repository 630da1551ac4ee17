#include "core/display/textures.h"

#include <algorithm>
#include <array>

#include "core/display/gl.h"
#include "core/image/fonts.h"
#include "core/image/image.h"

namespace apsis {
namespace {

/// Coral, in squares that are more and less see-through.
Image placeholder() {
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

/// Gives each clear pixel the colour of the nearest one below it, so that filtering leaves no dark fringe on the
/// ground.
void bleed_upward(Image& image) {
    constexpr int color_channels = 3;
    constexpr int alpha = 3;
    for (int y = image.height - 2; y >= 0; --y) {
        for (int x = 0; x < image.width; ++x) {
            const bool is_clear = image.pixel(x, y)[alpha] == 0;
            if (is_clear) std::copy_n(image.pixel(x, y + 1), color_channels, image.pixel(x, y));
        }
    }
}

Texture upload(const Image& image) {
    Texture texture{0, {1.0 * image.width, 1.0 * image.height}};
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

}  // namespace

const Texture& Textures::picture(const std::string& path, bool crisp) {
    std::map<std::string, Texture>& cache = crisp ? crisp_pictures_ : pictures_;
    const auto [entry, is_new] = cache.try_emplace(path);
    if (!is_new) return entry->second;
    Result<Image> loaded = load_image(path);
    Image image = loaded ? std::move(*loaded) : placeholder();
    bleed_upward(image);
    entry->second = upload(image);
    if (crisp) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return entry->second;
}

const Texture& Textures::text(const std::string& words, int line_height) {
    const auto [entry, is_new] = texts_.try_emplace(std::to_string(line_height) + " " + words);
    if (is_new) entry->second = upload(render_text(words, line_height));
    return entry->second;
}

const Texture* Textures::held(const std::string& key) const {
    const auto found = held_.find(key);
    return found == held_.end() ? nullptr : &found->second;
}

const Texture& Textures::hold(const std::string& key, const Image& image) {
    Texture& texture = held_[key];
    glDeleteTextures(1, &texture.name);
    texture = upload(image);
    return texture;
}

void Textures::release(const std::string& key) {
    const auto found = held_.find(key);
    if (found == held_.end()) return;
    glDeleteTextures(1, &found->second.name);
    held_.erase(found);
}

const Texture& Textures::passing(const Backdrop& backdrop) {
    Texture& texture = held_["(passing)"];
    const int rows = static_cast<int>(backdrop.colors.size()) / backdrop.columns;
    if (texture.name == 0) glGenTextures(1, &texture.name);
    texture.size = {1.0 * backdrop.columns, 1.0 * rows};
    glBindTexture(GL_TEXTURE_2D, texture.name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, backdrop.columns, rows, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 backdrop.colors.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    return texture;
}

void Textures::forget() {
    for (auto* textures : {&pictures_, &crisp_pictures_, &texts_, &held_}) {
        for (const auto& [key, texture] : *textures) glDeleteTextures(1, &texture.name);
        textures->clear();
    }
}

}  // namespace apsis
