#include "core/base/paths.h"

#include <algorithm>
#include <filesystem>

#include "core/base/text.h"

namespace apsis::paths {
namespace {

using Path = std::filesystem::path;

Path normal(const Path& path) {
    const Path clean = path.lexically_normal();
    return clean.has_filename() || !clean.has_relative_path() ? clean : clean.parent_path();
}

}  // namespace

std::string with_forward_slashes(std::string path) {
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

std::string join(std::string_view folder, std::string_view path) {
    return normal(Path(folder) / Path(path)).generic_string();
}

std::string relative(std::string_view path, std::string_view folder) {
    const Path way = normal(path).lexically_relative(normal(folder));
    return way.empty() ? std::string(path) : way.generic_string();
}

std::string parent(std::string_view path) {
    return normal(path).parent_path().generic_string();
}

std::string file_name(std::string_view path) {
    return normal(path).filename().generic_string();
}

std::string stem(std::string_view path) {
    const std::string name = file_name(path);
    const std::string lower = lower_case(name);
    for (const std::string_view ending : {art_ending, level_ending, player_ending, prefab_ending, replay_ending,
                                          sprites_ending, types_ending, world_ending}) {
        if (lower.ends_with(ending)) return name.substr(0, name.size() - ending.size());
    }
    return Path(name).stem().generic_string();
}

bool is_aseprite(std::string_view path) {
    const std::string name = lower_case(path);
    return name.ends_with(".aseprite") || name.ends_with(".ase");
}

std::string safe_stem(std::string text) {
    constexpr std::size_t longest = 100;
    for (char& c : text) {
        if (static_cast<unsigned char>(c) < ' ' || std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos)
            c = '-';
    }
    return text.empty() || text.size() > longest || text.starts_with('.') ? "level" : text;
}

bool is_within(std::string_view path, std::string_view folder) {
    const Path way = normal(path).lexically_relative(normal(folder));
    return !way.empty() && *way.begin() != "..";
}

}  // namespace apsis::paths
