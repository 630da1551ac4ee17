#include "core/platform/disk.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>

#include "core/platform/hard_links.h"

namespace apsis::platform {
namespace {

// The user's umask takes away from these.
constexpr mode_t usual_file = 0666;
constexpr mode_t usual_folder = 0777;
constexpr mode_t private_file = 0600;
constexpr mode_t private_folder = 0700;

constexpr mode_t permission_bits = 07777;
constexpr auto same_user = static_cast<uid_t>(-1);

/// An open file, which is closed at the end of its scope.
class Descriptor {
public:
    Descriptor(const std::string& path, int flags, mode_t mode = 0)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) ::close(number_);
    }

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// The outcome of a call that has just returned 0, or -1 with `errno` set.
std::error_code outcome(int returned) {
    return returned == 0 ? std::error_code() : last_error();
}

FileType type_of(mode_t mode) {
    if (S_ISREG(mode)) return FileType::file;
    if (S_ISDIR(mode)) return FileType::folder;
    return FileType::other;
}

std::error_code write_at(const Descriptor& file, std::size_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::pwrite(file.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return last_error();
        offset += static_cast<std::size_t>(written);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

std::error_code set_size(const Descriptor& file, std::size_t size) {
    return outcome(::ftruncate(file.number(), static_cast<off_t>(size)));
}

void take_access(const Descriptor& file, const std::string& model) {
    struct stat status {};
    if (outcome(::stat(model.c_str(), &status))) return;
    // Only root may give a file away, but its owner may pass it to any of their own groups.
    std::error_code group_refused = outcome(::fchown(file.number(), status.st_uid, status.st_gid));
    if (group_refused) group_refused = outcome(::fchown(file.number(), same_user, status.st_gid));
    mode_t mode = status.st_mode & permission_bits;
    if (group_refused) mode &= ~static_cast<mode_t>(S_IRWXG);
    ::fchmod(file.number(), mode);  // Some file systems have no permissions.
}

std::string folder_of(const std::string& path) {
    return std::filesystem::path(from_root(path)).parent_path().string();
}

}  // namespace

FileStatus status_of(const std::string& path) {
    struct stat status {};
    if (outcome(::stat(path.c_str(), &status))) return {};
    return {.type = type_of(status.st_mode),
            .size = static_cast<std::size_t>(status.st_size),
            .identity = {status.st_dev, status.st_ino},
            .owner = {status.st_uid, status.st_gid},
            .hard_links = status.st_nlink,
            .changed = std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec)};
}

std::error_code check_writable(const std::string& path) {
    return outcome(::faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS));
}

SystemResult<std::string> read_file(const std::string& path, std::size_t most_bytes) {
    const Descriptor file(path, O_RDONLY);
    if (!file.is_open()) return tl::unexpected(last_error());
    auto too_large = tl::unexpected(std::make_error_code(std::errc::file_too_large));
    const std::size_t stated_size = status_of(path).size;
    if (stated_size > most_bytes) return too_large;

    // A pipe states no size, and a file may grow while it is read.
    std::string bytes;
    bytes.reserve(stated_size);
    std::array<char, 65'536> block{};
    for (;;) {
        const ssize_t count = ::read(file.number(), block.data(), block.size());
        if (count == 0) return bytes;
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) return tl::unexpected(last_error());
        if (bytes.size() + static_cast<std::size_t>(count) > most_bytes) return too_large;
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
}

std::error_code create_file(const std::string& path, std::string_view bytes, const std::string& model) {
    const bool has_model = status_of(model).type == FileType::file;
    const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL, has_model ? private_file : usual_file);
    if (!file.is_open()) return last_error();
    if (has_model) take_access(file, model);
    std::error_code error = write_at(file, 0, bytes);
    if (!error) error = outcome(::fsync(file.number()));
    if (error) ::unlink(path.c_str());
    return error;
}

std::error_code overwrite_file(const std::string& path, std::string_view bytes) {
    const Descriptor file(path, O_WRONLY);
    if (!file.is_open()) return last_error();
    // The part that needs more room goes first, while it can still be taken back.
    const std::size_t old_size = status_of(path).size;
    const std::size_t overlap = std::min(old_size, bytes.size());
    std::error_code error = write_at(file, overlap, bytes.substr(overlap));
    if (error) {
        static_cast<void>(set_size(file, old_size));
        return error;
    }
    error = write_at(file, 0, bytes.substr(0, overlap));
    if (!error) error = set_size(file, bytes.size());
    if (!error) error = outcome(::fsync(file.number()));
    return error;
}

void copy_access(const std::string& model, const std::string& path) {
    const Descriptor file(path, O_RDONLY);
    if (file.is_open()) take_access(file, model);
}

std::error_code rename(const std::string& from, const std::string& to) {
    const std::error_code error = outcome(::rename(from.c_str(), to.c_str()));
    if (error) return error;
    const Descriptor folder(folder_of(to), O_RDONLY);
    if (folder.is_open()) ::fsync(folder.number());
    return {};
}

std::error_code make_hard_link(const std::string& file, const std::string& name) {
    return outcome(::link(file.c_str(), name.c_str()));
}

std::error_code make_folders(const std::string& path, FolderAccess access) {
    if (path.empty()) return std::make_error_code(std::errc::invalid_argument);
    const mode_t mode = access == FolderAccess::owner_only ? private_folder : usual_folder;
    std::filesystem::path so_far;
    for (const std::filesystem::path& part : std::filesystem::path(path)) {
        so_far /= part;
        const std::error_code error = outcome(::mkdir(so_far.c_str(), mode));
        const FileType made = status_of(so_far.string()).type;
        if (made == FileType::absent) return error;
        if (made != FileType::folder) return std::make_error_code(std::errc::not_a_directory);
    }
    return {};
}

FileLock::FileLock(const std::string& path) {
    const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, private_file);
    handle_ = file;
    if (file >= 0) held_ = ::flock(file, LOCK_EX | LOCK_NB) == 0;
}

FileLock::~FileLock() {
    if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

}  // namespace apsis::platform
