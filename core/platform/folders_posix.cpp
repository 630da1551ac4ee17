// The calls of disk.h that find their way among folders.
#include <filesystem>

#include "core/platform/disk.h"
#include "core/platform/file_names.h"

namespace apsis::platform {

namespace fs = std::filesystem;

std::chrono::seconds age_of(const std::string& path) {
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(path, error);
    if (error) return {};
    return std::chrono::duration_cast<std::chrono::seconds>(fs::file_time_type::clock::now() - written);
}

std::string from_root(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    return error ? path : whole.generic_string();
}

std::string canonical(const std::string& path) {
    std::error_code error;
    const fs::path resolved = fs::weakly_canonical(from_root(path), error);
    return error ? path : resolved.generic_string();
}

std::string with_name_on_disk(const std::string& path) {
    return path;
}

std::optional<std::string> link_target(const std::string& path) {
    std::error_code error;
    const fs::path target = fs::read_symlink(path, error);
    if (error) return std::nullopt;
    return (fs::path(from_root(path)).parent_path() / target).generic_string();
}

SystemResult<std::vector<FolderEntry>> list_folder(const std::string& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    fs::directory_iterator entry(folder, error);
    while (!error && entry != fs::directory_iterator()) {
        std::error_code ignored;
        entries.push_back({entry->path().filename().generic_string(), entry->is_directory(ignored)});
        entry.increment(error);
    }
    if (error) return tl::unexpected(error);
    return entries;
}

std::vector<std::string> wildcard_matches(const std::string& argument) {
    return {argument};
}

bool is_marked_hidden(const std::string& /*path*/) {
    return false;
}

std::error_code copy(const std::string& from, const std::string& to) {
    std::error_code error;
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
    return error;
}

void remove(const std::string& path) {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

}  // namespace apsis::platform
