#include "editor/commands/templates.h"
#include "core/analysis/proving_ground.h"
#include "core/project/defaults.h"
#include "editor/document/edits.h"
#include "editor/tools/placing.h"
#include "editor/tools/ready_to_play.h"

namespace apsis {
namespace {

Level planets_level(Level level, const ToolOptions&) {
    change_settings(level, [](Settings& settings) { settings.gravity = {}; });
    Names planets;
    for (const auto& [centre, radius] : {std::pair(Vec2{0, 0}, 112.0), std::pair(Vec2{304, -96}, 80.0)}) {
        Entity planet{.id = fresh_id(level),
                      .kind = Well{{.radius = radius}},
                      .position = centre,
                      .color = unused_source_color(level)};
        make_ready_to_play(planet, level);
        // As equals, the nearer takes the player over in mid-jump.
        pull_of(planet)->priority = 1;
        pull_of(planet)->falloff = Falloff::inverse_square;
        pull_of(planet)->strength *= 2;
        pull_of(planet)->range.reset();
        planets.push_back(planet.id);
        level.put(std::move(planet));
    }
    level.put({.id = fresh_id(level), .kind = Spawn{}, .position = {0, -129}, .parent = planets[0]});
    level.put({.id = fresh_id(level), .kind = Goal{}, .position = {304, -200}, .parent = planets[1]});
    return level;
}

Level cave_level(Level level, const ToolOptions&) {
    Entity rock = slab(fresh_id(level), {{-160, -480}, {1120, 160}});
    rock.as<Solid>()->holes = {{{-512, 160}, {-64, 160}, {-32, 32}, {-128, -96}, {-416, -128}, {-544, -16}}};
    level.put(std::move(rock));
    level.put({fresh_id(level), Spawn{}, {64, -17}});
    level.put({fresh_id(level), Goal{}, {352, -24}});
    return level;
}

Level rooms_level(Level level, const ToolOptions&) {
    for (const double x : {480, 1440}) level.put({fresh_id(level), Room{}, {x, -206}});
    for (const Box& box : {Box{{0, 0}, {1920, 64}}, {{0, -476}, {32, 0}}, {{1888, -476}, {1920, 0}}})
        level.put(slab(fresh_id(level), box));
    level.put({fresh_id(level), Spawn{}, {128, -17}});
    level.put({fresh_id(level), Goal{}, {1792, -24}});
    return level;
}

Level flat_level(Level level, const ToolOptions& options) {
    adopt_sprite(level, "flat", options);
    const Sprite* flat = level.settings().find_sprite("flat");
    if (flat && !flat->height_lines.empty() && !flat->height_lines[0].empty()) {
        for (int i = 0; i < 3; ++i)
            level.put({fresh_id(level), Ground{"flat"}, {i * flat->size.x, -flat->height_lines[0][0].y}});
    } else {
        level.put(slab(fresh_id(level), {{0, 0}, {384, 80}}));
    }
    level.put({fresh_id(level), Spawn{}, {64, -17}});
    return level;
}

}  // namespace

Level level_from(const Template& start, const ToolOptions& options, const std::optional<OpenProject>& project) {
    return start.build(empty_level_of(project ? project->file : Project{}), options);
}

std::span<const Template> all_templates() {
    static constexpr std::array<Template, 4> templates{{
        {"Flat ground", "A floor and a spawn, under ordinary gravity.", flat_level},
        {"Planets", "Two planets in open space.", planets_level},
        {"Cave", "A block of rock to carve.", cave_level},
        {"Rooms", "Two rooms, with a camera that slides between them.", rooms_level},
    }};
    return templates;
}

}  // namespace apsis
