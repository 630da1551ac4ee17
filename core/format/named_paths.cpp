#include "core/format/named_paths.h"

#include <algorithm>

#include "core/level/art/level_art.h"
#include "core/level/links.h"
#include "core/level/typing.h"

namespace apsis {

std::set<std::string> named_paths(const Level& level) {
    std::set<std::string> spelt;
    const Rewrite note = [&](const std::string& path) {
        spelt.insert(path);
        return path;
    };
    with_paths(level, note);
    with_paths(types_within(level), note);
    with_paths(art_base_of(level.settings()).art, note);
    if (!level.settings().prefabs.empty()) with_paths(with_shared_files_inlined(level), note);
    std::ranges::for_each(shared_paths(level.settings()), note);
    for (const SpriteLibrary& library : level.settings().sprite_libraries) {
        for (const auto& [name, sprite] : library.sprites) with_paths(sprite, note);
    }
    std::set<std::string> absolute;
    for (const std::string& path : spelt) absolute.insert(level.settings().resolve(path));
    return absolute;
}

}  // namespace apsis
