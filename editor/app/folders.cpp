#include "editor/app/folders.h"

#include <cstdlib>
#include <filesystem>

#include "core/base/paths.h"

namespace apsis {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace

Folders system_folders() {
    std::error_code ignored;
    const std::string program = std::filesystem::read_symlink("/proc/self/exe", ignored).generic_string();
    const std::string home = variable("HOME");
    const auto own_folder = [&](const char* name, const char* usual) {
        const std::string base = variable(name).empty() && !home.empty() ? paths::join(home, usual) : variable(name);
        return base.empty() ? base : paths::join(base, "apsis");
    };
    return {.data = paths::join(paths::parent(program), "../share/apsis"),
            .config = own_folder("XDG_CONFIG_HOME", ".config"),
            .home = home,
            .start = files::absolute("."),
            .state = own_folder("XDG_STATE_HOME", ".local/state")};
}

}  // namespace apsis
