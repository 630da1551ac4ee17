// A page holds a bundle, whose pictures are all upright PNGs and JPEGs, with one for each frame of an Aseprite file.
// The export has left out any that is damaged or past the limits.
#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "core/base/file_reader.h"
#include "core/image/image.h"

namespace apsis {

Result<Image> load_image(const std::string& path) {
    constexpr int channels = 4;
    const Result<std::string> bytes = files::read_named(path);
    if (!bytes) return fail(bytes.error());
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes->data()), static_cast<int>(bytes->size()), &width,
                              &height, nullptr, channels),
        stbi_image_free);
    if (!pixels) return fail(path + ": the picture could not be decoded: " + stbi_failure_reason() + ".");
    Image image(width, height);
    std::copy_n(pixels.get(), image.rgba.size(), image.rgba.begin());
    return image;
}

Result<> probe_image(const std::string& path) {
    return files::read_named(path).map([](const std::string&) {});
}

}  // namespace apsis
