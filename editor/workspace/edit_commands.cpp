#include "editor/workspace/edit_commands.h"

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/tuning.h"
#include "core/scene/wires.h"
#include "editor/document/clip.h"
#include "editor/document/curve_edits.h"
#include "editor/document/edits.h"
#include "editor/tools/placing.h"
#include "editor/tools/ready_to_play.h"
#include "editor/workspace/layer_commands.h"
#include "editor/workspace/picture_commands.h"
#include "editor/workspace/play_commands.h"
#include "editor/workspace/workshop.h"

namespace apsis {
namespace {

Box selection_bounds(const Document& document) {
    const Level& level = document.level();
    Box box;
    for (const Entity* entity : entities_of(level, document.selection())) {
        box.add(bounds_of(*entity, level.settings()));
        if (!entity->is<Wire>()) continue;
        for (const Points& strand : route_of(*entity->as<Wire>(), level).strands) box.add(Box::of(strand));
    }
    return box;
}

void set_field(Level& level, const Entity& old, const Field<Entity>& field, const Value& value,
               const ToolOptions& options) {
    if (old.is<Wire>() && (field.key == "position" || field.key == "angle")) return;
    if (old.is<Room>() && field.key == "position") {
        Edit moved{level, {old.key()}};
        move_selection(moved, std::get<Vec2>(value) - old.position);
        level = moved.level;
    }
    if (field.meaning == Meaning::sprite) adopt_sprite(level, std::get<std::string>(value), options);
    change_entity(level, old.key(), [&](Entity& entity) {
        if (pull_of(entity) && field.key == "radius") set_radius(entity, std::get<double>(value), level);
        assign(entity, field, value);
        // A path is a wave or has bends, never both.
        auto* line = entity.as<LineWell>();
        if (line && std::holds_alternative<Wave>(value)) line->points.clear();
        if (line && !line->points.empty() && field.key == "points") line->wave.reset();
    });
}

}  // namespace

void delete_selected(Workspace& workspace) {
    if (const KeySet chosen = workspace.selected_keys; !chosen.empty()) {
        const CurveKeys& keys = workspace.document().committed().settings().player.jump.keys;
        if (std::ranges::none_of(chosen, [&](std::size_t key) { return can_remove_key(keys, key); }))
            return workspace.warn("The curve keeps its first and last keys.");
        edit_settings(workspace, "jump curve", [&](Settings& settings) {
            std::for_each(chosen.rbegin(), chosen.rend(),
                          [&](std::size_t key) { remove_key(settings.player.jump.keys, key); });
        });
        workspace.selected_keys.clear();
        return;
    }
    edit_level(workspace, "Delete", delete_selection);
}

void duplicate_selected(Workspace& workspace) {
    const Vec2 beside{std::max(bounds_of(workspace.document().level(), workspace.document().selection()).size().x, 0.0),
                      0};
    edit_level(workspace, "Duplicate", [&](Edit& edit) { duplicate_selection(edit, beside); });
}

void select_all(Workspace& workspace) {
    select_where(workspace, [](const Entity&) { return true; });
}

void select_where(Workspace& workspace, const std::function<bool(const Entity&)>& wanted) {
    const Editing editing = workspace.editing();
    Selection all;
    for (const Entity& entity : editing.document.level().entities()) {
        if (editing.can_touch(entity) && wanted(entity)) all.insert(entity.key());
    }
    editing.document.select(std::move(all));
    workspace.selected_keys.clear();
}

void nudge(Workspace& workspace, Vec2 by) {
    Edit edit = workspace.document().draft();
    const bool same_things = workspace.document().history().current().edit.selection == edit.selection;
    move_selection(edit, by);
    workspace.document().commit("Nudge", std::move(edit), same_things);
}

void back_out(Workspace& workspace) {
    if (std::exchange(workspace.picking_place, false)) return;
    if (workspace.in_gesture()) {
        workspace.canvas.cancel(workspace.editing());
    } else if (workspace.play) {
        stop_play(workspace);
    } else if (workspace.workshop) {
        if (!std::exchange(workspace.workshop->picking, false)) close_workshop(workspace);
    } else if (workspace.canvas.tool().id != "select") {
        workspace.canvas.choose(workspace.editing(), find_tool("select"));
    } else {
        workspace.document().select({});
        workspace.selected_keys.clear();
    }
}

void lose_focus(Workspace& workspace) {
    workspace.canvas.cancel(workspace.editing());
}

Revise set_to(Value value) {
    return [value = std::move(value)](const Value&) { return value; };
}

void edit_level(Workspace& workspace, std::string label, const std::function<void(Edit&)>& change) {
    Edit edit = workspace.document().draft();
    change(edit);
    workspace.document().commit(std::move(label), std::move(edit));
}

void set_entity_field(Workspace& workspace, const Selection& keys, const FieldInfo& field, const Revise& revise) {
    const Level before = workspace.document().committed();
    edit_level(workspace, "Change " + lower_case(field.label), [&](Edit& edit) {
        // Rooms go first, since they take along things that may be given a place of their own.
        for (const bool rooms : {true, false}) {
            for (const EntityKey& key : keys) {
                const Entity* old = before.entities().find(key);
                const Field<Entity>* own =
                    old && old->is<Room>() == rooms ? find_field(fields_of(*old), field.key) : nullptr;
                if (own && own->type == field.type)
                    set_field(edit.level, *old, *own, revise(own->get(*old)), workspace.tool_options);
            }
        }
        if (field.meaning == Meaning::layer) keep_art_in_view(edit.level, before, workspace.camera().centre);
    });
}

void set_entity_id(Workspace& workspace, const EntityKey& key, const std::string& id) {
    Edit edit = workspace.document().draft();
    if (id.empty() || edit.level.entities().find(id)) {
        workspace.warn(id.empty() ? "An id cannot be empty." : "The id " + in_quotes(id) + " is already in use.");
        return;
    }
    change_id(edit, key, id);
    workspace.document().commit("Change id", std::move(edit));
}

void edit_settings(Workspace& workspace, std::string_view what, const std::function<void(Settings&)>& change) {
    edit_level(workspace, "Change " + lower_case(what),
               [&](Edit& edit) { workspace.editing().retune(edit.level, change); });
}

void frame_selection(Workspace& workspace) {
    const Box box = selection_bounds(workspace.document());
    if (box.empty()) frame_level(workspace);
    workspace.camera().frame(box.grown(48), 2 * workspace.ui_scale);
}

void frame_level(Workspace& workspace) {
    if (workspace.workshop) workspace.workshop->wants_framing = true;
    if (workspace.workshop) return;
    workspace.camera().frame(workspace.editing().stage().extent(), workspace.ui_scale);
    workspace.tab().wants_framing = false;
}

void bring_selection_into_view(Workspace& workspace) {
    open_layers_of_selection(workspace);
    const Box box = selection_bounds(workspace.document());
    const Box seen = workspace.camera().visible();
    if (!box.empty() && !seen.contains(box.centre()) && !box.contains(seen.centre()))
        workspace.camera().centre = box.centre();
}

void reveal(Workspace& workspace, const EntityKey& key) {
    workspace.document().select({key});
    workspace.selected_keys.clear();
    bring_selection_into_view(workspace);
    constexpr double least_seen = 8;
    const Box box = selection_bounds(workspace.document());
    Camera& camera = workspace.camera();
    if (!box.empty() && length(box.size()) * camera.zoom < least_seen * workspace.ui_scale)
        camera.frame(box.grown(48), workspace.ui_scale);
}

}  // namespace apsis
