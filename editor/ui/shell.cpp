#include "editor/ui/shell.h"

#include <cstdio>

#include "core/display/renderer.h"
#include "core/display/window.h"
#include "editor/document/edits.h"
#include "editor/ui/input_router.h"
#include "editor/ui/layout.h"
#include "editor/ui/report.h"
#include "editor/workspace/background.h"
#include "editor/workspace/safekeeping.h"

namespace apsis {
namespace {

using namespace ui;

/// A popup takes a few frames to find its size and its place.
constexpr int frames_to_settle = 3;
constexpr double shortest_frame = 1.0 / 250;
constexpr double longest_wait = 3600;
constexpr double seconds_between_looks = 1;

double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double scale_of(const Window& window, const Workspace& workspace) {
    return window.scale() * workspace.preferences.ui_scale;
}

struct ImGuiSession {
    explicit ImGuiSession(Window& window) { shim::start(window); }
    ImGuiSession(const ImGuiSession&) = delete;
    ImGuiSession& operator=(const ImGuiSession&) = delete;
    ~ImGuiSession() { shim::stop(); }
};

Cursor cursor_shape() {
    switch (ImGui::GetMouseCursor()) {
        case ImGuiMouseCursor_TextInput: return Cursor::text;
        case ImGuiMouseCursor_Hand: return Cursor::hand;
        case ImGuiMouseCursor_ResizeEW: return Cursor::resize_across;
        case ImGuiMouseCursor_ResizeNS: return Cursor::resize_down;
        default: return Cursor::arrow;
    }
}

class Shell {
public:
    Shell(Window& window, Renderer& renderer, Workspace& workspace)
        : window_(window),
          renderer_(renderer),
          session_(window),
          ui_{workspace, renderer.textures(), Thumbnails(renderer), Theme(scale_of(window, workspace)),
              scale_of(window, workspace)} {
        workspace.set_ui_scale(ui_.scale);
    }

    /// Until the workspace is finished, or the scale changes: fonts are baked for one, so that takes a new shell.
    Result<> run(const ShellOptions& options, int& frame) {
        for (; !ui_.work.finished && scale_of(window_, ui_.work) == ui_.scale; ++frame) {
            wait_for_change();
            // A picture shows the level, and not where the mouse happens to be.
            if (options.screenshot) window_.events().clear();
            const bool paints = frame % options.paints_every == 0;
            const double own = draw_frame(paints);
            if (options.screenshot && frames_left_ == 0 && !ui_.work.errand.busy()) {
                ui_.work.finished = true;
                return save_png(Renderer::capture(window_.size() * window_.density()), *options.screenshot);
            }
            if (paints) window_.present();
            if (options.after_frame) options.after_frame(ui_, {own, Window::seconds() - last_frame_});
            if (!options.report) continue;
            static_cast<void>(std::puts(
                report_line(ui_, frame, frames_left_ == 0 && window_.events().empty() && !ui_.work.errand.busy())
                    .c_str()));
            static_cast<void>(std::fflush(stdout));
        }
        return {};
    }

private:
    /// How long nothing will change for, unless the user does something.
    double quiet_seconds() const {
        const Workspace& work = ui_.work;
        if (frames_left_ > 0 || ui_.frames_to_hold_input > 0) return 0;
        if ((work.play && work.prompts.empty()) || router_.holds_keys()) return shortest_frame;
        if (const std::optional<double> soon = work.seconds_to_next_frame()) return *soon;
        if (tip_is_due(ui_)) return tip_delay / 2;
        return work.notice.seconds_left > 0 ? work.notice.seconds_left : longest_wait;
    }

    /// It draws nothing unless it finds something.
    bool look_if_due() {
        if (Window::seconds() < next_look_) return false;
        next_look_ = Window::seconds() + seconds_between_looks;
        return !ui_.typing && look_outside(ui_.work);
    }

    void wait_for_change() {
        const double due = last_frame_ + quiet_seconds();
        window_.poll(0);
        const auto notice = [&] { return look_if_due() || has_news_in_background(ui_.work); };
        bool noticed = notice();
        while (!noticed && window_.events().empty() && Window::seconds() < due) {
            window_.poll(std::min(std::min(due, next_look_) - Window::seconds(),
                                  is_busy_in_background(ui_.work) ? 0.05 : longest_wait));
            noticed = notice();
        }
        const bool tip_shows = tip_is_due(ui_) && frames_left_ == 0 && Window::seconds() - last_frame_ > tip_delay / 4;
        if (!window_.events().empty() || tip_shows || noticed) frames_left_ = frames_to_settle;
    }

    /// Returns FrameCost::own.
    double draw_frame(bool paints) {
        double own = -thread_seconds();
        Workspace& work = ui_.work;
        const double now = Window::seconds();
        const double seconds = now - std::exchange(last_frame_, now);
        frames_left_ = std::max(frames_left_ - 1, 0);
        // Time that passed before an event is not charged to what the event starts.
        work.advance(seconds);
        router_.route(ui_, window_.events());

        follow_in_background(work);
        ui_.widgets.clear();
        if (std::exchange(picture_changes_, work.cache.picture_changes()) != work.cache.picture_changes())
            ui_.textures.forget();
        if (!std::exchange(ui_.tip_wanted, false)) ui_.tip_item = 0;
        shim::begin_frame(window_, seconds);
        shim::push_font(ui_.theme.body);
        const Layout::View view = layout_.draw(ui_, window_.size());
        ImGui::PopFont();

        const Viewport viewport{view.corner, window_.size(), window_.density(), ui_.scale};
        renderer_.prepare(view.scene, view.camera, viewport);
        own += thread_seconds();
        if (paints) {
            Renderer::clear(colors::border);
            renderer_.submit(view.camera, viewport);
            shim::draw_frame();
        } else {
            ImGui::Render();
        }
        own -= thread_seconds();

        if (ui_.typing && ui_.typing->id != shim::active_item_id()) ui_.finish_typing();
        for (const Then& then : std::exchange(ui_.deferred, {})) then(work);
        ui_.carry_scrub();
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) ui_.reordering.reset();
        work.preferences.window_size = tidy(window_.size() / window_.scale());
        window_.set_cursor(ui_.scrub && ui_.scrub->started ? Cursor::resize_across : cursor_shape());
        window_.set_title((work.document().unsaved() ? "• " : "") + work.document().title() + " – Apsis");
        return own + thread_seconds();
    }

    Window& window_;
    Renderer& renderer_;
    ImGuiSession session_;
    Ui ui_;
    InputRouter router_;
    Layout layout_;
    int frames_left_ = frames_to_settle;
    double last_frame_ = Window::seconds();
    double next_look_ = last_frame_ + seconds_between_looks;
    std::size_t picture_changes_ = 0;
};

}  // namespace

Result<> run_shell(Window& window, Workspace& workspace, const ShellOptions& options) {
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer) return fail(renderer.error());
    workspace.clipboard = {[&window] {
                               const char* text = window.clipboard();
                               return std::string(text ? text : "");
                           },
                           [&window](const std::string& text) { window.set_clipboard(text.c_str()); }};
    workspace.patience = Workspace::usual_patience;
    Result<> done;
    for (int frame = 1; done && !workspace.finished;) done = Shell(window, **renderer, workspace).run(options, frame);
    workspace.clipboard = {};
    return done;
}

}  // namespace apsis
