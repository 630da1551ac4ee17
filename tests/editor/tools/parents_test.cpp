#include "core/check/check.h"
#include "core/level/kind_fields.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/parent_commands.h"
#include "editor/commands/pointer_commands.h"
#include "editor/document/fixes.h"
#include "tests/editor/desk.h"
#include "tests/support/motion.h"

namespace apsis::test {
namespace {

constexpr Vec2 spike_size{32, 16};

Entity ranged_planet(std::string id, Vec2 centre) {
    Entity entity = planet(std::move(id), centre, 100, Falloff::none);
    pull_of(entity)->range = 300;
    return entity;
}

/// A spinning planet at the origin with spikes on top and a star over them, and a bare planet to its right.
Level two_planets(Entities more = {}) {
    more.push_back({"spin", Mover{.spin = 20}});
    more.push_back(child_of("spin", ranged_planet("home", {})));
    more.push_back(child_of("home", {"spikes", Hazard{spike_size}, {0, -108}}));
    more.push_back(child_of("spikes", {"star", Pickup{}, {0, -160}}));
    more.push_back(ranged_planet("far", {800, 0}));
    more.push_back(spawn_at({800, -117}));
    return space(std::move(more));
}

void check_lies_at(const Desk& desk, const std::string& id, Vec2 position) {
    CAPTURE(id);
    CAPTURE(desk.entity(id).position);
    CHECK_NEAR(distance(desk.entity(id).position, position), 0, 0.03);
}

std::vector<const Entity*> children_in(const Level& level, const std::string& parent) {
    std::vector<const Entity*> children = level.entities().of(any_kind);
    std::erase_if(children, [&](const Entity* entity) { return entity->parent != parent; });
    return children;
}

}  // namespace

TEST_CASE("what is placed on a planet, on a platform or on carried ground becomes its child") {
    Desk desk(two_planets({{"lift", Platform{}, {0, 800}},
                           child_of("spin", block("shelf", -100, 1200, 100, 1232)),
                           block("rock", -100, 1600, 100, 1632)}));
    const auto parent_when_placed = [&](const std::string& tool, Vec2 at) {
        desk.select({});
        desk.use(tool);
        desk.click(at);
        return desk.selected().parent;
    };
    CHECK(parent_when_placed("hazard", {905, 0}) == "far");
    CHECK(parent_when_placed("crate", {-110, 0}) == "home");
    CHECK(parent_when_placed("pickup", {800, 144}) == "far");
    CHECK(parent_when_placed("pickup", {800, 288}) == "");
    CHECK(parent_when_placed("ocean", {800, 0}) == "far");
    CHECK(parent_when_placed("goal", {0, 785}) == "lift");
    CHECK(parent_when_placed("button", {0, 1195}) == "shelf");
    CHECK(parent_when_placed("button", {0, 1595}) == "");
    CHECK(parent_when_placed("planet", {0, 190}) == "");
    CHECK_FALSE(has_errors(check_level(desk.level())));
}

TEST_CASE("a drag gives a thing to the planet that it is set on, says so, and lets it go again") {
    Desk desk(two_planets());
    desk.press({0, -108});
    desk.move({905, 0});
    CHECK(has(desk.state.toolbox.canvas.hint(desk.state.editing(), {}), R"("Hazard" is now carried by "Planet")"));
    release_in_view(desk.state, {{905, 0}});
    CHECK(has(desk.state.notice.text, "now carried by"));
    CHECK(desk.entity("spikes").parent == "far");
    check_lies_at(desk, "star", {960, 0});

    desk.select({});
    desk.drag({908, 0}, {1400, 0});
    CHECK(desk.entity("spikes").parent == "");
    CHECK(desk.entity("star").parent == "spikes");
    desk.act("edit.undo");
    desk.act("edit.undo");
    CHECK(desk.level() == two_planets());
}

TEST_CASE("a parent that was chosen is not lost by a drag") {
    Desk desk(two_planets({{"arm", Mover{.spin = 5}, {0, 900}},
                           child_of("arm", {"gem", Pickup{}, {400, 400}}),
                           child_of("home", {"kite", Pickup{}, {400, -400}})}));
    desk.drag({400, 400}, {800, 128});
    CHECK(desk.entity("gem").parent == "arm");
    desk.drag({400, -400}, {400, -600});
    CHECK(desk.entity("kite").parent == "home");
}

TEST_CASE("a planet that is dragged or nudged takes its spin and its children along, once") {
    for (const Selection& selection : {Selection{{"home"}}, Selection{{"home"}, {"star"}, {"spin"}}}) {
        Desk desk(two_planets());
        desk.select(selection);
        desk.drag({40, 40}, {104, 360});
        desk.key("Right");
        check_lies_at(desk, "home", {65, 320});
        check_lies_at(desk, "spin", {65, 320});
        check_lies_at(desk, "spikes", {65, 212});
        check_lies_at(desk, "star", {65, 160});
    }
}

TEST_CASE("with Alt a drag leaves the children, and still takes the spin") {
    Desk desk(two_planets());
    desk.press({40, 40});
    desk.release({40, 360}, {.alt = true});
    check_lies_at(desk, "spin", {0, 320});
    check_lies_at(desk, "spikes", {0, -108});
    CHECK(desk.entity("spikes").parent == "home");
}

TEST_CASE("children follow a turn, a mirror and the inspector's numbers") {
    Desk desk(two_planets({child_of("home", {"gondola", Hazard{}, {200, 0}}, true)}));
    desk.select({{"home"}});
    desk.act("arrange.rotate_right");
    check_lies_at(desk, "star", {160, 0});
    CHECK(desk.entity("spikes").angle == 90);
    check_lies_at(desk, "gondola", {0, 200});
    CHECK(desk.entity("gondola").angle == 0);

    desk.act("arrange.flip_x");
    check_lies_at(desk, "star", {-160, 0});
    CHECK(desk.entity("spin").as<Mover>()->spin == -20);

    desk.set("angle", 0.0);
    desk.set("position", Vec2{10, 20});
    check_lies_at(desk, "star", {10, -140});
    check_lies_at(desk, "spin", {10, 20});

    desk.select({{"home"}, {"spikes"}});
    set_entity_field(desk.state.editing(), desk.state.document().selection(), *find_field(fields_of({}), "position"),
                     [](const Value& old) {
                         return std::get<Vec2>(old) + Vec2{8, 0};
                     });
    check_lies_at(desk, "spikes", {18, -88});
    check_lies_at(desk, "star", {18, -140});
}

TEST_CASE("what stands on a planet stays on it and keeps its size, however the radius is changed") {
    for (const std::string way : {"handle", "number", "frame"}) {
        CAPTURE(way);
        Desk desk(two_planets());
        desk.select({{"home"}});
        if (way == "handle") desk.drag(desk.handle("radius"), {200, 0});
        if (way == "number") desk.set("radius", 200.0);
        if (way == "frame") {
            desk.use("transform");
            desk.drag({110, 110}, {310, 310}, {.ctrl = true});
        }
        const Vec2 centre = desk.entity("home").position;
        CHECK(pull_of(desk.entity("home"))->radius == 200);
        check_lies_at(desk, "spin", centre);
        check_lies_at(desk, "spikes", centre + Vec2{0, -208});
        check_lies_at(desk, "star", centre + Vec2{0, -260});
        CHECK(desk.entity("spikes").as<Hazard>()->size == spike_size);
    }
}

TEST_CASE("what stands on a platform or a line well keeps its place as that is reshaped") {
    Desk desk(space({{"lift", Platform{}},
                     child_of("lift", {"spikes", Hazard{spike_size}, {24, -16}}),
                     {"line", LineWell{.pull = {.radius = 24, .solid = true}}, {0, 500}},
                     child_of("line", {"thorns", Hazard{spike_size}, {0, 468}})}));
    desk.select({{"lift"}});
    desk.set("size", Vec2{192, 32});
    check_lies_at(desk, "spikes", {48, -24});
    desk.select({{"line"}});
    desk.set("right", Vec2{-200, 400});
    check_lies_at(desk, "thorns", {-168, 700});
    CHECK(desk.entity("thorns").angle == 90);
}

TEST_CASE("a family is lined up as one thing") {
    Desk desk(two_planets({ranged_planet("low", {400, 900})}));
    desk.select({{"home"}, {"spikes"}, {"low"}});
    desk.act("arrange.align_bottom");
    check_lies_at(desk, "spin", {0, 900});
    check_lies_at(desk, "spikes", {0, 792});
    check_lies_at(desk, "star", {0, 740});
}

TEST_CASE("a parent is copied, cut and deleted with its family") {
    Desk desk(two_planets());
    const std::size_t count = desk.level().entities().size();
    desk.select({{"home"}});
    desk.act("edit.duplicate");
    const Entity copy = desk.selected();
    CHECK(desk.level().entities().size() == count + 4);
    CHECK(copy.parent != "spin");
    CHECK(desk.entity(copy.parent).position == copy.position);
    CHECK(children_in(desk.level(), copy.id).size() == 1);
    desk.act("edit.delete");
    CHECK(has(desk.state.notice.text, "2 things"));
    CHECK(desk.level() == two_planets());

    desk.select({{"home"}});
    desk.act("edit.cut");
    CHECK(desk.level().entities().size() == count - 4);
    desk.act("edit.paste_in_place");
    CHECK(desk.level().entities().size() == count);
    CHECK(desk.entity("star").parent == "spikes");
    CHECK(desk.entity("home").parent == "spin");
}

TEST_CASE("a parent that is deleted alone leaves its children to its own parent") {
    Desk desk(two_planets());
    desk.select({{"spikes"}});
    desk.key("Shift+Delete");
    CHECK(desk.entity("star").parent == "home");
    desk.select({{"home"}});
    desk.key("Shift+Delete");
    CHECK(desk.entity("star").parent == "");
    CHECK(desk.level().entities().find("spin") == nullptr);
}

TEST_CASE("a copy of a child keeps its parent at home, unless it is pasted on another planet") {
    Desk desk(two_planets());
    desk.select({{"spikes"}});
    desk.act("edit.copy");
    desk.state.screen.cursor = Vec2{400, 600};
    desk.act("edit.paste");
    CHECK(desk.selected().parent == "home");
    desk.state.screen.cursor = Vec2{905, 0};
    desk.act("edit.paste");
    CHECK(desk.selected().parent == "far");
    CHECK(desk.selected().position == Vec2{908, 0});

    Desk other(space({{"home", Marker{}}}));
    other.clipboard = desk.clipboard;
    other.act("edit.paste_in_place");
    CHECK(other.selected().parent == "");
}

TEST_CASE("Make child of takes a click, keeps a spin, and refuses a ring or loose ground with the reason") {
    Desk desk(two_planets({{"box", Crate{}, {400, 600}}}));
    const auto hint = [&] { return desk.state.toolbox.canvas.hint(desk.state.editing(), {}); };
    desk.select({{"home"}});
    desk.key("Ctrl+P");
    desk.click({0, -160});
    CHECK(has(hint(), "ring"));
    desk.click({400, 600});
    CHECK(has(hint(), "a crate, a ball or an enemy"));
    CHECK(desk.state.document().history().cursor() == 0);
    desk.click({840, 40});
    CHECK_FALSE(desk.state.toolbox.canvas.busy());
    CHECK(desk.entity("spin").parent == "far");
    CHECK(desk.entity("home").parent == "spin");

    desk.act("arrange.release");
    CHECK(desk.entity("spin").parent == "");
    desk.act("arrange.release");
    CHECK(desk.entity("home").parent == "");

    set_parent_field(desk.state, {{"home"}}, "star");
    CHECK(desk.state.notice.is_error);
    CHECK(desk.entity("home").parent == "");
}

TEST_CASE("a pivot's handle moves the mover alone") {
    Desk desk(two_planets());
    desk.select({{"home"}});
    desk.drag(desk.handle("pivot"), {0, 320});
    check_lies_at(desk, "spin", {0, 320});
    check_lies_at(desk, "home", {});
    check_lies_at(desk, "spikes", {0, -108});
}

TEST_CASE("what is stood on a planet while the level is posed has turned with it") {
    Desk desk(two_planets());
    desk.state.document().set_moment(270);  // A quarter turn.
    desk.use("hazard");
    desk.click({0, 105});
    CHECK(desk.selected().parent == "home");
    check_lies_at(desk, desk.selected().id, {108, 0});

    desk.use("select");
    desk.drag({108, 0}, {905, 0});
    CHECK(desk.entity("spikes").parent == "far");
    check_lies_at(desk, "star", {960, 0});
}

TEST_CASE("a faulty parent is mended by releasing its child") {
    Desk desk(two_planets({child_of("b", {"a", Pickup{}}),
                           child_of("a", {"b", Pickup{}}),
                           child_of("gone", {"orphan", Pickup{}}),
                           {"box", Crate{}, {400, 600}},
                           child_of("box", block("shelf", 0, 900, 50, 950)),
                           {"plate", Button{}},
                           {"door", Door{}},
                           wire("line", {{"plate"}, {"door"}}),
                           child_of("line", {"pad", Pad{.mode = PadMode::launch}})}));
    const std::size_t count = desk.level().entities().size();
    std::set<std::string> codes;
    for (const Problem& problem : Problems(desk.problems())) {
        if (problem.field != "parent" || problem.severity != Severity::error) continue;
        codes.insert(problem.code);
        edit_level(desk.state.document(), "Fix", fix_for(problem, desk.level()).value().apply);
    }
    CHECK(codes == std::set<std::string>{"bad_target", "loose_ground", "missing_entity", "parent_cycle"});
    CHECK_FALSE(has_errors(desk.problems()));
    CHECK(desk.level().entities().size() == count);
    CHECK(desk.entity("pad").as<Pad>()->mode == PadMode::launch);
}

TEST_CASE("children follow a new id, and united solids") {
    Desk desk(two_planets({block("big", 0, 900, 200, 950), block("small", 190, 900, 250, 950),
                           child_of("small", {"gem", Pickup{}, {220, 880}})}));
    REQUIRE(set_entity_id(desk.state.document(), {"home"}, "earth").has_value());
    CHECK(desk.entity("spikes").parent == "earth");
    desk.select({{"big"}, {"small"}});
    desk.act("arrange.unite");
    CHECK(desk.entity("gem").parent == "big");
}

}  // namespace apsis::test
