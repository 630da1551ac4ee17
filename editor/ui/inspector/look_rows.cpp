#include "editor/ui/inspector/look_rows.h"

#include "core/level/art/level_art.h"
#include "editor/actions/action_table.h"
#include "editor/commands/look_commands.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

Row ticked_row(std::string text, std::string aside, bool is_ticked, bool enabled) {
    constexpr double tick_width = 25;
    return {.icon = is_ticked ? Icon::check : Icon::none,
            .icon_color = colors::accent,
            .text = std::move(text),
            .aside = std::move(aside),
            .enabled = enabled,
            .indent = is_ticked ? 0 : tick_width};
}

}  // namespace

void look_menu_rows(Ui& ui) {
    const bool can_switch = ui.state.edits_level();
    for (const OfferedLook& look : looks_on_offer(ui.state)) {
        command_row(ui, "look." + look.name + "." + look.source,
                    ticked_row(look.name, look.source, look.is_used, can_switch), using_look(look.path));
        if (ImGui::IsItemHovered()) ui.hint = look.path;
    }
    const Action& none = find_action("art.none");
    command_row(ui, none.id, ticked_row(none.label, "", !ui.state.document().level().settings().art, can_switch),
                performing(none));
    action_rows(ui,
                {"", "art.use_file", "art.new_file", "art.share", "", "art.skin_player", "art.backdrop", "art.show"});
}

void look_dropdown(Ui& ui, const std::string& name, const Box& box) {
    const Settings& settings = ui.state.document().level().settings();
    const Color color = art_base_of(settings).error.empty() ? colors::text : colors::bad;
    if (dropdown(ui, name, box, look_name(settings), color)) {
        look_menu_rows(ui);
        ImGui::EndPopup();
    }
}

void look_row(Ui& ui) {
    const Box box =
        begin_row(ui, "Look", "The art file that dresses the level: its skins, terrain, tiles and backdrop.");
    look_dropdown(ui, "level.look", box);
    end_row(box);
}

}  // namespace apsis::ui
