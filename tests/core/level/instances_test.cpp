#include <fmt/core.h>

#include <random>

#include "core/base/files.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "core/level/overrides.h"
#include "core/level/parts.h"
#include "core/level/reshape.h"
#include "core/level/settle.h"
#include "tests/support/levels.h"
#include "tests/support/prefabs.h"
#include "tests/support/scratch.h"

namespace apsis::test {
namespace {

/// On Windows it has a drive.
std::string in_game(const std::string& name) {
    return files::absolute("/game/" + name);
}

/// A game's files, in memory.
struct GameFiles {
    std::map<std::string, std::string> texts{{in_game("gate.prefab.json"), gate_text()},
                                             {in_game("hall.prefab.json"), hall_text()}};

    files::Reader reader() const {
        return [this](const std::string& path) -> Result<std::string> {
            if (!texts.contains(path)) return fail(path + ": there is no such file.");
            return texts.at(path);
        };
    }
    Level read(const std::string& text) const {
        const Result<LevelFile> file = read_level(text, in_game("one.level.json"), level_format, reader());
        REQUIRE_MESSAGE(file.has_value(), file.error().message);
        return file->level;
    }
    Level level_of(const std::string& entities, const std::string& settings = "") const {
        return read(level_text(settings + R"("entities": [)" + entities + "]"));
    }
};

std::string instance_text(const std::string& id, const std::string& prefab, const std::string& more = "") {
    return fmt::format(R"({{"id": "{}", "kind": "instance", "prefab": "{}.prefab.json"{}}})", id, prefab, more);
}

const Entity& entity_in(const Level& level, const std::string& id) {
    REQUIRE_MESSAGE(level.entities().find(id) != nullptr, id);
    return *level.entities().find(id);
}

Level after_changing(const Level& level, const std::string& id, const std::function<void(Entity&)>& change) {
    Level changed = level;
    EntityList::Hint hint;
    changed.change({id}, hint, change);
    return settled(level, changed);
}

Level after_erasing(const Level& level, const std::string& id) {
    Level changed = level;
    changed.erase({id});
    return settled(level, changed);
}

/// The messages of the problems with a code.
std::string said_of(const Level& level, const std::string& code) {
    std::string all;
    for (const Problem& problem : check_level(level)) {
        if (problem.code == code) all += problem.message + "\n";
    }
    return all;
}

Level after_random_edit(const Level& level, std::mt19937& random) {
    const std::vector<const Entity*> all = level.entities().of(any_kind);
    const Entity& chosen = *all[random() % all.size()];
    const double number = static_cast<double>(random() % 200) + 1;
    const auto choice = random() % 8;
    if (choice == 0 && chosen.is_part) return after_erasing(level, chosen.id);
    return after_changing(level, chosen.id, [&](Entity& entity) {
        if (choice == 1) entity.properties = {{"worth", Property::Type::plain, number}};
        if (choice == 2) entity.name = number_text(number);
        if (choice == 3 && entity.is<Instance>()) entity.as<Instance>()->removed.clear();
        if (!has_place(entity)) return;
        if (choice == 4) entity.position.x = tidy(entity.position.x + number);
        if (choice == 5) turn_about(entity, {}, number);
        if (choice == 6) flip_about(entity, {}, Axis::x, level.settings());
        if (choice == 7) scale_about(entity, {}, Vec2{1, 1} * (0.5 + number / 200));
    });
}

}  // namespace

TEST_CASE("an instance's parts are its prefab's entities, mirrored, scaled, turned and moved") {
    const Level level = GameFiles().level_of(
        instance_text("g", "gate", R"(, "position": [1000, 500], "angle": 90, "flipped": true, "scale": 2)"));
    const Entity& door = entity_in(level, "g/door");
    CHECK(door.position == Vec2{1096, 372});
    CHECK(door.angle == 90);
    CHECK(door.as<Door>()->size == Vec2{32, 192});
    CHECK(entity_in(level, "g/line").as<Wire>()->to == Names{"g/door"});
    CHECK_FALSE(has(write_level(level), "door"));
}

TEST_CASE("a wire inside an instance stays inside it, and one from outside reaches in") {
    const Level level = GameFiles().level_of(
        R"({"id": "start", "kind": "spawn", "position": [-64, -30]},
           {"id": "floor", "kind": "solid", "points": [[-500, 0], [2000, 0], [2000, 50], [-500, 50]]},
           {"id": "far", "kind": "wire", "from": ["a/plate"], "to": ["c/door"]},)" +
            instance_text("a", "gate") + "," + instance_text("b", "gate", R"(, "position": [500, 0])") + "," +
            instance_text("c", "gate", R"(, "position": [1000, 0])"),
        R"("gravity": [0, 1500], )");
    const Run run(level, {{90, {}}});
    CHECK(run.share("a/door", 90) == 1);
    CHECK(run.share("b/door", 90) == 0);
    CHECK(run.share("c/door", 90) == 1);
}

