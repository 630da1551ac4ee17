// Times edits of dressed ground: the edit, its check, the scene and the mesh. It needs a display for its textures.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "core/check/checker.h"
#include "core/display/renderer.h"
#include "core/display/window.h"
#include "core/format/level_file.h"
#include "core/math/noise.h"
#include "core/scene/stage.h"

using namespace apsis;

namespace {

constexpr Vec2 view_size{1600, 900};
constexpr int frames = 41;

double processor_ms() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

Level in_meadow(std::vector<Entity> entities) {
    const std::string text = R"({"format": "apsis-level", "version": 1, "gravity": [0, 1500],
        "art": {"base": "../art/meadow/meadow.art.json"}, "entities": []})";
    entities.push_back({"start", Spawn{}, {0, -100'000}});
    return {read_level(text, APSIS_SAMPLES "bench.level.json").value().level.settings(), std::move(entities)};
}

/// A rough ring, whose points are about 16 px apart.
Entity rough_island(int points, bool smooth) {
    constexpr double spacing = 16;
    Noise noise(1);
    const double radius = points * spacing / tau;
    Solid solid{.smooth = smooth};
    for (int i = 0; i < points; ++i) {
        const double height = radius + 60 * std::sin(i / 9.0) + noise.between(-4, 4);
        solid.points.push_back(direction(360.0 * i / points - 90) * height);
    }
    return {"island", solid};
}

/// Storeys of blocks, each four thick with a gap above it.
std::vector<Entity> touching_blocks(int count) {
    constexpr int in_a_row = 500;
    constexpr double side = 32;
    std::vector<Entity> blocks;
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, in_a_row);
        const int gaps = row / 4 * 3;
        blocks.push_back({fmt::format("b{:06}", i), Solid{.points = {{0, 0}, {side, 0}, {side, side}, {0, side}}},
                          Vec2{1.0 * column, 1.0 * (row + gaps)} * side});
    }
    return blocks;
}

/// Drags the first point of a solid, a px in each frame, and prints the median frame.
void time_drag(Renderer& renderer, const std::string& title, const Level& committed, const std::string& id,
               const Camera& camera) {
    Stage stage;
    Checker checker;
    std::vector<double> times;
    std::size_t shapes = 0;
    for (int frame = 0; frame <= frames; ++frame) {
        const double start = processor_ms();
        Level level = committed;
        Entity solid = *level.entities().find(id);
        solid.as<Solid>()->points.front().y -= frame;
        level.put(std::move(solid));
        checker.problems(level);
        stage.show(level);
        Scene scene;
        stage.draw(scene, camera);
        renderer.prepare(scene, camera, {.window_size = view_size});
        shapes = 0;
        for (const auto& part : scene.parts) shapes += part->size();
        times.push_back(processor_ms() - start);
    }
    const double first = times.front();
    std::ranges::sort(times);
    fmt::print("{}: {:.1f} ms a frame, with {} shapes; the first took {:.0f} ms\n", title, times[times.size() / 2],
               shapes, first);
}

void time_island(Renderer& renderer, const std::string& title, const Entity& island, std::vector<Entity> others = {}) {
    others.push_back(island);
    const Level level = in_meadow(std::move(others));
    const Points& points = island.as<Solid>()->points;
    Camera camera{.centre = points.front(), .size = view_size};
    time_drag(renderer, title + ", at working zoom", level, island.id, camera);
    camera.frame(Box::of(points), 1);
    time_drag(renderer, title + ", all in view", level, island.id, camera);
}

}  // namespace

int main() {
    const std::unique_ptr<Window> window = Window::open("Terrain", view_size, 1).value();
    const std::unique_ptr<Renderer> renderer = Renderer::create().value();
    const Entity well{"well", Well{{.falloff = Falloff::none, .priority = 1}}};
    time_island(*renderer, "A solid of 1,000 points", rough_island(1000, false));
    time_island(*renderer, "The same round a well", rough_island(1000, false), {well});
    time_island(*renderer, "The same, smooth", rough_island(1000, true));
    time_island(*renderer, "A solid of 10,000 points", rough_island(10'000, false));
    for (const int count : {10'000, 100'000}) {
        time_drag(*renderer, fmt::format("One of {} blocks that touch", count), in_meadow(touching_blocks(count)),
                  "b004050", {.centre = {1600, 450}, .size = view_size});
    }
}
