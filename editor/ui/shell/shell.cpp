#include "editor/ui/shell/shell.h"

#include <cstdio>

#include "core/display/renderer.h"
#include "core/display/window.h"
#include "core/platform/clock.h"
#include "editor/commands/animation_clock.h"
#include "editor/commands/camera_commands.h"
#include "editor/commands/import_commands.h"
#include "editor/commands/notices.h"
#include "editor/document/edits.h"
#include "editor/ui/shell/field_input.h"
#include "editor/ui/shell/input_router.h"
#include "editor/ui/shell/layout.h"
#include "editor/ui/shell/report.h"

namespace apsis {
namespace {

using namespace ui;

/// A popup takes a few frames to find its size and its place.
constexpr int frames_to_settle = 3;
// These are in seconds.
constexpr double shortest_frame = 1.0 / 250;  ///< Where the display does not hold play to its own rate.
constexpr double longest_wait = 3600;
constexpr double between_looks_at_disk = 1;
constexpr double between_looks_at_pictures = 0.25;  ///< So that a save in a paint program shows well within a second.
constexpr double between_looks_at_jobs = 0.01;      ///< A small part of the time that a verdict takes after a nudge.

double scale_of(const Window& window, const EditorState& state) {
    return window.scale() * state.preferences.ui_scale;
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
    Shell(Window& window, Renderer& renderer, EditorController& editor)
        : window_(window),
          renderer_(renderer),
          editor_(editor),
          state_(editor.state()),
          session_(window),
          ui_{state_, Pictures(renderer), Theme(scale_of(window, state_)), scale_of(window, state_)},
          router_(ui_, editor) {
        editor.run([&](EditorState& state) { set_interface_scale(state, ui_.scale); });
    }

    /// Until the editor is finished, or the scale changes: fonts are baked for one, so that takes a new shell.
    Result<> run(const ShellOptions& options, int& frame) {
        for (; !state_.finished && scale_of(window_, state_) == ui_.scale; ++frame) {
            wait_for_change();
            // A picture shows the level, and not where the mouse happens to be.
            if (options.screenshot) window_.events().clear();
            const bool paints = frame % options.paints_every == 0;
            const double own_seconds = run_frame(paints);
            if (options.screenshot && is_settled()) return take_screenshot(*options.screenshot);
            if (paints) window_.present();
            if (options.after_frame) options.after_frame(ui_, {own_seconds, Window::seconds() - last_frame_});
            if (options.report) print_report(frame);
        }
        return {};
    }

private:
    bool is_settled() const {
        return frames_left_ == 0 && window_.events().empty() && !editor_.runs_task() && state_.files.wanted.empty() &&
               !awaits_import_preview(state_);
    }

    Result<> take_screenshot(const std::string& path) {
        editor_.run([](EditorState& state) { state.finished = true; });
        return save_png(Renderer::capture(window_.size() * window_.density()), path);
    }

    void print_report(int frame) const {
        static_cast<void>(std::puts(report_line(ui_, frame, is_settled()).c_str()));
        static_cast<void>(std::fflush(stdout));
    }

    /// How long nothing will change for, unless the user does something.
    double quiet_seconds() const {
        if (frames_left_ > 0 || ui_.frames_to_hold_input > 0) return 0;
        if ((state_.play() && state_.dialogs.prompts.empty()) || router_.holds_keys()) return shortest_frame;
        if (ui_.is_animating) return animation_frame_seconds;
        if (const std::optional<double> soon = editor_.seconds_to_next_frame()) return *soon;
        if (tip_is_due(ui_)) return tip_delay / 2;
        return state_.notice.seconds_left > 0 ? state_.notice.seconds_left : longest_wait;
    }

    /// Looks at the disk, if that is due, and at the jobs. Returns whether either has something to show.
    bool look_for_news() {
        const double now = Window::seconds();
        if (now < next_look_) return editor_.has_news();
        next_look_ = now + between_looks_at_pictures;
        const bool looks_at_all = now >= next_look_at_all_ && !ui_.typing;
        if (looks_at_all) next_look_at_all_ = now + between_looks_at_disk;
        const bool disk_has_news = looks_at_all ? editor_.look_at_disk() : editor_.look_at_pictures();
        const bool game_has_news = editor_.look_at_game();
        return disk_has_news || game_has_news || editor_.has_news();
    }

    void wait_for_change() {
        const double due = last_frame_ + quiet_seconds();
        window_.poll(0);
        bool has_news = look_for_news();
        while (!has_news && window_.events().empty() && Window::seconds() < due) {
            const double until_due = std::min(due, next_look_) - Window::seconds();
            window_.poll(editor_.busy() ? std::min(until_due, between_looks_at_jobs) : until_due);
            has_news = look_for_news();
        }
        const bool tip_shows = tip_is_due(ui_) && frames_left_ == 0 && Window::seconds() - last_frame_ > tip_delay / 4;
        if (!window_.events().empty() || tip_shows || has_news) frames_left_ = frames_to_settle;
    }

    /// Returns whether there were any.
    bool run_posted_commands() {
        const std::vector<Command> posted = std::exchange(ui_.posted, {});
        for (const Command& command : posted) editor_.run(command);
        return !posted.empty();
    }

    void begin_interface(double seconds) {
        ui_.widgets.clear();
        ui_.is_animating = false;
        if (!ui_.tip_wanted) ui_.tip_item = 0;
        ui_.tip_wanted = false;
        shim::begin_frame(window_, seconds);
    }

    void forget_changed_pictures() {
        if (picture_changes_ == state_.files.picture_changes) return;
        picture_changes_ = state_.files.picture_changes;
        ui_.pictures.forget();
    }

    void paint(const Camera& camera, const Viewport& viewport) {
        Renderer::clear(colors::border);
        renderer_.submit(camera, viewport);
        shim::draw_frame();
    }

    /// Does what the frame has asked for. That takes another frame to show.
    void after_drawing() {
        const bool made_pictures = ui_.pictures.make_wanted();
        for (const Error& fault : renderer_.scene_textures().take_faults()) ui_.later(warning(fault.message));
        if (ui_.typing && ui_.typing->id != shim::active_item_id()) finish_typing(ui_, editor_);
        const bool ran_commands = run_posted_commands();
        // A drag posts its command in every frame, and needs another only when the mouse moves.
        const bool is_dragging = ImGui::IsMouseDown(ImGuiMouseButton_Left);
        if (made_pictures || (ran_commands && !is_dragging)) frames_left_ = std::max(frames_left_, 1);
        carry_scrub(ui_, editor_);
        if (!is_dragging) ui_.reordering.reset();
        editor_.run(
            [&](EditorState& state) { state.preferences.window_size = tidy(window_.size() / window_.scale()); });
        window_.set_cursor(ui_.scrub && ui_.scrub->started ? Cursor::resize_across : cursor_shape());
        window_.set_title((state_.tab().unsaved() ? "• " : "") + state_.document().title() + " – Apsis");
    }

    /// Returns FrameCost::own.
    double run_frame(bool paints) {
        const double began = platform::thread_seconds();
        const double now = Window::seconds();
        const double seconds = now - last_frame_;
        last_frame_ = now;
        frames_left_ = std::max(frames_left_ - 1, 0);

        // Time that passed before an event is not charged to what the event starts.
        editor_.advance(seconds);
        router_.route(window_.events());
        editor_.take_finished_task();
        begin_interface(seconds);
        shim::push_font(ui_.theme.body);
        // The pointer acts on the level before that is drawn, so a drag shows in the same frame.
        const ViewPointer pointer = layout_.take_input(ui_, window_.size());
        run_posted_commands();
        editor_.catch_up();
        forget_changed_pictures();

        View view = editor_.compose(pointer);
        layout_.draw(ui_, view);
        ImGui::PopFont();
        const Viewport viewport{layout_.view_box().min, window_.size(), window_.density(), ui_.scale};
        renderer_.prepare(view.scene, state_.view(), viewport);

        const double began_painting = platform::thread_seconds();
        if (paints) {
            paint(state_.view(), viewport);
        } else {
            ImGui::Render();
        }
        const double painting = platform::thread_seconds() - began_painting;
        after_drawing();
        return platform::thread_seconds() - began - painting;
    }

    Window& window_;
    Renderer& renderer_;
    EditorController& editor_;
    const EditorState& state_;
    ImGuiSession session_;
    Ui ui_;
    InputRouter router_;
    Layout layout_;
    int frames_left_ = frames_to_settle;
    double last_frame_ = Window::seconds();
    double next_look_ = last_frame_ + between_looks_at_pictures;
    double next_look_at_all_ = last_frame_ + between_looks_at_disk;
    std::size_t picture_changes_ = 0;
};

}  // namespace

Result<> run_shell(Window& window, EditorController& editor, const ShellOptions& options) {
    const Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (!renderer) return fail(renderer.error());
    const Host without_window = editor.host;
    editor.host.read_clipboard = [&window] {
        const char* text = window.clipboard();
        return std::string(text ? text : "");
    };
    editor.host.write_clipboard = [&window](const std::string& text) { window.set_clipboard(text.c_str()); };
    editor.patience = EditorController::usual_patience;
    Result<> done;
    int frame = 1;
    while (done && !editor.state().finished) done = Shell(window, **renderer, editor).run(options, frame);
    editor.host = without_window;
    return done;
}

}  // namespace apsis
