#include "editor/jobs/review_steps.h"

#include "core/analysis/run.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/level/art/without_art.h"
#include "core/level/links.h"
#include "core/level/tuning.h"
#include "core/solver/first_route.h"
#include "editor/document/edits.h"
#include "editor/jobs/searching.h"

namespace apsis {
namespace {

/// Its last route, and its own replay.
std::vector<Replay> routes_known_of(const ReviewEntry& entry) {
    std::vector<Replay> routes = routes_in(replay_path_of(entry.path));
    if (entry.known.route) routes.insert(routes.begin(), *entry.known.route);
    return routes;
}

SolveOptions options_to_review(const ReviewEntry& entry, const Interrupt& interrupt) {
    return {.steps = usual_solver_steps,
            .memory = background_search_bytes,
            .known = routes_known_of(entry),
            .threads = background_search_threads(),
            .interrupt = interrupt};
}

/// Notes each file before it is read, so that no change to one is missed.
Result<LevelFile> read_noting_files(ReviewEntry& entry, const files::Reader& reader, const UnsavedEdits& edits) {
    const auto note = [&](const std::string& path) {
        entry.files.push_back({path, files::stamp(path), edited_at(edits, path)});
    };
    const files::Reader noting = [&](const std::string& path) {
        note(files::absolute(path));
        return reader(path);
    };
    entry.files.clear();
    note(replay_path_of(entry.path));
    return noting(entry.path).and_then([&](std::string bytes) {
        return read_level(std::move(bytes), entry.path, level_format, noting);
    });
}

void forget_answers(ReviewEntry& entry) {
    if (entry.known.audit) entry.earlier = entry.known.audit;
    entry.known = {.route = entry.known.route};
    entry.solution.reset();
}

void play_known_routes(ReviewEntry& entry, const Interrupt& interrupt) {
    const auto should_stop = [&] { return interrupt().has_value(); };
    entry.known.replay_fails = check_own_replay(entry.level, entry.path, should_stop).has_value();
    if (entry.known.verdict == Verdict::solved) return;
    const CompiledLevel compiled(entry.level);
    for (const Replay& known : routes_known_of(entry)) {
        std::optional<Replay> route = part_that_meets(compiled, {}, known, should_stop);
        if (route) return entry.take_route(std::move(*route));
    }
}

}  // namespace

StepTime edited_at(const UnsavedEdits& edits, const std::string& path) {
    const auto found = edits.find(path);
    return found == edits.end() ? 0 : found->second;
}

void ReviewEntry::take_route(Replay route) {
    if (known.verdict != Verdict::solved) known.audit.reset();
    known.verdict = Verdict::solved;
    known.route = std::make_shared<const Replay>(std::move(route));
    known.tuning_broke = false;
    solution.reset();
    former_tuning = level.settings().player_base.tuning;
}

void read_reviewed(ReviewEntry& entry, const files::Reader& reader, const UnsavedEdits& edits,
                   const Interrupt& interrupt) {
    const Result<LevelFile> file = read_noting_files(entry, reader, edits);
    const Level level = file ? file->level : Level();
    if (!file || !same_but_for_art(entry.level, level)) forget_answers(entry);
    entry.level = level;
    entry.known.is_current = true;
    if (!file) {
        entry.known.fault = file.error().message;
        return;
    }
    const Settings& settings = level.settings();
    entry.known.tuning_file = settings.resolve(settings.player_base.path);
    const Problems problems = check_level(level);
    if (has_errors(problems)) {
        entry.known.fault = problems.front().message;
        return;
    }
    play_known_routes(entry, interrupt);
}

void solve_reviewed(ReviewEntry& entry, const Interrupt& interrupt) {
    const SolveOptions options = options_to_review(entry, interrupt);
    Solution solution = entry.solution ? *entry.solution : first_route(entry.level, options);
    if (solution.verdict == Verdict::solved) return entry.take_route(std::move(solution.replay));
    entry.known.verdict = solution.verdict;
    entry.solution = std::move(solution);
    if (!entry.former_tuning || !entry.has_new_tuning()) return;

    Level as_before = entry.level;
    const Player& former_tuning = *entry.former_tuning;
    change_settings(as_before, [&](Settings& settings) { rebase_player(settings, former_tuning); });
    if (has_errors(check_level(as_before))) return;
    Solution former = first_route(as_before, options);
    entry.known.tuning_broke = former.verdict == Verdict::solved;
    // So that undoing the change needs no search.
    if (entry.known.tuning_broke) entry.known.route = std::make_shared<const Replay>(std::move(former.replay));
}

void audit_reviewed(ReviewEntry& entry, const Interrupt& interrupt) {
    entry.known.audit = std::make_shared<const Audit>(audit(entry.level, {.memory = background_search_bytes,
                                                                          .threads = background_search_threads(),
                                                                          .known = routes_known_of(entry),
                                                                          .earlier = entry.earlier,
                                                                          .interrupt = interrupt}));
    entry.earlier.reset();
}

}  // namespace apsis