TEST_CASE("an edit of a part is an override, which outlasts a change to the prefab") {
    GameFiles game;
    Level level = game.level_of(instance_text("a", "gate") + "," + instance_text("b", "gate"));
    level = after_changing(level, "a/door", [](Entity& door) { door.as<Door>()->speed = 300; });
    level = after_changing(level, "a/lamp", [](Entity& lamp) { lamp.properties.clear(); });
    CHECK(has(write_level(level), R"("overrides": [{"id": "door", "kind": "door", "speed": 300}, )"
                                  R"({"id": "lamp", "kind": "marker", "without_properties": ["glow"]}])"));

    game.texts[in_game("gate.prefab.json")] =
        prefab_text(R"({"id": "door", "kind": "door", "speed": 9, "size": [8, 8]})");
    level = with_shared_files_read(level, game.reader());
    CHECK(entity_in(level, "a/door").as<Door>()->speed == 300);
    CHECK(entity_in(level, "a/door").as<Door>()->size == Vec2{8, 8});
    CHECK(entity_in(level, "b/door").as<Door>()->speed == 9);
    CHECK(level.entities().size() == 4);
    CHECK(has(said_of(level, "stale_override"), R"(the marker "lamp")"));
    CHECK(has(write_level(level), "without_properties"));
}

TEST_CASE("a part that is given the prefab's value again overrides nothing") {
    const Level level = GameFiles().level_of(instance_text("a", "gate", R"(, "angle": 33, "scale": 1.37)"));
    const Vec2 place = entity_in(level, "a/door").position;
    const Level moved = after_changing(level, "a/door", [](Entity& door) { door.position.x += 40; });
    CHECK(differences_of(entity_in(moved, "a").as<Instance>()->overrides.at(0)) == Names{"position"});
    CHECK(after_changing(moved, "a/door", [&](Entity& door) { door.position = place; }) == level);
}

TEST_CASE("a deleted part is listed as removed, and takes its wire along") {
    const Level level = after_erasing(GameFiles().level_of(instance_text("a", "gate")), "a/door");
    CHECK(entity_in(level, "a").as<Instance>()->removed == Names{"door"});
    CHECK(level.entities().find("a/line") == nullptr);
    CHECK(after_erasing(level, "a").entities().size() == 0);
}

TEST_CASE("prefabs nest, and each level of them may override") {
    const Level level = GameFiles().level_of(instance_text(
        "h", "hall", R"(, "position": [0, 100], "overrides": [{"id": "east/door", "kind": "door", "name": "Exit"}])"));
    const Entity& door = entity_in(level, "h/east/door");
    CHECK(door.position == Vec2{136, 52});
    CHECK(door.as<Door>()->speed == 40);
    CHECK(door.name == "Exit");
    CHECK(entity_in(level, "h/west/line").as<Wire>()->from == Names{"h/west/plate"});
    CHECK(shared_paths(level.settings()) == Names{in_game("hall.prefab.json"), in_game("gate.prefab.json")});
}

TEST_CASE("a ring of prefabs is an error that names it") {
    GameFiles game;
    game.texts[in_game("gate.prefab.json")] = prefab_text(instance_text("again", "hall"));
    const Level level = game.level_of(instance_text("h", "hall"));
    CHECK(has(said_of(level, "prefab_ring"), "hall.prefab.json holds gate.prefab.json, which holds hall.prefab.json."));
    CHECK(level.entities().size() == 1);

    game.texts[in_game("gate.prefab.json")] = gate_text();
    CHECK(said_of(with_shared_files_read(level, game.reader()), "prefab_ring") == "");
}

