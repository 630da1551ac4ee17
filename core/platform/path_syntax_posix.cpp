#include "core/platform/path_syntax.h"

namespace apsis::platform {

RootedPath split_root(std::string_view path) {
    if (path.starts_with('/')) return {"/", std::string(path.substr(1))};
    return {"", std::string(path)};
}

bool is_same_name(std::string_view first, std::string_view second) {
    return first == second;
}

std::string program_file_name(std::string_view program) {
    return std::string(program);
}

}  // namespace apsis::platform
