#include "editor/ui/panels/tuning_rows.h"

#include "core/base/text.h"
#include "editor/commands/jump_commands.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/inspector/folded_fields.h"

namespace apsis::ui {
namespace {

const Player& shown_player(const Ui& ui) {
    return ui.state.document().level().settings().player;
}

/// A field that is dragged through its default keeps its row until it is let go.
bool is_in_use(const Ui& ui, const TuningField& field) {
    return is_set(field, shown_player(ui)) || is_set(field, ui.state.document().committed().settings().player);
}

bool mode_uses(JumpMode mode, std::string_view key) {
    if (key == "jump.height" || key == "jump.duration" || key == "jump.release") return mode == JumpMode::curve;
    if (key == "jump.deceleration" || key == "jump.fall_acceleration") return mode == JumpMode::acceleration;
    return key == "jump.speed" ? mode != JumpMode::curve : key != "jump.keys";
}

Command switching(const OptionalMove& move, bool on) {
    return [&move, on](EditorState& state) { switch_move(state.editing(), move, on); };
}

ApplyValue applying_to(const TuningField& field) {
    return {[&field](EditorState& state, const Revise& revise) { set_tuning_field(state.editing(), field, revise); }};
}

/// While the move is off its row is a switch, and while it is on, a number with a button that turns it off.
void move_row(Ui& ui, const std::string& name, const TuningField& field, const OptionalMove& move) {
    const FieldInfo& info = *field.info;
    const Box whole = begin_row(ui, info.label, info.help, info.unit);
    if (!is_in_use(ui, field)) {
        if (toggle(ui, name + ".on", whole, false, "Off")) ui.later(switching(move, true));
        tip(ui, move.label, move.help);
        return end_row(whole);
    }
    Box box = whole;
    if (button(ui, name + ".off", take_right(ui, box, ui.px(22)), Icon::close, "", Look::quiet))
        ui.later(switching(move, false));
    tip(ui, "Turn off " + lower_case(move.label), "");
    value_editor({ui, name, box, info, applying_to(field)}, field.get(shown_player(ui)));
    tip(ui, info.label, info.help, info.unit);
    end_row(whole);
}

void tuning_row(Ui& ui, const TuningField& field) {
    const std::string prefix = field.key.starts_with(jump_prefix) ? "jump." : "feel.";
    if (const OptionalMove* move = move_switched_by(field.key))
        return move_row(ui, prefix + std::string(field.info->key), field, *move);
    field_row(ui, prefix, *field.info, field.get(shown_player(ui)), applying_to(field));
}

/// The heading of a group that is not in use, which opens and shuts it. Returns whether it is open.
bool folding_heading(Ui& ui, const TuningGroup& group) {
    const std::string name = "group." + lower_case(group.name);
    const bool is_open = ui.flipped_folds.contains(name);
    const Box box = box_at(cursor(), {room_across(), ui.px(22)});
    const Touch touched = touch(ui, name, box);
    tip(ui, group.name,
        is_open ? "Folds these settings away." : "None of these settings is changed. Click to see them.");
    const Color ink = touched.hovered ? colors::text : colors::dim;
    paint_text(ui.theme.caption, box, capitals(group.name), ink);
    paint_icon(ui.theme.icons, {box.max.x - ui.px(11), box.centre().y}, is_open ? Icon::expanded : Icon::collapsed,
               ink);
    if (touched.clicked && is_open) ui.flipped_folds.erase(name);
    if (touched.clicked && !is_open) ui.flipped_folds.insert(name);
    return is_open;
}

/// A group whose every field is folded shows whole or not at all. In any other, each field folds by itself.
void group_rows(Ui& ui, const TuningGroup& group, const ComparedFigures& figures) {
    const bool folds_whole = std::ranges::all_of(group.fields, [](const TuningField* f) { return f->info->folded; });
    const bool is_used = std::ranges::any_of(group.fields, [&](const TuningField* f) { return is_in_use(ui, *f); });
    if (folds_whole && !is_used) {
        const bool is_open = folding_heading(ui, group);
        if (!is_open) return;
    } else {
        heading(ui, group.name);
    }
    FoldedFields more(ui, "more." + lower_case(group.name));
    for (const TuningField* field : group.fields) {
        if (!mode_uses(shown_player(ui).jump.mode, field->key)) continue;
        const bool has_row = folds_whole || more.shows(*field->info, is_in_use(ui, *field));
        if (has_row) tuning_row(ui, *field);
    }
    move_figure_rows(ui, group.name, figures);
    more.draw_switch();
}

std::string_view group_holding(const TuningField* field) {
    const auto holds_it = [&](const TuningGroup& group) { return std::ranges::count(group.fields, field) > 0; };
    return std::ranges::find_if(tuning_groups(), holds_it)->name;
}

}  // namespace

std::string_view move_switches(Ui& ui, Box& row) {
    std::string_view switched_on;
    for (const std::string key : {"air_jumps", "wall_jump_push", "dash_distance"}) {
        const OptionalMove& move = *move_switched_by(key);
        const std::string offer = "+ " + std::string(move.label);
        const double width = text_width(ui.theme.body, offer) + ui.px(14);
        if (row.size().x < width) break;
        const Box box = box_at(row.min, {width, row.size().y});
        row.min.x += width + ui.px(4);
        const bool is_on = move.is_on(shown_player(ui));
        if (button(ui, "move." + key, box, Icon::none, is_on ? move.label : offer, is_on ? Look::on : Look::plain)) {
            ui.later(switching(move, !is_on));
            if (!is_on) switched_on = group_holding(find_tuning_field(key));
        }
        tip(ui, move.label, move.help, is_on ? "click to turn off" : "click to turn on");
    }
    return switched_on;
}

void tuning_rows(Ui& ui, const ComparedFigures& figures, std::string_view wanted) {
    for (const TuningGroup& group : tuning_groups()) {
        if (group.topic == TuningTopic::body_and_equipment) continue;
        if (group.name == wanted) ImGui::SetScrollY(ImGui::GetCursorPosY());
        group_rows(ui, group, figures);
    }
}

}  // namespace apsis::ui