TEST_CASE("prefabs that would multiply past the limit are refused") {
    GameFiles game;
    const std::string long_sign =
        fmt::format(R"({{"id": "s", "kind": "sign", "text": "{}"}})", std::string(1'000'000, 'a'));
    game.texts[in_game("p0.prefab.json")] = prefab_text(long_sign);
    std::string many = instance_text("i", "p0");
    for (int i = 0; i < 300; ++i) many += "," + instance_text(fmt::format("i{}", i), "p0");
    CHECK(has(said_of(game.level_of(many), "too_complex"), "p0.prefab.json come to more than the limit"));
}

TEST_CASE("a missing prefab is a problem, and its instances are kept whole") {
    GameFiles game;
    const std::string text = write_level(game.level_of(
        R"({"id": "b", "kind": "button"}, {"id": "w", "kind": "wire", "from": ["b"], "to": ["a/door"]},)" +
        instance_text(
            "a", "gate",
            R"(, "removed": ["lamp"], "overrides": [{"id": "door", "kind": "door", "speed": 160, "x": 1}])")));
    game.texts.clear();
    const Level level = game.read(text);
    CHECK(has(said_of(level, "missing_prefab"), "gate.prefab.json: there is no such file"));
    CHECK(said_of(level, "missing_entity") == "");
    CHECK(write_level(after_changing(level, "b", [](Entity&) {})) == text);
    CHECK(has(text, R"("speed": 160, "x": 1)"));
}

TEST_CASE("a prefab brings its sprites and finds its layers, and disturbs neither of the level's") {
    GameFiles game;
    game.texts[in_game("art/hill.prefab.json")] = prefab_text(
        R"({"id": "block", "kind": "ground", "sprite": "hill"}, {"id": "tree", "kind": "decor", "image": "tree.png", "layer": "x"})",
        R"("sprites": {"hill": {"size": [64, 64]}}, "layers": [{"id": "x", "name": "Far"}, {"id": "main"}], )");
    const Level level = game.level_of(
        instance_text("a", "art/hill", R"(, "layer": "near")"),
        R"("sprites": {"hill": {"size": [8, 8]}}, "layers": [{"id": "far", "name": "Far"}, {"id": "near"}], )");
    const Entity& block = entity_in(level, "a/block");
    CHECK(level.settings().find_sprite(block.as<Ground>()->sprite)->size == Vec2{64, 64});
    CHECK(block.layer == "near");
    CHECK(entity_in(level, "a/tree").layer == "far");
    CHECK(image_of(entity_in(level, "a/tree")) == in_game("art/tree.png"));
    CHECK_FALSE(has(write_level(level), "64"));
}

TEST_CASE("with its shared files inlined, a level needs no prefab") {
    GameFiles game;
    const Level level =
        game.level_of(instance_text("h", "hall") + "," + instance_text("n", "gate", R"(, "name": "North")"));
    game.texts.clear();
    const Level flat = game.read(write_level(with_shared_files_inlined(level)));
    CHECK(said_of(flat, "missing_prefab") == "");
    CHECK(entity_in(flat, "h/east/door").kind == entity_in(level, "h/east/door").kind);
    CHECK(entity_in(flat, "n").name == "North");
    CHECK(flat.entities().size() == level.entities().size() - 1);
}

TEST_CASE("after any edits to instances, parts and prefabs, a level is what its file gives") {
    for (unsigned seed = 1; seed <= 20; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        GameFiles game;
        Level level = game.level_of(instance_text("a", "gate") + "," + instance_text("h", "hall"));
        for (int step = 0; step < 30; ++step) {
            const Level before = level;
            if (step % 6 == 5) {
                const std::string path = random() % 2 == 0 ? in_game("gate.prefab.json") : in_game("hall.prefab.json");
                const Level prefab = read_level(game.texts[path], path, prefab_format, game.reader())->level;
                game.texts[path] = write_level(after_random_edit(prefab, random), prefab_format);
                level = with_shared_files_read(level, game.reader());
            } else {
                level = after_random_edit(level, random);
            }
            CAPTURE(write_level(level));
            REQUIRE(game.read(write_level(level)) == level);
            REQUIRE(settled(before, level) == level);
        }
    }
}

TEST_CASE("the frozen level of instances opens whole") {
    const std::string path = source_path("tests/fixtures/instances/halls.level.json");
    const Level level = load_level(path)->level;
    CHECK(write_level(level) == *files::read_named(path));
    CHECK(entity_in(level, "hall/east/door").as<Door>()->speed == 40);
    CHECK(entity_in(level, "hall/west/door").position == Vec2{-100, -48});
    CHECK_FALSE(has_errors(check_level(level)));
}

}  // namespace apsis::test
