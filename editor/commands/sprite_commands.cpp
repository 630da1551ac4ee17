#include "editor/commands/sprite_commands.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/level/links.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/document/edits.h"
#include "editor/document/sprite_edits.h"

namespace apsis {
namespace {

void add_to_level(EditorState& state, const std::string& wanted_name, const Sprite& sprite) {
    const std::string name = unused_name(wanted_name, [&](const std::string& tried) {
        return state.document().committed().settings().find_sprite(tried) ||
               state.toolbox.options.starter.contains(tried);
    });
    edit_level(state.document(), "Add sprite", [&](Edit& edit) {
        change_settings(edit.level, [&](Settings& settings) { settings.sprites[name] = sprite; });
    });
    open_workshop(state, name);
}

}  // namespace

Result<> add_sprite(EditorState& state, const std::string& image_path) {
    const Result<Image> image = load_image(image_path);
    if (!image) return fail(image.error());
    const TraceOptions options = usual_trace_options(*image);
    Sprite sprite{
        files::absolute(image_path), {1.0 * image->width, 1.0 * image->height}, trace_height_lines(*image, options)};
    if (sprite.height_lines.empty() && !options.background)
        return fail(image_path + ": the picture is wholly transparent, so it has no ground.");
    // A picture of one colour is ground from its top edge.
    mend_height_lines(sprite);
    add_to_level(state, paths::stem(image_path), sprite);
    return {};
}

void browse_to_add_sprite(EditorState& state) {
    browse_for_picture(state, add_sprite, "Add a ground sprite from a picture", "Add");
}

void choose_sprite(EditorState& state, const std::string& name) {
    if (state.workshop()) return open_workshop(state, name);
    state.toolbox.options.sprite = name;
    choose_tool(state, state.toolbox.canvas.tool().id == "brush" ? "brush" : "ground");
    state.screen.bottom_panel = BottomPanel::sprites;
}

void rename_sprite(EditorState& state, const std::string& name, const std::string& new_name) {
    Edit edit = state.document().draft();
    const bool renamed = rename_sprite(edit.level, name, new_name);
    if (!renamed) return warn(state.notice, "A sprite needs a name that no other has.");
    state.document().commit("Rename sprite", std::move(edit));
    if (state.toolbox.options.sprite == name) state.toolbox.options.sprite = new_name;
}

void duplicate_sprite(EditorState& state, const std::string& name) {
    Level level = state.document().committed();
    adopt_sprite(level, name, state.toolbox.options);
    if (const Sprite* sprite = level.settings().find_sprite(name)) add_to_level(state, name, *sprite);
}

bool can_remove_sprite(const Level& level, const std::string& name) {
    const auto uses_it = [&](const Entity* block) { return block->as<Ground>()->sprite == name; };
    return level.settings().sprites.contains(name) &&
           std::ranges::none_of(level.entities().of(kinds_of<Ground>), uses_it);
}

void remove_sprite(Document& document, const std::string& name) {
    if (!can_remove_sprite(document.committed(), name)) return;
    edit_level(document, "Remove sprite", [&](Edit& edit) {
        change_settings(edit.level, [&](Settings& settings) { settings.sprites.erase(name); });
    });
}

}  // namespace apsis
