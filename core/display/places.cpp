#include "core/display/places.h"

#include <cstdlib>
#include <filesystem>
#include "core/base/paths.h"

namespace apsis {
namespace {

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace

std::string program_folder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().generic_string();
}

std::string data_folder() {
    return paths::join(program_folder(), "../share/apsis");
}

std::string home_folder() {
    return from_environment("HOME");
}

std::string user_folder(const char* variable, const char* usual) {
    std::string base = from_environment(variable);
    if (base.empty() && !home_folder().empty()) base = paths::join(home_folder(), usual);
    return base.empty() ? base : paths::join(base, "apsis");
}

}  // namespace apsis
