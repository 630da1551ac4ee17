#include "editor/ui/panels/curve_plot.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/scene/palette.h"
#include "core/sim/tick.h"
#include "editor/commands/curve_commands.h"
#include "editor/document/edits.h"
#include "editor/ui/panels/key_menu.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

Box content_of(const Jump& jump, const JumpProfiles& profiles) {
    // In seconds and px: the least that is shown, and how far a stray key may stretch the axes.
    constexpr Vec2 least{0.1, 8};
    constexpr Box most{{0, -10'000}, {60, 10'000}};
    Box content{{0, 0}, {std::max(profiles.full.air_time, least.x), std::max(profiles.full.top, least.y)}};
    if (profiles.other) content.add(Vec2{profiles.other->air_time, profiles.other->top});
    for (const CurveKey& key : jump.mode == JumpMode::curve ? jump.keys : CurveKeys{})
        content.add(most.nearest({clamp01(key.time) * jump.duration, key.value * jump.height}));
    return content;
}

/// Unless its length means something, a tangent's handle keeps its direction, but stays in the plot and clear of its
/// key.
Vec2 handy_arm(const Box& plot, Vec2 key, Vec2 arm, TangentSide side) {
    // Shares of the plot's height.
    constexpr double shortest = 0.15;
    constexpr double longest = 0.45;
    // In px.
    constexpr double clear_of_key = 16;
    constexpr double overhang = 8;
    const Vec2 way = normalized(arm, {side == TangentSide::in ? -1.0 : 1.0, 0});
    double reach = std::clamp(length(arm), plot.size().y * shortest, plot.size().y * longest);
    while (reach > clear_of_key && !plot.grown(overhang).contains(key + way * reach)) reach *= 0.9;
    return way * reach;
}

void draw_flights(const Ui& ui, const PlotView& view, const Jump& jump, const JumpProfiles& profiles) {
    const auto draw_named = [&](const JumpProfile& profile, std::string_view name, Color color) {
        view.draw_line(profile.heights, color.faded(0.55), 1.4 * ui.scale);
        paint_text(ui.theme.small,
                   Box::around(view.to_screen({profile.time_to_top, profile.top}) - ui.px(0, 10), ui.px(20)), name,
                   color, Align::centre);
    };
    draw_named(profiles.tap, "tap", colors::dim);
    if (profiles.other) draw_named(*profiles.other, ui.state.tab().comparison.shows_b ? "A" : "B", palette::violet);
    if (jump.run_bonus > 0) draw_named(profiles.full, "running", colors::good);
    if (jump.mode != JumpMode::curve) return view.draw_line(profiles.standing.heights, colors::accent, 2.2 * ui.scale);
    Vec2 last{jump.duration, curve_value(jump.keys, 1) * jump.height};
    for (const Vec2 point : profiles.standing.heights) {
        if (point.x < jump.duration + tick_seconds / 1000) continue;
        // The fall after the curve's end is a dash for each tick.
        view.draw_line({lerp(last, point, 0.45), point}, colors::accent.faded(0.7), 1.6 * ui.scale);
        last = point;
    }
}

}  // namespace

Vec2 CurvePlot::key_to_screen(const Jump& jump, Vec2 point) const {
    return view_.to_screen(scaled(point, {jump.duration, jump.height}));
}

Vec2 CurvePlot::screen_to_key(const Jump& jump, Vec2 screen) const {
    return scaled(view_.from_screen(screen), {1 / std::max(jump.duration, 0.01), 1 / std::max(jump.height, 1.0)});
}

