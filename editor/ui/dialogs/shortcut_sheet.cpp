#include "editor/ui/dialogs/shortcut_sheet.h"
#include "core/base/text.h"
#include "editor/actions/action_table.h"
#include "editor/commands/play_commands.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {
namespace {

struct SheetLine {
    std::string what;
    std::string how;
    const Action* action = nullptr;
    bool is_heading = false;
};

using SheetLines = std::vector<SheetLine>;

SheetLines actions_of(const Preferences& preferences, std::initializer_list<std::string_view> prefixes) {
    SheetLines lines;
    for (const Action& action : all_actions()) {
        if (std::ranges::any_of(prefixes, [&](std::string_view prefix) { return action.id.starts_with(prefix); }))
            lines.push_back({action.label, shortcut_text(preferences, action), &action});
    }
    return lines;
}

SheetLines play_controls(const MovesView& moves) {
    SheetLines lines{{"Move", "Arrows, A and D, stick"}, {"Jump", "Space, south button"}};
    if (moves.can_climb) lines.push_back({"Climb", "Up and Down, W and S, stick"});
    if (moves.can_fall_fast) lines.push_back({"Fall fast", "Hold Down, S, stick"});
    if (moves.can_dash) lines.push_back({"Dash", "X, Shift, east button"});
    lines.insert(lines.end(), {{"Aim", "Mouse, right stick"},
                               {"Grab or drop", "E, west button"},
                               {"Fire", "Click, right shoulder"},
                               {"Swap guns", "Q, north button"},
                               {"Rewind", "Hold R, left bumper"},
                               {"Pause on a gamepad", "Start"},
                               {"Restart on a gamepad", "Back"}});
    return lines;
}

SheetLines sheet_lines(const EditorState& state, const std::string& filter) {
    const Preferences& preferences = state.preferences;
    SheetLines all;
    const auto add = [&, wanted = folded(trimmed(filter))](const char* title, SheetLines lines) {
        std::erase_if(lines, [&](const SheetLine& line) {
            return folded(title + (" " + line.what) + " " + line.how).find(wanted) == std::string::npos;
        });
        if (!lines.empty()) all.push_back({title, "", nullptr, true});
        all.insert(all.end(), lines.begin(), lines.end());
    };
    add("Mouse", {{"Pan", "Middle or Space+drag"},
                  {"Zoom", "Wheel"},
                  {"Add to the selection", "Shift+click"},
                  {"Reach a covered thing", "Alt+click"},
                  {"Invert snapping", "Ctrl+drag"},
                  {"Hold an axis or 15°", "Shift+drag"},
                  {"Split an edge", "Double-click"}});
    add("File", actions_of(preferences, {"file.", "help."}));
    add("Edit", actions_of(preferences, {"edit."}));
    add("Tools", actions_of(preferences, {"tool."}));
    add("Tiles, with the mouse", {{"Erase", "Shift+drag"},
                                  {"Pick", "Alt+drag"},
                                  {"Hold a line to 45°", "Ctrl+drag"},
                                  {"Select more, or fewer", "Shift, Ctrl+drag"},
                                  {"Copy what is selected", "Alt+drag"}});
    add("Sprite workshop", actions_of(preferences, {"workshop."}));
    add("In play", play_controls(moves_to_name(state)));
    add("Play", actions_of(preferences, {"play."}));
    add("Jump and timeline", actions_of(preferences, {"jump.", "timeline."}));
    add("Solver", actions_of(preferences, {"solver."}));
    add("View", actions_of(preferences, {"view."}));
    add("Arrange", actions_of(preferences, {"arrange.", "nudge."}));
    add("Motion", actions_of(preferences, {"motion.", "time."}));
    add("Level and world", actions_of(preferences, {"level.", "world."}));
    return all;
}

void draw_sheet_line(Ui& ui, const SheetLine& line, const Box& box) {
    const Touch touched = touch(ui, line.action ? "shortcut." + line.action->id : "about." + line.what, box);
    if (line.is_heading)
        return paint_text(ui.theme.caption, {box.min + ui.px(6, 4), box.max}, capitals(line.what), colors::dim);
    const bool waiting = line.action && ui.rebinding == line.action;
    const bool changed = line.action && ui.state.preferences.shortcuts.contains(line.action->id);
    if (waiting || (line.action && touched.hovered))
        paint_box(box, waiting ? colors::chosen : colors::hovered, ui.px(4));
    if (line.action) tip(ui, line.action->label, line.action->help);
    if (line.action && touched.clicked) {
        ui.rebinding = waiting ? nullptr : line.action;
        ui.rebinding_said = {};
    }
    const std::string how = waiting ? "Press a key…" : line.how;
    const Box inside{box.min + ui.px(6, 0), box.max - ui.px(6, 0)};
    const Color usual = line.action ? colors::accent : colors::dim;
    paint_text(ui.theme.small, {inside.min, inside.max - Vec2{text_width(ui.theme.small, how) + ui.px(6), 0}},
               line.what, colors::text);
    paint_text(ui.theme.small, inside, how, changed ? colors::caution : usual, Align::right);
}

}  // namespace

void ShortcutSheet::draw(Ui& ui) {
    if (!begin_overlay(ui, Overlay::shortcuts, "shortcuts", 1180)) {
        ui.rebinding = nullptr;
        ui.rebinding_said = {};
        return filter_.clear();
    }
    Box top = overlay_title(ui, "Keyboard and mouse");
    if (button(ui, "shortcuts.reset", take_right(ui, top, ui.px(140)), Icon::none, "Reset them all", Look::plain,
               !ui.state.preferences.shortcuts.empty()))
        ui.later([](EditorState& state) { state.preferences.shortcuts.clear(); });
    live_text(ui, "shortcuts.filter", take_right(ui, top, ui.px(200)), filter_, "Search");
    const std::string& said = ui.rebinding_said;
    const char* usual = ui.rebinding ? "Press the new shortcut. Backspace leaves it with none, and Esc cancels."
                                     : "Click an action to change its shortcut.";
    note(ui, said.empty() ? usual : said, said.empty() ? colors::dim : colors::caution);

    const SheetLines lines = sheet_lines(ui.state, filter_);
    shim::begin_child("lines", im({0, std::min(ui.px(690), ImGui::GetIO().DisplaySize.y * 0.9 - ui.px(120))}));
    const Box area = box_at(cursor(), {room_across(), ui.px(18)});
    const int columns = std::max(static_cast<int>(area.size().x / ui.px(270)), 1);
    const int rows = std::max(static_cast<int>(std::ssize(lines) + columns) / columns, 24);
    int column = 0;
    int row = 0;
    for (const SheetLine& line : lines) {
        // A heading needs two lines under it.
        const int rows_needed = line.is_heading ? 3 : 1;
        if (row + rows_needed > rows && column + 1 < columns) {
            ++column;
            row = 0;
        }
        const Box place = part_of(ui, area, column, columns).moved({0, area.size().y * row});
        ++row;
        draw_sheet_line(ui, line, {place.min, place.max - ui.px(12, 0)});
    }
    ImGui::EndChild();
    ImGui::EndPopup();
}

}  // namespace apsis::ui
