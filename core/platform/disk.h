#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <tl/expected.hpp>
#include <vector>

/// The system's calls on files, one step each. `core/base/files.h` makes safe writes and worded errors of them, and is
/// what the rest of Apsis uses. Paths are UTF-8, with `/`. A `std::error_code` that is returned is empty on success.
namespace apsis::platform {

template <class T>
using SystemResult = tl::expected<T, std::error_code>;

enum class FileType { absent, file, folder, other };

/// The same for every path that leads to one file.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t number = 0;

    auto operator<=>(const FileIdentity&) const = default;
};

struct FileOwner {
    std::uint64_t user = 0;
    std::uint64_t group = 0;

    bool operator==(const FileOwner&) const = default;
};

struct FileStatus {
    FileType type = FileType::absent;
    std::size_t size = 0;
    FileIdentity identity;
    FileOwner owner;
    std::size_t hard_links = 0;  ///< How many names it has.
    /// When it was last written, moved or given other permissions. Unlike a file's date, no program can set this.
    std::chrono::nanoseconds changed{};
};

/// Of what the path leads to, through any links.
FileStatus status_of(const std::string& path);

/// Why this user may not write to the file.
std::error_code check_writable(const std::string& path);

/// How long ago the file was written; zero if that is not known.
std::chrono::seconds age_of(const std::string& path);

/// The path from the root, with nothing in it resolved.
std::string from_root(const std::string& path);

/// The absolute path with the links resolved in the part of it that exists. As it is, if that cannot be done.
std::string canonical(const std::string& path);

/// The path that a symbolic link holds, from the root. Nothing if it is no link.
std::optional<std::string> link_target(const std::string& path);

struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

/// In no order.
SystemResult<std::vector<FolderEntry>> list_folder(const std::string& folder);

/// Fails with `std::errc::file_too_large` past `most_bytes`.
SystemResult<std::string> read_file(const std::string& path, std::size_t most_bytes);

/// Makes a file that must be new, and waits until it is on the disk. If there is a file at `model`, the new one takes
/// its access, and is at no moment more open than that. On failure nothing is left.
std::error_code create_file(const std::string& path, std::string_view bytes, const std::string& model);

/// Changes the bytes of the file itself, so that all its names and its owner stay. A full disk leaves it as it was, but
/// a crash may not.
std::error_code overwrite_file(const std::string& path, std::string_view bytes);

/// Gives `path` the owner, group and permissions of `model`, as far as this user may and the disk can. It is never left
/// open to a group that the model is not open to.
void copy_access(const std::string& model, const std::string& path);

/// Moves a file or a folder in one step, replacing any file at `to`, and waits until that is on the disk.
std::error_code rename(const std::string& from, const std::string& to);

enum class FolderAccess { usual, owner_only };

/// Makes the folder and any that it lies in. Those that are there already keep their permissions.
std::error_code make_folders(const std::string& path, FolderAccess access);

/// Copies a file, a link or a whole folder.
std::error_code copy(const std::string& from, const std::string& to);

/// Removes a file or a whole folder, if it can.
void remove(const std::string& path);

/// A claim on a file that ends with its holder, or with the process however that ends.
class FileLock {
public:
    /// Makes the file if need be.
    explicit FileLock(const std::string& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// False if another holds it, or the file cannot be made.
    bool held() const { return held_; }

private:
    std::intptr_t handle_ = -1;
    bool held_ = false;
};

}  // namespace apsis::platform
