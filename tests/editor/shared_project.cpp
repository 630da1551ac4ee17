#include "tests/editor/shared_project.h"

#include "editor/commands/edit_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/document/edits.h"
#include "tests/support/check.h"

namespace apsis::test {

void write_shared_project(const Scratch& folder) {
    const std::string pickups = R"({"id": "e0", "kind": "pickup"}, {"id": "e1", "kind": "pickup"},
        {"id": "e2", "kind": "pickup"}, {"id": "e3", "kind": "pickup"})";
    folder.write(hero_file, player_text(R"("run_speed": 200)"));
    folder.write(gate_file, R"({"format": "apsis-prefab", "version": 1, "entities": [)" + pickups + "]}");
    const std::string level = level_text(R"("gravity": [0, 1500], "player": {"base": "hero.player.json"}, "entities": [
        {"id": "floor", "kind": "solid", "points": [[-300, 0], [300, 0], [300, 64], [-300, 64]]},
        {"id": "start", "kind": "spawn", "position": [-100, -17]}, {"id": "end", "kind": "goal", "position": [200, -24]},
        {"id": "gate", "kind": "instance", "prefab": "gate.prefab.json"}, )" +
                                         pickups + "]");
    for (const char* name : {"a.level.json", "b.level.json", "c.level.json"}) folder.write(name, level);
}

std::string player_text(const std::string& members) {
    return R"({"format": "apsis-player", "version": 1, )" + members + "}";
}

std::string path_in(const Scratch& folder, const std::string& name) {
    return files::absolute(folder.path(name));
}

void show(Desk& desk, const std::string& path) {
    desk.editor.run([&](EditorState& state) { open_level(state, path); });
    REQUIRE(desk.state.document().path() == path);
}

void tune(Desk& desk, double Player::*field, double value) {
    desk.editor.run([&](EditorState& state) {
        edit_settings(state.editing(), "tuning", [&](Settings& settings) { settings.player.*field = value; });
    });
}

void move_to(Desk& desk, const std::string& id, double x) {
    desk.editor.run([&](EditorState& state) {
        edit_level(state.document(), "Move", [&](Edit& edit) {
            change_entity(edit.level, {id}, [&](Entity& entity) { entity.position.x = x; });
        });
    });
}

double x_in(const std::string& text, const std::string& path, const std::string& id) {
    return read_level_or_prefab(text, path).value().level.entities().find(id)->position.x;
}

std::string with_x(const std::string& text, const std::string& path, const std::string& id, double x) {
    Level level = read_level_or_prefab(text, path).value().level;
    change_entity(level, {id}, [&](Entity& entity) { entity.position.x = x; });
    return file_text_of(level, path).value();
}

void move_on_disk(const std::string& path, const std::string& id, double x) {
    REQUIRE(files::write(path, with_x(files::read(path).value(), path, id, x)).has_value());
}

double x_on_disk(const std::string& path, const std::string& id) {
    return x_in(files::read(path).value(), path, id);
}

}  // namespace apsis::test