std::vector<std::pair<CurvePlot::Grip, Vec2>> CurvePlot::grips(const Jump& jump) const {
    std::vector<std::pair<Grip, Vec2>> all;
    for (std::size_t i = 0; i < jump.keys.size() && jump.mode == JumpMode::curve; ++i) {
        const Vec2 key = key_to_screen(jump, {jump.keys[i].time, jump.keys[i].value});
        for (const TangentSide side : {TangentSide::in, TangentSide::out}) {
            const std::optional<Vec2> handle = tangent_handle(jump.keys, i, side);
            if (!handle) continue;
            const Vec2 arm = key_to_screen(jump, *handle) - key;
            const Vec2 shown_arm = is_weighted(jump.keys[i]) ? arm : handy_arm(view_.area(), key, arm, side);
            all.emplace_back(Grip{i, side}, key + shown_arm);
        }
        all.emplace_back(Grip{i}, key);
    }
    return all;
}

std::optional<CurvePlot::Grip> CurvePlot::grip_at(const Ui& ui, const Jump& jump) const {
    std::optional<Grip> best;
    double least = ui.px(11);
    for (const auto& [grip, at] : grips(jump)) {
        if (distance(at, mouse()) > least) continue;
        least = distance(at, mouse());
        best = grip;
    }
    return best;
}

void CurvePlot::press(Ui& ui, const Jump& jump, std::optional<Grip> grip) {
    if (!grip && ui.clicks == 2 && jump.mode == JumpMode::curve)
        return ui.later([time = screen_to_key(jump, mouse()).x](EditorState& state) { add_curve_key(state, time); });

    KeySet selected = ui.state.screen.selected_keys;
    const bool is_on_selected = grip && selected.contains(grip->key);
    if (!ui.modifiers.shift && !is_on_selected) selected.clear();
    dragging_ = {.grip = grip, .pressed_at = mouse(), .kept = selected};
    if (grip) {
        selected.insert(grip->key);
        const auto all = grips(jump);
        dragging_->offset = std::ranges::find(all, *grip, &std::pair<Grip, Vec2>::first)->second - mouse();
    }
    ui.later([selected](EditorState& state) { begin_curve_drag(state, selected); });
}

void CurvePlot::drag(Ui& ui) {
    constexpr double click_slop = 3;
    // Esc, undo or a loss of focus drops the preview, and that ends the drag.
    if (!ui.state.document().previewing()) dragging_.reset();
    if (!dragging_) return;
    Dragging& now = *dragging_;
    const Jump& jump = ui.state.document().committed().settings().player.jump;
    if (distance(mouse(), now.pressed_at) > ui.px(click_slop)) now.moved = true;
    if (!now.grip) {
        KeySet selected = now.kept;
        for (const auto& [grip, at] : grips(jump)) {
            if (!grip.side && Box::between(now.pressed_at, mouse()).contains(at)) selected.insert(grip.key);
        }
        ui.later([selected](EditorState& state) { state.screen.selected_keys = selected; });
    } else if (now.moved) {
        const CurveDrag whole{.key = now.grip->key,
                              .side = now.grip->side,
                              .from = screen_to_key(jump, now.pressed_at + now.offset),
                              .to = screen_to_key(jump, mouse() + now.offset),
                              .breaks_tangent = ui.modifiers.alt};
        ui.later([whole](EditorState& state) { drag_curve(state, whole); });
    }
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    const char* label = now.grip && now.grip->side ? "Change tangent" : "Move jump key";
    ui.later([label](EditorState& state) { state.document().commit_preview(label); });
    dragging_.reset();
}

