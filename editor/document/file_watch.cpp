#include "editor/document/file_watch.h"
#include "core/format/level_file.h"

namespace apsis {

FileWatch::Version FileWatch::on_disk() const {
    const Result<std::string> bytes = files::read_named(path_);
    return bytes ? Version(fingerprint_of(*bytes)) : std::nullopt;
}

bool FileWatch::notice() {
    const files::Stamp stamp = files::stamp(path_);
    if (stamp_ == stamp) return false;
    stamp_ = stamp;
    const Version before = noticed_;
    noticed_ = on_disk();
    return noticed_ != before;
}

bool FileWatch::differs() const {
    const Version now = on_disk();
    return now && now != known_;
}

}  // namespace apsis
