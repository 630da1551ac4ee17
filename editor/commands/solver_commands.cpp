#include "editor/commands/solver_commands.h"

#include "editor/commands/notices.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/replay_commands.h"
#include "editor/commands/verdicts.h"
#include "editor/document/edits.h"
#include "editor/tools/shown_arcs.h"

namespace apsis {
namespace {

constexpr const char* route_title = "The solver's route";

void show_how_far_player_gets(EditorState& state, const Solution& solution) {
    Tab& tab = state.tab();
    const VerdictText verdict = goal_verdict(state.findings, tab.document.committed());
    if (verdict.mood == VerdictText::Mood::waiting) return;
    const Entity* obstacle = tab.document.committed().entities().find(solution.obstacle);
    if (obstacle) tab.document.select({obstacle->key()});
    state.preferences.show_reach = true;
    if (!tab.camera.visible().contains(solution.nearest)) tab.camera.centre = solution.nearest;
    // Showing the reach starts another search, which may come nearer, so the figure is left to the ring's own label.
    const char* no_route = "The ring marks how near the player came. A longer search, or a person, may find a way.";
    warn(state.notice, verdict.mood == VerdictText::Mood::unsure ? no_route : verdict.detail);
}

}  // namespace

void show_verdict(EditorState& state) {
    const std::shared_ptr<const SolverAnswer> answer = state.findings.goal.answer;
    state.preferences.auto_solve = true;
    if (!answer) return;
    if (answer->has_errors) {
        state.screen.bottom_panel = BottomPanel::problems;
    } else if (answer->solution.verdict == Verdict::solved) {
        show_replay(state, route_title, answer->solution.replay);
        set_running(*state.tab().playback(), true);
    } else {
        show_how_far_player_gets(state, answer->solution);
    }
}

void keep_route_fresh(Tab& tab, const SolverFinding& goal) {
    const Playback* playback = tab.playback();
    if (!playback || playback->title != route_title) return;
    if (!goal.answer || goal.answer->solution.verdict != Verdict::solved) return;
    const Replay& route = goal.answer->solution.replay;
    if (playback->replay->inputs != route.inputs) tab.kept_run = playback_of(route_title, route);
}

std::int64_t solver_steps(const Tab& tab) {
    const bool is_granted_more = tab.questions.longer_revision == tab.document.history().current().revision;
    return is_granted_more ? tab.questions.longer_steps : usual_solver_steps;
}

void search_longer(EditorState& state) {
    constexpr std::int64_t times_longer = 10;
    // The better part of an hour.
    constexpr std::int64_t most_steps = 1000 * usual_solver_steps;
    Tab& tab = state.tab();
    tab.questions.longer_steps = std::min(solver_steps(tab) * times_longer, most_steps);
    tab.questions.longer_revision = tab.document.history().current().revision;
    state.preferences.auto_solve = true;
}

void ask_about(EditorState& state, Vec2 point) {
    // A click this near the ground, in px, means standing on it.
    constexpr double near_ground = 24;
    Tab& tab = state.tab();
    state.mode = EditMode{};
    ArcCache* arcs = arcs_of(state.editing(), tab.document.committed());
    const std::optional<Vec2> standing = arcs ? arcs->standing_place(point, near_ground) : std::nullopt;
    tab.questions.place = tidy(standing.value_or(point));
}

}  // namespace apsis
