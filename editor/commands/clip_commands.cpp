#include "editor/commands/clip_commands.h"

#include "editor/commands/cell_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/layer_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/parent_commands.h"
#include "editor/commands/unity_commands.h"
#include "editor/document/clip.h"
#include "editor/document/edits.h"
#include "editor/document/following.h"
#include "editor/tools/adoption.h"

namespace apsis {
namespace {

/// Near a level surface the clip stands on it, as a stamp does; elsewhere its middle goes to the pointer.
Vec2 offset_to(const Editing& editing, const Level& clip, const Pointer& pointer) {
    const Box box = bounds_of_clip(clip);
    const Vec2 offset = Snap(editing, pointer).grid(pointer.at - box.centre());
    const std::optional<Pose> footing = can_stand(clip) ? footing_near(editing, pointer) : std::nullopt;
    const bool is_level = footing && footing->turn == Vec2{1, 0};
    return is_level ? Vec2{offset.x, footing->position.y - box.max.y} : offset;
}

/// A lone thing that stands is turned to stand on a planet or a slope, as when it is placed.
void stand_on_curved_ground(Edit& edit, const Editing& editing, const Pointer& pointer) {
    const Level before = edit.level;
    Entity entity = *before.entities().find(*edit.selection.begin());
    const std::optional<Pose> footing =
        edit.selection.size() == 1 && stands(entity) ? footing_near(editing, pointer) : std::nullopt;
    if (!footing || footing->turn == Vec2{1, 0}) return;
    stand(entity, editing, pointer);
    edit.level.put(std::move(entity));
    bring_families_along(edit.level, before);
}

Result<> paste_text(EditorState& state, const std::string& text, std::optional<Vec2> at) {
    const bool is_clip = text.find(prefab_format.name) != std::string::npos;
    if (!is_clip && text.find("m_Curve") != std::string::npos) return take_pasted_curve(state, text);
    if (!is_clip) return fail("The clipboard holds nothing that was copied from a level.");
    const Result<Clip> clip = read_clip(text, "The clipboard");
    if (!clip) return fail(clip.error());
    if (is_clip_of_cells(*clip)) return paste_clip_of_cells(state, *clip, at);

    Tab& tab = state.tab();
    const double pixel = state.screen.scale / tab.camera.zoom;
    const Vec2 offset = at ? offset_to(state.editing(), clip->level, {*at, pixel}) : Vec2{};
    // A clip holds places at rest, so one that is pasted in place goes into the level at rest.
    Edit edit = at ? tab.document.posed_draft() : tab.document.draft();
    edit.selection.clear();
    paste(edit, clip->level, {offset, clip->source == tab.document.identity(), tab.layers.active});
    if (edit.selection.empty())
        return fail("There is nothing to paste: a level has one spawn, and a wire needs what it joins.");
    if (at) stand_on_curved_ground(edit, state.editing(), {*at, pixel});
    adopt_where_set_down(edit, state.editing());
    run_telling_of_parents(state, [&](EditorState&) { tab.document.commit("Paste", std::move(edit)); });
    open_layers_of_selection(tab);
    return {};
}

}  // namespace

void copy_selected(EditorState& state) {
    const Document& document = state.document();
    const Level clip = clip_of(document.committed(), document.selection());
    state.effects.emplace_back(WriteClipboard{write_clip(clip, document.identity())});
}

void cut_selected(EditorState& state) {
    copy_selected(state);
    edit_level(state.document(), "Cut", delete_with_families);
}

void paste_clipboard(EditorState& state, std::optional<Vec2> at) {
    state.effects.emplace_back(ReadClipboard{[at](EditorState& later, const std::string& text) {
        warn_if_failed(later.notice, paste_text(later, text, at));
    }});
}

}  // namespace apsis
