#include "core/base/file_reader.h"

#include "core/base/files.h"
#include "core/base/paths.h"

namespace apsis::files {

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

}  // namespace apsis::files
