#include "editor/view/solver_view.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/play/trail_look.h"
#include "core/scene/palette.h"
#include "editor/commands/verdicts.h"

namespace apsis {
namespace {

Shapes reach_marks(const Reach& reach, const Level& level, const Box& view, double pixel, const ShownFrames& frames) {
    // A dash is a little longer than the spacing, so that a row of them is one line.
    constexpr double half_dash = 0.55;
    constexpr double largest_ring = 40;
    Shapes shapes;
    for (const Reach::Spot& spot : reach.surfaces) {
        const Shift shift = frames.shift(spot.frame);
        const Vec2 at = shift.moved(spot.point + spot.normal * (3 * pixel));
        if (!view.contains(at)) continue;
        const Vec2 half = right_of(shift.turned(spot.normal)) * (half_dash * reach.spacing);
        shapes.emplace_back(Line{{at - half, at + half}, {spot.reached ? palette::blue : palette::coral, 0, 5}});
    }
    for (const std::string& id : reach.untouched) {
        const Entity* entity = level.entities().find(id);
        if (!entity || !view.contains(entity->position)) continue;
        const double radius =
            std::min(length(bounds_of(*entity, level.settings()).size()) / 2, largest_ring) + 4 * pixel;
        shapes.emplace_back(Ring{entity->position, radius, {palette::coral, 0, 2}});
        shapes.emplace_back(Label{entity->position - Vec2{0, radius + 12 * pixel}, "not touched", palette::coral});
    }
    return shapes;
}

Shapes nearest_mark(const Solution& solution, std::string_view to, double pixel, const ShownFrames& frames) {
    const Vec2 at = frames.shift(solution.nearest_frame).moved(solution.nearest);
    const std::string text = fmt::format("nearest to {}: {} px", to, number_text(solution.distance, 0));
    return {Ring{at, 9 * pixel, {palette::amber, 0, 2.5}}, Label{at - Vec2{0, 26 * pixel}, text, palette::amber, true}};
}

/// On the route, wherever that has been carried.
Vec2 place_of_jump(const Leeway& jump, const Trail& route, const ShownFrames& frames) {
    if (route.rides.empty()) return jump.at;
    return frames.under(route).place_of(route.mark_at(std::min(jump.tick, route.last_tick())));
}

Shapes tight_jump_marks(const SolverAnswer& answer, double pixel, const ShownFrames& frames) {
    // A tenth of a second: about the least that a person can hit at will.
    constexpr int hard_window_ticks = 6;
    Shapes shapes;
    for (const Leeway& jump : tightest_of(answer.solution.jumps)) {
        const Vec2 at = place_of_jump(jump, answer.route, frames);
        const Color color = jump.window() <= hard_window_ticks ? palette::coral : palette::amber;
        shapes.emplace_back(Ring{at, 9 * pixel, {color, 0, 2.2}});
        shapes.emplace_back(Label{at + Vec2{0, 40 * pixel}, "jump: " + leeway_text(jump), color, true});
    }
    return shapes;
}

void draw_goal_answer(Scene& scene, const EditorState& state, const SolverAnswer& answer, double pixel,
                      const ShownFrames& frames) {
    // So that a mark just outside the view is not cut off at its edge.
    constexpr double view_margin = 64;
    const Tab& tab = state.tab();
    const Solution& solution = answer.solution;
    const bool shows_reach = state.preferences.show_reach;
    const bool route_is_watched =
        tab.playback() && state.preferences.show_trail && tab.playback()->replay->inputs == solution.replay.inputs;
    if (shows_reach) {
        scene.add(
            reach_marks(solution.reach, tab.document.shown(), tab.camera.visible().grown(view_margin), pixel, frames));
        if (!route_is_watched)
            scene.add(
                draw_plain_trail(answer.route, {palette::gold.faded(0.7), 0, 1.6}, pixel, frames.under(answer.route)));
        if (solution.verdict != Verdict::solved && solution.distance > 0)
            scene.add(nearest_mark(solution, missed_thing(solution), pixel, frames));
    }
    if (shows_reach || route_is_watched) scene.add(tight_jump_marks(answer, pixel, frames));
}

Color color_of(VerdictText::Mood mood) {
    switch (mood) {
        case VerdictText::Mood::good: return palette::mint;
        case VerdictText::Mood::unsure: return palette::amber;
        case VerdictText::Mood::bad: return palette::coral;
        case VerdictText::Mood::waiting: break;
    }
    return palette::steel;
}

void draw_place_answer(Scene& scene, const Findings& findings, Vec2 place, double pixel, const ShownFrames& frames) {
    const VerdictText text = place_verdict(findings);
    const Color color = color_of(text.mood);
    if (const SolverAnswer* answer = findings.place.answer.get()) {
        scene.add(draw_plain_trail(answer->route, {color.faded(0.8), 0, 1.6}, pixel, frames.under(answer->route)));
        if (text.mood == VerdictText::Mood::unsure)
            scene.add(nearest_mark(answer->solution, "the place", pixel, frames));
    }
    scene.add(
        {Disc{place, 6 * pixel, color}, Label{place - Vec2{0, 24 * pixel}, "Get here? " + text.headline, color, true}});
}

}  // namespace

void draw_solver(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames) {
    const Tab& tab = state.tab();
    const SolverAnswer* answer = state.findings.goal.answer.get();
    if (answer && !answer->has_errors && !tab.document.previewing())
        draw_goal_answer(scene, state, *answer, pixel, frames);
    if (tab.questions.place) draw_place_answer(scene, state.findings, *tab.questions.place, pixel, frames);
}

}  // namespace apsis
