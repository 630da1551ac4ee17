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

RootedPath split_root(std::string_view path) {
    constexpr std::string_view unlimited = "//?/";
    constexpr std::string_view unlimited_share = "//?/UNC/";
    std::string plain(path);
    std::ranges::replace(plain, '\\', '/');
    if (plain.starts_with(unlimited_share)) {
        plain.replace(0, unlimited_share.size(), "//");
    } else if (plain.starts_with(unlimited) && drive_letter(plain.substr(unlimited.size())) != 0) {
        plain.erase(0, unlimited.size());
    }

    if (const char letter = drive_letter(plain)) return {{letter, ':', '/'}, after(plain, 2)};
    const bool names_server = plain.starts_with("//") && plain.size() > 2 && plain[2] != '/';
    if (names_server) {
        const std::size_t server_end = plain.find('/', 2);
        const std::size_t share_end = server_end == std::string::npos ? server_end : plain.find('/', server_end + 1);
        std::string root = plain.substr(0, share_end);
        if (!root.ends_with('/')) root += '/';
        return {root, after(plain, share_end)};
    }
    if (plain.starts_with('/')) return {"/", after(plain, 0)};
    return {"", plain};
}

bool is_same_name(std::string_view first, std::string_view second) {
    if (first == second) return true;
    return ::CompareStringOrdinal(widened(first).c_str(), -1, widened(second).c_str(), -1, TRUE) == CSTR_EQUAL;
}

std::string program_file_name(std::string_view program) {
    return std::string(program) + ".exe";
}

}  // namespace apsis::platform
