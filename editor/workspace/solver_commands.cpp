#include "editor/workspace/solver_commands.h"
#include <fmt/core.h>
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "editor/document/edits.h"
#include "editor/tools/arc_looks.h"
#include "editor/workspace/play_commands.h"

namespace apsis {
namespace {

constexpr const char* route_title = "The solver's route";

using Mood = VerdictText::Mood;

/// Those whose timing cannot be far off, the tightest first.
std::vector<Leeway> tightest_of(std::vector<Leeway> jumps) {
    constexpr std::size_t most = 3;
    std::erase_if(jumps, [](const Leeway& jump) { return jump.window() > Leeway::widest + 4; });
    std::ranges::stable_sort(jumps, {}, &Leeway::window);
    jumps.resize(std::min(jumps.size(), most));
    return jumps;
}

std::string leeway_text(const Leeway& jump) {
    const auto ticks = [](int count) { return std::to_string(count) + (count == Leeway::widest ? "+" : ""); };
    return fmt::format("{} ticks early to {} late", ticks(jump.early), ticks(jump.late));
}

std::string_view missed_thing(const Solution& solution) {
    return solution.verdict == Verdict::unknown && !solution.obstacle.empty() ? "a pickup that the goal needs"
                                                                              : "the goal";
}

void draw_reach(Shapes& shapes, const Reach& reach, const Level& level, const Box& view, double pixel) {
    for (const Reach::Spot& spot : reach.surfaces) {
        if (!view.contains(spot.point)) continue;
        const Vec2 at = spot.point + spot.normal * (3 * pixel);
        const Vec2 half = right_of(spot.normal) * (0.55 * reach.spacing);
        shapes.emplace_back(Line{{at - half, at + half}, {spot.reached ? palette::blue : palette::coral, 0, 5}});
    }
    for (const std::string& id : reach.untouched) {
        const Entity* entity = level.entities().find(id);
        if (!entity || !view.contains(entity->position)) continue;
        const double radius = std::min(length(bounds_of(*entity, level.settings()).size()) / 2, 40.0) + 4 * pixel;
        shapes.emplace_back(Ring{entity->position, radius, {palette::coral, 0, 2}});
        shapes.emplace_back(Label{entity->position - Vec2{0, radius + 12 * pixel}, "not touched", palette::coral});
    }
}

void draw_nearest(Shapes& shapes, const Solution& solution, std::string_view to, double pixel) {
    shapes.emplace_back(Ring{solution.nearest, 9 * pixel, {palette::amber, 0, 2.5}});
    shapes.emplace_back(Label{solution.nearest - Vec2{0, 26 * pixel},
                              fmt::format("nearest to {}: {} px", to, number_text(solution.distance, 0)),
                              palette::amber, true});
}

}  // namespace

VerdictText verdict_text(const Workspace& workspace, bool of_place) {
    const SolverWatch& watch = of_place ? workspace.place_solver : workspace.solver;
    const SolverWatch::Answer* answer = watch.answer();
    if (!watch.is_asked()) return {Mood::waiting, "Solver off", "Click to have the level solved after each edit."};
    if (answer && answer->has_errors) return {Mood::waiting, "Cannot be solved yet", "Mend the level's errors first."};
    if (!answer || (answer->solution.verdict == Verdict::unknown && !answer->is_final))
        return {Mood::waiting, "Searching…", "Looking for a way through."};
    const Solution& solution = answer->solution;

    if (solution.verdict == Verdict::impossible && !of_place &&
        !workspace.document().committed().entities().first_of(kinds_of<Goal>))
        return {Mood::waiting, "No goal yet", "Place a goal, and the level is solved after each edit."};
    if (solution.verdict == Verdict::impossible)
        return {Mood::bad, of_place ? "No: it is shut off" : "Cannot be beaten", solution.reason};
    if (solution.verdict == Verdict::unknown) {
        return {Mood::unsure, of_place ? "No way found" : "No route found",
                fmt::format("The player came within {} px of {}. That proves nothing: a longer search, or a person, "
                            "may find a way.",
                            number_text(solution.distance, 0), of_place ? "the place" : missed_thing(solution))};
    }
    const std::vector<Leeway> tight = tightest_of(solution.jumps);
    return {Mood::good,
            fmt::format("{} in {:.1f} s", of_place ? "Yes," : "Beatable", solution.replay.ticks() * tick_seconds),
            fmt::format("This route has {}{}. It need not be the quickest or the easiest.",
                        counted(solution.jumps.size(), "jump"),
                        tight.empty() ? "" : "; the tightest works from " + leeway_text(tight.front()))};
}

void show_verdict(Workspace& workspace) {
    const SolverWatch::Answer* answer = workspace.solver.answer();
    workspace.preferences.auto_solve = true;
    if (!answer) return;
    if (answer->has_errors) {
        workspace.bottom_panel = BottomPanel::problems;
    } else if (answer->solution.verdict == Verdict::solved) {
        review_replay(workspace, route_title, answer->solution.replay);
        workspace.tab().review->set_running(true);
    } else if (verdict_text(workspace).mood != Mood::waiting) {
        const Entity* obstacle = workspace.document().committed().entities().find(answer->solution.obstacle);
        if (obstacle) workspace.document().select({obstacle->key()});
        workspace.preferences.show_reach = true;
        if (!workspace.camera().visible().contains(answer->solution.nearest))
            workspace.camera().centre = answer->solution.nearest;
        workspace.warn(verdict_text(workspace).detail);
    }
}

void keep_route_fresh(Workspace& workspace) {
    std::unique_ptr<Review>& review = workspace.tab().review;
    const SolverWatch::Answer* answer = workspace.solver.answer();
    if (review && review->title() == route_title && answer && answer->solution.verdict == Verdict::solved &&
        review->replay().inputs != answer->solution.replay.inputs)
        review = std::make_unique<Review>(route_title, answer->solution.replay);
}

void search_longer(Workspace& workspace) {
    Tab& tab = workspace.tab();
    const int revision = tab.document.history().current().revision;
    const bool again = tab.longer_search.first == revision;
    tab.longer_search = {
        revision,
        std::min<std::int64_t>((again ? tab.longer_search.second : SolverWatch::usual_steps) * 10, 4'000'000'000)};
    workspace.preferences.auto_solve = true;
}

void ask_about(Workspace& workspace, Vec2 point) {
    workspace.picking_place = false;
    const ArcTracer* tracer = workspace.tab().spatial_cache.tracer(workspace.document().committed());
    workspace.tab().asked_place = tidy((tracer ? tracer->standing_place(point, 24) : std::nullopt).value_or(point));
}

Shapes draw_solver(const Workspace& workspace, double pixel) {
    Shapes shapes;
    const Tab& tab = workspace.tab();
    const SolverWatch::Answer* answer = tab.document.previewing() ? nullptr : workspace.solver.answer();
    if (answer && !answer->has_errors) {
        const Solution& solution = answer->solution;
        const bool reach = workspace.preferences.show_reach;
        const bool watched =
            tab.review && workspace.preferences.show_trail && tab.review->replay().inputs == solution.replay.inputs;
        if (reach) draw_reach(shapes, solution.reach, tab.document.level(), tab.camera.visible().grown(64), pixel);
        if (reach && !watched) draw_trail(shapes, answer->route, {palette::gold.faded(0.7), 0, 1.6}, pixel, false);
        if (reach && solution.verdict != Verdict::solved && solution.distance > 0)
            draw_nearest(shapes, solution, missed_thing(solution), pixel);
        for (const Leeway& jump : reach || watched ? tightest_of(solution.jumps) : std::vector<Leeway>{}) {
            const Color color = jump.window() <= 6 ? palette::coral : palette::amber;
            shapes.emplace_back(Ring{jump.at, 9 * pixel, {color, 0, 2.2}});
            shapes.emplace_back(Label{jump.at + Vec2{0, 40 * pixel}, "jump: " + leeway_text(jump), color, true});
        }
    }
    if (!tab.asked_place) return shapes;
    const VerdictText text = verdict_text(workspace, true);
    const Color color =
        std::array{palette::steel, palette::mint, palette::amber, palette::coral}[static_cast<std::size_t>(text.mood)];
    if (const SolverWatch::Answer* about = workspace.place_solver.answer()) {
        draw_trail(shapes, about->route, {color.faded(0.8), 0, 1.6}, pixel, false);
        if (text.mood == Mood::unsure) draw_nearest(shapes, about->solution, "the place", pixel);
    }
    shapes.emplace_back(Disc{*tab.asked_place, 6 * pixel, color});
    shapes.emplace_back(Label{*tab.asked_place - Vec2{0, 24 * pixel}, "Get here? " + text.headline, color, true});
    return shapes;
}

}  // namespace apsis
