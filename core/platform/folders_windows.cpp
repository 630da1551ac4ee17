// The calls of disk.h that find their way among folders.
#include <algorithm>
#include <memory>
#include <ranges>

#include "core/platform/calls_windows.h"
#include "core/platform/disk.h"
#include "core/platform/file_names.h"
#include "core/platform/path_syntax.h"

namespace apsis::platform {
namespace {

using Found = WIN32_FIND_DATAW;

std::string path_in(const std::string& folder, const std::string& name) {
    return folder.ends_with('/') ? folder + name : folder + '/' + name;
}

/// The entries that a pattern matches, but for "." and "..". Only its last part may hold wildcards.
SystemResult<std::vector<Found>> find_entries(const std::string& pattern) {
    std::vector<Found> entries;
    Found found{};
    HANDLE first = ::FindFirstFileW(unlimited_path(pattern).c_str(), &found);
    if (first == INVALID_HANDLE_VALUE) {
        if (::GetLastError() == ERROR_FILE_NOT_FOUND) return entries;
        return tl::unexpected(windows_error());
    }
    const std::unique_ptr<void, decltype(&::FindClose)> search(first, ::FindClose);
    do {
        const std::wstring_view name = found.cFileName;
        if (name != L"." && name != L"..") entries.push_back(found);
    } while (::FindNextFileW(search.get(), &found));
    if (::GetLastError() != ERROR_NO_MORE_FILES) return tl::unexpected(windows_error());
    return entries;
}

bool has_wildcards(const std::string& path) {
    // The last three are the wildcards of MS-DOS, which Windows still knows.
    return split_root(path).rest.find_first_of("*?<>\"") != std::string::npos;
}

/// What its folder says of a file, with no link followed. A root has no folder.
std::optional<Found> entry_of(const std::string& path) {
    if (split_root(path).rest.empty() || has_wildcards(path)) return std::nullopt;
    const SystemResult<std::vector<Found>> entries = find_entries(path);
    if (!entries || entries->empty()) return std::nullopt;
    return entries->front();
}

bool is_folder_entry(const Found& entry) {
    return entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
}

/// A symbolic link or a junction. A file that OneDrive has yet to fetch is a reparse point too, but no link.
bool is_link_entry(const Found& entry) {
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(entry.dwReserved0);
}

/// Where the path leads, through all links, and spelt as on the disk. Empty if it leads nowhere.
std::string final_path(const std::string& path) {
    const Handle file = open_to_ask(path);
    if (!file.is_open()) return "";
    return portable_path(filled_text([&](wchar_t* text, DWORD room) {
        return ::GetFinalPathNameByHandleW(file.get(), text, room, FILE_NAME_NORMALIZED | VOLUME_NAME_DOS);
    }));
}

/// The path from the root, with no `/` at its end but a root's own.
RootedPath split_whole(const std::string& path) {
    RootedPath whole = split_root(from_root(path));
    if (whole.rest.ends_with('/')) whole.rest.pop_back();
    return whole;
}

/// Takes the last name off a path that is no root.
std::string take_last_name(RootedPath& path) {
    const std::size_t name_start = path.rest.rfind('/') + 1;
    std::string name = path.rest.substr(name_start);
    path.rest.resize(name_start > 0 ? name_start - 1 : 0);
    return name;
}

}  // namespace

std::string from_root(const std::string& path) {
    const std::wstring whole = native_path(path);
    return whole.empty() ? path : portable_path(whole);
}

std::string canonical(const std::string& path) {
    RootedPath existing = split_whole(path);
    std::string beyond;
    std::string resolved = final_path(existing.root + existing.rest);
    while (resolved.empty() && !existing.rest.empty()) {
        beyond.insert(0, take_last_name(existing) + (beyond.empty() ? "" : "/"));
        resolved = final_path(existing.root + existing.rest);
    }
    if (resolved.empty()) resolved = existing.root;
    return beyond.empty() ? resolved : path_in(resolved, beyond);
}

std::string with_name_on_disk(const std::string& path) {
    const std::optional<Found> entry = entry_of(path);
    return entry ? path.substr(0, path.rfind('/') + 1) + narrowed(entry->cFileName) : path;
}

std::optional<std::string> link_target(const std::string& path) {
    const std::optional<Found> entry = entry_of(path);
    if (!entry || !is_link_entry(*entry)) return std::nullopt;
    std::string target = final_path(path);
    // A disk that is mounted in a folder, and has no letter, leads to that same folder.
    if (target.empty() || is_same_name(target, from_root(path))) return std::nullopt;
    return target;
}

SystemResult<std::vector<FolderEntry>> list_folder(const std::string& folder) {
    if (folder.empty()) return tl::unexpected(windows_error(ERROR_PATH_NOT_FOUND));
    if (status_of(folder).type == FileType::file) return tl::unexpected(windows_error(ERROR_DIRECTORY));
    const SystemResult<std::vector<Found>> found = find_entries(path_in(folder, "*"));
    if (!found) return tl::unexpected(found.error());
    std::vector<FolderEntry> entries;
    for (const Found& entry : *found) entries.push_back({narrowed(entry.cFileName), is_folder_entry(entry)});
    return entries;
}

std::vector<std::string> wildcard_matches(const std::string& argument) {
    if (!has_wildcards(argument)) return {argument};
    const std::string folder = argument.substr(0, argument.find_last_of("/\\") + 1);
    std::vector<std::string> paths;
    for (const Found& entry : find_entries(argument).value_or(std::vector<Found>{})) {
        if (entry.cFileName[0] != L'.') paths.push_back(folder + narrowed(entry.cFileName));
    }
    if (paths.empty()) return {argument};
    std::ranges::sort(paths);
    return paths;
}

bool is_marked_hidden(const std::string& path) {
    const DWORD attributes = ::GetFileAttributesW(unlimited_path(path).c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN);
}

// What lies in the user's own folders is theirs alone already.
std::error_code make_folders(const std::string& path, FolderAccess /*access*/) {
    if (path.empty()) return std::make_error_code(std::errc::invalid_argument);
    std::vector<std::string> missing;
    RootedPath folder = split_whole(path);
    while (!folder.rest.empty() && status_of(folder.root + folder.rest).type == FileType::absent) {
        missing.push_back(folder.root + folder.rest);
        take_last_name(folder);
    }
    const FileType base = status_of(folder.root + folder.rest).type;
    if (base != FileType::folder)
        return windows_error(base == FileType::absent ? ERROR_PATH_NOT_FOUND : ERROR_DIRECTORY);
    for (const std::string& each : std::views::reverse(missing)) {
        const std::error_code error = outcome_of(::CreateDirectoryW(unlimited_path(each).c_str(), nullptr));
        if (error && status_of(each).type != FileType::folder) return error;
    }
    return {};
}

std::error_code copy(const std::string& from, const std::string& to) {
    const std::wstring source = unlimited_path(from);
    const std::wstring target = unlimited_path(to);
    if (status_of(from).type != FileType::folder) {
        constexpr DWORD flags = COPY_FILE_FAIL_IF_EXISTS | COPY_FILE_COPY_SYMLINK;
        return outcome_of(::CopyFileExW(source.c_str(), target.c_str(), nullptr, nullptr, nullptr, flags));
    }
    // A folder that is made after the pattern of a link is a link too.
    if (link_target(from)) return outcome_of(::CreateDirectoryExW(source.c_str(), target.c_str(), nullptr));
    const SystemResult<std::vector<FolderEntry>> entries = list_folder(from);
    if (!entries) return entries.error();
    std::error_code error = make_folders(to, FolderAccess::usual);
    for (const FolderEntry& entry : *entries) {
        if (!error) error = copy(path_in(from, entry.name), path_in(to, entry.name));
    }
    return error;
}

void remove(const std::string& path) {
    if (path.empty()) return;
    const RootedPath whole = split_whole(path);
    const std::string place = whole.root + whole.rest;
    const std::optional<Found> entry = entry_of(place);
    if (!entry) return;
    const std::wstring wide = unlimited_path(place);
    if (entry->dwFileAttributes & FILE_ATTRIBUTE_READONLY) ::SetFileAttributesW(wide.c_str(), FILE_ATTRIBUTE_NORMAL);
    if (!is_folder_entry(*entry)) {
        ::DeleteFileW(wide.c_str());
        return;
    }
    if (!is_link_entry(*entry)) {
        for (const FolderEntry& inner : list_folder(place).value_or(std::vector<FolderEntry>{}))
            remove(path_in(place, inner.name));
    }
    ::RemoveDirectoryW(wide.c_str());
}

}  // namespace apsis::platform
