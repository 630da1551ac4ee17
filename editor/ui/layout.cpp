#include "editor/ui/layout.h"

#include <algorithm>

#include "editor/ui/panels.h"

namespace apsis::ui {
namespace {

/// A line that can be dragged. Returns where the pointer is while it is.
std::optional<Vec2> splitter(Ui& ui, const char* id, const Box& line) {
    const bool upright = line.size().x < line.size().y;
    const Box grip{line.min - (upright ? ui.px(2, 0) : ui.px(0, 2)), line.max + (upright ? ui.px(2, 0) : ui.px(0, 2))};
    const Panel panel(id, grip, {}, fixed_content | ImGuiWindowFlags_NoBackground);
    const bool lit = touch(ui, id, grip).hovered || ImGui::IsItemActive();
    paint_box(line, lit ? colors::accent : colors::border);
    if (lit) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    return ImGui::IsItemActive() && ImGui::IsMousePosValid() ? std::optional(mouse()) : std::nullopt;
}

/// Returns where they end.
double bottom_tabs(Ui& ui, const Box& strip) {
    const std::size_t problems = ui.work.problems().size();
    const std::array<std::pair<const char*, const char*>, 7> tabs{
        {{"Jump", "The jump's curve and numbers."},
         {"Sprites", "The ground sprites to place."},
         {"Tiles", "The tile layer's palette and tools."},
         {"Timeline", "The last run, to scrub, step and watch."},
         {"World", "The game's levels, in playing order."},
         {"History", "Every step, to go back or forward to."},
         {"Problems", "The level's errors and warnings."}}};
    double x = strip.min.x;
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        const auto panel = static_cast<BottomPanel>(i);
        const auto [name, help] = tabs[i];
        const std::string label =
            panel == BottomPanel::problems && problems > 0 ? "Problems " + std::to_string(problems) : name;
        const Box tab =
            box_at({x, strip.min.y}, {std::round(text_width(ui.theme.body, label)) + ui.px(28), strip.size().y});
        const Touch touched = touch(ui, std::string("tab.") + name, tab);
        tip(ui, name, help);
        const bool shown = ui.work.bottom_panel == panel;
        paint_text(ui.theme.body, tab, label, shown || touched.hovered ? colors::text : colors::dim, Align::centre);
        if (shown)
            paint_box({{tab.min.x + ui.px(12), tab.max.y - ui.px(5)}, tab.max - ui.px(12, 3)}, colors::accent, 1);
        if (touched.clicked) ui.later([panel](Workspace& w) { w.bottom_panel = panel; });
        x = tab.max.x;
    }
    return x;
}

}  // namespace

void Layout::draw_bottom(Ui& ui, const Box& box) {
    const Panel panel("bottom", box, {}, fixed_content);
    const Box strip{box.min + ui.px(2, 2), {box.max.x, box.min.y + ui.px(36)}};
    Box bar{{bottom_tabs(ui, strip), strip.min.y + ui.px(5)}, strip.max - ui.px(14, 3)};
    if (bar.size().x > ui.px(28))
        action_button(ui, "jump.tall_panel", take_right(ui, bar, ui.px(28)), Icon::taller, "", Look::quiet);
    const Box inside{{box.min.x + ui.px(14), strip.max.y + ui.px(4)}, box.max - ui.px(14, 10)};
    switch (ui.work.bottom_panel) {
        case BottomPanel::jump: jump_.draw(ui, inside, bar); break;
        case BottomPanel::timeline: timeline_panel(ui, inside); break;
        case BottomPanel::sprites: sprites_panel(ui, inside); break;
        case BottomPanel::tiles: tiles_.draw(ui, inside); break;
        case BottomPanel::world: world_panel(ui, inside); break;
        case BottomPanel::history: history_panel(ui, inside); break;
        case BottomPanel::problems: problems_panel(ui, inside); break;
    }
}

Layout::View Layout::draw(Ui& ui, Vec2 window_size) {
    const Vec2 size{std::max(window_size.x, ui.px(640)), std::max(window_size.y, ui.px(420))};
    PanelSizes& sizes = ui.work.preferences.panels;
    const double menu_end = ui.px(34);
    const double top = menu_end + ui.px(38);
    const double bottom = size.y - ui.px(26);
    const double left = std::round(std::min(ui.px(sizes.left), size.x * 0.25));
    const double right = std::round(size.x - std::min(ui.px(sizes.right), size.x * 0.28));
    const double split =
        std::round(bottom - (ui.work.preferences.tall_panel ? (bottom - top) * 0.66
                                                            : std::min(ui.px(sizes.bottom), (bottom - top) * 0.5)));

    // Of windows that overlap, the first made is on top.
    if (const auto at = splitter(ui, "splitter.left", {{left - 1, top}, {left, bottom}}))
        sizes.left = std::max(at->x / ui.scale, 150.0);
    if (const auto at = splitter(ui, "splitter.right", {{right, top}, {right + 1, bottom}}))
        sizes.right = std::max((size.x - at->x) / ui.scale, 240.0);
    if (const auto at = splitter(ui, "splitter.bottom", {{left, split}, {right, split + 1}}))
        std::tie(sizes.bottom, ui.work.preferences.tall_panel) =
            std::pair(std::max((bottom - at->y) / ui.scale, 150.0), false);

    const Box centre{{left, top}, {right, split}};
    View view{viewport_.draw(ui, centre), ui.work.view(), centre.min};
    menu_bar(ui, {{}, {size.x, menu_end - 1}});
    top_bar(ui, {{0, menu_end}, {size.x, top - 1}});
    {
        const Panel panel("left", {{0, top}, {left, bottom}}, ui.px(10, 8), fixed_content);
        tools_.draw(ui);
        gap(ui.px(2));
        outliner_.draw(ui);
    }
    inspector_.draw(ui, {{right, top}, {size.x, bottom}});
    draw_bottom(ui, {{left, split}, {right, bottom}});
    shortcuts_.draw(ui);
    palette_.draw(ui);
    welcome_.draw(ui);
    import_dialog(ui);
    picture_dialog(ui);
    prompts_.draw(ui);
    status_bar(ui, {{0, bottom + 1}, size});
    return view;
}

}  // namespace apsis::ui
