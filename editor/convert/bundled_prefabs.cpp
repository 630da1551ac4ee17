#include "editor/convert/bundled_prefabs.h"

#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/format/prefab_names.h"

namespace apsis {
namespace {

Result<Level> read_sound_prefab(const std::string& path, const files::Reader& reader) {
    const Result<LevelFile> file = reader(path).and_then(
        [&](std::string bytes) { return read_level(std::move(bytes), path, prefab_format, reader); });
    if (!file) return fail(file.error());
    const Problems problems = check_level(file->level);
    if (has_errors(problems)) return fail(path + ": " + describe(problems.front()));
    return file->level;
}

void add_spawnable(SpawnablePrefabs& prefabs, const std::string& name, const std::string& path,
                   const files::Reader& reader) {
    if (!prefabs.sound.contains(path)) {
        Result<Level> prefab = read_sound_prefab(path, reader);
        if (!prefab) {
            prefabs.warnings.push_back("the prefab " + in_quotes(name) + " is left out. " + prefab.error().message);
            return;
        }
        prefabs.sound[path] = std::move(*prefab);
    }
    const auto is_taken = [&](const std::string& tried) { return prefabs.paths.contains(tried); };
    const std::string own_name = unused_name(name, is_taken, '-');
    if (own_name != name) {
        prefabs.warnings.push_back("two prefabs are named " + in_quotes(name) + ", so a game spawns " + path + " as " +
                                   in_quotes(own_name) + ".");
    }
    prefabs.paths[own_name] = path;
}

}  // namespace

void SpawnablePrefabs::add_those_of(const Level& level, const files::Reader& reader) {
    for (const auto& [name, path] : named_prefabs(level)) {
        const bool is_new = seen.emplace(name, path).second;
        if (is_new) add_spawnable(*this, name, path, reader);
    }
}

}  // namespace apsis
