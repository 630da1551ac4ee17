#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/picture/picture_facts.h"

/// Which files are pictures, and which file a picture's path leads to.
namespace apsis {

constexpr std::array<std::string_view, 5> picture_endings{".png", ".jpg", ".jpeg", ".aseprite", ".ase"};

bool has_picture_ending(std::string_view path);

enum class PictureFormat { png, jpeg, aseprite };

/// By its first bytes, whatever its name.
std::optional<PictureFormat> picture_format_of(std::string_view bytes);

/// It refuses a picture that is past the limits. The error is a clause that names no file.
Result<PictureFacts> picture_facts_of(std::string_view bytes);

/// The path by which a scene names the file: its own, or for an Aseprite file that of its first frame.
std::string still_path(const std::string& path);

struct PictureSource {
    std::string file;
    int frame = 0;
};

/// Undoes `frame_path`, if the Aseprite file is there. Any other path is its own source.
PictureSource picture_source(const std::string& path, const files::Reader& reader = {});

}  // namespace apsis
