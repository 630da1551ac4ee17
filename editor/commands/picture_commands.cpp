#include "editor/commands/picture_commands.h"

#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"

namespace apsis {

void browse_for_decor(EditorState& state) {
    browse_for_picture(state, [](EditorState& later, const std::string& path) {
        return image_size(path).map([&](Vec2 size) { later.toolbox.options.decor = {.image = path, .size = size}; });
    });
}

void choose_decor(EditorState& state, const std::string& path) {
    const Result<Vec2> size = image_size(path);
    if (!size) return warn(state.notice, size.error().message);
    return_to_editing(state);
    state.toolbox.options.decor = {.image = path, .size = *size};
    choose_tool(state, "decor");
}

}  // namespace apsis
