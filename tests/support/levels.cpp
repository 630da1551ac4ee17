#include "tests/support/levels.h"

#include "core/check/check.h"
#include "core/format/level_file.h"

namespace apsis::test {

Entity spawn_at(Vec2 position, Vec2 velocity) {
    return {"start", Spawn{velocity}, position};
}

Entity block(std::string id, double left_side, double top, double right_side, double bottom) {
    return {std::move(id), Solid{{{left_side, top}, {right_side, top}, {right_side, bottom}, {left_side, bottom}}}};
}

Entity floor_block() {
    return block("floor", -3000, 0, 3000, 64);
}

Entity planet(std::string id, Vec2 centre, double radius, Falloff falloff) {
    return {std::move(id), Well{{.radius = radius, .falloff = falloff, .solid = true}}, centre};
}

Entity wire(std::string id, Wire wire) {
    return {std::move(id), std::move(wire)};
}

Level flat(Entities entities, Player player) {
    return {{.gravity = down, .player = std::move(player)}, std::move(entities)};
}

Level space(Entities entities, Player player) {
    return {{.player = std::move(player)}, std::move(entities)};
}

Level turned(const Level& level, double degrees) {
    Settings settings = level.settings();
    settings.gravity = rotated(settings.gravity, direction(degrees));
    Entities entities(level.entities().begin(), level.entities().end());
    for (Entity& entity : entities) {
        entity.position = rotated(entity.position, direction(degrees));
        entity.angle += degrees;
    }
    return {settings, entities};
}

std::string level_text(const std::string& members) {
    return R"({"format": "apsis-level", "version": 1, )" + members + "}";
}

Level parsed(const std::string& members) {
    const Result<LevelFile> file = read_level(level_text(members), "test.level.json");
    if (!file) FAIL(file.error().message);
    return file->level;
}

Run::Run(const Level& level, std::vector<HeldInput> inputs) {
    const Problems problems = check_level(level);
    if (has_errors(problems)) FAIL(describe(problems.front()));
    compiled = std::make_shared<const CompiledLevel>(level);
    run_replay(*compiled, {std::move(inputs)}, std::nullopt, [&](const State& state) { states.push_back(state); });
}

Box Run::extent(int since) const {
    Box box;
    for (int tick = since; tick <= last().tick; ++tick) box.add(at(tick));
    return box;
}

std::vector<int> Run::ticks_of(EventType type) const {
    std::vector<int> ticks;
    for (const State& state : states) {
        for (const Event& event : state.events) {
            if (event.type == type) ticks.push_back(state.tick);
        }
    }
    return ticks;
}

int Run::airborne_ticks(int since) const {
    int count = 0;
    for (int tick = since; tick <= last().tick; ++tick) count += player(tick).grounded() ? 0 : 1;
    return count;
}

double Run::laps(Vec2 centre) const {
    double degrees = 0;
    for (int tick = 1; tick <= last().tick; ++tick)
        degrees += angle_of(unrotated(at(tick) - centre, at(tick - 1) - centre));
    return degrees / 360;
}

const SwitchState& Run::button(const std::string& id, int tick) const {
    return states.at(tick).dynamic.switches.at(index_of(compiled->switches, id));
}

double Run::share(const std::string& id, int tick) const {
    const int index = index_of(compiled->sliders, id);
    return compiled->sliders.at(index).share(states.at(tick).dynamic.sliders.at(index));
}

}  // namespace apsis::test
