#include "core/base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <random>

#include <chrono>
#include "core/base/paths.h"

namespace apsis::files {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) ::close(number_);
    }
    int number() const { return number_; }

private:
    int number_;
};

std::error_code last_error() {
    return {errno, std::generic_category()};
}

tl::unexpected<Error> cannot(std::string_view verb, const std::string& path, std::error_code cause) {
    return fail(fmt::format("{}: cannot be {}: {}.", path, verb, cause.message()));
}

std::string hidden_name_beside(const std::string& path) {
    std::random_device random;
    return paths::join(paths::parent(path), fmt::format(".apsis-{:08x}{:08x}.tmp", random(), random()));
}

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

std::string link_target(const std::string& path) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(files::absolute(path), error);
    return error ? path : target.generic_string();
}

}  // namespace

Stamp stamp(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return {};
    // The time of the last change of status is the one that no program can set.
    return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

std::size_t size(const std::string& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
}

bool exists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_file(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::string absolute(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path.empty() ? "." : path, error);
    const fs::path folder = fs::weakly_canonical(whole.parent_path(), error);
    return paths::join((error ? whole.parent_path() : folder).generic_string(), whole.filename().generic_string());
}

Result<std::vector<Entry>> list(const std::string& folder) {
    std::vector<Entry> entries;
    std::error_code error;
    for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator(); it.increment(error)) {
        std::error_code ignored;
        entries.push_back({it->path().filename().generic_string(), it->is_directory(ignored)});
    }
    if (error) return cannot("listed", folder, error);
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.name < b.name; });
    return entries;
}

Result<std::string> read(const std::string& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    if (file.number() < 0 || ::fstat(file.number(), &status) != 0) return cannot("read", path, last_error());
    const auto too_large = [&] { return fail(fmt::format("{}: the file is larger than the limit of 256 MiB.", path)); };
    if (static_cast<std::size_t>(status.st_size) > max_size) return too_large();

    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 65536> buffer{};
    for (;;) {
        const ssize_t count = ::read(file.number(), buffer.data(), buffer.size());
        if (count == 0) return bytes;
        if (count < 0 && errno != EINTR) return cannot("read", path, last_error());
        if (count < 0) continue;
        if (bytes.size() + static_cast<std::size_t>(count) > max_size) return too_large();
        bytes.append(buffer.data(), static_cast<std::size_t>(count));
    }
}

Result<std::string> read_named(const std::string& path) {
    if (exists(path) && !is_file(path)) return fail(path + ": cannot be read: it is not a file.");
    return read(path);
}

Result<> write(const std::string& path, std::string_view bytes) {
    const std::string target = link_target(path);
    struct stat old {};
    const bool replacing = ::stat(path.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) return fail(fmt::format("{}: cannot be written: it is not a file.", path));
    // Renaming would get round a read-only file, which is how version control marks one as locked.
    if (replacing && ::access(target.c_str(), W_OK) != 0) return cannot("written", path, last_error());

    const std::string temporary = hidden_name_beside(target);
    const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file.number() < 0) return cannot("written", path, last_error());
    if (replacing) ::fchmod(file.number(), old.st_mode & 07777U);  // Some file systems have no permissions.
    if (!write_all(file.number(), bytes) || ::fsync(file.number()) != 0 ||
        ::rename(temporary.c_str(), target.c_str()) != 0) {
        const std::error_code cause = last_error();
        ::unlink(temporary.c_str());
        return cannot("written", path, cause);
    }
    const Descriptor folder(::open(paths::parent(target).c_str(), O_RDONLY | O_CLOEXEC));
    if (folder.number() >= 0) ::fsync(folder.number());
    return {};
}

std::string previous_version(const std::string& path) {
    return path + ".bak";
}

Result<> write_keeping_previous(const std::string& path, std::string_view bytes) {
    if (is_file(path) && ::access(path.c_str(), W_OK) == 0) {
        const Result<std::string> old = read(path);
        const Result<> kept = old && *old != bytes ? write(previous_version(path), *old) : Result<>();
        if (!kept) return fail(kept.error());
    }
    return write(path, bytes);
}

void sweep(const std::string& folder) {
    for (const Entry& entry : list(folder).value_or(std::vector<Entry>{})) {
        if (entry.is_folder || !entry.name.starts_with(".apsis-") || !entry.name.ends_with(".tmp")) continue;
        const std::string path = paths::join(folder, entry.name);
        std::error_code error;
        const auto written = fs::last_write_time(path, error);
        if (!error && fs::file_time_type::clock::now() - written > std::chrono::minutes(1)) remove(path);
    }
}

Lock::Lock(const std::string& path)
    : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      held_(descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) {}

Lock::~Lock() {
    if (descriptor_ >= 0) ::close(descriptor_);
}

Result<> make_folder(const std::string& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) return cannot("made", path, error);
    return {};
}

Result<std::string> make_staging_folder(const std::string& path) {
    std::string staged = hidden_name_beside(link_target(path));
    std::error_code error;
    fs::create_directories(staged, error);
    if (error) return cannot("written", path, error);
    return staged;
}

Result<> replace_folder(const std::string& path, const std::string& staged) {
    const std::string target = link_target(path);
    const std::string old = hidden_name_beside(target);
    const bool replacing = exists(target);
    std::error_code error;
    if (replacing) fs::rename(target, old, error);
    if (error) return cannot("replaced", path, error);
    fs::rename(staged, target, error);
    if (error) {
        std::error_code ignored;
        if (replacing) fs::rename(old, target, ignored);
        return cannot("written", path, error);
    }
    remove(old);
    return {};
}

Result<> copy(const std::string& from, const std::string& to) {
    std::error_code error;
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
    if (error) return cannot("copied", from, error);
    return {};
}

void remove(const std::string& path) {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

}  // namespace apsis::files
