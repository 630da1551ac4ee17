#include "editor/controller/upkeep.h"

#include <future>

#include "core/level/art/level_art.h"
#include "core/level/links.h"
#include "editor/commands/animation_clock.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/jump_commands.h"
#include "editor/commands/layer_commands.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/tab_files.h"
#include "editor/commands/time_commands.h"
#include "editor/commands/workshop_commands.h"

namespace apsis {
namespace {

void take_snapping_from(const Preferences& preferences, ToolOptions& options) {
    options.snap = preferences.snap;
    options.grid = preferences.grid;
    options.snap_points = preferences.snap_points;
    options.snap_surfaces = preferences.snap_surfaces;
}

void drop_outdated_complaint(Notice& notice, const Document& document) {
    const int revision = document.history().current().revision;
    if (!notice.revision) notice.revision = revision;
    if (notice.is_error && notice.revision != revision) notice = {};
}

/// After an edit to much of a large level, the view's needs are worked out on another core while it is checked.
std::future<void> start_catching_up_view(const EditorState& state) {
    // Below this, starting a thread saves nothing that shows.
    constexpr std::size_t many_entities = 20'000;
    const Tab& tab = state.tab();
    if (tab.document.selection().size() < many_entities || tab.document.previewing() || state.play()) return {};
    return std::async(std::launch::async, [&tab] {
        tab.stage();
        tab.spatial_cache.bounds(tab.document.shown(), tab.document.selection());
    });
}

}  // namespace

void Upkeep::drop_untouchable_from_selection(EditorState& state) {
    Document& document = state.document();
    const LayerView& layers = state.tab().layers;
    if ((layers.hidden.empty() && layers.locked.empty()) || document.previewing()) return;
    if (vetted_ == std::forward_as_tuple(document.selection(), layers, document.identity(), document.version())) return;
    Selection selection = document.selection();
    state.editing().drop_untouchable(selection);
    vetted_ = {selection, layers, document.identity(), document.version()};
    document.select(std::move(selection));
}

/// Delete and the arrow keys go to whatever was selected last: some entities, or some keys of the curve.
void Upkeep::drop_stale_curve_keys(EditorState& state) {
    const Selection& selection = state.document().selection();
    const bool entities_were_selected = !selection.empty() && selection != last_selection_;
    last_selection_ = selection;
    KeySet& keys = state.screen.selected_keys;
    if (entities_were_selected || state.screen.bottom_panel != BottomPanel::jump) keys.clear();
    const std::size_t count = state.document().level().settings().player.jump.keys.size();
    std::erase_if(keys, [&](std::size_t key) { return key >= count; });
}

void Upkeep::follow_project(EditorState& state) {
    if (shown_path_ == state.document().path()) return;
    shown_path_ = state.document().path();
    find_project_of_level(state);
}

void Upkeep::follow_playtests(EditorState& state) {
    if (!state.playtests.returns) return;
    LevelsAtHand at_hand = levels_at_hand(state);
    if (at_hand != sorted_among_) sort_playtests(state);
    sorted_among_ = std::move(at_hand);
    find_shown_playtests(state);
}

/// A prefab's tab shows it as it looks in the level that the user has come from.
void Upkeep::lend_art_to_prefab(Document& document) {
    if (document.is_prefab()) {
        if (!lent_art_) lent_art_ = art_to_lend(lender_);
        document.borrow_art(*lent_art_);
        return;
    }
    lender_.art = document.committed().settings().art;
    lender_.folder = document.committed().settings().folder;
    lent_art_.reset();
}

void Upkeep::follow(EditorState& state) {
    follow_project(state);
    keep_documents_in_step(state);
    follow_playtests(state);
    Document& document = state.document();
    Screen& screen = state.screen;
    lend_art_to_prefab(document);
    drop_outdated_complaint(state.notice, document);
    take_snapping_from(state.preferences, state.toolbox.options);
    forget_active_layer_if_gone(state.tab());
    drop_untouchable_from_selection(state);
    drop_stale_curve_keys(state);
    if (screen.renaming && !document.selection().contains(*screen.renaming)) screen.renaming.reset();
    if (state.dialogs.overlay != Overlay::import) state.dialogs.importing.reset();
    follow_workshop(state);
    follow_comparison(state);
    follow_time_slider(state);
    set_view_clock(state);
    refresh_problems(state);
    if (Play* run = state.play()) {
        run->retune(document.level().settings().player);
    } else {
        follow_pins(state.editing());
    }
}

void pass_time(EditorState& state, double seconds) {
    state.notice.seconds_left -= seconds;
    run_animation_clock(state, seconds);
    if (state.shows_motion()) run_time_slider(state.tab(), seconds);
    if (Play* run = state.play()) {
        if (state.dialogs.prompts.empty()) run->advance(seconds, play_options(state.preferences));
    } else if (Playback* playback = state.tab().playback()) {
        advance(*playback, seconds);
    }
}

void refresh_problems(EditorState& state) {
    Tab& tab = state.tab();
    Findings& findings = state.findings;
    Problems on_disk = problems_on_disk(state, tab);
    if (tab.checked_version == tab.document.version() && on_disk == findings.on_disk) return;
    findings.on_disk = std::move(on_disk);
    tab.checked_version = tab.document.version();
    std::future<void> view_caught_up = start_catching_up_view(state);
    findings.problems = check_document(tab.document, state.files);
    findings.problems.insert(findings.problems.end(), findings.on_disk.begin(), findings.on_disk.end());
    for (const auto& [level, problem] : findings.own_replay) findings.problems.push_back(problem);
    for (const auto& [level, problem] : findings.other_replays) findings.problems.push_back(problem);
    if (view_caught_up.valid()) view_caught_up.get();
}

}  // namespace apsis
