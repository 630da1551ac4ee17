#include "samples/game/game.h"

#include <filesystem>

namespace apsis::game {
namespace {

std::string missing_picture(const Simulation& level) {
    for (const auto& part : level.draw(level.extent()).parts) {
        for (const Shape& shape : *part) {
            const auto* picture = std::get_if<Picture>(&shape);
            std::error_code unseen;
            if (picture && !std::filesystem::exists(picture->path, unseen))
                return "A picture is missing:\n" + picture->path;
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
    finished = finished || frame.closing;
    if (!frame.commands.empty() || frame.clicked) complaint.clear();
    if (next_) screen_ = std::move(next_);
    screen_->update(*this, frame);
    if (next_) screen_ = std::move(next_);
}

std::vector<Canvas::Layer> Game::present(Vec2 view) const {
    Canvas canvas(view);
    screen_->present(*this, canvas);
    const std::string& said = complaint.empty() && screen() != "play" ? progress.trouble() : complaint;
    if (!said.empty()) {
        canvas.box({{-620, 282}, {620, 354}}, ink::night.faded(0.95));
        canvas.text({0, 318}, said, 20, ink::coral);
    }
    return canvas.finish();
}

bool Game::play(std::size_t level) {
    Loaded<Simulation> loaded = Simulation::load(campaign.levels[level].path);
    complaint = loaded.error;
    if (!loaded) return false;
    complaint = missing_picture(*loaded);
    const int stars = loaded->pickups_left();
    attempt.emplace(Attempt{level, std::move(*loaded), Pilot(view_, play_zoom(view_)), stars});
    attempt->pilot.camera_turns = progress.camera_turns();
    attempt->pilot.settle(attempt->simulation);
    go_to(play_screen());
    return true;
}

bool Game::is_open(std::size_t level) const {
    int unwon_before = 0;
    for (std::size_t i = 0; i < level; ++i) unwon_before += record_of(i) ? 0 : 1;
    return unwon_before < 3 || record_of(level);
}

std::size_t Game::first_unwon() const {
    for (std::size_t i = 0; i < campaign.levels.size(); ++i) {
        if (!record_of(i)) return i;
    }
    return 0;
}

void Game::run_scenery(const Frame& frame) {
    scenery_ticks_ += std::min(frame.seconds, 0.1) * Simulation::ticks_per_second;
    while (scenery_ && scenery_->tick() + 1 <= scenery_ticks_ && !scenery_->won())
        scenery_->step({.move = 0.7, .jump = scenery_->tick() % 130 > 105});
}

void Game::present_scenery(Canvas& canvas, bool whole) const {
    if (!scenery_) return;
    Pilot onlooker(view_, 1.3 * Canvas::page_camera(view_).zoom);
    onlooker.camera.centre = {-220, 0};
    Scene scene = onlooker.draw(*scenery_);
    scene.parts.resize(1);
    canvas.scene(scene, onlooker.camera);
    if (whole)
        canvas.scene(scenery_->draw(onlooker.camera.visible(), scenery_ticks_ - scenery_->tick()), onlooker.camera);
}

std::string title_of(const Simulation& level, const Campaign::Entry& entry) {
    return level.name().empty() ? entry.id : std::string(level.name());
}

}  // namespace apsis::game
