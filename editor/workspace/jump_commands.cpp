#include "editor/workspace/jump_commands.h"
#include <fmt/core.h>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/shared_files.h"
#include "editor/tools/ready_to_play.h"
#include "editor/workspace/edit_commands.h"

namespace apsis {
namespace {

std::string presets_folder(const Workspace& workspace) {
    return paths::join(workspace.folders.config, "presets");
}

}  // namespace

void set_jump_figure(Workspace& workspace, JumpFigure figure, const std::function<double(double)>& change) {
    const Level level = workspace.document().committed();
    const Player& player = level.settings().player;
    if (has_errors(check_player(player))) return workspace.warn("Mend the errors in the player's tuning first.");
    const double gravity = usual_gravity(level);
    const double wanted = change(measure_figure(player, gravity, figure));
    const Player tuned = with_figure(player, gravity, figure, wanted);
    const bool is_time =
        figure != JumpFigure::height && figure != JumpFigure::distance && figure != JumpFigure::tap_height;
    if (const double got = measure_figure(tuned, gravity, figure);
        std::abs(got - wanted) > 0.05 * wanted + (is_time ? tick_seconds : 2))
        return workspace.warn(fmt::format("This jump cannot give that. The nearest is {} {}.",
                                          number_text(got, is_time ? 2 : 0), is_time ? "s" : "px"));
    edit_settings(workspace, "jump", [&](Settings& settings) { settings.player = tuned; });
}

void set_jump_mode(Workspace& workspace, JumpMode mode) {
    const double gravity = usual_gravity(workspace.document().committed());
    edit_settings(workspace, "jump mode", [&](Settings& settings) {
        const Player before = settings.player;
        Player& player = settings.player;
        assign(player.jump, jump_fields().front(), Choice{static_cast<int>(mode)});
        if (mode == JumpMode::curve || mode == before.jump.mode || has_errors(check_player(before))) return;
        for (const JumpFigure figure : {JumpFigure::time_to_top, JumpFigure::height})
            player = with_figure(player, gravity, figure, measure_figure(before, gravity, figure));
    });
}

std::vector<JumpPreset> all_presets(const Workspace& workspace) {
    std::vector<JumpPreset> presets = built_in_presets();
    for (const std::string& path :
         workspace.folders.config.empty() ? Names{} : files_ending(presets_folder(workspace), paths::player_ending)) {
        if (const Result<Player> tuning = load_player(path)) presets.push_back({paths::stem(path), "", *tuning});
    }
    return presets;
}

void apply_preset(Workspace& workspace, const JumpPreset& preset) {
    edit_settings(workspace, "preset",
                  [&](Settings& settings) { settings.player = with_feel_of(settings.player, preset.tuning); });
    workspace.selected_keys.clear();
}

void save_preset(Workspace& workspace, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos)
        return workspace.warn("A preset's name cannot be empty, start with a point, or hold a slash.");
    if (workspace.folders.config.empty()) return workspace.warn("There is no home folder to keep presets in.");
    const std::string path = paths::join(presets_folder(workspace), name + paths::player_ending);
    const std::string text = write_player_file(with_feel_of({}, workspace.document().committed().settings().player));
    const Then write = [=](Workspace& w) {
        const Result<> saved =
            files::make_folder(paths::parent(path)).and_then([&] { return files::write(path, text); });
        saved ? w.tell("Saved the preset " + in_quotes(name)) : w.warn(saved.error().message);
    };
    if (!files::exists(path)) return write(workspace);
    workspace.prompts.emplace_back(
        Question{"Replace the preset " + in_quotes(name) + "?",
                 "You have one of that name.",
                 {{"Cancel", Answer::Role::cancel}, {"Replace", Answer::Role::main, write}}});
}

void remove_preset(Workspace& workspace, const std::string& name) {
    const Then remove = [path = paths::join(presets_folder(workspace), name + paths::player_ending)](Workspace&) {
        files::remove(path);
    };
    workspace.prompts.emplace_back(
        Question{"Delete the preset " + in_quotes(name) + "?",
                 "Levels that were given it keep their tuning.",
                 {{"Cancel", Answer::Role::cancel}, {"Delete", Answer::Role::main, remove}}});
}

void switch_tuning(Workspace& workspace) {
    follow_comparison(workspace);
    Comparison& comparison = workspace.tab().comparison;
    const Player other = comparison.other.value_or(comparison.shown);
    comparison = {comparison.shown, with_feel_of(comparison.shown, other), !comparison.shows_b};
    edit_level(workspace, comparison.shows_b ? "Switch to B" : "Switch to A", [&](Edit& edit) {
        workspace.editing().retune(edit.level, [&](Settings& settings) { settings.player = comparison.shown; });
    });
}

void follow_comparison(Workspace& workspace) {
    Comparison& comparison = workspace.tab().comparison;
    const Document& document = workspace.document();
    const Player& now = document.committed().settings().player;
    const auto is_switch = [](const History::Step* step) { return step && step->label.starts_with("Switch to "); };
    const bool beside_a_switch = is_switch(&document.history().current()) || is_switch(document.history().next());
    if (now != comparison.shown && now == comparison.other && beside_a_switch)
        comparison = {comparison.shown, now, !comparison.shows_b};
    comparison.shown = now;
}

void accept_landings(Workspace& workspace) {
    for (PinnedArc& pin : workspace.tab().pins) pin.landing.reset();
    follow_pins(workspace);
}

void follow_pins(Workspace& workspace) {
    const Editing editing = workspace.editing();
    if (workspace.play || editing.document.previewing()) return;
    const Level& level = editing.document.level();
    const std::vector<TracedPin>& now = editing.traced_pins();
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (!editing.pins[i].landing && !now[i].broken)
            editing.pins[i].landing = Spot::at(level, now[i].arc->last.support->point);
    }
}

}  // namespace apsis
