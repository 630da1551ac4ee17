#pragma once

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>

#include "tests/support/levels.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"

namespace apsis::test {

/// A value in the editor's report. It is not of every type, so all but one of `flag`, `number` and `text` are blank.
struct Reported {
    explicit Reported(std::shared_ptr<const nlohmann::json> value);
    /// Null if there is no such member.
    std::unique_ptr<const Reported> find(const std::string& key) const;

    std::shared_ptr<const nlohmann::json> json;
    bool flag = false;
    double number = 0;
    std::string text;
};

Vec2 as_vector(const Reported& pair);

/// The real editor in a real window, driven through xdotool. It learns where things are from the editor's `--report`.
class Driver {
public:
    explicit Driver(const Names& arguments = {});
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    /// The last frame's report.
    const Reported& report();
    /// Fails the test if it does not come true within half a minute.
    void wait_until(const std::string& what, const std::function<bool()>& holds);
    bool has_ended();
    /// Kills the editor, as a crash would, and starts it again with no arguments.
    void crash_and_restart();
    double number(const std::string& field) { return report().find(field)->number; }
    /// Saves the level, which must be untitled or called "saved", and reads it back.
    Level saved_level();

    /// Sends input, and waits for the editor to have acted on it.
    void send(Names words);
    void key(const std::string& chord) { send({"key", chord}); }
    void type(const std::string& text) { send({"type", "--", text}); }

    /// On screen.
    Vec2 widget(const std::string& name);
    /// Where a point of the level is on screen, after panning to it if it is out of view.
    Vec2 place(Vec2 world);
    void click(Vec2 screen, const std::string& button = "1");
    void click(const std::string& name) { click(widget(name)); }
    void drag(Vec2 from, Vec2 to, const std::string& button = "1");
    /// Types a name into the file browser that is open or opening, and accepts it.
    void choose_file(const std::string& name);

    /// A field of the run that is being played.
    Reported play(const std::string& field);
    Vec2 player();

    Scratch scratch;

private:
    void start(const Names& arguments);
    void end();

    int process_ = 0;
    std::size_t read_ = 0;
    Reported report_{nullptr};
};

}  // namespace apsis::test
