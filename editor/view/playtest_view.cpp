#include "editor/view/playtest_view.h"

#include "core/play/trail_look.h"
#include "core/scene/casing.h"
#include "core/scene/palette.h"
#include "editor/commands/playtest_words.h"
#include "editor/view/heat_map.h"
#include "editor/view/trail_plot.h"

namespace apsis {

/// The pictures of the trails and the heat, which are kept while what they show stays the same.
class PlaytestPicture {
public:
    struct Sight {
        std::shared_ptr<const PlaytestListing> listing;
        Camera camera;
        double scale = 1;
        PointLists carriers;  ///< The position and turn of each of the listing's, if the level still has it.
        std::vector<playtest::Mishap> heats;

        bool operator==(const Sight&) const = default;
    };

    PlaytestPicture(Sight sight, const FramePoses& poses)
        : sight_(std::move(sight)),
          heat_(heat_map(*sight_.listing, sight_.heats, poses, sight_.camera, sight_.scale)) {}

    const Sight& sight() const { return sight_; }
    const std::shared_ptr<const Shapes>& heat() const { return heat_; }
    const TrailPlot& plot_more_trails(const FramePoses& poses) {
        if (!trails_) trails_.emplace(*sight_.listing, sight_.camera, sight_.scale);
        trails_->go_on(poses);
        return *trails_;
    }

private:
    Sight sight_;
    std::shared_ptr<const Shapes> heat_;
    std::optional<TrailPlot> trails_;
};

namespace {

PlaytestPicture& picture_of_playtests(const EditorState& state, const FramePoses& poses) {
    const Playtests& playtests = state.playtests;
    PlaytestPicture::Sight sight{playtests.listing, state.tab().camera, state.screen.scale};
    for (const FrameName& carrier : playtests.listing->carriers) {
        const Shift* shift = poses.find(carrier);
        sight.carriers.push_back(shift ? Points{shift->pose.position, shift->pose.turn} : Points{});
    }
    if (state.preferences.show_playtest_deaths) sight.heats.push_back(playtest::Mishap::death);
    if (state.preferences.show_playtest_restarts) sight.heats.push_back(playtest::Mishap::restart);
    if (state.preferences.show_playtest_give_ups) sight.heats.push_back(playtest::Mishap::give_up);
    if (!playtests.picture || playtests.picture->sight() != sight)
        playtests.picture = std::make_shared<PlaytestPicture>(std::move(sight), poses);
    return *playtests.picture;
}

Shapes track_lines(const playtest::Track& track, const Pen& pen, double pixel, const FramePoses& poses) {
    PosedTrail posed = playtest::posed_track(track, poses);
    for (Points& stretch : posed.stretches) {
        Points thinned{stretch.front()};
        for (const Vec2 point : stretch) {
            if (distance(point, thinned.back()) > shortest_trail_segment * pixel) thinned.push_back(point);
        }
        if (thinned.back() != stretch.back()) thinned.push_back(stretch.back());
        stretch = std::move(thinned);
    }
    return draw_posed_trail(std::move(posed), pen);
}

/// What is left of a track from about a tick on.
playtest::Track track_from(playtest::Track track, int tick) {
    std::erase_if(track.legs, [&](const playtest::Leg& leg) { return leg.last_tick < tick; });
    std::erase_if(track.deaths, [&](const playtest::Spot& death) { return death.tick < tick; });
    if (track.legs.empty()) return track;
    Points& points = track.legs.front().points;
    const int passed = std::max(tick - track.legs.front().first_tick, 0) / playtest::Leg::ticks_between_points;
    points.erase(points.begin(), points.begin() + passed);
    return track;
}

/// With a dark edge, so that it stands out from a crowd of its own colour, and a cross at each death.
void add_bold_track(Scene& scene, const playtest::Track& track, const Pen& pen, double pixel, const FramePoses& poses) {
    scene.add(track_lines(track, {.color = palette::night, .pixels = pen.pixels + 3}, pixel, poses));
    Shapes shapes = track_lines(track, pen, pixel, poses);
    for (const playtest::Spot& death : track.deaths)
        add_trail_mark(shapes, EventType::died, poses.place_of(death), pixel);
    scene.add(std::move(shapes));
}

void add_labelled_ring(Scene& scene, Vec2 at, double radius, std::string text, Color color, double pixel) {
    scene.add({Ring{at, radius, {.color = palette::night, .pixels = 5}},
               Ring{at, radius, {.color = color, .pixels = 2}},
               Label{at + Vec2{0, radius + 16 * pixel}, std::move(text), color, true}});
}

void add_true_track(Scene& scene, const playtest::Attempt& attempt, Color color, double pixel,
                    const FramePoses& poses) {
    add_bold_track(scene, attempt.track, {.color = color, .pixels = 3}, pixel, poses);
    const Vec2 end = poses.place_of(attempt.track.end);
    scene.add({Disc{end, 7 * pixel, palette::night}, Disc{end, 5 * pixel, color}});
}

void add_parting(Scene& scene, const playtest::Rerun& rerun, double pixel, const FramePoses& poses) {
    add_labelled_ring(scene, poses.place_of(rerun.parting), 9 * pixel,
                      "Differs from here, at " + playtest::time_text(rerun.parting.tick), palette::amber, pixel);
}

/// The Timeline draws the new course itself.
void draw_watched_attempt(Scene& scene, const Playback& playback, bool shows_run, double pixel,
                          const FramePoses& poses) {
    add_true_track(scene, *playback.attempt, playback.tester_color, pixel, poses);
    const playtest::Rerun* change = playback.change();
    if (!change) return;
    add_parting(scene, *change, pixel, poses);
    if (!shows_run || playback.tick() <= change->parting.tick) return;
    const Vec2 tester = poses.place_of(playtest::spot_at(playback.attempt->track, playback.tick()));
    add_labelled_ring(scene, tester, 12 * pixel, "The tester was here", playback.tester_color, pixel);
}

/// Notes in one square of the world share a pin. The squares are doubled until there are few enough.
std::vector<NotePin> pins_in_view(const EditorState& state, double pixel, const FramePoses& poses) {
    constexpr double pin_size = 24;  // In the interface's px.
    constexpr std::size_t most_pins = 80;
    const Playtests& playtests = state.playtests;
    const Box view = state.tab().camera.visible();
    std::vector<NotePin> pins;
    for (std::size_t i = 0; i < playtests.listing->notes.size(); ++i) {
        const PlaytestListing::Note& listed = playtests.listing->notes[i];
        const Vec2 at = poses.place_of(listed.note().spot);
        const bool is_chosen = listed.is_chosen(playtests);
        if (view.contains(at)) pins.insert(is_chosen ? pins.begin() : pins.end(), {at, {i}, is_chosen});
    }
    double side = pin_size * pixel;
    do {
        std::map<std::pair<double, double>, std::size_t> places;
        std::vector<NotePin> joined;
        for (NotePin& pin : pins) {
            const auto [place, is_new] =
                places.try_emplace({std::floor(pin.at.x / side), std::floor(pin.at.y / side)}, joined.size());
            if (is_new) joined.push_back({.at = pin.at, .is_chosen = pin.is_chosen});
            std::ranges::copy(pin.notes, std::back_inserter(joined[place->second].notes));
        }
        pins = std::move(joined);
        side *= 2;
    } while (pins.size() > most_pins);
    return pins;
}

}  // namespace

PlaytestMarks draw_playtests(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames) {
    // Some five minutes of play. More lines than that would slow software OpenGL.
    constexpr std::size_t most_points_as_lines = 3000;
    const PlaytestListing* listing = state.playtests.listing.get();
    if (!listing) return {};
    const FramePoses& poses = frames.poses();
    PlaytestPicture& picture = picture_of_playtests(state, poses);
    PlaytestMarks marks;
    if (state.preferences.show_playtest_trails && listing->points > most_points_as_lines) {
        const TrailPlot& plot = picture.plot_more_trails(poses);
        scene.parts.push_back(plot.picture());
        if (plot.plotted() < listing->attempts.size()) marks.trails_so_far = plot.plotted();
    } else if (state.preferences.show_playtest_trails) {
        for (const PlaytestListing::Attempt& listed : listing->attempts) {
            const Pen pen{.color = listed.color.faded(0.7), .pixels = 1.5};
            scene.add(cased_for(state.document().level().settings(),
                                track_lines(listed.returned->attempt->track, pen, pixel, poses)));
        }
    }
    if (picture.heat()) scene.parts.push_back(picture.heat());
    if (state.preferences.show_playtest_notes) marks.pins = pins_in_view(state, pixel, poses);
    return marks;
}

void draw_chosen_playtest(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames) {
    const Playtests& playtests = state.playtests;
    const Tab& tab = state.tab();
    const Playback* playback = tab.playback();
    const bool watches_attempt = playback && playback->attempt && state.preferences.show_trail;
    if (watches_attempt)
        draw_watched_attempt(scene, *playback, tab.shows_run(state.screen.shows_playback()), pixel, frames.poses());
    if (!playtests.listing || state.screen.bottom_panel != BottomPanel::playtests) return;

    const FramePoses& poses = frames.poses();
    const PlaytestListing::Attempt* chosen = playtests.listing->find(playtests.chosen.get());
    if (chosen && !(watches_attempt && playback->attempt == playtests.chosen)) {
        add_true_track(scene, *playtests.chosen, chosen->color, pixel, poses);
        if (const playtest::Rerun* rerun = chosen->rerun) {
            const Pen new_course{.color = palette::cream, .pixels = 2, .dash = 5};
            add_bold_track(scene, track_from(rerun->track, rerun->parting.tick), new_course, pixel, poses);
            add_parting(scene, *rerun, pixel, poses);
        }
    }
    if (playtests.page == Playtests::Page::hot_spots && playtests.chosen_hot_spot) {
        const PlaytestListing::HotSpot& hot = playtests.listing->hot_spots[*playtests.chosen_hot_spot];
        add_labelled_ring(scene, poses.place_of(hot.spot.middle), playtest::HotSpot::reach,
                          mishaps_text(hot.mishap, hot.spot.count), palette::cream, pixel);
    }
}

}  // namespace apsis
