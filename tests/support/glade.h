#pragma once

#include "apsis/shapes.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/format/level_file.h"
#include "core/level/art/level_art.h"
#include "tests/support/scratch.h"
#include "tests/support/succeed.h"

/// The frozen level that has art: a look in `glade.art.json`, and the skin `totem` of its own.
namespace apsis::test {

inline Level glade_level() {
    return load_level(source_path("tests/fixtures/art/glade.level.json")).value().level;
}

/// Copies its files into the scratch folder's `game`, and returns the level's path.
inline std::string write_glade(const Scratch& scratch) {
    succeed(files::copy(source_path("tests/fixtures/art"), scratch.path("game")));
    return files::absolute(scratch.path("game/glade.level.json"));
}

/// With all of its art as its own, and changed.
inline Level with_art_changed(Level level, const std::function<void(Art&)>& change) {
    Settings settings = level.settings();
    Art art = art_of(settings);
    change(art);
    set_art(settings, {}, std::move(art));
    level.set(std::move(settings));
    return level;
}

/// The shapes of one sort, in drawing order.
template <class Sort>
std::vector<Sort> shapes_of_sort(const Scene& scene) {
    std::vector<Sort> found;
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            if (const auto* each = std::get_if<Sort>(&shape)) found.push_back(*each);
        }
    }
    return found;
}

}  // namespace apsis::test
