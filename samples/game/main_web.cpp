// The game in a browser. The page, in web/page, is its window: it hands in what the tester does, and asks for each
// frame. web/page/player.d.ts declares to it what is bound here.
#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

#include <algorithm>
#include <utility>

#include "samples/game/abilities.h"
#include "samples/game/painting.h"

namespace apsis::game {
namespace {

struct PageSetting {
    std::string title;
    std::string bundle_folder;
    std::string user_folder;
    emscripten::val download;
};

Host browser_host(const emscripten::val& download) {
    const auto hand_over = [download](const std::string& name, const std::string& bytes) -> Result<std::string> {
        download(name, bytes);
        return "It is among your browser's downloads, as\n" + name;
    };
    return {.hand_over = hand_over, .can_quit = false, .has_text_field = true, .is_for_testers = true};
}

bool make_webgl_context() {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#view", &attributes);
    return context != 0 && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

class PagePlayer {
public:
    /// Each of these two returns why it failed, or nothing. Both must succeed before any other call.
    std::string open(const PageSetting& setting) {
        const Loaded<Campaign> campaign = Campaign::open(setting.bundle_folder);
        if (!campaign) return campaign.error;
        game_ = std::make_unique<Game>(*campaign, SavedGame(setting.user_folder + "/progress.json"),
                                       Simulation::load("/title.level.json").value);
        game_->playtest = SavedPlaytest(setting.user_folder + "/playtest.json");
        game_->host = browser_host(setting.download);
        game_->title = setting.title;
        std::ranges::replace(game_->title, '\n', ' ');
        game_->subtitle = "Your attempts are recorded, and stay on this device";
        game_->name = setting.title;
        game_->go_to(title_screen(*game_));
        return "";
    }

    /// It is called again when a lost context has come back, with nothing in it.
    std::string make_renderer() {
        if (emscripten_webgl_get_current_context() == 0 && !make_webgl_context())
            return "The game needs WebGL 2, which this browser lacks or has turned off.\n"
                   "Turn on its hardware acceleration, or open the page in another browser.";
        renderer_.reset();
        Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
        if (!renderer) return renderer.error().message;
        renderer_ = std::move(*renderer);
        return "";
    }

    void key(const std::string& place, bool down, bool repeat, bool shift) {
        events_.emplace_back(KeyEvent{place, place, down, repeat, {.shift = shift}});
    }
    void point(Vec2 at) { events_.emplace_back(MoveEvent{at}); }
    void button(bool down) { events_.emplace_back(ButtonEvent{.down = down}); }
    void look_away() { events_.emplace_back(FocusEvent{.focused = false}); }
    void finish_note(const std::string& text) { note_ = text; }
    void set_touch(bool is_in_use) { game_->is_played_by_touch = is_in_use; }

    void update(double seconds, Vec2 view, const Gamepad& pad) {
        Frame frame = devices_.read(std::exchange(events_, {}), pad, view, seconds);
        frame.finished_note = std::exchange(note_, std::nullopt);
        game_->update(frame);
    }
    void draw(Vec2 view, double density) { paint_game(*game_, *renderer_, view, density); }
    /// On any other screen it has been kept already.
    void keep_attempt() {
        if (game_->screen() == "play") game_->keep_attempt();
    }
    std::string screen() const { return std::string(game_->screen()); }
    Abilities abilities() const {
        const std::optional<Attempt>& attempt = game_->attempt;
        return attempt ? abilities_in(attempt->simulation) : Abilities{};
    }

private:
    std::unique_ptr<Game> game_;
    std::unique_ptr<Renderer> renderer_;
    Devices devices_;
    std::vector<WindowEvent> events_;
    std::optional<std::string> note_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(player) {
    emscripten::value_object<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
    emscripten::value_array<decltype(Gamepad::dpad)>("Dpad")
        .element(emscripten::index<Gamepad::up>())
        .element(emscripten::index<Gamepad::right>())
        .element(emscripten::index<Gamepad::down>())
        .element(emscripten::index<Gamepad::left>());
    emscripten::value_object<Gamepad>("Pad")
        .field("stick", &Gamepad::stick)
        .field("rightStick", &Gamepad::right_stick)
        .field("dpad", &Gamepad::dpad)
        .field("south", &Gamepad::south)
        .field("east", &Gamepad::east)
        .field("west", &Gamepad::west)
        .field("north", &Gamepad::north)
        .field("start", &Gamepad::start)
        .field("back", &Gamepad::back)
        .field("rightShoulder", &Gamepad::right_shoulder);
    emscripten::value_object<Abilities>("Abilities")
        .field("dash", &Abilities::dash)
        .field("grab", &Abilities::grab)
        .field("swap", &Abilities::swap);
    emscripten::value_object<PageSetting>("Setting")
        .field("title", &PageSetting::title)
        .field("bundleFolder", &PageSetting::bundle_folder)
        .field("userFolder", &PageSetting::user_folder)
        .field("download", &PageSetting::download);
    emscripten::class_<PagePlayer>("Player")
        .constructor()
        .function("open", &PagePlayer::open)
        .function("makeRenderer", &PagePlayer::make_renderer)
        .function("key", &PagePlayer::key)
        .function("point", &PagePlayer::point)
        .function("button", &PagePlayer::button)
        .function("lookAway", &PagePlayer::look_away)
        .function("finishNote", &PagePlayer::finish_note)
        .function("setTouch", &PagePlayer::set_touch)
        .function("update", &PagePlayer::update)
        .function("draw", &PagePlayer::draw)
        .function("keepAttempt", &PagePlayer::keep_attempt)
        .function("screen", &PagePlayer::screen)
        .function("abilities", &PagePlayer::abilities);
}

}  // namespace apsis::game
