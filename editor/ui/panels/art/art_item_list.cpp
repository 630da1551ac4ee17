#include "editor/ui/panels/art/art_item_list.h"

#include "core/base/paths.h"
#include "core/level/art/art_names.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/art_item_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

void start_renaming(Ui& ui, const ArtItem& item) {
    ui.focus_wanted = "art.item_name";
    ui.later([item](EditorState& state) {
        show_art(state, page_of(item.meaning), item.name);
        state.art_editing.renaming = true;
    });
}

std::string home_in_words(const Ui& ui, const ArtItem& item) {
    const Settings& settings = ui.state.document().level().settings();
    const std::string file = paths::file_name(art_base_of(settings).path);
    if (has_lent_art(settings)) return "The level's, which this prefab shows";
    switch (home_of(item, settings)) {
        case ArtHome::level: return "This level's own";
        case ArtHome::level_over_file: return "This level's own, in place of the one in " + file;
        case ArtHome::file: break;
    }
    if (uses_starter_look(ui.state)) return "From " + file + ". A change gives this level its own";
    return "From " + file + ". A change reaches every level that uses it";
}

void art_item_menu(Ui& ui, const ArtItem& item) {
    const Settings& settings = ui.state.document().level().settings();
    const ArtHome home = home_of(item, settings);
    const bool is_fixed = home == ArtHome::file && !can_change_art_file(ui.state);
    const char* why_fixed = is_fixed && uses_starter_look(ui.state) ? "it comes with Apsis" : "";
    const auto doing = [&](void (*command)(EditorState&, const ArtItem&)) {
        return [command, item](EditorState& state) { command(state, item); };
    };

    note(ui, item.name, colors::text);
    if (menu_row(ui, "art.rename", {.text = "Rename", .aside = why_fixed, .enabled = !is_fixed}))
        start_renaming(ui, item);
    command_row(ui, "art.duplicate", {.text = "Duplicate"}, doing(duplicate_art_item));
    const char* deletion = home == ArtHome::level_over_file ? "Go back to the look's" : "Delete";
    command_row(ui, "art.delete", {.text = deletion, .aside = why_fixed, .enabled = !is_fixed}, doing(delete_art_item));
    if (home == ArtHome::file) {
        command_row(ui, "art.copy_to_level", {.text = "Give this level its own"}, doing(copy_art_item_to_level));
    } else if (can_change_art_file(ui.state)) {
        command_row(ui, "art.move_to_file", {.text = "Move to the art file"}, doing(move_art_item_to_file));
    }
}

void art_item_name_entry(Ui& ui, const ArtItem& item) {
    const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    text_entry(ui, "art.item_name", box, {item.name, "", "", [item](EditorState& state, const std::string& name) {
                                              rename_art_item(state, item, name);
                                          }});
    ImGui::PopStyleVar();
    if (!ImGui::IsItemActive() && ui.frames_to_hold_input == 0)
        ui.later([](EditorState& state) { state.art_editing.renaming = false; });
}

void art_item_row(Ui& ui, const ArtItem& item, bool is_shown) {
    if (is_shown && ui.state.art_editing.renaming) return art_item_name_entry(ui, item);
    const Settings& settings = ui.state.document().level().settings();
    const bool stands_out = !art_base_of(settings).path.empty() && home_of(item, settings) != ArtHome::file;
    const Touch touched = list_row(ui, "art.item." + item.name,
                                   {.text = item.name, .aside = stands_out ? "own" : "", .selected = is_shown});
    if (touched.hovered) ui.hint = home_in_words(ui, item) + " · Double-click to rename · Right-click for more";
    if (touched.clicked && !is_shown)
        ui.later([item](EditorState& state) { show_art(state, page_of(item.meaning), item.name); });
    if (touched.clicked && ui.clicks == 2) start_renaming(ui, item);
    if (ImGui::BeginPopupContextItem()) {
        art_item_menu(ui, item);
        ImGui::EndPopup();
    }
}

}  // namespace

void art_item_list(Ui& ui, Meaning meaning, const std::string& shown, void (*new_rows)(Ui&)) {
    const Names names = art_names(art_of(ui.state.document().level().settings()), meaning);
    const Box top = box_at(cursor(), {room_across(), ui.px(25)});
    Box row = top;
    if (dropdown(ui, "art.more", take_right(ui, row, ui.px(26)), "")) {
        art_item_menu(ui, {meaning, shown});
        ImGui::EndPopup();
    } else {
        tip(ui, "More", "Rename, duplicate or delete it. " + home_in_words(ui, {meaning, shown}) + ".");
    }
    if (dropdown(ui, "art.new", row, "New")) {
        new_rows(ui);
        ImGui::EndPopup();
    }
    end_row(top);

    shim::begin_child("list", {});
    clipped_rows(ui, names.size(), [&](std::size_t i) {
        push_name(names[i]);
        art_item_row(ui, {meaning, names[i]}, names[i] == shown);
        ImGui::PopID();
    });
    gap(0);
    ImGui::EndChild();
}

}  // namespace apsis::ui
