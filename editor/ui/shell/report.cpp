#include "editor/ui/shell/report.h"

#include "core/format/json_writer.h"
#include "editor/commands/verdicts.h"
#include "editor/state/tested_level.h"

namespace apsis::ui {
namespace {

std::string play_json(const Play& play) {
    const State& state = play.state();
    return JsonObject()
        .add_number("tick", state.tick)
        .add("position", json_vector(state.player.body.centre))
        .add("grounded", json_bool(state.player.grounded()))
        .add_text("holding", state.dynamic.held == no_prop ? "" : play.compiled().props[state.dynamic.held].entity->id)
        .add("paused", json_bool(play.paused))
        .add("won", json_bool(state.won))
        .add_number("deaths", state.deaths)
        .line();
}

/// Of the shown level. The attempts and notes are those that the filter leaves. `changed` is null until they have been
/// run again.
std::string playtests_json(const Playtests& playtests) {
    const PlaytestListing* listing = playtests.listing.get();
    const RerunAnswer* reruns = playtests.share_run_again ? nullptr : playtests.reruns.get();
    return JsonObject()
        .add("attempts", std::to_string(listing ? listing->attempts.size() : 0))
        .add("notes", std::to_string(listing ? listing->notes.size() : 0))
        .add("wins", std::to_string(listing ? listing->tested->summary.wins : 0))
        .add("changed", reruns ? std::to_string(reruns->changed) : "null")
        .line();
}

std::string prompt_title(const Prompt& prompt) {
    const auto* question = std::get_if<Question>(&prompt);
    return question ? question->title : std::get<FilePrompt>(prompt).browser.request.title;
}

}  // namespace

std::string report_line(const Ui& ui, int frame, bool settled) {
    const EditorState& state = ui.state;
    JsonObject widgets;
    for (const auto& [name, box] : ui.widgets) widgets.add(name, json_vector(box.centre()));
    return JsonObject()
        .add_number("frame", frame)
        .add("settled", json_bool(settled))
        .add_text("title", state.document().title())
        .add("unsaved", json_bool(state.tab().unsaved()))
        .add_number("entities", static_cast<double>(state.document().level().entities().size()))
        .add_number("selected", static_cast<double>(state.document().selection().size()))
        .add_number("tabs", static_cast<double>(state.tabs.all.size()))
        .add_number("problems", static_cast<double>(state.findings.problems.size()))
        .add_text("verdict", goal_verdict(state.findings, state.document().committed()).headline)
        .add_number("scale", ui.scale)
        .add_text("tool", state.toolbox.canvas.tool().id)
        .add_text("notice", state.notice.seconds_left > 0 ? state.notice.text : "")
        .add_text("prompt", state.dialogs.prompts.empty() ? "" : prompt_title(state.dialogs.prompts.back()))
        .add("play", state.play() ? play_json(*state.play()) : "null")
        .add("playtests", state.playtests.returns ? playtests_json(state.playtests) : "null")
        .add("view_centre", json_vector(state.view().centre))
        .add_number("zoom", state.view().zoom)
        .add("widgets", widgets.line())
        .line();
}

}  // namespace apsis::ui
