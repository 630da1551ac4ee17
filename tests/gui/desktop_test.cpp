#include <fcntl.h>
#include <unistd.h>

#include "core/format/level_file.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// X11's numbers for the keys in these places. xdotool would look a key's name up in the remapped keyboard.
const std::string caps_lock_key = "66";
const std::string left_ctrl_key = "37";
const std::string left_logo_key = "133";

/// Remaps the keyboard of the tests' own display, for as long as it lives.
struct RemappedKeyboard {
    explicit RemappedKeyboard(const std::string& option) {
        // X gives a keyboard its map anew when it is first used, so it is used first.
        REQUIRE(run_program({"xdotool", "key", "Shift_L"}) == 0);
        REQUIRE(run_program({"setxkbmap", "-option", "", "-option", option}) == 0);
    }
    RemappedKeyboard(const RemappedKeyboard&) = delete;
    RemappedKeyboard& operator=(const RemappedKeyboard&) = delete;
    ~RemappedKeyboard() {
        run_program({"xdotool", "keyup", caps_lock_key, left_ctrl_key, left_logo_key});
        run_program({"setxkbmap", "-option", ""});
    }
};

Names pointer_to(Vec2 screen) {
    return {"mousemove", std::to_string(std::lround(screen.x)), std::to_string(std::lround(screen.y))};
}

/// A level with one pickup, at the origin.
std::string write_small_level(const Scratch& scratch) {
    std::string path = scratch.path("small.level.json");
    REQUIRE(save_level(flat({spawn_at({-200, 83}), block("floor", -400, 100, 400, 164), {"star", Pickup{}}}), path));
    return path;
}

/// Drags the pickup to a place that is off the grid. `halfway` is sent while the mouse is down. Returns how far off the
/// grid the pickup ends up.
double off_grid_after_drag(Driver& editor, const std::string& path, const Names& halfway) {
    constexpr double grid = 16;
    const Vec2 from = editor.place({0, 0});
    const Vec2 to = editor.place({5 * grid + 5, 0});
    editor.send(pointer_to(from));
    editor.send({"mousedown", "1"});
    editor.send(pointer_to(lerp(from, to, 0.5)));
    editor.send(halfway);
    editor.send(pointer_to(to));
    editor.send({"mouseup", "1"});
    editor.send({"keyup", caps_lock_key, left_logo_key});
    editor.key("ctrl+s");
    const double x = load_level(path).value().level.entities().find("star")->position.x;
    editor.key("ctrl+z");
    return std::abs(std::remainder(x, grid));
}

/// What the editor prints as errors while it starts and draws one frame.
std::string warnings_at_start(const Scratch& scratch, const std::string& mappings_variable) {
    const std::string log = scratch.write("errors", "");
    const int status = run_program({APSIS_EDITOR, "--screenshot", scratch.path("shot.png")}, [&] {
        setenv("XDG_CONFIG_HOME", scratch.folder().c_str(), 1);
        setenv("SDL_GAMECONTROLLERCONFIG", mappings_variable.c_str(), 1);
        const int file = open(log.c_str(), O_WRONLY);
        dup2(file, STDERR_FILENO);
    });
    CHECK(status == 0);
    return scratch.read("errors");
}

}  // namespace

TEST_CASE("a shortcut works with whichever key has been made Ctrl") {
    for (const auto& [option, ctrl_key] :
         {std::pair("ctrl:nocaps", caps_lock_key), std::pair("altwin:ctrl_win", left_logo_key)}) {
        INFO(std::string(option));
        const RemappedKeyboard keyboard(option);
        const Scratch scratch;
        Driver editor({write_small_level(scratch)});
        editor.send({"keydown", ctrl_key, "key", "a", "keyup", ctrl_key});
        CHECK(editor.number("selected") == 3);
        // Once it is let go, a key is a plain key again.
        editor.key("Delete");
        CHECK(editor.number("entities") == 0);
    }
}

TEST_CASE("the key marked Ctrl is not Ctrl once it has been made Caps Lock") {
    const RemappedKeyboard keyboard("ctrl:swapcaps");
    const Scratch scratch;
    Driver editor({write_small_level(scratch)});
    editor.send({"keydown", left_ctrl_key, "key", "a", "keyup", left_ctrl_key, "key", left_ctrl_key});
    CHECK(editor.number("selected") == 0);
}

TEST_CASE("Caps Lock as Ctrl suspends snapping, from the middle of a drag and until it is let go") {
    const RemappedKeyboard keyboard("ctrl:nocaps");
    const Scratch scratch;
    const std::string path = write_small_level(scratch);
    Driver editor({path});
    CHECK(off_grid_after_drag(editor, path, {"keydown", caps_lock_key}) > 2);
    CHECK(off_grid_after_drag(editor, path, {"key", caps_lock_key}) == 0);
}

TEST_CASE("a remapped modifier that is down before a click is seen, though it has never been used") {
    const RemappedKeyboard keyboard("altwin:ctrl_win");
    const Scratch scratch;
    const std::string path = write_small_level(scratch);
    Driver editor({path});
    editor.send({"keydown", left_logo_key});
    CHECK(off_grid_after_drag(editor, path, {"mousemove_relative", "1", "0"}) > 2);
}

TEST_CASE("the editor's window has the class that its .desktop file is named by") {
    const Driver editor;
    CHECK(run_program({"xdotool", "search", "--class", "^apsis-editor$"}) == 0);
}

TEST_CASE("gamepad mappings come from the user's file and from SDL's variable, and a bad line is named") {
    const std::string good = "03000000aaaa0000bbbb000011010000,Test pad,a:b0,b:b1,leftx:a0,lefty:a1,platform:Linux,\n";
    const std::string bad = "0300,Short GUID,a:b0,\n";
    const Scratch scratch;
    scratch.write("apsis/gamecontrollerdb.txt", "# A comment\n" + good);
    CHECK_FALSE(has(warnings_at_start(scratch, good), "gamepad mapping"));

    scratch.write("apsis/gamecontrollerdb.txt", "# A comment\n" + good + bad);
    const std::string warnings = warnings_at_start(scratch, bad + good);
    CHECK(has(warnings, "gamecontrollerdb.txt: line 3 is not a gamepad mapping"));
    CHECK(has(warnings, "SDL_GAMECONTROLLERCONFIG: line 1 is not a gamepad mapping"));
}