void CurvePlot::draw_curve(Ui& ui, const Jump& jump, std::optional<Grip> hot) const {
    constexpr int samples = 400;
    Points curve;
    for (int i = 0; i <= samples; ++i) {
        const double time = static_cast<double>(i) / samples;
        curve.push_back(key_to_screen(jump, {time, curve_value(jump.keys, time)}));
    }
    paint_line(curve, colors::accent, 2.2 * ui.scale);

    for (const auto& [grip, at] : grips(jump)) {
        const CurveKey& key = jump.keys[grip.key];
        const bool selected = ui.state.screen.selected_keys.contains(grip.key);
        const double size = ui.scale * (hot == grip ? 1.3 : 1);
        std::string name = fmt::format("curve.key{}", grip.key);
        if (grip.side) {
            name += grip.side == TangentSide::in ? ".in" : ".out";
            const Color color = colors::caution.faded(selected || hot == grip ? 1 : 0.55);
            paint_line({key_to_screen(jump, {key.time, key.value}), at}, color, 1.2 * ui.scale);
            paint_disc(at, 3.8 * size, color);
        } else {
            paint_diamond(at, 7.5 * size, selected ? colors::caution : colors::text);
        }
        ui.widgets[name] = Box::around(at, ui.px(4));
        if (hot != grip) continue;
        const std::string text = grip.side ? "slope " + number_text(grip.side == TangentSide::in ? key.in : key.out, 2)
                                           : fmt::format("{} s · {} px", number_text(key.time * jump.duration, 2),
                                                         number_text(key.value * jump.height, 0));
        paint_text(
            ui.theme.small,
            box_at(view_.area().nearest(at) + ui.px(12, at.y > view_.area().centre().y ? -26 : 8), ui.px(150, 18)),
            text, colors::text);
    }
}

void CurvePlot::draw(Ui& ui, const Box& box, const JumpProfiles& profiles) {
    if (box.size().x < ui.px(70) || box.size().y < ui.px(44)) return;
    drag(ui);
    if (wants_menu_ && !ui.state.screen.selected_keys.empty()) open_key_menu();
    wants_menu_ = false;
    const Jump jump = ui.state.document().level().settings().player.jump;
    view_.place(ui, box, content_of(jump, profiles), dragging_.has_value());
    paint_box(box, colors::sunken, ui.px(6));
    const bool hovered = box.contains(mouse()) && !view_.fit_button(ui).contains(mouse()) && ImGui::IsWindowHovered();
    ui.widgets["curve"] = box;

    std::optional<Grip> hot = hovered ? grip_at(ui, jump) : std::nullopt;
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && (!ui.space_held || ui.state.play()))
        press(ui, jump, hot);
    if (hovered && !dragging_ && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        // The menu is of the selected keys, so it opens in the next frame, once they are.
        if (hot && !ui.state.screen.selected_keys.contains(hot->key))
            ui.later([key = hot->key](EditorState& state) { state.screen.selected_keys = {key}; });
        wants_menu_ = true;
    }
    if (dragging_) hot = dragging_->grip;
    if (hovered || dragging_) {
        ui.hint = jump.mode == JumpMode::curve
                      ? "Drag a key, a tangent (Alt: one side) or a box · Double-click adds a key · Right-click for "
                        "its values and tangents · "
                      : "The jump as measured on flat ground · Choose the Curve mode to draw it · ";
        ui.hint += "The wheel zooms (Shift: time, Ctrl: height) · Middle drag pans";
    }

    ImGui::PushClipRect(im(box.min), im(box.max), true);
    view_.draw_axes(ui);
    if (ui.state.preferences.plot_speed) view_.draw_speed(ui, profiles.full);
    draw_flights(ui, view_, jump, profiles);
    if (jump.mode == JumpMode::curve) draw_curve(ui, jump, hot);
    const Trail* trail = ui.state.play() || ui.state.present_tick() > 0 ? ui.state.present_trail() : nullptr;
    if (const auto ticks = trail ? trail->ticks_into_jump(ui.state.present_tick()) : std::nullopt)
        view_.draw_playhead(ui, profiles.full, *ticks);
    if (dragging_ && !dragging_->grip) {
        paint_box(Box::between(dragging_->pressed_at, mouse()), colors::accent.faded(0.12));
        paint_frame(Box::between(dragging_->pressed_at, mouse()), colors::accent, 0);
    }
    ImGui::PopClipRect();
    view_.navigate(ui, hovered);
    draw_key_menu(ui, jump);
}

}  // namespace apsis::ui
