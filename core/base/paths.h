#pragma once

#include <string>
#include <string_view>

/// Paths are UTF-8 strings that use `/`. Nothing here touches the disk.
namespace apsis::paths {

constexpr const char* level_ending = ".level.json";
constexpr const char* player_ending = ".player.json";
constexpr const char* prefab_ending = ".prefab.json";
constexpr const char* replay_ending = ".replay.json";
constexpr const char* art_ending = ".art.json";
constexpr const char* sprites_ending = ".sprites.json";
constexpr const char* types_ending = ".types.json";
constexpr const char* world_ending = ".world.json";

/// Turns `\` into `/`, for a path that was read from a file.
std::string with_forward_slashes(std::string path);

/// `path` seen from `folder`, with `.` and `..` resolved. An absolute `path` stands as it is.
std::string join(std::string_view folder, std::string_view path);

/// The way from `folder` to `path`; both are absolute.
std::string relative(std::string_view path, std::string_view folder);

std::string parent(std::string_view path);
std::string file_name(std::string_view path);

/// The file's name without its ending: "one" for "one.level.json" and for "one.png".
std::string stem(std::string_view path);

/// Whether it is named as an Aseprite file is, in any case of letters.
bool is_aseprite(std::string_view path);

/// Any text as the stem of a file's name that is safe on every system.
std::string safe_stem(std::string text);

/// Whether `path` is `folder` or lies under it; both are absolute.
bool is_within(std::string_view path, std::string_view folder);

}  // namespace apsis::paths
