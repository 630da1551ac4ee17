#include "editor/controller/background.h"

#include "core/solver/first_route.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/playtest_levels.h"
#include "editor/commands/review_words.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/solver_commands.h"
#include "editor/commands/time_commands.h"
#include "editor/controller/upkeep.h"
#include "editor/tools/shown_arcs.h"

namespace apsis {
namespace {

/// The level's own replay, and the one in the Timeline.
std::vector<Replay> known_routes(const Tab& tab) {
    std::vector<Replay> routes = routes_in(tab.beside.replay);
    if (tab.playback()) routes.push_back(*tab.playback()->replay);
    return routes;
}

SolverFinding follow_if_wanted(SolverJob& job, bool wanted, const SolverJob::Request& request, const Tab& tab) {
    if (wanted) return job.follow(request, [&] { return known_routes(tab); });
    job.drop();
    return {};
}

}  // namespace

void Background::follow_solvers(EditorState& state) {
    Tab& tab = state.tab();
    const Preferences& preferences = state.preferences;
    SolverJob::Request request{.document = tab.document.identity(),
                               .level = tab.document.committed(),
                               .maps_reach = preferences.show_reach,
                               .steps = solver_steps(tab),
                               .audited = tab.last_audit};
    const bool wants_verdict = (preferences.auto_solve || preferences.show_reach) && !tab.document.is_prefab();
    state.findings.goal = follow_if_wanted(goal_solver_, wants_verdict, request, tab);

    request.place = tab.questions.place;
    request.maps_reach = false;
    request.audited = nullptr;
    state.findings.place = follow_if_wanted(place_solver_, request.place.has_value(), request, tab);
}

void Background::follow_audit(EditorState& state) {
    Tab& tab = state.tab();
    const Level& level = tab.document.committed();
    const SolverFinding& goal = state.findings.goal;
    Auditing& auditing = state.findings.audit;
    auditing = {.is_asked = state.preferences.auto_solve && state.preferences.auto_audit && goal.is_asked &&
                            level.entities().first_of(kinds_of<Goal>) != nullptr};
    if (!auditing.is_asked) return audit_.drop();
    auditing.answer = audit_.follow({tab.document.identity(), level, audit_steps(tab), goal.answer, tab.last_audit});
    if (auditing.is_done()) {
        tab.last_audit = auditing.answer;
    } else {
        auditing.earlier = tab.last_audit;
    }
}

void Background::follow_review(EditorState& state) {
    ReviewJob::Request request{
        .wants_all = state.screen.bottom_panel == BottomPanel::world,
        .may_search = state.preferences.auto_solve,
        .may_audit = state.preferences.auto_audit,
        .must_wait = goal_solver_.busy() || place_solver_.busy() || audit_.busy() || import_.busy() || reruns_.busy(),
        .shown_path = state.document().path(),
        .shown = state.document().committed(),
        .shown_verdict = state.findings.goal.answer,
        .shown_audit = state.findings.audit.answer};
    if (state.world) {
        for (const ListedLevel& level : state.world->list.levels) request.levels.push_back(state.world->path_of(level));
    }
    for (const AnyDocument* document : state.documents()) {
        if (document->edited()) request.edits[document->path()] = document->changed_at();
    }
    const bool has_changed = review_.follow(request, [&] { return unsaved_texts(state); });
    if (has_changed) state.findings.world = review_.review();
}

void Background::follow_replays(EditorState& state) {
    Tab& tab = state.tab();
    Findings& findings = state.findings;
    const Document& document = tab.document;
    const ReplayFailures& own = replays_.follow({document.path(), document.committed(), tab.beside.replay_stamp});
    ReplayFailures others = broken_by_tuning_of(document, findings.world);
    if (findings.own_replay == own && findings.other_replays == others) return;
    findings.own_replay = own;
    findings.other_replays = std::move(others);
    tab.checked_version.reset();
    refresh_problems(state);
}

void Background::follow_ghost(EditorState& state) {
    Playback* playback = state.tab().playback();
    if (!playback || state.play()) return ghost_.drop();
    ghost_.follow(*playback, state.document().level());
    pose_ghost(*playback);
    follow_time_slider(state);
}

void Background::follow_pin(EditorState& state) {
    const Tab& tab = state.tab();
    const bool is_wanted = !tab.pins.empty() && state.has_time_slider() && arcs_of(state.editing());
    if (is_wanted) {
        const Document& document = tab.document;
        state.findings.pin = pin_timing_.follow({document.level(), tab.pins.back(), document.wires(), tab.time_span()});
    } else {
        pin_timing_.drop();
        state.findings.pin = {};
    }
}

void Background::follow_import(EditorState& state) {
    std::shared_ptr<const Importing>& importing = state.dialogs.importing;
    if (!importing) return import_.drop();
    importing = import_.follow(importing, state.preferences.auto_solve);
}

void Background::follow_wanted_files(FileCache& cache) {
    if (const std::shared_ptr<FileCache> read = file_reader_.take()) {
        take_read_files(cache, std::move(*read));
        awaits_files_ = false;
    }
    if (awaits_files_ || cache.wanted.empty()) return;
    awaits_files_ = true;
    file_reader_.post(
        [wanted = cache.wanted](const auto& deliver, const Worker::Stop&) { deliver(read_wanted_files(wanted)); });
}

void Background::follow(EditorState& state) {
    follow_wanted_files(state.files);
    follow_import(state);
    follow_solvers(state);
    follow_audit(state);
    keep_route_fresh(state.tab(), state.findings);
    follow_review(state);
    follow_replays(state);
    follow_ghost(state);
    follow_pin(state);
    reruns_.follow(state.playtests, state.document().committed());
    list_playtests(state.playtests);
}

bool Background::busy() const {
    return goal_solver_.busy() || place_solver_.busy() || audit_.busy() || review_.busy() || replays_.busy() ||
           ghost_.busy() || pin_timing_.busy() || import_.busy() || reruns_.busy() || file_reader_.busy();
}

bool Background::has_news() const {
    return goal_solver_.has_news() || place_solver_.has_news() || audit_.has_news() || review_.has_news() ||
           replays_.has_news() || ghost_.has_news() || pin_timing_.has_news() || import_.has_news() ||
           reruns_.has_news() || file_reader_.has_news();
}

void Background::wait() {
    goal_solver_.wait();
    place_solver_.wait();
    audit_.wait();
    review_.wait();
    replays_.wait();
    ghost_.wait();
    pin_timing_.wait();
    import_.wait();
    reruns_.wait();
    file_reader_.wait();
}

}  // namespace apsis
