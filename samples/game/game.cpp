#include "samples/game/game.h"

#include <utility>
#include "core/base/files.h"

namespace apsis::game {
namespace {

std::string missing_picture(const Simulation& level) {
    const Scene scene = level.draw(level.extent());
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            const auto* picture = std::get_if<Picture>(&shape);
            if (picture && !files::exists(picture->path)) return "A picture is missing:\n" + picture->path;
        }
    }
    return "";
}

}  // namespace

Game::Game(Campaign levels, SavedGame saved, std::optional<Simulation> scenery, bool trial)
    : campaign(std::move(levels)),
      is_trial(trial),
      progress(std::move(saved)),
      screen_(splash_screen()),
      scenery_(std::move(scenery)) {}

void Game::update(const Frame& frame) {
    view_ = frame.view;
    if (frame.closing) finished = true;
    if (!frame.commands.empty() || frame.clicked) complaint.clear();
    take_next_screen();
    const bool was_playing = screen() == "play";
    if (was_playing || screen() == "pause") follow_files();
    screen_->update(*this, frame);
    take_next_screen();
    if (was_playing && (finished || screen() != "play")) keep_attempt();
}

void Game::take_next_screen() {
    if (!next_) return;
    if (std::exchange(next_is_aside_, false)) waiting_.push_back(std::move(screen_));
    screen_ = std::move(next_);
}

void Game::go_aside(std::unique_ptr<Screen> screen) {
    next_ = std::move(screen);
    next_is_aside_ = true;
}

void Game::go_back() {
    if (next_) return;
    next_ = std::move(waiting_.back());
    waiting_.pop_back();
}

void Game::keep_attempt() {
    if (attempt) playtest.keep(attempt->simulation, PlaytestLog::Ending::gave_up);
}

void Game::start_again() {
    playtest.keep(attempt->simulation, PlaytestLog::Ending::restarted);
    attempt->simulation.restart();
    attempt->pilot.settle(attempt->simulation);
    playtest.begin(attempt->simulation, campaign.levels[attempt->level].id);
}

void Game::follow_files() {
    const Loaded<Reloaded> reloaded = attempt->simulation.reload_if_changed();
    if (!reloaded) complaint = "The level has changed, but cannot be played:\n" + reloaded.error;
    if (!reloaded || !reloaded->level) return;
    complaint.clear();
    ++attempt->reloads;
    if (reloaded->pictures) has_stale_pictures = true;
    Simulation at_start = attempt->simulation;
    at_start.restart();
    attempt->stars_in_level = at_start.pickups_left();
}

std::vector<Canvas::Layer> Game::present(Vec2 view) const {
    Canvas canvas(view);
    screen_->present(*this, canvas);
    std::string notice = complaint;
    // Trouble with the saved progress lasts, so it is not shown over play.
    if (notice.empty() && screen() != "play") notice = progress.trouble();
    if (notice.empty() && screen() == "playtest") notice = playtest.trouble();
    if (!notice.empty()) {
        const Vec2 middle = PagePlace{{0, 318}, {0, 578}}.in(view);
        canvas.box({middle - Vec2{620, 36}, middle + Vec2{620, 36}}, ink::night.faded(0.95));
        canvas.text(middle, notice, 20, ink::coral);
    }
    return canvas.finish();
}

bool Game::play(std::size_t level) {
    Loaded<Simulation> loaded = Simulation::load(campaign.levels[level].path);
    complaint = loaded.error;
    if (!loaded) return false;
    complaint = missing_picture(*loaded);
    has_stale_pictures = true;
    const int stars = loaded->pickups_left();
    const Vec2 view = level_view(view_);
    attempt.emplace(Attempt{level, std::move(*loaded), Pilot(view, play_zoom(view)), stars});
    attempt->pilot.camera_turns = progress.camera_turns();
    attempt->pilot.settle(attempt->simulation);
    playtest.begin(attempt->simulation, campaign.levels[level].id);
    go_to(play_screen());
    return true;
}

Vec2 Game::level_view(Vec2 window) const {
    // As a share of its width. A room fills the view, so a taller one would show too little ahead.
    constexpr double tallest = 1.25;
    return is_played_by_touch ? Vec2{window.x, std::min(window.y, window.x * tallest)} : window;
}

bool Game::is_open(std::size_t level) const {
    constexpr int open_unwon_levels = 3;  // So that one level that is too hard does not stop the player.
    if (record_of(level)) return true;
    int unwon_before = 0;
    for (std::size_t i = 0; i < level; ++i) {
        if (!record_of(i)) ++unwon_before;
    }
    return unwon_before < open_unwon_levels;
}

std::size_t Game::first_unwon() const {
    for (std::size_t i = 0; i < campaign.levels.size(); ++i) {
        if (!record_of(i)) return i;
    }
    return 0;
}

void Game::run_scenery(const Frame& frame) {
    // The creature jogs round its planet, and jumps at the end of each spell.
    constexpr double jogging = 0.7;
    constexpr int spell_ticks = 130;
    constexpr int ticks_before_jump = 105;
    if (!scenery_) return;
    scenery_ticks_ += std::min(frame.seconds, longest_frame) * Simulation::ticks_per_second;
    while (scenery_->tick() + 1 <= scenery_ticks_ && !scenery_->won()) {
        const bool jumps = scenery_->tick() % spell_ticks > ticks_before_jump;
        scenery_->step({.move = jogging, .jump = jumps});
    }
}

Pilot Game::onlooker() const {
    const double enlargement = Canvas::is_upright(view_) ? 0.9 : 1.3;
    Pilot pilot(view_, enlargement * Canvas::page_camera(view_).zoom);
    pilot.camera.centre = PagePlace{{-220, 0}, {0, 50}}.in(view_);  // The planet is then beside the menu, or above it.
    return pilot;
}

void Game::present_sky(Canvas& canvas) const {
    if (!scenery_) return;
    const Pilot pilot = onlooker();
    Scene scene = pilot.draw(*scenery_);
    scene.parts.resize(1);  // The sky is furthest back.
    canvas.scene(std::move(scene), pilot.camera);
}

void Game::present_scenery(Canvas& canvas) const {
    if (!scenery_) return;
    present_sky(canvas);
    const Camera camera = onlooker().camera;
    const double blend = scenery_ticks_ - scenery_->tick();
    canvas.scene(scenery_->draw(camera.visible(), blend), camera);
}

void fit_to_window(Game& game, const Frame& frame) {
    Pilot& pilot = game.attempt->pilot;
    pilot.camera.size = game.level_view(frame.view);
    pilot.zoom = play_zoom(pilot.camera.size);
    pilot.camera_turns = game.progress.camera_turns();
}

void present_level(const Attempt& attempt, Canvas& canvas, double veil) {
    canvas.scene(attempt.pilot.draw(attempt.simulation), attempt.pilot.camera);
    if (veil > 0) canvas.box(canvas.window().grown(2), ink::night.faded(veil), 0);
}

std::string title_of(const Simulation& level, const Campaign::Entry& entry) {
    return level.name().empty() ? entry.id : std::string(level.name());
}

}  // namespace apsis::game
