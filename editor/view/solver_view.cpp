#include "editor/view/solver_view.h"

#include <fmt/core.h>

#include <array>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/play/trail_look.h"
#include "core/scene/palette.h"
#include "editor/commands/audit_commands.h"
#include "editor/commands/verdicts.h"

namespace apsis {
namespace {

Shapes reach_marks(const Reach& reach, const Box& view, double pixel, const ShownFrames& frames) {
    // A dash is a little longer than the spacing, so that a row of them is one line.
    constexpr double half_dash = 0.55;
    Shapes shapes;
    for (const Reach::Spot& spot : reach.surfaces) {
        const Shift shift = frames.shift(spot.frame);
        const Vec2 at = shift.moved(spot.point + spot.normal * (3 * pixel));
        if (!view.contains(at)) continue;
        const Vec2 half = right_of(shift.turned(spot.normal)) * (half_dash * reach.spacing);
        shapes.emplace_back(Line{{at - half, at + half}, {spot.reached ? palette::blue : palette::coral, 0, 5}});
    }
    return shapes;
}

Shapes untouched_marks(const Reach& reach, const Level& level, const Box& view, double pixel) {
    Shapes shapes;
    for (const std::string& id : reach.untouched) {
        const Entity* entity = level.entities().find(id);
        if (!entity || !view.contains(entity->position)) continue;
        ring_entity(shapes, *entity, level, "not touched", palette::coral, pixel);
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

void draw_tightness(Scene& scene, const SolverAnswer& answer, double pixel, const ShownFrames& frames) {
    for (const SolverAnswer::Stretch& stretch : answer.stretches) {
        const Pen pen{color_of_rating(stretch.rating), 0, 3};
        scene.add(draw_plain_trail(stretch.trail, pen, pixel, frames.under(stretch.trail)));
    }
}

Shapes tight_jump_marks(const SolverAnswer& answer, double pixel, const ShownFrames& frames) {
    Shapes shapes;
    for (const Leeway& jump : tightest_of(answer.solution.jumps)) {
        const Vec2 at = place_of_jump(jump, answer.route, frames);
        const Color color = color_of_rating(rating_of(jump));
        shapes.emplace_back(Ring{at, 9 * pixel, {color, 0, 2.2}});
        shapes.emplace_back(Label{at + Vec2{0, 40 * pixel}, words_for(jump), color, true});
    }
    return shapes;
}

void draw_reach(Scene& scene, const EditorState& state, const Solution& solution, double pixel,
                const ShownFrames& frames) {
    // So that a mark just outside the view is not cut off at its edge.
    constexpr double view_margin = 64;
    const Tab& tab = state.tab();
    const Box view = tab.camera.visible().grown(view_margin);
    scene.add(reach_marks(solution.reach, view, pixel, frames));
    // The labels would cover those of the advice.
    if (previewed_advice(state)) return;
    scene.add(untouched_marks(solution.reach, tab.document.shown(), view, pixel));
    if (solution.verdict != Verdict::solved && solution.distance > 0)
        scene.add(nearest_mark(solution, missed_thing(solution), pixel, frames));
}

/// It shows while it is watched, with Reach, and under an Audit panel that is showing no other run.
void draw_route(Scene& scene, const EditorState& state, const SolverAnswer& answer, double pixel,
                const ShownFrames& frames) {
    const Playback* playback = state.preferences.show_trail ? state.tab().playback() : nullptr;
    const bool is_watched = playback && playback->replay->inputs == answer.solution.replay.inputs;
    const bool goes_with_audit = state.screen.bottom_panel == BottomPanel::audit && !state.tab().shows_run(true);
    if (!is_watched && !state.preferences.show_reach && !goes_with_audit) return;
    if (!is_watched) {
        const Pen pen{color_of_rating(1).faded(0.7), 0, 1.6};
        scene.add(draw_plain_trail(answer.route, pen, pixel, frames.under(answer.route)));
    }
    draw_tightness(scene, answer, pixel, frames);
    scene.add(tight_jump_marks(answer, pixel, frames));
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

Color color_of(VerdictText::Mood mood) {
    switch (mood) {
        case VerdictText::Mood::unaudited: return palette::blue;
        case VerdictText::Mood::good: return palette::mint;
        case VerdictText::Mood::flawed:
        case VerdictText::Mood::unsure: return palette::amber;
        case VerdictText::Mood::bad: return palette::coral;
        case VerdictText::Mood::waiting: break;
    }
    return palette::steel;
}

Color color_of_rating(int rating) {
    constexpr Color orange = rgb(0xff9147);
    constexpr std::array<Color, Difficulty::hardest + 1> colors{palette::steel, palette::mint, palette::lime,
                                                                palette::gold,  orange,        palette::coral};
    return colors.at(static_cast<std::size_t>(rating));
}

void ring_entity(Shapes& shapes, const Entity& entity, const Level& level, std::string text, Color color,
                 double pixel) {
    constexpr double largest_ring = 40;
    const double radius = std::min(length(bounds_of(entity, level.settings()).size()) / 2, largest_ring) + 4 * pixel;
    shapes.emplace_back(Ring{entity.position, radius, {color, 0, 2}});
    shapes.emplace_back(Label{entity.position - Vec2{0, radius + 12 * pixel}, std::move(text), color});
}

void draw_solver(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames) {
    const Tab& tab = state.tab();
    if (!tab.document.previewing()) {
        const SolverAnswer* answer = state.findings.goal.answer.get();
        if (answer && state.preferences.show_reach) draw_reach(scene, state, answer->solution, pixel, frames);
        const SolverAnswer* best = state.findings.best_route();
        if (best && best->is_solved()) draw_route(scene, state, *best, pixel, frames);
    }
    if (tab.questions.place) draw_place_answer(scene, state.findings, *tab.questions.place, pixel, frames);
}

}  // namespace apsis
