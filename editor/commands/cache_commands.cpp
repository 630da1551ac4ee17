#include "editor/commands/cache_commands.h"

#include <chrono>

#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/format/project_listing.h"
#include "core/image/image.h"
#include "core/image/miniature.h"
#include "core/level/links.h"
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

Result<FileCache::Miniature> read_miniature(const std::string& path) {
    // In px: enough for a card on a dense screen, and 256 MB of decoded picture.
    constexpr int longest_side = 256;
    constexpr double most_pixels = 8192.0 * 8192;
    const Result<Vec2> size = image_size(path);
    if (!size) return fail(size.error());
    if (size->x * size->y > most_pixels) return fail("It is too large for a thumbnail.");
    return load_image(path).map([&](Image image) {
        return FileCache::Miniature{std::make_shared<const Image>(miniature_of(std::move(image), longest_side)), *size};
    });
}

template <class Entries, class Read>
const auto& cached(Entries& entries, const std::string& path, Read read) {
    const auto [entry, is_new] = entries.try_emplace(path);
    if (is_new) entry->second = {files::stamp(path), read(path)};
    return entry->second.content;
}

/// Returns how many.
template <class Entries>
std::size_t forget_changed_entries(Entries& entries) {
    const auto is_stale = [](const auto& stamped) { return stamped.second != files::stamp(stamped.first); };
    return std::erase_if(entries, [&](const auto& entry) {
        return entry.second.stamp != files::stamp(entry.first) ||
               std::ranges::any_of(entry.second.shared_stamps, is_stale);
    });
}

}  // namespace

const Result<Level>& cache_level(FileCache& cache, const std::string& path) {
    const bool is_new = !cache.levels.contains(path);
    const Result<Level>& level = cached(cache.levels, path, read_unopened);
    if (is_new && level) {
        for (const std::string& shared : shared_paths(level->settings()))
            cache.levels.at(path).shared_stamps[shared] = files::stamp(shared);
    }
    return level;
}

void want_file(FileCache& cache, const std::string& path) {
    // About a screen of cards. Those that were scrolled past are dropped, and any that are still seen ask again.
    constexpr std::size_t most_wanted = 48;
    if (cache.levels.contains(path) || cache.miniatures.contains(path)) return;
    std::erase(cache.wanted, path);
    cache.wanted.push_back(path);
    if (cache.wanted.size() > most_wanted) cache.wanted.erase(cache.wanted.begin());
}

FileCache read_wanted_files(const Names& wanted) {
    // So that the first cards show soon, however slow the files are.
    constexpr auto longest_batch = std::chrono::milliseconds(100);
    const auto deadline = std::chrono::steady_clock::now() + longest_batch;
    FileCache read;
    for (const std::string& path : wanted) {
        if (kind_of_file(path) == FileKind::picture) {
            cached(read.miniatures, path, read_miniature);
        } else {
            cache_level(read, path);
        }
        if (std::chrono::steady_clock::now() > deadline) break;
    }
    return read;
}

void take_read_files(FileCache& cache, FileCache read) {
    // Many screens of cards. Each file is looked at once a second, and takes memory, so past that it starts afresh.
    constexpr std::size_t most_kept = 600;
    if (cache.levels.size() + cache.miniatures.size() > most_kept) {
        cache.levels.clear();
        cache.miniatures.clear();
    }
    std::erase_if(cache.wanted, [&](const std::string& path) {
        return read.levels.contains(path) || read.miniatures.contains(path);
    });
    cache.levels.merge(read.levels);
    cache.miniatures.merge(read.miniatures);
}

Result<> cache_picture(FileCache& cache, const std::string& path) {
    return cached(cache.pictures, path, probe_image);
}

bool forget_changed_pictures(FileCache& cache) {
    const std::size_t changed = forget_changed_entries(cache.pictures);
    cache.picture_changes += changed;
    return changed > 0;
}

bool forget_changed_files(FileCache& cache) {
    const std::size_t levels = forget_changed_entries(cache.levels);
    const std::size_t miniatures = forget_changed_entries(cache.miniatures);
    return levels + miniatures > 0;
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
