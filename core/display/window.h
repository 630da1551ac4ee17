#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "core/base/result.h"
#include "core/display/events.h"
#include "core/display/modifier_tracker.h"

struct GLFWwindow;

namespace apsis {

enum class Cursor { arrow, text, hand, resize_across, resize_down };

/// The one window, with an OpenGL 3.3 context. Input is queued in order, so that none is lost however slow a frame is.
class Window {
public:
    /// `scale` overrides the display's, if above zero. `size` is before scaling, and is cut down to fit the screen.
    /// `application_id` is the name of the program's .desktop file, by which a desktop finds the window's icon.
    static Result<std::unique_ptr<Window>> open(const std::string& title, Vec2 size, double scale,
                                                const std::string& application_id = "apsis-editor");

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Queues what has happened. If nothing has, it waits up to `seconds` for something.
    void poll(double seconds);
    std::deque<WindowEvent>& events() { return events_; }
    void present();

    /// Since the window opened.
    static double seconds();
    Vec2 size() const;
    /// Pixels of the framebuffer to one unit of the window's size.
    double density() const;
    /// Units of the window's size to one px of an interface. It follows the display that the window is on.
    double scale() const { return scale_; }

    void set_title(const std::string& title);
    void set_cursor(Cursor cursor);
    const char* clipboard() const;
    void set_clipboard(const char* text);

private:
    struct Cursors;
    struct Click {
        Vec2 position;
        double seconds = 0;
    };

    Window(GLFWwindow* handle, double chosen_scale);
    static Window& of(GLFWwindow* handle);

    /// How much the display wants the program to enlarge its interface. Under X11 a unit of the window's size is a
    /// pixel, and this is the display's whole scale. Under Wayland the compositor enlarges the units, and this is 1.
    double display_scale() const;
    void update_scale();
    /// In units of the window's size.
    Vec2 room_on_screen() const;
    void show_at_size(Vec2 wanted);

    void listen_to_input();
    void listen_to_window();
    void on_key(int key, int scancode, int action, Modifiers reported);
    void on_button(int button, bool down, Modifiers reported);
    /// For a press of the left button: 2 if it ends a double click, and otherwise 1.
    int count_click();
    void queue(WindowEvent event) { events_.push_back(std::move(event)); }

    GLFWwindow* handle_;
    double chosen_scale_;  ///< Zero to follow the display's.
    double scale_ = 1;
    bool scale_is_stale_ = false;
    std::deque<WindowEvent> events_;
    std::unique_ptr<Cursors> cursors_;
    std::string title_;
    ModifierTracker modifiers_;
    Vec2 pointer_;
    std::optional<Click> first_click_;  ///< Of what may become a double click.
};

}  // namespace apsis
