#include "editor/commands/solver_commands.h"

#include "core/sim/tick.h"
#include "editor/commands/audit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/replay_commands.h"
#include "editor/commands/verdicts.h"
#include "editor/document/edits.h"
#include "editor/tools/shown_arcs.h"

namespace apsis {
namespace {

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

void show_route(EditorState& state) {
    const SolverAnswer* answer = state.findings.best_route();
    state.preferences.auto_solve = true;
    if (!answer) return;
    if (answer->has_errors) {
        state.screen.bottom_panel = BottomPanel::problems;
    } else if (answer->is_solved()) {
        show_replay(state, solver_route_title, answer->solution.replay);
        set_running(*state.tab().playback(), true);
    } else {
        show_how_far_player_gets(state, answer->solution);
    }
}

void show_verdict(EditorState& state) {
    const Auditing& auditing = state.findings.audit;
    const SolverAnswer* answer = state.findings.best_route();
    const bool is_solved = answer && answer->is_solved();
    if (is_solved && auditing.answer && !auditing.answer->findings.empty())
        return show_finding(state, auditing.answer->findings.front().key);
    const bool may_have_advice = answer && answer->is_final && !is_solved && auditing.is_asked;
    if (may_have_advice) state.screen.bottom_panel = BottomPanel::audit;
    show_route(state);
}

void watch_tightest_moment(EditorState& state) {
    constexpr int lead_in_ticks = 2 * ticks_per_second;
    const AuditAnswer* answer = state.findings.audit.answer.get();
    if (!answer || !answer->is_rated()) return;
    show_route(state);
    state.screen.bottom_panel = BottomPanel::audit;
    const std::optional<Leeway> tightest = answer->audit->difficulty.tightest;
    if (!tightest) return;
    Tab& tab = state.tab();
    tab.playback()->playhead = std::max(tightest->tick - lead_in_ticks, 0);
    if (!tab.camera.visible().contains(tightest->at)) tab.camera.centre = tightest->at;
}

void keep_route_fresh(Tab& tab, const Findings& findings) {
    const Playback* playback = tab.playback();
    const SolverAnswer* answer = findings.best_route();
    if (!playback || playback->title != solver_route_title || !answer || !answer->is_solved()) return;
    const Replay& route = answer->solution.replay;
    if (playback->replay->inputs == route.inputs) return;
    Playback fresh = playback_of(solver_route_title, route);
    fresh.running = playback->running;
    tab.kept_run = std::move(fresh);
}

std::int64_t solver_steps(const Tab& tab) {
    const bool is_granted_more = tab.questions.longer_revision == tab.document.history().current().revision;
    return is_granted_more ? tab.questions.longer_steps : usual_solver_steps;
}

std::int64_t audit_steps(const Tab& tab) {
    return AuditOptions{}.steps * (solver_steps(tab) / usual_solver_steps);
}

bool could_search_longer(const EditorState& state) {
    const Findings& findings = state.findings;
    const bool audit_fell_short = findings.audit.is_done() && !findings.audit.answer->audit->is_complete;
    return audit_fell_short || goal_verdict(findings, state.document().committed()).mood == VerdictText::Mood::unsure ||
           place_verdict(findings).mood == VerdictText::Mood::unsure;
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
