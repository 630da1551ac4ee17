#include "core/analysis/tuning_groups.h"
#include "core/base/text.h"
#include "editor/document/grant_edits.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

using SharedGrants = SharedValue<Grants>;
/// It is given the level's player too.
using ChangeGrants = std::function<SharedGrants(const SharedGrants&, const Player&)>;

void change_grants(EditorState& state, const ApplyValue& apply, const ChangeGrants& change) {
    const Player player = state.document().level().settings().player;
    apply.revise(state, [&](const Value& old) { return change(std::get<SharedGrants>(old), player); });
}

void change_grants_later(const FieldEditor& e, ChangeGrants change) {
    e.ui.later(
        [apply = e.apply, change = std::move(change)](EditorState& state) { change_grants(state, apply, change); });
}

ChangeGrants revising_grant(const TuningField& field, Revise revise) {
    return [&field, revise = std::move(revise)](const SharedGrants& grants, const Player& player) {
        const bool is_new = !is_granted(grants, field.key);
        return with_grant(grants, field,
                          revise(is_new ? first_granted_value(field, player) : field.get(grants->values)));
    };
}

std::string label_of_grant(const TuningField& field) {
    return field.key.starts_with(jump_prefix) ? "Jump " + lower_case(field.info->label)
                                              : std::string(field.info->label);
}

void field_menu(const FieldEditor& e, const SharedGrants& grants) {
    for (const TuningGroup& group : tuning_groups()) {
        for (const TuningField* field : group.fields) {
            if (is_granted(grants, field->key)) continue;
            const Row row{.text = label_of_grant(*field), .aside = std::string(group.name)};
            if (menu_row(e.ui, e.name + ".add." + field->key, row))
                change_grants_later(e, revising_grant(*field, std::identity()));
            tip(e.ui, row.text, field->info->help, field->info->unit);
        }
    }
}

void common_grant_buttons(const FieldEditor& e, const SharedGrants& grants) {
    Grid grid(e.ui, {100, 25}, 4);
    for (const CommonGrant& grant : common_grants()) {
        const auto is_disputed = [&](std::string_view key) { return e.mixed.grants.contains(std::string(key)); };
        const bool is_on = has_common_grant(grants, grant) && std::ranges::none_of(grant.keys, is_disputed);
        const std::string name = e.name + "." + lower_case(grant.label);
        if (button(e.ui, name, grid.next(), Icon::none, grant.label, is_on ? Look::on : Look::plain)) {
            change_grants_later(e, [&grant, is_on](const SharedGrants& old, const Player& player) {
                return is_on ? without_common_grant(old, grant) : with_common_grant(old, grant, player);
            });
        }
        tip(e.ui, grant.label, grant.help);
    }
}

void granted_value_editor(const FieldEditor& e, const Box& box, const TuningField& field, const Value& value) {
    if (const auto* curve = std::get_if<CurveKeys>(&value))
        return paint_text(e.ui.theme.body, box, counted(curve->size(), "key"), colors::dim);
    const ApplyValue apply{[whole = e.apply, &field](EditorState& state, const Revise& revise) {
        change_grants(state, whole, revising_grant(field, revise));
    }};
    const bool is_mixed = e.mixed.grants.contains(field.key);
    value_editor({e.ui, e.name + "." + field.key, box, *field.info, apply, {is_mixed, is_mixed}}, value);
}

void grant_row(const FieldEditor& e, const SharedGrants& grants, const std::string& key) {
    Ui& ui = e.ui;
    const TuningField* field = find_tuning_field(key);
    const Box whole = field ? begin_row(ui, label_of_grant(*field), field->info->help, field->info->unit)
                            : begin_row(ui, key, "The player has no such field in this version.");
    Box box = whole;
    if (button(ui, e.name + "." + key + ".remove", take_right(ui, box, ui.px(22)), Icon::close, "", Look::quiet))
        change_grants_later(e, [key](const SharedGrants& old, const Player&) { return without_grant(old, key); });
    tip(ui, "Stop granting it", "");
    if (field) {
        granted_value_editor(e, box, *field, field->get(grants->values));
    } else {
        paint_text(ui.theme.body, box, "Unknown", colors::dim);
    }
    end_row(whole);
}

}  // namespace

void grant_rows(const FieldEditor& e, const SharedGrants& grants) {
    if (dropdown(e.ui, e.name, e.box, "Add a field…", colors::dim)) {
        field_menu(e, grants);
        ImGui::EndPopup();
    }
    end_row(e.box);
    tip(e.ui, e.field.label, e.field.help);
    common_grant_buttons(e, grants);
    if (!grants) return;
    for (const std::string& key : grants->keys) grant_row(e, grants, key);
}

void join_grants(SharedGrants& shown, Mixed& mixed, const SharedGrants& other) {
    if (shown == other) return;
    mixed.x = true;
    for (const std::string& key : shown ? shown->keys : Names{}) {
        if (!is_granted(other, key)) mixed.grants.insert(key);
    }
    for (const std::string& key : other ? other->keys : Names{}) {
        const TuningField* field = find_tuning_field(key);
        if (!field) continue;
        const Value value = field->get(other->values);
        if (!is_granted(shown, key) || field->get(shown->values) != value) mixed.grants.insert(key);
        if (!is_granted(shown, key)) shown = with_grant(shown, *field, value);
    }
}

}  // namespace apsis::ui
