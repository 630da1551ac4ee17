#include <unordered_set>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/art/art_names.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/commands/layer_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/document/families.h"
#include "editor/ui/inspector/art_name_editor.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

constexpr double menu_width = 230;

/// A row of the editor's menu, which sets the value.
void offer(const FieldEditor& e, const std::string& value, const Row& row) {
    if (menu_row(e.ui, e.name + "." + value, row, menu_width)) e.set_later(value);
}

bool open_menu(const FieldEditor& e, const std::string& text, Color color = colors::text) {
    return dropdown(e.ui, e.name, e.box, e.mixed.any() ? "Mixed" : text, e.mixed.any() ? colors::dim : color);
}

Row row_of(const Entity& entity, bool selected) {
    // Ids are random, so what has no name is told from its like by its place.
    const bool is_known_by_place = entity.name.empty() && has_place(entity);
    const std::string place = number_text(entity.position.x, 0) + ", " + number_text(entity.position.y, 0);
    return {icon_of(entity), color_of(entity), display_name(entity), is_known_by_place ? place : entity.id, selected};
}

/// Calls `draw` for those of the entities that are scrolled into view. The one under the pointer is marked in the
/// level.
template <class Wanted, class Draw>
void entity_list(Ui& ui, const Wanted& wanted, Draw draw) {
    const Level& level = ui.state.document().level();
    std::vector<const Entity*> listed;
    for (const Entity& entity : level.entities()) {
        if (entity.twin == 0 && wanted(entity)) listed.push_back(&entity);
    }
    clipped_rows(ui, listed.size(), [&](std::size_t i) {
        draw(*listed[i]);
        if (ImGui::IsItemHovered()) ui.marked_point = wire_anchor(*listed[i], level.settings());
    });
}

void entities_editor(const FieldEditor& e, const Names& ids) {
    const EntityList& entities = e.ui.state.document().level().entities();
    std::string summary;
    for (const std::string& id : ids)
        summary += (summary.empty() ? "" : ", ") + (entities.find(id) ? display_name(*entities.find(id)) : id);
    if (!open_menu(e, ids.empty() ? "None" : summary, ids.empty() ? colors::dim : colors::text)) return;
    const auto is_listed = [&](const std::string& id) { return std::ranges::find(ids, id) != ids.end(); };
    const auto switch_row = [&](const std::string& id, const Row& row) {
        if (!list_row(e.ui, e.name + "." + id, row, e.ui.px(menu_width)).clicked) return;
        Names changed = ids;
        std::erase(changed, id);
        if (!is_listed(id)) changed.push_back(id);
        e.set_later(changed);
    };
    for (const std::string& id : ids) {
        if (!entities.find(id)) switch_row(id, {Icon::error, colors::bad, id, "missing", true});
    }
    entity_list(
        e.ui, [&](const Entity& entity) { return is_listed(entity.id) || e.field.accepted.test(entity); },
        [&](const Entity& entity) { switch_row(entity.id, row_of(entity, is_listed(entity.id))); });
    ImGui::EndPopup();
}

void file_editor(const FieldEditor& e, const std::string& path) {
    Box choose = e.box;
    const bool can_be_cleared = e.field.key != "prefab" && (!path.empty() || e.mixed.any());
    if (can_be_cleared &&
        button(e.ui, e.name + ".clear", take_right(e.ui, choose, e.ui.px(22)), Icon::close, "", Look::quiet))
        e.set_later(std::string());
    const std::string label = path.empty() ? "Choose…" : paths::file_name(path);
    if (!button(e.ui, e.name, choose, Icon::none, e.mixed.any() ? "Mixed" : label)) return;
    e.ui.later([apply = e.apply, key = e.field.key](EditorState& state) {
        const auto chosen = [apply](EditorState& now, const std::string& file) {
            apply(now, file);
            return Result<>();
        };
        if (key == "prefab")
            return browse(state, {.title = "Choose a prefab", .verb = "Choose", .endings = {paths::prefab_ending}},
                          chosen);
        if (key != "file") return browse_for_picture(state, chosen);
        browse(state, {.title = "Choose a file", .verb = "Choose", .endings = {""}}, chosen);
    });
}

