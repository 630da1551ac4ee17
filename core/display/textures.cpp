#include "core/display/textures.h"

#include "core/display/gl.h"
#include "core/display/upload.h"
#include "core/image/fonts.h"
#include "core/image/image.h"
#include "core/image/pixels.h"

namespace apsis {

const Texture& Textures::picture(const std::string& path, bool crisp) {
    std::map<std::string, Texture>& cache = crisp ? crisp_pictures_ : pictures_;
    const auto [entry, is_new] = cache.try_emplace(path);
    if (!is_new) return entry->second;
    constexpr double most_pixels = 4096.0 * 4096;  // No panel shows more.
    Result<Image> loaded = load_image(path);
    Image image = loaded ? std::move(*loaded) : placeholder_image();
    const Vec2 size = size_of(image);
    image = shrunk_to_fit(std::move(image), longest_texture_side(), most_pixels);
    bleed_colors(image);
    entry->second = {upload_texture(image).name, size};
    if (crisp) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return entry->second;
}

const Texture& Textures::text(const std::string& words, int line_height) {
    const auto [entry, is_new] = texts_.try_emplace(std::to_string(line_height) + " " + words);
    if (is_new) entry->second = upload_texture(render_text(words, line_height));
    return entry->second;
}

const Texture* Textures::held(const std::string& key) const {
    const auto found = held_.find(key);
    return found == held_.end() ? nullptr : &found->second;
}

const Texture& Textures::hold(const std::string& key, const Image& image) {
    Texture& texture = held_[key];
    glDeleteTextures(1, &texture.name);
    texture = upload_texture(image);
    return texture;
}

void Textures::release(const std::string& key) {
    const auto found = held_.find(key);
    if (found == held_.end()) return;
    glDeleteTextures(1, &found->second.name);
    held_.erase(found);
}

const Texture& Textures::passing(const Backdrop& backdrop, int number) {
    Texture& texture = held_["(passing) " + std::to_string(number)];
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
