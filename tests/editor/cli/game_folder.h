#pragma once

#include <filesystem>
#include <map>

#include "core/base/files.h"
#include "core/image/image.h"
#include "tests/editor/command.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

namespace apsis::test {

/// A level that can be won, with each way there is of naming a file.
struct GameFolder {
    GameFolder() {
        for (const char* name : {"decor.png", "sheet.png", "hill.png", "a-pictures/preview-1.png"})
            scratch.write(name, encode_png(Image(8, 8)).value());
        scratch.write("tune.ogg", "la");
        scratch.write("hero.player.json", R"({"format": "apsis-player", "version": 1})");
        scratch.write("set.sprites.json", R"({"format": "apsis-sprites", "version": 1, "sprites":
            {"hill": {"image": "hill.png", "size": [8, 8], "height_lines": [[[0, 0], [8, 0]]]}}})");
        level = scratch.write("a.level.json", level_text(R"("gravity": [0, 1500],
            "player": {"base": "hero.player.json"}, "sprite_libraries": ["set.sprites.json"],
            "properties": {"music": {"type": "file", "value": "tune.ogg"}},
            "entities": [{"id": "s", "kind": "spawn", "position": [0, -20]},
                {"id": "g", "kind": "goal", "position": [60, -24]},
                {"id": "f", "kind": "solid", "points": [[-50, 0], [99, 0], [99, 9], [-50, 9]]},
                {"id": "d", "kind": "decor", "image": "decor.png"},
                {"id": "p", "kind": "decor", "image": "a-pictures/preview-1.png"},
                {"id": "t", "kind": "tiles", "image": "sheet.png", "angle": 5}])"));
    }

    /// The bytes of every file, by its path.
    std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> all;
        const std::u8string folder(scratch.folder().begin(), scratch.folder().end());
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            const std::u8string found = entry.path().u8string();
            const std::string path(found.begin(), found.end());
            all[path] = files::read_named(path).value_or("");
        }
        return all;
    }

    void check_refused(const Names& words, const std::string& cause = "would replace") const {
        CAPTURE(words.back());
        const auto before = contents();
        const Called called = apsis_command(words);
        CHECK(called.status == 2);
        CHECK(has(called.err, cause));
        CHECK(contents() == before);
    }

    Scratch scratch;
    std::string level;
};

}  // namespace apsis::test
