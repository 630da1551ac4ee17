#include "samples/game/menu.h"

namespace apsis::game {

bool is_pointed_at(const Frame& frame, const Box& box) {
    return frame.pointer && (frame.pointer_moved || frame.clicked) &&
           box.contains(Canvas::page_camera(frame.view).to_world(*frame.pointer));
}

Box Menu::row(std::size_t index) const {
    const Vec2 middle = top_ + Vec2{0, 56.0 * static_cast<double>(index)};
    return {middle - Vec2{180, 24}, middle + Vec2{180, 24}};
}

std::optional<std::size_t> Menu::update(const Frame& frame) {
    if (frame.has(Command::down)) at_ = (at_ + 1) % items_.size();
    if (frame.has(Command::up)) at_ = (at_ + items_.size() - 1) % items_.size();
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (is_pointed_at(frame, row(i))) at_ = i;
    }
    const bool chosen = frame.has(Command::confirm) || (frame.clicked && is_pointed_at(frame, row(at_)));
    return chosen ? std::optional(at_) : std::nullopt;
}

void Menu::present(Canvas& canvas) const {
    for (std::size_t i = 0; i < items_.size(); ++i) {
        canvas.box(row(i), i == at_ ? ink::accent : ink::card.faded(0.85), 24);
        canvas.text(row(i).centre(), items_[i], 26, i == at_ ? ink::night : ink::text, Align::centre, 330);
    }
}

}  // namespace apsis::game
