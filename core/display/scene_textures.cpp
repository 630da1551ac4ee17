#include "core/display/scene_textures.h"

#include <algorithm>
#include <utility>

#include "core/display/gl.h"
#include "core/display/upload.h"
#include "core/image/pixels.h"
#include "core/picture/picture_file.h"
#include "core/picture/picture_limits.h"
#include "core/scene/picture_cut.h"

namespace apsis {

SceneTextures::~SceneTextures() {
    for (const auto& [path, file] : files_) release(file);
}

SceneTextures::Part SceneTextures::part_for(const Picture& picture) {
    File& file = file_at(picture.path);
    const Box all{{}, file.whole.size};
    const Box region = file.is_placeholder ? all : shown_region(picture, all.max);
    const bool repeats = picture.repeats_x || picture.repeats_y;
    if (!repeats || region == all || !(region.size().x > 0 && region.size().y > 0)) return {file.whole, region};

    const auto [entry, is_new] = file.regions.try_emplace({region.min.x, region.min.y, region.max.x, region.max.y});
    Repeated& repeated = entry->second;
    if (is_new) {
        const std::optional<SceneTexture> loaded = load(picture.path, file, region);
        repeated.texture = loaded ? *loaded : upload(placeholder_image());
    }
    repeated.is_used = true;
    return {repeated.texture, {{}, repeated.texture.size}};
}

void SceneTextures::drop_unused_regions() {
    // More than one sheet has. It is dragging a region's numbers that makes so many.
    constexpr std::size_t most_kept = 64;
    for (auto& [path, file] : files_) {
        if (file.regions.size() > most_kept) {
            for (const auto& [corners, repeated] : file.regions) {
                if (!repeated.is_used) release(repeated.texture);
            }
            std::erase_if(file.regions, [](const auto& entry) { return !entry.second.is_used; });
        }
        for (auto& [corners, repeated] : file.regions) repeated.is_used = false;
    }
}

void SceneTextures::forget_changed() {
    for (auto entry = files_.begin(); entry != files_.end();) {
        const bool has_changed = entry->second.stamp != files::stamp(picture_source(entry->first).file);
        if (has_changed) release(entry->second);
        entry = has_changed ? files_.erase(entry) : std::next(entry);
    }
}

SceneTextures::File& SceneTextures::file_at(const std::string& path) {
    const auto [entry, is_new] = files_.try_emplace(path);
    File& file = entry->second;
    if (!is_new) return file;
    // The stamp comes first, so that a write during the reading counts as a change.
    file.stamp = files::stamp(picture_source(path).file);
    const std::optional<SceneTexture> loaded = load(path, file, {});
    file.is_placeholder = !loaded;
    file.whole = loaded ? *loaded : upload(placeholder_image());
    return file;
}

std::optional<SceneTexture> SceneTextures::load(const std::string& path, const File& file, const Box& region) {
    const std::string source = picture_source(path).file;
    try {
        Result<Image> image = load_image(path);
        if (!image) {
            // One that is still being written is no fault. It will be read again.
            if (probe_image(path) && file.stamp == files::stamp(source)) faults_.push_back(image.error());
            return std::nullopt;
        }
        if (region.empty()) return upload(std::move(*image));
        const bool was_saved_since = size_of(*image) != file.whole.size;
        if (was_saved_since) return std::nullopt;
        return upload(resampled(*image, region, static_cast<int>(region.size().x), static_cast<int>(region.size().y)));
    } catch (const std::bad_alloc&) {
        faults_.push_back({source + ": there is not enough memory to show the picture. Make it smaller, or split it."});
        return std::nullopt;
    }
}

SceneTexture SceneTextures::upload(Image image) {
    constexpr double bytes_a_texel = 4 * 4.0 / 3;  // Mipmaps add a third.
    constexpr double least_room = 512 * 512;       // In texels. However full the card is, a picture still shows.
    const double room = std::max((limits::texture_bytes / bytes_a_texel - stored_texels_) / 2, least_room);
    const Vec2 size = size_of(image);
    image = shrunk_to_fit(std::move(image), longest_texture_side(), room);
    premultiply(image);
    static_cast<void>(glGetError());  // Drops any older one.
    const Texture stored = upload_texture(image);
    if (glGetError() == GL_OUT_OF_MEMORY) {
        glDeleteTextures(1, &stored.name);
        throw std::bad_alloc();
    }
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) glTexParameteri(GL_TEXTURE_2D, wrap, GL_REPEAT);
    stored_texels_ += stored.size.x * stored.size.y;
    return {stored.name, size, stored.size};
}

void SceneTextures::release(const SceneTexture& texture) {
    glDeleteTextures(1, &texture.name);
    stored_texels_ -= texture.stored_size.x * texture.stored_size.y;
}

void SceneTextures::release(const File& file) {
    release(file.whole);
    for (const auto& [corners, repeated] : file.regions) release(repeated.texture);
}

}  // namespace apsis
