#include "core/picture/picture_facts.h"

#include <fmt/core.h>

#include "core/base/file_reader.h"

namespace apsis {

Result<PictureFacts> read_picture_facts(const std::string& path) {
    const Result<std::string> bytes = files::read_named(path);
    if (!bytes) return fail(bytes.error());
    if (bytes->size() < 24 || !bytes->starts_with("\x89PNG")) return fail(path + ": it is not a PNG picture.");
    const auto number_at = [&](std::size_t at) {
        double number = 0;
        for (const char byte : bytes->substr(at, 4)) number = number * 256 + static_cast<unsigned char>(byte);
        return number;
    };
    return PictureFacts{{number_at(16), number_at(20)}};
}

std::string frame_path(const std::string& aseprite, int frame) {
    return fmt::format("{}.frames/{}.png", aseprite, frame);
}

}  // namespace apsis
