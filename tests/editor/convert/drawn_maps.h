#pragma once

#include <fmt/format.h>

#include "core/check/check.h"
#include "core/format/level_file.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

/// Small Tiled maps, of 8 × 6 cells of 32 px, from rows of text.
namespace apsis::test {

/// A digit is that tile, and a dot none. The rows lie at the bottom of the map.
inline std::string drawn_layer(const std::string& name, Names rows, const std::string& inside = "") {
    constexpr std::size_t height = 6;
    rows.insert(rows.begin(), height - rows.size(), "........");
    std::vector<char> gids;
    for (const std::string& row : rows) {
        for (const char cell : row) gids.push_back(cell == '.' ? '0' : cell);
    }
    return fmt::format(R"(<layer name="{}" width="8" height="6">{}<data encoding="csv">{}</data></layer>)", name,
                       inside, fmt::join(gids, ","));
}

inline std::string drawn_floor(const std::string& name = "Ground") {
    return drawn_layer(name, {"11111111"});
}

/// Each is a name and a value, which is typed by how it is spelt. One that starts with # refers to that object.
inline std::string drawn_properties(const std::vector<std::pair<std::string, std::string>>& all) {
    std::string text;
    for (const auto& [name, value] : all) {
        std::string type = value.find_first_not_of("-0123456789") == std::string::npos ? "int" : "string";
        if (value == "true" || value == "false") type = "bool";
        const bool refers = value.starts_with('#');
        text += fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, refers ? "object" : type,
                            value.substr(refers ? 1 : 0));
    }
    return "<properties>" + text + "</properties>";
}

/// It fills one cell.
inline std::string drawn_object(int id, const std::string& type, int column, int row = 4,
                                const std::string& inside = "") {
    return fmt::format(R"(<object id="{}" type="{}" x="{}" y="{}" width="32" height="32">{}</object>)", id, type,
                       column * 32, row * 32, inside);
}

inline std::string drawn_objects(const std::string& objects, const std::string& name = "Things") {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects);
}

/// A start at the left of the floor, and an exit at its right.
inline std::string drawn_ends() {
    return drawn_objects(drawn_object(1, "player", 0) + drawn_object(2, "exit", 7));
}

/// `tiles` is what the tileset says of its tiles.
inline std::string drawn_map(const std::string& layers, const std::string& tiles = "") {
    return fmt::format(R"(<map orientation="orthogonal" width="8" height="6" tilewidth="32" tileheight="32">
        <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilerendersize="grid"><image source="{}"/>{}</tileset>{}</map>)",
                       source_path("tests/fixtures/maps/tiles.png"), tiles, layers);
}

inline ForeignGame drawn_game(const std::string& layers, const std::string& tiles = "") {
    Result<ForeignGame> game = read_game(drawn_map(layers, tiles), source_path("tests/fixtures/maps/drawn.tmx"));
    REQUIRE_MESSAGE(game.has_value(), (game ? "" : game.error().message));
    return std::move(*game);
}

inline Imported drawn_import(const std::string& layers, const std::string& tiles = "") {
    const ForeignGame game = drawn_game(layers, tiles);
    Imported imported = build_level(game, guess_choices(game)).value();
    CHECK_FALSE(has_errors(check_level(imported.level)));
    return imported;
}

inline std::string all_lines(const Names& lines) {
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace apsis::test
