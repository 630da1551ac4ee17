#include "core/api/level_files.h"

#include <algorithm>

#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/format/named_paths.h"
#include "core/level/links.h"
#include "core/level/prefab.h"
#include "core/picture/picture_file.h"

namespace apsis {
namespace {

/// Checks the level, and gathers the paths of its pictures. Files that are missing or damaged give only warnings, so it
/// looks at none, and a level's music is never read.
Problems check_gathering_pictures(const Level& level, std::set<std::string>& pictures) {
    std::ranges::copy_if(named_paths(level), std::inserter(pictures, pictures.end()), has_picture_ending);
    const ImageProbe gather = [&](const std::string& path) {
        pictures.insert(path);
        return Result<>();
    };
    return check_level(level, gather, reader_for(no_files()));
}

void read_pictures_ahead(LevelFiles& files, const std::set<std::string>& pictures) {
    for (const std::string& path : pictures) {
        if (files.versions.contains(path)) continue;
        const Result<std::string> bytes = files.source.read(path, files.versions[path]);
        if (!bytes) continue;
        Result<PictureFacts> facts = picture_facts_of(*bytes);
        files.pictures[path] = facts ? std::optional(std::move(*facts)) : std::nullopt;
    }
}

}  // namespace

bool LevelFiles::has_other_pictures_than(const LevelFiles& earlier) const {
    const auto has_come_or_changed = [&](const auto& picture) {
        const auto old = earlier.versions.find(picture.first);
        return old == earlier.versions.end() || old->second.fingerprint != versions.at(picture.first).fingerprint;
    };
    return std::ranges::any_of(pictures, has_come_or_changed);
}

Result<Level> read_sound_level(LevelFiles& files) {
    const LevelSource& source = files.source;
    const auto read_noting = [&](const std::string& path) {
        // A file that is read twice may have changed in between. The first version then shows that.
        SeenVersion version;
        Result<std::string> bytes = source.read(path, version);
        files.versions.try_emplace(path, version);
        return bytes;
    };
    const files::Reader reader = source.game.read ? files::Reader::of_archive(read_noting) : read_noting;
    Result<std::string> bytes = source.text ? *source.text : reader(source.path);
    if (!bytes) return fail(bytes.error());
    const Result<LevelFile> file = read_level(std::move(*bytes), source.path, level_format, reader);
    if (!file) return fail(file.error());

    std::set<std::string> pictures;
    const Problems problems = check_gathering_pictures(file->level, pictures);
    if (has_errors(problems)) return fail(file->path + ": " + describe(problems.front()));
    read_pictures_ahead(files, pictures);
    return file->level;
}

std::shared_ptr<const LevelFiles> with_files_of_prefabs(std::shared_ptr<const LevelFiles> files, const Level& level) {
    for (const auto& [spelt, link] : level.settings().prefabs) {
        const std::string path = level.settings().resolve(spelt);
        if (files->versions.contains(path)) continue;
        auto more = std::make_shared<LevelFiles>(*files);
        Names read = link.prefab->shared_files;
        read.push_back(path);
        for (const std::string& file : read) {
            if (!more->versions.contains(file)) static_cast<void>(more->source.read(file, more->versions[file]));
        }
        std::set<std::string> pictures;
        check_gathering_pictures(link.prefab->level, pictures);
        read_pictures_ahead(*more, pictures);
        files = std::move(more);
    }
    return files;
}

PicturesOnDisk pictures_among(const std::shared_ptr<const LevelFiles>& files) {
    if (!files->source.game.read) return {};
    return PicturesOnDisk({files, &files->pictures});
}

}  // namespace apsis
