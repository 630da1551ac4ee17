#pragma once

#include "editor/ui/widgets/ui.h"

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

/// Begins a modal window of that width in the middle of the screen, while it is wanted. Then call ImGui::EndPopup.
bool begin_modal(const Ui& ui, const char* id, bool wanted, double width);
/// The same for one of the editor's overlays, which gives way to a prompt, and is closed by a click outside it.
bool begin_overlay(Ui& ui, Overlay overlay, const char* id, double width);
/// An overlay's title and its close button. Returns what is left of their row.
Box overlay_title(Ui& ui, std::string_view title);

/// Cuts a row into equal parts, and returns one.
Box part_of(const Ui& ui, const Box& row, int index, int count);
/// Cuts a box off the right end of a row.
Box take_right(const Ui& ui, Box& row, double width);

/// Lays boxes of one size out in rows, from the cursor and across all the room there is.
class Grid {
public:
    /// The cells grow to fill the width.
    Grid(const Ui& ui, Vec2 least_size, double spacing);
    Box next();

private:
    Vec2 corner_;
    Vec2 size_;
    double spacing_;
    int columns_;
    int index_ = 0;
};

/// A switch. Returns whether it was clicked.
bool toggle(Ui& ui, const std::string& name, const Box& box, bool on, std::string_view text);
/// `set` gets a share from 0 to 1.
void slider(Ui& ui, const std::string& name, const Box& box, double share, std::string_view text,
            const std::function<void(EditorState&, double share)>& set);

/// The level or prefab in a file that is not open. If it has not been read yet, this is null, and it is asked for.
const Result<Level>* level_on_disk(Ui& ui, const std::string& path);
/// The level's own name if it has been read and has one, and otherwise `stand_in`.
std::string name_or(const Result<Level>* level, const std::string& stand_in);

/// A level's thumbnail over a caption, or a sign that it cannot be read. While it is null, the picture is blank.
Touch level_card(Ui& ui, const std::string& name, const Box& box, const Result<Level>* level, std::string_view caption,
                 bool chosen = false);

/// Lets the last item be dragged onto another of the same list. Returns the place of one that is dropped on it.
std::optional<std::size_t> reorder(Ui& ui, const std::string& list, std::size_t index, const Box& box);

/// Gives the next text field the keyboard.
void take_focus(Ui& ui);

/// Small wrapped text.
void note(Ui& ui, std::string_view text, Color color = colors::dim);

std::string capitals(std::string_view text);
void heading(Ui& ui, std::string_view text);

struct Row {
    Icon icon = Icon::none;
    Color icon_color = colors::dim;
    std::string text;
    std::string aside;
    bool selected = false;
    bool enabled = true;
    double indent = 0;
    double margin = 0;  ///< Kept clear at its right end, for buttons of the caller's.
};

constexpr double row_height = 26;

/// A row of a list or a menu, as wide as there is room, or as `width`.
Touch list_row(Ui& ui, const std::string& name, const Row& row, double width = 0);

/// Calls `draw(index)` for those of a list's rows that are scrolled into view.
void clipped_rows(const Ui& ui, std::size_t count, const std::function<void(std::size_t)>& draw);
/// Scrolls the current list as little as will show a row.
void scroll_to_row(const Ui& ui, std::size_t index);
/// A small button at the right end of the row that has just been drawn. `place` counts from the right.
bool row_button(Ui& ui, const std::string& name, int place, Icon icon, Color color);

/// A row of a menu; a click closes the menu.
bool menu_row(Ui& ui, const std::string& name, const Row& row, double width = 280);
void action_row(Ui& ui, std::string_view id, const std::string& label = {});
/// An empty id is a rule.
void action_rows(Ui& ui, std::initializer_list<std::string_view> ids);
/// A row that closes its menu and runs a command.
void command_row(Ui& ui, const std::string& name, const Row& row, Command command);

/// A box that opens a popup. If it returns true, add rows and call ImGui::EndPopup.
bool dropdown(Ui& ui, const std::string& name, const Box& box, std::string_view text, Color color = colors::text);

struct Entry {
    std::string text;
    std::string_view unit;         ///< Shown after the text.
    std::string_view placeholder;  ///< Shown in place of no text.
    std::function<void(EditorState&, const std::string&)> commit;
    std::function<void(EditorState&, double travel)> scrub;  ///< If set, the field can be dragged.
};

/// A text field. Its text is used when it is left, by Enter, Tab, a click or a shortcut; Esc forgets it.
void text_entry(Ui& ui, const std::string& name, const Box& box, const Entry& entry);

/// A text field that changes `text` as it is typed in.
void live_text(Ui& ui, const std::string& name, const Box& box, std::string& text, std::string_view placeholder);

}  // namespace apsis::ui
