// Times a brush stroke on an auto-tiled layer, from the pointer's move to the composed scene, with no window. The
// number of cells along a side may be given.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "core/level/art/cell_chance.h"
#include "core/level/art/level_art.h"
#include "core/level/art/tile_layouts.h"
#include "editor/commands/tile_set_commands.h"
#include "editor/controller/editor_controller.h"
#include "editor/controller/starting_state.h"

using namespace apsis;

namespace {

constexpr int usual_side = 500;
constexpr int moves = 200;
constexpr Vec2 view_size{1600, 900};
constexpr double cell_size = 32;

/// A 47-tile set. Each rule has a pattern of 5 by 5, is flipped both ways, and is tried in every cell.
TileSet ground_with_rules(int rules) {
    TileSet set{.image = APSIS_SAMPLES "../art/cavern/tiles.png", .tile = {16, 16}};
    lay_template(set, tile_layouts().front(), {});
    for (int i = 0; i < rules; ++i) {
        const Vec2 gap = Cell{i % 5 - 2, i / 5 % 2 + 1}.corner();
        set.rules.push_back({.stop = false,
                             .flip_x = true,
                             .flip_y = true,
                             .chance = 0.05,
                             .pattern = {{{0, 0}}, {gap * -1}, {gap, CellWish::nothing}},
                             .choices = {{{{0, 3}}}}});
    }
    return set;
}

/// Every cell has a tile: ground in most, and a second terrain in patches.
Level auto_tiled_level(int side, int rules) {
    Settings settings;
    set_art(settings, {}, {.tile_sets = {{"ground", ground_with_rules(rules)}, {"rock", ground_with_rules(0)}}});
    std::vector<PlacedTile> tiles;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            tiles.push_back(
                {{row, column}, is_in_patch(1, {row, column}, 6) && is_in_patch(2, {row, column}, 9) ? 1 : 0});
    }
    const TileMap map({tile_set_face("ground", {}), tile_set_face("rock", {})}, std::move(tiles));
    return {settings, {{"spawn", Spawn{}, {0, -64}}, {"tiles", Tiles{.solid = true, .map = map}}}};
}

/// Of this thread alone, since the editor's jobs run beside it.
double thread_milliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

void time_stroke(int side, int rules, double zoom) {
    EditorState state = starting_state({});
    EditorController editor(state);
    state.document() = Document({auto_tiled_level(side, rules)});
    const Vec2 middle = Vec2{1, 1} * (side * cell_size / 2);
    state.tab().wants_framing = false;
    state.tab().camera = {middle, zoom, {1, 0}, view_size};
    editor.run([](EditorState& now) { paint_with_tile_set(now, "rock"); });
    editor.catch_up();

    std::size_t shapes = 0;
    const auto frame_with = [&](Vec2 at, void (*input)(EditorState&, const Pointer&)) {
        const double start = thread_milliseconds();
        editor.run([&](EditorState& now) { input(now, {.at = at}); });
        editor.catch_up();
        const View view = editor.compose({{.at = at}, true});
        shapes = 0;
        for (const auto& part : view.scene.parts) shapes += part->size();
        return thread_milliseconds() - start;
    };
    // It winds to and fro across the view, a cell or more at each move.
    const auto place = [&](int move) { return middle + Vec2{std::sin(move * 0.1) * 20, move * 0.1 - 10} * cell_size; };
    frame_with(place(0), [](EditorState& now, const Pointer& at) { now.toolbox.canvas.press(now.editing(), at); });
    std::vector<double> times;
    for (int move = 1; move <= moves; ++move)
        times.push_back(frame_with(
            place(move), [](EditorState& now, const Pointer& at) { now.toolbox.canvas.move(now.editing(), at); }));
    const double release = frame_with(
        place(moves), [](EditorState& now, const Pointer& at) { now.toolbox.canvas.release(now.editing(), at); });
    if (state.document().level() == auto_tiled_level(side, rules)) throw std::runtime_error("nothing was painted");
    std::ranges::sort(times);
    fmt::print("  {:2} rules, zoom {:3.0f}%, {:5} shapes: median {:.2f} ms, worst {:.2f} ms; letting go {:.2f} ms\n",
               rules, zoom * 100, shapes, times[moves / 2], times.back(), release);
}

}  // namespace

int main(int argc, char** argv) {
    const int side = argc > 1 ? std::stoi(argv[1]) : usual_side;
    fmt::print("A stroke of {} moves on {} cells, in a view of {} by {}, in time of the processor:\n", moves,
               side * side, view_size.x, view_size.y);
    for (const int rules : {0, 40}) {
        for (const double zoom : {1.0, 0.5, 0.25}) time_stroke(side, rules, zoom);
    }
}
