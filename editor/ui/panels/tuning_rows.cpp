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

Command switching(const OptionalMove& move, bool on) {
    return [&move, on](EditorState& state) { switch_move(state, move, on); };
}

Command showing(std::string_view key_or_group) {
    return [key_or_group](EditorState& state) { show_setting(state, key_or_group); };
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

void sought_row(Ui& ui, const TuningField& field, bool scrolls) {
    constexpr double room_above = 28;  // Px: enough for the heading, if this is its first row.
    if (scrolls) ImGui::SetScrollY(static_cast<float>(std::max(ImGui::GetCursorPosY() - ui.px(room_above), 0.0)));
    paint_box(box_at(cursor(), {room_across(), ui.px(25)}), colors::chosen, ui.px(5));
    tuning_row(ui, field);
}

std::string whole_fold_of(const TuningGroup& group) {
    return "group." + lower_case(group.name);
}

std::string more_fold_of(const TuningGroup& group) {
    return "more." + lower_case(group.name);
}

/// Opens whichever fold hides the group, or the field of it, that has that name.
void unfold_setting(Ui& ui, const TuningGroup& group, const std::string& name) {
    const auto field = std::ranges::find(group.fields, name, &TuningField::key);
    const bool is_hidden = field != group.fields.end() && (*field)->info->folded && !is_in_use(ui, **field);
    if (is_hidden || group.name == name) ui.flipped_folds.insert(whole_fold_of(group));
    if (is_hidden) ui.flipped_folds.insert(more_fold_of(group));
}

/// The heading of a group that is not in use, which opens and shuts it. Returns whether it is open.
bool folding_heading(Ui& ui, const TuningGroup& group) {
    const std::string name = whole_fold_of(group);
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
    if (touched.clicked && !is_open) ui.later(showing(group.name));
    return is_open;
}

/// A group whose every field is folded shows whole or not at all. In any other, each field folds by itself.
void group_rows(Ui& ui, const TuningGroup& group, const ComparedFigures& figures, const SoughtSetting& sought) {
    const bool folds_whole = std::ranges::all_of(group.fields, [](const TuningField* f) { return f->info->folded; });
    const bool is_used = std::ranges::any_of(group.fields, [&](const TuningField* f) { return is_in_use(ui, *f); });
    if (folds_whole && !is_used) {
        const bool is_open = folding_heading(ui, group);
        if (!is_open) return;
    } else {
        heading(ui, group.name);
    }
    FoldedFields more(ui, more_fold_of(group));
    for (const TuningField* field : group.fields) {
        if (!mode_uses(shown_player(ui).jump.mode, field->key)) continue;
        const bool has_row = folds_whole || more.shows(*field->info, is_in_use(ui, *field));
        if (!has_row) continue;
        if (field->key == sought.name) {
            sought_row(ui, *field, sought.is_new);
        } else {
            tuning_row(ui, *field);
        }
    }
    move_figure_rows(ui, group.name, figures);
    more.draw_switch();
}

/// With its heading.
int rows_of_group(const TuningGroup* group) {
    return 1 + static_cast<int>(group->fields.size());
}

}  // namespace

void move_switches(Ui& ui, Box& row) {
    for (const std::string_view key : {"air_jumps", "wall_jump_push", "dash_distance"}) {
        const OptionalMove& move = *move_switched_by(key);
        const std::string offer = "+ " + std::string(move.label);
        const double width = text_width(ui.theme.body, offer) + ui.px(14);
        if (row.size().x < width) break;
        const Box box = box_at(row.min, {width, row.size().y});
        row.min.x += width + ui.px(4);
        const bool is_on = move.is_on(shown_player(ui));
        if (button(ui, "move." + std::string(key), box, Icon::none, is_on ? move.label : offer,
                   is_on ? Look::on : Look::plain)) {
            if (!is_on) ui.later(switching(move, true));
            ui.later(showing(key));
        }
        tip(ui, move.label, move.help, is_on ? "click for its settings, where × turns it off" : "click to turn on");
    }
}

std::vector<GroupColumn> groups_in_columns(int count, int rows_above_first) {
    GroupColumn groups;
    int all_rows = rows_above_first;
    for (const TuningGroup& group : tuning_groups()) {
        if (group.topic == TuningTopic::body_and_equipment) continue;
        groups.push_back(&group);
        all_rows += rows_of_group(&group);
    }
    std::vector<GroupColumn> columns(static_cast<std::size_t>(count));
    int rows_before = rows_above_first;
    for (const TuningGroup* group : groups) {
        const int middle_row = rows_before + rows_of_group(group) / 2;
        columns[static_cast<std::size_t>(middle_row * count / all_rows)].push_back(group);
        rows_before += rows_of_group(group);
    }
    return columns;
}

void tuning_rows(Ui& ui, const GroupColumn& groups, const ComparedFigures& figures, const SoughtSetting& sought) {
    for (const TuningGroup* group : groups) {
        if (sought.is_new) unfold_setting(ui, *group, sought.name);
        if (sought.is_new && group->name == sought.name) ImGui::SetScrollY(ImGui::GetCursorPosY());
        group_rows(ui, *group, figures, sought);
    }
}

}  // namespace apsis::ui
