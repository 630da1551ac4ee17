#include "editor/ui/inspector/instance_rows.h"

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/level/overrides.h"
#include "core/level/parts.h"
#include "core/scene/palette.h"
#include "editor/commands/instance_commands.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

constexpr double two_row_buttons = 52;  // px

/// What a part overrides.
Names differences_in(const Level& level, const Entity& part) {
    const Entity* instance = part.is_part ? instance_holding(level, part.id) : nullptr;
    const Override* changed = instance ? override_of(*instance->as<Instance>(), id_in_prefab(part.id)) : nullptr;
    return changed && fits(*changed, part) ? differences_of(*changed) : Names{};
}

std::string label_of_difference(const Entity& part, const std::string& difference) {
    if (const Field<Entity>* field = find_field(fields_of(part), difference)) return std::string(field->label);
    return difference.starts_with(property_prefix) ? difference.substr(property_prefix.size()) : difference;
}

/// At the end of the row that has just been drawn.
void revert_and_apply_buttons(Ui& ui, const std::string& name, const OverrideScope& scope) {
    if (row_button(ui, name + ".revert", 1, Icon::undo, colors::caution))
        ui.later([scope](EditorState& state) { revert_to_prefab(state.document(), scope); });
    tip(ui, "Revert", "Follows the prefab again.");
    if (row_button(ui, name + ".apply", 0, Icon::parent, colors::accent))
        ui.later([scope](EditorState& state) { apply_to_prefab(state, scope); });
    tip(ui, "Apply to the prefab", "Makes this the prefab's, and so every instance's.");
}

void select_on_click(Ui& ui, const Touch& touched, const Entity& entity) {
    if (touched.clicked) ui.later([key = entity.key()](EditorState& state) { state.document().select({key}); });
}

void override_rows(Ui& ui, const Entity& part) {
    const Names differences = differences_in(ui.state.document().level(), part);
    if (!differences.empty()) section(ui, "Overrides");
    for (const std::string& difference : differences) {
        const std::string name = "override." + difference;
        list_row(ui, name, {.text = label_of_difference(part, difference), .margin = two_row_buttons});
        revert_and_apply_buttons(ui, name, {instance_id_in(part.id), id_in_prefab(part.id), difference});
    }
}

void part_row(Ui& ui, const Entity& instance, const Entity& source) {
    const Level& level = ui.state.document().level();
    const Entity* part = level.entities().find(part_id(instance.id, source.id));
    const OverrideScope scope{instance.id, source.id};
    const std::size_t count = count_overrides(level, scope);
    const Entity& shown = part ? *part : source;
    Row row{icon_of(shown), color_of(shown), display_name(shown)};
    row.enabled = part && ui.state.tab().can_touch(*part);
    if (count > 0) {
        row.aside = part ? counted(count, "override") : "removed";
        row.margin = two_row_buttons;
    }
    const std::string name = "part." + source.id;
    const Touch touched = list_row(ui, name, row);
    if (row.enabled) select_on_click(ui, touched, *part);
    if (row.enabled && touched.hovered) {
        ui.hint = "Click to select this part, as Alt+click in the level does";
        if (has_place(*part)) ui.marked_point = part->position;
    }
    if (count > 0) revert_and_apply_buttons(ui, name, scope);
}

void part_rows(Ui& ui, const Entity& instance) {
    const Level& level = ui.state.document().level();
    const Prefab* prefab = prefab_of(instance, level.settings());
    if (!prefab || prefab->level.entities().size() == 0) return;
    section(ui, "Parts");
    if (count_overrides(level, scope_of(instance)) > 0)
        action_buttons(ui, {{"prefab.revert", Icon::undo, "Revert all"}, {"prefab.apply", Icon::parent, "Apply all"}});
    std::vector<const Entity*> sources = prefab->level.entities().of(~kinds_of<Instance>);
    // Ids are random, so like is listed with like, from left to right.
    std::ranges::stable_sort(sources, {}, [](const Entity* e) { return std::pair(e->kind.index(), e->position.x); });
    clipped_rows(ui, sources.size(), [&](std::size_t i) { part_row(ui, instance, *sources[i]); });
}

}  // namespace

void instance_heading_rows(Ui& ui, const Entity& entity) {
    const Entity* instance = selected_instance(ui.state.document());
    if (!instance) return;
    if (!entity.is_part)
        return action_buttons(
            ui, {{"prefab.edit", Icon::none, "Edit the prefab"}, {"prefab.unpack", Icon::none, "Unpack"}});
    const Row holder{icon_of(*instance), color_of(*instance), "Part of " + display_name(*instance)};
    select_on_click(ui, list_row(ui, "part.instance", holder), *instance);
    tip(ui, "Select the instance", "A change to a part is this instance's alone, until it is applied to the prefab.");
    gap(ui.px(2));
}

void instance_list_rows(Ui& ui, const Entity& entity) {
    if (entity.is_part) override_rows(ui, entity);
    if (entity.is<Instance>()) part_rows(ui, entity);
}

void mark_if_overridden(Ui& ui, const Entity& entity, std::string_view key, double top) {
    if (std::ranges::count(differences_in(ui.state.document().level(), entity), key) == 0) return;
    const Vec2 end = cursor();
    paint_box({{end.x - ui.px(7), top + ui.px(2)}, end - ui.px(4, 6)}, colors::caution, ui.px(1));
}

}  // namespace apsis::ui
