#pragma once

#include <random>
#include "core/display/events.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::test {

/// Makes random clicks, drags and keys, which lean toward what is on screen and toward the editor's shortcuts.
class Monkey {
public:
    explicit Monkey(unsigned seed) : random_(seed) {}

    /// Queues the events of one.
    void act(const ui::Ui& ui, std::deque<WindowEvent>& events);

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    Vec2 point_in(const Box& box);
    Vec2 target(const ui::Ui& ui);
    void press_key(std::string chord, std::deque<WindowEvent>& events);
    /// Through the command palette.
    void ask_for(const std::string& label, std::deque<WindowEvent>& events);
    void type_words(std::deque<WindowEvent>& events);
    void use_mouse(const ui::Ui& ui, bool drags, std::deque<WindowEvent>& events);

    std::mt19937 random_;
};

}  // namespace apsis::test
