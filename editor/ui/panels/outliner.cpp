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
#include "editor/commands/selection_commands.h"
#include "editor/ui/panels/selection_menu.h"

namespace apsis::ui {
namespace {

/// Its place among `outliner_group_labels`.
std::size_t group_of(const Entity& entity) {
    return static_cast<std::size_t>(info_of(entity.kind).group.of(entity));
}

/// Ids are random, so a list goes from left to right, as the level does. What has no place comes last.
double place_in_list(const Entity& entity) {
    return has_place(entity) ? entity.position.x : Box::endless;
}

std::string detail_of(const Entity& entity, const Level& level) {
    const KindInfo& kind = info_of(entity.kind);
    return kind.detail ? kind.detail(entity, level) : "";
}

std::string place_of(const Entity& entity) {
    if (!has_place(entity) || !entity.name.empty()) return {};
    return "  " + number_text(entity.position.x, 0) + ", " + number_text(entity.position.y, 0);
}

std::string layer_id(const Settings& settings, std::size_t layer) {
    return layer < settings.layers.size() ? settings.layers[layer].id : "";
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

std::string Outliner::fold_of(const Line& heading) const {
    return std::string(heading.group ? outliner_group_labels[*heading.group] : ":") +
           layer_id(listed_.settings(), heading.layer);
}

// A list too long to look through starts folded.
bool Outliner::is_folded(const Line& heading) const {
    const auto chosen = folded_.find(fold_of(heading));
    constexpr std::size_t most_rows_to_scan = 2000;
    const bool is_long = heading.count > most_rows_to_scan;
    if (!filter_.empty() && !is_long) return false;  // What a search finds is shown.
    return chosen == folded_.end() ? is_long : chosen->second;
}

void Outliner::set_folded(const Line& heading, bool folded) {
    folded_[fold_of(heading)] = folded;
    refolded_ = true;
}

void Outliner::list_group(Line heading) {
    lines_.push_back(heading);
    if (is_folded(heading)) return;
    std::vector<std::pair<double, const Entity*>> members;
    for (const auto& filed : filed_.values()) {
        if (const auto found = filed->find({heading.layer, *heading.group}); found != filed->end())
            members.insert(members.end(), found->second.begin(), found->second.end());
    }
    std::ranges::stable_sort(members, {}, [](const auto& member) { return member.first; });
    for (const auto& member : members) lines_.push_back({heading.layer, heading.group, member.second});
}

void Outliner::refresh(const Level& level) {
    const Settings& settings = level.settings();
    const bool is_refiled = listed_filter_ != filter_ || settings.layers != listed_.settings().layers;
    listed_filter_ = filter_;
    if (is_refiled) filed_ = {};
    listed_ = level;
    situations_.follow(level);
    const bool has_changed = filed_.follow(level.entities(), [&](const EntityList::Chunk& chunk) {
        const auto matches = entity_matcher(filter_);
        Filed filed;
        for (const EntityRef& entity : chunk.entities) {
            // An instance lists its parts in the inspector, but a search finds them here.
            if ((entity->is_part && filter_.empty()) || !matches(*entity)) continue;
            filed[{settings.layer_of(*entity), group_of(*entity)}].emplace_back(place_in_list(*entity), entity.get());
        }
        return filed;
    });
    if (!refolded_ && !has_changed && !is_refiled && !lines_.empty()) return;
    refolded_ = false;

    std::vector<std::array<std::size_t, outliner_group_labels.size()>> counts(
        std::max<std::size_t>(settings.layers.size(), 1));
    for (const auto& filed : filed_.values()) {
        for (const auto& [place, members] : *filed) counts[place.first][place.second] += members.size();
    }
    lines_.clear();
    for (std::size_t from_front = 0; from_front < counts.size(); ++from_front) {
        const std::size_t layer = counts.size() - 1 - from_front;
        lines_.push_back({layer});
        if (is_folded(lines_.back())) continue;
        for (std::size_t group = 0; group < outliner_group_labels.size(); ++group) {
            if (counts[layer][group] > 0) list_group({layer, group, nullptr, counts[layer][group]});
        }
    }
}

void Outliner::draw_group(Ui& ui, const Line& line) {
    const Row row{.icon = is_folded(line) ? Icon::collapsed : Icon::expanded,
                  .text = std::string(outliner_group_labels[*line.group]),
                  .aside = std::to_string(line.count),
                  .indent = 8};
    if (list_row(ui, "family." + fold_of(line), row).clicked) set_folded(line, !is_folded(line));
}

void Outliner::draw_layer(Ui& ui, const Line& line) {
    const Settings& settings = ui.state.document().committed().settings();
    const LayerView& view = ui.state.tab().layers;
    const std::string id = layer_id(settings, line.layer);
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
        ui.later([moved = layer_id(settings, *from), by](EditorState& state) { move_layer(state.tab(), moved, by); });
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
    if (row_button(ui, name + ".fold", 0, is_folded(line) ? Icon::collapsed : Icon::expanded, colors::dim))
        set_folded(line, !is_folded(line));
}

void Outliner::draw_renaming(Ui& ui, const Entity& entity) {
    static const Field<Entity>& field = *find_field(fields_of({}), "name");
    if (!name_has_focus_) take_focus(ui);
    name_has_focus_ = true;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    text_entry(ui, "outliner.name", box_at(cursor() + ui.px(22, 0), {room_across() - ui.px(22), ui.px(row_height)}),
               {entity.name, "", kind_label(entity), [key = entity.key()](EditorState& state, const std::string& name) {
                    set_entity_field(state.editing(), {key}, field, set_to(name));
                }});
    ImGui::PopStyleVar();
    if (!ImGui::IsItemActive() && ui.frames_to_hold_input == 0)
        ui.later([](EditorState& state) { state.screen.renaming.reset(); });
}

void Outliner::draw_entity(Ui& ui, const Line& line) {
    const Entity& entity = *line.entity;
    const EntityKey key = entity.key();
    if (ui.state.screen.renaming == key) return draw_renaming(ui, entity);
    Row row{.icon = situations_.looks_like_key(entity) ? Icon{icons::key} : icon_of(entity),
            .icon_color = mix(color_of(entity), colors::dim, 0.3),
            .text = display_name(entity),
            .aside = detail_of(entity, listed_) + place_of(entity),
            .indent = 22};
    row.selected = ui.state.document().selection().contains(key);
    row.enabled = ui.state.edits_level() && ui.state.tab().can_touch(entity);
    ImGui::PushID(key.twin);
    const Touch touched = list_row(ui, "entity." + key.id, row);
    ImGui::PopID();
    if (!row.enabled) return;
    if (touched.hovered)
        ui.hint = "Click selects · Shift+click adds · Double-click frames it · Right-click to rename it, and for more";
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
        scroll_to_row(ui, std::ranges::find(lines_, listed_.settings().layer_of({.layer = active}), &Line::layer) -
                              lines_.begin());
    const Entity* selected = ui.state.document().selected();
    if (!selected) followed_.reset();
    if (!selected || (followed_ == selected->key() && !ui.state.screen.renaming)) return;
    const auto line = std::ranges::find(lines_, listed_.entities().find(selected->key()), &Line::entity);
    if (line != lines_.end() && line->entity) {
        scroll_to_row(ui, line - lines_.begin());
        followed_ = selected->key();
    } else if (ui.state.screen.renaming) {
        filter_.clear();
        const std::size_t layer = listed_.settings().layer_of(*selected);
        set_folded({layer}, false);
        set_folded({layer, group_of(*selected)}, false);
    }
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
    refresh(ui.state.document().committed());

    shim::begin_child("entities", {});
    clipped_rows(ui, lines_.size(), [&](std::size_t i) {
        const Line& line = lines_[i];
        if (!line.group) return draw_layer(ui, line);
        if (!line.entity) return draw_group(ui, line);
        draw_entity(ui, line);
    });
    if (!filter_.empty() && std::ranges::none_of(lines_, [](const Line& line) { return line.group.has_value(); }))
        paint_text(ui.theme.body, take_row(ui.px(row_height)), "Nothing matches.", colors::dim, Align::centre);
    follow_selection(ui);
    ImGui::EndChild();
}

}  // namespace apsis::ui
