#include "editor/ui/panels/key_menu.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/document/curve_edits.h"
#include "editor/ui/inspector/field_rows.h"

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
    const ApplyValue apply{[=, &field](EditorState& state, const Revise& revise) {
        const Value value = revise(shown);
        edit_settings(state.editing(), "jump curve", [&](Settings& settings) {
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

void change_keys_later(Ui& ui, std::function<void(CurveKey&)> change) {
    ui.later([change = std::move(change)](EditorState& state) {
        edit_settings(state.editing(), "jump curve", [&](Settings& settings) {
            for (const std::size_t index : state.screen.selected_keys) {
                CurveKey key = settings.player.jump.keys[index];
                change(key);
                replace_key(settings.player.jump.keys, index, std::move(key));
            }
        });
    });
}

/// They show the first of the selected keys, and change them all.
void tangent_rows(Ui& ui, const CurveKey& first) {
    const Field<CurveKey>& field = *find_field(key_fields(), "tangents");
    const Box row = take_row(ui.px(26));
    for (int i = 0; i < std::ssize(field.choices); ++i) {
        const auto mode = static_cast<Tangents>(i);
        if (button(ui, "key." + std::string(field.choices[i]), part_of(ui, row, i, 5), Icon::none,
                   choice_label(field.choices[i]), first.tangents == mode ? Look::on : Look::plain))
            change_keys_later(ui, [mode](CurveKey& key) { key.tangents = mode; });
        tip(ui, choice_label(field.choices[i]),
            std::array{"One slope, as you set it.", "Smooth through its neighbours.", "Level.",
                       "Straight to each neighbour.", "A slope of its own on each side."}[i]);
    }
    const Box switches = take_row(ui.px(26));
    if (toggle(ui, "key.weighted", part_of(ui, switches, 0, 2), is_weighted(first), "Weighted"))
        change_keys_later(ui, [on = !is_weighted(first)](CurveKey& key) { set_weighted(key, on); });
    tip(ui, "Weighted", "A handle's length then sets how far its slope holds.");
    if (toggle(ui, "key.step", part_of(ui, switches, 1, 2), first.step, "Step"))
        change_keys_later(ui, [on = !first.step](CurveKey& key) { key.step = on; });
    tip(ui, "Step", "Holds the height until the next key.");
}

/// ImGui places a popup only when it opens, and this one grows when a key is given weights.
void keep_popup_on_screen() {
    const Vec2 corner = vec(ImGui::GetWindowPos());
    const double overhang = corner.y + ImGui::GetWindowHeight() - ImGui::GetIO().DisplaySize.y;
    if (overhang > 0) ImGui::SetWindowPos(im({corner.x, std::max(corner.y - overhang, 0.0)}));
}

}  // namespace

void open_key_menu() {
    ImGui::OpenPopup(key_menu);
}

void draw_key_menu(Ui& ui, const Jump& jump) {
    const CurveKeys& keys = jump.keys;
    if (!ImGui::IsPopupOpen(key_menu)) return;
    ImGui::SetNextWindowSize(im(ui.px(330, 0)));
    if (!ImGui::BeginPopup(key_menu)) return;
    const KeySet& selected = ui.state.screen.selected_keys;
    if (!selected.empty() && *selected.rbegin() < keys.size()) {
        const std::size_t index = *selected.begin();
        heading(ui, selected.size() > 1 ? counted(selected.size(), "key") : fmt::format("Key {}", index + 1));
        tangent_rows(ui, keys[index]);
        for (const Field<CurveKey>& field : key_fields()) {
            if (selected.size() == 1 && field.type == FieldType::number &&
                (is_weighted(keys[index]) || !field.key.ends_with("weight")))
                key_row(ui, jump, index, field);
        }
        const bool removable =
            std::ranges::any_of(selected, [&](std::size_t key) { return can_remove_key(keys, key); });
        if (menu_row(ui, "key.delete", {.text = "Delete", .enabled = removable}, 0)) ui.later(delete_selected);
    } else {
        ImGui::CloseCurrentPopup();
    }
    keep_popup_on_screen();
    ImGui::EndPopup();
}

}  // namespace apsis::ui
