#include "core/base/files.h"
#include "editor/commands/audit_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/review_words.h"
#include "editor/commands/solver_commands.h"
#include "editor/commands/verdicts.h"
#include "editor/view/audit_view.h"
#include "tests/editor/command.h"
#include "tests/editor/desk.h"
#include "tests/editor/shared_project.h"
#include "tests/support/check.h"
#include "tests/support/motion.h"
#include "tests/support/prefabs.h"

namespace apsis::test {
namespace {

struct AuditDesk : Desk {
    AuditDesk() { state.preferences.auto_audit = true; }
    explicit AuditDesk(const Level& level) : Desk(level) { state.preferences.auto_audit = true; }

    VerdictText verdict() const { return goal_verdict(state.findings, state.document().committed()); }
    VerdictText final_verdict() {
        editor.finish_jobs();
        return verdict();
    }
    Finding::Key first_finding() {
        editor.finish_jobs();
        const std::vector<ListedFinding> listed = listed_findings(state);
        REQUIRE_FALSE(listed.empty());
        return listed.front().finding->key;
    }
    template <class Wanted>
    std::vector<Wanted> shapes_drawn() const {
        Scene scene;
        draw_audit(scene, state, 1, {state.document(), nullptr});
        std::vector<Wanted> drawn;
        for (const auto& part : scene.parts) {
            for (const Shape& shape : *part) {
                if (const auto* wanted = std::get_if<Wanted>(&shape)) drawn.push_back(*wanted);
            }
        }
        return drawn;
    }
};

/// A shut hall, 320 px long, with a goal at its right end.
Entities short_hall() {
    return {spawn_at(),
            block("west", -96, -400, -64, 400),
            block("east", 256, -400, 288, 400),
            block("floor", -64, 0, 64, 400),
            block("on", 128, 0, 256, 400),
            {"exit", Goal{}, {224, -24}}};
}

Level hall_with_pit(double depth) {
    Entities entities = short_hall();
    entities.push_back(block("bottom", 64, depth, 128, 400));
    return flat(entities);
}

/// The goal is on a ledge, which is in a prefab. The tuning is shared.
std::string write_ledge_level(const Scratch& folder, const std::string& name, int height, int goal_lift = 24) {
    folder.write(name + ".prefab.json",
                 prefab_text(R"({"id": "rock", "kind": "solid", "points": [[0, 0], [128, 0], [128, 400], [0, 400]]})"));
    const std::string top = std::to_string(-height);
    return folder.write(name + ".level.json",
                        level_text(R"("gravity": [0, 1500], "player": {"base": "hero.player.json"},
        "entities": [{"id": "start", "kind": "spawn", "position": [0, -17]},
        {"id": "floor", "kind": "solid", "points": [[-96, -600], [-64, -600], [-64, 0], [256, 0], [256, -600], [288, -600], [288, 64], [-96, 64]]},
        {"id": "ledge", "kind": "instance", "prefab": ")" +
                                   name + R"(.prefab.json", "position": [128, )" + top + R"(]},
        {"id": "exit", "kind": "goal", "position": [224, )" +
                                   std::to_string(-height - goal_lift) + "]}]"));
}

void write_jump_height(const Scratch& folder, int height) {
    folder.write(hero_file, player_text(R"("jump": {"height": )" + std::to_string(height) + "}"));
}

/// The levels `low`, `high`, which needs nearly all of the jump, and `cliff`, whose goal is buried.
struct ReviewDesk : AuditDesk {
    ReviewDesk() {
        write_jump_height(scratch, 100);
        low = files::absolute(write_ledge_level(scratch, "low", 24));
        high = files::absolute(write_ledge_level(scratch, "high", 90));
        cliff = files::absolute(write_ledge_level(scratch, "cliff", 400, -100));
        world = scratch.write("game.world.json", R"({"format": "apsis-world", "version": 1, "levels": [
            {"id": "low", "path": "low.level.json"}, {"id": "high", "path": "high.level.json"},
            {"id": "cliff", "path": "cliff.level.json"}]})");
        open(low);
    }

    const ReviewedLevel& review_of(const std::string& path) {
        editor.finish_jobs();
        return state.findings.world.at(path);
    }

    std::string low;
    std::string high;
    std::string cliff;
    std::string world;
};

TEST_CASE("a trap is the verdict; it is shaded, watched, played from and marked as meant") {
    AuditDesk desk(hall_with_pit(300));
    CHECK(desk.final_verdict().headline == "Beatable, but 1 trap");
    CHECK(desk.verdict().mood == VerdictText::Mood::bad);
    const Finding::Key trap = desk.first_finding();

    desk.state.tab().camera.size = {800, 400};
    desk.editor.run(show_verdict);
    CHECK(desk.state.screen.bottom_panel == BottomPanel::audit);
    CHECK(desk.state.tab().camera.visible().contains(trap.place));
    CHECK_FALSE(desk.shapes_drawn<RoundBox>().empty());
    for (int frame = 0; frame < 300; ++frame) desk.editor.advance(0.05);
    desk.editor.finish_jobs();
    CHECK_NEAR(desk.state.tab().playback()->at_playhead.player.body.centre.y, 300 - tall, 1);

    desk.editor.run([&](EditorState& state) { play_from_finding(state, trap); });
    REQUIRE(desk.state.play() != nullptr);
    CHECK_NEAR(desk.state.play()->state().player.body.centre.y, 300 - tall, 1);

    const std::string before = desk.text();
    desk.editor.run([&](EditorState& state) { mark_as_meant(state, trap, Intent::trap); });
    desk.editor.catch_up();
    CHECK(listed_findings(desk.state).empty());
    CHECK(desk.final_verdict().mood == VerdictText::Mood::good);
    desk.key("Ctrl+Z");
    CHECK(desk.text() == before);
}

TEST_CASE("a carried trap's shading goes with it on the time slider, and so does the marker that means it") {
    const Level still = hall_with_pit(300);
    Entities entities{{"lift", Mover{.path = {{120, 0}}, .speed = 120}}};
    for (const Entity& entity : still.entities()) entities.push_back(child_of("lift", entity));
    AuditDesk desk(flat(entities));
    const Finding::Key trap = desk.first_finding();
    REQUIRE(trap.sort == Finding::Sort::trap);
    desk.state.tab().camera.size = {2000, 2000};
    const double at_rest = desk.shapes_drawn<RoundBox>().at(0).box.pose.position.x;
    desk.state.document().set_moment(30);
    CHECK_NEAR(desk.shapes_drawn<RoundBox>().at(0).box.pose.position.x - at_rest, 60, 0.01);

    desk.editor.run([&](EditorState& state) { mark_as_meant(state, trap, Intent::trap); });
    CHECK(desk.selected().parent == "lift");
    CHECK(desk.final_verdict().mood == VerdictText::Mood::good);
}

TEST_CASE("findings from before an edit never pass for current, and art starts no audit") {
    AuditDesk desk(hall_with_pit(300));
    const Finding::Key trap = desk.first_finding();
    desk.state.tab().camera.size = {2000, 2000};
    CHECK_FALSE(desk.shapes_drawn<RoundBox>().empty());
    const std::shared_ptr<const AuditAnswer> answer = desk.state.findings.audit.answer;
    desk.select({{"exit"}});
    desk.set("skin", std::string("none"));
    desk.editor.catch_up();
    CHECK(desk.state.findings.audit.answer == answer);

    desk.select({{"bottom"}});
    desk.set("position", desk.entity("bottom").position - Vec2{0, 260});
    desk.editor.catch_up();
    CHECK(desk.verdict().mood == VerdictText::Mood::waiting);
    CHECK(desk.shapes_drawn<RoundBox>().empty());
    CHECK(listed_findings(desk.state).at(0).is_stale);
    desk.editor.run([&](EditorState& state) { play_from_finding(state, trap); });
    CHECK(desk.state.play() == nullptr);
    CHECK(desk.final_verdict().mood == VerdictText::Mood::good);
    CHECK(listed_findings(desk.state).empty());
    CHECK_FALSE(desk.editor.busy());

    desk.act("solver.audit");
    CHECK(desk.final_verdict().mood == VerdictText::Mood::unaudited);
}

TEST_CASE("a skip is a lesser finding until it is marked as required, and none once it is optional") {
    Level level = hall_with_pit(0);
    level.put({"plate", Button{}, {-40, -3}});
    level.put({"hatch", Door{}, {0, -300}});
    level.put(wire("line", {.from = {"plate"}, .to = {"hatch"}}));
    AuditDesk desk(level);
    CHECK(desk.final_verdict().headline == "Beatable, but 1 skip");
    CHECK(desk.verdict().mood == VerdictText::Mood::flawed);
    const auto mark = [&](Intent intent) {
        const Finding::Key skip = desk.first_finding();
        desk.editor.run([&](EditorState& state) { mark_as_meant(state, skip, intent); });
        CHECK(desk.entity("plate").intent == intent);
        return desk.final_verdict().mood;
    };
    CHECK(mark(Intent::required) == VerdictText::Mood::bad);
    CHECK(mark(Intent::optional) == VerdictText::Mood::good);
}

TEST_CASE("each piece of advice is a ghost, gives a route as one step, and changes no shared file") {
    AuditDesk desk;
    write_jump_height(desk.scratch, 100);
    desk.open(write_ledge_level(desk.scratch, "steep", 150));
    CHECK(desk.final_verdict().headline == "No route found");
    const std::shared_ptr<const AuditAnswer> answer = desk.state.findings.audit.answer;
    REQUIRE_FALSE(answer->audit->advice.empty());
    // The audit still holds after this, and applying its advice must not take the change back.
    desk.select({{"exit"}});
    desk.set("skin", std::string("none"));
    const std::string before = desk.text();

    for (const Finding& finding : answer->findings) {
        CAPTURE(finding.title);
        desk.editor.catch_up();
        desk.editor.run([&](EditorState& state) { show_finding(state, finding.key); });
        CHECK_FALSE(desk.shapes_drawn<Line>().empty());
        desk.editor.run([&](EditorState& state) { apply_advice(state, finding.key); });
        CHECK(desk.entity("exit").skin == "none");
        CHECK(desk.state.tab().unsaved_files.empty());
        const Level saved = read_level(desk.text(), desk.state.document().path()).value().level;
        CHECK(run_replay(CompiledLevel(saved), answer->audit->advice[finding.index].replay).state.won);
        desk.key("Ctrl+Z");
        CHECK(desk.text() == before);
    }
}

TEST_CASE_FIXTURE(ReviewDesk, "the world's levels are searched only for its panel, and again only once they change") {
    CHECK_FALSE(review_of(high).verdict);
    state.screen.bottom_panel = BottomPanel::world;
    CHECK(verdict_of(review_of(high)).mood == VerdictText::Mood::good);
    CHECK(rating_of(review_of(high)) > 0);
    CHECK(verdict_of(review_of(cliff)).headline == "Cannot be beaten");
    CHECK(review_of(low).audit == state.findings.audit.answer->audit);

    const std::shared_ptr<const Audit> kept = review_of(high).audit;
    show(*this, cliff);
    select({{"exit"}});
    set("position", Vec2{64, -24});
    show(*this, low);
    CHECK(review_of(cliff).verdict == Verdict::solved);
    CHECK(review_of(high).audit == kept);

    scratch.write("high.level.json", "{");
    editor.look_at_disk();
    CHECK(verdict_of(review_of(high)).headline == "Has errors");
}

TEST_CASE_FIXTURE(ReviewDesk, "a change to a shared tuning names the levels that it broke, and no others") {
    state.preferences.auto_audit = false;
    editor.finish_jobs();
    edit_settings(state.editing(), "height", [](Settings& settings) { settings.player.jump.height = 40; });
    CHECK(review_of(high).tuning_broke);
    CHECK(review_of(cliff).verdict == Verdict::impossible);
    CHECK_FALSE(review_of(cliff).tuning_broke);
    REQUIRE(problems().size() == 1);
    CHECK(has(problems()[0].message, "no route is found through \"high\""));

    key("Ctrl+Z");
    CHECK(review_of(high).verdict == Verdict::solved);
    CHECK(problems().empty());
}

TEST_CASE_FIXTURE(ReviewDesk, "an export warns of a level with no route, and a picture does not") {
    state.preferences.auto_solve = false;
    act("file.export_world");
    choose("all");
    CHECK(state.notice.text == "Exported, but no route was found through cliff.");
    act("file.export");
    choose("one");
    CHECK(state.notice.text.starts_with("Exported to"));
    show(*this, cliff);
    act("file.export");
    choose("other");
    CHECK(has(state.notice.text, "cannot be beaten"));

    const Called bundle = apsis_command({"export", world, "--to", "bundle", "--out", scratch.path("b"), "--strict"});
    CHECK(bundle.status == 0);
    CHECK(has(bundle.err, "cliff.level.json: warning: the level cannot be beaten"));
    CHECK_FALSE(has(bundle.err, "low.level.json"));
    CHECK(apsis_command({"export", cliff, "--to", "svg", "--out", scratch.path("cliff.svg")}).err.empty());
}

}  // namespace
}  // namespace apsis::test
