#pragma once

#include "editor/ui/ui.h"
#include "editor/workspace/actions.h"

namespace apsis::ui {

constexpr double tip_delay = 0.45;

/// ImGui::PushID for any text. ImGui itself would give "##" in it a meaning.
void push_name(const std::string& name);

/// A window that fills a box of the layout. It ends when it goes out of scope.
class Panel {
public:
    Panel(const char* id, const Box& box, Vec2 padding, ImGuiWindowFlags more_flags = 0);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel() { ImGui::End(); }
};

constexpr ImGuiWindowFlags fixed_content = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

Vec2 cursor();
Vec2 mouse();
double room_across();
/// Takes a row of the layout, and returns its box.
Box take_row(double height);
void gap(double height);

struct Touch {
    bool clicked = false;
    bool hovered = false;
};

/// Makes a box clickable. The name tells it from its neighbours, and is what `--report` lists it by.
Touch touch(Ui& ui, const std::string& name, const Box& box);

/// A tooltip for the last item.
void tip(Ui& ui, std::string_view title, std::string_view help, std::string_view aside = {});
void tip(Ui& ui, const Action& action);
/// Whether a tooltip is about to show, so that a frame must be drawn then.
bool tip_is_due(const Ui& ui);

enum class Look { plain, main, quiet, on };

double button_width(const Ui& ui, Icon icon, std::string_view label);
bool button(Ui& ui, const std::string& name, const Box& box, Icon icon, std::string_view label, Look look = Look::plain,
            bool enabled = true);
void action_button(Ui& ui, std::string_view id, const Box& box, Icon icon, std::string_view label = {},
                   Look look = Look::plain);

/// Begins a modal window of that width in the middle of the screen, if it is open. Then call ImGui::EndPopup.
bool begin_modal(const Ui& ui, const char* id, double width);

void heading(Ui& ui, std::string_view text);

struct Row {
    Icon icon = Icon::none;
    Color icon_color = colors::dim;
    std::string text;
    std::string aside;
    bool selected = false;
    bool enabled = true;
    double indent = 0;
};

constexpr double row_height = 26;

/// A row of a list or a menu, as wide as there is room, or as `width`.
Touch list_row(Ui& ui, const std::string& name, const Row& row, double width = 0);

/// A row of a menu; a click closes the menu.
bool menu_row(Ui& ui, const std::string& name, const Row& row, double width = 280);
void action_row(Ui& ui, std::string_view id, const std::string& label = {});

/// A box that opens a popup. If it returns true, add rows and call ImGui::EndPopup.
bool dropdown(Ui& ui, const std::string& name, const Box& box, std::string_view text, Color color = colors::text);

struct Entry {
    std::string text;
    std::string_view unit;         ///< Shown after the text.
    std::string_view placeholder;  ///< Shown in place of no text.
    std::function<void(Workspace&, const std::string&)> commit;
};

/// A text field. Its text is used when it is left, by Enter, Tab, a click or a shortcut; Esc forgets it.
void text_entry(Ui& ui, const std::string& name, const Box& box, const Entry& entry);

/// A text field that changes `text` as it is typed in.
void live_text(Ui& ui, const std::string& name, const Box& box, std::string& text, std::string_view placeholder);

}  // namespace apsis::ui
