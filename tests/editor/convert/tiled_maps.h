#pragma once

#include <algorithm>
#include "core/image/image.h"
#include "editor/convert/maps/read_game.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

/// Small maps of Tiled's, for the tests of its reader.
namespace apsis::test::tiled {

/// Two cells of 16 px each way. Of an attribute that is given twice, the later counts.
inline std::string tmx(const std::string& inside, const std::string& attributes = "") {
    return R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" )" + attributes + ">" +
           inside + "</map>";
}

inline std::string cells(const std::string& gids, const std::string& attributes = R"(name="Ground")") {
    return "<layer " + attributes + R"( width="2" height="2"><data encoding="csv">)" + gids + "</data></layer>";
}

inline std::string objects(const std::string& inside, const std::string& attributes = "") {
    return "<objectgroup " + attributes + R"( draworder="index">)" + inside + "</objectgroup>";
}

/// Of tiles of 16 px, from sheet.png.
inline std::string tileset(const std::string& inside = "", const std::string& attributes = "") {
    return "<tileset " + attributes +
           R"( firstgid="1" name="cave" tilewidth="16" tileheight="16"><image source="sheet.png" width="64" height="64"/>)" +
           inside + "</tileset>";
}

inline void write_picture(const Scratch& scratch, const std::string& name, int width, int height) {
    scratch.write(name, encode_png(Image(width, height)).value());
}

inline ForeignGame game_at(const std::string& path, const ReadOptions& options = {}) {
    Result<ForeignGame> game = read_game(path, options);
    REQUIRE_MESSAGE(game.has_value(), (game ? "" : game.error().message));
    return std::move(*game);
}

inline std::string fault_at(const std::string& path) {
    const Result<ForeignGame> game = read_game(path);
    return game ? "" : game.error().message;
}

/// All that it names as dropped, a line each.
inline std::string losses(const ForeignGame& game) {
    std::string text;
    for (const std::string& line : game.dropped.lines()) text += line + "\n";
    return text;
}

}  // namespace apsis::test::tiled
