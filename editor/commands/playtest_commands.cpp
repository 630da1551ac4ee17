#include "editor/commands/playtest_commands.h"

#include "core/sim/tick.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/replay_commands.h"

namespace apsis {
namespace {

const PlaytestListing::Attempt* listed_attempt(const Playtests& playtests, const playtest::Attempt* attempt) {
    return playtests.listing ? playtests.listing->find(attempt) : nullptr;
}

const PlaytestListing::HotSpot* listed_hot_spot(const Playtests& playtests, std::size_t index) {
    const bool is_listed = playtests.listing && index < playtests.listing->hot_spots.size();
    return is_listed ? &playtests.listing->hot_spots[index] : nullptr;
}

/// Where the level has it so many ticks in, if no wire is switched.
Vec2 place_at_moment(const Document& document, const playtest::Spot& spot, int tick) {
    if (spot.carrier.id.empty()) return spot.at;
    const Forecast& forecast = document.forecast();
    return FramePoses(forecast.tree(), forecast.shifts_at(tick * tick_seconds)).place_of(spot);
}

void go_to_place(EditorState& state, Vec2 place) {
    constexpr double least_zoom = 0.6;  // A share of 100%, at which what the player met there can be made out.
    Tab& tab = state.tab();
    tab.camera.centre = place;
    tab.camera.zoom = std::max(tab.camera.zoom, least_zoom * state.screen.scale);
    tab.wants_framing = false;
}

void go_to_spot(EditorState& state, const playtest::Spot& spot) {
    return_to_editing(state);
    go_to_place(state, place_at_moment(state.document(), spot, state.document().moment()));
}

void pan_to_place_if_unseen(Camera& camera, Vec2 place) {
    constexpr double margin = 0.15;  // Of the view's height, where its switches and its slider lie.
    const Box seen = camera.visible();
    if (!seen.grown(-margin * seen.size().y).contains(place)) camera.centre = place;
}

/// The Timeline's trail would be taken for the new choice's, so another attempt that is there goes.
void take_choice(EditorState& state, std::shared_ptr<const playtest::Attempt> attempt,
                 std::optional<std::size_t> note) {
    const Playback* playback = state.tab().playback();
    if (playback && playback->attempt && playback->attempt != attempt) state.tab().kept_run = {};
    state.playtests.chosen = std::move(attempt);
    state.playtests.chosen_note = note;
}

}  // namespace

void browse_for_playtests(EditorState& state) {
    const Names& read = state.playtests.files;
    browse(state,
           {.title = "Open a playtest, or a folder of them",
            .verb = "Open",
            .endings = {".playtest.json", ".json"},
            .folder = read.empty() ? "" : paths::parent(read.back()),
            .takes_folder = true},
           [](EditorState& later, const std::string& path) -> Result<> {
               open_playtests(later, {path});
               return {};
           });
}

void choose_attempt(EditorState& state, const std::shared_ptr<const playtest::Attempt>& attempt) {
    const Playtests& playtests = state.playtests;
    take_choice(state, playtests.chosen == attempt ? nullptr : attempt, std::nullopt);
    const PlaytestListing::Attempt* listed = listed_attempt(playtests, playtests.chosen.get());
    if (!listed || !listed->rerun) return;
    const Document& document = state.document();
    pan_to_place_if_unseen(state.tab().camera, place_at_moment(document, listed->rerun->parting, document.moment()));
}

void show_note(EditorState& state, const std::shared_ptr<const playtest::Attempt>& attempt, std::size_t note) {
    take_choice(state, attempt, note);
    state.preferences.show_playtest_notes = true;
    go_to_spot(state, attempt->notes[note].spot);
}

void show_hot_spot(EditorState& state, std::size_t index) {
    const PlaytestListing::HotSpot* hot = listed_hot_spot(state.playtests, index);
    if (!hot) return;
    state.playtests.chosen_hot_spot = index;
    go_to_spot(state, hot->spot.middle);
}

void watch_attempt(EditorState& state, const std::shared_ptr<const playtest::Attempt>& attempt, int tick) {
    constexpr int lead_in_ticks = 2 * ticks_per_second;  // Enough to see how it comes about.
    const Playtests& playtests = state.playtests;
    const PlaytestListing::Attempt* listed = listed_attempt(playtests, attempt.get());
    if (!listed) return;
    if (playtests.chosen != attempt) take_choice(state, attempt, std::nullopt);
    show_replay(state, playtest::attempt_title(*listed->returned), attempt->replay);
    Playback& playback = *state.tab().playback();
    playback.attempt = attempt;
    playback.tester_color = listed->color;
    playback.playhead = std::max(tick - lead_in_ticks, 0);
    playback.running = true;
    playback.stays_at_end = true;
    const playtest::Spot spot = playtest::spot_at(attempt->track, std::max(tick - 1, 0));
    pan_to_place_if_unseen(state.tab().camera, place_at_moment(state.document(), spot, tick));
}

void watch_hot_spot(EditorState& state, std::size_t index) {
    const PlaytestListing::HotSpot* hot = listed_hot_spot(state.playtests, index);
    if (!hot) return;
    const playtest::Spot& middle = hot->spot.middle;
    std::shared_ptr<const playtest::Attempt> nearest;
    int tick = 0;
    double least_distance = Box::endless;
    for (const PlaytestListing::Attempt& listed : state.playtests.listing->attempts) {
        for (const playtest::Spot& spot : playtest::spots_of(hot->mishap, {listed.returned, 1})) {
            const double away = distance(spot.at_rest, middle.at_rest);
            if (spot.carrier != middle.carrier || away >= least_distance) continue;
            nearest = listed.returned->attempt;
            tick = spot.tick;
            least_distance = away;
        }
    }
    watch_attempt(state, nearest, tick);
}

}  // namespace apsis
