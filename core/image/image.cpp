#include "core/image/image.h"

#include "core/base/files.h"
#include "core/image/png_writing.h"

namespace apsis {

Result<std::string> encode_png(const Image& image) {
    return png_bytes_of(image, {});
}

Result<> save_png(const Image& image, const std::string& path) {
    return encode_png(image).and_then([&](const std::string& bytes) { return files::write(path, bytes); });
}

}  // namespace apsis
