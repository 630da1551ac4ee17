#include "editor/ui/dialogs/picture_dialog.h"

#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/commands/export_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/time_commands.h"
#include "editor/convert/pictures/level_picture.h"
#include "editor/document/expression.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

void picture_time_row(Ui& ui) {
    const auto commit = [](EditorState& state, const std::string& text) {
        const Result<int> tick = typed_ticks(text);
        if (!tick) return warn(state.notice, tick.error().message);
        state.dialogs.picture.tick = *tick;
    };
    const Box box = begin_row(ui, "Time", "The moment at which the level is shown, as on the time slider.");
    text_entry(ui, "picture.time", box,
               {.text = number_text(ui.state.dialogs.picture.tick * tick_seconds, 2), .unit = "s", .commit = commit});
    end_row(box);
}

}  // namespace

void picture_dialog(Ui& ui) {
    if (!begin_overlay(ui, Overlay::picture, "picture", 440)) return;
    overlay_title(ui, "Export a picture");
    const PictureChoices& chosen = ui.state.dialogs.picture;
    const auto choice = [&](const std::string& name, bool PictureChoices::*flag, std::string_view label) {
        if (toggle(ui, "picture." + name, take_row(ui.px(25)), chosen.*flag, label))
            ui.later([flag](EditorState& state) { state.dialogs.picture.*flag = !(state.dialogs.picture.*flag); });
    };
    choice("gravity", &PictureChoices::gravity, "The gravity field");
    choice("wires", &PictureChoices::wires, "Wires");
    choice("route", &PictureChoices::route, "The solver's route, or else your last run");
    if (chosen.route && !route_to_picture(ui.state))
        note(ui, "There is no route yet. Play the level, or give it a goal for the solver to reach.", colors::caution);

    const Vec2 size = picture_size(chosen.content, chosen.scale);
    const std::string pixels = number_text(size.x) + " × " + number_text(size.y) + " px";
    const Box box = begin_row(ui, "Scale", "The picture's px to one of the level. Leave it empty for 1, or what fits.");
    text_entry(ui, "picture.scale", box,
               {chosen.scale ? number_text(*chosen.scale) : "", "", "Automatic",
                [](EditorState& state, const std::string& text) {
                    const std::optional<double> scale = evaluate(text);
                    if (!trimmed(text).empty() && (!scale || !Range{1e-4, 100}.contains(*scale)))
                        return warn(state.notice, "The scale is a number from 0.0001 to 100.");
                    state.dialogs.picture.scale = trimmed(text).empty() ? std::nullopt : scale;
                }});
    end_row(box);
    if (ui.state.tab().time_slider.has_motion(ui.state.document().committed())) picture_time_row(ui);
    gap(ui.px(6));
    Box row = take_row(ui.px(30));
    for (const bool as_svg : {false, true}) {
        if (button(ui, as_svg ? "picture.svg" : "picture.png", take_right(ui, row, ui.px(96)), Icon::none,
                   as_svg ? "SVG…" : "PNG…", as_svg ? Look::plain : Look::main))
            ui.later([as_svg](EditorState& state) { browse_to_export_picture(state, as_svg); });
    }
    paint_text(ui.theme.small, row, pixels, colors::dim);
    ImGui::EndPopup();
}

}  // namespace apsis::ui