void layer_editor(const FieldEditor& e, const std::string& id) {
    const Settings& settings = e.ui.state.document().level().settings();
    const std::vector<Layer>& layers = settings.layers;
    const Layer* current = layers.empty() ? nullptr : &layers[settings.layer_of({.layer = id})];
    if (!open_menu(e, current ? current->label() : "Main")) return;
    if (!current) offer(e, "", {.text = "Main", .selected = true});
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
        offer(e, layer->id, {.text = layer->label(), .selected = &*layer == current});
    command_row(
        e.ui, e.name + ".new", {Icon::add, colors::dim, "New backdrop layer"},
        [apply = e.apply](EditorState& state) { apply(state, add_layer(state.document(), LayerRole::backdrop)); });
    ImGui::EndPopup();
}

void sprite_editor(const FieldEditor& e, const std::string& current) {
    const Settings& settings = e.ui.state.document().level().settings();
    const bool known = settings.find_sprite(current) || e.ui.state.toolbox.options.starter.contains(current);
    if (!open_menu(e, current, known ? colors::text : colors::bad)) return;
    for (const auto& offered : sprites_on_offer(settings, e.ui.state.toolbox.options))
        offer(e, offered.first, {.text = offered.first, .selected = offered.first == current});
    ImGui::EndPopup();
}

/// What the selection carries is not offered, since that would make a ring.
void parent_editor(const FieldEditor& e, const std::string& id) {
    const Document& document = e.ui.state.document();
    std::unordered_set<const Entity*> carried;  // It is filled only once the list is open.
    entity_editor(e, id, [&](const Entity& entity) {
        if (carried.empty()) {
            const Level& level = document.level();
            const auto all = with_dependants(level, Family(level), entities_of(level, document.selection()));
            carried.insert(all.begin(), all.end());
        }
        return e.field.accepted.test(entity) && !carried.contains(&entity);
    });
}

}  // namespace

void entity_editor(const FieldEditor& e, const std::string& id, const std::function<bool(const Entity&)>& is_offered) {
    const Entity* target = id.empty() ? nullptr : e.ui.state.document().level().entities().find(id);
    const std::string without_target = id.empty() ? "None" : id;
    const Color color_without_target = id.empty() ? colors::dim : colors::bad;
    if (!open_menu(e, target ? display_name(*target) : without_target, target ? colors::text : color_without_target))
        return;
    offer(e, "", {.text = "None"});
    entity_list(e.ui, is_offered, [&](const Entity& entity) { offer(e, entity.id, row_of(entity, entity.id == id)); });
    ImGui::EndPopup();
}

void reference_editor(const FieldEditor& e, const Value& value) {
    if (const auto* names = std::get_if<Names>(&value))
        return e.field.meaning == Meaning::entity ? entities_editor(e, *names) : art_names_editor(e, *names);
    const auto& text = std::get<std::string>(value);
    // A property may name anything. A kind's field names only some things, and never its own entity.
    const bool is_property = e.field.accepted.in_words.empty();
    if (!is_property && e.field.key == "parent") return parent_editor(e, text);
    const auto is_offered = [&](const Entity& entity) {
        return is_property || (e.field.accepted.test(entity) && &entity != e.ui.state.document().selected());
    };
    if (e.field.meaning == Meaning::entity) entity_editor(e, text, is_offered);
    if (e.field.meaning == Meaning::path) file_editor(e, text);
    if (e.field.meaning == Meaning::layer) layer_editor(e, text);
    if (e.field.meaning == Meaning::sprite) sprite_editor(e, text);
    if (names_art(e.field.meaning)) art_name_editor(e, text);
}

}  // namespace apsis::ui
