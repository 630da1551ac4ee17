#pragma once

#include <string>
#include <vector>

#include "apsis/vec2.h"
#include "core/base/file_reader.h"
#include "core/base/result.h"

/// What a picture's file says of itself. No pixel is decoded, so a game that draws for itself needs no picture library.
namespace apsis {

/// A named run of an Aseprite file's frames.
struct PictureTag {
    std::string name;
    int first = 0;
    int last = 0;
    bool reversed = false;
    bool ping_pong = false;
    int plays = 0;  ///< 0 for ever.
};

struct PictureFacts {
    Vec2 size;                          ///< Of one frame, upright.
    std::vector<double> frame_seconds;  ///< How long each frame lasts. Empty but for an Aseprite file.
    std::vector<PictureTag> tags;
};

Result<PictureFacts> read_picture_facts(const std::string& path, const files::Reader& reader = {});

/// The path by which one frame of an Aseprite file is a picture: `hero.aseprite.frames/3.png`. Apsis decodes that from
/// the Aseprite file, and a bundle has a real PNG there.
std::string frame_path(const std::string& aseprite, int frame);

}  // namespace apsis
