#include "core/display/window.h"

#include <algorithm>
#include <array>

#include <string_view>
#include "core/display/gl.h"
#include "core/display/key_names.h"

namespace apsis {
namespace {

Error last_error(std::string_view doing) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    Error error{std::string(doing) + ": " + (cause ? cause : "no reason was given") + "."};
    glfwTerminate();
    return error;
}

/// The modifiers as they are after this event. What GLFW passes leaves out, on X11, the key that has just changed.
Modifiers modifiers_of(GLFWwindow* handle) {
    const auto held = [&](int left, int right) {
        return glfwGetKey(handle, left) == GLFW_PRESS || glfwGetKey(handle, right) == GLFW_PRESS;
    };
    return {held(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL), held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT),
            glfwGetKey(handle, GLFW_KEY_LEFT_ALT) == GLFW_PRESS};
}

}  // namespace

struct Window::Cursors {
    std::array<GLFWcursor*, 5> shapes{
        nullptr, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR), glfwCreateStandardCursor(GLFW_HAND_CURSOR),
        glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR), glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)};
    Cursor shown = Cursor::arrow;
};

Result<std::unique_ptr<Window>> Window::open(const std::string& title, Vec2 size, double scale) {
    if (glfwInit() == GLFW_FALSE) return fail(last_error("There is no display to open a window on"));
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    float content_scale = 1;
    int width = 1 << 14;
    int height = 1 << 14;
    if (monitor) {
        glfwGetMonitorContentScale(monitor, &content_scale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    }
    size *= scale > 0 ? scale : content_scale;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Apsis");
    GLFWwindow* handle = glfwCreateWindow(std::min(width, static_cast<int>(size.x)),
                                          std::min(height, static_cast<int>(size.y)), title.c_str(), nullptr, nullptr);
    if (!handle) return fail(last_error("A window with OpenGL 3.3 could not be opened"));
    glfwMakeContextCurrent(handle);
    if (gladLoadGL(glfwGetProcAddress) == 0) return fail(last_error("OpenGL 3.3 could not be loaded"));
    glfwSwapInterval(1);

    std::unique_ptr<Window> window(new Window(handle, scale));
    if (scale <= 0) {
        const auto follow = [](GLFWwindow* w, float across, float) {
            of(w).scale_ = std::max(across / of(w).density(), 1.0);
            of(w).events_.emplace_back(RedrawEvent{});
        };
        follow(handle, content_scale, content_scale);
        glfwSetWindowContentScaleCallback(handle, follow);
    }
    glfwSetWindowSizeLimits(handle, std::min(width, 960), std::min(height, 600), GLFW_DONT_CARE, GLFW_DONT_CARE);
    return window;
}

Window::Window(GLFWwindow* handle, double scale)
    : handle_(handle), scale_(scale), cursors_(std::make_unique<Cursors>()) {
    glfwSetWindowUserPointer(handle_, this);
    listen();
}

Window::~Window() {
    glfwTerminate();
}

Window& Window::of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

void Window::listen() {
    glfwSetKeyCallback(handle_, [](GLFWwindow* w, int key, int scancode, int action, int) {
        of(w).events_.emplace_back(KeyEvent{key_name(key, scancode), key_place(key), action != GLFW_RELEASE,
                                            action == GLFW_REPEAT, modifiers_of(w)});
    });
    glfwSetMouseButtonCallback(
        handle_, [](GLFWwindow* w, int button, int action, int) { of(w).on_button(button, action == GLFW_PRESS); });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* w, double x, double y) {
        of(w).pointer_ = {x, y};
        of(w).events_.emplace_back(MoveEvent{{x, y}});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* w, int entered) {
        if (entered == GLFW_FALSE) of(w).events_.emplace_back(LeaveEvent{});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* w, double x, double y) {
        of(w).events_.emplace_back(ScrollEvent{{x, y}});
    });
    glfwSetCharCallback(handle_,
                        [](GLFWwindow* w, unsigned character) { of(w).events_.emplace_back(TextEvent{character}); });
    glfwSetWindowFocusCallback(
        handle_, [](GLFWwindow* w, int focused) { of(w).events_.emplace_back(FocusEvent{focused == GLFW_TRUE}); });
    glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
        of(w).events_.emplace_back(DropEvent{{paths, paths + count}});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* w) { of(w).events_.emplace_back(CloseEvent{}); });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* w) { of(w).events_.emplace_back(RedrawEvent{}); });
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* w, int, int) { of(w).events_.emplace_back(RedrawEvent{}); });
}

void Window::on_button(int button, bool down) {
    if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
    int clicks = 1;
    if (down && button == GLFW_MOUSE_BUTTON_LEFT) {
        if (seconds() - last_click_time_ < 0.4 && distance(pointer_, last_click_) <= 4 * scale_) clicks = 2;
        last_click_time_ = clicks == 2 ? -1 : seconds();
        last_click_ = pointer_;
    }
    events_.emplace_back(ButtonEvent{button, down, clicks, modifiers_of(handle_)});
}

void Window::poll(double seconds) {
    if (seconds > 0 && events_.empty()) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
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
    if (title != std::exchange(title_, title)) glfwSetWindowTitle(handle_, title.c_str());
}

void Window::set_cursor(Cursor cursor) {
    if (cursor != std::exchange(cursors_->shown, cursor))
        glfwSetCursor(handle_, cursors_->shapes[static_cast<std::size_t>(cursor)]);
}

const char* Window::clipboard() const {
    return glfwGetClipboardString(handle_);
}

void Window::set_clipboard(const char* text) {
    glfwSetClipboardString(handle_, text);
}

}  // namespace apsis
