#include "editor/tools/canvas.h"

#include "core/scene/palette.h"
#include "editor/document/cell_selection.h"
#include "editor/document/edits.h"
#include "editor/document/parent_edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/handles.h"
#include "editor/tools/parent_gesture.h"
#include "editor/tools/picking.h"
#include "editor/tools/tile_selecting.h"
#include "editor/tools/tile_tools.h"
#include "editor/tools/type_guides.h"

namespace apsis {
namespace {

/// A large layer's outline takes longer to trace than a frame lasts, and each touch of a brush changes it.
bool is_slow_to_outline(const Entity* entity) {
    constexpr std::size_t most_tiles = 10'000;
    return entity->is<Tiles>() && entity->as<Tiles>()->map.tiles().size() > most_tiles;
}

void draw_selection(Shapes& shapes, const Editing& editing, std::span<const Entity* const> drawn, double pixel,
                    bool works_on_tiles) {
    constexpr std::size_t few = 200;  // Of more, it is quicker to go through what is drawn.
    const Document& document = editing.document;
    const Level& level = document.shown();
    std::vector<const Entity*> outlined;
    if (document.selection().size() <= few) {
        outlined = entities_of(level, document.selection());
    } else {
        std::ranges::copy_if(drawn, std::back_inserter(outlined),
                             [&](const Entity* entity) { return editing.is_selected(*entity); });
    }
    draw_family_links(shapes, editing, outlined, pixel);
    if (works_on_tiles) std::erase_if(outlined, is_slow_to_outline);
    for (const Entity* entity : outlined) {
        draw_outline(shapes, editing.as_seen(*entity), level, {palette::white.faded(0.9), 0, 1.5});
        draw_range(shapes, *entity, 0.9);
        draw_type_guides(shapes, editing.as_seen(*entity), level, pixel);
        draw_height_lines(shapes, *entity, level.settings(), {palette::gold, 0, 2});
    }
}

/// What the preview does to the selection's parents, to go before a hint.
std::string parents_in_preview(const Document& document) {
    constexpr std::size_t few = 200;  // It is asked in every frame.
    if (!document.previewing() || document.selection().size() > few) return "";
    const std::string news = news_of_parents(document.committed(), document.level(), document.selection());
    return news.empty() ? "" : news + " · ";
}

}  // namespace

void Canvas::choose(const Editing& editing, const Tool& tool) {
    cancel(editing);
    used_ = used_ && tool_ == &tool;
    tool_ = &tool;
}

void Canvas::settle(Gesture::Status status) {
    if (status == Gesture::Status::ended) gesture_.reset();
}

std::string Canvas::objection(const Editing& editing, const Pointer& pointer) const {
    if (tool_->adds && !editing.can_place())
        return "The active layer is hidden or locked. Open it in the outliner, or click another.";
    return tool_->objection ? tool_->objection(editing, pointer) : "";
}

Handles Canvas::handles(const Editing& editing, const Pointer& pointer) const {
    return tool_->handles && (used_ || !tool_->adds) ? tool_->handles(editing, pointer) : Handles{};
}

std::string Canvas::press(const Editing& editing, const Pointer& pointer) {
    if (gesture_) {
        settle(gesture_->press(editing, pointer));
        return "";
    }
    const Handles handles = this->handles(editing, pointer);
    const Handle* handle = handle_at(handles, pointer);
    std::string refusal = handle ? "" : objection(editing, pointer);
    if (!refusal.empty()) {
        gesture_ = std::make_unique<Refused>(refusal);
        return refusal;
    }
    used_ = true;
    gesture_ = handle ? drag_handle(editing, *handle, pointer) : tool_->press(editing, pointer);
    move(editing, pointer);
    return "";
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
    const Handles handles = this->handles(editing, pointer);
    if (const Handle* handle = handle_at(handles, pointer); handle && handle->remove) {
        Edit edit = draft_for(*handle, document);
        handle->remove(edit.level);
        document.commit("Remove " + handle->name, std::move(edit));
        return false;
    }
    if (tool_->shelf == Tool::Shelf::workshop) return false;
    if (is_tile_tool(*tool_) && selected_cells(document.level(), document.selection())) return true;
    const std::vector<EntityKey> under = entities_at(editing, pointer);
    if (!under.empty() && !document.selection().contains(under.front()))
        document.select(with_groups(editing, {under.front()}));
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

Shapes Canvas::overlay(const Editing& editing, const Pointer& pointer, bool hovered,
                       std::span<const Entity* const> drawn) const {
    Shapes shapes;
    const Handles handles = this->handles(editing, pointer);
    const Handle* hot = hovered && !gesture_ ? handle_at(handles, pointer) : nullptr;
    if (hovered && !gesture_ && !hot) {
        const bool is_over_last_work = released_at_ && !has_left(*released_at_, pointer);
        if (tool_->hover && !is_over_last_work && objection(editing, pointer).empty())
            tool_->hover(editing, pointer, shapes);
        if (tool_->shelf != Tool::Shelf::workshop) draw_projected_well(shapes, editing, pointer);
    }
    const bool shows_prefab = editing.document.is_prefab() && tool_->shelf != Tool::Shelf::workshop;
    if (shows_prefab) draw_origin(shapes, pointer.pixel);
    if (is_tile_tool(*tool_) && selected_cells(editing.document.level(), editing.document.selection())) {
        draw_selected_cells(shapes, editing);
    } else {
        draw_selection(shapes, editing, drawn, pointer.pixel, is_tile_tool(*tool_));
    }
    draw_handles(shapes, handles, hot, pointer.pixel);
    if (gesture_) gesture_->draw(editing, pointer, shapes);
    return shapes;
}

std::string Canvas::hint(const Editing& editing, const Pointer& pointer) const {
    if (gesture_) return parents_in_preview(editing.document) + gesture_->hint();
    const Handles handles = this->handles(editing, pointer);
    if (const Handle* handle = handle_at(handles, pointer)) return hint_for(*handle);
    std::string refusal = objection(editing, pointer);
    if (!refusal.empty()) return refusal;
    if (selects_tiles(*tool_) && selected_cells(editing.document.level(), editing.document.selection()))
        return hint_for_selected_cells;
    const bool is_home = tool_ == &all_tools().front() || tool_->shelf == Tool::Shelf::workshop;
    return std::string(tool_->hint) + (is_home ? "" : " · Esc returns to Select");
}

}  // namespace apsis
