#include "core/platform/places.h"

#include <filesystem>

#include "core/platform/environment.h"

namespace apsis::platform {
namespace {

using Path = std::filesystem::path;

/// A base folder of the XDG specification.
struct BaseFolder {
    const char* variable;
    const char* under_home;  ///< Where it is if the variable names none.
};

BaseFolder base_folder(UserFolder sort) {
    switch (sort) {
        case UserFolder::config: return {"XDG_CONFIG_HOME", ".config"};
        case UserFolder::state: return {"XDG_STATE_HOME", ".local/state"};
        case UserFolder::data: break;
    }
    return {"XDG_DATA_HOME", ".local/share"};
}

/// Empty if the variable is not set, or holds a relative path, which the specification says to ignore.
Path absolute_path_in(const char* variable) {
    Path path = environment_variable(variable);
    if (!path.is_absolute()) return {};
    return path;
}

}  // namespace

std::string program_folder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().generic_string();
}

std::string data_folder() {
    return (Path(program_folder()) / "../share/apsis").lexically_normal().generic_string();
}

std::string home_folder() {
    return absolute_path_in("HOME").generic_string();
}

std::string downloads_folder() {
    const Path home = home_folder();
    return home.empty() ? "" : (home / "Downloads").generic_string();
}

std::vector<std::string> root_folders() {
    return {"/"};
}

std::string user_folder(UserFolder sort) {
    const BaseFolder base = base_folder(sort);
    const Path home = home_folder();
    Path folder = absolute_path_in(base.variable);
    if (folder.empty() && home.empty()) return "";
    if (folder.empty()) folder = home / base.under_home;
    return (folder / "apsis").lexically_normal().generic_string();
}

}  // namespace apsis::platform
