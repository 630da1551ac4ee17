#include "editor/tools/gesture.h"

namespace apsis {

bool has_left(Vec2 start, const Pointer& pointer) {
    constexpr double click_stray = 4;  // px of the interface.
    return distance(start, pointer.at) > click_stray * pointer.pixel;
}

void Drag::update(const Editing& editing, const Pointer& pointer) {
    moved_ = moved_ || has_left(start_, pointer);
    Edit edit = editing.document.posed_draft();
    plan_.change(edit, editing, pointer, moved_);
    editing.document.preview(std::move(edit));
}

Gesture::Status Drag::release(const Editing& editing, const Pointer& pointer) {
    update(editing, pointer);
    editing.document.commit_preview(plan_.label);
    return Status::ended;
}

}  // namespace apsis
