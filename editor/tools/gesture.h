#pragma once

#include <functional>
#include <memory>

#include "editor/tools/editing.h"

namespace apsis {

/// One use of a tool, from its first press to one step of history. Until it ends it only previews, so it is cancelled
/// by dropping the preview and forgetting it.
class Gesture {
public:
    enum class Status { going, ended };

    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    virtual void update(const Editing& editing, const Pointer& pointer) = 0;
    virtual Status release(const Editing& editing, const Pointer& pointer) = 0;
    /// A later press, Enter and Backspace: only a gesture of several clicks has a use for them.
    virtual Status press(const Editing&, const Pointer&) { return Status::going; }
    virtual Status confirm(const Editing&) { return Status::going; }
    virtual Status back(const Editing&) { return Status::going; }

    virtual void draw(const Editing&, const Pointer&, Shapes&) const {}
    /// What the mouse and each modifier would do now.
    virtual std::string hint() const = 0;
};

using GesturePtr = std::unique_ptr<Gesture>;

/// The common gesture: each move makes the edit afresh from the level as it was at the press.
class Drag final : public Gesture {
public:
    struct Plan {
        std::string label;
        std::string hint;
        /// `moved` is false until the pointer has gone further than a click may stray.
        std::function<void(Edit&, const Editing&, const Pointer&, bool moved)> change;
    };

    Drag(const Pointer& start, Plan plan) : start_(start.at), plan_(std::move(plan)) {}

    void update(const Editing& editing, const Pointer& pointer) override;
    Status release(const Editing& editing, const Pointer& pointer) override;
    std::string hint() const override { return plan_.hint + " · Esc cancels"; }

private:
    Vec2 start_;
    Plan plan_;
    bool moved_ = false;
};

/// A press that can do nothing. It says why for as long as the button is held.
class Refused final : public Gesture {
public:
    explicit Refused(std::string reason) : reason_(std::move(reason)) {}

    void update(const Editing&, const Pointer&) override {}
    Status release(const Editing&, const Pointer&) override { return Status::ended; }
    std::string hint() const override { return reason_; }

private:
    std::string reason_;
};

/// Whether the pointer has gone further from a press than a click may stray.
bool has_left(Vec2 start, const Pointer& pointer);

}  // namespace apsis
