#include "editor/ui/key_menu.h"

#include <fmt/core.h>

#include "editor/document/curve_edits.h"
#include "editor/ui/field_rows.h"

namespace apsis::ui {
namespace {

constexpr const char* key_menu = "key menu";

/// A key's time and value are stored as shares of the duration and height, but shown as the plot's axes are.
void key_row(Ui& ui, const Jump& jump, std::size_t index, const Field<CurveKey>& field) {
    static const FieldInfo time{"time", "Time", "After take-off.", "s", {0, 60}};
    static const FieldInfo height{"value", "Height", "Above the take-off.", "px", {-10'000, 10'000}};
    const bool is_time = field.key == time.key;
    const bool scales = is_time || field.key == height.key;
    const Vec2 units{std::max(jump.duration, 0.01), std::max(jump.height, 1.0)};
    const Value stored = field.get(jump.keys[index]);
    const Value shown = scales ? std::get<double>(stored) * (is_time ? units.x : units.y) : stored;
    const ApplyValue apply{[=, &field](Workspace& w, const Revise& revise) {
        const Value value = revise(shown);
        edit_settings(w, "jump curve", [&](Settings& settings) {
            Jump& changed = settings.player.jump;
            if (index >= changed.keys.size()) return;
            CurveKey key = changed.keys[index];
            if (!scales) assign(key, field, value);
            if (!scales) return replace_key(changed.keys, index, std::move(key));
            const double typed = std::get<double>(value);
            drag_key(changed, index, is_time ? Vec2{typed / units.x, key.value} : Vec2{key.time, typed / units.y});
        });
    }};
    const FieldInfo& scaled_field = is_time ? time : height;
    field_row(ui, "key.", scales ? scaled_field : field, shown, apply);
}

}  // namespace

void open_key_menu() {
    ImGui::OpenPopup(key_menu);
}

void draw_key_menu(Ui& ui, const Jump& jump) {
    const CurveKeys& keys = jump.keys;
    if (!ImGui::IsPopupOpen(key_menu)) return;
    ImGui::SetNextWindowSize(im(ui.px(260, 0)));
    if (!ImGui::BeginPopup(key_menu)) return;
    const std::size_t index = ui.work.selected_key.value_or(keys.size());
    if (index < keys.size()) {
        heading(ui, fmt::format("Key {}", index + 1));
        for (const Field<CurveKey>& field : key_fields()) key_row(ui, jump, index, field);
        if (menu_row(ui, "key.delete",
                     {.text = "Delete the key", .aside = "Delete", .enabled = can_remove_key(keys, index)}, 0))
            ui.later(delete_selected);
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace apsis::ui
