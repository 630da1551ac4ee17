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
    std::string config = variable("XDG_CONFIG_HOME");
    if (config.empty() && !home.empty()) config = paths::join(home, ".config");
    return {.data = paths::join(paths::parent(program), "../share/apsis"),
            .config = config.empty() ? "" : paths::join(config, "apsis"),
            .home = home,
            .start = files::absolute(".")};
}

}  // namespace apsis
