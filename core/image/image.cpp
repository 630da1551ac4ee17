#include "core/image/image.h"

#include <stb_image_write.h>

#include "core/base/files.h"

namespace apsis {

Result<std::string> encode_png(const Image& image) {
    constexpr int bytes_in_pixel = 4;
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    const int written = stbi_write_png_to_func(append, &bytes, image.width, image.height, bytes_in_pixel,
                                               image.rgba.data(), bytes_in_pixel * image.width);
    if (written == 0) return fail("The picture could not be encoded.");
    return bytes;
}

Result<> save_png(const Image& image, const std::string& path) {
    return encode_png(image).and_then([&](const std::string& bytes) { return files::write(path, bytes); });
}

}  // namespace apsis
