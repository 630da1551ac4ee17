#include <thread>

#include "apsis/apsis.h"
#include "core/format/level_file.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/controller/game_process.h"
#include "editor/controller/preferences_file.h"
#include "tests/editor/desk.h"
#include "tests/support/sample_project.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The sample project's first level, in an editor whose games are only noted.
struct GameDesk : Desk {
    explicit GameDesk(const std::string& command) {
        state.folders.state = scratch.path("my state");
        editor.host.start_game = [this](const Names& arguments) { return editor.host.start_command({arguments}); };
        editor.host.start_command = [this](const StartGame& game) {
            started.push_back(game);
            return Result<>();
        };
        editor.host.take_game_end = [this] { return std::exchange(end, std::nullopt); };
        open(write_sample_project(scratch) + "/levels/one.level.json");
        editor.advance(0);
        set_command(command);
    }

    void set_command(const std::string& command) {
        editor.run([&](EditorState& now) { change_project(now, [&](Project& project) { project.run = command; }); });
    }
    std::string bundle() const { return scratch.path("my state/run-in-game"); }
    std::string exported_hash() const { return level_hash(load_level(bundle())->level); }

    std::vector<StartGame> started;
    std::optional<GameEnd> end;
};

/// Gives up after ten seconds.
bool comes_true(const std::function<bool()>& condition) {
    for (int look = 0; look < 1000; ++look) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

GameEnd end_of_game(GameProcess& game) {
    std::optional<GameEnd> end;
    REQUIRE(comes_true([&] {
        end = game.take_end();
        return end.has_value();
    }));
    return end.value_or(GameEnd{});
}

}  // namespace

TEST_CASE("a project's command runs only once it is approved, and is asked about again when it changes") {
    GameDesk desk("./game --from {bundle} {level}");
    desk.key("Shift+F5");
    CHECK(has(std::get<Question>(desk.state.dialogs.prompts.at(0)).text, "./game --from {bundle} {level}"));
    desk.editor.run(accept_prompt);
    desk.answer_with("Cancel");
    CHECK(desk.started.empty());

    desk.key("Shift+F5");
    desk.answer_with("Run it");
    REQUIRE(desk.started.size() == 1);
    CHECK(desk.started[0].program == "./game");
    CHECK(desk.started[0].folder == desk.scratch.path("game"));
    CHECK(desk.started[0].arguments == Names{"--from", desk.bundle(), desk.bundle() + "/levels/one.level.json"});
    desk.key("Shift+F5");
    CHECK(desk.started.size() == 2);

    REQUIRE(save_preferences(desk.state.preferences, desk.scratch.path("p.json")).has_value());
    CHECK(load_preferences(desk.scratch.path("p.json"))->approved_commands.size() == 1);
    desk.set_command("./other");
    desk.key("Shift+F5");
    CHECK(has(desk.question(), "Run the project's command?"));
    CHECK(desk.started.size() == 2);
}

TEST_CASE("a running game gets each save of its level, of a shared file and of a picture, until it ends") {
    GameDesk desk("");
    desk.key("Shift+F5");
    Simulation game = *Simulation::load(desk.bundle());
    desk.change();
    CHECK_FALSE(desk.editor.look_at_game());
    desk.key("Ctrl+S");
    CHECK(desk.editor.look_at_game());
    CHECK(desk.exported_hash() == level_hash(desk.level()));
    CHECK(game.reload_if_changed()->level);
    CHECK_FALSE(desk.editor.look_at_game());

    desk.scratch.write("game/hero.player.json", file_text("player", R"("radius": 7)"));
    CHECK(desk.editor.look_at_game());
    CHECK_FALSE(game.reload_if_changed()->pictures);
    CHECK(game.player().radius == 7);
    desk.scratch.write("game/art/flat.png", desk.scratch.read("game/art/flat.png") + " ");
    CHECK(desk.editor.look_at_game());
    CHECK(game.reload_if_changed()->pictures);

    desk.end = GameEnd{.seconds = 30};
    desk.change();
    desk.key("Ctrl+S");
    desk.editor.look_at_game();
    CHECK(desk.exported_hash() != level_hash(desk.level()));
    CHECK(desk.started.size() == 1);
}

TEST_CASE("a save with errors leaves the game its level, and says so once") {
    GameDesk desk("");
    desk.key("Shift+F5");
    const std::string hash = desk.exported_hash();
    desk.select({{"spawn"}});
    desk.key("Delete");
    desk.key("Ctrl+S");
    CHECK(desk.editor.look_at_game());
    CHECK(has(desk.state.notice.text, "The game keeps the level that it has."));
    CHECK(desk.exported_hash() == hash);
    CHECK_FALSE(desk.editor.look_at_game());
    desk.key("Ctrl+Z");
    desk.change();
    desk.key("Ctrl+S");
    CHECK(desk.editor.look_at_game());
    CHECK(desk.exported_hash() == level_hash(desk.level()));
}

TEST_CASE("a game that fails says why, and a command that only launches one still gets saves") {
    GameDesk desk("");
    desk.key("Shift+F5");
    desk.end = GameEnd{.seconds = 0.3};
    desk.editor.look_at_game();
    CHECK(desk.state.game.has_value());
    desk.end = GameEnd{"It has no window.", 0.3};
    desk.editor.look_at_game();
    CHECK(has(desk.question(), "The game failed"));
    CHECK_FALSE(desk.state.game.has_value());
}

TEST_CASE("a real command runs in its folder, and a failure gives the end of its output") {
    const Scratch scratch;
    GameProcess game(scratch.path("log"));
    scratch.write("game.sh", "seq 100; echo \"$1\" >&2; exit 3");
    REQUIRE(game.start({{"game.sh", "a $b; c"}, "sh", scratch.folder()}).has_value());
    const std::string failure = end_of_game(game).failure;
    CHECK(has(failure, "status 3"));
    CHECK(has(failure, "\n\n94\n95\n96\n97\n98\n99\n100\na $b; c\n"));
    CHECK_FALSE(game.take_end().has_value());

    CHECK(has(game.start({{}, "apsis-no-such-game", scratch.folder()}).error().message, "on the PATH"));
    CHECK(has(game.start({{}, "./game.sh", scratch.folder()}).error().message, "Permission denied"));
}

TEST_CASE("a command may name a program that lies beside the editor") {
    const Scratch scratch;
    GameProcess game(scratch.path("log"));
    REQUIRE(game.start({{}, "c_drawing_test", scratch.folder()}).has_value());
    CHECK(has(end_of_game(game).failure, "c_drawing_test ended with status"));
}

TEST_CASE("starting a game again stops the last one, and what that has started") {
    const Scratch scratch;
    GameProcess game(scratch.path("log"));
    scratch.write("child.sh", "trap 'touch stopped; exit' TERM; touch started; sleep 20 & wait");
    scratch.write("game.sh", "sh child.sh & wait");
    REQUIRE(game.start({{"game.sh"}, "sh", scratch.folder()}).has_value());
    REQUIRE(comes_true([&] { return files::exists(scratch.path("started")); }));
    CHECK_FALSE(game.take_end().has_value());
    REQUIRE(game.start({{}, "true", scratch.folder()}).has_value());
    CHECK(comes_true([&] { return files::exists(scratch.path("stopped")); }));
    CHECK(end_of_game(game).failure.empty());
}
