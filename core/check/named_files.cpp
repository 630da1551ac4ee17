#include "core/check/named_files.h"
#include <algorithm>
#include "core/base/files.h"
#include "core/base/paths.h"

namespace apsis {

NamedFiles::Facts NamedFiles::look_at(const std::string& given, bool as_picture) const {
    const std::string path = paths::join(folder, given);
    const Result<> usable = as_picture && probe ? probe(path) : Result<>();
    return {path, files::is_file(path), usable ? "" : usable.error().message};
}

const NamedFiles::Facts& NamedFiles::about(const std::string& given, bool as_picture) {
    const auto [entry, is_new] = known_.try_emplace({given, as_picture});
    if (is_new) entry->second = look_at(given, as_picture);
    return entry->second;
}

bool NamedFiles::have_changed() {
    const bool changed = std::ranges::any_of(
        known_, [&](const auto& entry) { return look_at(entry.first.first, entry.first.second) != entry.second; });
    if (changed) known_.clear();
    return changed;
}

}  // namespace apsis
