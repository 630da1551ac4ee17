#include "editor/workspace/file_cache.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/image/image.h"
#include "editor/document/clip.h"

namespace apsis {
namespace {

Result<Level> read_unopened(const std::string& path) {
    constexpr std::size_t most_bytes = 4'000'000;
    const bool is_prefab = lower_case(path).ends_with(paths::prefab_ending);
    if (!is_prefab && files::size(path) > most_bytes) return fail("It is too large for a thumbnail.");
    Result<std::string> bytes = files::read_named(path);
    if (!bytes) return fail(bytes.error());
    if (is_prefab) return read_clip(std::move(*bytes), path).map([](const Clip& clip) { return clip.level; });
    return read_level(std::move(*bytes), path).map([](const LevelFile& file) { return file.level; });
}

template <class Entries, class Read>
const auto& cached(Entries& entries, const std::string& path, Read read) {
    const auto [entry, is_new] = entries.try_emplace(path);
    if (is_new) entry->second = {files::stamp(path), read(path)};
    return entry->second.second;
}

}  // namespace

const Result<Level>& FileCache::level(const std::string& path) {
    return cached(levels_, path, read_unopened);
}

Result<> FileCache::probe_picture(const std::string& path) {
    return cached(pictures_, path, probe_image);
}

bool FileCache::refresh() {
    const auto has_changed = [](const auto& entry) { return entry.second.first != files::stamp(entry.first); };
    const std::size_t pictures = std::erase_if(pictures_, has_changed);
    picture_changes_ += pictures;
    return std::erase_if(levels_, has_changed) + pictures > 0;
}

Names files_ending(const std::string& folder, std::string_view ending) {
    Names found;
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
        if (entry.name.ends_with(ending)) found.push_back(paths::join(folder, entry.name));
    }
    return found;
}

}  // namespace apsis
