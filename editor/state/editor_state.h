#pragma once

#include "editor/state/art_editing.h"
#include "editor/state/dialogs.h"
#include "editor/state/effects.h"
#include "editor/state/file_cache.h"
#include "editor/state/findings.h"
#include "editor/state/folders.h"
#include "editor/state/mode.h"
#include "editor/state/open_project.h"
#include "editor/state/open_world.h"
#include "editor/state/playtests.h"
#include "editor/state/preferences.h"
#include "editor/state/running_game.h"
#include "editor/state/screen.h"
#include "editor/state/shared_documents.h"
#include "editor/state/tab.h"
#include "editor/state/toolbox.h"
#include "editor/state/type_editing.h"

namespace apsis {

/// All that the editor knows, as plain values. Commands change it, the controller owns it, and panels read it.
struct EditorState {
    Folders folders;
    Preferences preferences;
    Tabs tabs;
    SharedDocuments shared;
    std::optional<OpenProject> project;
    std::optional<OpenWorld> world;
    std::optional<RunningGame> game;
    TypeEditing type_editing;
    ArtEditing art_editing;
    Mode mode;
    Toolbox toolbox;
    Screen screen;
    Dialogs dialogs;
    Notice notice;
    Findings findings;
    Playtests playtests;
    FileCache files;
    Effects effects;
    bool finished = false;

    Tab& tab() { return *tabs.all[tabs.shown]; }
    const Tab& tab() const { return *tabs.all[tabs.shown]; }
    Document& document() { return tab().document; }
    const Document& document() const { return tab().document; }

    /// Those of the tabs, and then the shared ones.
    std::vector<AnyDocument*> documents();
    std::vector<const AnyDocument*> documents() const;
    /// The one document of the file at an absolute path, or null. `find_open` looks only among the tabs.
    AnyDocument* find_document(const std::string& path);
    const AnyDocument* find_document(const std::string& path) const;
    Document* find_open(const std::string& path);

    /// Each is null in any other mode.
    Play* play();
    const Play* play() const;
    WorkshopMode* workshop() { return std::get_if<WorkshopMode>(&mode); }
    const WorkshopMode* workshop() const { return std::get_if<WorkshopMode>(&mode); }
    /// Whether the view shows the level, to be edited.
    bool edits_level() const { return !play() && !workshop(); }
    bool asks_place() const { return std::holds_alternative<AskPlaceMode>(mode); }
    bool in_gesture() const { return toolbox.canvas.busy() || document().previewing(); }

    /// The camera on screen: play's, the workshop's or the tab's.
    Camera& view();
    const Camera& view() const;

    /// The piece that tools work on.
    Editing editing();

    /// The run that is being played, or else held; or null.
    Play* live_run() { return play() ? play() : tab().held(); }
    const Play* live_run() const { return play() ? play() : tab().held(); }
    /// The tick of that run, or else of the Timeline's playhead; and its trail, which is null if there is neither.
    int present_tick() const;
    const Trail* present_trail() const;
    /// The inputs of the run under way, or else of the last one. Null if there has been none.
    const Replay* latest_replay() const;

    /// Whether the level that is being edited has something that moves, and is not shown at a moment of a run.
    bool has_time_slider() const;
    /// Whether the slider is running. It waits while a gesture is under way.
    bool shows_motion() const { return tab().time_slider.running && has_time_slider() && !in_gesture(); }
};

}  // namespace apsis
