#include "editor/ui/shell/layout.h"

#include <algorithm>
#include "editor/commands/audit_commands.h"
#include "editor/ui/dialogs/import_dialog.h"
#include "editor/ui/dialogs/picture_dialog.h"
#include "editor/ui/dialogs/project_dialog.h"
#include "editor/ui/panels/art/art_panel.h"
#include "editor/ui/panels/audit_panel.h"
#include "editor/ui/panels/history_panel.h"
#include "editor/ui/panels/playtests/playtests_panel.h"
#include "editor/ui/panels/problems_panel.h"
#include "editor/ui/panels/sprites_panel.h"
#include "editor/ui/panels/timeline_panel.h"
#include "editor/ui/panels/types_panel.h"
#include "editor/ui/panels/world_panel.h"
#include "editor/ui/shell/menu_bar.h"
#include "editor/ui/shell/status_bar.h"
#include "editor/ui/shell/top_bar.h"

namespace apsis::ui {
namespace {

/// A line that can be dragged. Returns where the pointer is while it is.
std::optional<Vec2> splitter(Ui& ui, const char* id, const Box& line) {
    const bool upright = line.size().x < line.size().y;
    const Box grip{line.min - (upright ? ui.px(2, 0) : ui.px(0, 2)), line.max + (upright ? ui.px(2, 0) : ui.px(0, 2))};
    const Panel panel(id, grip, {}, fixed_content | ImGuiWindowFlags_NoBackground);
    const Touch touched = touch(ui, id, grip);
    const bool lit = touched.hovered || ImGui::IsItemActive();
    paint_box(line, lit ? colors::accent : colors::border);
    if (lit) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    return ImGui::IsItemActive() && ImGui::IsMousePosValid() ? std::optional(mouse()) : std::nullopt;
}

struct BottomTab {
    BottomPanel panel;
    const char* name;
    const char* help;
};

constexpr std::array<BottomTab, 12> all_bottom_tabs{{
    {BottomPanel::project, "Project", "The project's levels, prefabs and pictures, and its search."},
    {BottomPanel::jump, "Jump", "The jump's curve, and all else of how the player moves."},
    {BottomPanel::sprites, "Sprites", "The ground sprites to place."},
    {BottomPanel::tiles, "Tiles", "The tile layer's palette and tools."},
    {BottomPanel::art, "Art", "The skins, terrain styles, tile sets and backdrop."},
    {BottomPanel::types, "Types", "The game's own types, and their fields."},
    {BottomPanel::timeline, "Timeline", "The last run, to scrub, step and watch."},
    {BottomPanel::world, "World", "The game's levels, in playing order."},
    {BottomPanel::history, "History", "Every step, to go back or forward to."},
    {BottomPanel::problems, "Problems", "The level's errors and warnings."},
    {BottomPanel::audit, "Audit", "The level's traps, skips and difficulty, or advice if it has no route."},
    {BottomPanel::playtests, "Playtests", "What testers have sent back: their attempts, notes and deaths."},
}};

/// What a level does not use stays out of sight.
bool has_tab(const EditorState& state, BottomPanel panel) {
    if (panel == BottomPanel::project) return state.project.has_value();
    if (panel == BottomPanel::playtests) return state.playtests.returns != nullptr;
    if (state.screen.bottom_panel == panel) return true;
    if (panel == BottomPanel::audit) return chosen_finding(state).has_value();
    const Settings& settings = state.document().level().settings();
    if (panel == BottomPanel::art) return static_cast<bool>(settings.art);
    return panel != BottomPanel::types || state.project || settings.types;
}

std::string tab_label(const EditorState& state, const BottomTab& tab) {
    const AuditAnswer* audited = state.findings.audit.answer.get();
    if (tab.panel == BottomPanel::audit && audited && !audited->findings.empty())
        return "Audit " + std::to_string(audited->findings.size());
    const std::size_t problems = state.findings.problems.size();
    return tab.panel == BottomPanel::problems && problems > 0 ? "Problems " + std::to_string(problems) : tab.name;
}

/// What each tab has beside its label. In a narrow window it shrinks, so that the last can still be reached.
double tab_padding(const Ui& ui, double room) {
    int count = 0;
    for (const BottomTab& tab : all_bottom_tabs) {
        if (!has_tab(ui.state, tab.panel)) continue;
        room -= std::round(text_width(ui.theme.body, tab_label(ui.state, tab)));
        ++count;
    }
    return std::clamp(std::floor(room / count), ui.px(8), ui.px(28));
}

/// Returns where they end.
double bottom_tabs(Ui& ui, const Box& strip) {
    const double padding = tab_padding(ui, strip.size().x);
    double x = strip.min.x;
    for (const BottomTab& listed : all_bottom_tabs) {
        const BottomPanel panel = listed.panel;
        if (!has_tab(ui.state, panel)) continue;
        const char* name = listed.name;
        const std::string label = tab_label(ui.state, listed);
        const Box tab =
            box_at({x, strip.min.y}, {std::round(text_width(ui.theme.body, label)) + padding, strip.size().y});
        const Touch touched = touch(ui, std::string("tab.") + name, tab);
        tip(ui, name, listed.help);
        const bool shown = ui.state.screen.bottom_panel == panel;
        paint_text(ui.theme.body, tab, label, shown || touched.hovered ? colors::text : colors::dim, Align::centre);
        const double inset = std::round(padding / 2) - ui.px(2);
        if (shown)
            paint_box({{tab.min.x + inset, tab.max.y - ui.px(5)}, tab.max - Vec2{inset, ui.px(3)}}, colors::accent, 1);
        if (touched.clicked) ui.later([panel](EditorState& state) { state.screen.bottom_panel = panel; });
        x = tab.max.x;
    }
    return x;
}

}  // namespace

void Layout::draw_bottom(Ui& ui, const View& view) {
    const Box& box = places_.bottom;
    const Panel panel("bottom", box, {}, fixed_content);
    const Box strip{box.min + ui.px(2, 2), {box.max.x, box.min.y + ui.px(36)}};
    Box bar{{bottom_tabs(ui, strip), strip.min.y + ui.px(5)}, strip.max - ui.px(14, 3)};
    if (bar.size().x > ui.px(28))
        action_button(ui, "jump.tall_panel", take_right(ui, bar, ui.px(28)), Icon::taller, "", Look::quiet);
    const Box inside{{box.min.x + ui.px(14), strip.max.y + ui.px(4)}, box.max - ui.px(14, 10)};
    switch (ui.state.screen.bottom_panel) {
        case BottomPanel::jump: jump_.draw(ui, inside, bar); break;
        case BottomPanel::timeline: timeline_panel(ui, inside); break;
        case BottomPanel::sprites: sprites_panel(ui, inside); break;
        case BottomPanel::tiles: tiles_.draw(ui, inside, view.tile_layer); break;
        case BottomPanel::world: world_panel(ui, inside); break;
        case BottomPanel::project: project_.draw(ui, inside); break;
        case BottomPanel::art: art_panel(ui, inside); break;
        case BottomPanel::types: types_panel(ui, inside); break;
        case BottomPanel::history: history_panel(ui, inside); break;
        case BottomPanel::problems: problems_panel(ui, inside); break;
        case BottomPanel::audit: audit_panel(ui, inside); break;
        case BottomPanel::playtests: playtests_panel(ui, inside); break;
    }
}

Layout::Places Layout::places_in(const Ui& ui, Vec2 window_size) {
    // However the user has sized them, the panels leave the view this much: these are shares of the window.
    constexpr double widest_left = 0.25;
    constexpr double widest_right = 0.28;
    constexpr double tallest_bottom = 0.5;
    constexpr double tall_bottom = 0.66;
    const Vec2 size{std::max(window_size.x, ui.px(640)), std::max(window_size.y, ui.px(420))};
    const Preferences& preferences = ui.state.preferences;
    const double menu_end = ui.px(34);
    const double top = menu_end + ui.px(38);
    const double bottom = size.y - ui.px(26);
    const double left = std::round(std::min(ui.px(preferences.panels.left), size.x * widest_left));
    const double right = std::round(size.x - std::min(ui.px(preferences.panels.right), size.x * widest_right));
    // In px. The Art panel's pages show a picture beside its rows. Painting a tile set goes back and forth between
    // it and the Tiles panel, and the view must not jump then.
    constexpr double least_for_art = 340;
    const BottomPanel panel = ui.state.screen.bottom_panel;
    const bool shows_art =
        panel == BottomPanel::art || (panel == BottomPanel::tiles && ui.state.document().level().settings().art);
    const double wanted_height = std::max(preferences.panels.bottom, shows_art ? least_for_art : 0);
    const double bottom_height = preferences.tall_panel
                                     ? (bottom - top) * tall_bottom
                                     : std::min(ui.px(wanted_height), (bottom - top) * tallest_bottom);
    const double split = std::round(bottom - bottom_height);
    return {.menu_bar = {{}, {size.x, menu_end - 1}},
            .top_bar = {{0, menu_end}, {size.x, top - 1}},
            .left = {{0, top}, {left, bottom}},
            .view = {{left, top}, {right, split}},
            .right = {{right, top}, {size.x, bottom}},
            .bottom = {{left, split}, {right, bottom}},
            .status_bar = {{0, bottom + 1}, size}};
}

void Layout::take_splitters(Ui& ui) const {
    constexpr PanelSizes smallest{.left = 150, .right = 240, .bottom = 150};
    const Box& view = places_.view;
    const Vec2 far_corner = places_.right.max;
    const auto left = splitter(ui, "splitter.left", {view.min - Vec2{1, 0}, {view.min.x, far_corner.y}});
    const auto right = splitter(ui, "splitter.right", {places_.right.min, {view.max.x + 1, far_corner.y}});
    const auto bottom = splitter(ui, "splitter.bottom", {places_.bottom.min, view.max + Vec2{0, 1}});
    if (!left && !right && !bottom) return;
    ui.later([=, scale = ui.scale](EditorState& state) {
        PanelSizes& sizes = state.preferences.panels;
        if (left) sizes.left = std::max(left->x / scale, smallest.left);
        if (right) sizes.right = std::max((far_corner.x - right->x) / scale, smallest.right);
        if (bottom) sizes.bottom = std::max((far_corner.y - bottom->y) / scale, smallest.bottom);
        if (bottom) state.preferences.tall_panel = false;
    });
}

ViewPointer Layout::take_input(Ui& ui, Vec2 window_size) {
    places_ = places_in(ui, window_size);
    // Of windows that overlap, the first made is on top.
    take_splitters(ui);
    return viewport_.take_input(ui, places_.view);
}

void Layout::draw(Ui& ui, View& view) {
    viewport_.draw(ui, places_.view, view);
    menu_bar(ui, places_.menu_bar);
    top_bar(ui, places_.top_bar);
    {
        const Panel panel("left", places_.left, ui.px(10, 8), fixed_content);
        tools_.draw(ui);
        gap(ui.px(2));
        outliner_.draw(ui);
    }
    inspector_.draw(ui, places_.right);
    draw_bottom(ui, view);
    shortcuts_.draw(ui);
    palette_.draw(ui);
    welcome_.draw(ui);
    import_dialog(ui);
    picture_dialog(ui);
    project_dialog(ui);
    prompts_.draw(ui);
    status_bar(ui, places_.status_bar);
}

}  // namespace apsis::ui
