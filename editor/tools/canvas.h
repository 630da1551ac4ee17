#pragma once

#include "editor/tools/tools.h"

namespace apsis {

/// Routes the pointer to the handles, the tool in hand, or the gesture under way.
class Canvas {
public:
    const Tool& tool() const { return *tool_; }
    void choose(const Editing& editing, const Tool& tool);

    /// Returns why the press does nothing, if the tool objects to it, and otherwise nothing.
    std::string press(const Editing& editing, const Pointer& pointer);
    void move(const Editing& editing, const Pointer& pointer);
    void release(const Editing& editing, const Pointer& pointer);
    /// Cancels a gesture or removes a point. Otherwise it selects what is there, and returns true: a menu should open.
    bool right_click(const Editing& editing, const Pointer& pointer);

    bool busy() const { return gesture_ != nullptr; }
    /// Starts a gesture that no press has begun, such as a question that a click answers.
    void begin(GesturePtr gesture) { gesture_ = std::move(gesture); }
    void confirm(const Editing& editing);
    void back(const Editing& editing);
    /// Ends any gesture, and leaves the level as it was before it.
    void cancel(const Editing& editing);

    /// The selection, its handles, and what the pointer would do. `hovered` is whether the pointer is over the view.
    /// Of a large selection, only those among `drawn` are outlined.
    Shapes overlay(const Editing& editing, const Pointer& pointer, bool hovered,
                   std::span<const Entity* const> drawn = {}) const;
    std::string hint(const Editing& editing, const Pointer& pointer) const;

private:
    void settle(Gesture::Status status);
    /// Why the tool would do nothing at a press there, or else empty.
    std::string objection(const Editing& editing, const Pointer& pointer) const;
    Handles handles(const Editing& editing, const Pointer& pointer) const;

    const Tool* tool_ = &all_tools().front();
    GesturePtr gesture_;
    bool used_ = false;                ///< A placing tool offers handles only on what it has placed itself.
    std::optional<Vec2> released_at_;  ///< No ghost is shown over what has just been placed.
};

}  // namespace apsis
