#include "editor/ui/panels/outliner.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/actions/search.h"
#include "editor/commands/camera_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/layer_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/parent_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/document/parent_edits.h"
#include "editor/ui/panels/selection_menu.h"

namespace apsis::ui {
namespace {

/// The name of the list that an entity's row is dragged in.
constexpr const char* dragged_entities = "entities";

/// In px of the interface. Past some depth it stays the same, to leave room for the names.
double indent_at(std::size_t depth) {
    constexpr std::size_t deepest_shown = 6;
    return 22 + 12 * static_cast<double>(std::min(depth, deepest_shown));
}

std::string detail_of(const Entity& entity, const Level& level) {
    const KindInfo& kind = info_of(entity.kind);
    return kind.detail ? kind.detail(entity, level) : "";
}

std::string place_of(const Entity& entity) {
    if (!has_place(entity) || !entity.name.empty()) return {};
    return "  " + number_text(entity.position.x, 0) + ", " + number_text(entity.position.y, 0);
}

void flip_member(std::set<std::string>& set, const std::string& member) {
    if (set.contains(member)) {
        set.erase(member);
    } else {
        set.insert(member);
    }
}

void layer_menu(Ui& ui, const std::string& id, bool has_others) {
    static const Field<Entity>& field = *find_field(fields_of({}), "layer");
    command_row(ui, "layer.select", {.text = "Select all on it"}, [id](EditorState& state) {
        select_where(state, [&](const Entity& e) { return state.document().level().settings().layer_id_of(e) == id; });
    });
    command_row(ui, "layer.take",
                {.text = "Move the selection here", .enabled = !ui.state.document().selection().empty()},
                [id](EditorState& state) {
                    set_entity_field(state.editing(), state.document().selection(), field, set_to(id));
                });
    command_row(ui, "layer.delete", {.text = "Remove the layer", .enabled = has_others},
                [id](EditorState& state) { remove_layer(state.tab(), id); });
    action_rows(ui, {"", "level.add_layer", "level.add_backdrop", "level.add_foreground"});
}

}  // namespace

void Outliner::draw_group(Ui& ui, const Line& line) {
    const Row row{.icon = list_.is_folded(line) ? Icon::collapsed : Icon::expanded,
                  .text = std::string(outliner_group_labels[*line.group]),
                  .aside = std::to_string(line.count),
                  .indent = 8};
    if (list_row(ui, "family." + list_.fold_of(line), row).clicked) list_.set_folded(line, !list_.is_folded(line));
}

void Outliner::draw_layer(Ui& ui, const Line& line) {
    const Settings& settings = ui.state.document().committed().settings();
    const LayerView& view = ui.state.tab().layers;
    const std::string id = layer_id_at(settings, line.layer);
    const std::string name = "layer" + std::to_string(line.layer);
    const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
    const bool active = settings.layer_of({.layer = view.active}) == line.layer;
    const bool editing = ui.state.edits_level();
    const Layer layer = settings.layers.empty() ? Layer{.name = "Main"} : settings.layers[line.layer];
    const Row row{.icon = Icon::several,
                  .icon_color = active ? colors::accent : colors::faint,
                  .text = layer.label(),
                  .aside = layer.parallax == Vec2{1, 1} ? "" : "×" + number_text(layer.parallax.x),
                  .enabled = editing,
                  .margin = 78};
    paint_box({box.min + Vec2{0, 1}, box.max - Vec2{0, 1}}, colors::raised.faded(active ? 1 : 0.45), ui.px(5));
    if (active)
        paint_box({box.min + ui.px(0, 5), {box.min.x + ui.px(3), box.max.y - ui.px(5)}}, colors::accent, ui.px(1));
    const Touch touched = list_row(ui, name, row);
    if (touched.hovered)
        ui.hint =
            "Click to put new things on this layer, and to see its name and parallax · Drag to reorder · Right-click "
            "for more";
    if (touched.clicked) {
        ui.later([id](EditorState& state) {
            return_to_editing(state);
            activate_layer(state.tab(), id);
            state.document().select({});
        });
    }
    const auto from = reorder(ui, "layers", line.layer, box);
    if (from && editing) {
        const int by = static_cast<int>(line.layer) - static_cast<int>(*from);
        ui.later(
            [moved = layer_id_at(settings, *from), by](EditorState& state) { move_layer(state.tab(), moved, by); });
    }
    if (editing && ImGui::BeginPopupContextItem()) {
        layer_menu(ui, id, settings.layers.size() > 1);
        ImGui::EndPopup();
    }

    const bool hidden = view.hidden.contains(id);
    const bool locked = view.locked.contains(id);
    if (row_button(ui, name + ".hide", 2, hidden ? Icon::hidden : Icon::shown, hidden ? colors::caution : colors::dim))
        ui.later([id](EditorState& state) { flip_member(state.tab().layers.hidden, id); });
    tip(ui, hidden ? "Show the layer" : "Hide the layer",
        "Only while editing: play and the game show it all the same.");
    if (row_button(ui, name + ".lock", 1, locked ? Icon::locked : Icon::unlocked,
                   locked ? colors::caution : colors::faint))
        ui.later([id](EditorState& state) { flip_member(state.tab().layers.locked, id); });
    tip(ui, locked ? "Unlock the layer" : "Lock the layer", "What is on a locked layer cannot be selected.");
    if (row_button(ui, name + ".fold", 0, list_.is_folded(line) ? Icon::collapsed : Icon::expanded, colors::dim))
        list_.set_folded(line, !list_.is_folded(line));
}

void Outliner::draw_renaming(Ui& ui, const Line& line) {
    const Entity& entity = *line.entity;
    const double indent = indent_at(line.depth);
    static const Field<Entity>& field = *find_field(fields_of({}), "name");
    if (!name_has_focus_) take_focus(ui);
    name_has_focus_ = true;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    text_entry(ui, "outliner.name",
               box_at(cursor() + ui.px(indent, 0), {room_across() - ui.px(indent), ui.px(row_height)}),
               {entity.name, "", kind_label(entity), [key = entity.key()](EditorState& state, const std::string& name) {
                    set_entity_field(state.editing(), {key}, field, set_to(name));
                }});
    ImGui::PopStyleVar();
    if (!ImGui::IsItemActive() && ui.frames_to_hold_input == 0)
        ui.later([](EditorState& state) { state.screen.renaming.reset(); });
}

bool Outliner::draw_fold_arrow(Ui& ui, const Line& line, const Box& row) const {
    if (line.count == 0) return false;
    const Box box = box_at(row.min + ui.px(indent_at(line.depth) - 10, 0), ui.px(18, row_height));
    const bool is_hovered = ImGui::IsItemHovered() && box.contains(mouse());
    ui.widgets["fold." + line.entity->id] = box;
    paint_icon(ui.theme.icons, box.centre(), list_.is_folded(line) ? Icon::collapsed : Icon::expanded,
               is_hovered ? colors::text : colors::dim);
    return is_hovered;
}

void Outliner::take_drop(Ui& ui, const Box& box, const Entity* parent) const {
    const bool is_dragging = ui.reordering && ui.reordering->first == dragged_entities;
    const bool is_in_list = box_at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())).contains(mouse());
    if (!is_dragging || !is_in_list || !box.contains(mouse()) || (parent && dragged_.contains(parent->key()))) return;
    const std::string id = parent ? parent->id : "";
    Level tried = list_.level();
    const Result<> allowed = parent ? make_children(tried, dragged_, id) : Result<>();
    paint_frame(box, allowed ? colors::accent : colors::bad, ui.px(5), ui.px(2));
    if (!allowed) {
        ui.hint = allowed.error().message;
    } else {
        ui.hint = parent ? "Release to make it a child of " + in_quotes(display_name(*parent))
                         : "Release to leave it with no parent";
    }
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left))
        ui.later([children = dragged_, id](EditorState& state) { move_to_parent(state, children, id); });
}

