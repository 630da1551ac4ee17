#include "core/platform/path_syntax.h"

#include <algorithm>

#include "core/platform/calls_windows.h"

namespace apsis::platform {
namespace {

/// The capital letter of the drive that the path begins with, or zero.
char drive_letter(std::string_view path) {
    const bool has_colon = path.size() >= 2 && path[1] == ':' && (path.size() == 2 || path[2] == '/');
    if (!has_colon) return 0;
    const char letter = path[0] >= 'a' && path[0] <= 'z' ? static_cast<char>(path[0] - 'a' + 'A') : path[0];
    return letter >= 'A' && letter <= 'Z' ? letter : '\0';
}

std::string after(const std::string& path, std::size_t separator) {
    return separator < path.size() ? path.substr(separator + 1) : "";
}

}  // namespace

RootedPath split_root(std::string_view written) {
    constexpr std::string_view unlimited = "//?/";
    constexpr std::string_view unlimited_share = "//?/UNC/";
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    if (path.starts_with(unlimited_share)) {
        path.replace(0, unlimited_share.size(), "//");
    } else if (path.starts_with(unlimited) && drive_letter(path.substr(unlimited.size())) != 0) {
        path.erase(0, unlimited.size());
    }

    if (const char letter = drive_letter(path)) return {{letter, ':', '/'}, after(path, 2)};
    const bool names_server = path.starts_with("//") && path.size() > 2 && path[2] != '/';
    if (names_server) {
        const std::size_t server_end = path.find('/', 2);
        const std::size_t share_end = server_end == std::string::npos ? server_end : path.find('/', server_end + 1);
        std::string root = path.substr(0, share_end);
        if (!root.ends_with('/')) root += '/';
        return {root, after(path, share_end)};
    }
    if (path.starts_with('/')) return {"/", after(path, 0)};
    return {"", path};
}

bool is_same_name(std::string_view first, std::string_view second) {
    if (first == second) return true;
    return ::CompareStringOrdinal(widened(first).c_str(), -1, widened(second).c_str(), -1, TRUE) == CSTR_EQUAL;
}

std::string program_file_name(std::string_view program) {
    return std::string(program) + ".exe";
}

}  // namespace apsis::platform
