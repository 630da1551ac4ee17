#include "editor/ui/curve_plot.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "editor/document/edits.h"
#include "editor/ui/key_menu.h"
#include "editor/ui/widgets.h"
#include "editor/workspace/edit_commands.h"

namespace apsis::ui {
namespace {

/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least) return power * factor;
    }
    return power * 10;
}

void edit_keys(Workspace& workspace, const std::function<void(CurveKeys&)>& change) {
    edit_settings(workspace, "jump curve", [&](Settings& settings) { change(settings.player.jump.keys); });
}

}  // namespace

Vec2 CurvePlot::to_screen(Vec2 point) const {
    const Vec2 share{(point.x - range_.min.x) / range_.size().x, (range_.max.y - point.y) / range_.size().y};
    return area_.grown(4000).nearest(area_.min + scaled(share, area_.size()));
}

Vec2 CurvePlot::key_to_screen(const Jump& jump, Vec2 point) const {
    return to_screen(scaled(point, {jump.duration, jump.height}));
}

Vec2 CurvePlot::screen_to_key(const Jump& jump, Vec2 screen) const {
    const Vec2 share = scaled(screen - area_.min, {1 / area_.size().x, 1 / area_.size().y});
    return {(range_.min.x + share.x * range_.size().x) / std::max(jump.duration, 0.01),
            (range_.max.y - share.y * range_.size().y) / std::max(jump.height, 1.0)};
}

void CurvePlot::fit(const Jump& jump, const JumpProfile& profile) {
    Box range{{0, 0}, {std::max(profile.air_time, 0.1), std::max(profile.top, 8.0)}};
    if (jump.mode == JumpMode::curve) {
        for (const CurveKey& key : jump.keys)
            range.add(Vec2{std::clamp(key.time, 0.0, 1.0) * jump.duration, key.value * jump.height});
    }
    range_ = {range.min, {range.max.x * 1.03, range.max.y * 1.3}};
}

