#include "editor/commands/cache_commands.h"

#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/image/image.h"
#include "editor/document/clip.h"

namespace apsis {
namespace {

Result<Level> read_unopened(const std::string& path) {
    // About a tenth of a second of reading.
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
    return entry->second.content;
}

}  // namespace

const Result<Level>& cache_level(FileCache& cache, const std::string& path) {
    return cached(cache.levels, path, read_unopened);
}

Result<> cache_picture(FileCache& cache, const std::string& path) {
    return cached(cache.pictures, path, probe_image);
}

bool forget_changed_files(FileCache& cache) {
    const auto has_changed = [](const auto& entry) { return entry.second.stamp != files::stamp(entry.first); };
    const std::size_t pictures = std::erase_if(cache.pictures, has_changed);
    const std::size_t levels = std::erase_if(cache.levels, has_changed);
    cache.picture_changes += pictures;
    return pictures + levels > 0;
}

bool look_beside(Tab& tab) {
    const std::string& path = tab.document.path();
    const std::string& level = path.empty() ? tab.sample : path;
    FilesBeside found{.has_previous_version = !path.empty() && files::is_file(files::previous_version(path))};
    if (!level.empty() && files::is_file(replay_path_of(level))) {
        found.replay = replay_path_of(level);
        found.replay_stamp = files::stamp(found.replay);
    }
    const bool has_changed = found != tab.beside;
    tab.beside = std::move(found);
    return has_changed;
}

Names sample_levels(const Folders& folders) {
    const std::string folder = paths::join(folders.data, "levels");
    const LevelList campaign = load_world(paths::join(folder, "campaign.world.json")).value_or(LevelList{});
    Names levels;
    for (const ListedLevel& level : campaign.levels) levels.push_back(paths::join(folder, level.path));
    // The one that shows the most comes first.
    std::ranges::stable_partition(levels, [](const std::string& path) { return paths::stem(path) == "first-orbit"; });
    return levels;
}

Names files_ending(const std::string& folder, std::string_view ending) {
    Names found;
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
        if (entry.name.ends_with(ending)) found.push_back(paths::join(folder, entry.name));
    }
    return found;
}

}  // namespace apsis
