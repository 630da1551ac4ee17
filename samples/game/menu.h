#pragma once

#include "samples/game/canvas.h"
#include "samples/game/frame.h"
#include "samples/game/host.h"

namespace apsis::game {

/// All that the game's menus offer. Each screen has a few of them.
enum class Choice {
    play,
    next_level,
    restart,
    resume,
    toggle_camera,
    levels,
    help,
    title,
    ending,
    playtest,
    note,
    keep_note,
    save_playtest,
    back,
    quit
};

/// A column of choices, for keys, a gamepad and the mouse.
class Menu {
public:
    struct Item {
        Choice choice;
        std::string label;
    };

    /// `top` is the middle of the first row.
    Menu(std::vector<Item> items, PagePlace top) : items_(std::move(items)), top_(top) {}
    Menu(std::vector<Item> items, Vec2 top) : Menu(std::move(items), PagePlace{top, top}) {}

    /// What has been chosen in this frame, if anything has.
    std::optional<Choice> update(const Frame& frame);
    void present(Canvas& canvas) const;
    void relabel(Choice choice, const std::string& label);

private:
    Box row(std::size_t index, Vec2 view) const;

    std::vector<Item> items_;
    PagePlace top_;
    std::size_t selected_ = 0;
};

inline Menu::Item playtest_item() {
    return {Choice::playtest, "Notes and playtest"};
}

/// With Quit at their end, if the host has such a thing.
std::vector<Menu::Item> with_quit(std::vector<Menu::Item> items, const Host& host);

/// Whether the mouse has just moved onto, or clicked in, a box of the page.
bool is_pointed_at(const Frame& frame, const Box& box);
bool is_clicked(const Frame& frame, const Box& box);

}  // namespace apsis::game
