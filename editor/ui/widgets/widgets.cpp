#include "editor/ui/widgets/widgets.h"

#include <imgui_stdlib.h>
#include <cstdlib>
#include "editor/actions/action_table.h"
#include "editor/commands/prompt_commands.h"

namespace apsis::ui {
namespace {

Color fill_of(Look look, bool hovered) {
    switch (look) {
        case Look::main: return hovered ? mix(colors::accent, colors::text, 0.3) : colors::accent;
        case Look::on: return hovered ? mix(colors::chosen, colors::accent, 0.15) : colors::chosen;
        case Look::quiet: return hovered ? colors::raised : colors::raised.faded(0);
        case Look::plain: break;
    }
    return hovered ? colors::hovered : colors::raised;
}

}  // namespace

void push_name(const std::string& name) {
    ImGui::PushID(static_cast<int>(std::hash<std::string>{}(name)&0x7FFFFFFFU));
}

Panel::Panel(const char* id, const Box& box, Vec2 padding, ImGuiWindowFlags more_flags) {
    ImGui::SetNextWindowPos(im(box.min));
    ImGui::SetNextWindowSize(im(box.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(padding));
    ImGui::Begin(id, nullptr,
                 more_flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNavFocus | ImGuiWindowFlags_NoCollapse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
}

Vec2 cursor() {
    return vec(ImGui::GetCursorScreenPos());
}

Vec2 mouse() {
    return vec(ImGui::GetMousePos());
}

double room_across() {
    return ImGui::GetContentRegionAvail().x;
}

Box take_row(double height) {
    const Box box = box_at(cursor(), {room_across(), height});
    ImGui::Dummy(im(box.size()));
    return box;
}

void gap(double height) {
    ImGui::Dummy(im({0, height}));
}

Touch touch(Ui& ui, const std::string& name, const Box& box) {
    push_name(name);
    ImGui::SetCursorScreenPos(im(box.min));
    const bool clicked =
        ImGui::InvisibleButton("##touch", im({std::max(box.size().x, 1.0), std::max(box.size().y, 1.0)}));
    ImGui::PopID();
    if (ImGui::IsItemVisible()) ui.widgets[name] = box;
    return {clicked, ImGui::IsItemHovered()};
}

void tip(Ui& ui, std::string_view title, std::string_view help, std::string_view aside) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) return;
    ui.tip_wanted = true;
    const ImGuiID item = ImGui::GetID(title.data(), title.data() + title.size());
    if (item != ui.tip_item) ui.tip_since = ImGui::GetTime();
    ui.tip_item = item;
    // Once it has been used, it needs no explaining.
    if (ImGui::IsAnyItemActive()) ui.tip_since = Box::endless;
    if (ImGui::GetTime() - ui.tip_since < tip_delay) return;

    // Beside the inspector, and elsewhere under or over the item, so that it hides none of the item's neighbours.
    const Box box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const double panel = ImGui::GetWindowPos().x;
    if (panel > screen.x * 0.6) {
        ImGui::SetNextWindowPos(im({panel - ui.px(6), box.centre().y}), ImGuiCond_Always,
                                im({1, box.centre().y / screen.y}));
    } else {
        const bool over = box.centre().y > screen.y / 2;
        ImGui::SetNextWindowPos(im({box.centre().x, over ? box.min.y - ui.px(6) : box.max.y + ui.px(6)}),
                                ImGuiCond_Always, im({box.centre().x / screen.x, over ? 1.0 : 0.0}));
    }

    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, im(ui.px(7, 0)).x);
    ImGui::BeginTooltip();
    const double width = ui.px(300);
    paragraph(title, colors::text, width);
    if (!aside.empty()) {
        ImGui::SameLine();
        paragraph(aside, colors::accent, width);
    }
    if (!help.empty()) paragraph(help, colors::dim, width);
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

void tip(Ui& ui, const Action& action) {
    tip(ui, action.label, action.help, shortcut_text(ui.state.preferences, action));
}

bool tip_is_due(const Ui& ui) {
    return ui.tip_wanted && ui.tip_since != Box::endless && ImGui::GetTime() - ui.tip_since < tip_delay;
}

double button_width(const Ui& ui, Icon icon, std::string_view label) {
    return std::round(text_width(ui.theme.body, label)) + ui.px(icon == Icon::none ? 28 : 48);
}

bool button(Ui& ui, const std::string& name, const Box& box, Icon icon, std::string_view label, Look look,
            bool enabled) {
    const Touch touched = touch(ui, name, box);
    paint_box(box, fill_of(enabled || look == Look::quiet ? look : Look::plain, touched.hovered && enabled), ui.px(6));
    Color ink = look == Look::main ? colors::sunken : colors::text;
    if (!enabled) ink = colors::faint;
    const double icon_room = icon == Icon::none ? 0 : ui.px(label.empty() ? 18 : 23);
    const double left = box.centre().x - (text_width(ui.theme.body, label) + icon_room) / 2;
    paint_icon(ui.theme.icons, {left + ui.px(9), box.centre().y}, icon, ink);
    paint_text(ui.theme.body, {{std::max(left + icon_room, box.min.x), box.min.y}, box.max}, label, ink);
    return touched.clicked && enabled;
}

void action_button(Ui& ui, std::string_view id, const Box& box, Icon icon, std::string_view label, Look look) {
    const Action& action = find_action(id);
    if (action.checked && action.checked(ui.state)) look = Look::on;
    if (button(ui, action.id, box, icon, label, look, is_available(ui.state, action))) ui.later(performing(action));
    tip(ui, action);
}

bool begin_modal(const Ui& ui, const char* id, bool wanted, double width) {
    if (wanted && !ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
    if (!ImGui::IsPopupOpen(id)) return false;
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(im({screen.x / 2, screen.y * 0.45}), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize(im({std::min(ui.px(width), screen.x - ui.px(24)), 0}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(ui.px(20, 18)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, im(ui.px(10, 0)).x);
    const bool open = ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (open && !wanted) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    return open && wanted;
}

bool begin_overlay(Ui& ui, Overlay overlay, const char* id, double width) {
    if (!begin_modal(ui, id, ui.state.dialogs.overlay == overlay && ui.state.dialogs.prompts.empty(), width))
        return false;
    const Box window = box_at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize()));
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !window.contains(mouse())) ui.later(close_overlay);
    return true;
}

Box overlay_title(Ui& ui, std::string_view title) {
    Box row = take_row(ui.px(28));
    if (button(ui, "overlay.close", take_right(ui, row, ui.px(28)), Icon::close, "", Look::quiet))
        ui.later(close_overlay);
    tip(ui, "Close", "", "Esc");
    paint_text(ui.theme.figure, row, title, colors::text);
    return row;
}

Box part_of(const Ui& ui, const Box& row, int index, int count) {
    const double pitch = (row.size().x + ui.px(4)) / count;
    return {{std::round(row.min.x + pitch * index), row.min.y},
            {std::round(row.min.x + pitch * (index + 1)) - ui.px(4), row.max.y}};
}

Box take_right(const Ui& ui, Box& row, double width) {
    const Box taken{{row.max.x - width, row.min.y}, row.max};
    row.max.x = taken.min.x - ui.px(4);
    return taken;
}

Grid::Grid(const Ui& ui, Vec2 least_size, double spacing)
    : corner_(cursor()),
      spacing_(ui.px(spacing)),
      columns_(std::max(static_cast<int>((room_across() + spacing_) / (ui.px(least_size.x) + spacing_)), 1)) {
    size_ = {std::floor((room_across() + spacing_) / columns_) - spacing_, ui.px(least_size.y)};
}

Box Grid::next() {
    const auto [row, column] = std::div(index_, columns_);
    ++index_;
    return box_at(corner_ + Vec2{(size_.x + spacing_) * column, (size_.y + spacing_) * row}, size_);
}

void take_focus(Ui& ui) {
    ImGui::SetKeyboardFocusHere();
    ui.hold_input();
}

void note(Ui& ui, std::string_view text, Color color) {
    shim::push_font(ui.theme.small);
    paragraph(text, color, room_across());
    ImGui::PopFont();
}

std::string capitals(std::string_view text) {
    std::string upper(text);
    for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return upper;
}

void heading(Ui& ui, std::string_view text) {
    paint_text(ui.theme.caption, take_row(ui.px(22)), capitals(text), colors::dim);
}

Touch list_row(Ui& ui, const std::string& name, const Row& row, double width) {
    const Box box = box_at(cursor(), {std::max(width, room_across()), ui.px(row_height)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    Touch touched = touch(ui, name, {box.min, box.max - ui.px(row.margin, 0)});
    ImGui::PopStyleVar();
    if (row.selected || (touched.hovered && row.enabled))
        paint_box(box, row.selected ? colors::chosen : colors::hovered.faded(0.7), ui.px(5));

    Box rest{box.min + Vec2{ui.px(8 + row.indent), 0}, box.max - Vec2{ui.px(8 + row.margin), 0}};
    if (row.icon != Icon::none) {
        paint_icon(ui.theme.icons, {rest.min.x + ui.px(8), box.centre().y}, row.icon, row.icon_color);
        rest.min.x += ui.px(25);
    }
    const double aside = std::min(text_width(ui.theme.small, row.aside), rest.size().x * 0.55);
    paint_text(ui.theme.small, {{rest.max.x - aside, rest.min.y}, rest.max}, row.aside,
               row.enabled ? colors::dim : colors::faint, Align::right);
    if (aside > 0) rest.max.x -= aside + ui.px(10);
    paint_text(ui.theme.body, rest, row.text, row.enabled ? colors::text : colors::faint);
    touched.clicked = touched.clicked && row.enabled;
    return touched;
}

bool menu_row(Ui& ui, const std::string& name, const Row& row, double width) {
    const bool clicked = list_row(ui, name, row, ui.px(width)).clicked;
    if (clicked) ImGui::CloseCurrentPopup();
    return clicked;
}

void action_row(Ui& ui, std::string_view id, const std::string& label) {
    const Action& action = find_action(id);
    const bool checked = action.checked && action.checked(ui.state);
    const Row row{checked ? Icon::check : Icon::none,          colors::accent, label.empty() ? action.label : label,
                  shortcut_text(ui.state.preferences, action), false,          is_available(ui.state, action),
                  action.checked && !checked ? 25.0 : 0.0};
    if (menu_row(ui, "menu." + action.id, row)) ui.later(performing(action));
    if (ImGui::IsItemHovered()) ui.hint = action.help;
}

void action_rows(Ui& ui, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        if (id.empty()) {
            gap(0);
            ImGui::Separator();
        } else {
            action_row(ui, id);
        }
    }
}

void command_row(Ui& ui, const std::string& name, const Row& row, Command command) {
    if (menu_row(ui, name, row, 230)) ui.later(std::move(command));
}

bool dropdown(Ui& ui, const std::string& name, const Box& box, std::string_view text, Color color) {
    const Touch touched = touch(ui, name, box);
    paint_box(box, colors::sunken, ui.px(5));
    if (touched.hovered) paint_frame(box, colors::hovered, ui.px(5));
    paint_text(ui.theme.body, {box.min + ui.px(8, 0), box.max - ui.px(24, 0)}, text, color);
    paint_icon(ui.theme.icons, {box.max.x - ui.px(13), box.centre().y}, Icon::expanded, colors::faint);

    const std::string popup = "popup" + std::to_string(std::hash<std::string>{}(name));
    if (touched.clicked) ImGui::OpenPopup(popup.c_str());
    if (!ImGui::IsPopupOpen(popup.c_str())) return false;
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    const bool upward = box.max.y > screen.y * 0.65;
    const bool leftward = box.min.x > screen.x / 3;
    ImGui::SetNextWindowPos(
        im({leftward ? box.max.x : box.min.x, upward ? box.min.y - ui.px(2) : box.max.y + ui.px(2)}), ImGuiCond_Always,
        {leftward ? 1.0F : 0.0F, upward ? 1.0F : 0.0F});
    constexpr double most_of_screen = 0.6;  // A longer list scrolls, and leaves some of the level in view.
    const double room = (upward ? box.min.y : screen.y - box.max.y) - ui.px(8);
    ImGui::SetNextWindowSizeConstraints(im({box.size().x, 0}),
                                        im({screen.x, std::min(room, screen.y * most_of_screen)}));
    return ImGui::BeginPopup(popup.c_str());
}

void text_entry(Ui& ui, const std::string& name, const Box& box, const Entry& entry) {
    std::string text = entry.text;
    live_text(ui, name, box, text, entry.placeholder);
    if (entry.scrub && ImGui::IsItemActivated() && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        ui.scrub = Scrub{entry.scrub, mouse().x};
    if (entry.scrub && ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        ui.hint =
            "Click to type a number, a sum such as 96*1.5, or a change such as +=8 · Drag to slide it; Shift is faster "
            "and Ctrl finer";
    }
    if (!ImGui::IsItemActive()) {
        const double end = ui.px(entry.unit == "°" ? 8 : 12) + text_width(ui.theme.body, text);
        const Box rest{box.min + Vec2{end, 0}, box.max - ui.px(3, 0)};
        if (!text.empty() && text_width(ui.theme.body, entry.unit) <= rest.size().x)
            paint_text(ui.theme.body, rest, entry.unit, colors::dim);
        return;
    }
    const ImGuiID id = shim::last_item_id();
    if (ui.typing && ui.typing->id != id && ui.typing->text != ui.typing->original) {
        ui.later([left = *ui.typing](EditorState& state) { left.commit(state, left.text); });
    }
    ui.typing = Typing{id, box, entry.text, text, entry.commit};
}

void live_text(Ui& ui, const std::string& name, const Box& box, std::string& text, std::string_view placeholder) {
    ui.widgets[name] = box;
    push_name(name);
    if (ui.focus_wanted == name) {
        ui.focus_wanted.clear();
        take_focus(ui);
    }
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::SetNextItemWidth(im(box.size()).x);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im({ui.px(8), (box.size().y - ui.theme.body.size) / 2}));
    ImGui::InputTextWithHint("##text", std::string(placeholder).c_str(), &text, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    ImGui::PopID();
    if (ImGui::IsItemActive() || ImGui::IsItemHovered())
        paint_frame(box, ImGui::IsItemActive() ? colors::accent : colors::hovered, ui.px(5));
}

}  // namespace apsis::ui
