#include "editor/ui/panels/plot_view.h"
#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/ui/widgets/widgets.h"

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

}  // namespace

void PlotView::place(const Ui& ui, const Box& box, const Box& content, bool holding_still) {
    box_ = box;
    area_ = {box.min + ui.px(42, 10), box.max - ui.px(18, 24)};
    // There is room to drag the highest key further up.
    constexpr Vec2 headroom{1.03, 1.3};
    if (!moved_by_user_ && !holding_still) range_ = {content.min, scaled(content.max, headroom)};
}

Vec2 PlotView::to_screen(Vec2 point) const {
    const Vec2 share{(point.x - range_.min.x) / range_.size().x, (range_.max.y - point.y) / range_.size().y};
    // Further off than this, in px, ImGui's floats would bend a line that crosses the plot.
    constexpr double furthest = 200'000;
    return area_.grown(furthest).nearest(area_.min + scaled(share, area_.size()));
}

Vec2 PlotView::from_screen(Vec2 screen) const {
    const Vec2 share = scaled(screen - area_.min, {1 / area_.size().x, 1 / area_.size().y});
    return {range_.min.x + share.x * range_.size().x, range_.max.y - share.y * range_.size().y};
}

Box PlotView::fit_button(const Ui& ui) const {
    return moved_by_user_ ? box_at({box_.max.x - ui.px(50), box_.min.y + ui.px(6)}, ui.px(44, 24)) : Box{};
}

void PlotView::navigate(Ui& ui, bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                      (ui.space_held && !ui.state.play() && ImGui::IsMouseDown(ImGuiMouseButton_Left));
    const bool pressed_here =
        hovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Middle) || ImGui::IsMouseClicked(ImGuiMouseButton_Left));
    panning_ = held && (panning_ || pressed_here);
    if (panning_) range_ = range_.moved(from_screen({}) - from_screen(vec(io.MouseDelta)));
    const bool zooming = hovered && io.MouseWheel != 0;
    if (zooming) {
        constexpr double zoom_per_notch = 1.2;
        // In seconds and px: from about a tick across, to twice the longest and highest jump.
        constexpr Box spans{{0.02, 2}, {120, 40'000}};
        const double factor = std::pow(zoom_per_notch, -io.MouseWheel);
        const Vec2 size =
            spans.nearest(scaled(range_.size(), {ui.modifiers.ctrl ? 1 : factor, ui.modifiers.shift ? 1 : factor}));
        const Vec2 about = from_screen(mouse());
        const Vec2 corner = about + scaled(range_.min - about, {size.x / range_.size().x, size.y / range_.size().y});
        range_ = {corner, corner + size};
    }
    moved_by_user_ = moved_by_user_ || panning_ || zooming;
    if (moved_by_user_ && button(ui, "curve.fit", fit_button(ui), Icon::none, "Fit")) moved_by_user_ = false;
}

void PlotView::draw_axes(const Ui& ui) const {
    const Color line = colors::border.faded(0.7);
    const Vec2 step{round_step(range_.size().x * ui.px(70) / area_.size().x),
                    round_step(range_.size().y * ui.px(30) / area_.size().y)};
    const Vec2 first{std::ceil(range_.min.x / step.x), std::ceil(range_.min.y / step.y)};
    for (int i = 0; (first.x + i) * step.x <= range_.max.x; ++i) {
        const double time = (first.x + i) * step.x;
        const double x = std::round(to_screen({time, 0}).x);
        paint_box({{x, box_.min.y}, {x + 1, area_.max.y}}, time == 0 ? colors::hovered : line);
        paint_text(ui.theme.tiny, {{x - ui.px(30), area_.max.y + ui.px(5)}, {x + ui.px(30), box_.max.y}},
                   number_text(time, 3) + " s", colors::faint, Align::centre);
    }
    for (int i = 0; (first.y + i) * step.y <= range_.max.y; ++i) {
        const double height = (first.y + i) * step.y;
        const double y = std::round(to_screen({0, height}).y);
        paint_box({{area_.min.x, y}, {box_.max.x, y + 1}}, height == 0 ? colors::hovered : line);
        paint_text(ui.theme.tiny, {{box_.min.x, y - ui.px(8)}, {area_.min.x - ui.px(10), y + ui.px(8)}},
                   number_text(height, 1), colors::faint, Align::right);
    }
}

void PlotView::draw_line(Points points, Color color, double width) const {
    for (Vec2& point : points) point = to_screen(point);
    paint_line(points, color, width);
}

void PlotView::draw_speed(const Ui& ui, const JumpProfile& profile) const {
    Points speeds;
    double fastest = 1;
    // The last tick is cut short by the ground.
    for (std::size_t i = 1; i + 1 < profile.heights.size(); ++i) {
        speeds.push_back({profile.heights[i].x - tick_seconds / 2,
                          std::abs(profile.heights[i].y - profile.heights[i - 1].y) / tick_seconds});
        fastest = std::max(fastest, speeds.back().y);
    }
    for (Vec2& point : speeds) point = {to_screen(point).x, area_.max.y - 0.85 * area_.size().y * point.y / fastest};
    paint_line(speeds, colors::good.faded(0.8), 1.4 * ui.scale);
    paint_text(ui.theme.tiny, box_at(area_.min + ui.px(6, -6), ui.px(220, 16)),
               "speed, up to " + number_text(fastest, 0) + " px/s", colors::good);
}

void PlotView::draw_playhead(const Ui& ui, const JumpProfile& profile, int ticks) const {
    if (ticks >= std::ssize(profile.heights)) return;
    const Vec2 at = to_screen(profile.heights[ticks]);
    paint_line({{at.x, box_.min.y}, {at.x, area_.max.y}}, colors::text.faded(0.6), ui.scale);
    paint_disc(at, ui.px(5), colors::text);
}

}  // namespace apsis::ui
