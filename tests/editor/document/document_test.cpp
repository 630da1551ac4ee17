#include "editor/document/curve_edits.h"
#include "editor/document/edits.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Edit wired_pair(Selection selection) {
    return {flat({{"b", Button{}}, {"d", Door{}}, wire("w", {{"b"}, {"d"}})}), std::move(selection)};
}

std::vector<Wire> wires_of(const Level& level) {
    std::vector<Wire> wires;
    for (const Entity& entity : level.entities()) {
        if (entity.is<Wire>()) wires.push_back(*entity.as<Wire>());
    }
    return wires;
}

}  // namespace

TEST_CASE("undo restores the level, the selection and whether it is saved") {
    Document document({wired_pair({}).level});
    document.select({{"d"}});
    Edit edit = document.draft();
    delete_selection(edit);
    document.commit("Delete", edit);
    CHECK(document.level().entities().size() == 1);
    CHECK(document.unsaved());
    document.undo();
    CHECK(document.level() == wired_pair({}).level);
    CHECK(document.selection() == Selection{{"d"}});
    CHECK_FALSE(document.unsaved());
    document.commit("Nothing", document.draft());
    CHECK_FALSE(document.history().can_undo());
    CHECK(document.history().next() != nullptr);
}

TEST_CASE("history is capped by bytes, from its oldest end") {
    History history(Level(), 100'000);
    for (int i = 0; i < 100; ++i) history.push({{"Move"}, {flat({spawn_at({1.0 * i, 0})})}});
    int steps = 0;
    for (; history.can_undo(); history.undo()) ++steps;
    CHECK(steps > 3);
    CHECK(steps < 30);
    CHECK(history.current().edit.level.entities().find("start")->position.x == 99 - steps);
}

TEST_CASE("a second button joins its door's wire, and deleting it mends the wire") {
    Edit edit = wired_pair({});
    edit.level.put({"c", Button{}});
    connect(edit, "c", "d", "new");
    connect(edit, "c", "d", "newer");
    CHECK(wires_of(edit.level) == std::vector<Wire>{{{"b", "c"}, {"d"}}});
    edit.selection = {{"b"}};
    delete_selection(edit);
    CHECK(wires_of(edit.level) == std::vector<Wire>{{{"c"}, {"d"}}});
}

TEST_CASE("references follow a new id, and a twin can be given its own") {
    Edit edit{flat({spawn_at(), {"b", Button{}}, {"d", Door{}, {99, 0}}, {"d", Goal{}}, wire("w", {{"b"}, {"d"}})})};
    change_id(edit, {"d"}, "gate");
    CHECK(wires_of(edit.level)[0].to == Names{"gate"});
    CHECK(check_level(edit.level).empty());
}

TEST_CASE("curve keys stay in order, and tangents keep their mode") {
    CurveKeys keys = Jump{}.keys;
    REQUIRE(insert_key(keys, 0.5) == 1);
    CHECK_NEAR(curve_value(keys, 0.25), curve_value(Jump{}.keys, 0.25), 0.001);
    CHECK_FALSE(insert_key(keys, 0.502).has_value());
    move_key(keys, 1, {7, 0.5});
    CHECK(keys[1].time == 0.99);
    move_key(keys, 1, {0.5, 0.5});
    aim_tangent(keys, 1, TangentSide::out, {0.6, 0.7}, false);
    CHECK(keys[1].in == 2);
    CHECK(keys[1].out == 2);
    aim_tangent(keys, 1, TangentSide::in, {0.4, 0.4}, true);
    CHECK(keys[1].in == 1);
    CHECK(keys[1].out == 2);
    keys[1].tangents = Tangents::linear;
    move_key(keys, 2, {0.2, 2});
    CHECK(keys[2].time == 1);
    CHECK(keys[1].out == 3);
    remove_key(keys, 0);
    remove_key(keys, 1);
    CHECK(keys.size() == 2);
}
