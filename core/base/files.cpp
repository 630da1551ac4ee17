#include "core/base/files.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "core/base/paths.h"
#include "core/platform/file_names.h"

namespace apsis::files {
namespace {

using platform::FileStatus;
using platform::FileType;
using platform::status_of;

constexpr std::string_view hidden_prefix = ".apsis-";
constexpr std::string_view hidden_ending = ".tmp";
/// No write takes this long, so a hidden file that is older belongs to none that is still running.
constexpr std::chrono::minutes longest_write{1};
/// Linux's own limit. A longer chain is taken to be a ring.
constexpr int longest_chain_of_links = 40;

tl::unexpected<Error> cannot_be(std::string_view done, const std::string& path, std::error_code cause) {
    return fail(fmt::format("{}: cannot be {}: {}.", path, done, cause.message()));
}

Result<> worded(std::error_code error, std::string_view done, const std::string& path) {
    if (error) return cannot_be(done, path, error);
    return {};
}

std::string hidden_name_beside(const std::string& path) {
    std::random_device random;
    const std::string name = fmt::format("{}{:08x}{:08x}{}", hidden_prefix, random(), random(), hidden_ending);
    return paths::join(paths::parent(path), name);
}

/// Whether swapping `fresh` in would part the old file from its other names, or give it to someone else.
bool must_be_written_in_place(const FileStatus& old, const FileStatus& fresh) {
    return old.type == FileType::file && (old.hard_links > 1 || old.owner != fresh.owner);
}

/// The bytes go into a hidden file first even where they are then written in place. That shows that there is room for
/// them, and leaves them whole on the disk if the program is killed halfway.
std::error_code replace_file(const std::string& target, std::string_view bytes) {
    const std::string fresh = hidden_name_beside(target);
    std::error_code error = platform::create_file(fresh, bytes, target);
    if (error) return error;
    if (must_be_written_in_place(status_of(target), status_of(fresh))) {
        error = platform::overwrite_file(target, bytes);
    } else {
        error = platform::rename(fresh, target);
    }
    platform::remove(fresh);
    return error;
}

/// The copy is always a new file, so the permissions of the last one neither stop it nor pass to it.
void keep_previous_version(const std::string& path, std::string_view new_bytes) {
    const bool will_be_replaced = is_file(path) && !platform::check_writable(path);
    if (!will_be_replaced) return;
    const Result<std::string> old_bytes = read(path);
    if (!old_bytes || *old_bytes == new_bytes) return;
    const std::string backup = real_path(previous_version(path));
    const bool has_place = backup != real_path(path) && (is_file(backup) || !exists(backup));
    if (!has_place) return;
    const std::string fresh = hidden_name_beside(backup);
    const std::error_code error = platform::create_file(fresh, *old_bytes, path);
    if (!error) static_cast<void>(platform::rename(fresh, backup));
    platform::remove(fresh);
}

}  // namespace

Stamp stamp(const std::string& path) {
    const FileStatus status = status_of(path);
    return {static_cast<std::int64_t>(status.identity.number), static_cast<std::int64_t>(status.size),
            status.changed.count()};
}

std::size_t size(const std::string& path) {
    return status_of(path).size;
}

bool exists(const std::string& path) {
    return status_of(path).type != FileType::absent;
}

bool is_folder(const std::string& path) {
    return status_of(path).type == FileType::folder;
}

bool is_file(const std::string& path) {
    return status_of(path).type == FileType::file;
}

bool is_same_file(const std::string& first, const std::string& second) {
    return exists(first) && status_of(first).identity == status_of(second).identity;
}

bool same_bytes(const std::string& first, const std::string& second) {
    const Result<std::string> first_bytes = read_named(first);
    const Result<std::string> second_bytes = read_named(second);
    return first_bytes && second_bytes && *first_bytes == *second_bytes;
}

std::string absolute(const std::string& path) {
    const std::string whole = platform::from_root(path.empty() ? "." : path);
    const std::size_t name_start = whole.rfind('/') + 1;
    const std::string folder = platform::canonical(whole.substr(0, name_start));
    return platform::with_name_on_disk(paths::join(folder, whole.substr(name_start)));
}

std::string real_path(const std::string& path) {
    std::string place = absolute(path);
    for (int links = 0; links < longest_chain_of_links; ++links) {
        const std::optional<std::string> next = platform::link_target(place);
        if (!next) break;
        place = absolute(*next);
    }
    return place;
}

Result<std::vector<Entry>> list(const std::string& folder) {
    platform::SystemResult<std::vector<Entry>> entries = platform::list_folder(folder);
    if (!entries) return cannot_be("listed", folder, entries.error());
    std::ranges::sort(*entries, {}, &Entry::name);
    return std::move(*entries);
}

Result<std::string> read(const std::string& path) {
    platform::SystemResult<std::string> bytes = platform::read_file(path, max_size);
    if (bytes) return std::move(*bytes);
    if (bytes.error() == std::errc::file_too_large)
        return fail(path + ": the file is larger than the limit of 256 MiB.");
    return cannot_be("read", path, bytes.error());
}

Result<std::string> read_named(const std::string& path) {
    if (exists(path) && !is_file(path)) return fail(path + ": cannot be read: it is not a file.");
    return read(path);
}

Reader::Reader() : read_(read_named) {}

Reader Reader::of_archive(Read read, std::string level_folder) {
    Reader reader(std::move(read));
    reader.is_archive_ = true;
    reader.level_folder_ = std::move(level_folder);
    return reader;
}

bool Reader::has(const std::string& path) const {
    return is_archive_ ? read_(path).has_value() : is_file(path);
}

std::string Reader::absolute(const std::string& path) const {
    return is_archive_ ? paths::join("", path) : files::absolute(path);
}

Result<> write(const std::string& path, std::string_view bytes) {
    if (exists(path) && !is_file(path)) return fail(path + ": cannot be written: it is not a file.");
    const std::string target = real_path(path);
    if (platform::link_target(target)) return fail(path + ": cannot be written: its links lead round in a ring.");
    if (exists(target)) {
        // Swapping in a new file would get round a read-only one, which is how version control marks a file as locked.
        const std::error_code locked = platform::check_writable(target);
        if (locked) return cannot_be("written", path, locked);
    }
    return worded(replace_file(target, bytes), "written", path);
}

std::string previous_version(const std::string& path) {
    return path + ".bak";
}

Result<> write_keeping_previous(const std::string& path, std::string_view bytes) {
    const std::error_code error = platform::make_folders(paths::parent(real_path(path)), platform::FolderAccess::usual);
    if (error) return cannot_be("written", path, error);
    keep_previous_version(path, bytes);
    return write(path, bytes);
}

void sweep(const std::string& folder) {
    for (const Entry& entry : list(folder).value_or(std::vector<Entry>{})) {
        const bool is_ours = entry.name.starts_with(hidden_prefix) && entry.name.ends_with(hidden_ending);
        if (entry.is_folder || !is_ours) continue;
        const std::string path = paths::join(folder, entry.name);
        if (platform::age_of(path) > longest_write) remove(path);
    }
}

Result<> make_folder(const std::string& path) {
    return worded(platform::make_folders(path, platform::FolderAccess::usual), "made", path);
}

Result<> make_private_folder(const std::string& path) {
    return worded(platform::make_folders(path, platform::FolderAccess::owner_only), "made", path);
}

Result<std::string> make_staging_folder(const std::string& path) {
    std::string staged = hidden_name_beside(real_path(path));
    const std::error_code error = platform::make_folders(staged, platform::FolderAccess::usual);
    if (error) return cannot_be("written", path, error);
    if (is_folder(path)) platform::copy_access(path, staged);
    return staged;
}

Result<> replace_folder(const std::string& path, const std::string& staged) {
    const std::string target = real_path(path);
    if (!exists(target)) return worded(platform::rename(staged, target), "written", path);

    const std::string set_aside = hidden_name_beside(target);
    std::error_code error = platform::rename(target, set_aside);
    if (error) return cannot_be("replaced", path, error);
    error = platform::rename(staged, target);
    if (error) {
        const std::error_code way_back = platform::rename(set_aside, target);
        if (way_back) return fail(path + ": cannot be written, and what it held is now in " + set_aside + ".");
        return cannot_be("written", path, error);
    }
    remove(set_aside);
    return {};
}

Result<> copy(const std::string& from, const std::string& to) {
    return worded(platform::copy(from, to), "copied", from);
}

Result<> move(const std::string& from, const std::string& to) {
    return worded(platform::rename(from, to), "moved", from);
}

void remove(const std::string& path) {
    platform::remove(path);
}

}  // namespace apsis::files
