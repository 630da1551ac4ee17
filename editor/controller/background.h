#pragma once

#include "editor/jobs/audit_job.h"
#include "editor/jobs/ghost_job.h"
#include "editor/jobs/import_job.h"
#include "editor/jobs/pin_timing_job.h"
#include "editor/jobs/replay_job.h"
#include "editor/jobs/rerun_job.h"
#include "editor/jobs/review_job.h"
#include "editor/jobs/solver_job.h"
#include "editor/state/editor_state.h"

namespace apsis {

/// Asks the jobs about the shown level and its world, and puts their answers in the state.
class Background {
public:
    /// It is cheap while nothing changes.
    void follow(EditorState& state);
    /// Returns whether a file that an answer rests on has changed.
    bool look_at_disk() { return review_.look_at_disk(); }

    /// Whether anything is still being worked out, and whether something is ready to be taken in.
    bool busy() const;
    bool has_news() const;
    void wait();

private:
    void follow_solvers(EditorState& state);
    void follow_audit(EditorState& state);
    void follow_review(EditorState& state);
    void follow_replays(EditorState& state);
    void follow_ghost(EditorState& state);
    void follow_pin(EditorState& state);
    void follow_import(EditorState& state);
    void follow_wanted_files(FileCache& cache);

    SolverJob goal_solver_;
    SolverJob place_solver_;
    AuditJob audit_;
    ReviewJob review_;
    ReplayJob replays_;
    GhostJob ghost_;
    PinTimingJob pin_timing_;
    ImportJob import_;
    RerunJob reruns_;
    Job<FileCache> file_reader_;  ///< For thumbnails.
    bool awaits_files_ = false;
};

}  // namespace apsis
