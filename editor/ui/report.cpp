#include "editor/ui/report.h"

#include "core/format/json_writer.h"
#include "editor/workspace/solver_commands.h"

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

std::string prompt_title(const Prompt& prompt) {
    const auto* question = std::get_if<Question>(&prompt);
    return question ? question->title : std::get<FilePrompt>(prompt).browser.request().title;
}

}  // namespace

std::string report_line(Ui& ui, int frame, bool settled) {
    Workspace& work = ui.work;
    JsonObject widgets;
    for (const auto& [name, box] : ui.widgets) widgets.add(name, json_vector(box.centre()));
    return JsonObject()
        .add_number("frame", frame)
        .add("settled", json_bool(settled))
        .add_text("title", work.document().title())
        .add("unsaved", json_bool(work.document().unsaved()))
        .add_number("entities", static_cast<double>(work.document().level().entities().size()))
        .add_number("selected", static_cast<double>(work.document().selection().size()))
        .add_number("tabs", static_cast<double>(work.tabs.size()))
        .add_number("problems", static_cast<double>(work.problems().size()))
        .add_text("verdict", verdict_text(work).headline)
        .add_number("scale", ui.scale)
        .add_text("tool", work.canvas.tool().id)
        .add_text("notice", work.notice.seconds_left > 0 ? work.notice.text : "")
        .add_text("prompt", work.prompts.empty() ? "" : prompt_title(work.prompts.back()))
        .add("play", work.play ? play_json(*work.play) : "null")
        .add("view_centre", json_vector(work.view().centre))
        .add_number("zoom", work.view().zoom)
        .add("widgets", widgets.line())
        .line();
}

}  // namespace apsis::ui
