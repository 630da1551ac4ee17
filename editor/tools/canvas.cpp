#include "editor/tools/canvas.h"

#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/handles.h"
#include "editor/tools/picking.h"

namespace apsis {
namespace {

constexpr std::size_t most_outlines = 2000;

void draw_selection(Shapes& shapes, const Editing& editing) {
    const Document& document = editing.document;
    const Level& level = document.level();
    std::size_t drawn = 0;
    for (const EntityKey& key : document.selection()) {
        const Entity* entity = level.entities().find(key);
        if (!entity || ++drawn > most_outlines) continue;
        draw_outline(shapes, editing.as_seen(*entity), level, {palette::white.faded(0.9), 0, 1.5});
        draw_range(shapes, *entity, 0.9);
        draw_height_lines(shapes, *entity, level.settings(), {palette::gold, 0, 2});
    }
}

}  // namespace

void Canvas::choose(const Editing& editing, const Tool& tool) {
    cancel(editing);
    tool_ = &tool;
}

void Canvas::settle(Gesture::Status status) {
    if (status == Gesture::Status::ended) gesture_.reset();
}

void Canvas::press(const Editing& editing, const Pointer& pointer) {
    if (gesture_) {
        settle(gesture_->press(editing, pointer));
        return;
    }
    const Handles handles = tool_->uses_handles ? selected_handles(editing, pointer) : Handles{};
    const Handle* handle = handle_at(handles, pointer);
    gesture_ = handle ? drag_handle(editing, *handle, pointer) : tool_->press(editing, pointer);
    move(editing, pointer);
}

void Canvas::move(const Editing& editing, const Pointer& pointer) {
    if (gesture_) gesture_->update(editing, pointer);
}

void Canvas::release(const Editing& editing, const Pointer& pointer) {
    released_at_ = pointer.at;
    if (gesture_) settle(gesture_->release(editing, pointer));
}

bool Canvas::right_click(const Editing& editing, const Pointer& pointer) {
    Document& document = editing.document;
    if (gesture_) {
        cancel(editing);
        return false;
    }
    const Handles handles = tool_->uses_handles ? selected_handles(editing, pointer) : Handles{};
    if (const Handle* handle = handle_at(handles, pointer); handle && handle->remove) {
        Edit edit = document.draft();
        handle->remove(edit.level);
        document.commit("Remove " + handle->name, std::move(edit));
        return false;
    }
    const std::vector<EntityKey> under = entities_at(editing, pointer);
    if (!under.empty() && !document.selection().contains(under.front()))
        document.select(with_groups(document.level(), {under.front()}));
    return true;
}

void Canvas::confirm(const Editing& editing) {
    if (gesture_) settle(gesture_->confirm(editing));
}

void Canvas::back(const Editing& editing) {
    if (gesture_) settle(gesture_->back(editing));
}

void Canvas::cancel(const Editing& editing) {
    gesture_.reset();
    editing.document.drop_preview();
}

Shapes Canvas::overlay(const Editing& editing, const Pointer& pointer, bool hovered) const {
    Shapes shapes;
    const Handles handles = tool_->uses_handles ? selected_handles(editing, pointer) : Handles{};
    const Handle* hot = hovered && !gesture_ ? handle_at(handles, pointer) : nullptr;
    if (hovered && !gesture_ && !hot) {
        if (!released_at_ || has_left(*released_at_, pointer)) tool_->hover(editing, pointer, shapes);
        draw_projected_well(shapes, editing, pointer);
    }
    draw_selection(shapes, editing);
    draw_handles(shapes, handles, hot, pointer.pixel);
    if (gesture_) gesture_->draw(editing, pointer, shapes);
    return shapes;
}

std::string Canvas::hint(const Editing& editing, const Pointer& pointer) const {
    if (gesture_) return gesture_->hint();
    const Handles handles = tool_->uses_handles ? selected_handles(editing, pointer) : Handles{};
    if (const Handle* handle = handle_at(handles, pointer)) return hint_for(*handle);
    return std::string(tool_->hint) + (tool_ == &all_tools().front() ? "" : " · Esc returns to Select");
}

}  // namespace apsis
