#include "editor/ui/shell/level_tabs.h"

#include "editor/actions/action_table.h"
#include "editor/commands/close_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

std::string tab_title(const Tab& tab) {
    return tab.document.title() + (tab.document.is_prefab() ? " (prefab)" : "");
}

std::string what_is_unsaved(const Tab& tab) {
    if (tab.unsaved_files.empty()) return tab.document.unsaved() ? "It has unsaved changes." : "";
    const std::string others = file_names(tab.unsaved_files);
    return (tab.document.unsaved() ? "There are unsaved changes in it, and in " : "There are unsaved changes in ") +
           others + ".";
}

void draw_tab(Ui& ui, std::size_t index, const Box& box) {
    const Tab& tab = *ui.state.tabs.all[index];
    const Document& document = tab.document;
    const std::string name = "tab." + std::to_string(index + 1);
    const bool shown = index == ui.state.tabs.shown;
    const bool under_pointer =
        box.contains(mouse()) && ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    const Command close = [index](EditorState& state) { close_tab(state, index); };
    Box face = box;
    const Box cross = take_right(ui, face, ui.px(26));
    if (shown || under_pointer)
        paint_box({box.min, box.max + ui.px(0, 6)}, shown ? colors::sunken : colors::raised, ui.px(6));
    if (shown)
        paint_box({box.min + ui.px(6, 0), {box.max.x - ui.px(6), box.min.y + ui.px(2)}}, colors::accent, ui.px(1));
    paint_text(ui.theme.body, {face.min + ui.px(12, 0), face.max + ui.px(4, 0)}, tab_title(tab),
               shown ? colors::text : colors::dim);

    if (touch(ui, name, face).clicked) ui.later([index](EditorState& state) { switch_to_tab(state, index); });
    tip(ui, document.path().empty() ? "Not saved to a file yet" : document.path(), what_is_unsaved(tab));
    if (ImGui::IsItemClicked(ImGuiMouseButton_Middle)) ui.later(close);
    if (const auto from = reorder(ui, "tabs", index, box))
        ui.later([from, index](EditorState& state) { move_tab(state.tabs, *from, index); });
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
        ui.later([index](EditorState& state) { switch_to_tab(state, index); });
    if (ImGui::BeginPopupContextItem()) {
        action_rows(ui, {"file.save", "file.save_as", "world.add_current", "", "file.close"});
        ImGui::EndPopup();
    }

    const Touch touched = touch(ui, name + ".close", cross);
    tip(ui, find_action("file.close"));
    if (touched.clicked) ui.later(close);
    if (tab.unsaved() && !touched.hovered) return paint_disc(cross.centre(), ui.px(4), colors::caution);
    if (shown || under_pointer)
        paint_icon(ui.theme.icons, cross.centre(), Icon::close, touched.hovered ? colors::text : colors::faint);
}

}  // namespace

void level_tabs(Ui& ui, const Box& box) {
    const EditorState& state = ui.state;
    const std::size_t count = state.tabs.all.size();
    const double room = box.size().x - ui.px(64);
    const std::size_t fitting =
        std::clamp<std::size_t>(static_cast<std::size_t>(std::max(room / ui.px(104), 1.0)), 1, count);
    const std::size_t first = std::max(state.tabs.shown + 1, fitting) - fitting;
    double x = box.min.x;
    for (std::size_t i = first; i < first + fitting; ++i) {
        const double wanted =
            std::clamp(text_width(ui.theme.body, tab_title(*state.tabs.all[i])) + ui.px(46), ui.px(104), ui.px(220));
        const double width = std::round(std::min(wanted, room / static_cast<double>(fitting)));
        draw_tab(ui, i, {{x, box.min.y}, {x + width - ui.px(2), box.max.y}});
        x += width;
    }
    const auto next = [&] {
        const Box button = box_at({x + ui.px(2), box.centre().y - ui.px(14)}, ui.px(26, 26));
        x += ui.px(30);
        return button;
    };
    if (fitting < count && dropdown(ui, "tabs.all", next(), "")) {
        for (std::size_t i = 0; i < count; ++i) {
            const Tab& tab = *state.tabs.all[i];
            command_row(
                ui, "tabs.all." + std::to_string(i + 1),
                {.text = tab_title(tab), .aside = tab.unsaved() ? "unsaved" : "", .selected = i == state.tabs.shown},
                [i](EditorState& later) { switch_to_tab(later, i); });
        }
        ImGui::EndPopup();
    }
    action_button(ui, "file.new", next(), Icon::add, "", Look::quiet);
}

}  // namespace apsis::ui
