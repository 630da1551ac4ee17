#include "core/scene/pictures_on_disk.h"

#include "core/base/files.h"

namespace apsis {

bool PicturesOnDisk::has(const std::string& path) const {
    if (path.empty()) return false;
    const auto [entry, is_new] = known_.try_emplace(path);
    if (is_new) entry->second = files::is_file(path);
    return entry->second;
}

}  // namespace apsis
