#include "core/scene/pictures_on_disk.h"

#include "core/base/files.h"

namespace apsis {

bool PicturesOnDisk::has(const std::string& path) const {
    if (path.empty()) return false;
    if (read_ahead_) return read_ahead_->contains(path);
    const auto [entry, is_new] = known_.try_emplace(path);
    if (is_new) entry->second = files::is_file(path);
    return entry->second;
}

const PictureFacts* PicturesOnDisk::facts(const std::string& path) const {
    if (path.empty()) return nullptr;
    if (read_ahead_) {
        const auto known = read_ahead_->find(path);
        return known != read_ahead_->end() && known->second ? &*known->second : nullptr;
    }
    const auto [entry, is_new] = facts_.try_emplace(path);
    if (is_new) {
        Result<PictureFacts> read = read_picture_facts(path);
        if (read) entry->second = std::move(*read);
    }
    return entry->second ? &*entry->second : nullptr;
}

}  // namespace apsis
