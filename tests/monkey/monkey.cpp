#include "tests/monkey/monkey.h"

#include "editor/actions/action_table.h"

namespace apsis::test {

Vec2 Monkey::point_in(const Box& box) {
    return box.min +
           scaled(box.size(), {static_cast<double>(below(1000)) / 1000, static_cast<double>(below(1000)) / 1000});
}

Vec2 Monkey::target(const ui::Ui& ui) {
    const std::size_t sort = below(10);
    if (sort == 0 || !ui.widgets.contains("viewport")) return point_in({{-20, -20}, {1620, 920}});
    const Box view = ui.widgets.at("viewport");
    const EntityList& entities = ui.state.document().level().entities();
    if (sort < 3) return point_in(view);
    if (sort < 5 && entities.size() > 0)
        return view.nearest(
            view.min + ui.state.view().to_screen(
                           std::next(entities.begin(), static_cast<std::ptrdiff_t>(below(entities.size())))->position));
    return point_in(std::next(ui.widgets.begin(), static_cast<std::ptrdiff_t>(below(ui.widgets.size())))->second);
}

void Monkey::press_key(std::string chord, std::deque<WindowEvent>& events) {
    const auto takes = [&](std::string_view prefix) {
        const bool has = chord.starts_with(prefix);
        if (has) chord.erase(0, prefix.size());
        return has;
    };
    Modifiers held;
    held.ctrl = takes("Ctrl+");
    held.alt = takes("Alt+");
    held.shift = takes("Shift+");
    events.emplace_back(KeyEvent{chord, chord, true, false, held});
    events.emplace_back(KeyEvent{chord, chord, false});
}

// There is no slash or pair of points in them, so no file's name leads out of the folder that it is typed in.
void Monkey::type_words(std::deque<WindowEvent>& events) {
    constexpr std::array<std::u32string_view, 12> words{U"0",   U"-1",     U"7",     U"1e9", U"0,001", U"300",
                                                        U"*=2", U"96*1.5", U"%s##x", U"é星", U"a",     U"1000000"};
    for (const char32_t character : words[below(words.size())]) events.emplace_back(TextEvent{character});
    if (below(4) > 0) press_key("Enter", events);
}

void Monkey::ask_for(const std::string& label, std::deque<WindowEvent>& events) {
    press_key("Ctrl+K", events);
    for (const char letter : label) events.emplace_back(TextEvent{static_cast<char32_t>(letter)});
    press_key("Enter", events);
}

void Monkey::use_mouse(const ui::Ui& ui, bool drags, std::deque<WindowEvent>& events) {
    const int button = below(8) == 0 ? 1 + static_cast<int>(below(2)) : 0;
    const Modifiers held{below(10) == 0, below(8) == 0, below(12) == 0};
    const Vec2 from = target(ui);
    events.emplace_back(MoveEvent{from});
    events.emplace_back(ButtonEvent{button, true, below(8) == 0 ? 2 : 1, held});
    if (drags) events.emplace_back(MoveEvent{below(2) == 0 ? target(ui) : point_in(Box::around(from, 120))});
    if (drags) events.emplace_back(ScrollEvent{});  // It takes a frame, in which the pointer is seen to have moved.
    if (drags && below(8) == 0) press_key(std::array{"Esc", "Ctrl+Z", "Delete", "F5", "Ctrl+Tab"}[below(5)], events);
    events.emplace_back(ButtonEvent{button, false, 1, held});
}

void Monkey::act(const ui::Ui& ui, std::deque<WindowEvent>& events) {
    const std::size_t sort = below(100);
    if (ImGui::GetIO().WantTextInput && sort < 60) return type_words(events);
    // It does not stay long in a dialog or in play, where little can be edited.
    if ((!ui.state.dialogs.prompts.empty() || ui.state.dialogs.overlay != Overlay::none || ui.state.play() ||
         ui.state.workshop()) &&
        below(5) == 0)
        return press_key("Esc", events);
    if (sort < 65) return use_mouse(ui, sort % 2 == 0, events);
    if (sort < 68) return events.push_back(ScrollEvent{{0, static_cast<double>(below(11)) - 5}});
    if (sort < 69) return events.push_back(FocusEvent{below(2) == 0});
    if (sort < 74) return press_key(std::array{"Esc", "Enter", "Tab", "Backspace", "Space", "Down"}[below(6)], events);
    const Action& action = all_actions()[below(all_actions().size())];
    const bool has_shortcut = !action.shortcuts.empty() && !action.shortcuts.front().empty();
    if (!has_shortcut && action.id.starts_with("tool.")) return ask_for(action.label + " tool", events);
    press_key(has_shortcut ? action.shortcuts.front() : "V", events);
}

}  // namespace apsis::test
