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

/// The box round where a run goes in the world between two ticks.
Box course_between(const Document& document, const playtest::Track& track, int first_tick, int last_tick) {
    constexpr int samples = 100;  // Each on a carrier poses the whole level.
    Box box;
    for (int i = 0; i <= samples; ++i) {
        const int tick = first_tick + (last_tick - first_tick) * i / samples;
        box.add(place_at_moment(document, playtest::spot_at(track, tick), tick));
    }
    return box;
}

/// It zooms out if it must, but never in.
void frame_if_unseen(EditorState& state, const Box& box) {
    constexpr double margin = 0.15;  // Of the view's height, where its switches and its slider lie.
    Camera& camera = state.tab().camera;
    const Box seen = camera.visible().grown(-margin * camera.visible().size().y);
    if (!seen.contains(box.min) || !seen.contains(box.max))
        camera.frame(box.grown(margin * box.size().y + playtest::HotSpot::reach), camera.zoom);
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
    const std::string downloads = paths::join(state.folders.home, "Downloads");
    const std::string first_folder = files::is_folder(downloads) ? downloads : "";
    browse(state,
           {.title = "Open a playtest, or a folder of them",
            .verb = "Open",
            .endings = {".playtest.json", ".json"},
            .folder = read.empty() ? first_folder : paths::parent(read.back()),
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
    frame_if_unseen(state, Box::around(place_at_moment(document, listed->rerun->parting, document.moment()), 0));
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
    const int last_tick = tick == 0 ? attempt->ticks() : tick;
    frame_if_unseen(state, course_between(state.document(), attempt->track, playback.tick(), last_tick));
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
