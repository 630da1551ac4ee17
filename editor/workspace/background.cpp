#include "editor/workspace/background.h"
#include <future>

#include "editor/workspace/errands.h"
#include "editor/workspace/play_commands.h"
#include "editor/workspace/solver_commands.h"
#include "editor/workspace/world_commands.h"

namespace apsis {

namespace {

void follow_solvers(Workspace& workspace) {
    const Tab& tab = workspace.tab();
    const Document& document = tab.document;
    const auto known = [&] {
        std::vector<Replay> routes;
        if (const Result<Replay> own = load_replay(own_replay_path(workspace))) routes.push_back(*own);
        if (tab.review) routes.push_back(tab.review->replay());
        return routes;
    };
    SolverWatch::Question question{document.identity(), document.version(), std::nullopt,
                                   workspace.preferences.show_reach};
    if (tab.longer_search.first == document.history().current().revision) question.steps = tab.longer_search.second;
    workspace.preferences.auto_solve || question.maps_reach
        ? workspace.solver.ask(question, document.committed(), known)
        : workspace.solver.drop();
    keep_route_fresh(workspace);
    question.place = tab.asked_place;
    question.maps_reach = false;
    tab.asked_place ? workspace.place_solver.ask(question, document.committed(), known) : workspace.place_solver.drop();
}

/// After an edit to much of a large level, what the view needs and the checks are brought up to date side by side.
void catch_up_at_once(Workspace& workspace) {
    constexpr std::size_t many = 20'000;
    const Document& document = workspace.document();
    if (document.selection().size() < many || document.previewing() || workspace.play ||
        std::exchange(workspace.tab().caught_up, document.version()) == document.version())
        return;
    std::future<void> surveyed = std::async(std::launch::async, [editing = workspace.editing()] {
        editing.stage();
        editing.spatial_cache.bounds(editing.document.level(), editing.document.selection());
    });
    workspace.problems();
    surveyed.get();
}

}  // namespace

bool is_busy_in_background(const Workspace& workspace) {
    return workspace.errand.busy() || workspace.replays.busy() || workspace.solver.busy() ||
           workspace.place_solver.busy();
}

bool has_news_in_background(const Workspace& workspace) {
    return workspace.errand.has_news() || workspace.replays.has_news() || workspace.solver.has_news() ||
           workspace.place_solver.has_news();
}

void follow_in_background(Workspace& workspace) {
    follow_errand(workspace);
    catch_up_at_once(workspace);
    follow_solvers(workspace);
    Names levels;
    if (workspace.world) {
        for (const ListedLevel& level : workspace.world->list.levels)
            levels.push_back(path_in(*workspace.world, level));
    }
    workspace.replays.follow(workspace.document(), levels);
    if (workspace.tab().review && !workspace.play) workspace.tab().review->follow(workspace.document().level());
}

void finish_in_background(Workspace& workspace) {
    workspace.errand.wait();
    follow_in_background(workspace);
    workspace.replays.wait();
    workspace.solver.wait();
    workspace.place_solver.wait();
    if (workspace.tab().review) workspace.tab().review->wait();
    follow_in_background(workspace);
}

}  // namespace apsis
