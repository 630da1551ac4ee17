#pragma once

#include "editor/tools/canvas.h"
#include "editor/workspace/play.h"
#include "editor/workspace/prompt.h"

namespace apsis {

/// The folders that the editor works with. Tests pass their own.
struct Folders {
    std::string data;    ///< Holds the sample `levels` and the starter `sprites`.
    std::string config;  ///< For the preferences; if empty, none are kept.
    std::string home;
    std::string start;  ///< Where browsing starts when nothing better is known.
};

/// A line that shows for a few seconds.
struct Notice {
    std::string text;
    bool is_error = false;
    double seconds_left = 0;
    int revision = 0;  ///< Of the document then. A complaint goes once the level changes.
};

enum class BottomPanel { jump, sprites, problems };

/// All of the editor's state that is not a window's. Its behaviour is in the commands, each a function of it.
struct Workspace {
    explicit Workspace(Folders where);

    Editing editing() { return {document, survey, tool_options, camera.centre}; }
    /// The view on screen: play's while playing.
    Camera& view() { return play ? play->camera : camera; }
    const Problems& problems() const;

    /// Zooms the view on screen, keeping a point of it still.
    void zoom_to(double zoom, Vec2 about);
    /// Whether the selected platform's motion is being shown, so that frames must keep coming.
    bool shows_motion() const { return !play && previewed && preview_seconds < 30; }

    void tell(std::string text);
    void warn(std::string text);

    /// Lets some real time pass, and keeps what depends on the preferences and the level up to date.
    void advance(double seconds);

    Folders folders;
    Preferences preferences;
    Document document;
    Survey survey;
    ToolOptions tool_options;
    Canvas canvas;

    Camera camera;
    double ui_scale = 1;         ///< Screen px to a px of the interface; also the zoom that counts as 100%.
    bool wants_framing = true;   ///< The level is to be framed once the view's size is known.
    std::optional<Vec2> cursor;  ///< In the world, while the pointer is over the view.
    BottomPanel bottom_panel = BottomPanel::jump;
    std::optional<std::size_t> selected_key;  ///< Of the jump curve.

    std::optional<Entity> previewed;  ///< The selected platform, as it was when its preview began.
    double preview_seconds = 0;

    std::optional<Play> play;
    std::optional<Replay> last_run;

    std::vector<Prompt> prompts;  ///< The last is on top.
    Notice notice;
    bool showing_shortcuts = false;
    bool finished = false;

private:
    Preferences saved_preferences_;
};

}  // namespace apsis
