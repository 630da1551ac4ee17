#include "core/base/paths.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "core/base/text.h"
#include "core/platform/path_syntax.h"

namespace apsis::paths {
namespace {

/// A path with `.` and `..` resolved. Any `..` that is left comes first among its names.
struct NormalPath {
    std::string root;
    std::vector<std::string> names;
    bool is_empty = true;  ///< It was made of no text at all, where "." would mean the same.

    explicit NormalPath(std::string_view path) { follow(path); }

    void follow(std::string_view path) {
        platform::RootedPath split = platform::split_root(path);
        is_empty = is_empty && path.empty();
        if (!split.root.empty()) {
            root = std::move(split.root);
            names.clear();
        }
        for (std::string_view rest = split.rest; !rest.empty();) {
            const std::string_view name = rest.substr(0, rest.find('/'));
            rest.remove_prefix(std::min(name.size() + 1, rest.size()));
            if (name == "..") {
                go_up();
            } else if (!name.empty() && name != ".") {
                names.emplace_back(name);
            }
        }
    }

    void go_up() {
        if (!names.empty() && names.back() != "..") {
            names.pop_back();
        } else if (root.empty()) {
            names.emplace_back("..");
        }
    }

    std::string text() const {
        std::string path = root;
        for (const std::string& name : names) path.append(&name == names.data() ? "" : "/").append(name);
        return path.empty() && !is_empty ? "." : path;
    }
};

/// Nothing if there is no way, as from one drive to another.
std::optional<NormalPath> way_to(const NormalPath& path, const NormalPath& folder) {
    if (!platform::is_same_name(path.root, folder.root)) return std::nullopt;
    const auto [in_path, in_folder] = std::ranges::mismatch(path.names, folder.names, platform::is_same_name);
    if (in_folder != folder.names.end() && *in_folder == "..") return std::nullopt;
    NormalPath way(".");
    way.names.assign(static_cast<std::size_t>(folder.names.end() - in_folder), "..");
    way.names.insert(way.names.end(), in_path, path.names.end());
    return way;
}

/// Windows takes these for devices, whatever ending follows.
bool names_device(std::string_view stem) {
    const std::string name = lower_case(stem.substr(0, stem.find('.')));
    const bool is_port =
        name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name[3] >= '1' && name[3] <= '9';
    return is_port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

}  // namespace

std::string with_forward_slashes(std::string path) {
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

std::string join(std::string_view folder, std::string_view path) {
    NormalPath joined(folder);
    joined.follow(path);
    return joined.text();
}

std::string relative(std::string_view path, std::string_view folder) {
    const std::optional<NormalPath> way = way_to(NormalPath(path), NormalPath(folder));
    return way ? way->text() : std::string(path);
}

std::string parent(std::string_view path) {
    NormalPath folder(path);
    if (folder.names.size() <= 1) return folder.root;
    folder.names.pop_back();
    return folder.text();
}

std::string file_name(std::string_view path) {
    const NormalPath normal(path);
    if (!normal.names.empty()) return normal.names.back();
    return normal.root.empty() ? normal.text() : "";
}

std::string stem(std::string_view path) {
    const std::string name = file_name(path);
    const std::string lower = lower_case(name);
    for (const std::string_view ending : {art_ending, level_ending, player_ending, prefab_ending, replay_ending,
                                          sprites_ending, types_ending, world_ending}) {
        if (lower.ends_with(ending)) return name.substr(0, name.size() - ending.size());
    }
    const std::size_t point = name.rfind('.');
    return point == 0 || name == ".." ? name : name.substr(0, point);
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
    if (text.empty() || text.size() > longest || text.starts_with('.')) return "level";
    return names_device(text) ? "level-" + text : text;
}

bool is_within(std::string_view path, std::string_view folder) {
    const std::optional<NormalPath> way = way_to(NormalPath(path), NormalPath(folder));
    return way && (way->names.empty() || way->names.front() != "..");
}

}  // namespace apsis::paths
