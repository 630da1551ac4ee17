#pragma once

#include <deque>
#include <memory>

#include "core/base/result.h"
#include "core/display/events.h"

struct GLFWwindow;

namespace apsis {

enum class Cursor { arrow, text, hand, resize_across, resize_down };

/// The one window, with an OpenGL 3.3 context. Input is queued in order, so that none is lost however slow a frame is.
class Window {
public:
    /// `scale` overrides the display's, if above zero. `size` is before scaling, and is cut down to fit the screen.
    static Result<std::unique_ptr<Window>> open(const std::string& title, Vec2 size, double scale);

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
    Window(GLFWwindow* handle, double scale);
    static Window& of(GLFWwindow* handle);
    void listen();
    void on_button(int button, bool down);

    struct Cursors;

    GLFWwindow* handle_;
    double scale_;
    std::deque<WindowEvent> events_;
    std::unique_ptr<Cursors> cursors_;
    std::string title_;
    Vec2 pointer_;
    Vec2 last_click_;
    double last_click_time_ = -1;
};

}  // namespace apsis
