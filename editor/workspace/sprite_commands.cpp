#include "editor/workspace/sprite_commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/links.h"
#include "editor/convert/pictures/trace.h"
#include "editor/document/edits.h"
#include "editor/document/sprite_edits.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/picture_commands.h"
#include "editor/workspace/workshop.h"

namespace apsis {
namespace {

void add_to_level(Workspace& workspace, const std::string& wanted_name, const Sprite& sprite) {
    const std::string name = unused_name(wanted_name, [&](const std::string& tried) {
        return workspace.document().committed().settings().find_sprite(tried) ||
               workspace.tool_options.starter.contains(tried);
    });
    edit_level(workspace, "Add sprite", [&](Edit& edit) {
        change_settings(edit.level, [&](Settings& settings) { settings.sprites[name] = sprite; });
    });
    open_workshop(workspace, name);
}

}  // namespace

Result<> add_sprite(Workspace& workspace, const std::string& image_path) {
    const Result<Image> image = load_image(image_path);
    if (!image) return fail(image.error());
    const TraceOptions options = usual_trace_options(*image);
    Sprite sprite{
        files::absolute(image_path), {1.0 * image->width, 1.0 * image->height}, trace_height_lines(*image, options)};
    if (sprite.height_lines.empty() && !options.background)
        return fail(image_path + ": the picture is wholly transparent, so it has no ground.");
    // A picture of one colour is ground from its top edge.
    mend_height_lines(sprite);
    add_to_level(workspace, paths::stem(image_path), sprite);
    return {};
}

void browse_to_add_sprite(Workspace& workspace) {
    browse_for_picture(workspace, add_sprite, "Add a ground sprite from a picture", "Add");
}

void choose_sprite(Workspace& workspace, const std::string& name) {
    if (workspace.workshop) return open_workshop(workspace, name);
    workspace.tool_options.sprite = name;
    workspace.canvas.choose(workspace.editing(), find_tool(workspace.canvas.tool().id == "brush" ? "brush" : "ground"));
    workspace.bottom_panel = BottomPanel::sprites;
}

void edit_sprite(Workspace& workspace, std::string label, const std::string& name,
                 const std::function<void(Sprite&)>& change) {
    edit_level(workspace, std::move(label), [&](Edit& edit) { change_sprite(edit.level, name, change); });
}

void resize_sprite(Sprite& sprite, Vec2 size) {
    const Vec2 old = std::exchange(sprite.size, size);
    if (old.x <= 0 || old.y <= 0) return;
    for (Points& line : sprite.height_lines) {
        for (Vec2& point : line) point = Box{{}, size}.nearest(tidy(scaled(point, {size.x / old.x, size.y / old.y})));
    }
}

void rename_sprite(Workspace& workspace, const std::string& name, const std::string& new_name) {
    Edit edit = workspace.document().draft();
    if (!rename_sprite(edit.level, name, new_name)) return workspace.warn("A sprite needs a name that no other has.");
    workspace.document().commit("Rename sprite", std::move(edit));
    if (workspace.tool_options.sprite == name) workspace.tool_options.sprite = new_name;
}

void duplicate_sprite(Workspace& workspace, const std::string& name) {
    Level level = workspace.document().committed();
    adopt_sprite(level, name, workspace.tool_options);
    if (const Sprite* sprite = level.settings().find_sprite(name)) add_to_level(workspace, name, *sprite);
}

bool can_remove_sprite(const Level& level, const std::string& name) {
    const auto uses_it = [&](const Entity& entity) {
        return entity.is<Ground>() && entity.as<Ground>()->sprite == name;
    };
    return level.settings().sprites.contains(name) &&
           std::none_of(level.entities().begin(), level.entities().end(), uses_it);
}

void remove_sprite(Workspace& workspace, const std::string& name) {
    Edit edit = workspace.document().draft();
    if (!can_remove_sprite(edit.level, name)) return;
    change_settings(edit.level, [&](Settings& settings) { settings.sprites.erase(name); });
    workspace.document().commit("Remove sprite", std::move(edit));
}

}  // namespace apsis
