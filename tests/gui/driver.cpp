#include "tests/gui/driver.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "core/base/text.h"
#include "core/format/level_file.h"

namespace apsis::test {
namespace {

using namespace std::chrono_literals;

Names move_to(Vec2 screen) {
    return {"mousemove", number_text(screen.x, 0), number_text(screen.y, 0)};
}

Names operator+(Names first, const Names& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

Reported::Reported(std::shared_ptr<const nlohmann::json> value)
    : json(value ? std::move(value) : std::make_shared<nlohmann::json>()) {
    if (json->is_boolean()) flag = json->get<bool>();
    if (json->is_number()) number = json->get<double>();
    if (json->is_string()) text = json->get<std::string>();
}

std::unique_ptr<const Reported> Reported::find(const std::string& key) const {
    if (!json->contains(key)) return nullptr;
    return std::make_unique<Reported>(std::shared_ptr<const nlohmann::json>(json, &json->at(key)));
}

Vec2 as_vector(const Reported& pair) {
    return {pair.json->at(0).get<double>(), pair.json->at(1).get<double>()};
}

Driver::Driver(const Names& arguments) {
    // The solver's answers would bring frames that no input has asked for.
    scratch.write(".config/apsis/preferences.json",
                  R"({"format": "apsis-preferences", "version": 1, "auto_solve": false, "auto_audit": false})");
    start(arguments);
    if (report().find("widgets")->find("welcome.show")) key("Escape");
}

void Driver::start(const Names& arguments) {
    read_ = 0;
    report_ = Reported(nullptr);
    const std::string log = scratch.write(".report", "");
    process_ = start_program(Names{APSIS_EDITOR, "--report"} + arguments, [&] {
        setenv("XDG_CONFIG_HOME", scratch.path(".config").c_str(), 1);
        setenv("XDG_STATE_HOME", scratch.path(".state").c_str(), 1);
        if (chdir(scratch.folder().c_str()) != 0 || dup2(open(log.c_str(), O_WRONLY), STDOUT_FILENO) < 0) _exit(127);
    });
    wait_until("the first frame", [&] { return report().find("frame") != nullptr; });
    send(move_to({700, 20}) + move_to({710, 20}));
}

Driver::~Driver() {
    // A test that failed may have left a button or a key down.
    run_program({"xdotool", "mouseup", "1", "mouseup", "2", "keyup", "Right", "space"});
    end();
}

void Driver::crash_and_restart() {
    end();
    start({});
}

Level Driver::saved_level() {
    key("ctrl+s");
    if (!report().find("prompt")->text.empty()) choose_file("saved");
    return load_level(scratch.path("saved.level.json")).value().level;
}

void Driver::end() {
    if (has_ended()) return;
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

bool Driver::has_ended() {
    if (process_ != 0 && waitpid(process_, nullptr, WNOHANG) != 0) process_ = 0;
    return process_ == 0;
}

const Reported& Driver::report() {
    std::ifstream log(scratch.path(".report"));
    log.seekg(static_cast<std::streamoff>(read_));
    std::string last;
    for (;;) {
        std::string line;
        std::getline(log, line);
        if (!log.good()) break;  // A line with no end is still being written.
        read_ += line.size() + 1;
        last = line;
    }
    if (!last.empty()) report_ = Reported(std::make_shared<nlohmann::json>(nlohmann::json::parse(last)));
    return report_;
}

void Driver::wait_until(const std::string& what, const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    for (; !holds(); std::this_thread::sleep_for(5ms)) {
        const bool gave_up = has_ended() ? !holds() : std::chrono::steady_clock::now() > deadline;
        if (gave_up)
            FAIL("Waited in vain for ", what, std::string(process_ == 0 ? ": the editor has ended" : ""),
                 ". Its last report: ", report_.json->dump().substr(0, 400));
    }
}

void Driver::send(Names words) {
    const double before = report().find("frame")->number;
    words.insert(words.begin(), "xdotool");
    REQUIRE(run_program(words) == 0);
    // A frame may have been under way while the input was sent, so a settled one counts only if no other follows at
    // once.
    double settled_at = 0;
    wait_until("the input to be taken", [&] {
        std::this_thread::sleep_for(25ms);
        const double frame = report().find("frame")->number;
        const bool settled = frame > before && report_.find("settled")->flag;
        const bool playing = !report_.find("play")->json->is_null();
        const bool is_still = frame == settled_at;
        if (settled) settled_at = frame;
        return has_ended() || (settled && (playing || is_still));
    });
}

Vec2 Driver::widget(const std::string& name) {
    wait_until("the widget " + name, [&] { return report().find("widgets")->find(name) != nullptr; });
    return as_vector(*report_.find("widgets")->find(name));
}

Vec2 Driver::place(Vec2 world) {
    const Vec2 middle = widget("viewport");
    const Vec2 offset = (world - as_vector(*report().find("view_centre"))) * report_.find("zoom")->number;
    const Vec2 reach = Box{{-480, -220}, {480, 140}}.nearest(offset);
    if (reach == offset) return middle + offset;
    drag(middle + reach / 2, middle - reach / 2, "2");
    return place(world);
}

void Driver::click(Vec2 screen, const std::string& button) {
    send(move_to(screen) + Names{"click", button});
}

void Driver::drag(Vec2 from, Vec2 to, const std::string& button) {
    send(move_to(from) + Names{"mousedown", button} + move_to(lerp(from, to, 0.5)));
    send(move_to(to) + Names{"mouseup", button});
}

void Driver::choose_file(const std::string& name) {
    widget("browser.name");
    type(name);
    key("Return");
    wait_until("the browser to close", [&] { return has_ended() || report().find("prompt")->text.empty(); });
}

Reported Driver::play(const std::string& field) {
    wait_until("play", [&] { return report().find("play")->find(field) != nullptr; });
    return *report_.find("play")->find(field);
}

Vec2 Driver::player() {
    return as_vector(play("position"));
}

}  // namespace apsis::test