void Outliner::draw_entity(Ui& ui, std::size_t index) {
    const Line& line = list_.lines()[index];
    const Entity& entity = *line.entity;
    const EntityKey key = entity.key();
    if (ui.state.screen.renaming == key) return draw_renaming(ui, line);
    const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
    Row row{.icon = situations_.looks_like_key(entity) ? Icon{icons::key} : icon_of(entity),
            .icon_color = mix(color_of(entity), colors::dim, 0.3),
            .text = display_name(entity),
            .aside = detail_of(entity, list_.level()) + place_of(entity),
            .indent = indent_at(line.depth)};
    row.selected = ui.state.document().selection().contains(key);
    row.enabled = ui.state.edits_level() && ui.state.tab().can_touch(entity);
    ImGui::PushID(key.twin);
    const Touch touched = list_row(ui, "entity." + key.id, row);
    ImGui::PopID();
    const bool is_on_arrow = draw_fold_arrow(ui, line, box);
    if (is_on_arrow) {
        ui.hint = "Click to show or hide its children";
        if (ImGui::IsItemDeactivated()) list_.set_folded(line, !list_.is_folded(line));
        return;
    }
    if (!row.enabled) return;
    if (touched.hovered)
        ui.hint =
            "Click selects · Shift+click adds · Double-click frames it · Drag onto a parent · Right-click to rename "
            "it, and for more";
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && !ui.reordering) {
        ui.reordering = {dragged_entities, index};
        dragged_ = row.selected ? ui.state.document().selection() : Selection{key};
    }
    const bool is_dragged = ui.reordering && ui.reordering->first == dragged_entities && dragged_.contains(key);
    if (is_dragged) paint_box(box, colors::panel.faded(0.5), ui.px(5));
    if (!row.selected && ImGui::IsItemClicked(ImGuiMouseButton_Right))
        ui.later([key](EditorState& state) { state.document().select({key}); });
    if (ImGui::BeginPopupContextItem()) {
        selection_menu(ui);
        ImGui::EndPopup();
    }
    if (!touched.clicked) return;
    ui.later([key, adding = ui.modifiers.shift || ui.modifiers.ctrl, framing = ui.clicks == 2](EditorState& state) {
        cancel_gesture(state);
        Selection selection = state.document().selection();
        reveal(state, key);
        if (framing) frame_selection(state.tab(), state.screen.scale);
        if (!adding) return;
        if (selection.contains(key)) {
            selection.erase(key);
        } else {
            selection.insert(key);
        }
        state.document().select(std::move(selection));
    });
}

