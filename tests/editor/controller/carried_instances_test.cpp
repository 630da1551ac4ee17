#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/level/links.h"
#include "core/level/motion/forecast.h"
#include "core/level/typing.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/parent_commands.h"
#include "editor/commands/prefab_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/file_text.h"
#include "tests/support/prefabs.h"

namespace apsis::test {
namespace {

/// A gate on an arm; a spinning globe with spikes and a flag of the level's own; and a wheel that holds a gate.
struct CarouselDesk : Desk {
    CarouselDesk() {
        scratch.write("gate.prefab.json", gate_text());
        scratch.write("globe.prefab.json", prefab_text(R"(
            {"id": "spin", "kind": "mover", "spin": 45},
            {"id": "rock", "kind": "well", "parent": "spin", "solid": true, "radius": 100, "range": 300},
            {"id": "spikes", "kind": "hazard", "parent": "rock", "position": [0, -108], "size": [32, 16]})"));
        scratch.write("wheel.prefab.json", prefab_text(R"(
            {"id": "hub", "kind": "mover", "spin": 90},
            {"id": "gate", "kind": "instance", "prefab": "gate.prefab.json", "parent": "hub", "position": [200, 0]})"));
        open(scratch.write("one.level.json", level_text(R"("entities": [
            {"id": "start", "kind": "spawn", "position": [0, 883]},
            {"id": "arm", "kind": "mover", "spin": 90},
            {"id": "a", "kind": "instance", "prefab": "gate.prefab.json", "parent": "arm", "position": [300, 0]},
            {"id": "tag", "kind": "pickup", "parent": "a", "position": [300, -200]},
            {"id": "g", "kind": "instance", "prefab": "globe.prefab.json", "position": [0, 1000]},
            {"id": "flag", "kind": "hazard", "parent": "g/rock", "position": [108, 1000], "angle": 90, "size": [32, 16]},
            {"id": "w", "kind": "instance", "prefab": "wheel.prefab.json", "position": [0, 2000]}])")));
        editor.advance(0);
    }
};

/// Where all that plays is after a second, to the nearest px, whatever the ids.
std::multiset<std::string> places_after_a_second(const Level& level) {
    const Level posed = Forecast(level).posed(1);
    std::multiset<std::string> places;
    for (const Entity* entity : posed.entities().of(~kinds_of<Instance, Wire, Marker>))
        places.insert(json_vector(Vec2{std::round(entity->position.x), std::round(entity->position.y)} + Vec2{}));
    return places;
}

}  // namespace

TEST_CASE("parts are carried by their instance's parent, and inside a prefab, through an instance too") {
    CarouselDesk desk;
    CHECK_FALSE(has_errors(desk.problems()));
    CHECK(desk.entity("g/spikes").parent == "g/rock");
    CHECK(desk.entity("w/gate/plate").parent == "w/hub");
    CHECK(places_after_a_second(desk.level()).contains("[3, 236]"));
}

TEST_CASE("instances move as before once they are unpacked, or flattened for a bundle") {
    CarouselDesk desk;
    const auto places = places_after_a_second(desk.level());
    const Level flattened = read_level(write_level(with_shared_files_inlined(desk.level())), "flat.json").value().level;
    CHECK_FALSE(has_errors(check_level(flattened)));
    CHECK(places_after_a_second(flattened) == places);

    for (const bool keeps_angle : {false, true}) {
        desk.select({{"a"}});
        desk.set("keeps_angle", keeps_angle);
        const auto before = places_after_a_second(desk.level());
        desk.select({{"a"}, {"g"}, {"w"}});
        desk.act("prefab.unpack");
        CHECK_FALSE(has_errors(desk.problems()));
        CHECK(places_after_a_second(desk.level()) == before);
        desk.act("edit.undo");
    }
}

TEST_CASE("what a part carries follows the instance, and moving an instance overrides nothing") {
    CarouselDesk desk;
    desk.select({{"g"}, {"arm"}});
    desk.key("Right");
    CHECK(desk.entity("flag").position == Vec2{109, 1000});
    CHECK(desk.entity("a/plate").position == Vec2{237, -3});
    desk.select({{"g"}});
    desk.set("angle", 90.0);
    CHECK(desk.entity("flag").position == Vec2{1, 1108});
    desk.set("scale", 2.0);
    CHECK(desk.entity("flag").position == Vec2{1, 1208});
    CHECK_FALSE(has(desk.text(), "overrides"));

    REQUIRE(set_entity_id(desk.state.document(), {"g"}, "globe").has_value());
    CHECK(desk.entity("flag").parent == "globe/rock");
    desk.act("edit.delete");
    CHECK(desk.level().entities().find("flag") == nullptr);
}

TEST_CASE("a part's parent is an override, and its children follow it as overrides") {
    CarouselDesk desk;
    desk.select({{"g/rock"}});
    desk.set("radius", 150.0);
    CHECK(desk.entity("g/spikes").position == Vec2{0, 842});
    move_to_parent(desk.state, {{"g/spikes"}}, "arm");
    CHECK(has(desk.text(), R"("position": [0, -158], "parent": "arm")"));

    move_to_parent(desk.state, {{"g"}}, "flag");
    CHECK(has(desk.state.notice.text, "ring"));
    CHECK(desk.entity("g").parent == "");
}

TEST_CASE("a prefab is made of a whole family, and its instance takes the family's place") {
    CarouselDesk desk;
    const auto places = places_after_a_second(desk.level());
    desk.select({{"flag"}});
    desk.act("edit.save_prefab");
    desk.choose("flag.prefab.json");
    CHECK(desk.selected().parent == "g/rock");
    CHECK_FALSE(has(desk.text(), "overrides"));

    desk.select({{"arm"}});
    desk.act("edit.save_prefab");
    desk.choose("arm.prefab.json");
    CHECK(desk.level().entities().find("tag") == nullptr);
    CHECK_FALSE(has_errors(desk.problems()));
    CHECK(places_after_a_second(desk.level()) == places);
}

TEST_CASE("a prefab that is stamped on a planet becomes its child") {
    CarouselDesk desk;
    choose_prefab(desk.state, desk.scratch.path("gate.prefab.json"));
    desk.click({-105, 1000});
    CHECK(desk.selected().is<Instance>());
    CHECK(desk.selected().parent == "g/rock");
}

TEST_CASE("a type called mover, with fields called parent and keeps_angle, is the game's own") {
    Desk desk;
    desk.scratch.write("game.types.json", file_text("types", R"("types": [
        {"name": "mover", "extends": "marker", "defaults": {"keeps_angle": true, "parent": "start"},
         "fields": [{"name": "parent", "type": "entity"}, {"name": "keeps_angle", "type": "number", "default": 3}]}])"));
    desk.open(desk.scratch.write("one.level.json", level_text(R"("types": "game.types.json", "entities": [
        {"id": "m", "kind": "marker", "type": "mover", "properties": {"parent": {"type": "entity", "value": "start"}}},
        {"id": "start", "kind": "spawn"}])")));
    const Entity& typed = desk.entity("m");
    CHECK_FALSE(has_errors(desk.problems()));
    CHECK(type_of(typed) != nullptr);
    CHECK(typed.parent == "");
    CHECK_FALSE(typed.keeps_angle);
    CHECK(typed.properties ==
          Properties{{"keeps_angle", {}, 3.0}, {"parent", Property::Type::entity, std::string("start")}});
}

}  // namespace apsis::test
