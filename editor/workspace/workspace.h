#pragma once

#include "core/format/level_list.h"
#include "editor/convert/pictures/trace.h"
#include "editor/document/curve_edits.h"
#include "editor/document/recovery.h"
#include "editor/tools/canvas.h"
#include "editor/workspace/file_cache.h"
#include "editor/workspace/play.h"
#include "editor/workspace/prompt.h"
#include "editor/workspace/replay_watch.h"
#include "editor/workspace/review.h"
#include "editor/workspace/solver_watch.h"

namespace apsis {

/// The folders that the editor works with. Tests pass their own.
struct Folders {
    std::string data;    ///< Holds the sample `levels`, the starter `sprites` and the `prefabs`.
    std::string config;  ///< For the preferences; if empty, none are kept.
    std::string home;
    std::string start;  ///< Where browsing starts when nothing better is known.
    std::string state;  ///< For recovery copies; if empty, none are kept.
};

/// The system's, once there is a window.
struct Clipboard {
    std::function<std::string()> get = [] { return std::string(); };
    std::function<void(const std::string&)> set = [](const std::string&) {};
};

/// A line that shows for a few seconds.
struct Notice {
    std::string text;
    bool is_error = false;
    double seconds_left = 0;
    int revision = 0;  ///< Of the document then. A complaint goes once the level changes.
};

/// Two tunings to switch between. The level holds one, and the other shows as a ghost.
struct Comparison {
    std::optional<Player> other;
    Player shown;
    bool shows_b = false;
};

/// An open level, and how it is being looked at.
struct Tab {
    Document document;
    SpatialCache spatial_cache;
    Camera camera;
    LayerView layers;
    bool wants_framing = true;  ///< The level is to be framed once the view's size is known.
    bool is_stand_in = false;   ///< Nobody asked for it, so the next level takes its place if it is untouched.
    std::string sample;         ///< The file that it is a copy of, if it is a sample.
    std::string source_folder;  ///< Of the map that it was imported from, if it was.
    Pins pins;
    std::unique_ptr<Review> review;  ///< The last run, or one that was loaded.
    std::optional<Play> held;        ///< A run that is paused while the level is edited.
    Comparison comparison;
    std::tuple<Selection, LayerView, int>
        vetted;                       ///< The last selection that held nothing hidden or locked, and at which version.
    std::optional<Vec2> asked_place;  ///< Can the player get there?
    /// A revision of the level, and the steps that it has been granted.
    std::pair<int, std::int64_t> longer_search{-1, 0};
    int caught_up = 0;                ///< The last version whose survey and checks were made side by side.
    std::size_t picture_changes = 0;  ///< The file cache's count, when the survey was begun.
};

/// The view in which the sprite in hand is edited. Its space is the sprite's pixels.
struct Workshop {
    Camera camera;
    bool wants_framing = true;
    std::array<std::string, 2> neighbours;  ///< The sprites shown to its left and right; if empty, itself.
    TraceOptions trace;
    bool picking = false;  ///< The next click takes the background's colour.
    std::optional<Image> picture;
    std::pair<std::string, files::Stamp> picture_source;
};

/// A world's file, which is saved at each change.
struct OpenWorld {
    FileWatch file;
    LevelList list;
    std::vector<LevelList> earlier;  ///< For undo.
};

enum class BottomPanel { jump, sprites, tiles, timeline, world, history, problems };
enum class Overlay { none, shortcuts, palette, welcome, import, picture };

struct Importing;

/// What an exported picture shows.
struct PictureChoices {
    bool gravity = false;
    bool wires = false;
    bool route = false;
    std::optional<double> scale;
    Box content;  ///< The level's `shown_bounds`, as of when the dialog opened.
};

/// All of the editor's state that is not a window's. Its behaviour is in the commands, each a function of it.
struct Workspace {
    static constexpr double usual_patience = 0.4;

    explicit Workspace(Folders where);

    Tab& tab() { return *tabs[active_tab]; }
    const Tab& tab() const { return *tabs[active_tab]; }
    Document& document() { return tab().document; }
    const Document& document() const { return tab().document; }
    Camera& camera() { return tab().camera; }
    Editing editing() {
        return {document(),   tab().spatial_cache, tool_options,      camera().centre,
                tab().layers, tab().pins,          tool_options.tiles};
    }
    /// The view on screen: play's, the workshop's or the tab's.
    Camera& view();
    /// The run that is being played, or else held, if there is one.
    std::optional<Play>& run() { return play ? play : tab().held; }
    bool in_gesture() const { return canvas.busy() || document().previewing(); }
    /// Files that the shown level names may have come, gone or changed.
    void doubt_files();
    /// The level's own, and then those of replays.
    const Problems& problems() const;

    /// Zooms the view on screen, keeping a point of it still.
    void zoom_to(double zoom, Vec2 about);
    /// Every view keeps its zoom as a share of this.
    void set_ui_scale(double scale);
    /// Whether the selected platform's motion is being shown.
    bool shows_motion() const { return !play && previewed && preview_seconds < 30; }
    /// How soon there will be something new to draw with no input, if ever.
    std::optional<double> seconds_to_next_frame() const;

    void tell(std::string text);
    void warn(std::string text);

    /// Lets some real time pass, and keeps what depends on the preferences and the level up to date.
    void advance(double seconds);
    /// Saves the preferences if they have changed.
    void keep_preferences();

    Folders folders;
    Preferences preferences;
    Clipboard clipboard;
    /// Starts the game with these arguments. Null if there is none to start.
    std::function<Result<>(const Names&)> start_game;
    mutable FileCache cache;
    std::unique_ptr<Recovery> recovery;  ///< Null if no copies are kept.

    std::vector<std::unique_ptr<Tab>> tabs;  ///< There is always one.
    std::size_t active_tab = 0;
    std::optional<OpenWorld> world;
    Names prefabs;  ///< The files in the palette.
    std::string prefab_in_hand;

    ToolOptions tool_options;
    Canvas canvas;
    double ui_scale = 1;         ///< Screen px to a px of the interface; also the zoom that counts as 100%.
    std::optional<Vec2> cursor;  ///< In the world, while the pointer is over the view.
    BottomPanel bottom_panel = BottomPanel::jump;
    KeySet selected_keys;  ///< Of the jump curve.
    std::optional<EntityKey> renaming;
    bool renaming_layer = false;
    ReplayWatch replays;
    SolverWatch solver;
    SolverWatch place_solver;
    bool picking_place = false;  ///< The next click in the view asks whether the player can get there.

    std::optional<Entity> previewed;  ///< The selected platform, as it was when its preview began.
    double preview_seconds = 0;

    std::optional<Play> play;
    std::optional<Workshop> workshop;

    std::shared_ptr<const Importing> importing;  ///< What the import dialog shows.
    PictureChoices picture;
    Job<Result<Then>> errand;
    double patience = Box::endless;  ///< How long an errand is waited for before the window goes on, in seconds.
    std::vector<Prompt> prompts;     ///< The last is on top.
    Notice notice;
    Overlay overlay = Overlay::none;
    bool finished = false;

private:
    Preferences saved_preferences_;
    Selection selection_with_keys_;  ///< The entities that were selected as of the last `advance`.
    mutable Problems all_problems_;
};

}  // namespace apsis
