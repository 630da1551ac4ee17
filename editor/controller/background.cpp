#include "editor/controller/background.h"

#include "editor/commands/cache_commands.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/solver_commands.h"
#include "editor/commands/time_commands.h"
#include "editor/controller/upkeep.h"
#include "editor/tools/shown_arcs.h"

namespace apsis {
namespace {

/// The level's own replay, and the one in the Timeline.
std::vector<Replay> known_routes(const Tab& tab) {
    std::vector<Replay> routes;
    if (const Result<Replay> own = load_replay(tab.beside.replay)) routes.push_back(*own);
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
                               .steps = solver_steps(tab)};
    const bool wants_verdict = (preferences.auto_solve || preferences.show_reach) && !tab.document.is_prefab();
    state.findings.goal = follow_if_wanted(goal_solver_, wants_verdict, request, tab);
    keep_route_fresh(tab, state.findings.goal);

    request.place = tab.questions.place;
    request.maps_reach = false;
    state.findings.place = follow_if_wanted(place_solver_, request.place.has_value(), request, tab);
}

void Background::follow_replays(EditorState& state) {
    Tab& tab = state.tab();
    ReplayJob::Request request{tab.document.path(), tab.document.committed(), tab.beside.replay_stamp};
    if (state.world) {
        for (const ListedLevel& level : state.world->list.levels) request.others.push_back(state.world->path_of(level));
    }
    replays_.follow(request);
    Findings& findings = state.findings;
    if (findings.own_replay == replays_.own() && findings.other_replays == replays_.of_others()) return;
    findings.own_replay = replays_.own();
    findings.other_replays = replays_.of_others();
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
    follow_solvers(state);
    follow_replays(state);
    follow_ghost(state);
    follow_pin(state);
}

bool Background::busy() const {
    return goal_solver_.busy() || place_solver_.busy() || replays_.busy() || ghost_.busy() || pin_timing_.busy() ||
           file_reader_.busy();
}

bool Background::has_news() const {
    return goal_solver_.has_news() || place_solver_.has_news() || replays_.has_news() || ghost_.has_news() ||
           pin_timing_.has_news() || file_reader_.has_news();
}

void Background::wait() {
    goal_solver_.wait();
    place_solver_.wait();
    replays_.wait();
    ghost_.wait();
    pin_timing_.wait();
    file_reader_.wait();
}

}  // namespace apsis
