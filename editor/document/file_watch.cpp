#include "editor/document/file_watch.h"

#include "core/format/encoding.h"
#include "core/format/level_file.h"

namespace apsis {

FileWatch FileWatch::of_bytes(std::string path, const std::string& bytes) {
    return {std::move(path), fingerprint_of(bytes), apsis::has_comments(decode_text(bytes).value_or(""))};
}

FileWatch::Version FileWatch::on_disk() const {
    const Result<std::string> bytes = files::read_named(path_);
    return bytes ? Version(fingerprint_of(*bytes)) : std::nullopt;
}

bool FileWatch::notice() {
    if (path_.empty()) return false;
    const files::Stamp stamp = files::stamp(path_);
    if (stamp_ == stamp) return false;
    stamp_ = stamp;
    const Version before = noticed_;
    noticed_ = on_disk();
    if (noticed_ == before) return false;
    fault_.clear();
    return true;
}

bool FileWatch::differs() const {
    const Version now = on_disk();
    return now && now != known_;
}

Result<FileWatch> write_watched(const std::string& path, const std::string& text) {
    const Result<> written = files::write_keeping_previous(path, text);
    if (!written) return fail(written.error());
    return FileWatch(files::absolute(path), fingerprint_of(text));
}

}  // namespace apsis
