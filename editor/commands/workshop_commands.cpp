#include "editor/commands/workshop_commands.h"

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/prefab_links.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/document/edits.h"
#include "editor/document/sprite_edits.h"

namespace apsis {
namespace {

const Sprite* sprite_in_hand(const EditorState& state) {
    return state.document().committed().settings().find_sprite(state.toolbox.options.sprite);
}

}  // namespace

void open_workshop(EditorState& state, std::string name) {
    if (is_prefab_sprite(state.document().committed().settings(), name))
        return warn(state.notice, "That sprite is the prefab's. Edit the prefab to change it.");
    return_to_editing(state);
    edit_level(state.document(), "Add sprite", [&](Edit& edit) {
        adopt_sprite(edit.level, name, state.toolbox.options);
        edit.selection.clear();
    });
    if (!state.document().committed().settings().find_sprite(name))
        return warn(state.notice, "There is no sprite called " + in_quotes(name) + ".");
    state.toolbox.options.sprite = std::move(name);
    state.mode = WorkshopMode{.camera = state.tab().camera};
    choose_tool(state, "points");
    state.screen.bottom_panel = BottomPanel::sprites;
    state.dialogs.overlay = Overlay::none;
    follow_workshop(state);
}

void follow_workshop(EditorState& state) {
    if (!state.workshop()) return;
    const Sprite* sprite = sprite_in_hand(state);
    if (!sprite) return close_workshop(state);
    const std::string path = state.document().committed().settings().resolve(sprite->image);
    if (path != state.workshop()->picture_path) read_workshop_picture(*state.workshop(), path);
}

void read_workshop_picture(WorkshopMode& workshop, std::string path) {
    workshop.picture_stamp = files::stamp(path);
    Result<Image> picture = load_image(path);
    workshop.picture_path = std::move(path);
    if (!picture) return workshop.picture.reset();
    if (!workshop.picture) workshop.trace = usual_trace_options(*picture);
    workshop.picture = std::move(*picture);
}

void edit_sprite(Document& document, std::string label, const std::string& name,
                 const std::function<void(Sprite&)>& change) {
    edit_level(document, std::move(label), [&](Edit& edit) { change_sprite(edit.level, name, change); });
}

void resize_sprite(Sprite& sprite, Vec2 size) {
    const Vec2 old = sprite.size;
    sprite.size = size;
    if (old.x <= 0 || old.y <= 0) return;
    for (Points& line : sprite.height_lines) {
        for (Vec2& point : line) point = Box{{}, size}.nearest(tidy(scaled(point, {size.x / old.x, size.y / old.y})));
    }
}

void retrace(EditorState& state, const TraceOptions& options) {
    WorkshopMode* workshop = state.workshop();
    if (!workshop || !workshop->picture) return;
    const Image& picture = *workshop->picture;
    workshop->trace = options;
    Sprite traced{"", {1.0 * picture.width, 1.0 * picture.height}, trace_height_lines(picture, options)};
    if (traced.height_lines.empty())
        return warn(state.notice, "Traced in this way the picture has no ground, so the lines are as they were.");
    edit_sprite(state.document(), "Trace", state.toolbox.options.sprite, [&](Sprite& sprite) {
        const Box sound_sizes{{1, 1}, {limits::coordinate, limits::coordinate}};
        resize_sprite(traced, sound_sizes.nearest(sprite.size));
        sprite.height_lines = traced.height_lines;
    });
}

void pick_background(EditorState& state, Vec2 at) {
    WorkshopMode& workshop = *state.workshop();
    workshop.picks_background = false;
    const Vec2 size = sprite_in_hand(state)->size;
    const bool is_on_sprite = at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y;
    if (!workshop.picture || !is_on_sprite) return;
    const Image& picture = *workshop.picture;
    const std::uint8_t* pixel = picture.pixel(static_cast<int>(at.x / size.x * picture.width),
                                              static_cast<int>(at.y / size.y * picture.height));
    TraceOptions options = workshop.trace;
    options.background = {pixel[0], pixel[1], pixel[2]};
    retrace(state, options);
}

void clear_background(EditorState& state) {
    WorkshopMode& workshop = *state.workshop();
    const std::string& source = workshop.picture_path;
    const auto path_for = [&](const std::string& stem) { return paths::join(paths::parent(source), stem + ".png"); };
    const auto is_taken = [&](const std::string& stem) { return files::exists(path_for(stem)); };
    const std::string path = path_for(unused_name(paths::stem(source) + " cut out", is_taken));
    const Result<> saved = save_png(without_background(*workshop.picture, workshop.trace), path);
    if (!saved) return show_error(state.dialogs, "Could not save the picture", saved.error());
    edit_sprite(state.document(), "Clear the background", state.toolbox.options.sprite,
                [&](Sprite& sprite) { sprite.image = path; });
    workshop.trace.background.reset();
    tell(state.notice, "The sprite now uses " + paths::file_name(path) + ", beside the first picture");
}

}  // namespace apsis
