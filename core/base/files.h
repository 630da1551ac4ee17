#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/file_reader.h"
#include "core/base/result.h"
#include "core/platform/disk.h"

/// Reading files, and writing them safely. Every error names the path.
namespace apsis::files {

constexpr std::size_t max_size = std::size_t{256} << 20U;

using Entry = platform::FolderEntry;
using Lock = platform::FileLock;

/// What the system knows of a file's version. It differs after any write or replacement, whatever date the file is
/// given.
using Stamp = std::array<std::int64_t, 3>;

/// All zeros if there is no such file.
Stamp stamp(const std::string& path);

/// Zero if there is no such file.
std::size_t size(const std::string& path);

bool exists(const std::string& path);
bool is_folder(const std::string& path);
bool is_file(const std::string& path);

/// Whether both paths lead to one file that exists, however they are spelt and through whatever links.
bool is_same_file(const std::string& first, const std::string& second);

/// Whether both files can be read, and hold the same.
bool same_bytes(const std::string& first, const std::string& second);

/// The path from the root, with links among its folders resolved, so that `..` means what it does on the disk.
std::string absolute(const std::string& path);

/// The same with its last part resolved too, if that is a link, even one to a file that is not there yet.
std::string real_path(const std::string& path);

/// A folder's entries, sorted by name.
Result<std::vector<Entry>> list(const std::string& folder);

/// A whole file of at most `max_size` bytes.
Result<std::string> read(const std::string& path);

/// The one way in which a file is written. Whatever fails, the path holds the old bytes or the new, and nothing is
/// left beside it. A link is written through, and the file keeps its permissions, owner, group and other names.
Result<> write(const std::string& path, std::string_view bytes);

/// Where `write_keeping_previous` keeps what the file held.
std::string previous_version(const std::string& path);

/// Saves a person's work. It first copies any different bytes that the file holds to `previous_version(path)`, which is
/// as private as the file. The work comes first: a copy that cannot be made does not stop the write, and a folder that
/// has gone is made again.
Result<> write_keeping_previous(const std::string& path, std::string_view bytes);

/// Removes what writes that were killed more than a minute ago have left in the folder.
void sweep(const std::string& folder);

/// Makes the folder and any that it lies in.
Result<> make_folder(const std::string& path);

/// The same for the user's own settings and state: only they may look into the folders that are made.
Result<> make_private_folder(const std::string& path);

/// Makes a new, hidden, empty folder beside `path`, to be filled and then handed to `replace_folder`. It has the
/// permissions of any folder that is at `path`.
Result<std::string> make_staging_folder(const std::string& path);

/// Puts `staged` in the place of `path`. On failure `path` is as it was.
Result<> replace_folder(const std::string& path, const std::string& staged);

/// Copies a file, a link or a whole folder.
Result<> copy(const std::string& from, const std::string& to);

/// Gives a file or a folder another path.
Result<> move(const std::string& from, const std::string& to);

/// Removes a file or a whole folder, if it can.
void remove(const std::string& path);

}  // namespace apsis::files
