#pragma once

#include "samples/game/canvas.h"
#include "samples/game/frame.h"

namespace apsis::game {

/// A column of choices, for keys, a gamepad and the mouse.
class Menu {
public:
    /// `top` is the middle of the first row.
    Menu(std::vector<std::string> items, Vec2 top) : items_(std::move(items)), top_(top) {}

    /// The index of the item that has been chosen, if one has.
    std::optional<std::size_t> update(const Frame& frame);
    void present(Canvas& canvas) const;
    void rename(std::size_t index, std::string item) { items_[index] = std::move(item); }

private:
    Box row(std::size_t index) const;

    std::vector<std::string> items_;
    Vec2 top_;
    std::size_t at_ = 0;
};

/// Whether the mouse has just moved onto, or clicked in, a box of the page.
bool is_pointed_at(const Frame& frame, const Box& box);

}  // namespace apsis::game
