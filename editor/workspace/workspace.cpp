#include "editor/workspace/workspace.h"

#include "core/base/paths.h"
#include "core/format/shared_files.h"
#include "core/image/image.h"
#include "editor/workspace/clip_commands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/jump_commands.h"
#include "editor/workspace/layer_commands.h"
#include "editor/workspace/safekeeping.h"
#include "editor/workspace/templates.h"
#include "editor/workspace/workshop.h"
#include "editor/workspace/world_commands.h"

namespace apsis {
namespace {

std::string preferences_path(const Folders& folders) {
    return paths::join(folders.config, "preferences.json");
}

}  // namespace

Workspace::Workspace(Folders where) : folders(std::move(where)) {
    tabs.push_back(std::make_unique<Tab>(Tab{.document = Document({}), .is_stand_in = true}));
    if (!folders.config.empty()) {
        const Result<Preferences> loaded = load_preferences(preferences_path(folders));
        if (!loaded) warn("Starting with the default preferences. " + loaded.error().message);
        preferences = saved_preferences_ = loaded.value_or(Preferences{});
    }
    const Result<Sprites> starter = load_sprites(paths::join(folders.data, "sprites/starter.sprites.json"));
    if (!starter) warn("The starter sprites are missing. " + starter.error().message);
    tool_options.starter = starter.value_or(Sprites{});
    tool_options.sprite = "flat";
    document() = Document({new_level(tool_options)});
    if (!folders.state.empty()) recovery = std::make_unique<Recovery>(recovery_folder(folders));
    if (files::is_file(preferences.world)) static_cast<void>(open_world(*this, preferences.world));
    bottom_panel = BottomPanel::jump;
    list_prefabs(*this);
}

Camera& Workspace::view() {
    if (play) return play->camera;
    return workshop ? workshop->camera : camera();
}

void Workspace::doubt_files() {
    document().doubt_files();
    if (std::exchange(tab().picture_changes, cache.picture_changes()) != cache.picture_changes())
        tab().spatial_cache = {};
}

const Problems& Workspace::problems() const {
    const Problems& own = document().problems([this](const std::string& path) { return cache.probe_picture(path); });
    const Problems stale = replays.problems();
    if (stale.empty()) return own;
    if (all_problems_.size() != own.size() + stale.size() ||
        !std::equal(own.begin(), own.end(), all_problems_.begin()) ||
        !std::equal(stale.rbegin(), stale.rend(), all_problems_.rbegin())) {
        all_problems_ = own;
        all_problems_.insert(all_problems_.end(), stale.begin(), stale.end());
    }
    return all_problems_;
}

std::optional<double> Workspace::seconds_to_next_frame() const {
    const Review* review = tab().review.get();
    if (shows_motion() || (review && !play && !workshop && (review->running() || review->busy()))) return tick_seconds;
    return errand.busy() && !prompts.empty() ? std::optional(0.1) : std::nullopt;
}

void Workspace::set_ui_scale(double scale) {
    const double factor = scale / std::exchange(ui_scale, scale);
    for (const auto& each : tabs) each->camera.zoom *= factor;
    if (workshop) workshop->camera.zoom *= factor;
    if (play) play->zoom *= factor;
}

void Workspace::zoom_to(double zoom, Vec2 about) {
    view().zoom_about(play ? view().size / 2 : about, zoom);
    if (play) play->zoom = view().zoom;
}

void Workspace::tell(std::string text) {
    notice = {std::move(text), false, 4};
}

void Workspace::warn(std::string text) {
    notice = {std::move(text), true, 7, document().history().current().revision};
}

void Workspace::advance(double seconds) {
    notice.seconds_left -= seconds;
    if (notice.is_error && notice.revision != document().history().current().revision) notice = {};
    tool_options.snap = preferences.snap;
    tool_options.grid = preferences.grid;
    tool_options.snap_points = preferences.snap_points;
    tool_options.snap_surfaces = preferences.snap_surfaces;
    follow_layers(*this);
    follow_workshop(*this);
    if (recovery && !finished) recovery->follow(document());
    // Delete and the arrow keys go to whatever was selected last.
    if (const Selection& now = document().selection();
        (std::exchange(selection_with_keys_, now) != now && !now.empty()) || bottom_panel != BottomPanel::jump)
        selected_keys.clear();
    std::erase_if(selected_keys,
                  [&](std::size_t key) { return key >= document().level().settings().player.jump.keys.size(); });
    follow_comparison(*this);
    follow_pins(*this);
    if (tab().review && !play) tab().review->advance(seconds);
    const Entity* selected = document().selected();
    preview_seconds = selected && previewed == *selected ? preview_seconds + seconds : 0;
    if (preview_seconds == 0)
        previewed = selected && selected->is<Platform>() ? std::optional(*selected) : std::nullopt;
    if (play) {
        play->retune(document().level().settings().player);
        if (prompts.empty()) play->advance(seconds, preferences);
    }
}

void Workspace::keep_preferences() {
    if (preferences == saved_preferences_ || folders.config.empty()) return;
    saved_preferences_ = preferences;
    const Result<> saved = save_preferences(preferences, preferences_path(folders));
    if (!saved) warn("The preferences were not saved. " + saved.error().message);
}

}  // namespace apsis
