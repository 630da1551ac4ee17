#include "editor/workspace/edit_commands.h"

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/scene/wires.h"
#include "editor/document/curve_edits.h"
#include "editor/document/edits.h"
#include "editor/tools/placing.h"
#include "editor/tools/ready_to_play.h"
#include "editor/workspace/picture_commands.h"
#include "editor/workspace/play_commands.h"

namespace apsis {
namespace {

Box selection_bounds(const Document& document) {
    const Level& level = document.level();
    Box box;
    for (const EntityKey& key : document.selection()) {
        const Entity* entity = level.entities().find(key);
        if (!entity) continue;
        box.add(bounds_of(*entity, level.settings()));
        if (!entity->is<Wire>()) continue;
        for (const Points& strand : route_of(*entity->as<Wire>(), level).strands) box.add(Box::of(strand));
    }
    return box;
}

}  // namespace

void delete_selected(Workspace& workspace) {
    if (const std::optional<std::size_t> key = workspace.selected_key) {
        if (!can_remove_key(workspace.document.committed().settings().player.jump.keys, *key)) {
            workspace.warn("The curve keeps its first and last keys.");
            return;
        }
        edit_settings(workspace, "jump curve",
                      [&](Settings& settings) { remove_key(settings.player.jump.keys, *key); });
        workspace.selected_key.reset();
        return;
    }
    Edit edit = workspace.document.draft();
    delete_selection(edit);
    workspace.document.commit("Delete", std::move(edit));
}

void duplicate_selected(Workspace& workspace) {
    Edit edit = workspace.document.draft();
    duplicate_selection(edit, {std::max(selection_bounds(workspace.document).size().x, 0.0), 0});
    workspace.document.commit("Duplicate", std::move(edit));
}

void select_all(Workspace& workspace) {
    Selection all;
    for (const Entity& entity : workspace.document.level().entities()) all.insert(all.end(), entity.key());
    workspace.document.select(std::move(all));
    workspace.selected_key.reset();
}

void nudge(Workspace& workspace, Vec2 by) {
    Edit edit = workspace.document.draft();
    const bool same_things = workspace.document.history().current().edit.selection == edit.selection;
    move_selection(edit, by);
    workspace.document.commit("Nudge", std::move(edit), same_things);
}

void back_out(Workspace& workspace) {
    if (workspace.canvas.busy() || workspace.document.previewing()) {
        workspace.canvas.cancel(workspace.editing());
    } else if (workspace.play) {
        stop_play(workspace);
    } else if (workspace.canvas.tool().id != "select") {
        workspace.canvas.choose(workspace.editing(), find_tool("select"));
    } else {
        workspace.document.select({});
        workspace.selected_key.reset();
    }
}

void set_entity_field(Workspace& workspace, const EntityKey& key, const Field<Entity>& field, const Value& value) {
    Edit edit = workspace.document.draft();
    if (const Entity* room = edit.level.entities().find(key); room && room->is<Room>() && field.key == "position") {
        Edit moved{edit.level, {key}};
        move_selection(moved, std::get<Vec2>(value) - room->position);
        edit.level = moved.level;
    }
    if (field.meaning == Meaning::sprite)
        adopt_sprite(edit.level, std::get<std::string>(value), workspace.tool_options);
    change_entity(edit.level, key, [&](Entity& entity) {
        if (pull_of(entity) && field.key == "radius") set_radius(entity, std::get<double>(value), edit.level);
        assign(entity, field, value);
        // A path is a wave or has bends, never both.
        if (auto* line = entity.as<LineWell>(); line && std::holds_alternative<Wave>(value)) line->points.clear();
    });
    if (field.meaning == Meaning::layer)
        keep_art_in_view(edit.level, workspace.document.committed(), workspace.camera.centre);
    workspace.document.commit("Change " + lower_case(field.label), std::move(edit));
}

void set_entity_id(Workspace& workspace, const EntityKey& key, const std::string& id) {
    Edit edit = workspace.document.draft();
    if (id.empty() || edit.level.entities().find(id)) {
        workspace.warn(id.empty() ? "An id cannot be empty." : "The id " + in_quotes(id) + " is already in use.");
        return;
    }
    change_id(edit, key, id);
    workspace.document.commit("Change id", std::move(edit));
}

void edit_settings(Workspace& workspace, std::string_view what, const std::function<void(Settings&)>& change) {
    Edit edit = workspace.document.draft();
    change_settings(edit.level, change);
    workspace.document.commit("Change " + lower_case(what), std::move(edit));
}

void frame_selection(Workspace& workspace) {
    const Box box = selection_bounds(workspace.document);
    if (box.empty()) frame_level(workspace);
    workspace.camera.frame(box.grown(48), 2 * workspace.ui_scale);
}

void frame_level(Workspace& workspace) {
    workspace.camera.frame(content_bounds(workspace.document.level()), workspace.ui_scale);
    workspace.wants_framing = false;
}

void reveal(Workspace& workspace, const EntityKey& key) {
    workspace.document.select({key});
    workspace.selected_key.reset();
    const Box box = selection_bounds(workspace.document);
    if (!box.empty() && !workspace.camera.visible().overlaps(box)) workspace.camera.centre = box.centre();
}

}  // namespace apsis
