#pragma once

#include <variant>

#include "core/base/files.h"
#include "core/play/play.h"
#include "editor/state/audit_answer.h"
#include "editor/state/playback.h"
#include "editor/state/time_slider.h"
#include "editor/tools/editing.h"

namespace apsis {

/// Two tunings to switch between. The level holds one, and the other shows as a ghost.
struct Comparison {
    std::optional<Player> other;
    Player shown;
    bool shows_b = false;
};

/// What the user has asked of the solver, beyond whether the level can be beaten.
struct SolverQuestions {
    std::optional<Vec2> place;  ///< Can the player get there?
    int longer_revision = -1;   ///< The revision of the level that has been granted a longer search.
    std::int64_t longer_steps = 0;
    std::optional<Finding::Key> finding;  ///< The one that is chosen in the Audit panel.
};

/// What lay beside the level's file when the editor last looked.
struct FilesBeside {
    bool has_previous_version = false;
    std::string replay;  ///< The path of the level's own replay, or of its sample's; empty if there is none.
    files::Stamp replay_stamp{};

    bool operator==(const FilesBeside&) const = default;
};

/// An open level, and how it is being looked at.
struct Tab {
    Document document;
    /// It holds only what follows from the level, so filling it changes nothing.
    mutable SpatialCache spatial_cache;
    Camera camera;
    LayerView layers;
    bool wants_framing = true;  ///< The level is to be framed once the view's size is known.
    bool is_stand_in = false;   ///< Nobody asked for it, so the next level takes its place if it is untouched.
    std::string sample;         ///< The file that it is a copy of, if it is a sample.
    std::string source_folder;  ///< Of the map that it was imported from, if it was.
    FilesBeside beside;
    Names unsaved_files;  ///< The other files that are saved with it, while they have unsaved work.
    /// The version of the document whose problems are in the findings; nothing if they are in doubt.
    std::optional<int> checked_version;
    std::size_t picture_changes = 0;  ///< The file cache's count, when the spatial cache was begun.

    /// A run that is held, paused, while the level is edited; or else the one in the Timeline.
    std::variant<std::monostate, Play, Playback> kept_run;
    TimeSlider time_slider;
    Pins pins;
    Comparison comparison;
    SolverQuestions questions;
    std::shared_ptr<const AuditAnswer> last_audit;  ///< The last that was done, of any version of the level.

    bool unsaved() const { return document.unsaved() || !unsaved_files.empty(); }

    Play* held() { return std::get_if<Play>(&kept_run); }
    const Play* held() const { return std::get_if<Play>(&kept_run); }
    Playback* playback() { return std::get_if<Playback>(&kept_run); }
    const Playback* playback() const { return std::get_if<Playback>(&kept_run); }

    /// Whether the level is drawn at a moment of the kept run.
    bool shows_run(bool playback_is_shown) const {
        return held() || (playback() && playback_is_shown && (playback()->tick() > 0 || playback()->running));
    }
    /// The time slider's last tick. An edit that quickens the level leaves the moment on it.
    int time_span() const { return std::max(time_slider.span(document.committed()), document.moment()); }

    /// Of the level as it is shown.
    const Stage& stage() const { return spatial_cache.stage(document.shown(), layers.hidden); }
    /// Whether its layer lets it be selected.
    bool can_touch(const Entity& entity) const {
        return layers.is_open(document.level().settings().layer_id_of(entity));
    }
};

/// The open levels and prefabs. There is always one.
struct Tabs {
    std::vector<std::unique_ptr<Tab>> all;
    std::size_t shown = 0;

    /// The place of the file at an absolute path, if it is open.
    std::optional<std::size_t> find(const std::string& path) const {
        if (path.empty()) return std::nullopt;
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i]->document.path() == path) return i;
        }
        return std::nullopt;
    }
};

}  // namespace apsis
