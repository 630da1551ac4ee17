#include "samples/game/menu.h"

namespace apsis::game {
namespace {

// In the page's px.
constexpr double row_spacing = 56;
constexpr Vec2 row_size{360, 48};
constexpr double label_height = 26;
constexpr double label_room = 330;

}  // namespace

std::vector<Menu::Item> with_quit(std::vector<Menu::Item> items, const Host& host) {
    if (host.can_quit) items.push_back({Choice::quit, "Quit"});
    return items;
}

bool is_pointed_at(const Frame& frame, const Box& box) {
    // A mouse that only lies over a box must not take the selection from the keys.
    const bool mouse_is_in_use = frame.pointer_moved || frame.clicked;
    if (!frame.pointer || !mouse_is_in_use) return false;
    return box.contains(Canvas::page_camera(frame.view).to_world(*frame.pointer));
}

bool is_clicked(const Frame& frame, const Box& box) {
    return frame.clicked && is_pointed_at(frame, box);
}

Box Menu::row(std::size_t index, Vec2 view) const {
    const Vec2 middle = top_.in(view) + Vec2{0, row_spacing * static_cast<double>(index)};
    return {middle - row_size / 2, middle + row_size / 2};
}

std::optional<Choice> Menu::update(const Frame& frame) {
    const std::size_t count = items_.size();
    if (frame.has(Command::down)) selected_ = (selected_ + 1) % count;
    if (frame.has(Command::up)) selected_ = (selected_ + count - 1) % count;
    for (std::size_t i = 0; i < count; ++i) {
        if (is_pointed_at(frame, row(i, frame.view))) selected_ = i;
    }
    if (frame.has(Command::confirm) || is_clicked(frame, row(selected_, frame.view))) return items_[selected_].choice;
    return std::nullopt;
}

void Menu::present(Canvas& canvas) const {
    for (std::size_t i = 0; i < items_.size(); ++i) {
        const bool is_selected = i == selected_;
        const Color background = is_selected ? ink::accent : ink::card.faded(0.85);
        const Color foreground = is_selected ? ink::night : ink::text;
        const Box box = row(i, canvas.view());
        canvas.box(box, background, row_size.y / 2);
        canvas.text(box.centre(), items_[i].label, label_height, foreground, Align::centre, label_room);
    }
}

void Menu::relabel(Choice choice, const std::string& label) {
    for (Item& item : items_) {
        if (item.choice == choice) item.label = label;
    }
}

}  // namespace apsis::game