std::vector<std::pair<CurvePlot::Grip, Vec2>> CurvePlot::grips(const Jump& jump) const {
    std::vector<std::pair<Grip, Vec2>> all;
    for (std::size_t i = 0; i < jump.keys.size() && jump.mode == JumpMode::curve; ++i) {
        const Vec2 key = key_to_screen(jump, {jump.keys[i].time, jump.keys[i].value});
        for (const TangentSide side : {TangentSide::in, TangentSide::out}) {
            const std::optional<Vec2> handle = tangent_handle(jump.keys, i, side);
            if (!handle) continue;
            // A handle keeps its direction, but stays within reach and clear of its key.
            const Vec2 arm = key_to_screen(jump, *handle) - key;
            const Vec2 way = normalized(arm, {side == TangentSide::in ? -1.0 : 1.0, 0});
            double reach = std::clamp(length(arm), area_.size().y * 0.15, area_.size().y * 0.45);
            while (reach > 16 && !area_.grown(8).contains(key + way * reach)) reach *= 0.9;
            all.emplace_back(Grip{i, side}, key + way * reach);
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
    Workspace& work = ui.work;
    work.canvas.cancel(work.editing());
    work.selected_key = grip ? std::optional(grip->key) : std::nullopt;
    if (grip) {
        const auto all = grips(jump);
        const Vec2 at = std::find_if(all.begin(), all.end(), [&](const auto& g) { return g.first == *grip; })->second;
        dragging_ = {*grip, mouse(), at - mouse()};
        work.document().preview(work.document().draft());
    } else if (ui.clicks == 2 && jump.mode == JumpMode::curve) {
        ui.later([time = screen_to_key(jump, mouse()).x](Workspace& w) {
            edit_keys(w, [&](CurveKeys& keys) { w.selected_key = insert_key(keys, time); });
            if (!w.selected_key)
                w.warn("A key goes on the rise, clear of the others. After the last key, gravity takes over.");
        });
    }
}

void CurvePlot::drag(Ui& ui) {
    Document& document = ui.work.document();
    // Esc, undo or a loss of focus drops the preview, and that ends the drag.
    if (!document.previewing()) dragging_.reset();
    if (!dragging_) return;
    Dragging& now = *dragging_;
    now.moved = now.moved || distance(mouse(), now.pressed_at) > ui.px(3);
    Edit edit = document.draft();
    if (now.moved) {
        retune(ui.work, edit.level, [&](Settings& settings) {
            Jump& jump = settings.player.jump;
            const Vec2 to = screen_to_key(jump, mouse() + now.offset);
            now.grip.side ? aim_tangent(jump.keys, now.grip.key, *now.grip.side, to, ui.modifiers.alt)
                          : drag_key(jump, now.grip.key, to);
        });
    }
    document.preview(std::move(edit));
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    document.commit_preview(now.grip.side ? "Change tangent" : "Move jump key");
    dragging_.reset();
}

void CurvePlot::draw_axes(const Ui& ui, const Box& box) const {
    const Color line = colors::border.faded(0.7);
    const double across = round_step(range_.size().x * ui.px(80) / area_.size().x);
    for (int i = 0; i * across <= range_.max.x; ++i) {
        const double x = std::round(to_screen({i * across, 0}).x);
        paint_box({{x, box.min.y}, {x + 1, area_.max.y}}, line);
        paint_text(ui.theme.tiny, {{x - ui.px(30), area_.max.y + ui.px(5)}, {x + ui.px(30), box.max.y}},
                   number_text(i * across, 2) + " s", colors::faint, Align::centre);
    }
    const double up = round_step(range_.size().y * ui.px(30) / area_.size().y);
    for (int i = 0; i * up <= range_.max.y; ++i) {
        const double y = std::round(to_screen({0, i * up}).y);
        paint_box({{area_.min.x, y}, {box.max.x, y + 1}}, i == 0 ? colors::hovered : line);
        paint_text(ui.theme.tiny, {{box.min.x, y - ui.px(8)}, {area_.min.x - ui.px(10), y + ui.px(8)}},
                   number_text(i * up, 1), colors::faint, Align::right);
    }
}

void CurvePlot::draw_flight(const Ui& ui, const Jump& jump, const JumpProfile& profile) const {
    Points flight;
    const bool is_curve = jump.mode == JumpMode::curve;
    if (is_curve) flight.push_back(key_to_screen(jump, {1, curve_value(jump.keys, 1)}));
    for (const Vec2 point : profile.heights) {
        if (!is_curve || point.x > jump.duration + 1e-6) flight.push_back(to_screen(point));
    }
    if (!is_curve) return paint_line(flight, colors::accent, 2.2 * ui.scale);
    for (std::size_t i = 1; i < flight.size(); ++i)
        paint_line({lerp(flight[i - 1], flight[i], 0.45), flight[i]}, colors::accent.faded(0.6), 1.6 * ui.scale);
    paint_text(ui.theme.small, box_at(flight[flight.size() * 2 / 3] + ui.px(10, -24), ui.px(60, 20)), "fall",
               colors::dim);
}

void CurvePlot::draw_curve(Ui& ui, const Jump& jump, std::optional<Grip> hot) const {
    constexpr int samples = 160;
    Points curve;
    for (int i = 0; i <= samples; ++i) {
        const double time = static_cast<double>(i) / samples;
        curve.push_back(key_to_screen(jump, {time, curve_value(jump.keys, time)}));
    }
    paint_line(curve, colors::accent, 2.2 * ui.scale);

    for (const auto& [grip, at] : grips(jump)) {
        const CurveKey& key = jump.keys[grip.key];
        const bool selected = ui.work.selected_key == grip.key;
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
        paint_text(ui.theme.small,
                   box_at(area_.nearest(at) + ui.px(12, at.y > area_.centre().y ? -26 : 8), ui.px(150, 18)), text,
                   colors::text);
    }
}

void CurvePlot::draw(Ui& ui, const Box& box, const JumpProfile& profile) {
    area_ = {box.min + ui.px(42, 10), box.max - ui.px(18, 24)};
    if (area_.size().x < 1 || area_.size().y < 1) return;
    const bool hovered = touch(ui, "curve", box).hovered;
    drag(ui);
    const Jump jump = ui.work.document().level().settings().player.jump;
    if (!dragging_) fit(jump, profile);
    std::optional<Grip> hot = hovered ? grip_at(ui, jump) : std::nullopt;
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) press(ui, jump, hot);
    if (hot && !dragging_ && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        ui.work.selected_key = hot->key;
        open_key_menu();
    }
    if (dragging_) hot = dragging_->grip;
    if (hovered || dragging_) {
        ui.hint = jump.mode == JumpMode::curve
                      ? "Drag a key or a tangent · Alt moves one tangent alone · Double-click adds a key · Right-click "
                        "a key for its values · Delete removes it"
                      : "The jump as measured on flat ground · Choose the Curve mode to draw it";
    }

    paint_box(box, colors::sunken, ui.px(6));
    ImGui::PushClipRect(im(box.min), im(box.max), true);
    draw_axes(ui, box);
    draw_flight(ui, jump, profile);
    if (jump.mode == JumpMode::curve) draw_curve(ui, jump, hot);
    ImGui::PopClipRect();
    draw_key_menu(ui, jump);
}

}  // namespace apsis::ui
