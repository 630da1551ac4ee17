// Times the import of a folder of Tiled maps as a world, and the same again after one map has changed.
// Usage: apsis-bench-import FOLDER, where the folder is for its files.

#include <fmt/core.h>
#include <cstdio>
#include <ctime>
#include "core/base/files.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "editor/convert/maps/world/save_world.h"
#include "tests/support/succeed.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// One screen of 40 × 25 cells, with a floor, some ledges, a player, and 20 coins from a template.
std::string screen_map(int variant) {
    std::string cells;
    for (int i = 0; i < 40 * 25; ++i) {
        const bool is_ground = i >= 40 * 21 || (i + variant) % 23 == 0;
        cells += fmt::format("{}{}", i == 0 ? "" : ",", is_ground ? 1 : 0);
    }
    std::string coins;
    for (int i = 0; i < 20; ++i)
        coins += fmt::format(R"(<object id="{}" template="coin.tx" x="{}" y="100"/>)", i + 2, i * 30);
    return fmt::format(R"(<map orientation="orthogonal" width="40" height="25" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{}../../tests/fixtures/maps/tiles.png"/></tileset>
        <layer id="1" name="Ground" width="40" height="25"><data encoding="csv">{}</data></layer>
        <objectgroup id="2" name="Things"><object id="1" type="player" x="30" y="300"/>{}</objectgroup></map>)",
                       APSIS_SAMPLES, cells, coins);
}

/// Of processor time.
double seconds_to_import(const std::string& maps, const std::string& world) {
    const std::clock_t start = std::clock();
    const ForeignGame game = read_game(maps).value();
    const ImportChoices choices = guess_choices(game);
    const ImportTarget target = import_target(world, maps).value();
    succeed(save_world(build_world(game, choices, target).value(), choices, target).map([](const SavedImport&) {}));
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void print_row(const std::string& folder, int count) {
    const std::string maps = folder + "/maps";
    const std::string world = folder + "/game.world.json";
    succeed(files::make_folder(maps));
    succeed(files::write(maps + "/coin.tx", R"(<template><object type="coin" width="16" height="16"/></template>)"));
    for (int i = 0; i < count; ++i) succeed(files::write(fmt::format("{}/map{}.tmx", maps, i), screen_map(i)));
    const double first = seconds_to_import(maps, world);
    succeed(files::write(maps + "/map0.tmx", screen_map(1)));
    fmt::print("| {} | {:.2f} s | {:.2f} s |\n", count, first, seconds_to_import(maps, world));
}

}  // namespace

int main(int count, char** words) {
    try {
        const std::string folder = Names(words, words + count).at(1);
        fmt::print("| Maps | Import | Import again |\n|---|---|---|\n");
        for (const int maps : {10, 100, 1000}) print_row(fmt::format("{}/{}", folder, maps), maps);
        return 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}
