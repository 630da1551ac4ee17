#include "core/display/window.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <string_view>

#include "apsis/box.h"
#include "core/display/gamepad.h"
#include "core/display/gl.h"
#include "core/display/key_names.h"
#include "core/display/window_place.h"

namespace apsis {
namespace {

/// Shuts GLFW down, and says why.
Error give_up(std::string_view what_failed) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    Error error{std::string(what_failed) + ": " + (cause ? cause : "no reason was given") + "."};
    glfwTerminate();
    return error;
}

void hint_context() {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
}

void hint_application(const std::string& id) {
    glfwWindowHintString(GLFW_X11_CLASS_NAME, id.c_str());
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, id.c_str());
#ifdef GLFW_WAYLAND_APP_ID  // From GLFW 3.4. Before that, it has no way to give one.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, id.c_str());
#endif
}

Modifiers modifiers_from(GLFWwindow* handle, int mods) {
    // Windows reports AltGr, which types, as Ctrl and Alt, though no Ctrl key is down.
    constexpr int ctrl_and_alt = GLFW_MOD_CONTROL | GLFW_MOD_ALT;
    const auto is_down = [&](int key) { return glfwGetKey(handle, key) == GLFW_PRESS; };
    const bool lacks_ctrl_key = !is_down(GLFW_KEY_LEFT_CONTROL) && !is_down(GLFW_KEY_RIGHT_CONTROL);
    if ((mods & ctrl_and_alt) == ctrl_and_alt && is_down(GLFW_KEY_RIGHT_ALT) && lacks_ctrl_key) mods &= ~ctrl_and_alt;
    return {.ctrl = (mods & GLFW_MOD_CONTROL) != 0,
            .shift = (mods & GLFW_MOD_SHIFT) != 0,
            .alt = (mods & GLFW_MOD_ALT) != 0};
}

/// What a key is taken to do until it has been seen to do something. The right Alt key is often AltGr, which types.
Modifiers likely_effect_of(int key) {
    switch (key) {
        // Caps Lock is often made a Ctrl key. Where it is not, the mistake lasts only until it is first let go.
        case GLFW_KEY_CAPS_LOCK:
        case GLFW_KEY_LEFT_CONTROL:
        case GLFW_KEY_RIGHT_CONTROL: return {.ctrl = true};
        case GLFW_KEY_LEFT_SHIFT:
        case GLFW_KEY_RIGHT_SHIFT: return {.shift = true};
        case GLFW_KEY_LEFT_ALT: return {.alt = true};
        default: return {};
    }
}

}  // namespace

struct Window::Cursors {
    /// In the order of Cursor. Null is the usual arrow.
    std::array<GLFWcursor*, 5> shapes{
        nullptr, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR), glfwCreateStandardCursor(GLFW_HAND_CURSOR),
        glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR), glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)};
    Cursor shown = Cursor::arrow;
};

Result<std::unique_ptr<Window>> Window::open(const std::string& title, Vec2 size, double scale,
                                             const std::string& application_id) {
    const bool has_display = glfwInit() == GLFW_TRUE;
    if (!has_display) return fail(give_up("There is no display to open a window on"));
    for (const std::string& warning : load_gamepad_mappings()) std::cerr << application_id << ": " << warning << '\n';

    hint_context();
    hint_application(application_id);
    // Only a window can tell what its units are, so it is made unseen, and then given its size.
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);  // Moved to a monitor of another scale, it changes size to suit.
    GLFWwindow* handle =
        glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y), title.c_str(), nullptr, nullptr);
    if (!handle) return fail(give_up("A window with OpenGL 3.3 could not be opened"));
    glfwMakeContextCurrent(handle);
    const bool has_opengl = gladLoadGL(glfwGetProcAddress) != 0;
    if (!has_opengl) return fail(give_up("OpenGL 3.3 could not be loaded"));
    glfwSwapInterval(1);

    std::unique_ptr<Window> window(new Window(handle, scale));
    window->show_at_size(size * window->scale());
    return window;
}

Window::Window(GLFWwindow* handle, double chosen_scale)
    : handle_(handle), chosen_scale_(chosen_scale), cursors_(std::make_unique<Cursors>()) {
    glfwSetWindowUserPointer(handle_, this);
    listen_to_input();
    listen_to_window();
    update_scale();
}

Window::~Window() {
    glfwTerminate();
}

Window& Window::of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

double Window::display_scale() const {
    float content_scale = 1;
    glfwGetWindowContentScale(handle_, &content_scale, nullptr);
    // A framebuffer is a whole number of pixels, so at a fractional scale the density is a little off.
    constexpr double steps_in_one = 100;
    return std::round(content_scale / density() * steps_in_one) / steps_in_one;
}

void Window::update_scale() {
    scale_ = chosen_scale_ > 0 ? chosen_scale_ : std::max(display_scale(), 1.0);
    scale_is_stale_ = false;
}

