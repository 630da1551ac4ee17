#pragma once

#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/format/types_file.h"
#include "core/level/typing.h"
#include "tests/support/scratch.h"

/// The level in tests/fixtures/types, with its chests, its slimes and its prefab.
namespace apsis::test {

inline std::string cave_file(const std::string& name = "cave.level.json") {
    return source_path("tests/fixtures/types/" + name);
}

inline Level typed_cave() {
    return load_level(cave_file()).value().level;
}

/// Copies its files into a folder, and returns the level's path there.
inline std::string copy_typed_cave(const Scratch& scratch) {
    for (const std::string name : {"game.types.json", "vault.prefab.json", "art/note.txt", "art/slime.png"})
        scratch.write(name, files::read(cave_file(name)).value());
    return scratch.write("cave.level.json", files::read(cave_file()).value());
}

/// What an entity holds in a property.
inline FieldItems items_of(const Level& level, const std::string& id, const std::string& name) {
    const Property* property = property_named(level.entities().find(id)->properties, name);
    return property ? unpacked(*property).value().items : FieldItems{};
}

inline FieldItems texts(std::initializer_list<const char*> words) {
    FieldItems items;
    for (const char* word : words) items.emplace_back(std::string(word));
    return items;
}

}  // namespace apsis::test
