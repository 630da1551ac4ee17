#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/picture/picture_facts.h"

/// The frames and chunks of an Aseprite file, as docs/ase-file-specs.md in Aseprite's repository describes them.
namespace apsis {

struct AsepriteChunk {
    enum class Type : std::uint16_t {
        old_palette = 0x0004,
        old_six_bit_palette = 0x0011,
        layer = 0x2004,
        cel = 0x2005,
        tags = 0x2018,
        palette = 0x2019,
        tileset = 0x2023,
    };

    Type type{};  ///< It may be none of those.
    std::string_view data;
};

/// It points into the file's bytes.
struct AsepriteFile {
    PictureFacts facts;
    int bytes_in_pixel = 0;  ///< 4 for RGBA, 2 for grey and 1 for indexed colours.
    bool has_layer_opacity = false;
    bool composes_groups = false;  ///< Each is drawn by itself, and then blended as a layer is.
    std::uint8_t clear_index = 0;
    std::vector<std::vector<AsepriteChunk>> frames;
};

bool starts_as_aseprite(std::string_view bytes);

/// The error is a clause that names no file.
Result<AsepriteFile> read_aseprite_file(std::string_view bytes);

}  // namespace apsis