Vec2 Window::room_on_screen() const {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return {Box::endless, Box::endless};
    int width = 0;
    int height = 0;
    float monitor_scale = 1;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    glfwGetMonitorContentScale(monitor, &monitor_scale, nullptr);
    // The work area is in the monitor's pixels. What the program does not enlarge by itself, the compositor does.
    constexpr double least_enlargement = 1;
    const double pixels_in_a_unit = std::max(std::round(monitor_scale / display_scale()), least_enlargement);
    return Vec2{static_cast<double>(width), static_cast<double>(height)} / pixels_in_a_unit;
}

void Window::show_at_size(Vec2 wanted) {
    constexpr Vec2 smallest{960, 600};  // The editor's panels need this much.
    const Box room{{}, room_on_screen()};
    const Vec2 least = room.nearest(smallest);
    const Vec2 fitted = room.nearest(wanted);
    glfwSetWindowSize(handle_, static_cast<int>(fitted.x), static_cast<int>(fitted.y));
    glfwSetWindowSizeLimits(handle_, static_cast<int>(least.x), static_cast<int>(least.y), GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    keep_on_screen(handle_);
    glfwShowWindow(handle_);
}

void Window::listen_to_input() {
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int mods) {
        of(handle).on_key(key, scancode, action, modifiers_from(handle, mods));
    });
    glfwSetCharCallback(handle_,
                        [](GLFWwindow* handle, unsigned character) { of(handle).queue(TextEvent{character}); });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int mods) {
        of(handle).on_button(button, action == GLFW_PRESS, modifiers_from(handle, mods));
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        of(handle).pointer_ = {x, y};
        of(handle).queue(MoveEvent{{x, y}});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        if (entered == GLFW_FALSE) of(handle).queue(LeaveEvent{});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        of(handle).queue(ScrollEvent{{x, y}});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        of(handle).queue(DropEvent{{paths, paths + count}});
    });
}

void Window::listen_to_window() {
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        if (focused == GLFW_FALSE) of(handle).modifiers_.lose_focus();
        of(handle).queue(FocusEvent{focused == GLFW_TRUE});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) { of(handle).queue(CloseEvent{}); });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { of(handle).queue(RedrawEvent{}); });
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int, int) { of(handle).queue(RedrawEvent{}); });
    // Under Wayland the framebuffer has not been resized yet when this is called, so the scale is worked out later.
    glfwSetWindowContentScaleCallback(handle_, [](GLFWwindow* handle, float, float) {
        of(handle).scale_is_stale_ = true;
        of(handle).queue(RedrawEvent{});
    });
}

void Window::on_key(int key, int scancode, int action, Modifiers reported) {
    KeyEvent event{.name = key_name(key, scancode),
                   .place = key_place(key),
                   .down = action != GLFW_RELEASE,
                   .repeat = action == GLFW_REPEAT};
    const bool may_be_modifier = event.name.empty() && !event.repeat;
    if (!may_be_modifier) {
        modifiers_.report(reported);
    } else if (event.down) {
        modifiers_.press(scancode, reported, likely_effect_of(key));
    } else {
        modifiers_.release(scancode, reported);
    }
    event.modifiers = modifiers_.held();
    queue(std::move(event));
}

void Window::on_button(int button, bool down, Modifiers reported) {
    if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
    // Each change of the modifiers comes as a key's event, even one that only this click has shown.
    if (reported != modifiers_.held()) queue(KeyEvent{.modifiers = reported});
    modifiers_.report(reported);

    int clicks = 1;
    if (down && button == GLFW_MOUSE_BUTTON_LEFT) clicks = count_click();
    queue(ButtonEvent{button, down, clicks, reported});
}

int Window::count_click() {
    // What desktops usually allow between the presses of a double click.
    constexpr double longest_pause = 0.4;  // Seconds.
    constexpr double furthest_slip = 4;    // The interface's px.
    const bool is_second = first_click_ && seconds() - first_click_->seconds < longest_pause &&
                           distance(pointer_, first_click_->position) <= furthest_slip * scale_;
    if (is_second) {
        first_click_.reset();
        return 2;
    }
    first_click_ = {pointer_, seconds()};
    return 1;
}

void Window::poll(double seconds) {
    if (seconds > 0 && events_.empty()) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    if (scale_is_stale_) update_scale();
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

double Window::seconds() {
    return glfwGetTime();
}

Vec2 Window::size() const {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(handle_, &width, &height);
    return {std::max<double>(width, 1), std::max<double>(height, 1)};
}

double Window::density() const {
    int width = 0;
    glfwGetFramebufferSize(handle_, &width, nullptr);
    return std::max(width, 1) / size().x;
}

void Window::set_title(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    glfwSetWindowTitle(handle_, title.c_str());
}

void Window::set_cursor(Cursor cursor) {
    if (cursor == cursors_->shown) return;
    cursors_->shown = cursor;
    glfwSetCursor(handle_, cursors_->shapes[static_cast<std::size_t>(cursor)]);
}

const char* Window::clipboard() const {
    return glfwGetClipboardString(handle_);
}

void Window::set_clipboard(const char* text) {
    glfwSetClipboardString(handle_, text);
}

}  // namespace apsis