void Outliner::follow_selection(Ui& ui) {
    const std::string& active = ui.state.tab().layers.active;
    const bool is_newly_active = followed_layer_ != active && !active.empty();
    followed_layer_ = active;
    if (is_newly_active)
        scroll_to_row(
            ui, std::ranges::find(list_.lines(), list_.level().settings().layer_of({.layer = active}), &Line::layer) -
                    list_.lines().begin());
    const Entity* selected = ui.state.document().selected();
    if (!selected) followed_.reset();
    if (!selected || (followed_ == selected->key() && !ui.state.screen.renaming)) return;
    const Entity* listed = list_.level().entities().find(selected->key());
    if (!listed) return;
    const auto line = std::ranges::find(list_.lines(), listed, &Line::entity);
    if (line != list_.lines().end()) {
        scroll_to_row(ui, line - list_.lines().begin());
        followed_ = selected->key();
        return;
    }
    list_.unfold_forebears_of(*listed);
    if (!ui.state.screen.renaming) return;
    filter_.clear();
    list_.unfold_headings_of(*listed);
}

void Outliner::draw(Ui& ui) {
    if (!ui.state.screen.renaming) name_has_focus_ = false;
    Box top = box_at(cursor(), {room_across(), ui.px(26)});
    const Box add = take_right(ui, top, ui.px(90));
    if (dropdown(ui, "outliner.add_layer", add, "+ Layer")) {
        action_rows(ui, {"level.add_layer", "level.add_backdrop", "level.add_foreground"});
        ImGui::EndPopup();
    }
    live_text(ui, "outliner.filter", top, filter_, "Search the level");
    tip(ui, "Search", "Lists only what has these words in its name, kind, id, sprite, text or properties.");
    list_.refresh(ui.state.document().committed(), filter_, entity_matcher(filter_));
    situations_.follow(list_.level());

    shim::begin_child("entities", {});
    clipped_rows(ui, list_.lines().size(), [&](std::size_t i) {
        const Line& line = list_.lines()[i];
        const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
        if (!line.group) {
            draw_layer(ui, line);
        } else if (!line.entity) {
            draw_group(ui, line);
        } else {
            draw_entity(ui, i);
        }
        take_drop(ui, box, line.entity);
    });
    take_drop(ui, box_at(cursor(), {room_across(), std::max<double>(ImGui::GetContentRegionAvail().y, 0)}), nullptr);
    if (!filter_.empty() &&
        std::ranges::none_of(list_.lines(), [](const Line& line) { return line.group.has_value(); }))
        paint_text(ui.theme.body, take_row(ui.px(row_height)), "Nothing matches.", colors::dim, Align::centre);
    follow_selection(ui);
    ImGui::EndChild();
}

}  // namespace apsis::ui
